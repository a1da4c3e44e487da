# The rules page.

RulesIntroduction = Vous trouverez ici six jeux, tous de la famille de l’Alquerque. Voici les règles en vigueur : { $rules }.
Aim = Le but
AimText = Prenez toutes les pièces de l’adversaire, ou ne lui laissez aucun coup possible. Les Blancs commencent, et nul ne peut passer son tour.
Steps = Les pas
StepsText =
    { $backward ->
        [yes] Un pion fait un pas le long d’une ligne jusqu’au point voisin, dans n’importe quel sens.
       *[no] Un pion fait un pas le long d’une ligne jusqu’au point voisin, en avant ou de côté, jamais en arrière.
    }
Jumps = Les sauts
JumpsText =
    { $backward ->
        [yes] Un pion saute une pièce adverse voisine, dans n’importe quel sens, et se pose sur le point libre juste derrière. La pièce sautée est prise.
       *[no] Un pion saute une pièce adverse voisine, en avant ou de côté, jamais en arrière, et se pose sur le point libre juste derrière. La pièce sautée est prise.
    }
Chains = Les rafles
ChainsText = La pièce peut enchaîner les sauts en tournant à sa guise, mais sans jamais faire demi-tour. Toute rafle est permise, pas seulement la plus longue.
NoChainsText = Il n’y en a pas : un saut par tour au plus.
MissingACapture = Manquer une prise
MissHuffedText =
    { $chains ->
        [yes] Si vous faites un pas alors que vous pouviez sauter, ou si vous écourtez une rafle,
       *[no] Si vous faites un pas alors que vous pouviez sauter,
    } votre adversaire peut souffler une pièce qui a manqué sa prise : la retirer du plateau, puis jouer normalement. Ce droit ne dure qu’un tour.
MissForbiddenText =
    { $chains ->
        [yes] C’est interdit. Si vous pouvez sauter, vous le devez, tant que la pièce le peut.
       *[no] C’est interdit. Si vous pouvez sauter, vous le devez.
    }
MissAllowedText =
    { $chains ->
        [yes] Vous pouvez renoncer à une prise ou écourter une rafle, sans pénalité.
       *[no] Vous pouvez renoncer à une prise, sans pénalité.
    }
Kings = Les dames
KingsText =
    { $chains ->
        [yes] Un pion qui atteint la dernière rangée devient dame, et le tour prend fin.
       *[no] Un pion qui atteint la dernière rangée devient dame.
    } Une dame glisse aussi loin qu’elle veut, en tous sens, saute une pièce adverse à distance et se pose sur n’importe lequel des points libres qui se suivent derrière celle-ci.
FarRow = La dernière rangée
FarRowFreezesText =
    { $backward ->
        [yes] Un pion n’y fait plus de pas, mais peut encore sauter.
       *[no] Un pion n’y fait plus de pas, mais peut encore sauter le long de cette rangée.
    }
NoGoingStraightBack = Pas de retour immédiat
NoGoingStraightBackText = Une pièce ne peut pas se poser sur le point d’où partait son dernier pas. Un saut lève l’interdiction.
NoReturning = Pas de retour
NoReturningText = Une pièce ne peut jamais se poser sur un point qu’elle a quitté. Choisissez-la pour voir ces points.
Draws = La nulle
DrawsText = Il y a nulle dans trois cas : d’un commun accord, quand une position se présente pour la troisième fois, ou après { $turns } tours sans progrès (10 avec une pièce chacun). Un saut est un progrès.
HuffIsProgress = Un soufflage aussi.
CrowningIsProgress = Damer un pion en est un également.
EveryStepIsProgress = Ici, chaque pas est aussi un progrès.
StepForwardIsProgress = De même pour le pas d’un pion vers une nouvelle rangée.
History = Histoire
HistoryText = L’Alquerque, ou al-qirkat, est cité au Xe siècle dans le Kitab al-Aghani, et des règles en sont données au XIIIe dans le Libro de los juegos d’Alphonse X. Le jeu de dames et le Fanorona en descendent. R. C. Bell raconte que les Maures l’ont apporté en Espagne, et des colons espagnols en ont transmis une forme à quatre joueurs aux Zuñis du Nouveau-Mexique. À la Grande Comore, il vit toujours sous le nom de Dama.
Sources = Sources
SourcesText = Dama : A. de Voogt, « The Comoros: a confluence of board game histories », Board Game Studies 13 (2019), d’après le résumé du Digital Ludeme Project. Alquerque : la description de Wikipédia. Règles de Bell : son livre Board and Table Games from Many Civilizations, par l’intermédiaire de Wikipédia.
OurChoices = Nos choix
CommonChoices = Là où les sources se taisent ou divergent, nous avons fixé : le premier coup aux Blancs, la défaite du joueur bloqué, les cas de nulle et le score des matchs.
ChoseChains = Nous permettons les rafles au Dama.
ChoseBans = Nous considérons que les interdits de Bell valent aussi pour les sauts.
ChoseCrowning = Nous avons décidé que damer met fin au tour.
ChoseNoReversing = Nous interdisons qu’un saut reparte à l’inverse du précédent.
HouseRulesDiffer = Les règles maison sont les vôtres, et ne viennent pas des sources.
SholoGutiHistory = Sholo Guti signifie « seize pièces » ; on l’appelle aussi les Seize Soldats. C’est le carré de l’Alquerque avec un triangle à chaque bout, et on y joue à travers l’Asie du Sud sous bien des noms : Hewakam Keliya, Mogul Putt'han, Dam Hariman. Des plateaux à deux triangles sont aussi signalés aux Seychelles et aux Maldives.
SholoGutiSources = H. Parker, Ancient Ceylon (1909), p. 583, tel que l’interprète le Digital Ludeme Project sous le nom de Hewakam Keliya ; nous n’avons pas lu le livre lui-même. Les plateaux des îles sont signalés par A. de Voogt, qui ne donne pas de règles.
SholoGutiChoices = D’autres descriptions ne permettent pas de renoncer à une prise sans pénalité. Ici, ces variantes sont des règles maison.
PeralikatumaHistory = Le Peralikatuma vient du Sri Lanka. Il ajoute un triangle à chaque côté du carré de l’Alquerque ; chaque armée en tient deux, si bien qu’elles s’affrontent sur un front en ligne brisée.
PeralikatumaSources = H. Parker, Ancient Ceylon (1909), p. 583, tel que l’interprète le Digital Ludeme Project ; nous n’avons pas lu le livre lui-même.
PeralikatumaChoices = Le texte du Digital Ludeme Project donne 24 pions à chaque camp, et sa position de départ 23. Nous suivons la position.
AwithlaknannaiHistory = L’Awithlaknannai est un jeu à deux des Zuñis du Nouveau-Mexique, sur un plateau de trois longues rangées. On aurait aussi enseigné aux Zuñis un Alquerque à quatre joueurs, mais nous n’en avons pas trouvé les règles.
AwithlaknannaiSources = S. Culin, Games of the North American Indians (1907), p. 801, tel que l’interprète le Digital Ludeme Project sous le nom d’Awithlaknan Mosona ; nous n’avons pas lu le livre lui-même.
AwithlaknannaiChoices = La description ne dit pas si les prises sont obligatoires, ni si elles peuvent s’enchaîner. Nous avons retenu les deux, comme R. C. Bell pour un plateau plus long ; le Digital Ludeme Project, ni l’un ni l’autre.

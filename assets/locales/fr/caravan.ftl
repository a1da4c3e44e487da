## The Caravan. A run is a "traversée", and its grade a "degré". A coin is an "écu", since a "pièce" is on the board.

Caravan = La Caravane
CaravanShort = Caravane
CaravanIntro = Menez une petite troupe à travers sept escarmouches. Une défaite, et tout s’arrête.
CaravanPay = Les deux camps doivent prendre. Un pion pris rapporte { $one } écus, une rafle de deux { $two }, de trois { $three }. Les écus achètent pions et dons.
TodaysRun = Aujourd’hui
FreeRun = Traversée libre
NumberedRun = Traversée { $seed }
Grade = Degré { $grade }
GradeTerms =
    { $grade ->
        [1] Gagnez les sept pour ouvrir un degré plus dur, et d’autres dons.
        [2] Adversaires plus forts, trois nouveaux dons.
        [3] Adversaires plus forts, pions plus chers.
        [4] Adversaires forts avec un pion de plus, et pions plus chers.
       *[5] Adversaires très forts avec un pion de plus, un coup de moins, et pions au prix maximal.
    }
EasierGrade = Degré inférieur
HarderGrade = Degré supérieur
OneTryToday = La même pour tous. Le premier essai compte.
NewRoads = De nouvelles routes, à volonté.
ChampionWaits = Au bout : { $who }.
SettingOut = En route…
YourCaravan = Votre caravane
SkirmishOf = Escarmouche { $number }/{ $count }
WonOf = Victoires : { $wins }/{ $count }
Coins =
    { $count ->
        [one] { $count } écu
       *[other] { $count } écus
    }
CoinsEarned =
    { $count ->
        [one] +{ $count } écu
       *[other] +{ $count } écus
    }
PaidWith = { $coins } ({ $gifts })
BandSize =
    { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }
BandIsFull = Troupe au complet
Market = Le marché
HireMan = Recruter un pion
ToSpend = À dépenser : { $count }
Price = Prix : { $count } écus
PaysTimes = Gains ×{ $factor }
ArrivalsPay = Chaque survivant rapporte { $count } écus, fois le facteur de la route.
MarketTerms = Chaque achat renchérit le suivant. Une troupe de moins de { $count } pions est complétée gratuitement.
DangerEffect =
    { $danger ->
        [1] Adversaire plus fort
       *[2] Adversaire bien plus fort
    }
NoUseHere = Sans effet ici : { $gifts }.
MenLost = Pertes : { $count }
MenJoined = Renforts : { $count }
CapturePay = Prises : { $count }
WinPay = Victoire : { $count }
GiftPay = { $gift } : { $count }
ArrivalPay = Prime d’arrivée : { $count }
YourGifts = Vos dons
ChooseGift = Choisir un don
ChooseRoad = Choisir la route
Danger =
    { $danger ->
        [0] Route calme
        [1] Route risquée
       *[2] Route périlleuse
    }
Enemies =
    { $count ->
        [one] { $count } ennemi
       *[other] { $count } ennemis
    }
SeeTheRun = Voir le score
RunFinished = À bon port !
RunLost = Fin de la traversée
RunStopped = Traversée arrêtée
RunOutdated = Commencée dans une autre version du jeu, aux escarmouches différentes, cette traversée ne peut pas continuer. Son score est conservé.
SkirmishWithoutRun = Cette escarmouche n’est liée à aucune traversée sur cet appareil : elle ne compte pas.
RunHasNoFairStart = Aucun départ permettant à votre troupe de gagner n’a été trouvé : la traversée s’arrête ici. Son score est conservé.
LongestChain = Rafle record : { $count }
BestScore = Record au degré { $grade } : { $count }
NewBestScore = Votre record au degré { $grade } !
GradeOpened = Le degré { $grade } est ouvert.
NotTheDaysTry = Cet essai ne compte pas pour le jour.
SameRoadsAgain = Mêmes routes
NewRun = Autre traversée
SharedBest = Mon record : { $count }
SharedRun = Alquerque, la Caravane : { $run }

## In a skirmish

BaitHere =
    { $given ->
        [1] Donnez un pion, et vous pourrez en prendre { $count }.
       *[other] Donnez { $given } pions de suite pour en prendre { $count }.
    }
BaitAt = Commencez par { $point }.
ThisGamesGoal = Cette partie a son propre but
Prepare = Avant le départ
MayConvert = Choisissez un ennemi à rallier.
MayRemove = Choisissez un ennemi à retirer.
MayLure = Déplacez un ennemi d’un pas.
MayPlace =
    { $count ->
        [one] Choisissez un de vos pions et sa nouvelle place.
       *[other] Choisissez jusqu’à { $count } de vos pions et où les placer.
    }
PrepareDone = Choisissez Prêt pour jouer.
Ready = Prêt
StartOver = Refaire
CannotChangeThat = Vos dons ne le permettent pas pour l’instant.
ChooseMarkedPoint = Choisissez un point marqué.
CannotStartSo = Cela mettrait un pion sur sa dernière rangée, ou déciderait de l’escarmouche.
UsesLeft = reste { $count }
NeedsGift = Dans la Caravane, seul un don le permet.
NoHelpInSkirmish = Pas avant la fin de l’escarmouche
ResigningEndsRun = Cela met fin à la traversée.
NotARun = { $text } n’est pas une traversée : « caravan » attend un nombre entier, et « grade » va de 1 à 5.

## A skirmish's unusual rules

Twist-crowns = En dernière rangée, un pion s’arrête et devient dame, qui va à toute distance.
Twist-flags = Le tour doit finir sur un drapeau.
Twist-forward = Aucun pion ne fait de pas en arrière.
Twist-king = L’ennemi commence avec une dame, qui va à toute distance.
Twist-jumps = Aucun pion ne saute en arrière.
Twist-bell = Ni recul ni retour ; en dernière rangée, un pion ne peut que sauter.
Twist-never = Aucun pion ne revient sur un point qu’il a quitté.

## Gifts: a name, and one sentence

Gift-recruits = Recrues
    .text = Jusqu’à quatre pions vous rejoignent aussitôt.
Gift-crown = Couronne
    .text = Un de vos pions part en dame, et la dernière rangée promeut les deux camps, sauf au Peralikatuma et à l’Awithlaknannai.
Gift-map = Carte
    .text = Avant chaque escarmouche, placez vous-même deux de vos pions.
Gift-sling = Fronde
    .text = Avant chaque escarmouche, retirez un pion ennemi.
Gift-whistle = Sifflet
    .text = Avant chaque escarmouche, déplacez un pion ennemi d’un pas.
Gift-bribe = Pot-de-vin
    .text = Avant chaque escarmouche, sauf une course, un pion ennemi vous rejoint sur place.
Gift-throne = Trône
    .text = Un deuxième pion débute en dame.
Gift-compass = Boussole
    .text = Avant chaque escarmouche, placez vous-même tous vos pions.
Gift-bow = Arc
    .text = Avant chaque escarmouche, retirez un deuxième pion ennemi.
Gift-olive = Rameau d’olivier
    .text = S’il faut prendre un nombre de pions, c’est deux de moins.
Gift-hourglass = Sablier
    .text = Deux fois par escarmouche, avant sa fin, vous pouvez annuler un coup.
Gift-lantern = Lanterne
    .text = Vous avez trois indices par escarmouche.
Gift-falcon = Faucon
    .text = Dès que des pions peuvent être donnés contre une rafle, le premier est marqué.
Gift-waterskin = Outre
    .text = Vous avez quatre coups de plus, ou quatre de moins à tenir.
Gift-lute = Luth
    .text = Vos adversaires font plus d’erreurs.
Gift-rope = Corde
    .text = À chaque rafle de trois ou plus, un captif vous rejoint.
Gift-balm = Baume
    .text = Après chaque escarmouche, deux de vos pions perdus reviennent.
Gift-scales = Balance
    .text = Les pions sont à moitié prix.
Gift-beads = Perles
    .text = Chaque rafle rapporte comme si elle avait un saut de plus.
Gift-mirror = Miroir
    .text = Une prise avec un saut en arrière rapporte le double.
Gift-sickle = Faucille
    .text = Une prise toute en sauts diagonaux rapporte le triple.
Gift-honey = Miel
    .text = Une rafle juste après la perte d’un pion rapporte le double.
Gift-drum = Tambour
    .text = Une prise rapporte le triple si votre coup précédent en était une aussi.
Gift-dagger = Dague
    .text = La prise qui gagne une escarmouche rapporte cinq fois plus.
Gift-banner = Bannière
    .text = Avec cinq pions ou moins sur le plateau, vos prises rapportent le triple.
Gift-sceptre = Sceptre
    .text = Les prises d’une dame rapportent le triple.
Gift-horn = Cor
    .text = Jusqu’à deux ennemis de plus arrivent, et toute prise rapporte le double.
Gift-shield = Bouclier
    .text = Chaque pion qui survit à une escarmouche rapporte 25 écus.

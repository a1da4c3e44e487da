## The Caravan. A run is a "traversée", and its grade a "degré". A coin is an "écu", since a "pièce" is on the board.

Caravan = La Caravane
CaravanShort = Caravane
CaravanIntro = Menez une petite troupe à travers sept escarmouches. Une défaite, et tout s’arrête.
CaravanPay = Les deux camps doivent prendre. Un pion pris rapporte { $one } écus, une rafle de deux { $two }, de trois { $three }. Les écus vous amènent d’autres pions.
TodaysRun = Aujourd’hui
FreeRun = Traversée libre
NumberedRun = Traversée { $seed }
Grade = Degré { $grade }
GradeTerms =
    { $grade ->
        [1] Réussissez une traversée pour ouvrir le degré suivant.
        [2] Adversaires plus forts.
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
CoinsToHire =
    { $count ->
        [one] Renfort dans { $count } écu
       *[other] Renfort dans { $count } écus
    }
MenLost = Pertes : { $count }
MenJoined = Renforts : { $count }
CapturePay = Prises : { $count }
Purse = Bourse : { $count }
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
BestScore = Record : { $count }
NewBestScore = Nouveau record !
GradeOpened = Le degré { $grade } est ouvert.
NotTheDaysTry = Cet essai ne compte pas pour le jour.
SameRoadsAgain = Mêmes routes
NewRun = Autre traversée
SharedBest = Mon record : { $count }
SharedRun = Alquerque, la Caravane : { $run }

## In a skirmish

BaitHere = Donnez un pion, et vous pourrez en prendre { $count }.
BaitAt = Donnez le pion en { $point }, et vous pourrez en prendre { $count }.
Prepare = Avant le départ
MayRemove = Choisissez un ennemi à retirer.
MayPlace =
    { $count ->
        [one] Placez un pion où vous voulez dans votre camp.
       *[other] Placez jusqu’à { $count } pions où vous voulez dans votre camp.
    }
PrepareDone = Choisissez Prêt pour jouer.
Ready = Prêt
StartOver = Refaire
CannotChangeThat = Vos dons ne le permettent pas pour l’instant.
OutsideCamp = Choisissez un point marqué.
WouldHaveNoMove = Vous n’auriez plus de coup à jouer.
UsesLeft = reste { $count }
NeedsGift = Dans la Caravane, seul un don le permet.
NoHelpInSkirmish = Pas avant la fin de l’escarmouche
ResigningEndsRun = Cela met fin à la traversée.
NotARun = { $text } n’est pas une traversée : « caravan » attend un nombre entier, et « grade » va de 1 à 5.

## A skirmish's unusual rules

Twist-crowns = Un pion qui atteint la dernière rangée devient dame volante.
Twist-forward = Aucun pion ne fait de pas en arrière.
Twist-king = L’ennemi commence avec une dame volante.
Twist-free = La prise est facultative : un appât peut être refusé.
Twist-bell = Aucun pion ne recule, même en sautant, ni ne revient sur un point.
Twist-never = Aucun pion ne revient sur un point qu’il a quitté.
Twist-single = Pas de rafles : un saut par tour.

## Gifts: a name, and one sentence

Gift-recruits = Recrues
    .text = Trois pions vous rejoignent aussitôt.
Gift-crown = Couronne
    .text = Un de vos pions débute en dame volante, si le plateau a une dernière rangée.
Gift-map = Carte
    .text = Avant chaque escarmouche, placez vous-même deux de vos pions.
Gift-sling = Fronde
    .text = Avant chaque escarmouche, retirez un pion ennemi.
Gift-hourglass = Sablier
    .text = Une fois par escarmouche, avant sa fin, vous pouvez annuler un coup.
Gift-lantern = Lanterne
    .text = Vous avez deux indices par escarmouche.
Gift-falcon = Faucon
    .text = Dès qu’un pion peut être donné contre une rafle, il est marqué.
Gift-waterskin = Outre
    .text = Vous avez trois coups de plus, ou trois de moins à tenir.
Gift-lute = Luth
    .text = Vos adversaires font plus d’erreurs.
Gift-rope = Corde
    .text = À chaque rafle de trois ou plus, un captif vous rejoint.
Gift-balm = Baume
    .text = Après chaque escarmouche, deux de vos pions perdus reviennent.
Gift-scales = Balance
    .text = Un nouveau pion coûte 40 écus de moins.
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
    .text = Avec quatre pions ou moins sur le plateau, vos prises rapportent le triple.
Gift-sceptre = Sceptre
    .text = Les prises d’une dame rapportent le triple.
Gift-horn = Cor
    .text = Jusqu’à deux ennemis de plus arrivent, et toute prise rapporte le double.
Gift-sandals = Sandales
    .text = Chaque coup inutilisé rapporte 20 écus.
Gift-shield = Bouclier
    .text = Chaque pion qui survit à une escarmouche rapporte 25 écus.

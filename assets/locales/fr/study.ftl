# Lessons, puzzles, analysis, review and the editor.

LessonPlace =
    { $done ->
        [yes] { $chapter } : { $number } sur { $count }, terminé
       *[no] { $chapter } : { $number } sur { $count }
    }
Easy = Facile
Medium = Moyen
Hard = Difficile
EasyPuzzle = Énigme facile
MediumPuzzle = Énigme moyenne
HardPuzzle = Énigme difficile
Fork = Sans issue
HuffTrap = Piège du soufflage
KingShot = Prise par la dame
LongChainMotif = Longue rafle
Sacrifice = Sacrifice
PuzzleTask = Les { side } jouent et gagnent une pièce ou la partie.
PuzzleGoOn = Bien. Continuez.
PuzzleWrong = Ce n’est pas la solution.
AnswersAndTakes = Dans cette suite possible, les { side } prennent { $haul }.
AnswersAndHolds = Dans cette suite possible, vous ne gagnez rien.
GaveToTake = Vous avez donné { $gave } pour en prendre { $took-inside }.
TookForNothing = Vous avez pris { pieces } sans rien donner.
ThatWinsTheGame = La partie est gagnée.
Solved = Résolu.
Solution = Solution
ThisIsSolution = Voici la solution.
BoardShows = Le plateau montre { $turns }
MorePuzzles = Autres énigmes
WellDone = Bravo
ThatIsRight = C’est juste
Next = Suivant
PlayAGame = Jouer une partie
Leave = Sortir

## The daily puzzle, and runs

Weekday =
    { $day ->
        [0] Lundi
        [1] Mardi
        [2] Mercredi
        [3] Jeudi
        [4] Vendredi
        [5] Samedi
       *[6] Dimanche
    }
WeekdayLetter =
    { $day ->
        [0] Lu
        [1] Ma
        [2] Me
        [3] Je
        [4] Ve
        [5] Sa
       *[6] Di
    }
Streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
SolvedIn =
    { $tries ->
        [one] Résolue au premier essai
       *[other] Résolue en { $tries } essais
    }{ $hinted ->
        [yes] , avec un indice.
       *[no] , sans indice.
    }
SharedDaily =
    Alquerque, énigme du { $date }
    { $result }
    { $streak }
YourResult = Votre résultat
SeeItAgain = Revoir
CopyResult = Copier le résultat
ComeBackTomorrow = Une nouvelle chaque jour à minuit : la plus facile le lundi, la plus dure le dimanche.
TodaysPuzzle = Énigme d’aujourd’hui
TodaysPuzzleWaits = L’énigme d’aujourd’hui vous attend.
Run = Marathon
RunDetail = Trois vies, aucun indice, des énigmes toujours plus dures.
RunScore = Score : { $score }
BestRun = Record : { $score }
Lives =
    { $count ->
        [0] Aucune vie
        [one] Encore { $count } vie
       *[other] Encore { $count } vies
    }
RunOver = Fin du marathon
RunCleared = Marathon réussi
RunAgain = Repartir

## Analysis

Analysis = Analyse
LevelPosition = Égalité
Leads = { side } +{ $men }
LooksWon = Les { side } devraient gagner
WinsIn =
    { $turns ->
        [one] Les { side } gagnent
       *[other] Les { side } gagnent en { $turns } tours
    }
BestLine = { $standing } :  { $turns }
Thinking = Réflexion…
IsProven = Le résultat de la première variante est prouvé.
LeadInMen = L’avantage est une estimation, en pions.
Edit = Modifier
PlayOn = Poursuivre

## Review

blunder =
    { $turning ->
        [yes] Tournant
       *[no] Erreur
    }
actor-has =
    { $you ->
        [yes] vous avez
       *[no] les { side } ont
    }
actor-could-have =
    { $you ->
        [yes] vous auriez pu
       *[no] les { side } auraient pu
    }
taker-could =
    { $taker-form ->
        [you] { $taker } pouviez
       *[plural] { $taker } pouvaient
    }
JudgedTurn = { $number }. { side } { $turn } ({ $standing }).
MissedWin = { blunder } : { $best } aurait gagné la partie.
AvoidableLoss = { blunder } : { $best } aurait évité une défaite forcée.
ProvenLoss = { blunder } : cela perd à coup sûr. { $best } semblait meilleur, sans preuve qu’il tienne.
BetterBy =
    { $men ->
        [one] { blunder } : { $best } valait { $men } pion de plus.
       *[other] { blunder } : { $best } valait { $men } pions de plus.
    }
Reviewed = Tours examinés : { $judged } sur { $turns }. Erreurs : { $mistakes }.
ArrowLegend = En pointillé, le coup joué. En trait plein, un meilleur.
HuffLegend = Le coup est le même. Seul le soufflage qui le précède diffère.
GraphLegend = Plus c’est haut, mieux c’est pour { actor }. Points : erreurs. Cercles : tournants.
Accuracy =
    { $you ->
        [yes] Votre précision
       *[no] Précision des { side }
    } : { $percent } % · { $mistakes ->
        [0] aucune erreur
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }
Highlights = Temps forts
ResumeReview = Reprendre le bilan
BestTurn = Meilleur coup
BestTurnShort = Meilleur
TurningPoint = Le tournant
TurningPointShort = Tournant
MissedChance = Occasion ratée
MissedChanceShort = Occasion
OnMove = Au coup { $number }, { $what }.
TookHaul = { actor-has } joué { $turn } et pris { $haul }
FoundStrongest = { actor-has } trouvé { $turn }, le coup que l’ordinateur juge le plus fort
LetTake = { actor-has } joué { $turn }, et { taker-could } alors prendre { $haul }
WalkedIntoLoss = { actor-has } joué { $turn }, qui perd à coup sûr
LetWinSlip = { actor-has } joué { $turn } au lieu d’un gain prouvé
LostGround = { actor-has } joué { $turn } et, selon l’estimation de l’ordinateur, la partie a basculé
HadWin = { actor-could-have } jouer { $turn }, qui gagne à coup sûr
HadDraw = { actor-could-have } jouer { $turn }, pour une nulle prouvée
CouldHaveTaken = { actor-could-have } jouer { $turn } et prendre { $haul }
HadBetter = { actor-could-have } jouer { $turn }, que l’ordinateur juge bien plus fort
PlayedTurn =
    { $who-form ->
        [you] { $who } avez joué { $turn }
       *[plural] { $who } ont joué { $turn }
    }
BetterWins = Mieux valait { $best }, qui gagne à coup sûr.
BetterDraws = Cela perd à coup sûr. Mieux valait { $best }, une nulle prouvée.
LostButLookedBetter = Cela perd à coup sûr, et { $best } semblait meilleur.
BetterTakes = Mieux valait { $best }, qui prend { $haul }.
BetterSaves = Dès lors, { taker-could } prendre { $haul }. Mieux valait { $best }.
BetterLooks = L’ordinateur juge { $best } bien plus fort.
NoBestTurn = Aucun coup ne se détache dans cette partie.
NoTurningPoint = D’après l’ordinateur, aucun coup n’a décidé à lui seul de la partie.
NoMissedChance = L’ordinateur n’a trouvé aucune occasion ratée.
NextMistake = Erreur suivante
NextMistakeShort = Erreur
TryAgainFromHere = Réessayer d’ici
GoOn = Continuer le bilan

## The editor

Position = Position
HowToEdit = Choisissez un point pour poser ou ôter une pièce, ou faites-la glisser.
Man =
    { $side ->
        [white] Pion blanc
       *[black] Pion noir
    }
King =
    { $side ->
        [white] Dame blanche
       *[black] Dame noire
    }
SideMoves = Trait aux { side }
StartingPosition = Position de départ
Reset = Départ
Clear = Vider
Analyse = Analyser

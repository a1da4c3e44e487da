# What is said during a game. A counted turn is a "tour"; a numbered move, or what is played, a "coup".

who-has =
    { $who-form ->
        [plural] Les { $who } ont
       *[other] { $who } a
    }
who-has-not =
    { $who-form ->
        [plural] Les { $who } n’ont
       *[other] { $who } n’a
    }
who-could =
    { $who-form ->
        [plural] Les { $who } pourraient
       *[other] { $who } pourrait
    }
who-wins =
    { $who-form ->
        [plural] Les { $who } gagnent
       *[other] { $who } gagne
    }
who-declines =
    { $who-form ->
        [plural] Les { $who } refusent
       *[other] { $who } refuse
    }
who-asks =
    { $who-form ->
        [plural] Les { $who } demandent
       *[other] { $who } demande
    }

## Headlines

ToMove =
    { $who-form ->
        [plural] Aux { $who } de jouer
        [numbered] Au { $who } de jouer
        [le] { $who } doit jouer
       *[other] À { $who-inside } de jouer
    }
YourMove = À vous, avec { $who-inside }
YouPlay = Vous avez les { side }
IsThinking = Les { side } réfléchissent
Paused = En pause
UndoAsked = Annuler le coup ?
DrawOffered = Nulle proposée
ResignationOffered = Abandon proposé
BothMustAgree = D’accord ?
ResignWho = { $who } : abandonner ?
Wins = { who-wins }
YouWin = Vous gagnez
Draw = Partie nulle
TheStart = Le début
TurnOf = Tour { $shown } sur { $played }
Played = { who-has } joué { $turn }
BothClocksStopped = La partie est en pause pour vous deux.

## The line under the board, and the seats

YourTurn = À vous de jouer.
TheirTurn = { ToMove }.
Thinks =
    { $who-form ->
        [plural] Les { $who } réfléchissent…
       *[other] { $who } réfléchit…
    }
YouTook = Vous avez pris { pieces }.
Took = { who-has } pris { pieces }.
GoalAgainst =
    { $side ->
        [white] Pour gagner, prenez toutes les pièces blanches.
       *[black] Pour gagner, prenez toutes les pièces noires.
    }
GoalForTwo = Pour gagner, prenez toutes les pièces adverses.
Lead = +{ $lead }
Points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Cards

TheHuff = Le soufflage
HuffCard = Une pièce qui pouvait sauter et ne l’a pas fait peut être soufflée : l’adversaire la retire du plateau, puis joue quand même.
GuideSavesYou = Avec le guide, impossible de manquer une prise.
GotIt = Compris
HasNoMove = { who-has-not } plus de coup possible.
LostAllPieces =
    { $you ->
        [yes] Vous n’avez plus de pièces.
       *[no] { who-has-not } plus de pièces.
    }
GaveUp =
    { $you ->
        [yes] Vous avez abandonné.
       *[no] { who-has } abandonné.
    }
LostOnTime =
    { $you ->
        [yes] Vous avez perdu au temps.
       *[no] { who-has } perdu au temps.
    }
Tally =
    { $moves ->
        [one] Prises : { $most } contre { $fewest }, en { $moves } coup
       *[other] Prises : { $most } contre { $fewest }, en { $moves } coups
    }
BestChain = Rafle record : { $count } pièces ({ side })
OneMoment = Un instant…
SeekingTurningPoint = recherche du tournant
TurnedOn = Tournant au coup { $number }
TryAgainFromThere = réessayer de là
Rated = Classée
NotRated = Non classée
Practice = Entraînement
SecondTry = Second essai
SecondTryIsPractice = Un second essai est un entraînement. Le premier résultat reste.
SecondTryOnJourney = Un second essai rapporte des étoiles, comme une annulation, mais ne compte pas au classement.

## The coach. The board plays out what it says.

Careful = Attention
CouldTake = { who-could } prendre { $haul }, comme ceci.
CouldFinish = { who-could } finir la partie, comme ceci.
AndCrown = Et un pion adverse irait à dame.
NotPlayedYet = Le plateau montre une suite possible. Elle n’a pas été jouée.
CostsStar = coûte une étoile
TakeItBack = Annuler le coup
ShowAgain = Revoir

## What to do now

HowToMove = Choisissez une pièce, puis un point libre le long d’une ligne.
HowToCapture = Prise : choisissez une pièce entourée, puis le point derrière sa victime.
NowJump = Sautez : choisissez un point marqué derrière la victime.
MayJumpAgain = Cette pièce peut encore sauter.
MustJumpAgain = Continuez : cette pièce doit encore sauter.
ThisMisses = Prise manquée : les { side } pourront souffler.
MayHuff = Les { side } ont manqué une prise. Choisissez { $points } pour souffler la pièce, puis jouez.
MustHuff = Pour pouvoir jouer, il faut d’abord souffler.
ChooseOffender = Choisissez la pièce qui a manqué une prise.
NowMove = Maintenant, jouez votre coup.
SeekingHint = Recherche d’un indice…
HintPiece = Indice : regardez { $point }.
HintHuff = Indice : soufflez d’abord { $point }, qui a manqué une prise.
HintAfterHuff = Indice : après le soufflage, regardez { $point }.
HintRoute = Indice : { $turn }.
OffersDraw =
    { $who-form ->
        [plural] Les { $who } proposent la nulle.
       *[other] { $who } propose la nulle.
    }
OffersToResign =
    { $who-form ->
        [plural] Les { $who } proposent d’abandonner.
       *[other] { $who } propose d’abandonner.
    }
AsksUndo = { who-asks } à annuler le dernier coup.
AsksUndoBoth = { who-asks } à annuler les deux derniers coups.
AsksRedo = Les { side } rejouent-ils le même coup ?
AsksRestart = { who-asks } à recommencer.
AsksFreeUndo = { who-asks } que l’annulation soit à volonté.
AsksUndoByConsent = { who-asks } que l’annulation se fasse sur accord.
AsksStandIn = { who-asks } à laisser l’ordinateur jouer ce camp. La partie deviendrait un entraînement.
DeclinesDraw = { who-declines } la nulle.
DeclinesUndo = { who-declines } d’annuler le coup.
TooEarlyForDraw = La partie est loin d’être jouée.
ResignationStands = Vous pouvez encore accepter l’abandon, depuis le menu.
DrawStands = Vous pouvez encore accepter la nulle, depuis le menu.
Declines = { who-declines }.

## What has happened

Huffed = Les { side } ont soufflé { $offender } pour une prise manquée.
HuffedInPlace = Les { side } ont soufflé { $offender } : la pièce aurait pu sauter { $victim } pour aller en { $to }.
HuffedElsewhere = Les { side } ont soufflé { $offender } : de { $from }, la pièce aurait pu sauter { $victim } pour aller en { $to }.
NewKing = Les { side } ont une nouvelle dame.
CrowningCutChain = Damer met fin au tour : la nouvelle dame n’a pas pu continuer.
StoodTwice = Deuxième fois dans cette position. À la troisième, partie nulle.
DrawIn =
    { $turns ->
        [one] Nulle après ce tour, sauf s’il marque un progrès.
       *[other] Nulle dans { $turns } tours, sauf prise ou autre progrès.
    }

## Endings

NoPieces = Les { side } n’ont plus de pièces.
Resigned = Les { side } ont abandonné.
OutOfTime = Les { side } ont perdu au temps.
StoodThreeTimes = La même position s’est présentée trois fois.
NoProgress = { $turns } tours de suite sans progrès.
DrawAgreed = Nulle d’un commun accord.
Blocked = Les { side } sont bloqués : qui ne peut plus jouer perd.
HemmedIn = Toutes leurs pièces sont enfermées.
NoStepBackward = Un pion ne peut pas faire de pas en arrière.
NoReturn = Une pièce ne revient pas sur un point qu’elle a quitté.
NoStepStraightBack = Une pièce ne revient pas aussitôt sur ses pas.
NoStepOnFarRow = Sur la dernière rangée, un pion ne fait plus un pas.

## Matches

MatchPoints = { $white } { $white_points }, { $black } { $black_points }
MatchGame = Partie { $number } sur { $games }. { $score }.
MatchFirstTo = Premier à { $points }. { $score }.
WinsMatch =
    { $you ->
        [yes] Vous gagnez le match { $most } à { $fewest }.
       *[no] { who-wins } le match { $most } à { $fewest }.
    }
MatchTied = Match nul : { $score }.

## Why a click did nothing

NothingChosen =
    { $side ->
        [white] Choisissez d’abord une pièce blanche.
       *[black] Choisissez d’abord une pièce noire.
    }
WrongSide = Cette pièce n’est pas à vous : vous avez les { side }.
UseButtons = Continuez avec les boutons.
GameIsPaused = La partie est en pause.
ComputersTurn = C’est à l’ordinateur de jouer.
Stuck = La pièce en { $point } ne peut aller nulle part.
ChooseCapturer = Il faut prendre : choisissez une pièce entourée.
ChooseCapture = Il faut prendre : choisissez un point marqué.
ChooseLanding = Pour sauter cette pièce, choisissez le point libre derrière.
NoLanding = Pas de point libre derrière cette pièce.
NothingToHuff = Aucune prise manquée au dernier tour.
TooManyRoutes = Cette pièce a trop de trajets à examiner : choisissez le saut suivant.
SeveralRoutes = Plusieurs trajets y mènent : choisissez le saut suivant.

## Why a turn is not legal

GameOver = La partie est terminée.
NoPiece = Il n’y a pas de pièce en { $point }.
NotYourPiece = La pièce en { $point } est à l’autre camp.
Occupied = Le point { $point } est occupé.
NoLine = Aucune ligne ne relie { $from } et { $to }.
StepTooLong = Un pion se déplace d’un point à la fois.
JumpTooLong = Un pion saute une pièce adverse voisine et se pose juste derrière.
StepBackward = Les pions ne font pas de pas en arrière.
JumpBackward = Les pions ne prennent pas en arrière.
Frozen = Sur la dernière rangée, un pion ne peut que sauter.
AlreadyStoodThere = Cette pièce a déjà occupé ce point.
JustCameFromThere = Cette pièce vient de quitter ce point.
OwnPieceInTheWay = On ne saute pas sa propre pièce, ici en { $point }.
TwoPiecesInTheWay = Un saut ne franchit qu’une pièce.
NothingToJump = Aucune pièce à sauter entre { $from } et { $to }.
JumpWrittenAsStep = Ce coup franchit la pièce en { $point } : c’est un saut, qui s’écrit avec x.
MustCapture = La prise est obligatoire, et la pièce en { $point } peut prendre.
ChainUnfinished = La rafle doit continuer : la pièce en { $point } peut encore sauter.
ReversesJump = Un saut ne peut pas repartir à l’inverse du précédent.
NoChains = Ces règles ne permettent qu’un saut par tour.
CrowningEndsTurn = Damer met fin au tour.
StepEndsTurn = Un pas met fin au tour.
OtherPieceInChain = Seule la pièce en { $point } peut continuer la rafle.
NoHuffing = Avec ces règles, on ne souffle pas.
HuffOfOwnPiece = On ne peut souffler qu’une pièce adverse.
NotAnOffender = La pièce en { $point } n’a pas manqué de prise au dernier tour.
HuffTooLate = On souffle au plus une fois par tour, avant de jouer.
HuffLeavesNoMove = Souffler { $point } ne laisserait aucun coup à jouer.
MoveMissing = Un tour doit comporter un pas ou un saut.
MoveAfterLastHuff = Souffler la dernière pièce termine la partie : aucun coup ne suit.

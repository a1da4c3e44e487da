# What is said during a game.

## Headlines

ToMove =
    { $who-form ->
        [plural] Juegan
       *[other] Juega
    } { who }
YourMove =
    { $who-form ->
        [plural] Te toca con { $who-inside }
       *[other] Te toca, { $who }
    }
YouPlay = Llevas las { side }
IsThinking = Piensan las { side }
Paused = En pausa
UndoAsked = ¿Deshacer?
DrawOffered = Oferta de tablas
ResignationOffered = Oferta de rendición
BothMustAgree = ¿De acuerdo?
ResignWho =
    { $who-form ->
        [plural] ¿Se rinden { who }?
       *[other] ¿Te rindes, { $who }?
    }
Wins =
    { $who-form ->
        [plural] Ganan
       *[other] Gana
    } { who }
YouWin = Ganaste
Draw = Tablas
TheStart = El comienzo
TurnOf = Turno { $shown } de { $played }
Played =
    { who-first } { $who-form ->
        [plural] jugaron
       *[other] jugó
    } { $turn }
BothClocksStopped = La partida está en pausa para ambos bandos.

## The line under the board, and the seats

YourTurn = Te toca.
TheirTurn = { ToMove }.
Thinks =
    { who-first } { $who-form ->
        [plural] piensan…
       *[other] piensa…
    }
YouTook = Comiste { in-words }.
Took =
    { who-first } { $who-form ->
        [plural] comieron
       *[other] comió
    } { in-words }.
GoalAgainst = Para ganar, come todas las piezas { side }.
GoalForTwo = Para ganar, come todas las piezas del rival.
Lead = +{ $lead }
Points =
    { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }

## Cards

TheHuff = El soplo
HuffCard = Si una pieza podía saltar y no lo hizo, el rival puede soplarla: la retira del tablero y, además, hace su jugada.
GuideSavesYou = Con la guía activada, no puedes omitir un salto.
GotIt = Entendido
HasNoMove =
    { who-first } no { $who-form ->
        [plural] tienen
       *[other] tiene
    } jugada legal.
LostAllPieces =
    { $you ->
        [yes] No te quedan piezas.
       *[no]
            { who-first } se { $who-form ->
                [plural] quedaron
               *[other] quedó
            } sin piezas.
    }
GaveUp =
    { $you ->
        [yes] Te rendiste.
       *[no]
            { who-first } se { $who-form ->
                [plural] rindieron.
               *[other] rindió.
            }
    }
LostOnTime =
    { $you ->
        [yes] Se te acabó el tiempo.
       *[no]
            { who-first } se { $who-form ->
                [plural] quedaron
               *[other] quedó
            } sin tiempo.
    }
Tally =
    { $moves ->
        [one] Piezas comidas: { $most } a { $fewest }, en 1 jugada
       *[other] Piezas comidas: { $most } a { $fewest }, en { $moves } jugadas
    }
BestChain = Mejor cadena: { in-words } ({ side })
OneMoment = Un momento…
SeekingTurningPoint = buscando el turno clave
TurnedOn = La clave fue la jugada { $number }
TryAgainFromThere = reintentar desde ahí
Rated = Puntuable
NotRated = No puntúa
Practice = Práctica
SecondTry = Segundo intento
SecondTryIsPractice = Un segundo intento es de práctica. Vale el primer resultado.
SecondTryOnJourney = Un segundo intento da estrellas, como al deshacer, pero no puntúa.

## The coach. The board plays out what it says.

Careful = Cuidado
CouldTake =
    Ahora { who } { $who-form ->
        [plural] podrían
       *[other] podría
    } comer así { $haul-inside }.
CouldFinish =
    Ahora { who } { $who-form ->
        [plural] podrían
       *[other] podría
    } rematar así la partida.
AndCrown = Además, se coronaría un peón.
NotPlayedYet = El tablero muestra lo que podría pasar. No se ha jugado.
CostsStar = cuesta una estrella
TakeItBack = Rectificar
ShowAgain = Ver otra vez

## What to do now

HowToMove = Elige una pieza y un punto libre unido por una línea.
HowToCapture = Captura: elige una pieza con aro y el punto tras su víctima.
NowJump = Ahora salta: elige un punto marcado tras la víctima.
MayJumpAgain = Esta pieza puede volver a saltar.
MustJumpAgain = Sigue: esta pieza debe volver a saltar.
ThisMisses = Omites una captura: las { side } podrán soplarte.
MayHuff = Las { side } omitieron una captura. Elige { $points } para soplar esa pieza y luego mueve.
MustHuff = No tienes jugada si no soplas antes.
ChooseOffender = Elige la pieza que omitió una captura.
NowMove = Ahora haz tu jugada.
SeekingHint = Buscando una pista…
HintPiece = Pista: fíjate en { $point }.
HintHuff = Pista: primero sopla { $point }, que omitió una captura.
HintAfterHuff = Pista: tras el soplo, fíjate en { $point }.
HintRoute = Pista: { $turn }.
OffersDraw =
    { who-first } { $who-form ->
        [plural] ofrecen
       *[other] ofrece
    } tablas.
OffersToResign =
    { who-first } { $who-form ->
        [plural] ofrecen
       *[other] ofrece
    } rendirse.
AsksUndo =
    { who-first } { $who-form ->
        [plural] piden
       *[other] pide
    } deshacer el último turno.
AsksUndoBoth =
    { who-first } { $who-form ->
        [plural] piden
       *[other] pide
    } deshacer los dos últimos turnos.
AsksRedo = ¿Repiten las { side } el mismo turno?
AsksRestart =
    { who-first } { $who-form ->
        [plural] piden
       *[other] pide
    } empezar de nuevo.
AsksFreeUndo =
    { who-first } { $who-form ->
        [plural] piden
       *[other] pide
    } poder deshacer sin preguntar.
AsksUndoByConsent =
    { who-first } { $who-form ->
        [plural] piden
       *[other] pide
    } que deshacer requiera permiso.
AsksStandIn =
    { who-first } { $who-form ->
        [plural] piden
       *[other] pide
    } ceder su bando a la máquina. La partida sería de práctica.
DeclinesDraw =
    { who-first } { $who-form ->
        [plural] rechazan
       *[other] rechaza
    } las tablas.
DeclinesUndo =
    { who-first } no { $who-form ->
        [plural] aceptan
       *[other] acepta
    } deshacer.
TooEarlyForDraw = Aún queda mucha partida.
ResignationStands = Aún puedes aceptar la rendición desde el menú.
DrawStands = Aún puedes aceptar las tablas desde el menú.
Declines =
    { who-first } no { $who-form ->
        [plural] están
       *[other] está
    } de acuerdo.

## What has happened

Huffed = Las { side } soplaron { $offender } por omitir una captura.
HuffedInPlace = Las { side } soplaron { $offender }: podía saltar sobre { $victim } hasta { $to } y no lo hizo.
HuffedElsewhere = Las { side } soplaron { $offender }: podía saltar desde { $from } sobre { $victim } hasta { $to } y no lo hizo.
NewKing = Las { side } coronan una dama.
CrowningCutChain = Coronar termina el turno: la nueva dama no pudo seguir saltando.
StoodTwice = Esta posición se ha dado dos veces. A la tercera, son tablas.
DrawIn =
    { $turns ->
        [one] Tablas tras este turno, si no hay progreso.
       *[other] Tablas en { $turns } turnos, si no hay una captura u otro progreso.
    }

## Endings

NoPieces = Las { side } se quedaron sin piezas.
Resigned = Las { side } se rindieron.
OutOfTime = Las { side } se quedaron sin tiempo.
StoodThreeTimes = La misma posición se dio tres veces.
NoProgress = Pasaron { $turns } turnos seguidos sin progreso.
DrawAgreed = Se acordaron tablas.
Blocked = Las { side } están bloqueadas: quien no tiene jugada legal pierde.
HemmedIn = Todas sus piezas están encerradas.
NoStepBackward = Un peón no puede dar pasos atrás.
NoReturn = Una pieza no puede volver a un punto que ya dejó.
NoStepStraightBack = Una pieza no puede desandar su último paso.
NoStepOnFarRow = Un peón en la última fila no puede dar ningún paso.

## Matches. MatchLevel and MatchLead always follow a colon.

MatchPoints = { $white } { $white_points }, { $black } { $black_points }
MatchGame = Partida { $number } de { $games }: { $score }.
MatchFirstTo = Serie a { Points }: { $score }.
WinsMatch =
    { $you ->
        [yes] Ganas
       *[no]
            { who-first } { $who-form ->
                [plural] ganan
               *[other] gana
            }
    } la serie por { $most }–{ $fewest }.
MatchTied = La serie acaba en empate: { $score }.

## Why a click did nothing

NothingChosen = Primero elige una de las piezas { side }.
WrongSide = Esa pieza no es tuya: llevas las { side }.
UseButtons = Continúa con los botones.
GameIsPaused = La partida está en pausa.
ComputersTurn = Le toca a la máquina.
Stuck = La pieza de { $point } no tiene adónde ir.
ChooseCapturer = Hay que capturar: elige una pieza con aro.
ChooseCapture = Hay que capturar: elige un punto marcado.
ChooseLanding = Para saltar esa pieza, elige el punto libre tras ella.
NoLanding = No hay un punto libre detrás de esa pieza.
NothingToHuff = Ninguna pieza omitió una captura en el turno anterior.
TooManyRoutes = Esta pieza tiene demasiadas rutas que revisar: elige el siguiente salto.
SeveralRoutes = Hay más de una ruta hasta ahí: elige el siguiente salto.

## Why a turn is not legal

GameOver = La partida ha terminado.
NoPiece = No hay ninguna pieza en { $point }.
NotYourPiece = La pieza de { $point } es del otro bando.
Occupied = El punto { $point } está ocupado.
NoLine = Ninguna línea une { $from } con { $to }.
StepTooLong = Un peón solo da pasos al punto vecino.
JumpTooLong = Un peón salta sobre un enemigo vecino y cae justo detrás.
StepBackward = Los peones no pueden dar pasos atrás.
JumpBackward = Los peones no pueden capturar hacia atrás.
Frozen = En la última fila, un peón no da pasos: solo salta.
AlreadyStoodThere = Esta pieza ya estuvo ahí.
JustCameFromThere = Esta pieza acaba de venir de ahí.
OwnPieceInTheWay = No se puede saltar la pieza de { $point }: es del mismo bando.
TwoPiecesInTheWay = Un salto pasa sobre una sola pieza.
NothingToJump = No hay pieza que saltar entre { $from } y { $to }.
JumpWrittenAsStep = Pasa sobre la pieza de { $point }, así que es un salto y se escribe con x.
MustCapture = Capturar es obligatorio, y la pieza de { $point } puede hacerlo.
ChainUnfinished = La cadena debe seguir: la pieza de { $point } puede volver a saltar.
ReversesJump = Un salto no puede volver por donde vino el anterior.
NoChains = Estas reglas permiten un solo salto por turno.
CrowningEndsTurn = Coronar termina el turno.
StepEndsTurn = Un paso termina el turno.
OtherPieceInChain = Solo la pieza de { $point } puede seguir saltando.
NoHuffing = Con estas reglas no se sopla.
HuffOfOwnPiece = Solo se puede soplar una pieza enemiga.
NotAnOffender = La pieza de { $point } no omitió ninguna captura en el turno anterior.
HuffTooLate = Solo cabe un soplo por turno, antes de mover.
HuffLeavesNoMove = Si soplas { $point }, te quedas sin jugada.
MoveMissing = Un turno necesita un paso o un salto.
MoveAfterLastHuff = Soplar la última pieza termina la partida, así que ya no se mueve.

# Lessons, puzzles, analysis, review and the editor.

LessonPlace =
    { $done ->
        [yes] { $chapter }: { $number } de { $count }, completada
       *[no] { $chapter }: { $number } de { $count }
    }
Easy = Fácil
Medium = Medio
Hard = Difícil
EasyPuzzle = Problema fácil
MediumPuzzle = Problema medio
HardPuzzle = Problema difícil
Fork = Sin escape
HuffTrap = Trampa de soplo
KingShot = Golpe de dama
LongChainMotif = Cadena larga
Sacrifice = Sacrificio
PuzzleTask = Las { side } juegan y ganan una pieza o la partida.
PuzzleGoOn = Bien. Ahora sigue.
PuzzleWrong = Esa no es la solución.
AnswersAndTakes = El juego podría seguir así, y las { side } comen { $haul-inside }.
AnswersAndHolds = El juego podría seguir así, y no ganas nada.
GaveToTake = Diste { $gave-inside } para comer { $took }.
TookForNothing = Comiste { pieces } sin dar nada.
ThatWinsTheGame = La partida está ganada.
Solved = Resuelto.
Solution = Solución
ThisIsSolution = Esta es la solución.
BoardShows = El tablero muestra { $turns }
MorePuzzles = Más problemas
WellDone = Muy bien
ThatIsRight = Correcto
Next = Siguiente
PlayAGame = A jugar
Leave = Salir

## The daily puzzle, and runs

Weekday =
    { $day ->
        [0] Lunes
        [1] Martes
        [2] Miércoles
        [3] Jueves
        [4] Viernes
        [5] Sábado
       *[6] Domingo
    }
WeekdayLetter =
    { $day ->
        [0] Lu
        [1] Ma
        [2] Mi
        [3] Ju
        [4] Vi
        [5] Sá
       *[6] Do
    }
Streak =
    { $days ->
        [one] Racha: 1 día
       *[other] Racha: { $days } días
    }
SolvedIn =
    { $tries ->
        [one] Resuelto al primer intento
       *[other] Resuelto en { $tries } intentos
    }, { $hinted ->
        [yes] con pista.
       *[no] sin pistas.
    }
SharedDaily =
    Problema del día de Alquerque, { $date }
    { $result }
    { $streak }
YourResult = Tu resultado
SeeItAgain = Ver otra vez
CopyResult = Copiar resultado
ComeBackTomorrow = Hay uno nuevo cada medianoche. El del lunes es el más fácil; el del domingo, el más difícil.
TodaysPuzzle = Problema de hoy
TodaysPuzzleWaits = Te espera el problema de hoy.
Run = Maratón
RunDetail = Tres vidas, sin pistas y cada vez más difícil.
RunScore = Aciertos: { $score }
BestRun = Récord: { $score }
Lives =
    { $count ->
        [one] Queda 1 vida
       *[other] Quedan { $count } vidas
    }
RunOver = Fin del maratón
RunCleared = Llegaste a la meta
RunAgain = Otra vez

## Analysis

Analysis = Análisis
LevelPosition = Igualdad
Leads = { side-label } +{ $men }
LooksWon = Las { side } deberían ganar
WinsIn =
    { $turns ->
        [one] Las { side } ganan
       *[other] Las { side } ganan en { $turns } turnos
    }
BestLine = { $standing }:  { $turns }
Thinking = Pensando…
IsProven = El resultado de la primera línea está demostrado.
LeadInMen = La ventaja es una estimación, medida en peones.
Edit = Editar
PlayOn = Continuar

## Review

fault =
    { $turning ->
        [yes] Turno clave
       *[no] Error
    }
JudgedTurn = { $number }. { side-label } { $turn } ({ $standing }).
MissedWin = { fault }: { $best } habría ganado la partida.
AvoidableLoss = { fault }: { $best } habría evitado una derrota forzada.
ProvenLoss = { fault }: esto lleva a una derrota forzada. { $best } parecía mejor, pero no está demostrado que aguante.
BetterBy = { fault }: { $best } era mejor por { $men } peones.
Reviewed =
    { $turns ->
        [one] Repaso: { $judged } de 1 turno. Errores: { $mistakes }.
       *[other] Repaso: { $judged } de { $turns } turnos. Errores: { $mistakes }.
    }
ArrowLegend = Se jugó la flecha discontinua. La continua era mejor.
HuffLegend = La jugada es la misma. Solo cambia el soplo previo.
GraphLegend =
    Arriba es mejor para { $you ->
        [yes] ti
       *[no] las { side }
    }. Los puntos son errores; los aros, turnos clave.
Accuracy =
    { $you ->
        [yes] Tu precisión
       *[no] Precisión de { side }
    }: { $percent }% · { $mistakes ->
        [0] sin errores
        [one] 1 error
       *[other] { $mistakes } errores
    }
Highlights = Destacados
ResumeReview = Volver al repaso
BestTurn = Mejor turno
BestTurnShort = Mejor
TurningPoint = Turno clave
TurningPointShort = Clave
MissedChance = Ocasión perdida
MissedChanceShort = Ocasión
OnMove = En la jugada { $number }, { $what }.
played-this =
    { $you ->
        [yes] jugaste { $turn }
       *[no] las { side } jugaron { $turn }
    }
could-have-played =
    { $you ->
        [yes] podrías haber jugado { $turn }
       *[no] las { side } podrían haber jugado { $turn }
    }
TookHaul =
    { $you ->
        [yes] comiste
       *[no] las { side } comieron
    } { $haul-inside } con { $turn }
FoundStrongest =
    { $you ->
        [yes] diste
       *[no] las { side } dieron
    } con { $turn }, la opción que la máquina más valora
LetTake =
    { played-this }, y entonces { $taker-form ->
        [you] tú podías
       *[other] { $taker } podían
    } comer { $haul-inside }
WalkedIntoLoss = { played-this }, que lleva a una derrota forzada
LetWinSlip =
    { $you ->
        [yes] tenías una victoria demostrada, pero jugaste { $turn }
       *[no] las { side } tenían una victoria demostrada, pero jugaron { $turn }
    }
LostGround = { played-this } y, según estima la máquina, la partida dio un vuelco
HadWin = { could-have-played }, que fuerza la victoria
HadDraw = { could-have-played }, que asegura las tablas
CouldHaveTaken = { could-have-played } y comido { $haul-inside }
HadBetter = { could-have-played }, que la máquina considera mucho más fuerte
PlayedTurn =
    { $who-form ->
        [you] jugaste
       *[other] { $who } jugaron
    } { $turn }
BetterWins = Era mejor { $best }, que fuerza la victoria.
BetterDraws = Eso lleva a una derrota forzada. Era mejor { $best }, que asegura las tablas.
LostButLookedBetter = Eso lleva a una derrota forzada; parecía mejor { $best }.
BetterTakes = Era mejor { $best }, que come { $haul-inside }.
BetterSaves =
    { $taker-form ->
        [you] Eso te permitía
       *[other] Eso permitía a { $taker }
    } comer { $haul-inside }. Era mejor { $best }.
BetterLooks = La máquina considera mucho más fuerte { $best }.
NoBestTurn = Ningún turno destaca en esta partida.
NoTurningPoint = Hasta donde ve la máquina, ningún turno decidió por sí solo esta partida.
NoMissedChance = La máquina no encontró ninguna ocasión perdida.
NextMistake = Siguiente error
NextMistakeShort = Error
TryAgainFromHere = Reintentar desde aquí
GoOn = Seguir repasando

## The editor

Position = Posición
HowToEdit = Elige un punto para poner o quitar una pieza, o arrástrala.
Man =
    { $side ->
        [white] Peón blanco
       *[black] Peón negro
    }
King =
    { $side ->
        [white] Dama blanca
       *[black] Dama negra
    }
SideMoves = Juegan { side }
StartingPosition = Posición inicial
Reset = Inicial
Clear = Vaciar
Analyse = Analizar

# Buttons and dialogs.

## The title screen

Tagline = El antepasado de las damas, en seis juegos
Continue = Continuar
Play = Jugar
Against = Contra el { level-name }
MoveNumber = Jugada { $number }
TwoPlayers = Dos jugadores
LearnToPlay = Aprende a jugar
Open = Abrir

## Beside the board

Menu = Menú
Undo = Deshacer
Redo = Rehacer
Flip = Girar
Huff = Soplar
CancelHuff = No soplar
Hint = Pista
ShowRoute = Ver ruta
Route = Ruta
TakeBack = Rectificar
StopHere = Parar aquí
RisksHuff = riesgo de soplo
EndsTurn = y acabar el turno
GoBack = Volver
PlayAnyway = Jugar así
OfferDraw = Ofrecer tablas
OfferDrawShort = Tablas
AcceptDraw = Aceptar tablas
DeclineDraw = Seguir
AllowUndo = Permitir
RefuseUndo = Rechazar
Agree = Aceptar
WithdrawOffer = Retirar
AcceptResignation = Aceptar rendición
AcceptShort = Aceptar
Resign = Rendirse
Pause = Pausa
Resume = Reanudar
TryAgain = Reintentar
BackToGame = Volver a la partida
FirstPosition = Primera posición
PreviousTurn = Turno anterior
NextTurn = Turno siguiente
LatestPosition = Última posición
NoMovesYet = Aquí aparecerán las jugadas.
Rematch = Revancha
SwapSides = con el otro color
NextLevel = Subir nivel
NextGame = Siguiente
NewMatch = Nueva serie
Review = Repaso

## The menu

ThisGame = Esta partida
ThisGameDetail = Tablas, rendirse, jugadores y más
FinishedGameDetail = Revancha, jugadores y más
Moves = Jugadas
Restart = Reiniciar
Home = Inicio
HomeDetail = Biblioteca y problema del día
Quit = Salir
AboutTheGame = Acerca de
Version = Versión { $version }
FreeSoftware = Alquerque es software libre, con licencia MIT o Apache 2.0.
Credits = Hecho con Bevy y egui. Las fuentes son Nunito Sans, El Messiri y Noto Sans. El mapa se basa en Natural Earth.
ThirdPartyNotices = Avisos de terceros
NoticesAreInTheArchive = Sus licencias, y las de las demás bibliotecas, están en third-party-notices.txt, que acompaña a cada versión.
Close = Cerrar
Back = Atrás
PleaseNote = Aviso
Ok = Aceptar

## Questions

Cancel = Cancelar
AbandonGame = ¿Dejar esta partida?
StaysInLibrary = Quedará en la biblioteca, sin terminar.
AbandonMatch = ¿Dejar esta serie?
MatchStaysInLibrary = Para retomarla más tarde, abre esta partida desde la biblioteca.
Abandon = Dejarla
OtherWillWin = Ganará el otro jugador.
OtherMustAgree = El otro jugador tiene que aceptar.
WhoAsks = ¿Quién lo pide?
WhoResigns = ¿Quién se rinde?
GiveSeatBack = Devolver el puesto
HandOver = Ceder
StandInMakesPractice = En cuanto juegue otro un turno, la partida será de práctica: sin estrellas ni puntuación.
HandOverSeat = ¿Ceder este puesto?
NewMatchStarts = Empezará una serie nueva.
CountsAsLoss = Cuenta como derrota, igual que rendirse.
ResignAs = ¿Te rindes con las { side }?
WillWin =
    { who-first } { $who-form ->
        [plural] ganarán
       *[other] ganará
    } la partida.
YesResign = Sí, me rindo
DeleteGame = ¿Eliminar esta partida?
IsOnBoard = Es la partida que está en el tablero.
CannotBeBroughtBack = No se podrá recuperar, ni siquiera con una copia de seguridad.
YesDelete = Sí, eliminar

## New game

NewGame = Nueva partida
Start = Empezar
Rules = Reglas
DamaSummary = El alquerque de las Comoras, con damas voladoras
AlquerqueSummary = Medieval: en cualquier dirección y sin damas
BellSummary = Sin vuelta atrás: pierde quien agota sus jugadas
SholoGutiSummary = Dieciséis Soldados, del sur de Asia: captura si quieres
PeralikatumaSummary = De Sri Lanka: 23 peones por bando y cuatro triángulos
AwithlaknannaiSummary = De los zuñis: tablero largo y captura obligatoria
DamaTrait = Damas voladoras
AlquerqueTrait = Saltos en toda dirección
BellTrait = Sin vuelta atrás
SholoGutiTrait = Captura si quieres
PeralikatumaTrait = Los mayores ejércitos
AwithlaknannaiTrait = Captura obligatoria
Opponent = Rival
Game = Juego
Computer = Máquina
EvenMatchDetail = { $rules }: tu puntuación es { $rating }, así que la máquina juega al nivel { $strength }. Se ajusta con cada partida.
YourSide = Tu bando
Odds = Quien juega mejor da peones de ventaja
NoOdds = Ninguna
Gives = Dan { side }
StartsWithout = Las { side } empiezan sin
MenGiven =
    { $count ->
        [1] Un peón
        [2] Dos peones
       *[3] Tres peones
    }
GivesOdds = Las { side } dan ventaja
MoreOptions = Más opciones
Opening = Apertura
UsualStart = Inicio habitual
VariedOpening = Apertura variada
VariedOpeningDetail = Empieza tras unas jugadas, en una posición equilibrada. En la revancha o en una serie se juega con ambos colores.
NoOpeningWithOdds = Una partida con ventaja tiene el inicio habitual.
NoOpeningForRules = Ninguna apertura sirve con estas reglas, así que la partida tiene el inicio habitual.
WithoutClock = Sin reloj
TwoComputers = Máquina contra máquina
HouseRules = Reglas caseras
HouseRulesDetail = Cambia la forma de jugar
HouseRule = { $topic }: { $choice }
MissingIs = Omitir una captura
MissHuffed = Se sopla
MissForbidden = Prohibido
MissAllowed = Permitido
JumpsInTurn = Saltos por turno
AChain = En cadena
OnlyOne = Solo uno
MenStep = Los peones dan pasos
MenJump = Los peones saltan
AnyWay = También atrás
NotBackward = Nunca atrás
ManOnFarRow = Un peón en la última fila
IsCrowned = Corona
PlaysOn = Sigue igual
OnlyJumps = Solo salta
PieceReturns = Una pieza vuelve a un punto que dejó
Freely = Sin límite
NotAtOnce = No enseguida
Never = Nunca

## Clocks and matches

Clock = Reloj
NoClock = No
ClockDetail = Minutos por bando, más segundos por turno. Tu reloj arranca cuando levantas tu primera pieza.
TimeControl = { $minutes } + { $increment }
MinutesEach =
    { $count ->
        [one] 1 minuto por bando
       *[other] { $count } minutos por bando
    }
FewerMinutes = Menos minutos por bando
MoreMinutes = Más minutos por bando
SecondsATurn =
    { $count ->
        [one] 1 segundo por turno
       *[other] { $count } segundos por turno
    }
FewerSeconds = Menos segundos por turno
MoreSeconds = Más segundos por turno
Match = Serie
OneGame = Una partida
BestOf = Al mejor de
FirstTo = Primero a
GameCount =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
FewerGames = Menos partidas
MoreGames = Más partidas
PointCount =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
FewerPoints = Menos puntos
MorePoints = Más puntos
MatchScoring = Una victoria vale 2 puntos, más 1 por cada pieza que le quede a quien gana.
Scoreboard = Marcador
GameNumber = Partida { $number }
Total = Total

## Players

Players = Jugadores
PlayedBy = Con las { side } juega
APerson = Una persona
TheComputer = La máquina
    .inside = la máquina
NameOf = Nombre ({ side })
YouSit = Colocación
SideBySide = Lado a lado
FaceToFace = Cara a cara
UndoTitle = Deshacer un turno
UndoAsks = Con permiso
UndoIsFree = Sin preguntar
HelpWithCaptures = Ayuda con las capturas
Guide = Guía
GuideDetail = Rodea con un aro las piezas que deben capturar y marca las que puedes soplar.
Warn = Aviso
WarnDetail = Pregunta antes de que omitas una captura y marca las piezas que puedes soplar.
NoAssist = Ninguna
NoAssistDetail = No marca nada. Descubre tú la captura omitida y reclámala con Soplar.
Done = Listo

## Learn

Learn = Aprender
Lessons = Lecciones
LessonsDetail = Un minuto cada una, desde cero
RulesAndHistory = Reglas e historia
RulesDetail = Las reglas en uso, con diagramas
DailyPuzzle = Problema del día
DailyPuzzleDetail = Fácil el lunes, difícil el domingo
Puzzles = Problemas
PuzzlesDetail = Por temas o en un maratón
AnalysisBoard = Tablero de análisis
AnalysisDetail = Mueve ambos bandos o crea una posición
DailyPuzzleShort = Problema
FirstSteps = Primeros pasos
Tactics = Táctica y otras reglas
UpNext = A continuación
DoneOf = { $done } de { $count }

## The library

Library = Biblioteca
Games = Partidas
Reading = Leyendo…
Restoring = Restaurando…
LibraryIsEmpty = Aquí se guardarán todas tus partidas.
YouWon = Ganaste
WhoWon =
    { $who-form ->
        [plural] Ganaron
       *[other] Ganó
    } { who }
Drawn = Tablas
Unfinished = Sin terminar
Date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
MoveCount =
    { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
StoredGame = Partida guardada
Replay = Reproducir
Export = Exportar
Delete = Eliminar
BackUp = Crear copia
Restore = Restaurar
Statistics = Estadísticas
Results = Ganadas { $won } · Tablas { $drawn } · Perdidas { $lost }
WhatIsCounted = Aquí se cuentan tus resultados contra la máquina, en partidas jugadas desde la posición inicial habitual o una apertura variada. Las de práctica y las del viaje no cuentan.
Rating = Puntuación { $rating }
RatingDetail =
    { $games ->
        [one] Tras 1 partida
       *[other] Tras { $games } partidas
    } · nivel { $strength } aprox.
RatingChange = Tu puntuación: { $rating } ({ $change })
BeenWinning = Vienes ganando en el nivel { $level }.
BeenLosing = Vienes perdiendo en el nivel { $level }.
SwitchToLevel = Pasar al nivel { $level }: { level-name }

## Share or open

ShareOrOpen = Compartir o abrir
CopyLink = Copiar enlace
CopyPosition = Copiar posición
CopyPdn = Copiar PDN
SavePdn = Guardar PDN
ShareLink = Enviar enlace
ShareResult = Compartir
Copied = Copiado al portapapeles.
Shared = Enviado a la aplicación que elegiste.
CopyRefused = No se copió nada: no se pudo acceder al portapapeles.
SaveBestChain = Guardar la mejor cadena
RecordingClip = Grabando…
ClipReady = Tu clip
ClipFile = Un GIF en bucle de { $kilobytes } kB.
SaveClip = Guardar
ShareClip = Compartir
ClipFailed = No se pudo grabar el clip. Mantén el juego a la vista y vuelve a intentarlo.
LinksLeadTo = Los enlaces llevan a
SiteAddress = La dirección de la versión web
OpenAGame = Abrir partida
OpenFile = Abrir archivo
Paste = Pegar
HowToOpen = Un archivo PDN, un enlace o una posición. También puedes soltar un archivo en el tablero o usar Ctrl+V.
HowToOpenWithoutDrops = Un archivo PDN, un enlace o una posición. También puedes usar Ctrl+V.
WhichGame = ¿Qué partida?
SpoiledGame = Partida { $number } · no se puede leer
GameInFile =
    { $turns ->
        [one] Partida { $number } · 1 turno
       *[other] Partida { $number } · { $turns } turnos
    }
Backups = Copias de seguridad
AllFiles = Todos los archivos

## Settings

Settings = Ajustes
Language = Idioma
Names = Nombres
Theme = Mesa
Downloading = Descargando…
Sound = Sonido
Quieter = Más bajo
Louder = Más alto
Mute = Silencio
SoundOff = Apagado
Music = Música
QuieterMusic = Música más baja
LouderMusic = Música más alta
MusicOff = Apagada
Vibration = Vibración
VibrationOn = Sí
VibrationOff = No
Percent = { $percent }%
Speed = Velocidad
Slow = Lenta
Normal = Normal
Fast = Rápida
Motion = Animación
AutoMotion = Auto
FullMotion = Completa
ReducedMotion = Reducida
TextSize = Tamaño del texto
Coach = Entrenador
CoachAtFirstStop = 1.ª etapa
Always = Siempre
CoachDetail = Te avisa tras un error grave contra la máquina, en partidas sin reloj.
Remarks = Comentarios de los rivales
ToggleShown = Sí
ToggleHidden = No

## The keyboard

Keyboard = Teclado
KeysUpDown = Arriba, Abajo
KeyHelpCursor = Mostrar el cursor del tablero; luego se mueve con las cuatro flechas
KeysEnterSpace = Intro, Espacio
KeyHelpChoose = Elegir el punto bajo el cursor
KeysTurn = c2-c3
KeyHelpType = Escribir un turno, como c2c3 o a1xa3xa5. Para soplar antes d3, empieza con Hd3 y una coma
KeysHuff = Mayús+H
KeyHelpHuff = Soplar; basta con H si no hay columna h
KeysStop = S
KeyHelpStop = Parar aquí una cadena, o jugar aunque se omita una captura
KeysEscape = Esc
KeyHelpEscape = Rectificar, ocultar el cursor o cerrar un diálogo o una lección
KeysLeftRight = Izq., Der.
KeyHelpStep = Recorrer las jugadas, con el cursor oculto
KeysPage = RePág, AvPág
KeyHelpPage = Recorrer las jugadas en cualquier momento
KeysHomeEnd = Inicio, Fin
KeyHelpEnds = La primera posición y la última
KeysHint = T
KeyHelpHint = Una pista: primero la pieza, luego la ruta
KeysUndoRedo = U, R
KeyHelpUndoRedo = Deshacer, rehacer
KeysFlip = Mayús+F
KeyHelpFlip = Girar el tablero; basta con F si no hay columna f
KeysPause = P
KeysMute = V
KeysPaste = Ctrl+V
KeyHelpPaste = Abrir una partida, un enlace o una posición del portapapeles
KeysMenus = M, N, ?
KeyHelpMenus = Menú, nueva partida, esta ayuda
KeysTab = Tab
KeyHelpTab = Recorrer los botones; Intro activa el elegido

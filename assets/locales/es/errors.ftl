# What has gone wrong. A $detail is in the system's own words, and a $text comes with its quotes.

## Storage

CannotSave = No se pueden guardar las partidas ni los ajustes ({ $detail }). Puedes seguir jugando: el juego seguirá intentándolo, y puedes exportar la partida desde el menú.
CannotRead = No se puede leer la biblioteca ({ $detail }).
SetAside =
    { $others ->
        [0] El registro guardado “{ $key }” está dañado. Se ha apartado en “damaged”. Lo demás está intacto.
       *[other] El registro guardado “{ $key }” y { $others } más están dañados. Se han apartado en “damaged”. Lo demás está intacto.
    }
NewerData = Hay datos guardados por una versión más reciente de Alquerque. No se han tocado; actualiza el juego para usarlos.
DeletedElsewhere = Esta partida se eliminó en otra ventana, así que ya no se guarda. Aún puedes exportarla desde el menú.

## Backups

Restored =
    { $added ->
        [0] Se incorporó la copia de seguridad. No tenía partidas que añadir.
        [one] Se incorporó la copia de seguridad. Añadió o amplió 1 partida.
       *[other] Se incorporó la copia de seguridad. Añadió o amplió { $added } partidas.
    }
StayDeleted =
    { $deleted ->
        [one] Una partida sigue eliminada: se eliminó aquí, o antes de una copia ya restaurada aquí.
       *[other] { $deleted } partidas siguen eliminadas: se eliminaron aquí, o antes de una copia ya restaurada aquí.
    }
GamesToAdd =
    { $count ->
        [one] Añade 1 partida.
       *[other] Añade { $count } partidas.
    }
GamesToLengthen = Lleva más adelante { $count } de tus partidas.
ProgressToAdd =
    { $count ->
        [one] Añade 1 resultado a tu progreso.
       *[other] Añade { $count } resultados a tu progreso.
    }
NothingToRestore = No tiene partidas, resultados ni ajustes que añadir.
BoardWillChange = El tablero mostrará su partida en curso.
SettingsToChange = Cambia estos ajustes: { $names }.
SettingsKept = Estos ajustes se quedan como están: { $names }.
OwnSideStays =
    { $count ->
        [one] Una partida por enlace es la copia de tu rival. Se queda la tuya.
       *[other] { $count } partidas por enlace son copias de tu rival. Se quedan las tuyas.
    }
BackupIsPartial = Algunas partidas guardadas no se pudieron leer, así que no están en la copia de seguridad.
BackupTooLarge = Una copia de seguridad puede ocupar 64 MB como máximo, y esta ocupa más.
BackupIsNewer = La copia de seguridad es de una versión más reciente de Alquerque; actualiza el juego para usarla.
BackupCutShort = La copia de seguridad está incompleta.
BrowserMayDelete = Este navegador puede borrar tu progreso.
NotABackup = Ese archivo no es una copia de seguridad. El nombre de una copia empieza por «alquerque-backup».
YesRestore = Sí, restaurar
RestoreBackup = ¿Restaurar esta copia?
BackupDamaged = La copia de seguridad está dañada en la línea { $line }, columna { $column }.

## Files and the clipboard

FileUnreadable = No se puede leer { $name } ({ $detail }).
FileUnwritable = No se puede escribir { $name } ({ $detail }).
ClipboardEmpty = No hay texto en el portapapeles.
ClipboardRefused = El navegador no dio acceso al portapapeles; usa Ctrl+V.
CannotOpen = No se puede abrir.

## Languages. $name is a language's own name.

LanguageNotLoaded = No se pudo descargar el idioma { $name } ({ $detail }). Comprueba tu conexión y elígelo en Ajustes.
TableNotLoaded = No se pudo descargar la mesa { $name } ({ $detail }). La partida sigue en esta.

## The engine

EngineMisunderstood = La máquina no pudo mover: su respuesta no encajaba en la partida.
EngineThreadStopped = La máquina no pudo mover: su hilo de ejecución se detuvo.
EngineNotLoaded = La máquina no pudo mover: no fue posible cargarla ({ $detail }).
EngineWorkerFailed = La máquina no pudo mover: falló su proceso en segundo plano ({ $detail }).

## Links

NoGameInLink = El enlace no contiene ninguna partida.
NotALinkPart = { $text } no es una parte de un enlace; las partes son rules=, position=, turns= y end=.
RepeatedLinkPart = La parte { $name }= aparece dos veces.
NotALinkEnd = { $text } no es un final; los finales son white-resigned, black-resigned, white-timeout, black-timeout y draw-agreed.
LinkIncomplete = El enlace se cortó por el camino. Pídelo de nuevo y cópialo entero.
LinkLongName = Un nombre del enlace tiene más de 100 letras.
LinkEndAfterEnd = El enlace trae un end=, pero sus turnos ya terminan la partida.
BadRules = Sus reglas no se pueden leer.
BadPosition = Su posición no es válida.
UnreadableTurn = El turno { $number }, { $text }, no se puede leer.
IllegalTurn = El turno { $number }, { $text }, no es legal.

## PDN

PdnTooLarge = Supera los 16 MB, que es el máximo para un archivo PDN.
TooManyGames = Supera las 100 000 partidas, que es el máximo para un archivo PDN.
NoGameInFile = No contiene ninguna partida.
NullCharacter = Contiene un carácter nulo (U+0000), que ningún texto lleva. Guarda el archivo como UTF-8.
OpenComment = Línea { $line }: un comentario se abre con { "{" } y no se cierra.
OpenVariation = Línea { $line }: una variante se abre con ( y no se cierra.
DeepVariations = Línea { $line }: hay más de 64 niveles de variantes anidadas.
MalformedTag = Línea { $line }: una etiqueta se escribe como [White "Nombre"], en una sola línea.
TooManyTags = Línea { $line }: una partida tiene más de 256 etiquetas.
LongName = Línea { $line }: un nombre tiene más de 1000 letras.
TooMuchText = Línea { $line }: la partida tiene más de 1 MB de etiquetas y comentarios.
OtherGame = Línea { $line }: esto es otro tipo de juego de damas, no el alquerque ni uno de sus parientes.
TooManyTurns = Línea { $line }: la partida tiene más de 10 000 turnos.
BadTag = Línea { $line }: la etiqueta { $tag } no es válida.
UnreadableTurnAt = Línea { $line }: el turno { $number }, { $text }, no se puede leer.
IllegalTurnAt = Línea { $line }: el turno { $number }, { $text }, no es legal.
CrowdedTurn = Línea { $line }: el turno { $number }, “{ $turn }”, tiene demasiadas rutas posibles. Escribe dónde cae cada salto.
AmbiguousTurn =
    { $others ->
        [0] Línea { $line }: el turno { $number }, “{ $turn }”, podría ser { $routes }; escribe dónde cae cada salto.
       *[other] Línea { $line }: el turno { $number }, “{ $turn }”, podría ser { $routes } (y hay { $others } más); escribe dónde cae cada salto.
    }
NotAResult = Línea { $line }: { $text } no es un resultado, como 1-0.
WrongResult = Línea { $line }: figura el resultado { $given }, pero fue { $actual }.

## Notation

PointMissing = Falta un punto del tablero.
OffBoard = { $text } está fuera del tablero, que va de a1 a e5.
NotOnBoard = { $text } no es un punto de este tablero.
NotAPoint = { $text } no es un punto, como c3.
NotATurn = Un turno se escribe como c2-c3, a1xa3xa5 o Hd3,c4xc2.
LongStep = Un paso tiene exactamente dos puntos; los saltos se escriben con x, como en a1xa3xa5.
StepAndJump = Un turno es un paso o una cadena de saltos, nunca las dos cosas.
LongChain = Una cadena tiene { $most } saltos como máximo.
NotAPreset = { $text } no es un juego predefinido; las reglas empiezan por dama, alquerque, bell, sholo-guti, peralikatuma o awithlaknannai.
NotAChange = { $text } no es un cambio de reglas, como captures=forced.
NotAnOption = { $text } no es una opción; las opciones son captures, chains, steps, jumps, far-row y return.
NotAValue = { $text } no es un valor de { $option }, que admite { $values }.
NoForward = La opción { $option } no se puede cambiar en { $preset }, donde los ejércitos no están enfrentados por filas.
TwoValues = La opción { $option } recibe dos valores distintos.

## Positions

FieldCount = Una posición tiene 3 o 4 campos separados por dos puntos, como en W:Wa1,b2:Bc5, y esta tiene { $count }.
NotASide = El bando que juega es W o B, no { $text }.
FieldTag = Uno de sus campos debe empezar por { $letter }, como en W:Wa1,b2:Bc5:Hc5.
TwoPieces = Hay dos piezas en { $point }.
RepeatedTrailPoint = { $repeated } aparece dos veces en el rastro de la pieza de { $point }.
RepeatedOffender = { $point } aparece dos veces entre las piezas que se pueden soplar.
TooManyPieces = Las { side } tienen { $count } piezas, y el máximo es { $most }.
EmptyBoard = El tablero está vacío.
KingWithoutCrowning = Hay una dama en { $point }, pero con estas reglas no hay damas.
UncrownedMan = El peón de { $point } está en su última fila, donde ya habría coronado.
TrailNotKept = La pieza de { $point } tiene puntos vedados, pero estas reglas le permiten volver.
TrailTooLong = La pieza de { $point } tiene varios puntos vedados, pero estas reglas solo vedan el último.
TrailUnderPiece = El rastro de la pieza de { $point } incluye su propio punto.
OffendersWithoutHuffing = Hay piezas marcadas para soplar, pero con estas reglas no se sopla.
FalseOffender = { $point } figura para soplar, pero no es una pieza de las { side }, el bando al que no le toca.

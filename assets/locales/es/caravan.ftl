## The Caravan. A run is a "travesía", and its grade a "grado".

Caravan = La Caravana
CaravanShort = Caravana
CaravanIntro = Guía a una pequeña tropa por siete escaramuzas. Si pierdes una, se acabó.
CaravanPay = Ambos bandos deben capturar. Comer un peón da { $one } monedas; una cadena de dos, { $two }, y de tres, { $three }. Las monedas te traen más peones.
TodaysRun = Hoy
FreeRun = Travesía libre
NumberedRun = Travesía { $seed }
Grade = Grado { $grade }
GradeTerms =
    { $grade ->
        [1] Completa una travesía para abrir otro grado.
        [2] Rivales más fuertes.
        [3] Rivales más fuertes y peones más caros.
        [4] Rivales fuertes con un peón más, y peones más caros.
       *[5] Rivales muy fuertes con un peón más, una jugada menos y los peones más caros.
    }
EasierGrade = Bajar de grado
HarderGrade = Subir de grado
OneTryToday = Igual para todos. Cuenta el primer intento.
NewRoads = Caminos nuevos, siempre que quieras.
ChampionWaits = Al final: { $who }.
SettingOut = En marcha…
YourCaravan = Tu caravana
SkirmishOf = Escaramuza { $number }/{ $count }
WonOf = Ganadas: { $wins }/{ $count }
Coins =
    { $count ->
        [one] 1 moneda
       *[other] { $count } monedas
    }
CoinsEarned =
    { $count ->
        [one] +1 moneda
       *[other] +{ $count } monedas
    }
PaidWith = { $coins } ({ $gifts })
BandSize =
    { $count ->
        [one] 1 peón
       *[other] { $count } peones
    }
BandIsFull = Tropa completa
CoinsToHire =
    { $count ->
        [one] A 1 moneda de otro peón
       *[other] A { $count } monedas de otro peón
    }
MenLost = Bajas: { $count }
MenJoined = Nuevos: { $count }
CapturePay = Capturas: { $count }
Purse = Bolsa: { $count }
GiftPay = { $gift }: { $count }
ArrivalPay = Por supervivientes: { $count }
YourGifts = Tus regalos
ChooseGift = Elige regalo
ChooseRoad = Elige camino
Danger =
    { $danger ->
        [0] Camino tranquilo
        [1] Camino arriesgado
       *[2] Camino temible
    }
Enemies =
    { $count ->
        [one] 1 enemigo
       *[other] { $count } enemigos
    }
SeeTheRun = Ver travesía
RunFinished = ¡Has llegado!
RunLost = Fin de la travesía
RunStopped = Travesía detenida
RunOutdated = Esta travesía empezó en otra versión del juego, con otras escaramuzas, y no puede seguir. Su resultado se conserva.
SkirmishWithoutRun = Esta escaramuza no es de ninguna travesía de este dispositivo, así que no cuenta.
RunHasNoFairStart = No se halló un inicio desde el que tu tropa pudiera ganar, así que la travesía acaba aquí. Su resultado se conserva.
LongestChain = Mejor cadena: { $count }
BestScore = Tu récord: { $count }
NewBestScore = ¡Nuevo récord!
GradeOpened = Se abre el grado { $grade }.
NotTheDaysTry = Este intento no cuenta para el día.
SameRoadsAgain = Repetir
NewRun = Otra travesía
SharedBest = Mi récord: { $count }
SharedRun = La Caravana de Alquerque: { $run }

## In a skirmish

BaitHere = Entrega un peón ahora y podrás comer { $count }.
BaitAt = Entrega el peón de { $point } y podrás comer { $count }.
Prepare = Antes de empezar
MayRemove = Elige qué enemigo retirar.
MayPlace =
    { $count ->
        [one] Recoloca un peón donde quieras en tu campo.
       *[other] Recoloca hasta { $count } peones donde quieras en tu campo.
    }
PrepareDone = Elige Listo para empezar.
Ready = Listo
StartOver = Reiniciar
CannotChangeThat = Tus regalos no lo permiten ahora.
OutsideCamp = Elige un punto marcado.
WouldHaveNoMove = Así te quedarías sin jugada.
UsesLeft =
    { $count ->
        [one] queda 1
       *[other] quedan { $count }
    }
NeedsGift = En la Caravana, solo un regalo lo permite.
NoHelpInSkirmish = Solo al acabar la escaramuza
ResigningEndsRun = Será el fin de la travesía.
NotARun = { $text } no es una travesía: «caravan» admite un número entero, y «grade» va de 1 a 5.

## A skirmish's unusual rules

Twist-crowns = El peón que llega a la última fila se hace dama voladora.
Twist-forward = Ningún peón puede dar pasos atrás.
Twist-king = El enemigo empieza con una dama voladora.
Twist-free = Capturar no es obligatorio: se puede rechazar un cebo.
Twist-bell = Ningún peón puede ir ni saltar hacia atrás, ni volver a un punto.
Twist-never = Ningún peón puede volver a un punto que ya dejó.
Twist-single = Sin cadenas: un salto por turno.

## Gifts: a name, and one sentence

Gift-recruits = Reclutas
    .text = Tres peones se te unen ya.
Gift-crown = Corona
    .text = Un peón tuyo empieza como dama voladora, si el tablero tiene última fila.
Gift-map = Mapa
    .text = Antes de cada escaramuza, colocas tú dos de tus peones.
Gift-sling = Honda
    .text = Antes de cada escaramuza, retiras un peón enemigo.
Gift-hourglass = Reloj de arena
    .text = Una vez por escaramuza, antes de que acabe, puedes deshacer un turno.
Gift-lantern = Farol
    .text = Tienes dos pistas por escaramuza.
Gift-falcon = Halcón
    .text = Si puedes entregar un peón por una cadena, se marca cuál.
Gift-waterskin = Odre
    .text = Tienes tres jugadas más, o tres menos que resistir.
Gift-lute = Laúd
    .text = Tus rivales cometen más errores.
Gift-rope = Cuerda
    .text = Por cada cadena de tres o más, se te une un cautivo.
Gift-balm = Bálsamo
    .text = Tras cada escaramuza, vuelven dos de los peones que perdiste.
Gift-scales = Balanza
    .text = Un peón nuevo cuesta 40 monedas menos.
Gift-beads = Abalorios
    .text = Cada cadena vale como si tuviera un salto más.
Gift-mirror = Espejo
    .text = Una captura con algún salto hacia atrás vale el doble.
Gift-sickle = Hoz
    .text = Una captura solo con saltos en diagonal vale el triple.
Gift-honey = Miel
    .text = Una cadena justo después de perder un peón vale el doble.
Gift-drum = Tambor
    .text = Una captura vale el triple si también capturaste en tu turno anterior.
Gift-dagger = Daga
    .text = La captura que gana una escaramuza vale por cinco.
Gift-banner = Estandarte
    .text = Si tienes cuatro peones o menos en el tablero, tus capturas valen el triple.
Gift-sceptre = Cetro
    .text = Las capturas de una dama valen el triple.
Gift-horn = Cuerno
    .text = Vienen hasta dos enemigos más, y toda captura vale el doble.
Gift-sandals = Sandalias
    .text = Cada jugada que te sobra da 20 monedas.
Gift-shield = Escudo
    .text = Cada peón que sobrevive a una escaramuza da 25 monedas.

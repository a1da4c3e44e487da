## The Caravan. A run is a "travesía", and its grade a "grado".

Caravan = La Caravana
CaravanShort = Caravana
CaravanIntro = Guía a una pequeña tropa por siete escaramuzas. Si pierdes una, se acabó.
CaravanPay = Ambos bandos deben capturar. Comer un peón da { $one } monedas; una cadena de dos, { $two }, y de tres, { $three }. Con monedas compras peones y regalos.
TodaysRun = Hoy
FreeRun = Travesía libre
NumberedRun = Travesía { $seed }
Grade = Grado { $grade }
GradeTerms =
    { $grade ->
        [1] Gana las siete para abrir un grado más difícil, con más regalos.
        [2] Rivales más fuertes y tres regalos nuevos.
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
Market = El mercado
HireMan = Reclutar peón
ToSpend = Para gastar: { $count }
Price = Precio: { $count } monedas
PaysTimes = Paga ×{ $factor }
ArrivalsPay = Cada superviviente paga { $count } monedas, por el factor del camino.
MarketTerms = Cada compra encarece la siguiente. Una tropa de menos de { $count } se completa gratis.
DangerEffect =
    { $danger ->
        [1] Rival más fuerte
       *[2] Rival mucho más fuerte
    }
NoUseHere = Aquí no sirve: { $gifts }.
MenLost = Bajas: { $count }
MenJoined = Nuevos: { $count }
CapturePay = Capturas: { $count }
WinPay = Victoria: { $count }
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
BestScore = Tu récord en grado { $grade }: { $count }
NewBestScore = ¡Tu récord en grado { $grade }!
GradeOpened = Se abre el grado { $grade }.
NotTheDaysTry = Este intento no cuenta para el día.
SameRoadsAgain = Repetir
NewRun = Otra travesía
SharedBest = Mi récord: { $count }
SharedRun = La Caravana de Alquerque: { $run }

## In a skirmish

BaitHere =
    { $given ->
        [1] Entrega un peón ahora y podrás comer { $count }.
       *[other] Entrega { $given } peones seguidos y podrás comer { $count }.
    }
BaitAt = Empieza por { $point }.
ThisGamesGoal = Esta partida tiene su objetivo
Prepare = Antes de empezar
MayConvert = Elige qué enemigo se te une.
MayRemove = Elige qué enemigo retirar.
MayLure = Mueve un enemigo un paso.
MayPlace =
    { $count ->
        [one] Elige un peón tuyo y su nuevo lugar.
       *[other] Elige hasta { $count } peones tuyos y sus nuevos lugares.
    }
PrepareDone = Elige Listo para empezar.
Ready = Listo
StartOver = Reiniciar
CannotChangeThat = Tus regalos no lo permiten ahora.
ChooseMarkedPoint = Elige un punto marcado.
CannotStartSo = Eso pondría un peón en su última fila, o decidiría la escaramuza.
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

Twist-crowns = En la última fila, el peón para y se hace dama, que va a cualquier distancia.
Twist-flags = El turno debe acabar en una bandera.
Twist-forward = Ningún peón puede dar pasos atrás.
Twist-king = El enemigo empieza con una dama, que va a cualquier distancia.
Twist-jumps = Ningún peón puede saltar hacia atrás.
Twist-bell = Sin retroceder ni volver; en la última fila, el peón solo puede saltar.
Twist-never = Ningún peón puede volver a un punto que ya dejó.

## Gifts: a name, and one sentence

Gift-recruits = Reclutas
    .text = Hasta cuatro peones se te unen ya.
Gift-crown = Corona
    .text = Un peón tuyo empieza como dama, y la última fila corona a ambos bandos, salvo en Peralikatuma y Awithlaknannai.
Gift-map = Mapa
    .text = Antes de cada escaramuza, colocas tú dos de tus peones.
Gift-sling = Honda
    .text = Antes de cada escaramuza, retiras un peón enemigo.
Gift-whistle = Silbato
    .text = Antes de cada escaramuza, mueves un peón enemigo un paso.
Gift-bribe = Soborno
    .text = Antes de cada escaramuza que no sea una carrera, un enemigo se te une donde está.
Gift-throne = Trono
    .text = Un segundo peón empieza como dama.
Gift-compass = Brújula
    .text = Antes de cada escaramuza, colocas tú todos tus peones.
Gift-bow = Arco
    .text = Antes de cada escaramuza, retiras un segundo peón enemigo.
Gift-olive = Rama de olivo
    .text = Si debes comer cierto número de peones, son dos menos.
Gift-hourglass = Reloj de arena
    .text = Dos veces por escaramuza, antes de que acabe, puedes deshacer un turno.
Gift-lantern = Farol
    .text = Tienes tres pistas por escaramuza.
Gift-falcon = Halcón
    .text = Si puedes entregar peones por una cadena, se marca el primero.
Gift-waterskin = Odre
    .text = Tienes cuatro jugadas más, o cuatro menos que resistir.
Gift-lute = Laúd
    .text = Tus rivales cometen más errores.
Gift-rope = Cuerda
    .text = Por cada cadena de tres o más, se te une un cautivo.
Gift-balm = Bálsamo
    .text = Tras cada escaramuza, vuelven dos de los peones que perdiste.
Gift-scales = Balanza
    .text = Los peones cuestan la mitad.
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
    .text = Si tienes cinco peones o menos en el tablero, tus capturas valen el triple.
Gift-sceptre = Cetro
    .text = Las capturas de una dama valen el triple.
Gift-horn = Cuerno
    .text = Vienen hasta dos enemigos más, y toda captura vale el doble.
Gift-shield = Escudo
    .text = Cada peón que sobrevive a una escaramuza da 25 monedas.

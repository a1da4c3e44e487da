### Playing a friend far away, by sending links. "Tu rival" suits any gender.

ByLink = Por enlace
ByLinkDetail = Para jugar a distancia. Tras cada turno envías un enlace, y te responden con otro.
YourName = Tu nombre
YourFriend = Tu rival
    .inside = tu rival
Send = Enviar
SendAgain = Reenviar
SendTheGame = Enviar partida
ReadyToSend = Todo listo para enviar.
SendToInvite = Quien abra el enlace jugará contra ti.
SendToGoOn = Tras el envío ya no se puede deshacer.
SendTheResult = Envía el resultado a tu rival.
AwaitLink =
    { who-first } { $who-form ->
        [plural] responderán
       *[other] responderá
    } con un enlace. Ábrelo para seguir.
HasPlayed =
    { who-first } ya { $who-form ->
        [plural] jugaron
       *[other] jugó
    }
YouOfferDraw = Ofreces tablas.
AfterYourTurn = Tras tu turno
FriendsTurn = Le toca a tu rival.
NoHintsByLink = En las partidas por enlace no hay pistas.
PasteLink = Pegar enlace

## In the library

StillToSend = Por enviar
AwaitingAnswer = Esperando respuesta
YourMoveShort = Te toca

## Sending

NameGoesAlong = Tu rival verá este nombre.
NoAddress = Sin la dirección de la versión web, tu rival tendrá que pegar el enlace en el juego.
LinkCopied = El enlace está en el portapapeles. Pégalo en un mensaje.
LinkShared = El enlace ya está en la aplicación que elegiste.
CopyByHand = No se pudo acceder al portapapeles. Selecciona este enlace y cópialo tú.
TheLink = El enlace

## A link that does not fit the game as it is kept here

LinkIsMine = Este enlace lo enviaste tú. Es para que lo abra tu rival.
LinkIsOld = Este enlace es antiguo: la partida ha avanzado desde entonces.
LinkHasOtherStart = Este enlace cambia las reglas o el comienzo de tu partida.
LinkRewrites = Este enlace altera la jugada { $number }, que fue distinta.
LinkEndsFalsely = Este enlace termina la partida en tu nombre, de un modo que no ofreciste.
LinkAfterTheEnd = Este enlace no coincide con el final que tuvo aquí la partida.
NothingChanged = No se ha cambiado nada.
LinkUnchecked = No se pudieron leer todas las partidas guardadas, así que este enlace no se ha comparado con tu copia.
IsThisRight = ¿Es correcto?
LinkPlaysForYou = Según este enlace, has jugado turnos en otro dispositivo.
LinkIsForOtherSide = Según este enlace, llevas las { side }. En este dispositivo llevabas el otro bando.
LinkSeatsYouAs = Si te han enviado este enlace, llevas las { side }.
BelieveLink = Es correcto
IgnoreLink = Ignorar enlace
ISentIt = Lo envié yo

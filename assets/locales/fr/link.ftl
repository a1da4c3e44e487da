### Playing a friend far away, by sending links.

ByLink = Par lien
ByLinkDetail = Pour un ami à distance. Après chaque coup, vous envoyez un lien ; le sien apporte la réponse.
YourName = Votre nom
YourFriend = Votre ami
    .inside = votre ami
Send = Envoyer
SendAgain = Renvoyer
SendTheGame = Envoyer la partie
ReadyToSend = Prêt à envoyer.
SendToInvite = Qui ouvrira le lien jouera contre vous.
SendToGoOn = Une fois envoyé, le coup est définitif.
SendTheResult = Envoyez le résultat à votre ami.
AwaitLink =
    { $who-form ->
        [plural] Les { $who } répondront par un lien. Ouvrez-le pour continuer.
       *[other] { $who } répondra par un lien. Ouvrez-le pour continuer.
    }
HasPlayed = { who-has } joué
YouOfferDraw = Vous proposez la nulle.
AfterYourTurn = Après votre coup
FriendsTurn = C’est à votre ami de jouer.
NoHintsByLink = Pas d’indices dans une partie par lien.
PasteLink = Coller le lien

## In the library

StillToSend = À envoyer
AwaitingAnswer = Réponse attendue
YourMoveShort = À vous

## Sending

NameGoesAlong = Votre ami verra ce nom.
NoAddress = Sans l’adresse de la version web, votre ami devra coller le lien dans le jeu.
LinkCopied = Le lien est copié. Collez-le dans un message.
LinkShared = Le lien a été transmis à l’appli choisie.
CopyByHand = Le presse-papiers est inaccessible. Sélectionnez ce lien et copiez-le vous-même.
TheLink = Le lien

## A link that does not fit the game as it is kept here

LinkIsMine = C’est vous qui avez envoyé ce lien. À votre ami de l’ouvrir.
LinkIsOld = Ce lien est ancien : la partie a avancé depuis.
LinkHasOtherStart = Ce lien change les règles ou la position de départ de votre partie.
LinkRewrites = Ce lien réécrit le coup { $number }, qui a été joué autrement.
LinkEndsFalsely = Ce lien termine la partie en votre nom, d’une façon que vous n’avez pas proposée.
LinkAfterTheEnd = Ce lien ne correspond pas à la façon dont la partie s’est terminée ici.
NothingChanged = Rien n’a été modifié.
LinkUnchecked = Certaines parties enregistrées n’ont pas pu être lues : ce lien n’a donc pas été comparé à votre copie.
IsThisRight = Est-ce exact ?
LinkPlaysForYou = D’après ce lien, vous avez joué des coups sur un autre appareil.
LinkIsForOtherSide = D’après ce lien, vous avez les { side }. Sur cet appareil, vous étiez dans l’autre camp.
LinkSeatsYouAs = Si un ami vous a envoyé ce lien, vous avez les { side }.
BelieveLink = C’est exact
IgnoreLink = Ignorer le lien
ISentIt = Il vient de moi

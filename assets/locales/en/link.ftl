### Playing a friend far away, by sending links.

ByLink = By link
ByLinkDetail = For a friend far away. After each turn you send a link, and theirs brings the answer.
YourName = Your name
YourFriend = Your friend
    .form = friend
Send = Send
SendAgain = Send again
SendTheGame = Send the game
ReadyToSend = Ready to send.
SendToInvite = Whoever opens the link plays against you.
SendToGoOn = Once it is sent, it cannot be taken back.
SendTheResult = Send the result to your friend.
AwaitLink = { $who } answers with a link. Open it to go on.
HasPlayed = { $who } has played
YouOfferDraw = You offer a draw.
AfterYourTurn = After your turn
FriendsTurn = It is your friend’s turn.
NoHintsByLink = There are no hints in a game by link.
PasteLink = Paste link

## In the library

StillToSend = Still to send
AwaitingAnswer = Awaiting an answer
YourMoveShort = Your move

## Sending

NameGoesAlong = Your friend sees this name.
NoAddress = Without the web version’s address, your friend has to paste the link into the game.
LinkCopied = The link is on the clipboard. Paste it into a message.
LinkShared = The link is with the app that you chose.
CopyByHand = The clipboard could not be reached. Select this link, and copy it yourself.
TheLink = The link

## A link that does not fit the game as it is kept here

LinkIsMine = This is a link that you sent. It is for your friend to open.
LinkIsOld = This link is old: the game has gone on since.
LinkHasOtherStart = This link gives your game other rules or another start.
LinkRewrites = This link rewrites move { $number }, which was played differently.
LinkEndsFalsely = This link ends the game in your name, in a way that you did not offer.
LinkAfterTheEnd = This link does not fit the way that the game ended here.
NothingChanged = Nothing has been changed.
LinkUnchecked = Not every saved game could be read, so this link has not been held against your copy.
IsThisRight = Is this right?
LinkPlaysForYou = By this link, you have made turns on another device.
LinkIsForOtherSide = By this link, you play { side }. This device had you on the other side.
LinkSeatsYouAs = If a friend sent you this link, you play { side }.
BelieveLink = That is right
IgnoreLink = Ignore the link
ISentIt = I sent it

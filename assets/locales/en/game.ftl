# What is said during a game.

## Headlines

ToMove = { $who } to move
YourMove = Your move, { $who }
YouPlay = You play { side }
IsThinking = { side } is thinking
Paused = Paused
UndoAsked = Undo?
DrawOffered = Draw offered
ResignationOffered = Resignation offered
BothMustAgree = Agreed?
ResignWho = Resign, { $who }?
Wins = { $who } wins
YouWin = You win
Draw = Draw
TheStart = The start
TurnOf = Turn { $shown } of { $played }
Played = { $who } played { $turn }
BothClocksStopped = The game is paused for both of you.

## The line under the board, and the seats

YourTurn = Your move.
TheirTurn =
    { $who-form ->
        [friend] Your friend’s move.
       *[other] { $who } to move.
    }
Thinks = { $who } is thinking…
YouTook = You took { in-words }.
Took = { $who } took { in-words }.
GoalAgainst = Jump all of { side }'s pieces to win.
GoalForTwo = Jump all of the other side's pieces to win.
Lead = +{ $lead }
Points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }

## Cards

TheHuff = The huff
HuffCard = A piece that could have jumped, and did not, may be huffed: the other player takes it off the board, and then still moves.
GuideSavesYou = The guide is on, so you cannot miss a jump.
GotIt = Got it
HasNoMove = { $who } has no legal move.
LostAllPieces =
    { $you ->
        [yes] You have no pieces left.
       *[no] { $who } has no pieces left.
    }
GaveUp =
    { $you ->
        [yes] You resigned.
       *[no] { $who } resigned.
    }
LostOnTime =
    { $you ->
        [yes] You ran out of time.
       *[no] { $who } ran out of time.
    }
Tally =
    { $moves ->
        [one] Pieces taken: { $most } to { $fewest }, in 1 move
       *[other] Pieces taken: { $most } to { $fewest }, in { $moves } moves
    }
BestChain = Best chain: { in-words }, by { side }
OneMoment = One moment…
SeekingTurningPoint = finding where it turned
TurnedOn = It turned on move { $number }
TryAgainFromThere = try again from there
Rated = Rated
NotRated = Not rated
Practice = Practice
SecondTry = Second try
SecondTryIsPractice = A second try is practice. The first result stands.
SecondTryOnJourney = A second try can earn stars, as an undo can. It is not rated.

## The coach. The board plays out what it says.

Careful = Careful
CouldTake = { $who } could now take { $haul }, like this.
CouldFinish = { $who } could now finish the game, like this.
AndCrown = It would crown a king too.
NotPlayedYet = The board shows what could happen. It has not been played.
CostsStar = costs a star
TakeItBack = Take it back
ShowAgain = Show it again

## What to do now

HowToMove = Choose a piece, then an empty point along a line.
HowToCapture = Capture: choose a ringed piece, then the point behind its victim.
NowJump = Now jump: choose a marked point behind the victim.
MayJumpAgain = This piece can jump again.
MustJumpAgain = Keep going: this piece must jump again.
ThisMisses = This misses a capture, so { side } may huff you.
MayHuff = { side } missed a capture. Choose { $points } to huff it off the board, then move.
MustHuff = You have no move unless you huff first.
ChooseOffender = Choose the piece that missed a capture.
NowMove = Now make your move.
SeekingHint = Looking for a hint…
HintPiece = Hint: look at { $point }.
HintHuff = Hint: huff { $point } first. It missed a capture.
HintAfterHuff = Hint: after the huff, look at { $point }.
HintRoute = Hint: { $turn }.
OffersDraw = { $who } offers a draw.
OffersToResign = { $who } offers to resign.
AsksUndo = { $who } asks to take back the last turn.
AsksUndoBoth = { $who } asks to take back the last two turns.
AsksRedo = Does { side } want the same turn again?
AsksRestart = { $who } asks to start again.
AsksFreeUndo = { $who } asks that undo be free.
AsksUndoByConsent = { $who } asks that undo need consent.
AsksStandIn = { $who } asks to hand their side to the computer. The game would become practice.
DeclinesDraw = { $who } declines the draw.
DeclinesUndo = { $who } declines the undo.
TooEarlyForDraw = The game has not been played out.
ResignationStands = You can still accept the resignation, from the menu.
DrawStands = You can still accept the draw, from the menu.
Declines = { $who } does not agree.

## What has happened

Huffed = { side } huffed { $offender } for missing a capture.
HuffedInPlace = { side } huffed { $offender }: it could have jumped over { $victim } to { $to }, and did not.
HuffedElsewhere = { side } huffed { $offender }: it could have jumped from { $from } over { $victim } to { $to }, and did not.
NewKing = { side } has a new king.
CrowningCutChain = Crowning ends the turn, so the new king could not jump on.
StoodTwice = This position has stood twice. A third time is a draw.
DrawIn =
    { $turns ->
        [one] A draw after this turn, unless it makes progress.
       *[other] A draw in { $turns } turns, unless there is a capture or other progress.
    }

## Endings

NoPieces = { side } has no pieces left.
Resigned = { side } resigned.
OutOfTime = { side } ran out of time.
StoodThreeTimes = The same position stood three times.
NoProgress = { $turns } turns in a row made no progress.
DrawAgreed = The players agreed a draw.
Blocked = { side } is blocked: a player with no legal move loses.
HemmedIn = Every piece is hemmed in.
NoStepBackward = A man may not step backward.
NoReturn = A piece may not return to a point it has left.
NoStepStraightBack = A piece may not step straight back.
NoStepOnFarRow = A man on the far row may not step at all.

## Matches

MatchPoints = { $white } { $white_points }, { $black } { $black_points }
MatchGame = Game { $number } of { $games }: { $score }.
MatchFirstTo = First to { $points }: { $score }.
WinsMatch =
    { $you ->
        [yes] You win the match, { $most }–{ $fewest }.
       *[no] { $who } wins the match, { $most }–{ $fewest }.
    }
MatchTied = The match is tied: { $score }.

## Why a click did nothing

NothingChosen = Choose one of { side }'s pieces first.
WrongSide = That is not your piece: you are playing { side }.
UseButtons = Go on with the buttons.
GameIsPaused = The game is paused.
ComputersTurn = It is the computer's turn.
Stuck = The piece on { $point } has nowhere to go.
ChooseCapturer = A capture is due: choose a ringed piece.
ChooseCapture = A capture is due: choose a marked point.
ChooseLanding = To jump that piece, choose the empty point behind it.
NoLanding = There is no empty point behind that piece.
NothingToHuff = No piece missed a capture last turn.
TooManyRoutes = This piece has too many routes to look through: choose the next jump.
SeveralRoutes = More than one route leads there: choose the next jump.

## Why a turn is not legal

GameOver = The game is over.
NoPiece = There is no piece on { $point }.
NotYourPiece = The piece on { $point } belongs to the other side.
Occupied = The point { $point } is occupied.
NoLine = No line joins { $from } and { $to }.
StepTooLong = A man steps one point at a time.
JumpTooLong = A man jumps an enemy next to it, and lands just behind it.
StepBackward = Men cannot step backward.
JumpBackward = Men cannot capture backward.
Frozen = A man on its far row cannot step, only jump.
AlreadyStoodThere = This piece has already stood there.
JustCameFromThere = This piece has just come from there.
OwnPieceInTheWay = A piece cannot jump its own side's piece on { $point }.
TwoPiecesInTheWay = A jump passes one piece only.
NothingToJump = There is no piece to jump between { $from } and { $to }.
JumpWrittenAsStep = This passes the piece on { $point }, so it is a jump and is written with x.
MustCapture = A capture is compulsory, and the piece on { $point } can make one.
ChainUnfinished = The chain must go on: the piece on { $point } can jump again.
ReversesJump = A jump cannot go straight back along the previous one.
NoChains = These rules allow one jump a turn.
CrowningEndsTurn = Crowning ends the turn.
StepEndsTurn = A step ends the turn.
OtherPieceInChain = Only the piece on { $point } may go on jumping.
NoHuffing = These rules have no huffing.
HuffOfOwnPiece = Only an enemy piece can be huffed.
NotAnOffender = The piece on { $point } did not miss a capture last turn.
HuffTooLate = A turn has one huff at most, before the move.
HuffLeavesNoMove = Huffing { $point } would leave no move to make.
MoveMissing = A turn needs a step or a jump.
MoveAfterLastHuff = Huffing the last piece ends the game, so no move follows.

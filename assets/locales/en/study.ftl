# Lessons, puzzles, analysis, review and the editor.

LessonPlace =
    { $done ->
        [yes] { $chapter }: { $number } of { $count }, done
       *[no] { $chapter }: { $number } of { $count }
    }
Easy = Easy
Medium = Medium
Hard = Hard
EasyPuzzle = Easy puzzle
MediumPuzzle = Medium puzzle
HardPuzzle = Hard puzzle
Fork = No escape
HuffTrap = Huff trap
KingShot = King shot
LongChainMotif = Long chain
Sacrifice = Sacrifice
PuzzleTask = { side } to play and win a piece or the game.
PuzzleGoOn = Right. Now keep going.
PuzzleWrong = That is not the solution.
AnswersAndTakes = Play could go on like this, and { side } takes { $haul }.
AnswersAndHolds = Play could go on like this, and you gain nothing.
GaveToTake = You gave { $gave } to take { $took }.
TookForNothing = You took { in-words }, and gave nothing.
ThatWinsTheGame = The game is won.
Solved = Solved.
Solution = Solution
ThisIsSolution = This is the solution.
BoardShows = The board shows { $turns }
MorePuzzles = More puzzles
WellDone = Well done
ThatIsRight = That is right
Next = Next
PlayAGame = Play a game
Leave = Leave

## The daily puzzle, and runs

Weekday =
    { $day ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }
WeekdayLetter =
    { $day ->
        [0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
       *[6] Su
    }
Streak =
    { $days ->
        [one] Streak: 1 day
       *[other] Streak: { $days } days
    }
SolvedIn =
    { $tries ->
        [one] Solved at the first try
       *[other] Solved in { $tries } tries
    }{ $hinted ->
        [yes] , with a hint.
       *[no] , with no hint.
    }
SharedDaily =
    Alquerque's daily puzzle, { $date }
    { $result }
    { $streak }
YourResult = Your result
SeeItAgain = See it again
CopyResult = Copy to share
ComeBackTomorrow = There is a new one each midnight. Monday's is the easiest, and Sunday's the hardest.
TodaysPuzzle = Today’s puzzle
TodaysPuzzleWaits = Today’s puzzle is waiting.
Run = Puzzle run
RunDetail = Three lives, no hints, and ever harder puzzles.
RunScore = Score: { $score }
BestRun = Best: { $score }
Lives =
    { $count ->
        [one] 1 life left
       *[other] { $count } lives left
    }
RunOver = The run is over
RunCleared = You reached the end
RunAgain = Run again

## Analysis

Analysis = Analysis
LevelPosition = Level
Leads = { side } +{ $men }
LooksWon = { side } should win
WinsIn =
    { $turns ->
        [one] { side } wins
       *[other] { side } wins in { $turns } turns
    }
BestLine = { $standing }:  { $turns }
Thinking = Thinking…
IsProven = The result of the first line is proven.
LeadInMen = A lead is an estimate, counted in men.
Edit = Edit
PlayOn = Play on

## Review. The command line prints the English of the first five, so scripts may depend on it.

JudgedTurn = { $number }. { side } { $turn } ({ $standing }).
MissedWin =
    { $turning ->
        [yes] Turning point: { $best } would have won the game.
       *[no] Mistake: { $best } would have won the game.
    }
AvoidableLoss =
    { $turning ->
        [yes] Turning point: { $best } would have avoided a forced loss.
       *[no] Mistake: { $best } would have avoided a forced loss.
    }
ProvenLoss =
    { $turning ->
        [yes] Turning point: this loses by force. { $best } looked better, but is not proven to hold.
       *[no] Mistake: this loses by force. { $best } looked better, but is not proven to hold.
    }
BetterBy =
    { $turning ->
        [yes] Turning point: { $best } was better by { $men } men.
       *[no] Mistake: { $best } was better by { $men } men.
    }
Reviewed =
    { $turns ->
        [one] Reviewed { $judged } of 1 turn. Mistakes: { $mistakes }.
       *[other] Reviewed { $judged } of { $turns } turns. Mistakes: { $mistakes }.
    }
ArrowLegend = The dashed arrow was played. A solid one was better.
HuffLegend = The move is the same. Only the huff before it differs.
GraphLegend = Up is good for { actor }. Dots are mistakes, and rings are turning points.
Accuracy =
    { $you ->
        [yes] Your accuracy
       *[no] { side }'s accuracy
    }: { $percent }% · { $mistakes ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }
Highlights = Highlights
ResumeReview = Resume the review
BestTurn = Best turn
BestTurnShort = Best
TurningPoint = Turning point
TurningPointShort = Key turn
MissedChance = Missed chance
MissedChanceShort = Chance
OnMove = On move { $number } { $what }.
TookHaul = { actor } played { $turn } and took { $haul }
FoundStrongest = { actor } found { $turn }, the turn that the computer rates highest
LetTake = { actor } played { $turn }, and { $taker } could then take { $haul }
WalkedIntoLoss = { actor } played { $turn }, which loses by force
LetWinSlip = { actor } had a proven win, and played { $turn } instead
LostGround = { actor } played { $turn }, and by the computer's estimate the game swung
HadWin = { actor } could have played { $turn }, which wins by force
HadDraw = { actor } could have played { $turn }, which is a proven draw
CouldHaveTaken = { actor } could have played { $turn }, and taken { $haul }
HadBetter = { actor } could have played { $turn }, which the computer thinks much stronger
PlayedTurn = { $who } played { $turn }
BetterWins = Better was { $best }, which wins by force.
BetterDraws = That loses by force. Better was { $best }, a proven draw.
LostButLookedBetter = That loses by force, and { $best } looked better.
BetterTakes = Better was { $best }, which takes { $haul }.
BetterSaves = That let { $taker } take { $haul }. Better was { $best }.
BetterLooks = The computer thinks { $best } much stronger.
NoBestTurn = No turn stands out in this game.
NoTurningPoint = No single turn decided this game, as far as the computer can see.
NoMissedChance = The computer found no chance that was missed.
NextMistake = Next mistake
NextMistakeShort = Mistake
TryAgainFromHere = Try again from here
GoOn = Go on reviewing

## The editor

Position = Position
HowToEdit = Choose a point to add or remove a piece, or drag one.
Man = { side } man
King = { side } king
SideMoves = { side } moves
StartingPosition = Starting position
Reset = Reset
Clear = Clear
Analyse = Analyse

# Lessons, puzzles, analysis, review and the editor.

LessonPlace =
    { $done ->
        [yes] { $chapter }: { $number } of { $count }, done
       *[no] { $chapter }: { $number } of { $count }
    }
PuzzlePlace =
    { $done ->
        [yes] Puzzle { $number } of { $count }, done · Rules: { $rules }
       *[no] Puzzle { $number } of { $count } · Rules: { $rules }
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
PuzzleTask = { side } to play and win a piece or the game. Only one turn does it.
PuzzleGoOn = Right. Now keep going.
PuzzleWrong = That lets the win slip. Look for a turn that leaves your opponent no good choice.
Solved = Solved.
WellDone = Well done
ThatIsRight = That is right
Next = Next
PlayAGame = Play a game
Leave = Leave

## Analysis

Analysis = Analysis
LevelPosition = Level
Leads = { side } +{ $men }
WinsIn =
    { $turns ->
        [one] { side } wins
       *[other] { side } wins in { $turns } turns
    }
BestLine = { $standing }:  { $turns }
Thinking = Thinking…
ExactFromTables = Exact, from the endgame tables.
LeadInMen = A lead is counted in men.
Edit = Edit
PlayOn = Play on

## Review. The command line prints the English of the first four, so scripts may depend on it.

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
GraphLegend = Up is good for { side }. Dots are mistakes, and rings are turning points.
NextMistake = Next mistake
NextMistakeShort = Mistake
TryAgainFromHere = Try again from here
GoOn = Go on reviewing

## The editor

Position = Position
HowToEdit = Choose a point to add or remove a piece.
Man = { side } man
King = { side } king
SideMoves = { side } moves
StartingPosition = Starting position
Reset = Reset
Clear = Clear
Analyse = Analyse

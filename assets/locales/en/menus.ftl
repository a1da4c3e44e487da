# Buttons and dialogs.

## The title screen

Tagline = The ancestor of draughts, in six games
Continue = Continue
Play = Play
Against = Against the { level-name }
MoveNumber = Move { $number }
TwoPlayers = Two players
LearnToPlay = Learn to play
Open = Open

## Beside the board

Menu = Menu
Undo = Undo
Redo = Redo
Flip = Flip
Huff = Huff
CancelHuff = Cancel huff
Hint = Hint
ShowRoute = Show route
Route = Route
TakeBack = Take back
StopHere = Stop here
RisksHuff = risks a huff
EndsTurn = and end the turn
GoBack = Go back
PlayAnyway = Play anyway
OfferDraw = Offer draw
OfferDrawShort = Draw
AcceptDraw = Accept draw
DeclineDraw = Play on
AllowUndo = Allow undo
RefuseUndo = Refuse
Agree = Agree
WithdrawOffer = Withdraw
AcceptResignation = Accept resignation
AcceptShort = Accept
Resign = Resign
Pause = Pause
Resume = Resume
TryAgain = Try again
BackToGame = Back to the game
FirstPosition = First position
PreviousTurn = Previous turn
NextTurn = Next turn
LatestPosition = Latest position
NoMovesYet = The moves will be listed here.
Rematch = Rematch
SwapSides = swap sides
NextLevel = Next level
NextGame = Next game
NewMatch = New match
Review = Review

## The menu

ThisGame = This game
ThisGameDetail = Draw, resign, players and more
FinishedGameDetail = Rematch, players and more
Moves = Moves
Restart = Restart
Home = Home
HomeDetail = Library and daily puzzle
Quit = Quit
AboutTheGame = About
Version = Version { $version }
FreeSoftware = Alquerque is free software, under the MIT or the Apache 2.0 licence.
Credits = Made with Bevy and egui. The fonts are Nunito Sans, El Messiri and Noto Sans. The map is drawn from Natural Earth.
ThirdPartyNotices = Third-party notices
NoticesAreInTheArchive = The licences of these, and of the other libraries, are in third-party-notices.txt, which comes with each release.
Close = Close
Back = Back
PleaseNote = Please note
Ok = OK

## Questions

Cancel = Cancel
AbandonGame = Abandon this game?
StaysInLibrary = It will stay in the library, unfinished.
AbandonMatch = Abandon this match?
MatchStaysInLibrary = To go on with it later, open this game from the library.
Abandon = Abandon
OtherWillWin = The other player will win.
OtherMustAgree = The other player has to agree.
WhoAsks = Who is asking?
WhoResigns = Who resigns?
GiveSeatBack = Give the seat back
HandOver = Hand over
StandInMakesPractice = Once someone else plays a turn, the game is practice: it earns no stars or rating.
HandOverSeat = Hand over this seat?
NewMatchStarts = A new match will start.
CountsAsLoss = It counts as a loss, just as resigning does.
ResignAs = Resign as { side }?
WillWin = { $who } will win the game.
YesResign = Yes, resign
DeleteGame = Delete this game?
IsOnBoard = It is the game on the board.
CannotBeBroughtBack = It cannot be brought back, even from a backup.
YesDelete = Yes, delete

## New game

NewGame = New game
Start = Start
Rules = Rules
DamaSummary = Alquerque as played in the Comoros, with long kings
AlquerqueSummary = The medieval game: men go any way, and no kings
BellSummary = No going back: whoever runs out of moves loses
SholoGutiSummary = Sixteen Soldiers, from South Asia: capture if you wish
PeralikatumaSummary = From Sri Lanka: 23 men each, and four triangles
AwithlaknannaiSummary = From the Zuni: a long board, and you must capture
DamaTrait = Kings jump from afar
AlquerqueTrait = Men jump any way
BellTrait = No going back
SholoGutiTrait = Capture if you wish
PeralikatumaTrait = The biggest armies
AwithlaknannaiTrait = You must capture
Opponent = Opponent
Game = Game
Computer = Computer
EvenMatchDetail = { $rules }: your rating is { $rating }, so the computer plays at level { $strength }. Each game adjusts it.
YourSide = Your side
Odds = Odds: the stronger player gives up men
NoOdds = None
Gives = { side } gives
StartsWithout = { side } starts without
MenGiven =
    { $count ->
        [1] One man
        [2] Two men
       *[3] Three men
    }
GivesOdds = { side } gives odds
MoreOptions = More options
Opening = Opening
UsualStart = Usual start
VariedOpening = Varied opening
VariedOpeningDetail = Starts a few moves in, from a balanced position. A rematch or a match plays it with both colours.
NoOpeningWithOdds = A game with odds has the usual start.
NoOpeningForRules = No opening suits these house rules, so the game has the usual start.
WithoutClock = No clock
TwoComputers = Computer against computer
HouseRules = House rules
HouseRulesDetail = Change how the game is played
HouseRule = { $topic }: { $choice }
MissingIs = Missing a capture is
MissHuffed = Huffed
MissForbidden = Forbidden
MissAllowed = Allowed
JumpsInTurn = Jumps in a turn
AChain = A chain
OnlyOne = Only one
MenStep = Men step
MenJump = Men jump
AnyWay = Any way
NotBackward = Not backward
ManOnFarRow = A man on the far row
IsCrowned = Is crowned
PlaysOn = Plays on
OnlyJumps = Only jumps
PieceReturns = A piece returns to a point it has left
Freely = Freely
NotAtOnce = Not at once
Never = Never

## Clocks and matches

Clock = Clock
NoClock = Off
ClockDetail = Minutes each, plus seconds for every turn. Your clock starts when you first pick up a piece.
TimeControl = { $minutes } + { $increment }
MinutesEach =
    { $count ->
        [one] 1 minute each
       *[other] { $count } minutes each
    }
FewerMinutes = Fewer minutes each
MoreMinutes = More minutes each
SecondsATurn =
    { $count ->
        [one] 1 second a turn
       *[other] { $count } seconds a turn
    }
FewerSeconds = Fewer seconds a turn
MoreSeconds = More seconds a turn
Match = Match
OneGame = One game
BestOf = Best of
FirstTo = First to
GameCount =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
FewerGames = Fewer games
MoreGames = More games
PointCount =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
FewerPoints = Fewer points
MorePoints = More points
MatchScoring = A win scores 2 points, and 1 for each piece that the winner has left.
Scoreboard = Scoreboard
GameNumber = Game { $number }
Total = Total

## Players

Players = Players
PlayedBy = { side } is played by
APerson = A person
TheComputer = The computer
NameOf = { side }'s name
YouSit = You sit
SideBySide = Side by side
FaceToFace = Face to face
UndoTitle = Taking back a turn
UndoAsks = Needs consent
UndoIsFree = Is free
HelpWithCaptures = Help with captures
Guide = Guide
GuideDetail = Rings the pieces that must capture, and marks those that you can huff.
Warn = Warn
WarnDetail = Asks before you miss a capture, and marks the pieces that you can huff.
NoAssist = Off
NoAssistDetail = Marks nothing. Spot a missed capture yourself, and claim it with Huff.
Done = Done

## Learn

Learn = Learn
Lessons = Lessons
LessonsDetail = A minute each, from the first step on
RulesAndHistory = Rules and history
RulesDetail = The rules in force, with diagrams
DailyPuzzle = Puzzle of the day
DailyPuzzleDetail = Easy on Monday, hard on Sunday
Puzzles = Puzzles
PuzzlesDetail = In packs by theme, or as a run
AnalysisBoard = Analysis board
AnalysisDetail = Move both sides, or set up a position
DailyPuzzleShort = Daily puzzle
FirstSteps = First steps
Tactics = Tactics and other rules
UpNext = Up next
DoneOf = { $done } of { $count }

## The library

Library = Library
Games = Games
Reading = Reading…
Restoring = Restoring…
LibraryIsEmpty = Every game that you play will be kept here.
YouWon = You won
WhoWon = { $who } won
Drawn = Drawn
Unfinished = Unfinished
Date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
MoveCount =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
StoredGame = Stored game
Replay = Replay
Export = Export
Delete = Delete
BackUp = Back up
Restore = Restore
Statistics = Statistics
Results = Won { $won } · Drawn { $drawn } · Lost { $lost }
WhatIsCounted = Your results against the computer are counted here, for games played from the usual start or a varied opening. Practice and the journey are left out.
Rating = Rating { $rating }
RatingDetail =
    { $games ->
        [one] After 1 game
       *[other] After { $games } games
    } · about level { $strength }
RatingChange = Your rating: { $rating } ({ $change })
BeenWinning = You have been winning at level { $level }.
BeenLosing = You have been losing at level { $level }.
SwitchToLevel = Switch to level { $level }: { level-name }

## Share or open

ShareOrOpen = Share or open
CopyLink = Copy link
CopyPosition = Copy position
CopyPdn = Copy PDN
SavePdn = Save PDN
ShareLink = Share link
ShareResult = Share result
Copied = Copied to the clipboard.
Shared = Handed to the app that you chose.
CopyRefused = Nothing was copied: the clipboard could not be reached.
SaveBestChain = Save the best chain
RecordingClip = Recording…
ClipReady = Your clip
ClipFile = A looping GIF of { $kilobytes } kB.
SaveClip = Save
ShareClip = Share
ClipFailed = The clip could not be recorded. Keep the game in view, and try again.
LinksLeadTo = Links lead to
SiteAddress = The address of the web version
OpenAGame = Open a game
OpenFile = Open file
Paste = Paste
HowToOpen = A PDN file, a link or a position. You can also drop a file on the board, or press Ctrl+V.
HowToOpenWithoutDrops = A PDN file, a link or a position. You can also press Ctrl+V.
WhichGame = Which game?
SpoiledGame = Game { $number } · cannot be read
GameInFile =
    { $turns ->
        [one] Game { $number } · 1 turn
       *[other] Game { $number } · { $turns } turns
    }
Backups = Backups
AllFiles = All files

## Settings

Settings = Settings
Language = Language
Names = Names
Theme = Table
Downloading = Downloading…
Sound = Sound
Quieter = Quieter
Louder = Louder
Mute = Mute
SoundOff = Off
Music = Music
QuieterMusic = Quieter music
LouderMusic = Louder music
MusicOff = Off
Vibration = Vibration
VibrationOn = On
VibrationOff = Off
Percent = { $percent }%
Speed = Speed
Slow = Slow
Normal = Normal
Fast = Fast
Motion = Motion
AutoMotion = Auto
FullMotion = Full
ReducedMotion = Reduced
TextSize = Text size
Coach = Coach
CoachAtFirstStop = First stop
Always = Always
CoachDetail = Speaks up after a blunder against the computer, in games without a clock.
Remarks = Opponents' remarks
ToggleShown = On
ToggleHidden = Off

## The keyboard

Keyboard = Keyboard
KeysUpDown = Up, Down
KeyHelpCursor = Show the board cursor; all four arrows then move it
KeysEnterSpace = Enter, Space
KeyHelpChoose = Choose the point under the cursor
KeysTurn = c2-c3
KeyHelpType = Type a turn, such as c2c3 or a1xa3xa5. To huff d3 first, begin with Hd3 and a comma
KeysHuff = Shift+H
KeyHelpHuff = Claim a huff; H alone will do where no column is h
KeysStop = S
KeyHelpStop = Stop a chain here, or play a miss anyway
KeysEscape = Esc
KeyHelpEscape = Take back, hide the cursor, or close a dialog or a lesson
KeysLeftRight = Left, Right
KeyHelpStep = Step through the moves, while the cursor is hidden
KeysPage = PgUp, PgDn
KeyHelpPage = Step through the moves at any time
KeysHomeEnd = Home, End
KeyHelpEnds = The first position, and the latest
KeysHint = T
KeyHelpHint = A hint: first the piece, then the route
KeysUndoRedo = U, R
KeyHelpUndoRedo = Undo, redo
KeysFlip = Shift+F
KeyHelpFlip = Flip the board; F alone will do where no column is f
KeysPause = P
KeysMute = V
KeysPaste = Ctrl+V
KeyHelpPaste = Open a game, link or position from the clipboard
KeysMenus = M, N, ?
KeyHelpMenus = Menu, new game, this sheet
KeysTab = Tab
KeyHelpTab = Go through the buttons; Enter presses one

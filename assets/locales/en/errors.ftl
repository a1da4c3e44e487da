# What has gone wrong. A $detail is in the system's own words, and a $text comes with its quotes.

## Storage

CannotSave = Games and settings cannot be saved ({ $detail }). You can play on: the game keeps trying, and you can export it from the menu.
CannotRead = The library cannot be read ({ $detail }).
SetAside =
    { $others ->
        [0] The saved record “{ $key }” is damaged. It has been set aside under “damaged”. The rest is unharmed.
       *[other] The saved record “{ $key }” and { $others } more are damaged. They have been set aside under “damaged”. The rest is unharmed.
    }
NewerData = Some data was saved by a newer version of Alquerque. It has been left untouched; update the game to use it.
DeletedElsewhere = This game was deleted in another window, so it is no longer saved. You can still export it from the menu.

## Backups

Restored =
    { $added ->
        [0] The backup has been merged in. It had no games to add.
        [one] The backup has been merged in. It added or lengthened 1 game.
       *[other] The backup has been merged in. It added or lengthened { $added } games.
    }
StayDeleted =
    { $deleted ->
        [one] One game stays deleted: it was deleted here, or before a backup that was restored here.
       *[other] { $deleted } games stay deleted: they were deleted here, or before a backup that was restored here.
    }
GamesToAdd =
    { $count ->
        [one] It adds 1 game.
       *[other] It adds { $count } games.
    }
GamesToLengthen = It takes { $count } of your games further.
ProgressToAdd =
    { $count ->
        [one] It adds 1 result to your progress.
       *[other] It adds { $count } results to your progress.
    }
NothingToRestore = It has no game, result or setting to add.
BoardWillChange = The board will show its game in progress.
SettingsToChange = It changes these settings: { $names }.
SettingsKept = These stay as they are here: { $names }.
OwnSideStays =
    { $count ->
        [one] One game by link is your friend’s copy. Yours stays.
       *[other] { $count } games by link are your friend’s copies. Yours stay.
    }
BackupIsPartial = Some stored games could not be read, so the backup does not have them.
BackupTooLarge = A backup may have 64 MB at most, and this one has more.
BackupIsNewer = The backup was made by a newer version of Alquerque; update the game to use it.
BackupCutShort = The backup is cut short.
BrowserMayDelete = This browser may delete your progress.
NotABackup = That file is not a backup. A backup’s name begins with “alquerque-backup”.
YesRestore = Yes, restore
RestoreBackup = Restore this backup?
BackupDamaged = The backup is damaged at line { $line }, column { $column }.

## Files and the clipboard

FileUnreadable = { $name } cannot be read ({ $detail }).
FileUnwritable = { $name } cannot be written ({ $detail }).
ClipboardEmpty = The clipboard has no text in it.
ClipboardRefused = The browser would not hand over the clipboard; press Ctrl+V instead.
CannotOpen = That cannot be opened.

## Languages. $name is a language's own name.

LanguageNotLoaded = { $name } could not be downloaded ({ $detail }). Check your connection, then choose it in Settings.
TableNotLoaded = The { $name } table could not be downloaded ({ $detail }). The game goes on at this one.

## The engine

EngineMisunderstood = The computer could not move: its answer did not fit the game.
EngineThreadStopped = The computer could not move: its thread stopped.
EngineNotLoaded = The computer could not move: it could not be loaded ({ $detail }).
EngineWorkerFailed = The computer could not move: its worker failed ({ $detail }).

## Links

NoGameInLink = The link has no game in it.
NotALinkPart = { $text } is not a part of a link; the parts are rules=, position=, turns= and end=.
RepeatedLinkPart = The part { $name }= is given twice.
NotALinkEnd = { $text } is not an end; there are white-resigned, black-resigned, white-timeout, black-timeout and draw-agreed.
LinkIncomplete = The link was cut short on its way. Ask for it again, and copy all of it.
LinkLongName = A name in the link has more than 100 letters.
LinkEndAfterEnd = The link gives an end=, but its turns have already ended the game.
BadRules = Its rules cannot be read.
BadPosition = Its position is not valid.
UnreadableTurn = Turn { $number }, { $text }, cannot be read.
IllegalTurn = Turn { $number }, { $text }, is not legal.

## PDN

PdnTooLarge = It is over 16 MB, which is the most that a PDN file may have.
TooManyGames = It has over 100,000 games, which is the most that a PDN file may have.
NoGameInFile = There is no game in it.
NullCharacter = It has a null character (U+0000), which no text has. Save the file as UTF-8.
OpenComment = Line { $line }: a comment opens with { "{" } and never closes.
OpenVariation = Line { $line }: a variation opens with ( and never closes.
DeepVariations = Line { $line }: variations are nested more than 64 deep.
MalformedTag = Line { $line }: a tag is written like [White "Name"], on one line.
TooManyTags = Line { $line }: a game has more than 256 tags.
LongName = Line { $line }: a name has more than 1,000 letters.
TooMuchText = Line { $line }: the game has over 1 MB of tags and comments.
OtherGame = Line { $line }: this is another kind of draughts, not Alquerque or one of its kin.
TooManyTurns = Line { $line }: the game has more than 10,000 turns.
BadTag = Line { $line }: the { $tag } tag is not valid.
UnreadableTurnAt = Line { $line }: turn { $number }, { $text }, cannot be read.
IllegalTurnAt = Line { $line }: turn { $number }, { $text }, is not legal.
CrowdedTurn = Line { $line }: turn { $number }, “{ $turn }”, has too many routes to choose from. Write every landing.
AmbiguousTurn =
    { $others ->
        [0] Line { $line }: turn { $number }, "{ $turn }", could be { $routes }; write every landing.
       *[other] Line { $line }: turn { $number }, "{ $turn }", could be { $routes } or { $others } more; write every landing.
    }
NotAResult = Line { $line }: { $text } is not a result, such as 1-0.
WrongResult = Line { $line }: the result is given as { $given }, but it was { $actual }.

## Notation

PointMissing = A point is missing.
OffBoard = { $text } is off the board, which runs from a1 to e5.
NotOnBoard = { $text } is not a point of this board.
NotAPoint = { $text } is not a point, such as c3.
NotATurn = A turn is written like c2-c3, a1xa3xa5 or Hd3,c4xc2.
LongStep = A step has exactly two points; jumps are written with x, as in a1xa3xa5.
StepAndJump = A turn is one step or a chain of jumps, never both.
LongChain = A chain has { $most } jumps at most.
NotAPreset = { $text } is not a preset; rules start with dama, alquerque, bell, sholo-guti, peralikatuma or awithlaknannai.
NotAChange = { $text } is not a change, such as captures=forced.
NotAnOption = { $text } is not an option; there are captures, chains, steps, jumps, far-row and return.
NotAValue = { $text } is not a value of { $option }; it takes { $values }.
NoForward = The option { $option } cannot be changed in { $preset }, where the armies do not face each other across rows.
TwoValues = The option { $option } is given two different values.

## Positions

FieldCount = A position has 3 or 4 fields separated by colons, as in W:Wa1,b2:Bc5, and this has { $count }.
NotASide = The side to move is W or B, not { $text }.
FieldTag = One of its fields must start with { $letter }, as in W:Wa1,b2:Bc5:Hc5.
TwoPieces = Two pieces stand on { $point }.
RepeatedTrailPoint = { $repeated } is twice in the trail of the piece on { $point }.
RepeatedOffender = { $point } is twice among the offenders.
TooManyPieces = { side } has { $count } pieces, and { $most } is the most.
EmptyBoard = The board is empty.
KingWithoutCrowning = There is a king on { $point }, but these rules have no kings.
UncrownedMan = The man on { $point } stands on its far row, where it would have been crowned.
TrailNotKept = The piece on { $point } has points that it may not return to, but these rules let it return.
TrailTooLong = The piece on { $point } has several points that it may not return to, but these rules bar only its last.
TrailUnderPiece = The trail of the piece on { $point } includes its own point.
OffendersWithoutHuffing = There are pieces to huff, but these rules have no huffing.
FalseOffender = The offender { $point } is not a piece of { side }, the side that is not to move.

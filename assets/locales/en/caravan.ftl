## The Caravan: a run of seven skirmishes. The player leads a band of men, who are their pieces.

Caravan = The Caravan
CaravanShort = Caravan
CaravanIntro = Lead a small band through seven skirmishes. Lose one, and the run ends.
CaravanPay = Both sides must capture. One man taken pays { $one } coins, a chain of two { $two }, and of three { $three }. Coins bring you more men.
TodaysRun = Today
FreeRun = Free run
# A run that is named by its seed, which is a long number.
NumberedRun = Run { $seed }
Grade = Grade { $grade }
GradeTerms =
    { $grade ->
        [1] Finish a run to open the next grade.
        [2] Stronger opponents.
        [3] Stronger opponents, and men cost more.
        [4] Strong opponents with one more man, and men cost more.
       *[5] Very strong opponents with one more man, one move less, and men cost most.
    }
EasierGrade = Easier grade
HarderGrade = Harder grade
OneTryToday = The same for everyone. The first try counts.
NewRoads = New roads, as often as you like.
ChampionWaits = At the end: { $who }.
SettingOut = Setting out…
YourCaravan = Your caravan
SkirmishOf = Skirmish { $number } of { $count }
WonOf = Won { $wins } of { $count }
Coins =
    { $count ->
        [one] 1 coin
       *[other] { $count } coins
    }
CoinsEarned =
    { $count ->
        [one] +1 coin
       *[other] +{ $count } coins
    }
# $gifts names the gifts that raised the pay.
PaidWith = { $coins } ({ $gifts })
BandSize =
    { $count ->
        [one] 1 man
       *[other] { $count } men
    }
BandIsFull = The band is full
CoinsToHire = Next man in { $count } coins
MenLost = Men lost: { $count }
MenJoined = Joined: { $count }
CapturePay = Captures: { $count }
Purse = Purse: { $count }
GiftPay = { $gift }: { $count }
ArrivalPay = For survivors: { $count }
YourGifts = Your gifts
ChooseGift = Choose a gift
ChooseRoad = Choose a road
Danger =
    { $danger ->
        [0] Quiet road
        [1] Risky road
       *[2] Perilous road
    }
Enemies =
    { $count ->
        [one] 1 enemy
       *[other] { $count } enemies
    }
SeeTheRun = See the run
RunFinished = You have arrived!
RunLost = The run is over
RunStopped = The run has stopped
RunOutdated = This run began in another version of the game, whose skirmishes differ, so it cannot go on. Its score is kept.
SkirmishWithoutRun = This skirmish is no part of a run on this device, so it counts for nothing.
RunHasNoFairStart = No start was found from which your band could win, so the run ends here. Its score is kept.
LongestChain = Best chain: { $count }
BestScore = Your best: { $count }
NewBestScore = Your best so far!
GradeOpened = Grade { $grade } is open.
NotTheDaysTry = This try does not count for the day.
SameRoadsAgain = Same roads
NewRun = New run
SharedBest = My best: { $count }
SharedRun = Alquerque’s Caravan: { $run }

## In a skirmish

# A bait is a man whom the opponent has to take, after which the player takes several.
BaitHere = Give one man now, and you can take { $count }.
BaitAt = Give the man on { $point }, and you can take { $count }.
Prepare = Before the start
MayRemove = Choose an enemy to remove.
MayPlace =
    { $count ->
        [one] Move one of your men anywhere in your camp.
       *[other] Move up to { $count } of your men anywhere in your camp.
    }
PrepareDone = Press Ready to start.
Ready = Ready
StartOver = Start over
CannotChangeThat = Your gifts do not allow that now.
OutsideCamp = Choose one of the marked points.
WouldHaveNoMove = That would leave you without a move.
UsesLeft = { $count } left
NeedsGift = On the Caravan, only a gift allows that.
NoHelpInSkirmish = Not until the skirmish is over
ResigningEndsRun = That ends the run.
NotARun = { $text } is not a run: “caravan” takes a whole number, and “grade” is 1 to 5.

## A skirmish's unusual rules

Twist-crowns = A man who reaches the far row becomes a long king.
Twist-forward = No man may step backward.
Twist-king = The enemy starts with a long king.
Twist-free = Nobody has to capture, so a bait may be refused.
Twist-bell = No man may step or jump backward, or return to a point.
Twist-never = No man may return to a point that he has left.
Twist-single = No chains: one jump a turn.

## Gifts: a name, and one sentence

Gift-recruits = Recruits
    .text = Three men join you now.
Gift-crown = Crown
    .text = One of your men starts as a long king, where the board has a far row.
Gift-map = Map
    .text = Before each skirmish, place two of your men yourself.
Gift-sling = Sling
    .text = Before each skirmish, remove one enemy man.
Gift-hourglass = Hourglass
    .text = Once in each skirmish, until it ends, you may take back a turn.
Gift-lantern = Lantern
    .text = You have two hints in each skirmish.
Gift-falcon = Falcon
    .text = Whenever one man can be given for a chain, he is marked.
Gift-waterskin = Waterskin
    .text = You have three more moves, or three fewer to hold out for.
Gift-lute = Lute
    .text = Your opponents make more mistakes.
Gift-rope = Rope
    .text = For each chain of three or more, a captive joins you.
Gift-balm = Balm
    .text = After each skirmish, two of the men you lost come back.
Gift-scales = Scales
    .text = A new man costs 40 coins less.
Gift-beads = Beads
    .text = Every chain pays as if it were one jump longer.
Gift-mirror = Mirror
    .text = A capture with a backward jump in it pays double.
Gift-sickle = Sickle
    .text = A capture made only of diagonal jumps pays triple.
Gift-honey = Honey
    .text = A chain made just after you lose a man pays double.
Gift-drum = Drum
    .text = A capture pays triple if your turn before was a capture too.
Gift-dagger = Dagger
    .text = The capture that wins a skirmish pays five times over.
Gift-banner = Banner
    .text = With four men or fewer on the board, your captures pay triple.
Gift-sceptre = Sceptre
    .text = A king’s captures pay triple.
Gift-horn = Horn
    .text = Up to two more enemies come, and all captures pay double.
Gift-sandals = Sandals
    .text = Each move that you have to spare pays 20 coins.
Gift-shield = Shield
    .text = Each man who survives a skirmish pays 25 coins.

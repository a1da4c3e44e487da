## The Caravan: a run of seven skirmishes. The player leads a band of men, who are their pieces.

Caravan = The Caravan
CaravanShort = Caravan
CaravanIntro = Lead a small band through seven skirmishes. Lose one, and the run ends.
CaravanPay = Both sides must capture. One man taken pays { $one } coins, a chain of two { $two }, and of three { $three }. Coins buy men and gifts.
TodaysRun = Today
FreeRun = Free run
# A run that is named by its seed, which is a long number.
NumberedRun = Run { $seed }
Grade = Grade { $grade }
GradeTerms =
    { $grade ->
        [1] Win all seven to open a harder grade, with new gifts.
        [2] Stronger opponents, and three new gifts.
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
Market = The market
HireMan = Hire a man
ToSpend = To spend: { $count }
Price = Price: { $count } coins
# How much a road multiplies all pay, as in "Pays ×2".
PaysTimes = Pays ×{ $factor }
ArrivalsPay = Each survivor pays { $count } coins, times the road’s pay.
MarketTerms = Men and gifts each cost more as you buy them. Up to { $count } men, the band is refilled for free.
DangerEffect =
    { $danger ->
        [1] Stronger opponent
       *[2] Much stronger opponent
    }
NoUseHere = Of no use here: { $gifts }.
MenLost = Men lost: { $count }
MenJoined = Joined: { $count }
CapturePay = Captures: { $count }
WinPay = Win: { $count }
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
BestScore = Your best at grade { $grade }: { $count }
NewBestScore = Your best at grade { $grade }!
GradeOpened = Grade { $grade } is open.
NotTheDaysTry = This try does not count for the day.
SameRoadsAgain = Same roads
NewRun = New run
SharedBest = My best: { $count }
SharedRun = Alquerque’s Caravan: { $run }

## In a skirmish

# A bait is a man whom the opponent has to take, after which the player takes several.
BaitHere =
    { $given ->
        [1] Give one man now, and you can take { $count }.
       *[other] Give { $given } men in turn, and you can take { $count }.
    }
BaitAt = Start with { $point }.
# Above the rules, in a game that has a goal.
ThisGamesGoal = This game has its own goal
Prepare = Before the start
MayConvert = Choose an enemy to join you.
MayRemove = Choose an enemy to remove.
MayLure = Move one enemy a step.
MayPlace =
    { $count ->
        [one] Choose one of your men, and his new place.
       *[other] Choose up to { $count } of your men, and their new places.
    }
PrepareDone = Press Ready to start.
Ready = Ready
StartOver = Start over
CannotChangeThat = Your gifts do not allow that now.
ChooseMarkedPoint = Choose one of the marked points.
CannotStartSo = That would put a man on his far row, or decide the skirmish.
UsesLeft = { $count } left
NeedsGift = On the Caravan, only a gift allows that.
NoHelpInSkirmish = Not until the skirmish is over
ResigningEndsRun = That ends the run.
NotARun = { $text } is not a run: “caravan” takes a whole number, and “grade” is 1 to 5.

## A skirmish's unusual rules

Twist-crowns = On the far row, a man stops and becomes a king, who moves any distance.
Twist-flags = A turn has to end on a flag.
Twist-forward = No man may step backward.
Twist-king = The enemy starts with a king, who moves any distance.
Twist-jumps = No man may jump backward.
Twist-bell = No going backward or returning; a man on the far row can only jump.
Twist-never = No man may return to a point that he has left.

## Gifts: a name, and one sentence

Gift-recruits = Recruits
    .text = Up to four men join you now.
Gift-crown = Crown
    .text = One of your men starts as a king, and far rows crown both sides, except in Peralikatuma and Awithlaknannai.
Gift-map = Map
    .text = Before each skirmish, place two of your men yourself.
Gift-sling = Sling
    .text = Before each skirmish, remove one enemy man.
Gift-whistle = Whistle
    .text = Before each skirmish, move one enemy man a step.
Gift-bribe = Bribe
    .text = Before each skirmish that is not a race, one enemy man joins you where he stands.
Gift-throne = Throne
    .text = A second man starts as a king.
Gift-compass = Compass
    .text = Before each skirmish, place all your men yourself.
Gift-bow = Bow
    .text = Before each skirmish, remove a second enemy man.
Gift-olive = Olive branch
    .text = A goal of taking a number of men asks for two fewer.
Gift-hourglass = Hourglass
    .text = Twice in each skirmish, until it ends, you may take back a turn.
Gift-lantern = Lantern
    .text = You have three hints in each skirmish.
Gift-falcon = Falcon
    .text = Whenever men can be given for a chain, the first is marked.
Gift-waterskin = Waterskin
    .text = You have four more moves, or four fewer to hold out for.
Gift-lute = Lute
    .text = Your opponents make more mistakes.
Gift-rope = Rope
    .text = For each chain of three or more, a captive joins you.
Gift-balm = Balm
    .text = After each skirmish, two of the men you lost come back.
Gift-scales = Scales
    .text = Men cost half as much.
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
    .text = With five men or fewer on the board, your captures pay triple.
Gift-sceptre = Sceptre
    .text = A king’s captures pay triple.
Gift-horn = Horn
    .text = Up to two more enemies come, and all captures pay double.
Gift-shield = Shield
    .text = Each man who survives a skirmish pays 25 coins.

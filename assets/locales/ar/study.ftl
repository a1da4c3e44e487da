# Lessons, puzzles, analysis, review and the editor.

LessonPlace =
    { $done ->
        [yes] { $chapter }: { $number } من { $count }، مكتمل
       *[no] { $chapter }: { $number } من { $count }
    }
Easy = سهل
Medium = متوسط
Hard = صعب
EasyPuzzle = لغز سهل
MediumPuzzle = لغز متوسط
HardPuzzle = لغز صعب
Fork = لا مفر
HuffTrap = فخ النفخ
KingShot = ضربة الملك
LongChainMotif = سلسلة طويلة
Sacrifice = تضحية
PuzzleTask = يلعب { side } ويكسب حجرًا أو المباراة.
PuzzleGoOn = صحيح. والآن واصل.
PuzzleWrong = ليس هذا هو الحل.
AnswersAndTakes = قد يستمر اللعب هكذا، فيأكل { side } { $haul }.
AnswersAndHolds = قد يستمر اللعب هكذا، فلا تكسب شيئًا.
GaveToTake = قدّمتَ { $gave } لتأكل { $took }.
TookForNothing = أكلتَ { pieces-object }، ولم تخسر شيئًا.
ThatWinsTheGame = تحقق الفوز بالمباراة.
Solved = تم الحل.
Solution = الحل
ThisIsSolution = هذا هو الحل.
BoardShows = تعرض الرقعة { $turns }
MorePuzzles = ألغاز أخرى
WellDone = أحسنت
ThatIsRight = هذا صحيح
Next = التالي
PlayAGame = العب مباراة
Leave = مغادرة

## The daily puzzle, and runs

Weekday =
    { $day ->
        [0] الاثنين
        [1] الثلاثاء
        [2] الأربعاء
        [3] الخميس
        [4] الجمعة
        [5] السبت
       *[6] الأحد
    }
WeekdayLetter =
    { $day ->
        [0] ن
        [1] ث
        [2] ر
        [3] خ
        [4] ج
        [5] س
       *[6] ح
    }
Streak = الأيام المتتالية: { $days }
SolvedIn =
    { ARABIC_PLURAL($tries) ->
        [one] تم الحل من أول محاولة
        [two] تم الحل في محاولتين
        [few] تم الحل في { $tries } محاولات
       *[other] تم الحل في { $tries } محاولة
    }، { $hinted ->
        [yes] مع تلميح.
       *[no] بلا تلميح.
    }
SharedDaily =
    لغز اليوم في القِرْق، { $date }
    { $result }
    { $streak }
YourResult = نتيجتك
SeeItAgain = شاهده ثانية
CopyResult = نسخ للمشاركة
ComeBackTomorrow = لغز جديد كل منتصف ليل: الأسهل يوم الاثنين، والأصعب يوم الأحد.
TodaysPuzzle = إلى لغز اليوم
TodaysPuzzleWaits = لغز اليوم في انتظارك.
Run = سباق الألغاز
RunDetail = ثلاث أرواح، بلا تلميح، وألغاز تزداد صعوبة.
RunScore = النتيجة: { $score }
BestRun = الأفضل: { $score }
Lives =
    { ARABIC_PLURAL($count) ->
        [zero] نفدت الأرواح
        [one] بقيت روح واحدة
        [two] بقيت روحان
        [few] بقيت { $count } أرواح
       *[other] الأرواح الباقية: { $count }
    }
RunOver = انتهى السباق
RunCleared = بلغت النهاية
RunAgain = سباق جديد

## Analysis

Analysis = التحليل
LevelPosition = تكافؤ
Leads = { side } { "\u2066" }+{ $men }{ "\u2069" }
LooksWon = فوز { side } مرجّح
WinsIn =
    { $turns ->
        [one] يفوز { side }
       *[other] يفوز { side } في { turns-genitive }
    }
BestLine = { $standing }:  { $turns }
Thinking = جارٍ التفكير…
IsProven = نتيجة التفريع الأول مؤكدة.
LeadInMen = التفوق تقديري، ويُحسب بالأحجار.
Edit = تعديل
PlayOn = مواصلة

## Review

fault =
    { $turning ->
        [yes] نقطة تحول
       *[no] خطأ
    }
# Verbs that agree with "you" or with a side.
played =
    { $you ->
        [yes] لعبتَ
       *[no] لعب { side }
    }
could-have-played =
    { $you ->
        [yes] كان بوسعك أن تلعب
       *[no] كان بوسع { side } أن يلعب
    }
taker-could-take =
    { $taker-form ->
        [you] بوسعك أن تأكل { $haul }
       *[other] بوسع { $taker } أن يأكل { $haul }
    }
JudgedTurn = { $number }. { side } { $turn } ({ $standing }).
MissedWin = { fault }: كان الفوز يتحقق بالنقلة { $best }.
AvoidableLoss = { fault }: كان يمكن تفادي خسارة محتومة بالنقلة { $best }.
ProvenLoss = { fault }: هذه النقلة تخسر حتمًا. بدت النقلة { $best } أفضل، لكن لم يثبت أنها تصمد.
BetterBy = { fault }: كانت النقلة { $best } أفضل بما يعادل { $men } حجر.
Reviewed = الأدوار التي روجعت: { $judged } من { $turns }. الأخطاء: { $mistakes }.
ArrowLegend = السهم المتقطع هو ما لُعب، والمتصل كان أفضل.
HuffLegend = النقلة نفسها، والفرق في النفخ قبلها فقط.
GraphLegend =
    الصعود { $you ->
        [yes] لصالحك
       *[no] لصالح { side }
    }. النقاط أخطاء، والحلقات نقاط تحول.
Accuracy =
    { $you ->
        [yes] دقتك
       *[no] دقة { side }
    }: { "\u2066" }{ $percent }%{ "\u2069" } · { ARABIC_PLURAL($mistakes) ->
        [0] بلا أخطاء
        [one] خطأ واحد
        [two] خطآن
        [few] { $mistakes } أخطاء
       *[other] { $mistakes } خطأ
    }
Highlights = أبرز اللحظات
ResumeReview = استئناف المراجعة
BestTurn = أفضل نقلة
BestTurnShort = الأفضل
TurningPoint = نقطة التحول
TurningPointShort = التحول
MissedChance = فرصة ضائعة
MissedChanceShort = فرصة
OnMove = في النقلة { $number } { $what }.
TookHaul =
    { $you ->
        [yes] أكلتَ { $haul }
       *[no] أكل { side } { $haul }
    } بالنقلة { $turn }
FoundStrongest = { played } { $turn }، وهو ما يراه الحاسوب أقوى خيار
LetTake = { played } { $turn }، فصار { taker-could-take }
WalkedIntoLoss = { played } { $turn }، وفي ذلك خسارة محتومة
LetWinSlip =
    { $you ->
        [yes] كان لك فوز مؤكد، لكنك لعبت { $turn }
       *[no] كان { to-side } فوز مؤكد، لكنه لعب { $turn }
    }
LostGround = { played } { $turn }، فانقلبت المباراة في تقدير الحاسوب
HadWin = { could-have-played } { $turn }، وفي ذلك فوز محتوم
HadDraw = { could-have-played } { $turn }، وفي ذلك تعادل مؤكد
CouldHaveTaken =
    { could-have-played } { $turn }، { $you ->
        [yes] فتأكل
       *[no] فيأكل
    } { $haul }
HadBetter = { could-have-played } { $turn }، وذلك أقوى بكثير في رأي الحاسوب
PlayedTurn =
    { $who-form ->
        [you] لعبتَ { $turn }
       *[other] لعب { $who } { $turn }
    }
BetterWins = كان الأفضل { $best }، وفيه فوز محتوم.
BetterDraws = وفي ذلك خسارة محتومة. كان الأفضل { $best }، وفيه تعادل مؤكد.
LostButLookedBetter = وفي ذلك خسارة محتومة، وقد بدت النقلة { $best } أفضل.
BetterTakes = كان الأفضل { $best }، فهو يكسب { $haul }.
BetterSaves = فصار { taker-could-take }. كان الأفضل { $best }.
BetterLooks = يرى الحاسوب أن النقلة { $best } أقوى بكثير.
NoBestTurn = لا نقلة بارزة في هذه المباراة.
NoTurningPoint = لا نقلة بعينها حسمت هذه المباراة، في حدود ما يراه الحاسوب.
NoMissedChance = لم يجد الحاسوب فرصة ضائعة.
NextMistake = الخطأ التالي
NextMistakeShort = خطأ
TryAgainFromHere = حاول ثانية من هنا
GoOn = تابع المراجعة

## The editor

Position = الوضعية
HowToEdit = اختر نقطة لإضافة حجر أو إزالته، أو اسحبه.
Man = حجر { colour }
King = ملك { colour }
SideMoves = دور { side }
StartingPosition = وضعية البداية
Reset = البداية
Clear = مسح
Analyse = تحليل

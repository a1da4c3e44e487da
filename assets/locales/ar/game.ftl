# What is said during a game.

## Headlines

victory =
    { $who-form ->
        [masculine] فاز { $who }
        [feminine] فازت { $who }
       *[other] فوز { $who }
    }
ToMove = دور { $who }
YourMove = دورك ({ $who })
YouPlay = تلعب ب{ side }
IsThinking = { side } يفكّر
Paused = توقف مؤقت
UndoAsked = تراجع؟
DrawOffered = عرض تعادل
ResignationOffered = عرض استسلام
BothMustAgree = أتوافق؟
ResignWho = استسلام { $who }؟
Wins = { victory }
YouWin = الفوز لك
Draw = تعادل
TheStart = البداية
TurnOf = الدور { $shown } من { $played }
Played = نقلة { $who }: { $turn }
BothClocksStopped = المباراة متوقفة مؤقتًا لكليكما.

## The line under the board, and the seats

YourTurn = دورك.
TheirTurn = دور { $who }.
Thinks =
    { $who-form ->
        [feminine] { $who } تفكّر…
       *[other] { $who } يفكّر…
    }
YouTook = أكلتَ { pieces-object }.
Took =
    { $who-form ->
        [masculine] أكل { $who } { pieces-object }.
        [feminine] أكلت { $who } { pieces-object }.
       *[other] نقلة { $who }: أكل { pieces-genitive }.
    }
GoalAgainst = اقفز فوق كل أحجار { side } لتفوز.
GoalForTwo = اقفز فوق كل أحجار الخصم لتفوز.
Lead = { "\u2066" }+{ $lead }{ "\u2069" }
Points =
    { ARABIC_PLURAL($points) ->
        [one] نقطة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }

## Cards

TheHuff = النفخ
HuffCard = الحجر الذي أمكنه القفز ولم يقفز يجوز نفخه: يخرجه اللاعب الآخر من الرقعة، ثم يلعب نقلته أيضًا.
GuideSavesYou = المرشد مفعّل، فلن تفوتك قفزة.
GotIt = فهمت
HasNoMove = لا نقلة قانونية أمام { $who }.
LostAllPieces =
    { $you ->
        [yes] نفدت أحجارك.
       *[no] نفدت أحجار { $who }.
    }
GaveUp =
    { $you ->
        [yes] لقد استسلمتَ.
       *[no]
            { $who-form ->
                [masculine] استسلم { $who }.
                [feminine] استسلمت { $who }.
               *[other] انتهت باستسلام { $who }.
            }
    }
LostOnTime =
    { $you ->
        [yes] نفد وقتك.
       *[no] نفد وقت { $who }.
    }
Tally =
    الأحجار المأكولة: { $most } مقابل { $fewest }، في { ARABIC_PLURAL($moves) ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
BestChain =
    أطول سلسلة: { $count ->
        [two] قفزتان
       *[other] { jumps-genitive }
    } { to-side }
OneMoment = لحظة…
SeekingTurningPoint = بحثًا عن نقطة التحول
TurnedOn = التحول في النقلة { $number }
TryAgainFromThere = حاول ثانية من هناك
Rated = مصنَّفة
NotRated = غير مصنَّفة
Practice = تدريب
SecondTry = محاولة ثانية
SecondTryIsPractice = المحاولة الثانية تدريب، والنتيجة الأولى باقية.
SecondTryOnJourney = المحاولة الثانية تكسب النجوم كالتراجع، ولا تدخل في التصنيف.

## The coach

Careful = انتبه
CouldTake =
    { $who-form ->
        [feminine] بوسع { $who } الآن أن تأكل { $haul }، هكذا.
       *[other] بوسع { $who } الآن أن يأكل { $haul }، هكذا.
    }
CouldFinish = بوسع { $who } الآن حسم المباراة، هكذا.
AndCrown = وفي ذلك تتويج ملك أيضًا.
NotPlayedYet = تعرض الرقعة ما قد يحدث، ولم يُلعب بعد.
CostsStar = يكلّف نجمة
TakeItBack = تراجع عنها
ShowAgain = أعد العرض

## What to do now

HowToMove = اختر حجرًا، ثم نقطة خالية على أحد خطوطه.
HowToCapture = للأكل: اختر حجرًا حوله حلقة، ثم النقطة خلف فريسته.
NowJump = اقفز الآن: اختر نقطة عليها علامة خلف الفريسة.
MayJumpAgain = بوسع هذا الحجر أن يقفز ثانية.
MustJumpAgain = واصل: على هذا الحجر أن يقفز ثانية.
ThisMisses = بهذا تفوّت الأكل، فيحق { to-side } نفخ حجرك.
MayHuff = فوّت { side } الأكل. اختر { $points } لتنفخه من الرقعة، ثم العب.
MustHuff = لا نقلة لك إلا إذا نفخت أولًا.
ChooseOffender = اختر الحجر الذي فوّت الأكل.
NowMove = والآن العب نقلتك.
SeekingHint = جارٍ البحث عن تلميح…
HintPiece = تلميح: انظر إلى { $point }.
HintHuff = تلميح: انفخ { $point } أولًا، فقد فوّت الأكل.
HintAfterHuff = تلميح: بعد النفخ، انظر إلى { $point }.
HintRoute = تلميح: { $turn }.
OffersDraw = عرض تعادل من { $who }.
OffersToResign = عرض استسلام من { $who }.
AsksUndo = وصل من { $who } طلب تراجع عن الدور الأخير.
AsksUndoBoth = وصل من { $who } طلب تراجع عن الدورين الأخيرين.
AsksRedo = أيعيد { side } الدور نفسه؟
AsksRestart = وصل من { $who } طلب اللعب من البداية.
AsksFreeUndo = وصل من { $who } طلب أن يكون التراجع بلا إذن.
AsksUndoByConsent = وصل من { $who } طلب أن يكون التراجع بموافقة الخصم.
AsksStandIn = وصل من { $who } طلب تسليم اللعب للحاسوب، فتصير المباراة تدريبًا.
DeclinesDraw =
    { $who-form ->
        [masculine] رفض { $who } التعادل.
        [feminine] رفضت { $who } التعادل.
       *[other] جواب { $who }: لا تعادل.
    }
DeclinesUndo =
    { $who-form ->
        [masculine] رفض { $who } التراجع.
        [feminine] رفضت { $who } التراجع.
       *[other] جواب { $who }: لا تراجع.
    }
TooEarlyForDraw = ما زال في المباراة لعب.
ResignationStands = ما زال بإمكانك قبول الاستسلام من القائمة.
DrawStands = ما زال بإمكانك قبول التعادل من القائمة.
Declines = جواب { $who }: لا.

## What has happened

Huffed = نفخ { side } الحجر { $offender } لأنه فوّت الأكل.
HuffedInPlace = نفخ { side } الحجر { $offender }: أمكنه القفز فوق { $victim } إلى { $to } ولم يقفز.
HuffedElsewhere = نفخ { side } الحجر { $offender }: أمكنه القفز من { $from } فوق { $victim } إلى { $to } ولم يقفز.
NewKing = صار { to-side } ملك جديد.
CrowningCutChain = التتويج ينهي الدور، فلم يواصل الملك الجديد القفز.
StoodTwice = ظهرت هذه الوضعية مرتين، والثالثة تعني التعادل.
DrawIn =
    { $turns ->
        [one] تعادل بعد هذا الدور، ما لم يحدث فيه تقدم.
       *[other] تعادل بعد { turns-genitive }، ما لم يحدث أكل أو تقدم آخر.
    }

## Endings

NoPieces = نفدت أحجار { side }.
Resigned = استسلم { side }.
OutOfTime = نفد وقت { side }.
StoodThreeTimes = ظهرت الوضعية نفسها ثلاث مرات.
NoProgress = لم يحدث تقدم في { turns-genitive } على التوالي.
DrawAgreed = اتفق الطرفان على التعادل.
Blocked = { side } محاصَر: من لا نقلة قانونية له يخسر.
HemmedIn = الطرق مسدودة أمام كل أحجاره.
NoStepBackward = لا يخطو الحجر العادي إلى الخلف.
NoReturn = لا يعود الحجر إلى نقطة غادرها.
NoStepStraightBack = لا يعود الحجر فورًا من حيث أتى.
NoStepOnFarRow = الحجر في الصف الأخير لا يخطو أبدًا.

## Matches

MatchPoints = { $white } { $white_points }، { $black } { $black_points }
MatchGame = المباراة { $number } من { $games }: { $score }.
MatchFirstTo = الأسبق إلى { $points }: { $score }.
WinsMatch =
    { $you ->
        [yes] فزتَ بالمواجهة { $most }–{ $fewest }.
       *[no] حُسمت المواجهة { $most }–{ $fewest } لصالح { $who }.
    }
MatchTied = انتهت المواجهة بالتعادل: { $score }.

## Why a click did nothing

NothingChosen = اختر أولًا أحد أحجار { side }.
WrongSide = هذا ليس حجرك: أنت تلعب ب{ side }.
UseButtons = استخدم الأزرار للمتابعة.
GameIsPaused = المباراة متوقفة مؤقتًا.
ComputersTurn = الدور للحاسوب.
Stuck = لا طريق أمام الحجر الذي على { $point }.
ChooseCapturer = عليك الأكل: اختر حجرًا حوله حلقة.
ChooseCapture = عليك الأكل: اختر نقطة عليها علامة.
ChooseLanding = للقفز فوق هذا الحجر، اختر النقطة الخالية خلفه.
NoLanding = لا نقطة خالية خلف هذا الحجر.
NothingToHuff = لم يفوّت أي حجر الأكل في الدور السابق.
TooManyRoutes = مسارات هذا الحجر أكثر من أن تُفحص: اختر القفزة التالية.
SeveralRoutes = أكثر من مسار يؤدي إلى هناك: اختر القفزة التالية.

## Why a turn is not legal

GameOver = انتهت المباراة.
NoPiece = لا حجر على { $point }.
NotYourPiece = الحجر الذي على { $point } للطرف الآخر.
Occupied = النقطة { $point } مشغولة.
NoLine = لا خط يصل بين { $from } و{ $to }.
StepTooLong = يخطو الحجر العادي نقطة واحدة كل مرة.
JumpTooLong = يقفز الحجر العادي فوق خصم مجاور، ويهبط خلفه مباشرة.
StepBackward = لا تخطو الأحجار العادية إلى الخلف.
JumpBackward = لا تأكل الأحجار العادية إلى الخلف.
Frozen = الحجر في صفه الأخير يقفز ولا يخطو.
AlreadyStoodThere = سبق أن وقف هذا الحجر هناك.
JustCameFromThere = جاء هذا الحجر من هناك للتو.
OwnPieceInTheWay = لا يجوز القفز فوق { $point }، فعليها حجر من اللون نفسه.
TwoPiecesInTheWay = تمر القفزة فوق حجر واحد فقط.
NothingToJump = لا حجر بين { $from } و{ $to } لتقفز فوقه.
JumpWrittenAsStep = هذه النقلة تمر فوق الحجر الذي على { $point }، فهي قفزة وتُكتب بالحرف x.
MustCapture = الأكل إجباري، وبوسع الحجر الذي على { $point } أن يأكل.
ChainUnfinished = يجب إكمال السلسلة: بوسع الحجر الذي على { $point } أن يقفز ثانية.
ReversesJump = لا يجوز أن تعكس القفزة اتجاه القفزة السابقة.
NoChains = تسمح هذه القواعد بقفزة واحدة في الدور.
CrowningEndsTurn = التتويج ينهي الدور.
StepEndsTurn = الخطوة تنهي الدور.
OtherPieceInChain = لا يواصل القفز إلا الحجر الذي على { $point }.
NoHuffing = لا نفخ في هذه القواعد.
HuffOfOwnPiece = لا يُنفخ إلا حجر الخصم.
NotAnOffender = الحجر الذي على { $point } لم يفوّت الأكل في الدور السابق.
HuffTooLate = في الدور نفخة واحدة على الأكثر، وتكون قبل النقلة.
HuffLeavesNoMove = نفخ { $point } لن يترك لك نقلة تلعبها.
MoveMissing = لا بد في الدور من خطوة أو قفزة.
MoveAfterLastHuff = نفخ الحجر الأخير ينهي المباراة، فلا نقلة بعده.

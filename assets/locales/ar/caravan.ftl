## The Caravan. Its coins are dirhams.

Caravan = القافلة
CaravanShort = القافلة
CaravanIntro = قُد فرقة صغيرة عبر سبع مناوشات. إن خسرت واحدة انتهت المسيرة.
CaravanPay = الأكل إجباري على الطرفين. تكسب من الدراهم { $one } بأكل حجر، و{ $two } بسلسلة من قفزتين، و{ $three } بسلسلة من ثلاث. وبالدراهم تشتري أحجارًا وهدايا.
TodaysRun = اليوم
FreeRun = مسيرة حرة
NumberedRun = المسيرة { $seed }
Grade = الدرجة { $grade }
GradeTerms =
    { $grade ->
        [1] فُز في السبع لتفتح درجة أصعب بهدايا جديدة.
        [2] خصوم أقوى، وثلاث هدايا جديدة.
        [3] خصوم أقوى، وأحجار أغلى.
        [4] خصوم أقوياء بحجر إضافي، وأحجار أغلى.
       *[5] خصوم أقوياء جدًا بحجر إضافي، ونقلة أقل، والأحجار بأعلى ثمن.
    }
EasierGrade = درجة أسهل
HarderGrade = درجة أصعب
OneTryToday = واحدة للجميع. تُحسب المحاولة الأولى.
NewRoads = طرق جديدة، كلما شئت.
ChampionWaits = في النهاية: { $who }.
SettingOut = جارٍ الانطلاق…
YourCaravan = قافلتك
SkirmishOf = المناوشة { $number } من { $count }
WonOf = فوز في { $wins } من { $count }
Coins =
    { ARABIC_PLURAL($count) ->
        [one] درهم واحد
        [two] درهمان
        [few] { $count } دراهم
        [many] { $count } درهمًا
       *[other] { $count } درهم
    }
CoinsEarned =
    { "\u2066" }+{ $count }{ "\u2069" } { ARABIC_PLURAL($count) ->
        [few] دراهم
        [many] درهمًا
       *[other] درهم
    }
PaidWith = { $coins } ({ $gifts })
BandSize =
    { ARABIC_PLURAL($count) ->
        [one] حجر واحد
        [two] حجران
        [few] { $count } أحجار
        [many] { $count } حجرًا
       *[other] { $count } حجر
    }
BandIsFull = اكتملت الفرقة
Market = السوق
HireMan = جنّد حجرًا
ToSpend = للإنفاق: { $count }
Price =
    الثمن: { ARABIC_PLURAL($count) ->
        [one] درهم واحد
        [two] درهمان
        [few] { $count } دراهم
        [many] { $count } درهمًا
       *[other] { $count } درهم
    }
PaysTimes = الربح { "\u2066" }×{ $factor }{ "\u2069" }
ArrivalsPay = مكافأة كل ناجٍ بالدراهم { $count }، مضروبة في مُعامل الطريق.
MarketTerms = كل شراء يرفع سعر التالي. وتُستكمل الفرقة مجانًا إن قلّ عددها عن { $count }.
DangerEffect =
    { $danger ->
        [1] خصم أقوى
       *[2] خصم أقوى بكثير
    }
NoUseHere = لا يفيد هنا: { $gifts }.
MenLost = فقدتَ: { $count }
MenJoined = انضم: { $count }
CapturePay = الأكل: { $count }
WinPay = الفوز: { $count }
GiftPay = { $gift }: { $count }
ArrivalPay = مكافأة الناجين: { $count }
YourGifts = هداياك
ChooseGift = اختر هدية
ChooseRoad = اختر طريقًا
Danger =
    { $danger ->
        [0] طريق هادئ
        [1] طريق خطِر
       *[2] طريق مهلك
    }
Enemies =
    { ARABIC_PLURAL($count) ->
        [one] عدو واحد
        [two] عدوّان
        [few] { $count } أعداء
        [many] { $count } عدوًا
       *[other] { $count } عدو
    }
SeeTheRun = عرض المسيرة
RunFinished = وصلت القافلة!
RunLost = انتهت المسيرة
RunStopped = توقفت المسيرة
RunOutdated = بدأت هذه المسيرة في إصدار آخر من اللعبة تختلف مناوشاته، فلا يمكن متابعتها. ونتيجتها محفوظة.
SkirmishWithoutRun = هذه المناوشة ليست من أي مسيرة على هذا الجهاز، فلا تُحسب.
RunHasNoFairStart = لم يُعثر على بداية يمكن أن تفوز منها فرقتك، فتنتهي المسيرة هنا. ونتيجتها محفوظة.
LongestChain = أطول سلسلة: { $count }
BestScore = أفضل نتائجك في الدرجة { $grade }: { $count }
NewBestScore = أفضل نتائجك في الدرجة { $grade }!
GradeOpened = فُتحت الدرجة { $grade }.
NotTheDaysTry = لا تُحسب هذه المحاولة في نتيجة اليوم.
SameRoadsAgain = الطرق نفسها
NewRun = مسيرة جديدة
SharedBest = أفضل نتائجي: { $count }
SharedRun = قافلة القِرْق: { $run }

## In a skirmish

BaitHere =
    { ARABIC_PLURAL($given) ->
        [1] ضحِّ بحجر الآن لتأكل { pieces-object }.
        [two] ضحِّ بحجرين تباعًا لتأكل { pieces-object }.
        [few] ضحِّ بـ{ $given } أحجار تباعًا لتأكل { pieces-object }.
        [many] ضحِّ بـ{ $given } حجرًا تباعًا لتأكل { pieces-object }.
       *[other] ضحِّ بـ{ $given } حجر تباعًا لتأكل { pieces-object }.
    }
BaitAt = ابدأ بالحجر على { $point }.
ThisGamesGoal = لهذه المباراة هدف خاص
Prepare = قبل البداية
MayConvert = اختر عدوًا لينضم إليك.
MayRemove = اختر عدوًا لتخرجه.
MayLure = حرّك عدوًا خطوة واحدة.
MayPlace =
    { $count ->
        [one] اختر أحد أحجارك، ثم مكانه الجديد.
        [two] اختر حجرًا أو حجرين لك، ثم مكانًا جديدًا لكل حجر.
       *[other] اختر حتى { $count } من أحجارك، ثم أماكنها الجديدة.
    }
PrepareDone = اضغط «جاهز» لتبدأ.
Ready = جاهز
StartOver = من البداية
CannotChangeThat = هداياك لا تسمح بذلك الآن.
ChooseMarkedPoint = اختر نقطة عليها علامة.
CannotStartSo = هذا يضع حجرًا في صفه الأخير، أو يحسم المناوشة.
UsesLeft = بقي { $count }
NeedsGift = في القافلة، لا يُتاح ذلك إلا بهدية.
NoHelpInSkirmish = ليس قبل انتهاء المناوشة
ResigningEndsRun = هذا ينهي المسيرة.
NotARun = { $text } ليس مسيرة: قيمة «caravan» عدد صحيح، وقيمة «grade» من 1 إلى 5.

## A skirmish's unusual rules

Twist-crowns = في الصف الأخير يقف الحجر ويصير ملكًا يتحرك أي مسافة.
Twist-flags = يجب أن ينتهي الدور على راية.
Twist-forward = لا يخطو الحجر العادي إلى الخلف.
Twist-king = يبدأ العدو ومعه ملك يتحرك أي مسافة.
Twist-jumps = لا يقفز الحجر العادي إلى الخلف.
Twist-bell = لا تراجع ولا عودة، وليس للحجر في الصف الأخير إلا القفز.
Twist-never = لا يعود الحجر إلى نقطة غادرها.

## Gifts: a name, and one sentence

Gift-recruits = المدد
    .text = ينضم إليك الآن ما يصل إلى أربعة أحجار.
Gift-crown = التاج
    .text = يبدأ أحد أحجارك ملكًا، ويُتوِّج الصف الأخير أحجار الطرفين، إلا في { Peralikatuma } و{ Awithlaknannai }.
Gift-map = الخريطة
    .text = قبل كل مناوشة، تضع اثنين من أحجارك بنفسك.
Gift-sling = المقلاع
    .text = قبل كل مناوشة، تُخرج حجرًا من أحجار العدو.
Gift-whistle = الصفّارة
    .text = قبل كل مناوشة، تحرّك حجرًا للعدو خطوة واحدة.
Gift-bribe = الرشوة
    .text = قبل كل مناوشة ليست سباقًا، ينضم إليك حجر للعدو وهو في مكانه.
Gift-throne = العرش
    .text = يبدأ حجر ثانٍ ملكًا.
Gift-compass = البوصلة
    .text = قبل كل مناوشة، تضع كل أحجارك بنفسك.
Gift-bow = القوس
    .text = قبل كل مناوشة، تُخرج حجرًا ثانيًا من أحجار العدو.
Gift-olive = غصن الزيتون
    .text = إن كان الهدف أكل عدد من الأحجار، نقص حجرين.
Gift-hourglass = الساعة الرملية
    .text = لك أن تتراجع عن دور مرتين في كل مناوشة، ما لم تنتهِ.
Gift-lantern = الفانوس
    .text = لك ثلاثة تلميحات في كل مناوشة.
Gift-falcon = الصقر
    .text = كلما أمكنت التضحية بأحجار مقابل سلسلة، ظهرت علامة على أولها.
Gift-waterskin = القِربة
    .text = تزيد نقلاتك أربعًا، أو تنقص نقلات الصمود أربعًا.
Gift-lute = العود
    .text = تزداد أخطاء خصومك.
Gift-rope = الحبل
    .text = ينضم إليك أسير عن كل سلسلة من ثلاث قفزات فأكثر.
Gift-balm = البلسم
    .text = بعد كل مناوشة، يعود إليك حجران مما فقدت.
Gift-scales = الميزان
    .text = الأحجار بنصف الثمن.
Gift-beads = الخرز
    .text = تربح من كل سلسلة كأنها أطول بقفزة.
Gift-mirror = المرآة
    .text = يتضاعف ربح الأكل إن كانت فيه قفزة إلى الخلف.
Gift-sickle = المنجل
    .text = ربح الأكل ثلاثة أضعاف إن كانت قفزاته كلها قُطرية.
Gift-honey = العسل
    .text = يتضاعف ربح السلسلة إن جاءت بعد فقدك حجرًا مباشرة.
Gift-drum = الطبل
    .text = ربح الأكل ثلاثة أضعاف إن أكلتَ في دورك السابق أيضًا.
Gift-dagger = الخنجر
    .text = ربح الأكل الذي تفوز به في المناوشة خمسة أضعاف.
Gift-banner = اللواء
    .text = ربح الأكل ثلاثة أضعاف إن كان لك على الرقعة خمسة أحجار أو أقل.
Gift-sceptre = الصولجان
    .text = ربح الأكل بالملك ثلاثة أضعاف.
Gift-horn = البوق
    .text = يزيد الأعداء اثنين على الأكثر، ويتضاعف ربح كل أكل.
Gift-shield = الترس
    .text = تربح 25 درهمًا عن كل حجر ينجو من المناوشة.

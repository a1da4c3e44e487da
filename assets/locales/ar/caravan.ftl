## The Caravan. Its coins are dirhams.

Caravan = القافلة
CaravanShort = القافلة
CaravanIntro = قُد فرقة صغيرة عبر سبع مناوشات. إن خسرت واحدة انتهت المسيرة.
CaravanPay = الأكل إجباري على الطرفين. تكسب من الدراهم { $one } بأكل حجر، و{ $two } بسلسلة من قفزتين، و{ $three } بسلسلة من ثلاث. والدراهم تزيد أحجارك.
TodaysRun = اليوم
FreeRun = مسيرة حرة
NumberedRun = المسيرة { $seed }
Grade = الدرجة { $grade }
GradeTerms =
    { $grade ->
        [1] أكمل مسيرة لتفتح الدرجة التالية.
        [2] خصوم أقوى.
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
    { $count ->
        [one] درهم واحد
        [two] درهمان
        [few] { $count } دراهم
        [many] { $count } درهمًا
       *[other] { $count } درهم
    }
CoinsEarned =
    { "\u2066" }+{ $count }{ "\u2069" } { $count ->
        [few] دراهم
        [many] درهمًا
       *[other] درهم
    }
PaidWith = { $coins } ({ $gifts })
BandSize =
    { $count ->
        [one] حجر واحد
        [two] حجران
        [few] { $count } أحجار
        [many] { $count } حجرًا
       *[other] { $count } حجر
    }
BandIsFull = اكتملت الفرقة
CoinsToHire =
    حجر جديد بعد { $count ->
        [one] درهم واحد
        [two] درهمين
        [few] { $count } دراهم
        [many] { $count } درهمًا
       *[other] { $count } درهم
    }
MenLost = فقدتَ: { $count }
MenJoined = انضم: { $count }
CapturePay = الأكل: { $count }
Purse = الصرّة: { $count }
GiftPay = { $gift }: { $count }
ArrivalPay = مكافأة الواصلين: { $count }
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
    { $count ->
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
BestScore = أفضل نتائجك: { $count }
NewBestScore = أفضل نتائجك حتى الآن!
GradeOpened = فُتحت الدرجة { $grade }.
NotTheDaysTry = لا تُحسب هذه المحاولة في نتيجة اليوم.
SameRoadsAgain = الطرق نفسها
NewRun = مسيرة جديدة
SharedBest = أفضل نتائجي: { $count }
SharedRun = قافلة القِرْق: { $run }

## In a skirmish

BaitHere = ضحِّ بحجر الآن لتأكل { pieces-object }.
BaitAt = ضحِّ بالحجر الذي على { $point } لتأكل { pieces-object }.
Prepare = قبل البداية
MayRemove = اختر عدوًا لتخرجه.
MayPlace =
    { $count ->
        [one] انقل أحد أحجارك حيث شئت في معسكرك.
        [two] انقل حجرًا أو حجرين حيث شئت في معسكرك.
       *[other] انقل حتى { $count } من أحجارك حيث شئت في معسكرك.
    }
PrepareDone = اضغط «جاهز» لتبدأ.
Ready = جاهز
StartOver = من البداية
CannotChangeThat = هداياك لا تسمح بذلك الآن.
OutsideCamp = اختر نقطة عليها علامة.
WouldHaveNoMove = هذا يتركك بلا نقلة.
UsesLeft = بقي { $count }
NeedsGift = في القافلة، لا يُتاح ذلك إلا بهدية.
NoHelpInSkirmish = ليس قبل انتهاء المناوشة
ResigningEndsRun = هذا ينهي المسيرة.
NotARun = { $text } ليس مسيرة: قيمة «caravan» عدد صحيح، وقيمة «grade» من 1 إلى 5.

## A skirmish's unusual rules

Twist-crowns = الحجر الذي يبلغ الصف الأخير يصير ملكًا طائرًا.
Twist-forward = لا يخطو الحجر العادي إلى الخلف.
Twist-king = يبدأ العدو ومعه ملك طائر.
Twist-free = الأكل اختياري، فقد يُرفض الطُعم.
Twist-bell = لا يخطو الحجر ولا يقفز إلى الخلف، ولا يعود إلى نقطة غادرها.
Twist-never = لا يعود الحجر إلى نقطة غادرها.
Twist-single = لا سلاسل: قفزة واحدة في الدور.

## Gifts: a name, and one sentence

Gift-recruits = المدد
    .text = تنضم إليك ثلاثة أحجار الآن.
Gift-crown = التاج
    .text = يبدأ أحد أحجارك ملكًا طائرًا، إن كان للرقعة صف أخير.
Gift-map = الخريطة
    .text = قبل كل مناوشة، تضع اثنين من أحجارك بنفسك.
Gift-sling = المقلاع
    .text = قبل كل مناوشة، تُخرج حجرًا من أحجار العدو.
Gift-hourglass = الساعة الرملية
    .text = لك أن تتراجع عن دور مرة في كل مناوشة، ما لم تنتهِ.
Gift-lantern = الفانوس
    .text = لك تلميحان في كل مناوشة.
Gift-falcon = الصقر
    .text = كلما أمكنت التضحية بحجر مقابل سلسلة، ظهرت عليه علامة.
Gift-waterskin = القِربة
    .text = تزيد نقلاتك ثلاثًا، أو تنقص نقلات الصمود ثلاثًا.
Gift-lute = العود
    .text = تزداد أخطاء خصومك.
Gift-rope = الحبل
    .text = ينضم إليك أسير عن كل سلسلة من ثلاث قفزات فأكثر.
Gift-balm = البلسم
    .text = بعد كل مناوشة، يعود إليك حجران مما فقدت.
Gift-scales = الميزان
    .text = يقل ثمن الحجر الجديد 40 درهمًا.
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
    .text = ربح الأكل ثلاثة أضعاف إن كان لك على الرقعة أربعة أحجار أو أقل.
Gift-sceptre = الصولجان
    .text = ربح الأكل بالملك ثلاثة أضعاف.
Gift-horn = البوق
    .text = يزيد الأعداء اثنين على الأكثر، ويتضاعف ربح كل أكل.
Gift-sandals = النعلان
    .text = تربح 20 درهمًا عن كل نقلة تتبقى لك.
Gift-shield = الترس
    .text = تربح 25 درهمًا عن كل حجر ينجو من المناوشة.

# The journey, its people and its feats.

Journey = الرحلة
JourneyShort = الرحلة
Feats = إنجازات
TheLesson = الدرس
BackToEncounter = عودة إلى الخصم
ToTheMap = إلى الخريطة
NextEncounter = الخصم التالي
OpensAt =
    تُفتح هذه المحطة عند جمع { ARABIC_PLURAL($toll) ->
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $toll } نجوم
       *[other] { $toll } نجمة
    }، ولديك { $stars }.
NextStopOpensAt = النجوم اللازمة للمحطة التالية: { $toll }، ولديك { $stars }.
HeadStart =
    فوزك على { level-name } يعادل { ARABIC_PLURAL($stars) ->
        [one] نجمة أخرى
        [two] نجمتين أخريين
        [few] { $stars } نجوم أخرى
       *[other] { $stars } نجمة أخرى
    }.
BelowLevels = أسهل من المستوى 1
AtLevel = بقوة المستوى { $level }
BetweenLevels = بين المستويين { $level } و{ $next }
JourneysEnd = نهاية الرحلة
StarFromAllHere = نلت نجمة من كل واحد من الأربعة هنا.
StarFromEveryone = نلت نجمة من كل خصم.
StarsLeft =
    { ARABIC_PLURAL($count) ->
        [0] اكتملت الفسيفساء.
        [one] تنقص الفسيفساء نجمة واحدة.
        [two] تنقص الفسيفساء نجمتان.
        [few] تنقص الفسيفساء { $count } نجوم.
       *[other] تنقص الفسيفساء { $count } نجمة.
    }
OutOf = { $done }/{ $count }
AfterTheOthers = بعد الثلاثة الآخرين
BeatOthersFirst = اهزم أولًا الثلاثة الآخرين هنا.
TravelOn = تابع السفر
NewStop = محطة جديدة
StopOpened = فُتحت محطة جديدة: { $name }
StillToEarn = بقي لك: { $star }
AllThreeStars = نلت النجوم الثلاث كلها.
NewFeats =
    { $more ->
        [0] إنجاز جديد: { $first }
        [one] إنجازان جديدان: { $first }، وإنجاز آخر
        [two] إنجازات جديدة: { $first }، واثنان آخران
       *[other] إنجازات جديدة: { $first }، و{ $more } غيره
    }

## Prizes

Collection = المجموعة
Tables = الطاولات
Pieces = القطع
OwnPieces = قطع الطاولة
TablesOnJourney = تُلعب مباريات الرحلة على طاولة محطتها، إلا إذا اخترت «بسيط».
PiecesOnOtherTables = لكل طاولة قطعها. اربحها لتستخدمها على أي طاولة تظهر عليها بوضوح.
TooFaintHere = غير واضحة على هذه الطاولة
YourPrize = جائزتك
PrizeIsYours = صارت لك، في مجموعتك.
UseInFreePlay = استخدمها في اللعب الحر
InUse = قيد الاستخدام
TablePrize = طاولة: { $name }
PiecesPrize = قطع: { $name }
AtStake = الجائزة · { $prize }
NeedsChampionship = { $name }: فز ببطولتها
NeedsEveryStar = { $name }: اجمع كل النجوم ({ $done } من { $count })

## Goals. An aim is a heading, and the progress is a line of short facts under it.

moves-genitive =
    { ARABIC_PLURAL($count) ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
       *[other] { $count } نقلة
    }
AimWin =
    { $count ->
        [one] حاصر الحجر الأخير
       *[other] كُل أحجار الخصم أو حاصرها
    }
AimDraw = الحق به، أو تعادل
AimHoldOut = اصمد طوال { moves-genitive }
AimTake = كُل { pieces-object }
AimCatchUp = عادل عدد الأحجار
AimCrown = اسبق إلى التتويج
AimReach = صِل إلى راية
AimWithin = { $aim }، خلال { moves-genitive }.
ThreatTake = إن فقدتَ { pieces-object } خسرت.
ThreatCrown = إن توّج { side } ملكًا خسرت.
ThreatReach = إن بلغ { side } راية مربعة خسرت.
FlagsAt = يتجه { side } إلى { $points }.
IsGoalPoint = راية عليك بلوغها
IsGuardedPoint = راية عليك حمايتها
EnemiesLeft = { $count } للأكل
TakenOf = أكلتَ { $done } من { $count }
LostOf = فقدتَ { $done } من { $count }
MenBehind =
    { $count ->
        [0] لا فارق
       *[other] ينقصك { $count }
    }
StepsToGo = أمامك { $count }
EnemyStepsToGo = أمام { side } { $count }
MovesLeft =
    { ARABIC_PLURAL($count) ->
        [zero] نفدت النقلات
        [one] بقيت نقلة
        [two] بقيت نقلتان
        [few] بقيت { $count } نقلات
       *[other] بقيت { $count } نقلة
    }
GoalReached = { $aim }: تم.
TookEnough =
    { $who-form ->
        [masculine] أكل { $who } { pieces-object }.
        [feminine] أكلت { $who } { pieces-object }.
       *[other] حصيلة { $who }: أكل { pieces-genitive }.
    }
CrownedFirst =
    { $who-form ->
        [masculine] توّج { $who } ملكًا.
        [feminine] توّجت { $who } ملكًا.
       *[other] صار أحد أحجار { $who } ملكًا.
    }
ReachedFlag =
    { $who-form ->
        [masculine] بلغ { $who } راية.
        [feminine] بلغت { $who } راية.
       *[other] بلغ أحد أحجار { $who } راية.
    }
OutOfMoves = نفدت نقلاتك.
Adjudicated = خسر { side } بقرار تحكيمي.
DrawSaved = أحسنت الصمود!

## The first game. A hand on the board shows each turn.

GuideStep = يخطو الحجر إلى النقطة المجاورة، على أي خط.
GuideJump = اقفز فوق ذلك الحجر لتأكله. الحجر لا يقفز إلى الخلف.
GuideOffer = والآن ضع أنت الطُعم. لا مفر أمام { $who } من أكله.
GuideChain = أعطيتَ حجرًا، فخذ اثنين: اقفز، ثم اقفز ثانية!
GuideEnds = هذه هي الحيلة كلها، والباقي عليك.
FollowTheHand = اتبع اليد الآن.
GuidedTurn = العب { $turn }.
IKnowThisGame = أعرف هذه اللعبة

## What stars are for

result =
    { $draw ->
        [yes] الفوز أو التعادل
       *[no] الفوز
    }
StarForWin = { result }
StarForUnaided = { result } بلا تلميح ولا تراجع
WithChain = { result } مع سلسلة من { jumps-genitive } فأكثر
WithPiecesLeft = { result } مع بقاء { pieces-genitive } فأكثر
WithCrownings =
    { result } بعد تتويج { ARABIC_PLURAL($count) ->
        [one] ملك
        [two] ملكين
        [few] { $count } ملوك
       *[other] { $count } ملكًا
    }
WithinMoves =
    { result } خلال { ARABIC_PLURAL($count) ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
       *[other] { $count } نقلة
    }
FromBehind = { result } بعد التأخر بحجر طوال نقلتين
ByBlocking = الفوز بترك الخصم بلا نقلة قانونية

## Stops

About-comoros = جزر القمر
    .champion = بطل جزر القمر
    .text = في جزيرة القمر الكبرى، بين موزمبيق ومدغشقر، ما زالت القِرْق تُلعب باسم الداما. كانت الجزر مرفأ على طرق تجارة المحيط الهندي، وجاءتها ألعاب الرقعة من عدد من سواحله. وهنا يصير الحجر ملكًا إذا بلغ الصف الأخير.
About-spain = إسبانيا
    .champion = بطل إسبانيا
    .text = جاءت اللعبة إلى إسبانيا من العالم العربي، حيث كانت تسمى القِرْقات. وأقدم قواعدها المعروفة في «كتاب الألعاب» الذي أُنجز للملك ألفونسو العاشر سنة 1283. تسير الأحجار في أي اتجاه، ولا ملوك فيها.
About-england = إنجلترا
    .champion = بطل إنجلترا
    .text = جمع آر. سي. بِل، وهو جرّاح في شمال شرق إنجلترا، ألعاب الرقعة من أنحاء العالم. ورأى أن قواعد العصور الوسطى لا تكفي للعب، فنشر قواعده سنة 1960. وفيها لا يرجع حجر إلى الخلف.
About-bengal = البنغال
    .champion = بطل البنغال
    .text = «شولو غوتي» تعني ستة عشر حجرًا. رقعتها مربع القِرْق مع مثلث عند كل من طرفيه، وتُلعب في أنحاء جنوب آسيا بأسماء كثيرة. والأكل فيها، كما نلعبها، اختياري.
About-sri-lanka = سريلانكا
    .champion = بطل سريلانكا
    .text = في بيراليكاتوما مثلث على كل ضلع من المربع، ولكل جيش 23 حجرًا. وصفها هنري باركر، وكان مهندس ريّ في الجزيرة، في كتابه «سيلان القديمة» سنة 1909. والأكل فيها، كما نلعبها، اختياري.
About-zuni = زوني
    .champion = بطل زوني
    .text = أويثلاكناناي لعبة لشعب الزوني في نيومكسيكو، على رقعة من ثلاثة صفوف طويلة. دوّنها ستيوارت كولين سنة 1907 في كتابه «ألعاب هنود أمريكا الشمالية». والأكل فيها، كما نلعبها، إجباري.

## Opponents. A remark on a huff or a chain has to suit whoever made it.

About-fisher = الصياد
    .subject = الصياد
    .form = masculine
    .place = موروني
    .scene = الطُعم
    .text = أعطِ حجرًا لتأكل اثنين. الصياد لا يرفض تبادلًا أبدًا.
    .greeting = رسا القارب، وحان وقت اللعب.
    .steps = أتشتهي لقمة؟ تركت لك واحدًا.
    .takes = واحد إلى سلتي.
    .gives = ضاع طُعمي.
    .danger = مهلًا، كادت الشبكة تفرغ!
    .huff = من فوّت قفزة خسر حجرًا.
    .chain = هذه شبكة ملأى حقًا!
    .wins = صيد موفق. أنرمي الشبكة ثانية؟
    .loses = أحسنت اللعب. وجهتك التالية إيكوني.

About-boatbuilder = صانع القوارب
    .subject = صانع القوارب
    .form = masculine
    .place = إيكوني
    .scene = اللوح المخلخل
    .text = فوّت صانع القوارب قفزة للتو، فلك أن تنفخ حجره. ثم اخرق قاربه المحكم.
    .greeting = اجلس، فالغراء لم يجف بعد.
    .steps = لوح إلى لوح، ولا ثغرة.
    .takes = هذا إلى كومة الحطب.
    .gives = أستطيع ترقيع هذا.
    .danger = الماء يتسرب إلى القارب.
    .huff = يكفي لوح واحد مخلخل.
    .chain = انخرق القارب من جنب إلى جنب!
    .wins = صمد قاربي. ابحث عن الثغرات لاحقًا.
    .loses = وجدتَ الثقب. أحسنت.

About-vanilla-grower = زارعة الفانيليا
    .subject = زارعة الفانيليا
    .form = feminine
    .place = ميتساميولي
    .scene = سباق إلى التاج
    .text = يصير الحجر ملكًا إذا بلغ الصف الأخير. وزارعة الفانيليا بدأت الركض.
    .greeting = الأزهار لا تنتظر، ولا أنا.
    .steps = أمضي بين الغراس ولا ألتفت.
    .takes = كان هذا في طريقي.
    .gives = آه، كانت تلك أفضل غراسي.
    .danger = لا، لا، انتظرني!
    .huff = قُطف في لمح البصر.
    .chain = عنقود كامل دفعة واحدة!
    .wins = احرس صفك الخلفي يا صديقي.
    .loses = أتراني تعجّلت؟ أحسنت اللعب.

About-pilot = الربّان
    .subject = الربّان
    .form = masculine
    .place = فومبوني
    .scene = الشعاب
    .text = مباراة داما كاملة، بالنفخ والملوك الطائرة. احذر النقلات الهادئة.
    .greeting = احذر الشعاب، فبعضها لا يُرى.
    .steps = المياه هنا هادئة. آمنة بلا شك.
    .takes = تلك كانت الشعاب.
    .gives = لم يكن هذا على خريطتي.
    .danger = بدأ البحر يضيق بي.
    .huff = أحدهم غفل عن المراقبة.
    .chain = يا له من عبور!
    .wins = الآن عرفتَ أين تلك الشعاب.
    .loses = تجيد قيادة الدفة. البحر لك.

About-potter = الخزّافة
    .subject = الخزّافة
    .form = feminine
    .place = غرناطة
    .scene = ظهرًا لظهر
    .text = تقفز الأحجار هنا في أي اتجاه، حتى إلى الخلف. وقد تجاوز كل جيش الآخر.
    .greeting = دعني أمسح يديّ. ها أنا جاهزة.
    .steps = خذه، فالطين عندي كثير.
    .takes = إلى الفرن بهذا.
    .gives = انشرخ. لا بأس.
    .danger = واحد آخر وأصير حطامًا.
    .huff = وقع فتكسّر.
    .chain = هوى الرف كله!
    .wins = اعجن الطين ثانية، وسيطاوعك.
    .loses = صنعة متقنة. المباراة لك.

About-muleteer = البغّال
    .subject = البغّال
    .form = masculine
    .place = قرطبة
    .scene = احمِ الممر
    .text = البغال قادمة إلى زاويتيك. صدّها حتى يحل الليل.
    .greeting = مباراة سريعة، فأنا راحل فجرًا.
    .steps = هيا، سيري، سيري.
    .takes = أفسح الطريق من فضلك.
    .gives = كان من خيرة بغالي.
    .danger = الشمس تغيب. أسرعي يا بغال!
    .huff = شرد فضاع عن الطريق.
    .chain = كل هذا في سفرة واحدة!
    .wins = في الطريق، انظر خلفك دائمًا.
    .loses = هُزمت، وعلى مرأى من البغال.

About-astronomer = الفلكية
    .subject = الفلكية
    .form = feminine
    .place = طليطلة
    .scene = الكسوف
    .text = أحجارك أقل، والأكل إجباري. الحق به، أو افرض التعادل: الوضعية نفسها ثلاث مرات.
    .greeting = أنتظر الليل كله. تلك عادتي.
    .steps = سأكتفي بالرصد من هنا.
    .takes = أفل نجم.
    .gives = لم يرد هذا في التقويم.
    .danger = قمران يدوران إلى الأبد.
    .huff = خطأ في جداول الرصد.
    .chain = يا لها من كوكبة!
    .wins = صبرًا، فالفلك يدور.
    .loses = لم يكن هذا في حساباتي.

About-scribe = الناسخ
    .subject = الناسخ
    .form = masculine
    .place = إشبيلية
    .scene = النسخة المبيّضة
    .text = مباراة قِرْق كاملة، وأنت تبدأ. لا ملوك هنا، ولا يأمن حجر من خلفه.
    .greeting = انتبه، فأنا أدوّن كل زلة.
    .steps = علامة صغيرة في الهامش.
    .takes = شُطب.
    .gives = بقعة حبر. يا للإزعاج.
    .danger = أوشك حبري أن ينفد.
    .huff = كُشط من الصفحة.
    .chain = هذه تُكتب بماء الذهب.
    .wins = زلة صغيرة. أنبيّضها من جديد؟
    .loses = سأدوّن هذه المباراة.

About-gardener = البستانية
    .subject = البستانية
    .form = feminine
    .place = دورهام
    .scene = باب البستان
    .text = هنا لا يرجع حجر، ولا يقف على نقطة مرتين. تسلل بحجر عبر السياج إلى الباب.
    .greeting = لا رجوع هنا، فازرع بعناية.
    .steps = السياج باقٍ في مكانه.
    .takes = قلّمته.
    .gives = انتبه لأحواضي!
    .danger = من ترك الباب مفتوحًا؟
    .huff = اقتُلع كعشبة ضارة.
    .chain = لم يبق في الحوض شيء!
    .wins = هذه أمور تحتاج موسمًا أو اثنين.
    .loses = لقد اشتد عودك.

About-shipwright = بنّاء السفن
    .subject = بنّاء السفن
    .form = masculine
    .place = سندرلاند
    .scene = الجنوح
    .text = أحجار بنّاء السفن أكثر، لكن الماء ينحسر من تحتها. ومن لا نقلة له يخسر.
    .greeting = إلى الأمام بأقصى سرعة. لا رجوع.
    .steps = إلى الأمام، ودعك من الخريطة.
    .takes = صدمناه.
    .gives = طار أحد مساميرنا.
    .danger = أحس بالسفينة تلامس القاع.
    .huff = سقط بحّار في الماء.
    .chain = من المقدمة إلى الدفة!
    .wins = أبحرت سفينتي، وما زالت طافية.
    .loses = جنحت سفينتي. فوز مستحق.

About-bookseller = بائعة الكتب
    .subject = بائعة الكتب
    .form = feminine
    .place = يورك
    .scene = ثلاثة مجلدات ناقصة
    .text = تبدأ متأخرًا بثلاثة أحجار. وللمكتبة قاعدة واحدة: الأكل إجباري.
    .greeting = كل ما هنا قابل للمبادلة.
    .steps = ألا يغريك هذا؟
    .takes = تم البيع.
    .gives = كان عندي من يشتريه.
    .danger = أوشكت طبعة تقدمي أن تنفد.
    .huff = نزل عن الرف.
    .chain = المجموعة الكاملة!
    .wins = صفقة عادلة في رأيي.
    .loses = مساومتك صعبة.

About-clockmaker = الساعاتي
    .subject = الساعاتي
    .form = masculine
    .place = نيوكاسل
    .scene = سباق مع الساعة
    .text = مباراة كاملة بقواعد بِل، وقد أحضر لك الساعاتي ساعة.
    .greeting = مع كل نقلة يرتخي النابض قليلًا.
    .steps = تِك. دورك. تَك.
    .takes = وانطبق النابض.
    .gives = كان ترسًا نافعًا.
    .danger = أوشك نابضي أن يرتخي.
    .huff = أفلتت سن من الترس.
    .chain = بدقة الساعة!
    .wins = توقفت ساعتك قبل أوانها بلحظة.
    .loses = توقيت بديع.

About-boatman = المراكبي
    .subject = المراكبي
    .form = masculine
    .place = باريسال
    .scene = عكس التيار
    .text = لكل مثلث مدخل ضيق واحد. اعبره بحجر، وواصل إلى الضفة البعيدة.
    .greeting = المد معي. أنبدأ؟
    .steps = أمضي حيث يمضي الماء.
    .takes = جرفه التيار.
    .gives = ضاع مجداف.
    .danger = كدتَ تبلغ المرسى.
    .huff = تُرك على الضفة.
    .chain = من ضفة إلى ضفة!
    .wins = كان النهر كريمًا اليوم.
    .loses = كنت أدرى مني بالتيار.

About-weaver = النسّاجة
    .subject = النسّاجة
    .form = feminine
    .place = دكا
    .scene = المكوك
    .text = ملك واحد ضد ستة أحجار لا تسير إلا إلى الأمام. وملكك يطير على أي خط مفتوح.
    .greeting = خيط من فوق وخيط من تحت. لنبدأ.
    .steps = خيط آخر في النسيج.
    .takes = قصصته.
    .gives = سحبتَ خيطًا.
    .danger = بدأ النسيج يتفكك.
    .huff = أفلت خيط.
    .chain = يا له من نقش!
    .wins = نفكّ النسيج ونبدأ من جديد.
    .loses = عمل متقن حتى آخر خيط.

About-tea-seller = بائع الشاي
    .subject = بائع الشاي
    .form = masculine
    .place = كولكاتا
    .scene = لا تسكب الشاي
    .text = أنت مطوّق، وفي كل خطوة من بائع الشاي تهديد. أبقِ أحجارك متقاربة.
    .greeting = الشاي الآن، أم بعد أن تخسر؟
    .steps = هذا الكوب أم ذاك؟
    .takes = انسكب كوب.
    .gives = كان ذلك أفضل أكوابي.
    .danger = ثبّت يدك. كدتَ تصل.
    .huff = انسكب، للأسف.
    .chain = صينية كاملة دفعة واحدة!
    .wins = كوب آخر؟ مباراة أخرى؟
    .loses = هذا الكوب على حسابي.

About-teacher = المعلّمة
    .subject = المعلّمة
    .form = feminine
    .place = سيلهيت
    .scene = الامتحان
    .text = مباراة شولو غوتي كاملة، ضد دفاع لا يفرّط في شيء.
    .greeting = أرني خطوات الحل.
    .steps = سأنتظر جوابك.
    .takes = هذه تكلّفك درجة.
    .gives = صحيح. تابع.
    .danger = يبدو أنك ذاكرت.
    .huff = انتباه من فضلكم.
    .chain = هذه تستحق الدرجة الكاملة.
    .wins = محاولة جيدة. راجعها مرة أخرى.
    .loses = لا أجد ما أصححه.

About-cinnamon-peeler = قاشر القرفة
    .subject = قاشر القرفة
    .form = masculine
    .place = غالي
    .scene = قشرة واحدة طويلة
    .text = تمتد الخطوط هنا عبر الرقعة كلها، وقد تمتد السلسلة مثلها. نقلاتك قليلة، فأحسن استغلالها.
    .greeting = رقعة كبيرة، وسنخففها سريعًا.
    .steps = تفضل، خذ قطعة.
    .takes = هذه القشرة لي.
    .gives = انقشرت بسهولة.
    .danger = لم يبق مني إلا العود تقريبًا.
    .huff = نُزع كالقشرة.
    .chain = كلها في قشرة واحدة!
    .wins = قليلًا قليلًا يتم العمل.
    .loses = يد ثابتة. أحسنت.

About-drummer = الطبّال
    .subject = الطبّال
    .form = masculine
    .place = كاندي
    .scene = حلقة الطبول
    .text = خمسة أحجار ضد تسعة، محاصَرة في الوسط. اكسر الطوق إلى المثلث البعيد.
    .greeting = جارِني إن استطعت.
    .steps = أقرب فأقرب، مع الإيقاع.
    .takes = دُم!
    .gives = طارت عصا الطبل.
    .danger = أغلقوا الحلقة! أغلقوها!
    .huff = ضاعت نقرة من الإيقاع.
    .chain = يا للإيقاع!
    .wins = دخلتَ الإيقاع متأخرًا قليلًا.
    .loses = فرضت إيقاعك. مرحى!

About-gem-cutter = صاقلة الجواهر
    .subject = صاقلة الجواهر
    .form = feminine
    .place = راتنابورا
    .scene = لا رجعة في القطع
    .text = الأكل في هذه المباراة إجباري، فكل حجر يصلح طُعمًا.
    .greeting = لا وضعية بلا عيب.
    .steps = وجه صغير أصقله هنا، لا أكثر.
    .takes = من هنا تنفلق الجوهرة.
    .gives = خدش يزول بالصقل.
    .danger = نقرة أخرى وأتهشم.
    .huff = طارت شظية.
    .chain = صقل مثالي!
    .wins = ها هو العيب، صغير جدًا.
    .loses = لم أجد عيبًا واحدًا.

About-surveyor = المسّاح
    .subject = المسّاح
    .form = masculine
    .place = أنورادابورا
    .scene = الأرض كلها
    .text = مباراة بيراليكاتوما كاملة، ولكل جيش 23 حجرًا. التعادل هنا يُحتسب.
    .greeting = أعرف كل خط في هذه الرقعة.
    .steps = هذا الخط حدّ أرضي.
    .takes = لقد تجاوزتَ الحد.
    .gives = سأقيّد الخسارة في السجل.
    .danger = أرضي تتقلص.
    .huff = وتد في غير موضعه.
    .chain = من طرف الخريطة إلى طرفها!
    .wins = قِس مرتين، والعب مرة.
    .loses = عليّ أن أعيد رسم خريطتي.

About-farmer = الفلاح
    .subject = الفلاح
    .form = masculine
    .place = نوتريا
    .scene = احصد الحقل
    .text = الأكل هنا إجباري عليك وعلى الفلاح. ازرع حجرًا، واحصد اثنين، ولا تترك شيئًا قائمًا.
    .greeting = ثلاثة صفوف: حرثها سهل، ولعبها صعب.
    .steps = إنما أبذر. تفضل وكُل.
    .takes = هذا حان قطافه.
    .gives = البذر لا يضيع أبدًا.
    .danger = لم يبق من الزرع إلا القليل.
    .huff = اقتُلع من جذوره.
    .chain = حُصد صف كامل!
    .wins = احسب إلى النهاية قبل أن تخطو.
    .loses = هنيئًا لك الحصاد.

About-baker = الخبّازة
    .subject = الخبّازة
    .form = feminine
    .place = بلدة زوني
    .scene = الرغيف الأخير
    .text = بقي حجر واحد، وهو يفلت منك دائمًا. حاصره قبل أن يحترق الخبز: أمامك دقيقة واحدة.
    .greeting = أمامنا وقت حتى ينضج الخبز.
    .steps = ليس بعد. لم ينضج.
    .takes = خرج من الفرن فاختفى.
    .gives = ضاع الرغيف.
    .danger = بدأ الحر يشتد هنا.
    .huff = تُرك في الفرن حتى احترق.
    .chain = الأرغفة كلها دفعة واحدة!
    .wins = فتحتَ الفرن قبل أوانه.
    .loses = نضج تمامًا. أحسنت اللعب.

About-silversmith = صائغة الفضة
    .subject = صائغة الفضة
    .form = feminine
    .place = بلدة زوني
    .scene = عبر الخاتم
    .text = على كل جيش أن ينفذ من خلال الآخر. والفوز لمن يسبق إلى الطرف البعيد.
    .greeting = رقعة صغيرة، وصنعة دقيقة.
    .steps = سلك رفيع، هنا تمامًا.
    .takes = أزاله المبرد.
    .gives = ضاع قليل من الفضة.
    .danger = كدتَ تعبر.
    .huff = سقط فص من خاتمه.
    .chain = حلقة بعد حلقة!
    .wins = جاءت على المقاس، بالكاد.
    .loses = هذه صياغة بديعة.

About-carver = النحّات
    .subject = النحّات
    .form = masculine
    .place = بلاك روك
    .scene = الضربة الأخيرة
    .text = مباراة أويثلاكناناي كاملة، ضد يد لا تكاد تزلّ. التعادل هنا يُحتسب.
    .greeting = قطعتَ طريقًا طويلًا. اجلس.
    .steps = على مهل، فالصخر ينتظر.
    .takes = تلك القطعة كانت زائدة.
    .gives = لم أقصد أن أخسر هذا.
    .danger = لم يبق من الصخر إلا القليل.
    .huff = زلّ النصل.
    .chain = ضربة واحدة، طويلة ومتقنة!
    .wins = على مهلك. ستجدني هنا.
    .loses = كانت الرحلة خير معلّم.

## Feats

About-first-win = أول فوز
    .text = اهزم الحاسوب.
About-first-huff = في مهب الريح
    .text = انفخ حجرًا.
About-first-king = صاحب التاج
    .text = توّج ملكًا.
About-chain-of-three = الوثب الثلاثي
    .text = كُل ثلاثة أحجار في سلسلة واحدة.
About-chain-of-five = الجولة الكبرى
    .text = كُل خمسة أحجار في سلسلة واحدة.
About-comeback = قلب الموازين
    .text = فُز بعد التأخر بحجرين.
About-flawless = خدوش لا أكثر
    .text = فُز وقد خسرت ثلاثة أحجار على الأكثر.
About-blockade = الحصار
    .text = فُز بترك الخصم بلا نقلة قانونية.
About-own-wits = بذكائك وحده
    .text = اهزم المستوى 5 أو أعلى بلا تلميح ولا تراجع.
About-summit = القمة
    .text = تعادل مع السلطان أو اهزمه.
About-six-games = ست من ست
    .text = فُز في كل من الألعاب الست.
About-traveller = الرحّالة
    .text = احصل على نجمة من كل خصم في الرحلة.
About-whole-mosaic = آخر قطعة
    .text = اجمع النجوم كلها.
About-every-lesson = الأول على الصف
    .text = أكمل الدروس كلها.
About-whole-week = أسبوع كامل
    .text = حُلّ لغز اليوم سبعة أيام متتالية.
About-long-run = نفَس طويل
    .text = أحرز عشر نقاط في سباق الألغاز.

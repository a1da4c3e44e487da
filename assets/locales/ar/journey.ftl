# The journey, its people and its feats.

Journey = الرحلة
JourneyShort = الرحلة
Feats = إنجازات
TheLesson = تعلّم هذه اللعبة
NextEncounter = الخصم التالي
OpensAt =
    تُفتح هذه المحطة عند جمع { $toll ->
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $toll } نجوم
       *[other] { $toll } نجمة
    }، ولديك { $stars }.
NextStopOpensAt = النجوم اللازمة للمحطة التالية: { $toll }، ولديك { $stars }.
HeadStart =
    فوزك على { level-name } يعادل { $stars ->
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
    { $count ->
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
    { result } بعد تتويج { $count ->
        [one] ملك
        [two] ملكين
        [few] { $count } ملوك
       *[other] { $count } ملكًا
    }
WithinMoves =
    { result } خلال { $count ->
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
    .text = يحب التبادل، وكثيرًا ما ينسى العدّ.
    .greeting = رسا القارب، وحان وقت اللعب.
    .huff = من فوّت قفزة خسر حجرًا.
    .chain = هذه شبكة ملأى حقًا!
    .wins = صيد موفق. أنرمي الشبكة ثانية؟
    .loses = أحسنت اللعب. وجهتك التالية إيكوني.

About-boatbuilder = صانع القوارب
    .subject = صانع القوارب
    .form = masculine
    .place = إيكوني
    .text = يحصّن صفه الخلفي، وينتظرك.
    .greeting = اجلس، فالغراء لم يجف بعد.
    .huff = يكفي لوح واحد مخلخل.
    .chain = انخرق القارب من جنب إلى جنب!
    .wins = صمد قاربي. ابحث عن الثغرات لاحقًا.
    .loses = وجدتَ الثقب. أحسنت.

About-vanilla-grower = زارعة الفانيليا
    .subject = زارعة الفانيليا
    .form = feminine
    .place = ميتساميولي
    .text = تسرع إلى التتويج بحجرها المتقدم.
    .greeting = الأزهار لا تنتظر، ولا أنا.
    .huff = قُطف في لمح البصر.
    .chain = عنقود كامل دفعة واحدة!
    .wins = احرس صفك الخلفي يا صديقي.
    .loses = أتراني تعجّلت؟ أحسنت اللعب.

About-pilot = الربّان
    .subject = الربّان
    .form = masculine
    .place = فومبوني
    .text = ينصب الفخاخ. احذر نقلاته الهادئة.
    .greeting = احذر الشعاب، فبعضها لا يُرى.
    .huff = أحدهم غفل عن المراقبة.
    .chain = يا له من عبور!
    .wins = الآن عرفتَ أين تلك الشعاب.
    .loses = تجيد قيادة الدفة. البحر لك.

About-potter = الخزّافة
    .subject = الخزّافة
    .form = feminine
    .place = غرناطة
    .text = تعرض التبادل تلو التبادل.
    .greeting = دعني أمسح يديّ. ها أنا جاهزة.
    .huff = وقع فتكسّر.
    .chain = هوى الرف كله!
    .wins = اعجن الطين ثانية، وسيطاوعك.
    .loses = صنعة متقنة. المباراة لك.

About-muleteer = البغّال
    .subject = البغّال
    .form = masculine
    .place = قرطبة
    .text = يدفع حجرًا إلى الأمام، ويلتف خلفك.
    .greeting = مباراة سريعة، فأنا راحل فجرًا.
    .huff = شرد فضاع عن الطريق.
    .chain = كل هذا في سفرة واحدة!
    .wins = في الطريق، انظر خلفك دائمًا.
    .loses = هُزمت، وعلى مرأى من البغال.

About-astronomer = الفلكية
    .subject = الفلكية
    .form = feminine
    .place = طليطلة
    .text = تلزم مواقعها، بعيدًا عن متناولك.
    .greeting = أنتظر الليل كله. تلك عادتي.
    .huff = خطأ في جداول الرصد.
    .chain = يا لها من كوكبة!
    .wins = صبرًا، فالفلك يدور.
    .loses = لم يكن هذا في حساباتي.

About-scribe = الناسخ
    .subject = الناسخ
    .form = masculine
    .place = إشبيلية
    .text = يترك لك سبلًا كثيرة للخطأ. التعادل هنا يُحتسب.
    .greeting = انتبه، فأنا أدوّن كل زلة.
    .huff = كُشط من الصفحة.
    .chain = هذه تُكتب بماء الذهب.
    .wins = زلة صغيرة. أنبيّضها من جديد؟
    .loses = سأدوّن هذه المباراة.

About-gardener = البستانية
    .subject = البستانية
    .form = feminine
    .place = دورهام
    .text = تحفظ صفها الخلفي، وتدّخر النقلات.
    .greeting = لا رجوع هنا، فازرع بعناية.
    .huff = اقتُلع كعشبة ضارة.
    .chain = لم يبق في الحوض شيء!
    .wins = هذه أمور تحتاج موسمًا أو اثنين.
    .loses = لقد اشتد عودك.

About-shipwright = بنّاء السفن
    .subject = بنّاء السفن
    .form = masculine
    .place = سندرلاند
    .text = يندفع إلى الأمام، وقد تنفد نقلاته.
    .greeting = إلى الأمام بأقصى سرعة. لا رجوع.
    .huff = سقط بحّار في الماء.
    .chain = من المقدمة إلى الدفة!
    .wins = أبحرت سفينتي، وما زالت طافية.
    .loses = جنحت سفينتي. فوز مستحق.

About-bookseller = بائعة الكتب
    .subject = بائعة الكتب
    .form = feminine
    .place = يورك
    .text = تبادل حجرًا بحجر طوال اليوم.
    .greeting = كل ما هنا قابل للمبادلة.
    .huff = نزل عن الرف.
    .chain = المجموعة الكاملة!
    .wins = صفقة عادلة في رأيي.
    .loses = مساومتك صعبة.

About-clockmaker = الساعاتي
    .subject = الساعاتي
    .form = masculine
    .place = نيوكاسل
    .text = ينصب الفخاخ، ويعدّ نقلاتك.
    .greeting = مع كل نقلة يرتخي النابض قليلًا.
    .huff = أفلتت سن من الترس.
    .chain = بدقة الساعة!
    .wins = توقفت ساعتك قبل أوانها بلحظة.
    .loses = توقيت بديع.

About-boatman = المراكبي
    .subject = المراكبي
    .form = masculine
    .place = باريسال
    .text = يرسل حجرًا بعيدًا في أعالي النهر.
    .greeting = المد معي. أنبدأ؟
    .huff = تُرك على الضفة.
    .chain = من ضفة إلى ضفة!
    .wins = كان النهر كريمًا اليوم.
    .loses = كنت أدرى مني بالتيار.

About-weaver = النسّاجة
    .subject = النسّاجة
    .form = feminine
    .place = دكا
    .text = تبادل الأحجار حتى تخلو الرقعة.
    .greeting = خيط من فوق وخيط من تحت. لنبدأ.
    .huff = أفلت خيط.
    .chain = يا له من نقش!
    .wins = نفكّ النسيج ونبدأ من جديد.
    .loses = عمل متقن حتى آخر خيط.

About-tea-seller = بائع الشاي
    .subject = بائع الشاي
    .form = masculine
    .place = كولكاتا
    .text = يصنع تهديدين بخطوة واحدة.
    .greeting = الشاي الآن، أم بعد أن تخسر؟
    .huff = انسكب، للأسف.
    .chain = صينية كاملة دفعة واحدة!
    .wins = كوب آخر؟ مباراة أخرى؟
    .loses = هذا الكوب على حسابي.

About-teacher = المعلّمة
    .subject = المعلّمة
    .form = feminine
    .place = سيلهيت
    .text = تتمسك بالمثلث، ولا تفرّط في شيء.
    .greeting = أرني خطوات الحل.
    .huff = انتباه من فضلكم.
    .chain = هذه تستحق الدرجة الكاملة.
    .wins = محاولة جيدة. راجعها مرة أخرى.
    .loses = لا أجد ما أصححه.

About-cinnamon-peeler = قاشر القرفة
    .subject = قاشر القرفة
    .form = masculine
    .place = غالي
    .text = يقلّص الجيشين بالتبادل.
    .greeting = رقعة كبيرة، وسنخففها سريعًا.
    .huff = نُزع كالقشرة.
    .chain = كلها في قشرة واحدة!
    .wins = قليلًا قليلًا يتم العمل.
    .loses = يد ثابتة. أحسنت.

About-drummer = الطبّال
    .subject = الطبّال
    .form = masculine
    .place = كاندي
    .text = يهجم بحجره المتقدم.
    .greeting = جارِني إن استطعت.
    .huff = ضاعت نقرة من الإيقاع.
    .chain = يا للإيقاع!
    .wins = دخلتَ الإيقاع متأخرًا قليلًا.
    .loses = فرضت إيقاعك. مرحى!

About-gem-cutter = صاقلة الجواهر
    .subject = صاقلة الجواهر
    .form = feminine
    .place = راتنابورا
    .text = تبحث عن العيب في وضعيتك.
    .greeting = لا وضعية بلا عيب.
    .huff = طارت شظية.
    .chain = صقل مثالي!
    .wins = ها هو العيب، صغير جدًا.
    .loses = لم أجد عيبًا واحدًا.

About-surveyor = المسّاح
    .subject = المسّاح
    .form = masculine
    .place = أنورادابورا
    .text = لا يتخلى عن شبر. التعادل هنا يُحتسب.
    .greeting = أعرف كل خط في هذه الرقعة.
    .huff = وتد في غير موضعه.
    .chain = من طرف الخريطة إلى طرفها!
    .wins = قِس مرتين، والعب مرة.
    .loses = عليّ أن أعيد رسم خريطتي.

About-farmer = الفلاح
    .subject = الفلاح
    .form = masculine
    .place = نوتريا
    .text = يقدّم أحجارًا لا مفر لك من أكلها.
    .greeting = ثلاثة صفوف: حرثها سهل، ولعبها صعب.
    .huff = اقتُلع من جذوره.
    .chain = حُصد صف كامل!
    .wins = احسب إلى النهاية قبل أن تخطو.
    .loses = هنيئًا لك الحصاد.

About-baker = الخبّازة
    .subject = الخبّازة
    .form = feminine
    .place = بلدة زوني
    .text = تتريث، وتدعك تتقدم.
    .greeting = أمامنا وقت حتى ينضج الخبز.
    .huff = تُرك في الفرن حتى احترق.
    .chain = الأرغفة كلها دفعة واحدة!
    .wins = فتحتَ الفرن قبل أوانه.
    .loses = نضج تمامًا. أحسنت اللعب.

About-silversmith = صائغة الفضة
    .subject = صائغة الفضة
    .form = feminine
    .place = بلدة زوني
    .text = تنصب فخاخًا صغيرة بإحكام شديد.
    .greeting = رقعة صغيرة، وصنعة دقيقة.
    .huff = سقط فص من خاتمه.
    .chain = حلقة بعد حلقة!
    .wins = جاءت على المقاس، بالكاد.
    .loses = هذه صياغة بديعة.

About-carver = النحّات
    .subject = النحّات
    .form = masculine
    .place = بلاك روك
    .text = لا يكاد يخطئ. التعادل هنا يُحتسب.
    .greeting = قطعتَ طريقًا طويلًا. اجلس.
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

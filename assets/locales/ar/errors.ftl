# What has gone wrong. A $text comes with its quotes.

## Storage

CannotSave = تعذّر حفظ المباريات والإعدادات ({ $detail }). يمكنك مواصلة اللعب: ستتكرر محاولة الحفظ، ويمكنك تصدير المباراة من القائمة.
CannotRead = تعذّرت قراءة المكتبة ({ $detail }).
SetAside =
    { ARABIC_PLURAL($others) ->
        [0] السجل المحفوظ «{ $key }» تالف، وقد عُزل في «damaged».
        [one] السجل المحفوظ «{ $key }» وسجل آخر تالفان، وقد عُزلا في «damaged».
        [two] السجل المحفوظ «{ $key }» وسجلان آخران تالفة، وقد عُزلت في «damaged».
        [few] السجل المحفوظ «{ $key }» و{ $others } سجلات أخرى تالفة، وقد عُزلت في «damaged».
        [many] السجل المحفوظ «{ $key }» و{ $others } سجلًا آخر تالفة، وقد عُزلت في «damaged».
       *[other] السجل المحفوظ «{ $key }» و{ $others } سجل آخر تالفة، وقد عُزلت في «damaged».
    } والباقي سليم.
NewerData = حُفظ بعض البيانات بإصدار أحدث من القِرْق، وقد تُرك كما هو. حدّث اللعبة لاستخدامه.
DeletedElsewhere = حُذفت هذه المباراة في نافذة أخرى، فلم تعد تُحفظ. ما زال بوسعك تصديرها من القائمة.

## Backups

Restored =
    دُمجت النسخة الاحتياطية، { ARABIC_PLURAL($added) ->
        [0] ولم تكن فيها مباريات تضاف.
        [one] فأضافت أو أطالت مباراة واحدة.
        [two] فأضافت أو أطالت مباراتين.
        [few] فأضافت أو أطالت { $added } مباريات.
       *[other] فأضافت أو أطالت { $added } مباراة.
    }
StayDeleted = مباريات تبقى محذوفة: { $deleted }. حُذفت هنا، أو قبل نسخة احتياطية سبقت استعادتها هنا.
GamesToAdd = مباريات تضاف: { $count }.
GamesToLengthen = مباريات لك تضاف إليها أدوار: { $count }.
ProgressToAdd = نتائج تضاف إلى تقدّمك: { $count }.
NothingToRestore = ليس فيها مباراة ولا نتيجة ولا إعداد يضاف.
BoardWillChange = ستعرض الرقعة المباراة الجارية فيها.
SettingsToChange = تغيّر هذه الإعدادات: { $names }.
SettingsKept = تبقى هذه الإعدادات كما هي: { $names }.
OwnSideStays = مباريات بالرابط هي نسخ صديقك: { $count }. تبقى نسخك كما هي.
BackupIsPartial = تعذّرت قراءة بعض المباريات المحفوظة، فلم تشملها النسخة الاحتياطية.
BackupTooLarge = أقصى حجم للنسخة الاحتياطية 64 ميغابايت، وهذه أكبر.
BackupIsNewer = أُنشئت النسخة الاحتياطية بإصدار أحدث من القِرْق. حدّث اللعبة لاستخدامها.
BackupCutShort = النسخة الاحتياطية مبتورة.
BrowserMayDelete = قد يحذف هذا المتصفح تقدّمك.
NotABackup = هذا الملف ليس نسخة احتياطية. يبدأ اسم النسخة الاحتياطية بـ alquerque-backup.
YesRestore = نعم، استعِدها
RestoreBackup = أتستعيد هذه النسخة؟
BackupDamaged = النسخة الاحتياطية تالفة عند السطر { $line }، العمود { $column }.

## Files and the clipboard

FileUnreadable = تعذّرت قراءة { $name } ({ $detail }).
FileUnwritable = تعذّرت كتابة { $name } ({ $detail }).
ClipboardEmpty = لا نص في الحافظة.
ClipboardRefused = لم يسمح المتصفح بقراءة الحافظة؛ اضغط Ctrl+V بدلًا من ذلك.
CannotOpen = تعذّر فتح ذلك.

## Languages

LanguageNotLoaded = تعذّر تنزيل اللغة «{ $name }» ({ $detail }). تحقق من اتصالك، ثم اخترها من الإعدادات.
TableNotLoaded = تعذّر تنزيل طاولة «{ $name }» ({ $detail }). يستمر اللعب على هذه الطاولة.

## The engine

EngineMisunderstood = لم يستطع الحاسوب أن يلعب: جوابه لا يطابق المباراة.
EngineThreadStopped = لم يستطع الحاسوب أن يلعب: توقف خيط المعالجة الخاص به.
EngineNotLoaded = لم يستطع الحاسوب أن يلعب: تعذّر تحميل محركه ({ $detail }).
EngineWorkerFailed = لم يستطع الحاسوب أن يلعب: تعطلت عمليته الخلفية ({ $detail }).

## Links

NoGameInLink = لا مباراة في الرابط.
NotALinkPart = { $text } ليس من أجزاء الرابط؛ الأجزاء هي { "\u2066" }rules={ "\u2069" } و{ "\u2066" }position={ "\u2069" } و{ "\u2066" }turns={ "\u2069" } و{ "\u2066" }end={ "\u2069" }.
RepeatedLinkPart = ورد الجزء { "\u2066" }{ $name }={ "\u2069" } مرتين.
NotALinkEnd = { $text } ليس من النهايات؛ النهايات هي white-resigned وblack-resigned وwhite-timeout وblack-timeout وdraw-agreed.
LinkIncomplete = وصل الرابط مبتورًا. اطلبه ثانية، وانسخه كاملًا.
LinkLongName = في الرابط اسم يزيد على 100 حرف.
LinkEndAfterEnd = في الرابط جزء { "\u2066" }end={ "\u2069" }، مع أن أدواره أنهت المباراة من قبل.
BadRules = تعذّرت قراءة القواعد.
BadPosition = الوضعية غير صالحة.
UnreadableTurn = تعذّرت قراءة الدور { $number }، { $text }.
IllegalTurn = الدور { $number }، { $text }، غير قانوني.

## PDN

PdnTooLarge = يزيد الحجم على 16 ميغابايت، وهو الحد الأقصى لملف PDN.
TooManyGames = يزيد عدد المباريات على 100 ألف، وهو الحد الأقصى لملف PDN.
NoGameInFile = لا مباراة فيه.
NullCharacter = فيه محرف صفري (U+0000) لا يكون في النصوص. احفظ الملف بترميز UTF-8.
OpenComment = السطر { $line }: تعليق يُفتح بالقوس { "\u2066" }{ "{" }{ "\u2069" } ولا يُغلق.
OpenVariation = السطر { $line }: تفريع يُفتح بالقوس { "\u2066" }({ "\u2069" } ولا يُغلق.
DeepVariations = السطر { $line }: تتداخل التفريعات في أكثر من 64 مستوى.
MalformedTag = السطر { $line }: يُكتب الوسم هكذا { "\u2066" }[White "Name"]{ "\u2069" }، في سطر واحد.
TooManyTags = السطر { $line }: في المباراة أكثر من 256 وسمًا.
LongName = السطر { $line }: اسم يزيد على 1000 حرف.
TooMuchText = السطر { $line }: في المباراة أكثر من 1 ميغابايت من الوسوم والتعليقات.
OtherGame = السطر { $line }: هذا نوع آخر من الداما، وليس القِرْق ولا إحدى أخواتها.
TooManyTurns = السطر { $line }: في المباراة أكثر من 10 آلاف دور.
BadTag = السطر { $line }: الوسم { $tag } غير صالح.
UnreadableTurnAt = السطر { $line }: تعذّرت قراءة الدور { $number }، { $text }.
IllegalTurnAt = السطر { $line }: الدور { $number }، { $text }، غير قانوني.
CrowdedTurn = السطر { $line }: للدور { $number }، «{ $turn }»، مسارات أكثر من أن يُختار منها. اكتب كل نقاط الهبوط.
AmbiguousTurn =
    السطر { $line }: الدور { $number }، «{ $turn }»، يحتمل { ARABIC_PLURAL($others) ->
        [0] { $routes }
        [one] { $routes } أو مسارًا آخر
        [two] { $routes } أو مسارين آخرين
        [few] { $routes } أو { $others } مسارات أخرى
        [many] { $routes } أو { $others } مسارًا آخر
       *[other] { $routes } أو { $others } مسار آخر
    }؛ اكتب كل نقاط الهبوط.
NotAResult = السطر { $line }: { $text } ليس نتيجة مثل { "\u2066" }1-0{ "\u2069" }.
WrongResult = السطر { $line }: النتيجة المكتوبة { "\u2066" }{ $given }{ "\u2069" }، والصحيحة { "\u2066" }{ $actual }{ "\u2069" }.

## Notation

PointMissing = هناك نقطة ناقصة.
OffBoard = { $text } خارج الرقعة، وهي تمتد من a1 إلى e5.
NotOnBoard = { $text } ليس من نقاط هذه الرقعة.
NotAPoint = { $text } ليس نقطة مثل c3.
NotATurn = يُكتب الدور هكذا: c2-c3 أو a1xa3xa5 أو Hd3,c4xc2.
LongStep = للخطوة نقطتان لا غير؛ أما القفزات فتُكتب بالحرف x، مثل a1xa3xa5.
StepAndJump = الدور خطوة واحدة أو سلسلة قفزات، ولا يجمع بينهما.
LongChain = أقصى عدد للقفزات في السلسلة { $most }.
NotAPreset = { $text } ليس من القواعد الجاهزة؛ تبدأ القواعد بالاسم dama أو alquerque أو bell أو sholo-guti أو peralikatuma أو awithlaknannai.
NotAChange = { $text } ليس تعديلًا مثل captures=forced.
NotAnOption = { $text } ليس خيارًا؛ الخيارات هي captures وchains وsteps وjumps وfar-row وreturn.
NotAValue = { $text } ليس من قيم الخيار { $option }؛ قيمه هي { $values }.
NoForward = لا يمكن تغيير الخيار { $option } في { $preset }، لأن الجيشين فيها لا يتقابلان عبر الصفوف.
TwoValues = أُعطي الخيار { $option } قيمتين مختلفتين.

## Positions

FieldCount = للوضعية 3 حقول أو 4 تفصل بينها نقطتان رأسيتان، مثل W:Wa1,b2:Bc5، وعددها هنا { $count }.
NotASide = صاحب الدور W أو B، وليس { $text }.
FieldTag = يجب أن يبدأ أحد الحقول بالحرف { $letter }، مثل W:Wa1,b2:Bc5:Hc5.
TwoPieces = على { $point } حجران.
RepeatedTrailPoint = وردت { $repeated } مرتين في أثر الحجر الذي على { $point }.
RepeatedOffender = وردت { $point } مرتين بين الأحجار المخالفة.
TooManyPieces = عدد أحجار { side } { $count }، والحد الأقصى { $most }.
EmptyBoard = الرقعة خالية.
KingWithoutCrowning = على { $point } ملك، ولا ملوك في هذه القواعد.
UncrownedMan = الحجر الذي على { $point } في صفه الأخير، وكان يجب أن يُتوَّج هناك.
TrailNotKept = للحجر الذي على { $point } نقاط ممنوعة، وهذه القواعد تسمح له بالعودة.
TrailTooLong = للحجر الذي على { $point } عدة نقاط ممنوعة، وهذه القواعد لا تمنع إلا الأخيرة.
TrailUnderPiece = أثر الحجر الذي على { $point } يشمل النقطة التي يقف عليها.
OffendersWithoutHuffing = هناك أحجار مخالفة، ولا نفخ في هذه القواعد.
FalseOffender = المخالف { $point } ليس من أحجار { side }، وهو الطرف الذي ليس له الدور.

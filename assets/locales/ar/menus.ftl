# Buttons and dialogs.

## The title screen

Tagline = أصل الداما، في ست ألعاب
Continue = متابعة
Play = العب
Against = ضد { level-name }
MoveNumber = النقلة { $number }
TwoPlayers = لاعبان
LearnToPlay = تعلّم اللعب
Open = فتح

## Beside the board

Menu = القائمة
Undo = تراجع
Redo = إعادة
Flip = تدوير
Huff = نفخ
CancelHuff = إلغاء النفخ
Hint = تلميح
ShowRoute = أظهر المسار
Route = المسار
TakeBack = إلغاء القفز
StopHere = قف هنا
RisksHuff = مع خطر النفخ
EndsTurn = وأنهِ الدور
GoBack = عودة
PlayAnyway = العب رغم ذلك
OfferDraw = عرض تعادل
OfferDrawShort = تعادل
AcceptDraw = قبول التعادل
DeclineDraw = مواصلة
AllowUndo = قبول التراجع
RefuseUndo = رفض
Agree = موافقة
WithdrawOffer = سحب الطلب
AcceptResignation = قبول الاستسلام
AcceptShort = قبول
Resign = استسلام
Pause = إيقاف
Resume = استئناف
TryAgain = حاول ثانية
BackToGame = عودة إلى المباراة
FirstPosition = الوضعية الأولى
PreviousTurn = الدور السابق
NextTurn = الدور التالي
LatestPosition = الوضعية الأخيرة
NoMovesYet = ستظهر النقلات هنا.
Rematch = العب ثانية
SwapSides = بتبادل اللونين
NextLevel = مستوى أعلى
NextGame = المباراة التالية
NewMatch = مواجهة جديدة
Review = مراجعة

## The menu

ThisGame = هذه المباراة
ThisGameDetail = التعادل والاستسلام واللاعبان
FinishedGameDetail = اللعب ثانية واللاعبان وغير ذلك
Moves = النقلات
Restart = من البداية
Home = الرئيسية
HomeDetail = المكتبة ولغز اليوم
Quit = خروج
AboutTheGame = عن اللعبة
Version = الإصدار { $version }
FreeSoftware = القِرْق برنامج حر، برخصة MIT أو Apache 2.0.
Credits = صُنعت بـ Bevy وegui. الخطوط هي Nunito Sans وEl Messiri وNoto Sans. والخريطة مرسومة عن Natural Earth.
ThirdPartyNotices = تراخيص الأطراف الأخرى
NoticesAreInTheArchive = تراخيصها وتراخيص سائر المكتبات في الملف third-party-notices.txt المرفق بكل إصدار.
Close = إغلاق
Back = رجوع
PleaseNote = تنبيه
Ok = حسنًا

## Questions

Cancel = إلغاء
AbandonGame = أتترك هذه المباراة؟
StaysInLibrary = ستبقى في المكتبة غير مكتملة.
AbandonMatch = أتترك هذه المواجهة؟
MatchStaysInLibrary = لمتابعتها لاحقًا، افتح هذه المباراة من المكتبة.
Abandon = اتركها
OtherWillWin = سيفوز اللاعب الآخر.
OtherMustAgree = لا بد من موافقة اللاعب الآخر.
WhoAsks = من صاحب الطلب؟
WhoResigns = من يستسلم؟
GiveSeatBack = إعادة المقعد لصاحبه
HandOver = تسليم
StandInMakesPractice = متى لعب غيرُ صاحبه دورًا صارت المباراة تدريبًا، بلا نجوم ولا تصنيف.
HandOverSeat = أتسلّم هذا المقعد؟
NewMatchStarts = ستبدأ مواجهة جديدة.
CountsAsLoss = تُحسب خسارة، كالاستسلام تمامًا.
ResignAs = أيستسلم { side }؟
WillWin = ستنتهي المباراة بفوز { $who }.
YesResign = نعم، أستسلم
DeleteGame = أتحذف هذه المباراة؟
IsOnBoard = إنها المباراة التي على الرقعة.
CannotBeBroughtBack = لا يمكن استعادتها، ولو من نسخة احتياطية.
YesDelete = نعم، احذفها

## New game

NewGame = مباراة جديدة
Start = ابدأ
Rules = القواعد
DamaSummary = القِرْق كما تُلعب في جزر القمر، بملوك طائرة
AlquerqueSummary = لعبة العصور الوسطى: في أي اتجاه، وبلا ملوك
BellSummary = لا رجوع: من نفدت نقلاته خسر
SholoGutiSummary = الجنود الستة عشر، من جنوب آسيا: الأكل اختياري
PeralikatumaSummary = من سريلانكا: 23 حجرًا لكل طرف، وأربعة مثلثات
AwithlaknannaiSummary = من شعب الزوني: رقعة طويلة، والأكل إجباري
DamaTrait = الملوك تقفز من بعيد
AlquerqueTrait = القفز في أي اتجاه
BellTrait = لا رجوع إلى الخلف
SholoGutiTrait = الأكل اختياري
PeralikatumaTrait = أكبر الجيوش
AwithlaknannaiTrait = الأكل إجباري
Opponent = الخصم
Game = اللعبة
Computer = الحاسوب
EvenMatchDetail = { $rules }: تصنيفك { $rating }، فيلعب الحاسوب بالمستوى { $strength }. ويتعدّل ذلك بعد كل مباراة.
YourSide = لونك
Odds = التنازل: يتخلى الأقوى عن أحجار
NoOdds = بلا
Gives = من { side }
StartsWithout = يبدأ { side } من دون
MenGiven =
    { $count ->
        [1] حجر واحد
        [2] حجرين
       *[3] 3 أحجار
    }
GivesOdds = تنازل من { side }
MoreOptions = خيارات أخرى
Opening = الافتتاح
UsualStart = البداية المعتادة
VariedOpening = افتتاح متنوع
VariedOpeningDetail = تبدأ المباراة بعد بضع نقلات، من وضعية متوازنة. وفي الإعادة أو المواجهة تُلعب الوضعية باللونين.
NoOpeningWithOdds = المباراة التي فيها تنازل عن أحجار تبدأ من الوضعية المعتادة.
NoOpeningForRules = لا افتتاح يناسب هذه القواعد، فتبدأ المباراة من الوضعية المعتادة.
WithoutClock = بلا ساعة
TwoComputers = حاسوب ضد حاسوب
HouseRules = قواعد خاصة
HouseRulesDetail = غيّر طريقة اللعب
HouseRule = { $topic }: { $choice }
MissingIs = تفويت الأكل
MissHuffed = جزاؤه النفخ
MissForbidden = ممنوع
MissAllowed = مسموح
JumpsInTurn = القفزات في الدور
AChain = سلسلة
OnlyOne = واحدة فقط
MenStep = تخطو الأحجار
MenJump = تقفز الأحجار
AnyWay = في أي اتجاه
NotBackward = ليس للخلف
ManOnFarRow = الحجر في الصف الأخير
IsCrowned = يُتوَّج
PlaysOn = يواصل
OnlyJumps = يقفز فقط
PieceReturns = عودة الحجر إلى نقطة غادرها
Freely = بحرّية
NotAtOnce = ليس فورًا
Never = أبدًا

## Clocks and matches

Clock = الساعة
NoClock = بلا
ClockDetail = دقائق لكل لاعب، وثوانٍ تضاف عن كل دور. تبدأ ساعتك حين ترفع أول حجر.
TimeControl = { "\u2066" }{ $minutes } + { $increment }{ "\u2069" }
MinutesEach =
    { ARABIC_PLURAL($count) ->
        [one] دقيقة
        [two] دقيقتان
        [few] { $count } دقائق
       *[other] { $count } دقيقة
    } لكل لاعب
FewerMinutes = دقائق أقل لكل لاعب
MoreMinutes = دقائق أكثر لكل لاعب
SecondsATurn =
    { ARABIC_PLURAL($count) ->
        [one] ثانية
        [two] ثانيتان
        [few] { $count } ثوانٍ
       *[other] { $count } ثانية
    } لكل دور
FewerSeconds = ثوانٍ أقل لكل دور
MoreSeconds = ثوانٍ أكثر لكل دور
Match = المواجهة
OneGame = مباراة واحدة
BestOf = الأفضل من
FirstTo = الأسبق إلى
game-count =
    { ARABIC_PLURAL($count) ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
       *[other] { $count } مباراة
    }
GameCount = { game-count }
    .inside =
        { $count ->
            [two] مباراتين
           *[other] { game-count }
        }
FewerGames = مباريات أقل
MoreGames = مباريات أكثر
PointCount =
    { ARABIC_PLURAL($count) ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
FewerPoints = نقاط أقل
MorePoints = نقاط أكثر
MatchScoring = للفائز نقطتان، ونقطة عن كل حجر بقي له.
Scoreboard = النتائج
GameNumber = المباراة { $number }
Total = المجموع

## Players

Players = اللاعبان
PlayedBy = يلعب ب{ side }
APerson = شخص
TheComputer = الحاسوب
    .form = masculine
NameOf = اسم { side }
YouSit = الجلوس
SideBySide = جنبًا إلى جنب
FaceToFace = وجهًا لوجه
UndoTitle = التراجع عن دور
UndoAsks = بموافقة الخصم
UndoIsFree = بلا إذن
HelpWithCaptures = المساعدة في الأكل
Guide = المرشد
GuideDetail = يضع حلقة حول الأحجار التي عليها أن تأكل، وعلامة على ما يمكنك نفخه.
Warn = تحذير
WarnDetail = يسألك قبل أن تفوّت الأكل، ويضع علامة على ما يمكنك نفخه.
NoAssist = بلا
NoAssistDetail = لا علامات. اكتشف تفويت الأكل بنفسك، وطالب بحقك بزر «نفخ».
Done = تم

## Learn

Learn = تعلّم
Lessons = الدروس
LessonsDetail = دقيقة لكل درس، من أول خطوة
RulesAndHistory = القواعد والتاريخ
RulesDetail = القواعد السارية، مع رسوم
DailyPuzzle = لغز اليوم
DailyPuzzleDetail = سهل يوم الاثنين، صعب يوم الأحد
Puzzles = الألغاز
PuzzlesDetail = مجموعات حسب الفكرة، أو سباق
AnalysisBoard = رقعة التحليل
AnalysisDetail = العب باللونين، أو رتّب وضعية
DailyPuzzleShort = لغز اليوم
FirstSteps = الخطوات الأولى
Tactics = التكتيك وقواعد أخرى
UpNext = التالي
DoneOf = { $done } من { $count }

## The library

Library = المكتبة
Games = المباريات
Reading = جارٍ التحميل…
Restoring = جارٍ الاستعادة…
LibraryIsEmpty = ستُحفظ هنا كل مباراة تلعبها.
YouWon = فزتَ
WhoWon = { victory }
Drawn = تعادل
Unfinished = غير مكتملة
Date =
    { $day } { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    } { $year }
MoveCount =
    { ARABIC_PLURAL($moves) ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
StoredGame = مباراة محفوظة
Replay = مشاهدة
Export = تصدير
Delete = حذف
BackUp = حفظ نسخة
Restore = استعادة
Statistics = الإحصاءات
Results = فوز { $won } · تعادل { $drawn } · خسارة { $lost }
WhatIsCounted = تُحصى هنا نتائجك ضد الحاسوب، في المباريات التي تبدأ من الوضعية المعتادة أو من افتتاح متنوع، دون مباريات التدريب والرحلة.
Rating = التصنيف { $rating }
RatingDetail =
    بعد { ARABIC_PLURAL($games) ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
       *[other] { $games } مباراة
    } · المستوى { $strength } تقريبًا
RatingChange = تصنيفك: { $rating } ({ "\u2066" }{ $change }{ "\u2069" })
BeenWinning = تكرر فوزك في المستوى { $level }.
BeenLosing = تكررت خسارتك في المستوى { $level }.
SwitchToLevel = انتقل إلى المستوى { $level }: { level-name }

## Share or open

ShareOrOpen = مشاركة أو فتح
CopyLink = نسخ الرابط
CopyPosition = نسخ الوضعية
CopyPdn = نسخ PDN
SavePdn = حفظ PDN
ShareLink = شارك الرابط
ShareResult = شارك النتيجة
Copied = تم النسخ إلى الحافظة.
Shared = سُلّم إلى التطبيق الذي اخترته.
CopyRefused = لم يُنسخ شيء: تعذّر الوصول إلى الحافظة.
SaveBestChain = احفظ أفضل سلسلة
RecordingClip = جارٍ التسجيل…
ClipReady = مقطعك
ClipFile = صورة GIF متكررة، حجمها بالكيلوبايت { $kilobytes }.
SaveClip = حفظ
ShareClip = مشاركة
ClipFailed = تعذّر تسجيل المقطع. أبقِ اللعبة ظاهرة وحاول ثانية.
LinksLeadTo = تؤدي الروابط إلى
SiteAddress = عنوان نسخة الويب
OpenAGame = فتح مباراة
OpenFile = فتح ملف
Paste = لصق
HowToOpen = ملف PDN أو رابط أو وضعية. يمكنك أيضًا إفلات ملف على الرقعة، أو ضغط Ctrl+V.
HowToOpenWithoutDrops = ملف PDN أو رابط أو وضعية. يمكنك أيضًا ضغط Ctrl+V.
WhichGame = أي مباراة؟
SpoiledGame = المباراة { $number } · تعذّرت قراءتها
GameInFile =
    المباراة { $number } · { $turns ->
        [two] دوران
       *[other] { turns-genitive }
    }
Backups = النسخ الاحتياطية
AllFiles = كل الملفات

## Settings

Settings = الإعدادات
Language = اللغة
Names = الأسماء
Theme = الطاولة
Downloading = جارٍ التنزيل…
Sound = الصوت
Quieter = خفض الصوت
Louder = رفع الصوت
Mute = كتم
SoundOff = صامت
Music = الموسيقى
QuieterMusic = خفض صوت الموسيقى
LouderMusic = رفع صوت الموسيقى
MusicOff = متوقفة
Vibration = الاهتزاز
VibrationOn = مفعّل
VibrationOff = متوقف
Percent = { $percent }%
Speed = السرعة
Slow = بطيئة
Normal = عادية
Fast = سريعة
Motion = الحركة
AutoMotion = تلقائية
FullMotion = كاملة
ReducedMotion = مخففة
TextSize = حجم النص
Coach = المدرّب
CoachAtFirstStop = أول محطة
Always = دائمًا
CoachDetail = ينبّهك بعد خطأ فادح ضد الحاسوب، في المباريات التي بلا ساعة.
Remarks = تعليقات الخصوم
ToggleShown = إظهار
ToggleHidden = إخفاء

## The keyboard. Keys in a list are isolated, to stand in the order of their effects.

Keyboard = لوحة المفاتيح
KeysUpDown = أعلى، أسفل
KeyHelpCursor = إظهار مؤشر الرقعة؛ ثم تحركه الأسهم الأربعة
KeysEnterSpace = Enter، المسافة
KeyHelpChoose = اختيار النقطة التي عليها المؤشر
KeysTurn = c2-c3
KeyHelpType = كتابة دور، مثل c2c3 أو a1xa3xa5. لنفخ d3 أولًا، ابدأ بكتابة Hd3 ثم فاصلة لاتينية
KeysHuff = Shift+H
KeyHelpHuff = المطالبة بالنفخ؛ يكفي H وحده إن لم يكن في الرقعة عمود h
KeysStop = S
KeyHelpStop = إيقاف السلسلة هنا، أو اللعب رغم تفويت الأكل
KeysEscape = Esc
KeyHelpEscape = إلغاء ما بدأته، أو إخفاء المؤشر، أو إغلاق نافذة أو درس
KeysLeftRight = يمين، يسار
KeyHelpStep = تصفح النقلات، حين يكون المؤشر مخفيًا
KeysPage = { "\u2066" }PgUp{ "\u2069" }، { "\u2066" }PgDn{ "\u2069" }
KeyHelpPage = تصفح النقلات في أي وقت
KeysHomeEnd = { "\u2066" }Home{ "\u2069" }، { "\u2066" }End{ "\u2069" }
KeyHelpEnds = الوضعية الأولى، والأخيرة
KeysHint = T
KeyHelpHint = تلميح: الحجر أولًا، ثم المسار
KeysUndoRedo = { "\u2066" }U{ "\u2069" }، { "\u2066" }R{ "\u2069" }
KeyHelpUndoRedo = تراجع، إعادة
KeysFlip = Shift+F
KeyHelpFlip = تدوير الرقعة؛ يكفي F وحده إن لم يكن فيها عمود f
KeysPause = P
KeysMute = V
KeysPaste = Ctrl+V
KeyHelpPaste = فتح مباراة أو رابط أو وضعية من الحافظة
KeysMenus = { "\u2066" }M{ "\u2069" }، { "\u2066" }N{ "\u2069" }، { "\u2066" }?{ "\u2069" }
KeyHelpMenus = القائمة، مباراة جديدة، هذه الصفحة
KeysTab = Tab
KeyHelpTab = التنقل بين الأزرار؛ ويضغط Enter الزر المحدد

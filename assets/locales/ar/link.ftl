### Playing by link.

ByLink = بالرابط
ByLinkDetail = للعب مع صديق بعيد. ترسل رابطًا بعد كل دور، ويأتيك الرد في رابط منه.
YourName = اسمك
YourFriend = صديقك
    .form = masculine
Send = إرسال
SendAgain = أرسل ثانية
SendTheGame = إرسال المباراة
ReadyToSend = الرابط جاهز.
SendToInvite = من يفتح الرابط يلعب ضدك.
SendToGoOn = لا تراجع بعد الإرسال.
SendTheResult = أرسل النتيجة إلى صديقك.
AwaitLink = يصلك رد { $who } في رابط. افتحه للمتابعة.
HasPlayed = وصلت نقلة { $who }
YouOfferDraw = أنت تعرض التعادل.
AfterYourTurn = بعد دورك
FriendsTurn = الدور لصديقك.
NoHintsByLink = لا تلميحات في اللعب بالرابط.
PasteLink = لصق رابط

## In the library

StillToSend = لم تُرسل بعد
AwaitingAnswer = بانتظار الرد
YourMoveShort = دورك

## Sending

NameGoesAlong = يرى صديقك هذا الاسم.
NoAddress = من دون عنوان نسخة الويب، سيحتاج صديقك إلى لصق الرابط في اللعبة.
LinkCopied = الرابط في الحافظة. الصقه في رسالة.
LinkShared = سُلّم الرابط إلى التطبيق الذي اخترته.
CopyByHand = تعذّر الوصول إلى الحافظة. حدّد هذا الرابط وانسخه بنفسك.
TheLink = الرابط

## A link that does not fit

LinkIsMine = أنت أرسلت هذا الرابط، وصديقك هو من يفتحه.
LinkIsOld = هذا الرابط قديم: تقدّمت المباراة بعده.
LinkHasOtherStart = هذا الرابط يغيّر قواعد مباراتك أو بدايتها.
LinkRewrites = هذا الرابط يغيّر النقلة { $number }، وقد لُعبت على نحو آخر.
LinkEndsFalsely = هذا الرابط ينهي المباراة باسمك نهاية لم تعرضها.
LinkAfterTheEnd = هذا الرابط لا يطابق ما انتهت إليه المباراة هنا.
NothingChanged = لم يتغير شيء.
LinkUnchecked = تعذّرت قراءة بعض المباريات المحفوظة، فلم يُقارن هذا الرابط بنسختك.
IsThisRight = هل هذا صحيح؟
LinkPlaysForYou = بحسب هذا الرابط، لعبتَ نقلات على جهاز آخر.
LinkIsForOtherSide = بحسب هذا الرابط، أنت تلعب ب{ side }. وعلى هذا الجهاز كنت تلعب باللون الآخر.
LinkSeatsYouAs = إن كان صديقك هو من أرسل هذا الرابط فأنت تلعب ب{ side }.
BelieveLink = هذا صحيح
IgnoreLink = تجاهل الرابط
ISentIt = أنا أرسلته

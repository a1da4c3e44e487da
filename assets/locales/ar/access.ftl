### For screen readers only.

## The board

TheBoard = الرقعة
EmptyPoint = { $point }، خالية
PieceOn = { $point }، { $piece }
AndAlso = { $first }، { $second }
CanMove = يمكنه التحرك
CannotMove = لا يمكنه التحرك
IsPickedUp = مرفوع
MustJump = عليه أن يأكل
CanBeHuffed = يمكن نفخه
StepHere = يمكن الخطو إليها
JumpHere = يمكن القفز إليها
IsBarred = ممنوعة
IsHinted = موضع التلميح

## Clocks

ClockRunsLow =
    بقي من وقت { side } { ARABIC_PLURAL($seconds) ->
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    } أو أقل.

## Ticks, stars, locks and trays

IsDone = مكتمل
IsEarned = نلت ذلك
NotEarned = لم تنل ذلك بعد
IsLocked = مقفل
StarCount = النجوم: { $done } من { $count }
PiecesTaken = الأحجار المأكولة: { $count }

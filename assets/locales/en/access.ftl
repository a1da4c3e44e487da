### What screen readers are told, and nobody else.

## The board: "c2, White man, can move"

TheBoard = Board
EmptyPoint = { $point }, empty
PieceOn = { $point }, { $piece }
AndAlso = { $first }, { $second }
CanMove = can move
CannotMove = cannot move
IsPickedUp = picked up
MustJump = must capture
CanBeHuffed = can be huffed
StepHere = step here
JumpHere = jump here
# The piece that is picked up may not go back there.
IsBarred = barred
IsHinted = hinted

## Clocks. $seconds is 60, 20 or 10.

ClockRunsLow = { side } has { $seconds } seconds or less.

## What a tick, a star, a lock or a tray shows

IsDone = done
IsEarned = earned
NotEarned = not earned
IsLocked = locked
StarCount = Stars: { $done } of { $count }
PiecesTaken = Pieces taken: { $count }

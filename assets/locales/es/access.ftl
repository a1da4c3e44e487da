### What screen readers are told, and nobody else.

## The board

TheBoard = Tablero
EmptyPoint = { $point }, libre
PieceOn = { $point }, { $piece }
AndAlso = { $first }, { $second }
CanMove = puede moverse
CannotMove = no puede moverse
IsPickedUp = en la mano
MustJump = debe capturar
CanBeHuffed = se puede soplar
StepHere = mover aquí
JumpHere = saltar aquí
IsBarred = prohibido
IsHinted = lo indica la pista

## Clocks

ClockRunsLow = A las { side } les quedan { $seconds } segundos o menos.

## What a tick, a star, a lock or a tray shows

IsDone = completado
IsEarned = conseguido
NotEarned = sin conseguir
IsLocked = bloqueado
StarCount = Estrellas: { $done } de { $count }
PiecesTaken = Piezas comidas: { $count }

### What screen readers are told, and nobody else.

## The board. These suit both "pion" and "dame".

TheBoard = Plateau
EmptyPoint = { $point }, libre
PieceOn = { $point }, { $piece }
AndAlso = { $first }, { $second }
CanMove = peut bouger
CannotMove = ne peut pas bouger
IsPickedUp = en main
MustJump = doit prendre
CanBeHuffed = soufflage possible
StepHere = faire un pas ici
JumpHere = sauter ici
IsBarred = interdit
IsHinted = indice

## Clocks

ClockRunsLow = Il reste au plus { $seconds } secondes aux { side }.

## What a tick, a star, a lock or a tray shows

IsDone = terminé
IsEarned = obtenu
NotEarned = à obtenir
IsLocked = verrouillé
StarCount = Étoiles : { $done } sur { $count }
PiecesTaken = Pièces prises : { $count }

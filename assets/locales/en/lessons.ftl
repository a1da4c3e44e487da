# The words of the lessons in assets/lessons.json, by their ids. Steps count from 1.

Lesson-steps-title = Lines and steps
Lesson-steps-task-1 = You are White, and each of your pieces is called a man. It steps along a line to the next point, any way. Move b1 up to b2.
Lesson-steps-wrong-1 = That is a legal step, but not the one asked for. Try again, and move b1 straight up to b2.
Lesson-steps-task-2 = Only every other point has diagonals, and b2 is one of them. Step to the centre, c3.
Lesson-steps-wrong-2 = Follow the diagonal from b2, up and to the right.
Lesson-steps-moral = Points with diagonals lead up to eight ways and the others only four, so they are the strong ones.

Lesson-jumps-title = Jumps
Lesson-jumps-task-1 = To capture, jump an enemy and land just behind it. Choose c2, then the empty point c4.
Lesson-jumps-wrong-1 = That leaves the black man standing. Jump from c2 over c3.
Lesson-jumps-task-2 = In Dama a man jumps forward or sideways, never backward. Take the last black man.
Lesson-jumps-wrong-2 = The man on d4 is next to yours, with an empty point behind it.
Lesson-jumps-moral = Take every enemy piece and you win.

Lesson-chains-title = Chains
Lesson-chains-task-1 = A man that has jumped can jump again, and turn corners. That is a chain. Take three men in one turn.
Lesson-chains-wrong-1 = There was more to take. Jump up to a3, then go on to the right for as long as you can.
Lesson-chains-moral = Gaps between your men are stepping stones for the enemy. Keep yours together.

Lesson-huffing-title = Huffing
Lesson-huffing-task-1 = Black could have jumped you, and did not. So you may huff that man, which means to take it off the board. Choose c3, then make any move.
Lesson-huffing-wrong-1 = The right to huff lasts one turn only. Choose the black man on c3 before you move.
Lesson-huffing-moral = A huff is free: you take the piece and still have your move. In games, a guide holds you to your own captures, until you turn it off under Players.

Lesson-huffed-title = Being huffed
Lesson-huffed-task-1 = Your a1 can capture. Just this once, ignore it: step e1 to e2, play it anyway, and watch.
Lesson-huffed-wrong-1 = In a real game, capturing is right. Here, step e1 to e2 to see what a miss costs.
Lesson-huffed-moral = You lose the piece that could have jumped, even if it was not the one that moved. So capture when you can.

Lesson-crowning-title = Crowning
Lesson-crowning-task-1 = A man that reaches the far row is crowned: it becomes a king. Jump your way there.
Lesson-crowning-wrong-1 = The far row is row 5. The man on c3 can get there in one jump.
Lesson-crowning-moral = A king is worth far more than a man, so guard your own back row.

Lesson-king-title = The long king
Lesson-king-task-1 = A king flies along whole lines, backward too, and jumps from afar. Take all three.
Lesson-king-wrong-1 = Start along the long diagonal to e5, turn left along the top, and come down the side.
Lesson-king-moral = A king may land on any empty point behind its victim, so choose the one that leads on.

Lesson-any-way-title = Alquerque: any way
Lesson-any-way-task-1 = In medieval Alquerque a man goes any way, backward too, and the far row is a row like any other. Turn round, and take two.
Lesson-any-way-wrong-1 = Jump backward from c5 over c4, and go on along the diagonal.
Lesson-any-way-moral = A man that has passed you can still take you, so look behind as well as ahead.

Lesson-bell-title = Bell's rules
Lesson-bell-task-1 = Under Bell's rules men never go backward, nor return to a point. Step to a2.
Lesson-bell-wrong-1 = Go straight up, to a2.
Lesson-bell-task-2 = Pick your man up: it may not return to the crossed point. Black's, on its far row, cannot step at all. Make any move.
Lesson-bell-wrong-2 = Any legal move will do.
Lesson-bell-moral = A player with no move loses. Under Bell's rules, spare moves count for as much as pieces.

Lesson-opening-title = The opening exchange
Lesson-opening-task-1 = You are Black. White's first step always offers a capture. Take it.
Lesson-opening-wrong-1 = Jump from c4 over c3.
Lesson-opening-task-2 = White had to take back, and left a hole in the back row. Use it to get a king.
Lesson-opening-wrong-2 = Look along the diagonal from a3.
Lesson-opening-moral = After c2-c3, forced captures crown Black at once. Always ask what a recapture opens up.

Lesson-sacrifice-title = Two for one
Lesson-sacrifice-task-1 = Black must capture or be huffed, and you can use that. Offer a man on c3, so that Black lands in front of c1.
Lesson-sacrifice-wrong-1 = Offer the man from c2, so that Black's capture ends on c2.
Lesson-sacrifice-task-2 = Now collect two.
Lesson-sacrifice-wrong-2 = One for one is only a trade. Jump from c1, and carry on along the diagonal.
Lesson-sacrifice-moral = Give one, take two: it is the commonest way to get ahead.

Lesson-trap-title = Two kings trap one
Lesson-trap-task-1 = Black's king holds the long diagonal. Offer it a king there, with your other king waiting behind.
Lesson-trap-wrong-1 = Put the king from c5 in the centre. Then Black must either take it or be huffed.
Lesson-trap-task-2 = It had to land in front of your other king. Finish it.
Lesson-trap-wrong-2 = Jump from e5, down the diagonal.
Lesson-trap-moral = A lone king is too quick to chase. Catch it by making it capture.

Lesson-triangles-title = Sholo Guti: the triangles
Lesson-triangles-task-1 = Points that are next to each other on a line are neighbours, however far apart they look. Take three men in one turn, starting over c1.
Lesson-triangles-wrong-1 = Jump along the base to e1, then along the side of the triangle to c3, and then along the middle line.
Lesson-triangles-moral = Each triangle meets the square at a single point. Whoever stands there holds the gate.

Lesson-two-threats-title = Sholo Guti: two threats
Lesson-two-threats-task-1 = Nobody has to capture in this game, so an offer forces nothing. Attack two men at once: step between them, to c5.
Lesson-two-threats-wrong-1 = Step from c4 to c5. Neither black man can jump you there, because the other stands behind.
Lesson-two-threats-task-2 = Black could save only one. Take the other.
Lesson-two-threats-wrong-2 = Jump from c5 over d5.
Lesson-two-threats-moral = Where captures are free, men are won by threats that cannot both be met.

Lesson-long-lines-title = Peralikatuma: the long lines
Lesson-long-lines-task-1 = The side of each triangle runs on through the square, and into the next triangle. Follow it from c1, and take four.
Lesson-long-lines-wrong-1 = Keep to the diagonal as far as i7, and then turn along the base of that triangle.
Lesson-long-lines-moral = A man at the back of a triangle is closer to the fight than it looks.

Lesson-corners-title = Peralikatuma: safe corners
Lesson-corners-task-1 = Black threatens to jump from e3 over your man on d2. Take that man to where no jump can reach it.
Lesson-corners-wrong-1 = The man on d2 is still in danger. Step back to the corner, c1.
Lesson-corners-moral = A corner is the end of every line through it, so a man there cannot be jumped.

Lesson-three-rows-title = Awithlaknannai: three rows
Lesson-three-rows-task-1 = Jumps run along the rows, or across the middle one. Here you must capture, and finish the chain. Take three.
Lesson-three-rows-wrong-1 = Slant across from a1 to b3, go along that row to d3, and slant back to e1.
Lesson-three-rows-moral = A man in an outer row can be jumped only along that row. Between the ends of the middle row, three lines run through each point.

Lesson-bait-title = Awithlaknannai: the bait
Lesson-bait-task-1 = Black has to take whatever you offer. Put a man on d2, so that the capture ends in front of c1.
Lesson-bait-wrong-1 = Step along the middle row, from c2 to d2.
Lesson-bait-task-2 = Now collect three.
Lesson-bait-wrong-2 = Jump from c1 across to b3, and go on along that row.
Lesson-bait-moral = Before each step, work out the captures that it forces, to the very end.

# The words of the lessons in assets/lessons.json, by their ids. Steps count from 1.

Lesson-steps-title = Líneas y pasos
Lesson-steps-task-1 = Llevas las blancas. Tus piezas son peones: dan un paso por una línea al punto vecino, en cualquier dirección. Sube de b1 a b2.
Lesson-steps-wrong-1 = Ese paso es legal, pero no es el que se pide. Prueba otra vez: sube recto de b1 a b2.
Lesson-steps-task-2 = Solo uno de cada dos puntos tiene diagonales, como b2. Da un paso al centro, c3.
Lesson-steps-wrong-2 = Sigue la diagonal desde b2, arriba y a la derecha.
Lesson-steps-moral = Los puntos con diagonales son los fuertes: tienen hasta ocho salidas, y los demás, hasta cuatro.

Lesson-jumps-title = Saltos
Lesson-jumps-task-1 = Para capturar, salta sobre un enemigo y cae justo detrás. Elige c2 y luego el punto libre c4.
Lesson-jumps-wrong-1 = Así el peón negro sigue en pie. Salta desde c2 sobre c3.
Lesson-jumps-task-2 = En el juego Dama, el peón salta adelante o de lado, nunca atrás. Come el último peón negro.
Lesson-jumps-wrong-2 = El peón de d4 está junto al tuyo, con un punto libre detrás.
Lesson-jumps-moral = Ganas si comes todas las piezas enemigas.

Lesson-chains-title = Cadenas
Lesson-chains-task-1 = Tras un salto, el peón puede volver a saltar, incluso girando. Eso es una cadena. Come tres peones en un turno.
Lesson-chains-wrong-1 = Quedaba más por comer. Salta hasta a3 y sigue hacia la derecha mientras puedas.
Lesson-chains-moral = Los huecos entre tus peones son peldaños para el enemigo. Cierra filas.

Lesson-huffing-title = El soplo
Lesson-huffing-task-1 = Un peón negro podía comerte y no lo hizo. Por eso puedes soplarlo, es decir, retirarlo del tablero. Elige c3 y luego haz cualquier jugada.
Lesson-huffing-wrong-1 = El derecho a soplar dura un solo turno. Elige el peón negro de c3 antes de mover.
Lesson-huffing-moral = Soplar es gratis: te llevas la pieza y además mueves. En las partidas, una guía te obliga a hacer tus capturas, hasta que la desactives en Jugadores.

Lesson-huffed-title = Si te soplan
Lesson-huffed-task-1 = Tu peón de a1 puede capturar. Por esta vez, ignóralo: ve de e1 a e2, elige Jugar así y observa.
Lesson-huffed-wrong-1 = En una partida real, lo correcto es capturar. Aquí, ve de e1 a e2 y mira lo que cuesta.
Lesson-huffed-moral = Pierdes la pieza que podía saltar, aunque no sea la que moviste. Así que captura siempre que puedas.

Lesson-crowning-title = Coronar
Lesson-crowning-task-1 = El peón que llega a la última fila corona: se convierte en dama. Llega allí saltando.
Lesson-crowning-wrong-1 = La última fila es la 5. El peón de c3 llega de un solo salto.
Lesson-crowning-moral = Una dama vale mucho más que un peón, así que cuida tu primera fila.

Lesson-king-title = La dama voladora
Lesson-king-task-1 = La dama vuela por líneas enteras, también hacia atrás, y salta de lejos. Come los tres.
Lesson-king-wrong-1 = Ve por la gran diagonal hasta e5, gira a la izquierda por arriba y baja por el lado.
Lesson-king-moral = La dama puede caer en cualquier punto libre tras su víctima: elige el que le permita seguir.

Lesson-any-way-title = Alquerque: hacia atrás
Lesson-any-way-task-1 = En el alquerque medieval el peón va en cualquier dirección, incluso atrás, y la última fila es una más. Da la vuelta y come dos.
Lesson-any-way-wrong-1 = Salta hacia atrás desde c5 sobre c4 y sigue por la diagonal.
Lesson-any-way-moral = Un peón que ya pasó de largo aún puede comerte: mira adelante, pero también atrás.

Lesson-bell-title = Reglas de Bell
Lesson-bell-task-1 = Con las reglas de Bell, los peones nunca retroceden ni vuelven a un punto. Ve hasta a2.
Lesson-bell-wrong-1 = Sube recto, hasta a2.
Lesson-bell-task-2 = Levanta tu peón: no puede volver al punto tachado. El del rival, en su última fila, no puede dar pasos. Haz cualquier jugada.
Lesson-bell-wrong-2 = Vale cualquier jugada legal.
Lesson-bell-moral = Quien no tiene jugada pierde. Con Bell, las jugadas de reserva valen tanto como las piezas.

Lesson-opening-title = El cambio inicial
Lesson-opening-task-1 = Llevas las negras. El primer paso blanco siempre ofrece una captura. Hazla.
Lesson-opening-wrong-1 = Salta desde c4 sobre c3.
Lesson-opening-task-2 = Las blancas tuvieron que recapturar y dejaron un hueco atrás. Úsalo para coronar.
Lesson-opening-wrong-2 = Mira la diagonal que sale de a3.
Lesson-opening-moral = Tras c2-c3, las negras coronan con capturas forzadas. Mira siempre qué abre una recaptura.

Lesson-sacrifice-title = Dos por uno
Lesson-sacrifice-task-1 = Las negras deben comer o sufrir el soplo: aprovéchalo. Ofrece un peón en c3 para que caigan delante de c1.
Lesson-sacrifice-wrong-1 = Ofrece el peón de c2, para que la captura negra acabe en c2.
Lesson-sacrifice-task-2 = Ahora come dos.
Lesson-sacrifice-wrong-2 = Uno por otro es solo un cambio. Salta desde c1 y sigue por la diagonal.
Lesson-sacrifice-moral = Dar uno y comer dos: es la forma más común de sacar ventaja.

Lesson-trap-title = Dos damas cazan a una
Lesson-trap-task-1 = La dama negra domina la gran diagonal. Ofrécele ahí una dama, con la otra esperando detrás.
Lesson-trap-wrong-1 = Pon la dama de c5 en el centro. Las negras tendrán que comerla o sufrir el soplo.
Lesson-trap-task-2 = Tuvo que caer delante de tu otra dama. Remata.
Lesson-trap-wrong-2 = Salta desde e5, diagonal abajo.
Lesson-trap-moral = Una dama sola huye demasiado rápido. Cázala obligándola a capturar.

Lesson-triangles-title = Sholo Guti: los triángulos
Lesson-triangles-task-1 = Dos puntos seguidos en una línea son vecinos, por lejos que parezcan. Come tres peones en un turno, empezando por el de c1.
Lesson-triangles-wrong-1 = Salta por la base hasta e1, luego por el lado del triángulo hasta c3 y después por la línea central.
Lesson-triangles-moral = Cada triángulo toca el cuadrado en un solo punto. Quien lo ocupa guarda la puerta.

Lesson-two-threats-title = Sholo Guti: dos amenazas
Lesson-two-threats-task-1 = Aquí nadie tiene que capturar, así que ofrecer no fuerza nada. Ataca dos peones a la vez: ponte entre ellos, en c5.
Lesson-two-threats-wrong-1 = Ve de c4 a c5. Ahí ninguno de los dos peones negros puede comerte, porque el otro está detrás.
Lesson-two-threats-task-2 = Solo pudo salvarse uno. Come el otro.
Lesson-two-threats-wrong-2 = Salta desde c5 sobre d5.
Lesson-two-threats-moral = Sin captura obligada, ganas peones con amenazas que no pueden pararse a la vez.

Lesson-long-lines-title = Peralikatuma: líneas largas
Lesson-long-lines-task-1 = El lado de cada triángulo se prolonga por el cuadrado hasta el triángulo siguiente. Síguelo desde c1 y come cuatro.
Lesson-long-lines-wrong-1 = Sigue la diagonal hasta i7 y luego gira por la base de ese triángulo.
Lesson-long-lines-moral = Un peón al fondo de un triángulo está más cerca de la lucha de lo que parece.

Lesson-corners-title = Peralikatuma: esquinas seguras
Lesson-corners-task-1 = Las negras amenazan con saltar desde e3 sobre tu peón de d2. Llévalo adonde ningún salto lo alcance.
Lesson-corners-wrong-1 = El peón de d2 sigue en peligro. Retíralo a la esquina, c1.
Lesson-corners-moral = En una esquina terminan todas sus líneas, así que allí nadie puede comerte el peón.

Lesson-three-rows-title = Awithlaknannai: tres filas
Lesson-three-rows-task-1 = Se salta a lo largo de las filas o cruzando la central. Aquí debes capturar y acabar la cadena. Come tres.
Lesson-three-rows-wrong-1 = Cruza en diagonal de a1 a b3, sigue por esa fila hasta d3 y baja a e1.
Lesson-three-rows-moral = A un peón de una fila exterior solo se le salta por esa fila. En la central, salvo en sus extremos, pasan tres líneas por cada punto.

Lesson-bait-title = Awithlaknannai: el cebo
Lesson-bait-task-1 = Las negras deben comer lo que ofrezcas. Pon un peón en d2 para que la captura acabe delante de c1.
Lesson-bait-wrong-1 = Da un paso por la fila central, de c2 a d2.
Lesson-bait-task-2 = Ahora come tres.
Lesson-bait-wrong-2 = Salta en diagonal de c1 a b3 y sigue por esa fila.
Lesson-bait-moral = Antes de cada paso, calcula hasta el final las capturas que fuerza.

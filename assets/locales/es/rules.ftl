# The rules page. In a sentence the game is "el juego Dama", and "una dama" is a king.

RulesIntroduction = Aquí hay seis juegos, todos de la familia del alquerque. Ahora rigen estas reglas: { $rules }.
Aim = El objetivo
AimText = Come todas las piezas del otro bando o déjalo sin jugada legal. Empiezan las blancas y nadie puede pasar.
Steps = Pasos
StepsText =
    { $backward ->
        [yes] Un peón da un paso por una línea hasta el punto vecino, en cualquier dirección.
       *[no] Un peón da un paso por una línea hasta el punto vecino, hacia delante o de lado, nunca hacia atrás.
    }
Jumps = Saltos
JumpsText =
    { $backward ->
        [yes] Un peón salta sobre una pieza enemiga vecina, en cualquier dirección, y cae en el punto libre que hay justo detrás. Así se la come.
       *[no] Un peón salta sobre una pieza enemiga vecina, hacia delante o de lado, nunca hacia atrás, y cae en el punto libre que hay justo detrás. Así se la come.
    }
Chains = Cadenas
ChainsText = La pieza puede seguir saltando y girar a su gusto, pero nunca dar media vuelta. Vale cualquier cadena, no solo la más larga.
NoChainsText = No las hay: cada turno tiene un salto como máximo.
MissingACapture = Omitir una captura
MissHuffedText =
    { $chains ->
        [yes] Si das un paso cuando podías saltar, o dejas una cadena a medias,
       *[no] Si das un paso cuando podías saltar,
    } tu rival puede soplar una pieza que omitió su salto: la retira del tablero y luego mueve como siempre. El derecho dura un turno.
MissForbiddenText =
    { $chains ->
        [yes] No se permite. Si puedes saltar, debes hacerlo, y seguir mientras la pieza pueda.
       *[no] No se permite. Si puedes saltar, debes hacerlo.
    }
MissAllowedText =
    { $chains ->
        [yes] Puedes omitir una captura, o dejar una cadena a medias, sin castigo.
       *[no] Puedes omitir una captura sin castigo.
    }
Kings = La dama
KingsText =
    { $chains ->
        [yes] El peón que llega a la última fila se convierte en dama, y el turno termina.
       *[no] El peón que llega a la última fila se convierte en dama.
    } La dama recorre cualquier distancia en cualquier dirección, salta de lejos sobre una sola pieza enemiga y cae en cualquier punto del tramo libre que hay detrás.
FarRow = La última fila
FarRowFreezesText =
    { $backward ->
        [yes] Allí un peón ya no puede dar pasos, aunque sí puede saltar.
       *[no] Allí un peón ya no puede dar pasos, aunque sí puede saltar a lo largo de esa fila.
    }
NoGoingStraightBack = Sin desandar el paso
NoGoingStraightBackText = Una pieza no puede caer en el punto desde el que dio su último paso. Un salto levanta la prohibición.
NoReturning = Sin regreso
NoReturningText = Una pieza nunca puede caer en un punto que ya dejó. Levántala para ver esos puntos.
Draws = Tablas
DrawsText = Hay tablas por acuerdo, por darse tres veces una posición o tras { $turns } turnos sin progreso (10 con una pieza por bando). Un salto cuenta como progreso.
HuffIsProgress = Un soplo también.
CrowningIsProgress = Lo mismo vale para una coronación.
EveryStepIsProgress = Aquí, además, todo paso es progreso.
StepForwardIsProgress = También cuenta el paso de un peón a una fila nueva.
History = Historia
HistoryText = El alquerque, o al-qirkat, se menciona en el Kitab al-Aghani, del siglo X, y sus reglas figuran en el Libro de los juegos de Alfonso X, del XIII. De él descienden el juego de damas y el fanorona. R. C. Bell cuenta que llegó a España con los musulmanes. Los colonos españoles llevaron una versión para cuatro a los zuñis de Nuevo México. En Gran Comora sigue vivo con el nombre de Dama.
Sources = Fuentes
SourcesText = Juego Dama: A. de Voogt, “The Comoros: a confluence of board game histories”, Board Game Studies 13 (2019), según el resumen del Digital Ludeme Project. Alquerque: la descripción de Wikipedia. Reglas de Bell: su libro Board and Table Games from Many Civilizations, a través de Wikipedia.
OurChoices = Nuestras decisiones
CommonChoices = Donde las fuentes callan o discrepan, decidimos nosotros: que empiecen las blancas, que pierda quien queda bloqueado, las tablas y el tanteo de las series.
ChoseChains = Permitimos las cadenas en el juego Dama.
ChoseBans = Entendemos que las prohibiciones de Bell abarcan también los saltos.
ChoseCrowning = Hacemos que coronar termine el turno.
ChoseNoReversing = No dejamos que un salto vuelva por donde vino el anterior.
HouseRulesDiffer = Las reglas caseras son tuyas y no proceden de las fuentes.
SholoGutiHistory = Sholo Guti significa dieciséis piezas, y también se llama Dieciséis Soldados. Es el cuadrado del alquerque con un triángulo en cada extremo, y se juega por todo el sur de Asia con muchos nombres: Hewakam Keliya, Mogul Putt'han, Dam Hariman. También hay noticia de tableros con dos triángulos en las Seychelles y las Maldivas.
SholoGutiSources = H. Parker, Ancient Ceylon (1909), p. 583, según lo interpreta el Digital Ludeme Project con el nombre de Hewakam Keliya; no hemos leído el libro. De los tableros de las islas informa A. de Voogt, que no da reglas.
SholoGutiChoices = Otras descripciones no permiten omitir una captura sin castigo. Aquí esas versiones son reglas caseras.
PeralikatumaHistory = El Peralikatuma viene de Sri Lanka. Añade un triángulo a cada uno de los lados del cuadrado del alquerque. Cada ejército ocupa dos, de modo que la línea del frente es quebrada.
PeralikatumaSources = H. Parker, Ancient Ceylon (1909), p. 583, según lo interpreta el Digital Ludeme Project; no hemos leído el libro.
PeralikatumaChoices = El texto del Digital Ludeme Project da 24 peones a cada bando, y su posición inicial, 23. Seguimos la posición inicial.
AwithlaknannaiHistory = El Awithlaknannai es un juego de los zuñis de Nuevo México, para dos personas, sobre un tablero de tres filas largas. Se dice que a los zuñis también les enseñaron un alquerque para cuatro, pero no hemos encontrado sus reglas.
AwithlaknannaiSources = S. Culin, Games of the North American Indians (1907), p. 801, según lo interpreta el Digital Ludeme Project con el nombre de Awithlaknan Mosona; no hemos leído el libro.
AwithlaknannaiChoices = La descripción no dice si las capturas son obligatorias ni si pueden encadenarse. Elegimos las dos cosas, como hizo R. C. Bell para un tablero más largo; el Digital Ludeme Project descartó ambas.

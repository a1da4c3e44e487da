# The journey, its people and its feats. What follows "About-" is an id from assets/journey.json or progress/feats.rs.

Journey = El viaje
JourneyShort = Viaje
Feats = Hazañas
TheLesson = Lección
BackToEncounter = Volver al rival
ToTheMap = Al mapa
NextEncounter = Próximo rival
OpensAt = Esta etapa se abre con { $toll } estrellas, y tienes { $stars }.
NextStopOpensAt = La siguiente etapa se abre con { $toll } estrellas, y tienes { $stars }.
HeadStart = Haber vencido al { level-name } cuenta como { $stars } más.
BelowLevels = Más fácil que el nivel 1
AtLevel = Tan fuerte como el nivel { $level }
BetweenLevels = Entre los niveles { $level } y { $next }
JourneysEnd = Fin del viaje
StarFromAllHere = Tienes una estrella de cada rival de esta etapa.
StarFromEveryone = Tienes una estrella de cada rival.
StarsLeft =
    { $count ->
        [0] El mosaico está completo.
        [one] Al mosaico le falta una estrella.
       *[other] Al mosaico le faltan { $count } estrellas.
    }
OutOf = { $done }/{ $count }
AfterTheOthers = Tras los otros tres
BeatOthersFirst = Vence antes a los otros tres de aquí.
TravelOn = Seguir viaje
NewStop = Nueva etapa
StopOpened = Se abre una nueva etapa: { $name-inside }
StillToEarn = Por conseguir: { $star }
AllThreeStars = Tienes las tres estrellas.
NewFeats =
    { $more ->
        [0] Nueva hazaña: { $first }
       *[other] Nuevas hazañas: { $first } y { $more } más
    }

## Prizes

Collection = Colección
Tables = Mesas
Pieces = Piezas
OwnPieces = Las de la mesa
TablesOnJourney = Las partidas del viaje se juegan en la mesa de su etapa, salvo que elijas Sencillo.
PiecesOnOtherTables = Cada mesa trae sus piezas. Gánalas para usarlas en cualquier mesa donde se vean bien.
TooFaintHere = Se ven poco en esta mesa
YourPrize = Tu premio
PrizeIsYours = Ya está en tu colección.
UseInFreePlay = Usar en juego libre
InUse = En uso
TablePrize = Mesa: { $name }
PiecesPrize = Piezas: { $name }
AtStake = En juego · { $prize }
NeedsChampionship = { $name }: gana su campeonato
NeedsEveryStar = { $name }: gana todas las estrellas ({ $done }/{ $count })

## Goals. An aim is a heading, and the progress is a line of short facts under it.

AimWin =
    { $count ->
        [one] Acorrala al último peón
       *[other] Come o bloquea a todos
    }
AimDraw = Iguala, o haz tablas
AimHoldOut =
    { $count ->
        [one] Resiste una jugada
       *[other] Resiste { $count } jugadas
    }
AimTake = Come { in-words } peones
AimCatchUp = Iguala en peones
AimCrown = Corona antes que el rival
AimReach = Llega a una bandera
AimWithin =
    { $count ->
        [one] { $aim }, en una jugada.
       *[other] { $aim }, en { $count } jugadas o menos.
    }
ThreatTake = Si te comen { in-words } peones, pierdes.
ThreatCrown = Si las { side } coronan, pierdes.
ThreatReach = Si las { side } llegan a una bandera cuadrada, pierdes.
FlagsAt = Las { side } van hacia { $points }.
IsGoalPoint = bandera que alcanzar
IsGuardedPoint = bandera que defender
EnemiesLeft =
    { $count ->
        [one] Queda 1
       *[other] Quedan { $count }
    }
TakenOf = Comidos: { $done }/{ $count }
LostOf = Perdidos: { $done }/{ $count }
MenBehind =
    { $count ->
        [0] Iguales
       *[other] { $count } de menos
    }
StepsToGo = Tú: a { $count }
EnemyStepsToGo = { side-label }: a { $count }
MovesLeft =
    { $count ->
        [one] 1 jugada más
       *[other] { $count } jugadas más
    }
GoalReached = { $aim }: hecho.
TookEnough =
    { who-first } { $who-form ->
        [plural] comieron
       *[other] comió
    } { in-words } peones.
CrownedFirst =
    { who-first } { $who-form ->
        [plural] coronaron
       *[other] coronó
    } un peón.
ReachedFlag =
    { who-first } { $who-form ->
        [plural] llegaron
       *[other] llegó
    } a una bandera.
OutOfMoves = Se te acabaron las jugadas.
Adjudicated = Las { side } perdieron por adjudicación.
DrawSaved = ¡Bien aguantado!

## The first game. A hand on the board shows each turn.

GuideStep = Un peón va al punto vecino, por cualquier línea.
GuideJump = Salta sobre ese peón para comerlo. Un peón nunca salta hacia atrás.
GuideOffer =
    Ahora pon tú el cebo. { who-first } { $who-form ->
        [plural] tienen
       *[other] tiene
    } que comerlo.
GuideChain = Diste uno. Ahora come dos: ¡salta y vuelve a saltar!
GuideEnds = Ese es todo el truco. El resto es cosa tuya.
FollowTheHand = Por ahora, sigue la mano.
GuidedTurn = Juega { $turn }.
IKnowThisGame = Ya sé jugar

## What stars are for

result =
    { $draw ->
        [yes] Gana o haz tablas
       *[no] Gana
    }
StarForWin = { result }
StarForUnaided = { result } sin pistas ni deshacer
WithChain = { result } con una cadena de { in-words } o más
WithPiecesLeft = { result } conservando { pieces } o más
WithCrownings =
    { result } tras coronar { $count ->
        [one] una dama
       *[other] { in-words } damas
    }
WithinMoves = { result } en { $count } jugadas o menos
FromBehind = { result } tras dos jugadas con una pieza menos
ByBlocking = Gana dejando al rival sin jugada legal

## Stops. Their history is true, and has its sources in docs/journey.md. ".champion" has to suit any gender.

About-comoros = Las Comoras
    .inside = las Comoras
    .champion = Triunfo en las Comoras
    .text = En Gran Comora, entre Mozambique y Madagascar, el alquerque sigue vivo con el nombre de Dama. Las islas eran escala del comercio del Índico, y sus juegos de tablero vienen de varias de las costas de ese océano. Aquí el peón corona al llegar a la última fila.
About-spain = España
    .champion = Triunfo en España
    .text = El juego llegó a España desde el mundo árabe, donde se llamaba al-qirkat. Sus primeras reglas conocidas están en el Libro de los juegos, terminado para el rey Alfonso X en 1283. Los peones van en cualquier dirección y no hay damas.
About-england = Inglaterra
    .champion = Triunfo en Inglaterra
    .text = R. C. Bell, cirujano en el noreste de Inglaterra, coleccionaba juegos de tablero de todo el mundo. Las reglas medievales le parecieron insuficientes para jugar, y en 1960 publicó las suyas. Con ellas, ningún peón retrocede.
About-bengal = Bengala
    .champion = Triunfo en Bengala
    .text = Sholo Guti significa dieciséis piezas. Es el cuadrado del alquerque con un triángulo en cada extremo, y se juega por todo el sur de Asia con muchos nombres. En nuestra versión, capturar es opcional.
About-sri-lanka = Sri Lanka
    .champion = Triunfo en Sri Lanka
    .text = El Peralikatuma tiene un triángulo en cada lado del cuadrado y 23 peones por ejército. Henry Parker, ingeniero de riegos en la isla, lo describió en Ancient Ceylon en 1909. En nuestra versión, capturar es opcional.
About-zuni = Zuñi
    .champion = Triunfo en Zuñi
    .text = El Awithlaknannai es un juego de los zuñis de Nuevo México, sobre un tablero de tres filas largas. Stewart Culin lo recogió en 1907, en Games of the North American Indians. En nuestra versión, capturar es obligatorio.

## Opponents. They are made up, and tell no history. A remark has room for about 45 letters, and one on a huff
## or a chain has to suit whoever made it.

About-fisher = Pescador
    .subject = El pescador
    .inside = el pescador
    .place = Moroni
    .scene = El cebo
    .text = Da un peón para comer dos. El pescador nunca rechaza un cambio.
    .greeting = La barca ya está en tierra. ¡A jugar!
    .steps = ¿Picas? Ahí te dejé uno.
    .takes = Uno para mi cesta.
    .gives = Adiós a mi cebo.
    .danger = ¡Cuidado, que se me vacía la red!
    .huff = Peón que no salta, peón que se pierde.
    .chain = ¡Eso sí es una red llena!
    .wins = Pesca afortunada. ¿Otro lance?
    .loses = Bien jugado. Ahora prueba en Iconi.

About-boatbuilder = Calafate
    .subject = El calafate
    .inside = el calafate
    .place = Iconi
    .scene = La tabla suelta
    .text = El calafate acaba de omitir un salto, y puedes soplarle. Luego abre brecha en ese casco tan bien sellado.
    .greeting = Siéntate. La brea tiene que secarse.
    .steps = Tabla con tabla. Ni una rendija.
    .takes = Ese, al montón de las astillas.
    .gives = Eso se arregla con un parche.
    .danger = La barca hace agua.
    .huff = Basta con una tabla suelta.
    .chain = ¡Atravesó todo el casco!
    .wins = Aguantó. La próxima vez, busca las grietas.
    .loses = Encontraste la vía de agua. Muy bien.

About-vanilla-grower = Vainillera
    .subject = La vainillera
    .inside = la vainillera
    .place = Mitsamiouli
    .scene = Carrera por la corona
    .text = El peón que llega a la última fila se hace dama. La vainillera ya echó a correr.
    .greeting = Las flores no esperan. Yo tampoco.
    .steps = Allá voy, derechita por el surco.
    .takes = Ese me estorbaba.
    .gives = Ay. Era mi mejor mata.
    .danger = ¡No, no, espérame!
    .huff = Arrancada de la mata, así sin más.
    .chain = ¡Un racimo entero de una vez!
    .wins = Cuida tu primera fila, hazme caso.
    .loses = ¿Me pudo la prisa? Bien jugado.

About-pilot = Piloto
    .subject = El piloto
    .inside = el piloto
    .place = Foumbouni
    .scene = El arrecife
    .text = La partida completa de Dama, con soplos y damas voladoras. Ojo con las jugadas mansas.
    .greeting = Ojo con los arrecifes. No todos se ven.
    .steps = Aguas tranquilas. Sin peligro, seguro.
    .takes = Eso era un arrecife.
    .gives = Eso no venía en mi carta.
    .danger = Se me está acabando el mar.
    .huff = Alguien se durmió en la guardia.
    .chain = ¡Qué travesía!
    .wins = Ya sabes dónde está ese arrecife.
    .loses = Sabes llevar el timón. El mar es tuyo.

About-potter = Alfarera
    .subject = La alfarera
    .inside = la alfarera
    .place = Granada
    .scene = Espalda con espalda
    .text = Aquí se salta en cualquier dirección, incluso atrás. Los ejércitos ya se han cruzado.
    .greeting = Deja que me limpie las manos. Ya está.
    .steps = Cómetelo. Me sobra barro.
    .takes = Ese, al horno.
    .gives = Se rajó. No importa.
    .danger = Uno más y me hago añicos.
    .huff = Al suelo, y hecha añicos.
    .chain = ¡Adiós al estante entero!
    .wins = Amasa de nuevo. Ya te saldrá.
    .loses = Bien moldeada. La partida es tuya.

About-muleteer = Arriero
    .subject = El arriero
    .inside = el arriero
    .place = Córdoba
    .scene = Defiende el paso
    .text = Las mulas vienen por tus dos esquinas. Ciérrales el paso hasta que anochezca.
    .greeting = Partida corta, que salgo al alba.
    .steps = Arre, arre.
    .takes = Fuera del camino, por favor.
    .gives = Con lo buena que era esa mula.
    .danger = Se pone el sol. ¡Deprisa!
    .huff = Mula descarriada, mula perdida.
    .chain = ¡Todo en un solo viaje!
    .wins = En el camino, mira siempre atrás.
    .loses = Vencido, y delante de las mulas.

About-astronomer = Astrónoma
    .subject = La astrónoma
    .inside = la astrónoma
    .place = Toledo
    .scene = Eclipse
    .text = Tienes menos peones, y comer es obligatorio. Iguala en peones, o fuerza las tablas: la misma posición tres veces.
    .greeting = Puedo esperar toda la noche. Suelo hacerlo.
    .steps = Me limitaré a observar desde aquí.
    .takes = Una estrella menos.
    .gives = Eso no venía en el almanaque.
    .danger = Dos lunas, girando para siempre.
    .huff = Un error en los cálculos.
    .chain = ¡Qué constelación!
    .wins = Paciencia. Todo gira y todo vuelve.
    .loses = Eso no supe predecirlo.

About-scribe = Escribano
    .subject = El escribano
    .inside = el escribano
    .place = Sevilla
    .scene = La copia en limpio
    .text = La partida completa de alquerque, y abres tú. No hay damas, y nadie está a salvo por la espalda.
    .greeting = Cuidado. Anoto cada desliz.
    .steps = Una notita al margen.
    .takes = Tachado.
    .gives = Un borrón. Qué fastidio.
    .danger = Se me acaba la tinta.
    .huff = Raspada del pergamino.
    .chain = Eso merece letras de oro.
    .wins = Un borrón. ¿La pasamos en limpio?
    .loses = Esta partida la dejaré por escrito.

About-gardener = Jardinera
    .subject = La jardinera
    .inside = la jardinera
    .place = Durham
    .scene = La verja del jardín
    .text = Aquí ningún peón retrocede ni pisa dos veces un punto. Cuela uno por el seto hasta la verja.
    .greeting = Aquí no hay vuelta atrás. Planta con tino.
    .steps = El seto se queda donde está.
    .takes = Podado.
    .gives = ¡Cuidado con mis flores!
    .danger = ¿Quién dejó la verja abierta?
    .huff = Una mala hierba menos.
    .chain = ¡Quedó limpio el jardín!
    .wins = Esto lleva una o dos primaveras.
    .loses = Hay que ver cómo has florecido.

About-shipwright = Carpintero naval
    .subject = El carpintero naval
    .inside = el carpintero naval
    .place = Sunderland
    .scene = Encallado
    .text = El carpintero naval tiene más peones, pero se van quedando sin agua. Quien no puede mover pierde.
    .greeting = Avante a toda. No hay marcha atrás.
    .steps = Avante, diga lo que diga la carta.
    .takes = Embestido.
    .gives = Nos saltó un remache.
    .danger = Noto que la quilla roza el fondo.
    .huff = ¡Peón al agua!
    .chain = ¡De proa a popa!
    .wins = Salió del astillero y sigue a flote.
    .loses = Encallé. Te lo has ganado.

About-bookseller = Librera
    .subject = La librera
    .inside = la librera
    .place = York
    .scene = Faltan tres tomos
    .text = Empiezas con tres peones menos. La librería tiene una norma: capturar es obligatorio.
    .greeting = Aquí todo se puede canjear.
    .steps = ¿No te tienta este?
    .takes = Vendido.
    .gives = Ese ya tenía comprador.
    .danger = Mi ventaja está casi agotada.
    .huff = Fuera del estante.
    .chain = ¡La colección completa!
    .wins = Un trato justo, diría yo.
    .loses = Tú sí que sabes regatear.

About-clockmaker = Relojero
    .subject = El relojero
    .inside = el relojero
    .place = Newcastle
    .scene = Contra reloj
    .text = La partida completa con las reglas de Bell, y el relojero te ha traído un reloj.
    .greeting = Cada jugada gasta un poco de cuerda.
    .steps = Tic. Te toca. Tac.
    .takes = Y salta el resorte.
    .gives = Esa rueda me hacía falta.
    .danger = Casi no me queda cuerda.
    .huff = Ahí falló un engranaje.
    .chain = ¡Como un reloj!
    .wins = Se te acabó la cuerda un tic antes.
    .loses = Todo en el momento justo.

About-boatman = Barquero
    .subject = El barquero
    .inside = el barquero
    .place = Barisal
    .scene = Río arriba
    .text = Cada triángulo tiene una sola boca estrecha. Pasa un peón por ella, hasta la otra orilla.
    .greeting = Tengo la marea a favor. ¿Vamos?
    .steps = Voy adonde va el agua.
    .takes = Se lo llevó la corriente.
    .gives = Adiós a un remo.
    .danger = Ya casi estás en el embarcadero.
    .huff = Se quedó en la orilla.
    .chain = ¡De orilla a orilla!
    .wins = Hoy el río fue generoso.
    .loses = Leíste mejor la corriente.

About-weaver = Tejedora
    .subject = La tejedora
    .inside = la tejedora
    .place = Daca
    .scene = La lanzadera
    .text = Una dama contra seis peones, que solo avanzan. Tu dama vuela por cualquier línea despejada.
    .greeting = Uno por arriba, otro por abajo. Empieza.
    .steps = Un hilo más en la trama.
    .takes = Tijeretazo.
    .gives = Me sacaste un hilo.
    .danger = La tela se está deshaciendo.
    .huff = Se soltó un hilo.
    .chain = ¡Qué trama!
    .wins = Se desteje y volvemos a empezar.
    .loses = Labor fina, hasta el último hilo.

About-tea-seller = Vendedor de té
    .subject = El vendedor de té
    .inside = el vendedor de té
    .place = Calcuta
    .scene = Sin derramar
    .text = Estás bajo asedio, y cada paso del vendedor de té es una amenaza. Mantén juntos tus peones.
    .greeting = ¿El té ahora, o cuando pierdas?
    .steps = ¿Esta taza, o aquella?
    .takes = Una taza derramada.
    .gives = Era mi mejor vaso.
    .danger = Pulso firme. Ya casi está.
    .huff = Se derramó, qué lástima.
    .chain = ¡Toda una ronda de una vez!
    .wins = ¿Otra taza? ¿Otra partida?
    .loses = A esta invita la casa.

About-teacher = Maestra
    .subject = La maestra
    .inside = la maestra
    .place = Sylhet
    .scene = El examen
    .text = La partida completa de Sholo Guti, contra una defensa que no regala nada.
    .greeting = A ver cómo lo razonas.
    .steps = Espero tu respuesta.
    .takes = Eso te baja un punto.
    .gives = Correcto. Sigue.
    .danger = Se nota que has estudiado.
    .huff = Atención, por favor.
    .chain = Eso merece la mejor nota.
    .wins = Buen intento. Repásalo una vez más.
    .loses = No tengo nada que corregir.

About-cinnamon-peeler = Pelador de canela
    .subject = El pelador de canela
    .inside = el pelador de canela
    .place = Galle
    .scene = De una sola tira
    .text = Aquí las líneas cruzan todo el tablero, y una cadena también puede. Tienes pocas jugadas: aprovéchalas.
    .greeting = Mucho tablero. Pronto lo despejamos.
    .steps = Anda, prueba un trocito.
    .takes = Una viruta para mí.
    .gives = Esa salió limpia.
    .danger = Ya casi estoy en la madera.
    .huff = Una corteza menos.
    .chain = ¡Todo en una sola tira!
    .wins = Poquito a poco, así se hace.
    .loses = Buen pulso. Te felicito.

About-drummer = Tamborilero
    .subject = El tamborilero
    .inside = el tamborilero
    .place = Kandy
    .scene = El corro de tambores
    .text = Cinco peones contra nueve, sitiados en el centro. Rompe el cerco hasta el triángulo del fondo.
    .greeting = Sígueme el ritmo, si puedes.
    .steps = Más cerca, más cerca, al compás.
    .takes = Pum.
    .gives = Adiós a una baqueta.
    .danger = ¡Que se cierre el corro! ¡Ya!
    .huff = Alguien perdió el compás.
    .chain = ¡Qué redoble!
    .wins = Entraste un poco tarde.
    .loses = Tú marcaste el ritmo. Bravo.

About-gem-cutter = Tallador de gemas
    .subject = El tallador de gemas
    .inside = el tallador de gemas
    .place = Ratnapura
    .scene = Cada corte es definitivo
    .text = Esta vez capturar es obligatorio, así que todo peón puede ser un cebo.
    .greeting = Toda posición tiene una fisura.
    .steps = Solo una pequeña faceta, aquí.
    .takes = Por ahí es por donde se parte.
    .gives = Una mella. Se quita puliendo.
    .danger = Un golpecito más y me quiebro.
    .huff = Saltó una esquirla.
    .chain = ¡Una talla perfecta!
    .wins = Ahí estaba, bien pequeña.
    .loses = No encontré ni una fisura.

About-surveyor = Topógrafa
    .subject = La topógrafa
    .inside = la topógrafa
    .place = Anuradhapura
    .scene = Toda la finca
    .text = La partida completa de Peralikatuma, con 23 peones cada uno. Las tablas cuentan.
    .greeting = Conozco cada línea de este tablero.
    .steps = Esta línea es mi linde.
    .takes = Te pasaste de la raya.
    .gives = Tomo nota de la pérdida.
    .danger = Mi finca se está quedando pequeña.
    .huff = Una estaca fuera de lugar.
    .chain = ¡De punta a punta del mapa!
    .wins = Mide dos veces y mueve una.
    .loses = Tendré que rehacer mi mapa.

About-farmer = Agricultor
    .subject = El agricultor
    .inside = el agricultor
    .place = Nutria
    .scene = Siega el campo
    .text = Aquí debes capturar, y el agricultor también. Siembra un peón, cosecha dos y no dejes ninguno en pie.
    .greeting = Tres surcos. Ararlos es fácil; jugar, no.
    .steps = Solo estoy sembrando. Sírvete.
    .takes = Ese ya está maduro.
    .gives = La semilla nunca se pierde.
    .danger = Ya queda poco en pie.
    .huff = Arrancada de raíz.
    .chain = ¡Un surco entero cosechado!
    .wins = Cuenta hasta el final antes de mover.
    .loses = Buena cosecha la tuya.

About-baker = Panadera
    .subject = La panadera
    .inside = la panadera
    .place = Pueblo Zuñi
    .scene = La última hogaza
    .text = Queda un solo peón, y no se deja alcanzar. Acorrálalo antes de que se queme el pan: tienes un minuto.
    .greeting = Tenemos hasta que salga el pan.
    .steps = Todavía no. Le falta un poco.
    .takes = Recién salido del horno, y voló.
    .gives = Adiós a la hogaza.
    .danger = Empieza a hacer calor aquí.
    .huff = Se quemó en el horno.
    .chain = ¡La hornada entera!
    .wins = Abriste el horno antes de tiempo.
    .loses = En su punto. Bien jugado.

About-silversmith = Platera
    .subject = La platera
    .inside = la platera
    .place = Pueblo Zuñi
    .scene = Enhebra el anillo
    .text = Cada ejército debe atravesar al otro. Gana el primero que llegue al extremo opuesto.
    .greeting = Tablero pequeño, trabajo fino.
    .steps = Un hilo de plata, justo ahí.
    .takes = Limado.
    .gives = Un poco de plata perdida.
    .danger = Ya casi pasaste.
    .huff = Una piedra fuera de su engaste.
    .chain = ¡Eslabón tras eslabón!
    .wins = Encajó, por muy poco.
    .loses = Eso fue pura filigrana.

About-carver = Tallista
    .subject = El tallista
    .inside = el tallista
    .place = Black Rock
    .scene = El último corte
    .text = La partida completa de Awithlaknannai, contra una mano que casi nunca falla. Aquí las tablas cuentan.
    .greeting = Vienes de muy lejos. Siéntate.
    .steps = Despacio. La piedra puede esperar.
    .takes = Ese trozo sobraba.
    .gives = Ese no pensaba perderlo.
    .danger = Ya queda poca piedra.
    .huff = Resbaló la cuchilla.
    .chain = ¡Un solo corte, largo y limpio!
    .wins = Tómate tu tiempo. Aquí estaré.
    .loses = El viaje te ha enseñado bien.

## Feats

About-first-win = Primera victoria
    .text = Vence a la máquina.
About-first-huff = Soplaré y soplaré
    .text = Sopla una pieza.
About-first-king = Coronación
    .text = Corona una dama.
About-chain-of-three = Triple salto
    .text = Come tres en una cadena.
About-chain-of-five = La gran gira
    .text = Come cinco en una cadena.
About-comeback = Remontada
    .text = Gana tras ir con dos piezas menos.
About-flawless = Apenas un rasguño
    .text = Gana sin perder más de tres piezas.
About-blockade = Bloqueo
    .text = Gana dejando al rival sin jugada legal.
About-own-wits = Mérito propio
    .text = Vence al nivel 5 o más sin pistas ni deshacer.
About-summit = La cumbre
    .text = Haz tablas con el Sultán, o gánale.
About-six-games = Seis de seis
    .text = Gana en cada uno de los seis juegos.
About-traveller = Trotamundos
    .text = Consigue una estrella de cada rival del viaje.
About-whole-mosaic = La última tesela
    .text = Consigue todas las estrellas.
About-every-lesson = Cuadro de honor
    .text = Termina todas las lecciones.
About-whole-week = Semana redonda
    .text = Resuelve el problema del día siete días seguidos.
About-long-run = Carrera de fondo
    .text = Logra diez aciertos en un maratón.

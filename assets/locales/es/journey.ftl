# The journey, its people and its feats. What follows "About-" is an id from assets/journey.json or progress/feats.rs.

Journey = El viaje
JourneyShort = Viaje
Feats = Hazañas
TheLesson = Aprende el juego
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
    .text = Le encanta cambiar piezas, y suele olvidarse de contar.
    .greeting = La barca ya está en tierra. ¡A jugar!
    .huff = Peón que no salta, peón que se pierde.
    .chain = ¡Eso sí es una red llena!
    .wins = Pesca afortunada. ¿Otro lance?
    .loses = Bien jugado. Ahora prueba en Iconi.

About-boatbuilder = Calafate
    .subject = El calafate
    .inside = el calafate
    .place = Iconi
    .text = Sella bien su primera fila y te espera.
    .greeting = Siéntate. La brea tiene que secarse.
    .huff = Basta con una tabla suelta.
    .chain = ¡Atravesó todo el casco!
    .wins = Aguantó. La próxima vez, busca las grietas.
    .loses = Encontraste la vía de agua. Muy bien.

About-vanilla-grower = Vainillera
    .subject = La vainillera
    .inside = la vainillera
    .place = Mitsamiouli
    .text = Corre a coronar con su peón más avanzado.
    .greeting = Las flores no esperan. Yo tampoco.
    .huff = Arrancada de la mata, así sin más.
    .chain = ¡Un racimo entero de una vez!
    .wins = Cuida tu primera fila, hazme caso.
    .loses = ¿Me pudo la prisa? Bien jugado.

About-pilot = Piloto
    .subject = El piloto
    .inside = el piloto
    .place = Foumbouni
    .text = Tiende trampas. Desconfía de sus jugadas tranquilas.
    .greeting = Ojo con los arrecifes. No todos se ven.
    .huff = Alguien se durmió en la guardia.
    .chain = ¡Qué travesía!
    .wins = Ya sabes dónde está ese arrecife.
    .loses = Sabes llevar el timón. El mar es tuyo.

About-potter = Alfarera
    .subject = La alfarera
    .inside = la alfarera
    .place = Granada
    .text = Ofrece un cambio tras otro.
    .greeting = Deja que me limpie las manos. Ya está.
    .huff = Al suelo, y hecha añicos.
    .chain = ¡Adiós al estante entero!
    .wins = Amasa de nuevo. Ya te saldrá.
    .loses = Bien moldeada. La partida es tuya.

About-muleteer = Arriero
    .subject = El arriero
    .inside = el arriero
    .place = Córdoba
    .text = Adelanta un peón y se te cuela por detrás.
    .greeting = Partida corta, que salgo al alba.
    .huff = Mula descarriada, mula perdida.
    .chain = ¡Todo en un solo viaje!
    .wins = En el camino, mira siempre atrás.
    .loses = Vencido, y delante de las mulas.

About-astronomer = Astrónoma
    .subject = La astrónoma
    .inside = la astrónoma
    .place = Toledo
    .text = Se queda en casa, fuera de tu alcance.
    .greeting = Puedo esperar toda la noche. Suelo hacerlo.
    .huff = Un error en los cálculos.
    .chain = ¡Qué constelación!
    .wins = Paciencia. Todo gira y todo vuelve.
    .loses = Eso no supe predecirlo.

About-scribe = Escribano
    .subject = El escribano
    .inside = el escribano
    .place = Sevilla
    .text = Te deja muchas formas de equivocarte. Aquí las tablas cuentan.
    .greeting = Cuidado. Anoto cada desliz.
    .huff = Raspada del pergamino.
    .chain = Eso merece letras de oro.
    .wins = Un borrón. ¿La pasamos en limpio?
    .loses = Esta partida la dejaré por escrito.

About-gardener = Jardinera
    .subject = La jardinera
    .inside = la jardinera
    .place = Durham
    .text = Cuida su primera fila y guarda jugadas de reserva.
    .greeting = Aquí no hay vuelta atrás. Planta con tino.
    .huff = Una mala hierba menos.
    .chain = ¡Quedó limpio el jardín!
    .wins = Esto lleva una o dos primaveras.
    .loses = Hay que ver cómo has florecido.

About-shipwright = Carpintero naval
    .subject = El carpintero naval
    .inside = el carpintero naval
    .place = Sunderland
    .text = Empuja hacia delante, y puede quedarse sin jugadas.
    .greeting = Avante a toda. No hay marcha atrás.
    .huff = ¡Peón al agua!
    .chain = ¡De proa a popa!
    .wins = Salió del astillero y sigue a flote.
    .loses = Encallé. Te lo has ganado.

About-bookseller = Librera
    .subject = La librera
    .inside = la librera
    .place = York
    .text = Se pasaría el día cambiando pieza por pieza.
    .greeting = Aquí todo se puede canjear.
    .huff = Fuera del estante.
    .chain = ¡La colección completa!
    .wins = Un trato justo, diría yo.
    .loses = Tú sí que sabes regatear.

About-clockmaker = Relojero
    .subject = El relojero
    .inside = el relojero
    .place = Newcastle
    .text = Tiende trampas y te cuenta las jugadas.
    .greeting = Cada jugada gasta un poco de cuerda.
    .huff = Ahí falló un engranaje.
    .chain = ¡Como un reloj!
    .wins = Se te acabó la cuerda un tic antes.
    .loses = Todo en el momento justo.

About-boatman = Barquero
    .subject = El barquero
    .inside = el barquero
    .place = Barisal
    .text = Manda un peón muy lejos, río arriba.
    .greeting = Tengo la marea a favor. ¿Vamos?
    .huff = Se quedó en la orilla.
    .chain = ¡De orilla a orilla!
    .wins = Hoy el río fue generoso.
    .loses = Leíste mejor la corriente.

About-weaver = Tejedora
    .subject = La tejedora
    .inside = la tejedora
    .place = Daca
    .text = Cambia peones hasta vaciar el tablero.
    .greeting = Uno por arriba, otro por abajo. Empieza.
    .huff = Se soltó un hilo.
    .chain = ¡Qué trama!
    .wins = Se desteje y volvemos a empezar.
    .loses = Labor fina, hasta el último hilo.

About-tea-seller = Vendedor de té
    .subject = El vendedor de té
    .inside = el vendedor de té
    .place = Calcuta
    .text = Crea dos amenazas con un solo paso.
    .greeting = ¿El té ahora, o cuando pierdas?
    .huff = Se derramó, qué lástima.
    .chain = ¡Toda una ronda de una vez!
    .wins = ¿Otra taza? ¿Otra partida?
    .loses = A esta invita la casa.

About-teacher = Maestra
    .subject = La maestra
    .inside = la maestra
    .place = Sylhet
    .text = Defiende el triángulo y no regala nada.
    .greeting = A ver cómo lo razonas.
    .huff = Atención, por favor.
    .chain = Eso merece la mejor nota.
    .wins = Buen intento. Repásalo una vez más.
    .loses = No tengo nada que corregir.

About-cinnamon-peeler = Pelador de canela
    .subject = El pelador de canela
    .inside = el pelador de canela
    .place = Galle
    .text = Va pelando ambos ejércitos a base de cambios.
    .greeting = Mucho tablero. Pronto lo despejamos.
    .huff = Una corteza menos.
    .chain = ¡Todo en una sola tira!
    .wins = Poquito a poco, así se hace.
    .loses = Buen pulso. Te felicito.

About-drummer = Tamborilero
    .subject = El tamborilero
    .inside = el tamborilero
    .place = Kandy
    .text = Se lanza al ataque con su peón más avanzado.
    .greeting = Sígueme el ritmo, si puedes.
    .huff = Alguien perdió el compás.
    .chain = ¡Qué redoble!
    .wins = Entraste un poco tarde.
    .loses = Tú marcaste el ritmo. Bravo.

About-gem-cutter = Tallador de gemas
    .subject = El tallador de gemas
    .inside = el tallador de gemas
    .place = Ratnapura
    .text = Busca la fisura de tu posición.
    .greeting = Toda posición tiene una fisura.
    .huff = Saltó una esquirla.
    .chain = ¡Una talla perfecta!
    .wins = Ahí estaba, bien pequeña.
    .loses = No encontré ni una fisura.

About-surveyor = Topógrafa
    .subject = La topógrafa
    .inside = la topógrafa
    .place = Anuradhapura
    .text = No cede terreno. Aquí las tablas cuentan.
    .greeting = Conozco cada línea de este tablero.
    .huff = Una estaca fuera de lugar.
    .chain = ¡De punta a punta del mapa!
    .wins = Mide dos veces y mueve una.
    .loses = Tendré que rehacer mi mapa.

About-farmer = Agricultor
    .subject = El agricultor
    .inside = el agricultor
    .place = Nutria
    .text = Ofrece peones que tienes que comer.
    .greeting = Tres surcos. Ararlos es fácil; jugar, no.
    .huff = Arrancada de raíz.
    .chain = ¡Un surco entero cosechado!
    .wins = Cuenta hasta el final antes de mover.
    .loses = Buena cosecha la tuya.

About-baker = Panadera
    .subject = La panadera
    .inside = la panadera
    .place = Pueblo Zuñi
    .text = Se queda atrás y te deja venir.
    .greeting = Tenemos hasta que salga el pan.
    .huff = Se quemó en el horno.
    .chain = ¡La hornada entera!
    .wins = Abriste el horno antes de tiempo.
    .loses = En su punto. Bien jugado.

About-silversmith = Platera
    .subject = La platera
    .inside = la platera
    .place = Pueblo Zuñi
    .text = Tiende trampas pequeñas y muy precisas.
    .greeting = Tablero pequeño, trabajo fino.
    .huff = Una piedra fuera de su engaste.
    .chain = ¡Eslabón tras eslabón!
    .wins = Encajó, por muy poco.
    .loses = Eso fue pura filigrana.

About-carver = Tallista
    .subject = El tallista
    .inside = el tallista
    .place = Black Rock
    .text = Casi nunca falla. Aquí las tablas cuentan.
    .greeting = Vienes de muy lejos. Siéntate.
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

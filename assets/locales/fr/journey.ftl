# The journey, its people and its feats.

Journey = Le voyage
JourneyShort = Voyage
Feats = Exploits
TheLesson = Apprendre ce jeu
NextEncounter = Adversaire suivant
OpensAt = Cette étape s’ouvre à { $toll } étoiles ; vous en avez { $stars }.
NextStopOpensAt = L’étape suivante s’ouvre à { $toll } étoiles ; vous en avez { $stars }.
HeadStart = Avoir battu { the-level } vous en vaut { $stars } de plus.
BelowLevels = Plus facile que le niveau 1
AtLevel = De la force du niveau { $level }
BetweenLevels = Entre les niveaux { $level } et { $next }
JourneysEnd = Fin du voyage
StarFromAllHere = Vous avez une étoile de chacun des quatre.
StarFromEveryone = Vous avez une étoile de chaque adversaire.
StarsLeft =
    { $count ->
        [0] La mosaïque est complète.
        [one] Il manque une étoile à la mosaïque.
       *[other] Il manque { $count } étoiles à la mosaïque.
    }
OutOf = { $done }/{ $count }
AfterTheOthers = Après les trois autres
BeatOthersFirst = Battez d’abord les trois autres.
TravelOn = En route
NewStop = Nouvelle étape
StopOpened = Nouvelle étape ouverte : { $name }
StillToEarn = Reste à obtenir : { $star }
AllThreeStars = Vous avez les trois étoiles.
NewFeats =
    { $more ->
        [0] Nouvel exploit : { $first }
        [one] Nouveaux exploits : { $first }, et un autre
       *[other] Nouveaux exploits : { $first }, et { $more } autres
    }

## Prizes

Collection = Collection
Tables = Tables
Pieces = Pièces
OwnPieces = Celles de la table
TablesOnJourney = Les parties du voyage se jouent sur la table de leur étape, sauf si vous choisissez Sobre.
PiecesOnOtherTables = Chaque table a ses pièces. Gagnez-les pour jouer avec sur toute table où elles ressortent.
TooFaintHere = Trop peu visibles sur cette table
YourPrize = Votre prix
PrizeIsYours = C’est à vous, dans votre collection.
UseInFreePlay = Utiliser en jeu libre
InUse = En service
TablePrize = Table : { $name }
PiecesPrize = Pièces : { $name }
AtStake = En jeu · { $prize }
NeedsChampionship = { $name } : remportez le titre
NeedsEveryStar = { $name } : gagnez toutes les étoiles ({ $done }/{ $count })

## What stars are for

result =
    { $draw ->
        [yes] Victoire ou nulle
       *[no] Victoire
    }
StarForWin = { result }
StarForUnaided = { result } sans indice ni annulation
WithChain = { result } avec une rafle de { in-words } ou plus
WithPiecesLeft = { result } en gardant au moins { pieces }
WithCrownings =
    { $count ->
        [one] { result } après avoir fait une dame
       *[other] { result } après avoir fait { in-words } dames
    }
WithinMoves = { result } en { $count } coups au plus
FromBehind = { result } après deux coups avec une pièce de retard
ByBlocking = Victoire en bloquant l’adversaire

## Stops. A champion's title suits any player.

About-comoros = Les Comores
    .champion = Triomphe aux Comores
    .text = À la Grande Comore, entre le Mozambique et Madagascar, l’Alquerque vit toujours sous le nom de Dama. Ces îles étaient une escale du commerce de l’océan Indien, et leurs jeux de plateau viennent de plusieurs de ses rives. Ici, un pion qui atteint la dernière rangée devient dame.
About-spain = L’Espagne
    .champion = Triomphe en Espagne
    .text = Le jeu est venu en Espagne du monde arabe, où on l’appelait al-qirkat. Ses plus anciennes règles connues figurent dans le Libro de los juegos, le livre des jeux achevé en 1283 pour le roi Alphonse X. Les pions vont en tous sens, et il n’y a pas de dames.
About-england = L’Angleterre
    .champion = Triomphe en Angleterre
    .text = R. C. Bell, chirurgien dans le nord-est de l’Angleterre, collectionnait les jeux de plateau du monde entier. Jugeant les règles médiévales insuffisantes pour jouer, il publia les siennes en 1960. Aucun pion n’y revient en arrière.
About-bengal = Le Bengale
    .champion = Triomphe au Bengale
    .text = Sholo Guti signifie « seize pièces ». C’est le carré de l’Alquerque avec un triangle à chaque bout, et on y joue à travers l’Asie du Sud sous bien des noms. Dans notre version, nul n’est obligé de prendre.
About-sri-lanka = Le Sri Lanka
    .champion = Triomphe au Sri Lanka
    .text = Le Peralikatuma a un triangle sur chaque côté du carré, et 23 pions par armée. Henry Parker, ingénieur en irrigation sur l’île, l’a décrit en 1909 dans Ancient Ceylon. Dans notre version, la prise est facultative.
About-zuni = Zuñi
    .champion = Triomphe à Zuñi
    .text = L’Awithlaknannai est un jeu des Zuñis du Nouveau-Mexique, sur un plateau de trois longues rangées. Stewart Culin l’a consigné en 1907 dans Games of the North American Indians. Dans notre version, la prise est obligatoire.

## Opponents. A remark has room for about 45 letters, and one on a huff or a chain has to suit whoever made it.

About-fisher = Pêcheur
    .subject = Le pêcheur
    .form = le
    .inside = le pêcheur
    .place = Moroni
    .text = Adore les échanges, et oublie souvent de compter.
    .greeting = La barque est rentrée. Une partie ?
    .huff = Prise ratée, pion perdu. C’est la vie.
    .chain = Voilà un filet bien plein !
    .wins = Bonne pêche ! On y retourne ?
    .loses = Bien joué. Allez donc voir à Iconi.

About-boatbuilder = Charpentier
    .subject = Le charpentier
    .form = le
    .inside = le charpentier
    .place = Iconi
    .text = Garde sa première rangée étanche, et vous attend.
    .greeting = Asseyez-vous, la colle doit sécher.
    .huff = Il suffit d’une planche mal fixée.
    .chain = En plein dans la coque !
    .wins = Ça a tenu. Cherchez les fissures.
    .loses = Ma coque prend l’eau. Bravo.

About-vanilla-grower = Planteuse
    .subject = La planteuse
    .inside = la planteuse
    .place = Mitsamiouli
    .text = Court à dame avec son pion de tête.
    .greeting = La vanille n’attend pas. Moi non plus.
    .huff = Cueilli, tout simplement.
    .chain = Toute une grappe d’un coup !
    .wins = Gardez donc votre première rangée.
    .loses = Trop pressée, moi ? Bien joué.

About-pilot = Pilote
    .subject = Le pilote
    .form = le
    .inside = le pilote
    .place = Foumbouni
    .text = Tend des pièges. Méfiez-vous de l’eau qui dort.
    .greeting = Gare aux récifs. Certains sont cachés.
    .huff = La vigie s’était assoupie.
    .chain = Quelle traversée !
    .wins = Ce récif-là, retenez-le bien.
    .loses = Bien barré. La mer est à vous.

About-potter = Potière
    .subject = La potière
    .inside = la potière
    .place = Grenade
    .text = Propose échange sur échange.
    .greeting = Je m’essuie les mains… Voilà.
    .huff = Par terre, en mille morceaux.
    .chain = Toute l’étagère y passe !
    .wins = Pétrissez encore. Ça viendra.
    .loses = Bien tourné. La partie est à vous.

About-muleteer = Muletier
    .subject = Le muletier
    .form = le
    .inside = le muletier
    .place = Cordoue
    .text = Pousse un pion en avant, et vous prend à revers.
    .greeting = Une petite partie. Je pars à l’aube.
    .huff = Une bête égarée en chemin.
    .chain = Tout ça d’une seule traite !
    .wins = En route, gare à vos arrières.
    .loses = Battu, et devant mes mules.

About-astronomer = Astronome
    .subject = L’astronome
    .inside = l’astronome
    .place = Tolède
    .text = Reste dans son camp, hors d’atteinte.
    .greeting = J’ai toute la nuit. Comme souvent.
    .huff = Une erreur dans les tables.
    .chain = Quelle constellation !
    .wins = Patience. Le ciel finit par tourner.
    .loses = Celle-là, je ne l’avais pas prédite.

About-scribe = Scribe
    .subject = Le scribe
    .form = le
    .inside = le scribe
    .place = Séville
    .text = Vous laisse mille façons de vous tromper. Ici, la nulle compte.
    .greeting = Prenez garde. Je note chaque faute.
    .huff = Gratté du parchemin.
    .chain = Cela mérite une enluminure.
    .wins = Une rature. On met au propre ?
    .loses = Je vais consigner cette partie.

About-gardener = Jardinière
    .subject = La jardinière
    .inside = la jardinière
    .place = Durham
    .text = Tient sa première rangée, et garde des coups en réserve.
    .greeting = Ici, pas de retour. Plantez avec soin.
    .huff = Une mauvaise herbe de moins.
    .chain = Voilà le massif nettoyé !
    .wins = Il faut bien une saison ou deux.
    .loses = Vous avez joliment poussé.

About-shipwright = Constructeur naval
    .subject = Le constructeur
    .form = le
    .inside = le constructeur
    .place = Sunderland
    .text = Fonce droit devant, quitte à manquer de coups.
    .greeting = En avant toute, et sans retour.
    .huff = Un pion à la mer.
    .chain = De la proue à la poupe !
    .wins = Mis à l’eau, et toujours à flot.
    .loses = Me voilà échoué. Chapeau.

About-bookseller = Libraire
    .subject = La libraire
    .inside = la libraire
    .place = York
    .text = Échangerait pion contre pion toute la journée.
    .greeting = Ici, tout s’échange.
    .huff = Retiré des rayons.
    .chain = Les œuvres complètes !
    .wins = Un marché honnête, il me semble.
    .loses = On ne vous la fait pas, en affaires.

About-clockmaker = Horloger
    .subject = L’horloger
    .inside = l’horloger
    .place = Newcastle
    .text = Tend des pièges, et compte vos coups.
    .greeting = Chaque coup détend le ressort.
    .huff = Un rouage a sauté une dent.
    .chain = Réglé comme une horloge !
    .wins = Votre ressort a lâché trop tôt.
    .loses = Admirablement minuté.

About-boatman = Batelier
    .subject = Le batelier
    .form = le
    .inside = le batelier
    .place = Barisal
    .text = Envoie un pion loin en amont.
    .greeting = La marée est avec moi. On y va ?
    .huff = Resté sur la berge.
    .chain = D’une rive à l’autre !
    .wins = Le fleuve a été clément aujourd’hui.
    .loses = Vous avez mieux lu le courant.

About-weaver = Tisserande
    .subject = La tisserande
    .inside = la tisserande
    .place = Dacca
    .text = Échange les pions jusqu’à vider le plateau.
    .greeting = Un dessus, un dessous. Allons-y.
    .huff = Un fil a lâché.
    .chain = Quel beau motif !
    .wins = On défait tout et on recommence.
    .loses = Du bel ouvrage, jusqu’au dernier fil.

About-tea-seller = Vendeur de thé
    .subject = Le vendeur de thé
    .form = le
    .inside = le vendeur de thé
    .place = Calcutta
    .text = Crée deux menaces d’un seul pas.
    .greeting = Le thé, avant ou après votre défaite ?
    .huff = Renversé, j’en ai peur.
    .chain = Tournée générale !
    .wins = Une autre tasse ? Une autre partie ?
    .loses = Celle-ci, c’est la maison qui l’offre.

About-teacher = Institutrice
    .subject = L’institutrice
    .inside = l’institutrice
    .place = Sylhet
    .text = Tient le triangle, et ne fait aucun cadeau.
    .greeting = Montrez-moi votre raisonnement.
    .huff = Un peu d’attention, je vous prie.
    .chain = Vingt sur vingt.
    .wins = Bel effort. Révisez encore un peu.
    .loses = Je n’ai rien à corriger.

About-cinnamon-peeler = Écorceur
    .subject = L’écorceur
    .inside = l’écorceur
    .place = Galle
    .text = Pèle les deux armées comme sa cannelle, à force d’échanges.
    .greeting = Grand plateau. On va vite l’éclaircir.
    .huff = Une écorce de moins.
    .chain = Tout d’un seul ruban !
    .wins = Petit à petit, on y arrive.
    .loses = Vous avez la main sûre. Bravo.

About-drummer = Tambourinaire
    .subject = Le tambourinaire
    .form = le
    .inside = le tambourinaire
    .place = Kandy
    .text = Charge tambour battant avec son pion de tête.
    .greeting = Suivez le rythme, si vous pouvez.
    .huff = Un temps de raté.
    .chain = Quel roulement !
    .wins = Vous étiez un peu à contretemps.
    .loses = Vous avez mené la cadence. Bravo.

About-gem-cutter = Lapidaire
    .subject = La lapidaire
    .inside = la lapidaire
    .place = Ratnapura
    .text = Cherche le défaut de votre position.
    .greeting = Toute position a son défaut.
    .huff = Un éclat a sauté.
    .chain = Une taille parfaite !
    .wins = Il était là, le défaut. Tout petit.
    .loses = Je n’ai pas trouvé un seul défaut.

About-surveyor = Arpenteur
    .subject = L’arpenteur
    .inside = l’arpenteur
    .place = Anuradhapura
    .text = Ne cède pas un pouce de terrain. Ici, la nulle compte.
    .greeting = Ici, je connais chaque ligne.
    .huff = Une borne mal placée.
    .chain = D’un bout à l’autre de la carte !
    .wins = Mesurez deux fois avant de jouer.
    .loses = Je dois redessiner ma carte.

About-farmer = Fermier
    .subject = Le fermier
    .form = le
    .inside = le fermier
    .place = Nutria
    .text = Offre des pions qu’il vous faut prendre.
    .greeting = Trois rangs, mais la terre est dure.
    .huff = Déraciné.
    .chain = Tout un rang de récolté !
    .wins = Comptez tout avant d’avancer.
    .loses = Belle récolte pour vous.

About-baker = Boulangère
    .subject = La boulangère
    .inside = la boulangère
    .place = Zuñi Pueblo
    .text = Reste en retrait, et vous laisse venir.
    .greeting = Jouons, le temps que le pain cuise.
    .huff = Oublié dans le four.
    .chain = Toute la fournée !
    .wins = Vous avez ouvert le four trop tôt.
    .loses = Cuit à point. Bien joué.

About-silversmith = Orfèvre
    .subject = L’orfèvre
    .inside = l’orfèvre
    .place = Zuñi Pueblo
    .text = Tend de petits pièges, d’une grande précision.
    .greeting = Petit plateau, travail délicat.
    .huff = Une pierre dessertie.
    .chain = Maillon après maillon !
    .wins = Ajusté, mais de justesse.
    .loses = Un vrai travail d’orfèvre.

About-carver = Sculptrice
    .subject = La sculptrice
    .inside = la sculptrice
    .place = Black Rock
    .text = Ne dérape presque jamais. Ici, la nulle compte.
    .greeting = Vous venez de loin. Asseyez-vous.
    .huff = La lame a glissé.
    .chain = D’un seul geste, long et net !
    .wins = Prenez votre temps. Je serai là.
    .loses = Le voyage vous a beaucoup appris.

## Feats

About-first-win = Première victoire
    .text = Battez l’ordinateur.
About-first-huff = Premier souffle
    .text = Soufflez une pièce.
About-first-king = À dame
    .text = Damez un pion.
About-chain-of-three = Triple saut
    .text = Prenez trois pièces en une rafle.
About-chain-of-five = Grand tour
    .text = Prenez cinq pièces en une rafle.
About-comeback = Remontée
    .text = Gagnez après un retard de deux pièces.
About-flawless = Une égratignure
    .text = Gagnez en perdant trois pièces au plus.
About-blockade = Blocus
    .text = Gagnez en bloquant l’adversaire.
About-own-wits = Sans filet
    .text = Battez le niveau 5 ou plus, sans indice ni annulation.
About-summit = Le sommet
    .text = Faites nulle contre le Sultan, ou gagnez.
About-six-games = Six sur six
    .text = Gagnez à chacun des six jeux.
About-traveller = Globe-trotteur
    .text = Obtenez une étoile de chaque adversaire du voyage.
About-whole-mosaic = Dernier carreau
    .text = Obtenez toutes les étoiles.
About-every-lesson = Tête de classe
    .text = Terminez toutes les leçons.
About-whole-week = Sept sur sept
    .text = Résolvez l’énigme du jour sept jours de suite.
About-long-run = Course de fond
    .text = Marquez dix points dans un marathon.

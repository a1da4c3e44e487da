# The journey, its people and its feats.

Journey = Le voyage
JourneyShort = Voyage
Feats = Exploits
TheLesson = Leçon
BackToEncounter = Retour à l’adversaire
ToTheMap = Vers la carte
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

## Goals. An aim is a heading, and the progress is a line of short facts under it.

AimWin =
    { $count ->
        [one] Coincer le dernier pion
       *[other] Tout prendre ou bloquer
    }
AimDraw = Égaliser, ou faire nulle
AimHoldOut =
    { $count ->
        [one] Tenir { $count } coup
       *[other] Tenir { $count } coups
    }
AimTake = Prendre { in-words } pions
AimCatchUp = Égaliser en pions
AimCrown = Damer en premier
AimReach = Atteindre un drapeau
AimWithin =
    { $count ->
        [one] { $aim }, en { $count } coup.
       *[other] { $aim }, en { $count } coups au plus.
    }
ThreatTake = Si l’on vous prend { in-words } pions, vous perdez.
ThreatCrown = Si les { side } vont à dame, vous perdez.
ThreatReach = Si les { side } atteignent un drapeau carré, vous perdez.
FlagsAt = Les { side } visent { $points }.
IsGoalPoint = drapeau à atteindre
IsGuardedPoint = drapeau à défendre
EnemiesLeft = { $count } à prendre
TakenOf = Pris : { $done }/{ $count }
LostOf = Perdus : { $done }/{ $count }
MenBehind =
    { $count ->
        [0] Égalité
       *[other] { $count } de retard
    }
StepsToGo = Vous : { $count } pas
EnemyStepsToGo = { side } : { $count } pas
MovesLeft =
    { $count ->
        [one] Reste { $count } coup
       *[other] Reste { $count } coups
    }
GoalReached = { $aim } : c’est fait.
TookEnough = { who-has } pris { in-words } pions.
CrownedFirst = { who-has } damé un pion.
ReachedFlag = { who-has } atteint un drapeau.
OutOfMoves = Vous avez épuisé vos coups.
Adjudicated = Les { side } ont perdu par arbitrage.
DrawSaved = Bien tenu !

## The first game. A hand on the board shows each turn.

GuideStep = Un pion va au point voisin, par n’importe quelle ligne.
GuideJump = Sautez ce pion pour le prendre. Un pion ne saute jamais en arrière.
GuideOffer =
    À vous d’appâter. { $who-form ->
        [plural] Les { $who } doivent
       *[other] { $who } doit
    } prendre.
GuideChain = Un de donné, deux à prendre : sautez, puis sautez encore !
GuideEnds = Toute l’astuce est là. À vous de faire le reste.
FollowTheHand = Pour l’instant, suivez la main.
GuidedTurn = Jouez { $turn }.
IKnowThisGame = Je connais ce jeu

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
    .scene = L’appât
    .text = Donnez un pion, prenez-en deux. Le pêcheur ne refuse aucun échange.
    .greeting = La barque est rentrée. Une partie ?
    .steps = Ça mord ? Je vous en ai laissé un.
    .takes = Un pour mon panier.
    .gives = Adieu, mon appât.
    .danger = Doucement, mon filet est presque vide !
    .huff = Prise ratée, pion perdu. C’est la vie.
    .chain = Voilà un filet bien plein !
    .wins = Bonne pêche ! On y retourne ?
    .loses = Bien joué. Allez donc voir à Iconi.

About-boatbuilder = Charpentier
    .subject = Le charpentier
    .form = le
    .inside = le charpentier
    .place = Iconi
    .scene = La planche mal fixée
    .text = Le charpentier vient de manquer une prise : vous pouvez souffler. Percez ensuite cette coque bien étanche.
    .greeting = Asseyez-vous, la colle doit sécher.
    .steps = Planche contre planche. Pas un jour.
    .takes = Celui-là, au rebut.
    .gives = Ça se colmate.
    .danger = La barque prend l’eau.
    .huff = Il suffit d’une planche mal fixée.
    .chain = En plein dans la coque !
    .wins = Ça a tenu. Cherchez les fissures.
    .loses = Ma coque prend l’eau. Bravo.

About-vanilla-grower = Planteuse
    .subject = La planteuse
    .inside = la planteuse
    .place = Mitsamiouli
    .scene = La course à dame
    .text = Un pion qui atteint la dernière rangée devient dame. La planteuse court déjà.
    .greeting = La vanille n’attend pas. Moi non plus.
    .steps = Je file tout droit dans le rang.
    .takes = Celui-là me barrait la route.
    .gives = Aïe. Ma plus belle liane.
    .danger = Non, non, attendez-moi !
    .huff = Cueilli, tout simplement.
    .chain = Toute une grappe d’un coup !
    .wins = Gardez donc votre première rangée.
    .loses = Trop pressée, moi ? Bien joué.

About-pilot = Pilote
    .subject = Le pilote
    .form = le
    .inside = le pilote
    .place = Foumbouni
    .scene = Le récif
    .text = La partie complète de Dama, avec soufflage et dames volantes. Gare à l’eau qui dort.
    .greeting = Gare aux récifs. Certains sont cachés.
    .steps = Mer calme. Aucun danger, j’en suis sûr.
    .takes = Ça, c’était un récif.
    .gives = Ce n’était pas sur ma carte.
    .danger = Je vais bientôt manquer de mer.
    .huff = La vigie s’était assoupie.
    .chain = Quelle traversée !
    .wins = Ce récif-là, retenez-le bien.
    .loses = Bien barré. La mer est à vous.

About-potter = Potière
    .subject = La potière
    .inside = la potière
    .place = Grenade
    .scene = Dos à dos
    .text = Ici, les pions sautent en tous sens, même en arrière. Les armées se sont déjà croisées.
    .greeting = Je m’essuie les mains… Voilà.
    .steps = Prenez. J’ai de l’argile à revendre.
    .takes = Celui-là, au four.
    .gives = Fêlé. Tant pis.
    .danger = Encore un, et je suis en miettes.
    .huff = Par terre, en mille morceaux.
    .chain = Toute l’étagère y passe !
    .wins = Pétrissez encore. Ça viendra.
    .loses = Bien tourné. La partie est à vous.

About-muleteer = Muletier
    .subject = Le muletier
    .form = le
    .inside = le muletier
    .place = Cordoue
    .scene = Tenir le col
    .text = Les mules marchent sur vos deux coins. Barrez-leur la route jusqu’à la nuit.
    .greeting = Une petite partie. Je pars à l’aube.
    .steps = Hue, on avance.
    .takes = Dégagez la route, s’il vous plaît.
    .gives = C’était une bonne mule.
    .danger = Le soleil baisse. Pressons !
    .huff = Une bête égarée en chemin.
    .chain = Tout ça d’une seule traite !
    .wins = En route, gare à vos arrières.
    .loses = Battu, et devant mes mules.

About-astronomer = Astronome
    .subject = L’astronome
    .inside = l’astronome
    .place = Tolède
    .scene = Éclipse
    .text = Vous avez moins de pions, et toute prise est obligatoire. Égalisez, ou forcez la nulle en répétant trois fois la position.
    .greeting = J’ai toute la nuit. Comme souvent.
    .steps = Je me contente d’observer, d’ici.
    .takes = Une étoile de moins.
    .gives = Ce n’était pas dans l’almanach.
    .danger = Deux lunes qui tournent sans fin.
    .huff = Une erreur dans les tables.
    .chain = Quelle constellation !
    .wins = Patience. Le ciel finit par tourner.
    .loses = Celle-là, je ne l’avais pas prédite.

About-scribe = Scribe
    .subject = Le scribe
    .form = le
    .inside = le scribe
    .place = Séville
    .scene = La mise au propre
    .text = La partie complète d’Alquerque, et vous commencez. Pas de dames, et nul n’est à l’abri dans son dos.
    .greeting = Prenez garde. Je note chaque faute.
    .steps = Une petite note dans la marge.
    .takes = Biffé.
    .gives = Un pâté. Que c’est fâcheux.
    .danger = Mon encre s’épuise.
    .huff = Gratté du parchemin.
    .chain = Cela mérite une enluminure.
    .wins = Une rature. On met au propre ?
    .loses = Je vais consigner cette partie.

About-gardener = Jardinière
    .subject = La jardinière
    .inside = la jardinière
    .place = Durham
    .scene = Le portillon
    .text = Ici, aucun pion ne recule ni ne repasse par un point. Passez la haie et gagnez le portillon.
    .greeting = Ici, pas de retour. Plantez avec soin.
    .steps = La haie reste où elle est.
    .takes = Élagué.
    .gives = Attention à mes plates-bandes !
    .danger = Qui a laissé le portillon ouvert ?
    .huff = Une mauvaise herbe de moins.
    .chain = Voilà le massif nettoyé !
    .wins = Il faut bien une saison ou deux.
    .loses = Vous avez joliment poussé.

About-shipwright = Constructeur naval
    .subject = Le constructeur
    .form = le
    .inside = le constructeur
    .place = Sunderland
    .scene = L’échouage
    .text = Le constructeur a plus de pions, mais l’eau va leur manquer. Qui ne peut plus jouer perd.
    .greeting = En avant toute, et sans retour.
    .steps = En avant, et tant pis pour la carte.
    .takes = Éperonné.
    .gives = Un rivet a sauté.
    .danger = Je sens la quille qui racle.
    .huff = Un pion à la mer.
    .chain = De la proue à la poupe !
    .wins = Mis à l’eau, et toujours à flot.
    .loses = Me voilà échoué. Chapeau.

About-bookseller = Libraire
    .subject = La libraire
    .inside = la libraire
    .place = York
    .scene = Trois tomes en moins
    .text = Vous partez avec trois pions de moins. Règle de la maison : la prise est obligatoire.
    .greeting = Ici, tout s’échange.
    .steps = Vous laisserez-vous tenter ?
    .takes = Vendu.
    .gives = J’avais un acheteur pour celui-là.
    .danger = Mon avance est presque épuisée.
    .huff = Retiré des rayons.
    .chain = Les œuvres complètes !
    .wins = Un marché honnête, il me semble.
    .loses = On ne vous la fait pas, en affaires.

About-clockmaker = Horloger
    .subject = L’horloger
    .inside = l’horloger
    .place = Newcastle
    .scene = Contre la montre
    .text = La partie complète selon les règles de Bell, et l’horloger vous apporte une pendule.
    .greeting = Chaque coup détend le ressort.
    .steps = Tic. À vous. Tac.
    .takes = Et le ressort claque.
    .gives = Ce rouage m’était utile.
    .danger = Mon ressort est presque à bout.
    .huff = Un rouage a sauté une dent.
    .chain = Réglé comme une horloge !
    .wins = Votre ressort a lâché trop tôt.
    .loses = Admirablement minuté.

About-boatman = Batelier
    .subject = Le batelier
    .form = le
    .inside = le batelier
    .place = Barisal
    .scene = À contre-courant
    .text = Chaque triangle n’a qu’une passe étroite. Menez-y un pion, puis jusqu’à l’autre rive.
    .greeting = La marée est avec moi. On y va ?
    .steps = Je vais où va l’eau.
    .takes = Emporté par le courant.
    .gives = Adieu, ma rame.
    .danger = Vous touchez presque au ponton.
    .huff = Resté sur la berge.
    .chain = D’une rive à l’autre !
    .wins = Le fleuve a été clément aujourd’hui.
    .loses = Vous avez mieux lu le courant.

About-weaver = Tisserande
    .subject = La tisserande
    .inside = la tisserande
    .place = Dacca
    .scene = La navette
    .text = Une dame contre six pions, qui ne font qu’avancer. Votre dame vole sur toute ligne libre.
    .greeting = Un dessus, un dessous. Allons-y.
    .steps = Un fil de plus dans la trame.
    .takes = Un coup de ciseaux.
    .gives = Vous m’avez tiré un fil.
    .danger = L’étoffe s’effiloche.
    .huff = Un fil a lâché.
    .chain = Quel beau motif !
    .wins = On défait tout et on recommence.
    .loses = Du bel ouvrage, jusqu’au dernier fil.

About-tea-seller = Vendeur de thé
    .subject = Le vendeur de thé
    .form = le
    .inside = le vendeur de thé
    .place = Calcutta
    .scene = Sans rien renverser
    .text = On vous encercle, et chaque pas du vendeur de thé est une menace. Gardez vos pions groupés.
    .greeting = Le thé, avant ou après votre défaite ?
    .steps = Cette tasse-ci, ou celle-là ?
    .takes = Une tasse de renversée.
    .gives = C’était mon plus beau verre.
    .danger = Ne tremblez pas. Vous y êtes presque.
    .huff = Renversé, j’en ai peur.
    .chain = Tournée générale !
    .wins = Une autre tasse ? Une autre partie ?
    .loses = Celle-ci, c’est la maison qui l’offre.

About-teacher = Institutrice
    .subject = L’institutrice
    .inside = l’institutrice
    .place = Sylhet
    .scene = L’examen
    .text = La partie complète de Sholo Guti, contre une défense qui ne fait aucun cadeau.
    .greeting = Montrez-moi votre raisonnement.
    .steps = J’attends votre réponse.
    .takes = Cela vous coûtera un point.
    .gives = Exact. Continuez.
    .danger = Vous avez révisé, je vois.
    .huff = Un peu d’attention, je vous prie.
    .chain = Vingt sur vingt.
    .wins = Bel effort. Révisez encore un peu.
    .loses = Je n’ai rien à corriger.

About-cinnamon-peeler = Écorceur
    .subject = L’écorceur
    .inside = l’écorceur
    .place = Galle
    .scene = D’un seul ruban
    .text = Ici, les lignes traversent tout le plateau, et une rafle le peut aussi. Vous avez peu de coups : visez juste.
    .greeting = Grand plateau. On va vite l’éclaircir.
    .steps = Allez, goûtez-en un morceau.
    .takes = Un copeau pour moi.
    .gives = Celui-là s’est bien détaché.
    .danger = Me voilà pelé presque jusqu’au bois.
    .huff = Une écorce de moins.
    .chain = Tout d’un seul ruban !
    .wins = Petit à petit, on y arrive.
    .loses = Vous avez la main sûre. Bravo.

About-drummer = Tambourinaire
    .subject = Le tambourinaire
    .form = le
    .inside = le tambourinaire
    .place = Kandy
    .scene = La ronde des tambours
    .text = Cinq pions contre neuf, assiégés au centre. Percez jusqu’au triangle du fond.
    .greeting = Suivez le rythme, si vous pouvez.
    .steps = Plus près, plus près, en cadence.
    .takes = Boum.
    .gives = Adieu, ma baguette.
    .danger = Fermez la ronde ! Vite !
    .huff = Un temps de raté.
    .chain = Quel roulement !
    .wins = Vous étiez un peu à contretemps.
    .loses = Vous avez mené la cadence. Bravo.

About-gem-cutter = Lapidaire
    .subject = La lapidaire
    .inside = la lapidaire
    .place = Ratnapura
    .scene = Taille sans retouche
    .text = Cette fois, la prise est obligatoire : tout pion peut servir d’appât.
    .greeting = Toute position a son défaut.
    .steps = Juste une petite facette, ici.
    .takes = C’est là que la pierre se fend.
    .gives = Un éclat. Ça partira au polissage.
    .danger = Encore un choc, et je me brise.
    .huff = Un éclat a sauté.
    .chain = Une taille parfaite !
    .wins = Il était là, le défaut. Tout petit.
    .loses = Je n’ai pas trouvé un seul défaut.

About-surveyor = Arpenteur
    .subject = L’arpenteur
    .inside = l’arpenteur
    .place = Anuradhapura
    .scene = Tout le domaine
    .text = La partie complète de Peralikatuma, à 23 pions chacun. Ici, la nulle compte.
    .greeting = Ici, je connais chaque ligne.
    .steps = Cette ligne borne mon terrain.
    .takes = Vous aviez dépassé la limite.
    .gives = Je porte la perte au registre.
    .danger = Mon domaine rétrécit.
    .huff = Une borne mal placée.
    .chain = D’un bout à l’autre de la carte !
    .wins = Mesurez deux fois avant de jouer.
    .loses = Je dois redessiner ma carte.

About-farmer = Fermier
    .subject = Le fermier
    .form = le
    .inside = le fermier
    .place = Nutria
    .scene = Place nette
    .text = Ici, vous devez prendre, et le fermier aussi. Semez un pion, récoltez-en deux, et fauchez tout.
    .greeting = Trois rangs, mais la terre est dure.
    .steps = Je ne fais que semer. Servez-vous.
    .takes = Celui-là est mûr.
    .gives = Une graine n’est jamais perdue.
    .danger = Il ne reste pas grand-chose sur pied.
    .huff = Déraciné.
    .chain = Tout un rang de récolté !
    .wins = Comptez tout avant d’avancer.
    .loses = Belle récolte pour vous.

About-baker = Boulangère
    .subject = La boulangère
    .inside = la boulangère
    .place = Zuñi Pueblo
    .scene = La dernière miche
    .text = Il reste un pion, qui se tient hors d’atteinte. Coincez-le avant que le pain brûle : vous avez une minute.
    .greeting = Jouons, le temps que le pain cuise.
    .steps = Pas encore. Ce n’est pas cuit.
    .takes = Sitôt sorti du four, sitôt parti.
    .gives = Adieu, ma miche.
    .danger = Il commence à faire chaud, ici.
    .huff = Oublié dans le four.
    .chain = Toute la fournée !
    .wins = Vous avez ouvert le four trop tôt.
    .loses = Cuit à point. Bien joué.

About-silversmith = Orfèvre
    .subject = L’orfèvre
    .inside = l’orfèvre
    .place = Zuñi Pueblo
    .scene = Enfiler l’anneau
    .text = Chaque armée doit traverser l’autre. La première à atteindre le bout opposé gagne.
    .greeting = Petit plateau, travail délicat.
    .steps = Un fil d’argent, juste là.
    .takes = Un coup de lime.
    .gives = Un peu d’argent de perdu.
    .danger = Vous y êtes presque.
    .huff = Une pierre dessertie.
    .chain = Maillon après maillon !
    .wins = Ajusté, mais de justesse.
    .loses = Un vrai travail d’orfèvre.

About-carver = Sculptrice
    .subject = La sculptrice
    .inside = la sculptrice
    .place = Black Rock
    .scene = La dernière entaille
    .text = La partie complète d’Awithlaknannai, contre une main qui ne dérape presque jamais. Ici, la nulle compte.
    .greeting = Vous venez de loin. Asseyez-vous.
    .steps = Doucement. La pierre peut attendre.
    .takes = Ce morceau était de trop.
    .gives = Celui-là, je comptais le garder.
    .danger = Il ne reste guère de pierre.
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

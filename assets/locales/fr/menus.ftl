# Buttons and dialogs.

## The title screen

Tagline = L’ancêtre des dames, en six jeux
Continue = Continuer
Play = Jouer
Against = Contre { the-level }
MoveNumber = Coup { $number }
TwoPlayers = Deux joueurs
LearnToPlay = Apprendre à jouer
Open = Ouvrir

## Beside the board

Menu = Menu
Undo = Annuler
Redo = Rétablir
Flip = Pivoter
Huff = Souffler
CancelHuff = Ne pas souffler
Hint = Indice
ShowRoute = Voir le trajet
Route = Trajet
TakeBack = Revenir
StopHere = Arrêter ici
RisksHuff = soufflage possible
EndsTurn = et finir le tour
GoBack = Revenir
PlayAnyway = Jouer quand même
OfferDraw = Proposer nulle
OfferDrawShort = Nulle
AcceptDraw = Accepter
DeclineDraw = Refuser
AllowUndo = Autoriser
RefuseUndo = Refuser
Agree = Accepter
WithdrawOffer = Retirer
AcceptResignation = Accepter l’abandon
AcceptShort = Accepter
Resign = Abandonner
Pause = Pause
Resume = Reprendre
TryAgain = Réessayer
BackToGame = Retour à la partie
FirstPosition = Première position
PreviousTurn = Tour précédent
NextTurn = Tour suivant
LatestPosition = Dernière position
NoMovesYet = Les coups s’afficheront ici.
Rematch = Revanche
SwapSides = camps inversés
NextLevel = Niveau suivant
NextGame = Partie suivante
NewMatch = Nouveau match
Review = Bilan

## The menu

ThisGame = Cette partie
ThisGameDetail = Nulle, abandon, joueurs, etc.
FinishedGameDetail = Revanche, joueurs, etc.
Moves = Coups
Restart = Recommencer
Home = Accueil
HomeDetail = Archives et énigme du jour
Quit = Quitter
AboutTheGame = À propos
Version = Version { $version }
FreeSoftware = Alquerque est un logiciel libre, sous licence MIT ou Apache 2.0.
Credits = Réalisé avec Bevy et egui. Les polices sont Nunito Sans, El Messiri et Noto Sans. La carte est tirée de Natural Earth.
ThirdPartyNotices = Licences tierces
NoticesAreInTheArchive = Leurs licences, et celles des autres bibliothèques, sont dans third-party-notices.txt, fourni avec chaque version.
Close = Fermer
Back = Retour
PleaseNote = À noter
Ok = OK

## Questions

# Also stops a review that is running.
Cancel = Annuler
AbandonGame = Interrompre la partie ?
StaysInLibrary = Elle restera dans les archives, inachevée.
AbandonMatch = Interrompre le match ?
MatchStaysInLibrary = Pour le reprendre plus tard, ouvrez cette partie dans les archives.
Abandon = Interrompre
OtherWillWin = L’autre joueur gagnera.
OtherMustAgree = L’autre joueur doit être d’accord.
WhoAsks = Qui le demande ?
WhoResigns = Qui abandonne ?
GiveSeatBack = Rendre la place
HandOver = Céder
StandInMakesPractice = Dès qu’un autre joue un coup, la partie devient un entraînement, sans étoiles ni classement.
HandOverSeat = Céder cette place ?
NewMatchStarts = Un nouveau match commencera.
CountsAsLoss = Elle compte comme une défaite, tout comme un abandon.
ResignAs = Abandon des { side } ?
WillWin =
    { $who-form ->
        [plural] Les { $who } gagneront la partie.
       *[other] { $who } gagnera la partie.
    }
YesResign = Oui, abandonner
DeleteGame = Supprimer la partie ?
IsOnBoard = C’est la partie qui est sur le plateau.
CannotBeBroughtBack = Impossible de la récupérer, même avec une sauvegarde.
YesDelete = Oui, supprimer

## New game

NewGame = Nouvelle partie
Start = Commencer
Rules = Règles
DamaSummary = L’Alquerque des Comores, avec des dames volantes
AlquerqueSummary = Le jeu médiéval : des pions en tous sens, pas de dames
BellSummary = Pas de retour : qui ne peut plus jouer perd
SholoGutiSummary = Les Seize Soldats d’Asie du Sud : prise facultative
PeralikatumaSummary = Du Sri Lanka : 23 pions chacun et quatre triangles
AwithlaknannaiSummary = Un jeu des Zuñis : plateau long, prise obligatoire
DamaTrait = Dames volantes
AlquerqueTrait = Prises en tous sens
BellTrait = Pas de retour
SholoGutiTrait = Prise facultative
PeralikatumaTrait = Les plus grandes armées
AwithlaknannaiTrait = Prise obligatoire
Opponent = Adversaire
Game = Jeu
Computer = Ordinateur
EvenMatchDetail = { $rules } : votre classement est de { $rating }, l’ordinateur joue donc au niveau { $strength }. Chaque partie l’ajuste.
YourSide = Votre camp
Odds = Handicap : le plus fort cède des pions
NoOdds = Aucun
Gives =
    { $side ->
        [white] Pions blancs
       *[black] Pions noirs
    }
StartsWithout = Au départ, les { side } cèdent
MenGiven =
    { $count ->
        [1] Un pion
        [2] Deux pions
       *[3] Trois pions
    }
GivesOdds = Les { side } cèdent des pions
MoreOptions = Plus d’options
Opening = Ouverture
UsualStart = Départ habituel
VariedOpening = Ouverture variée
VariedOpeningDetail = La partie commence après quelques coups, dans une position équilibrée. Une revanche ou un match la fait jouer avec les deux couleurs.
NoOpeningWithOdds = Une partie à handicap a le départ habituel.
NoOpeningForRules = Aucune ouverture ne convient à ces règles, donc la partie a le départ habituel.
WithoutClock = Sans pendule
TwoComputers = Ordinateur contre ordinateur
HouseRules = Règles maison
HouseRulesDetail = Changez la façon de jouer
HouseRule = { $topic } : { $choice }
MissingIs = Manquer une prise
MissHuffed = Soufflage
MissForbidden = Interdit
MissAllowed = Permis
JumpsInTurn = Sauts par tour
AChain = Une rafle
OnlyOne = Un seul
MenStep = Les pions se déplacent
MenJump = Les pions sautent
AnyWay = En tous sens
NotBackward = Sans reculer
ManOnFarRow = Un pion sur la dernière rangée
IsCrowned = Est damé
PlaysOn = Continue
OnlyJumps = Saut seul
PieceReturns = Une pièce revient sur un point quitté
Freely = Librement
NotAtOnce = Pas aussitôt
Never = Jamais

## Clocks and matches

Clock = Pendule
NoClock = Sans
ClockDetail = Des minutes par joueur, plus des secondes par tour. Votre pendule démarre à la première pièce touchée.
TimeControl = { $minutes } + { $increment }
MinutesEach =
    { $count ->
        [one] { $count } minute chacun
       *[other] { $count } minutes chacun
    }
FewerMinutes = Moins de minutes chacun
MoreMinutes = Plus de minutes chacun
SecondsATurn =
    { $count ->
        [one] { $count } seconde par tour
       *[other] { $count } secondes par tour
    }
FewerSeconds = Moins de secondes par tour
MoreSeconds = Plus de secondes par tour
Match = Match
OneGame = Une partie
BestOf = Meilleur de
FirstTo = Premier à
GameCount =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
FewerGames = Moins de parties
MoreGames = Plus de parties
PointCount =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
FewerPoints = Moins de points
MorePoints = Plus de points
MatchScoring = Une victoire vaut 2 points, plus 1 par pièce qui reste au vainqueur.
Scoreboard = Scores
GameNumber = Partie { $number }
Total = Total

## Players

Players = Joueurs
PlayedBy = Les { side } sont joués par
APerson = Une personne
TheComputer = L’ordinateur
    .inside = l’ordinateur
NameOf = Nom des { side }
YouSit = Vous jouez
SideBySide = Côte à côte
FaceToFace = Face à face
UndoTitle = Annuler un coup
UndoAsks = Sur accord
UndoIsFree = À volonté
HelpWithCaptures = Aide aux prises
Guide = Guide
GuideDetail = Entoure les pièces qui doivent prendre et marque celles que vous pouvez souffler.
Warn = Alerte
WarnDetail = Vous prévient avant une prise manquée et marque les pièces que vous pouvez souffler.
NoAssist = Aucune
NoAssistDetail = Ne marque rien. À vous de voir une prise manquée, puis de choisir Souffler.
Done = Terminé

## Learn

Learn = Apprendre
Lessons = Leçons
LessonsDetail = Une minute chacune, dès le premier pas
RulesAndHistory = Règles et histoire
RulesDetail = Les règles en vigueur, illustrées
DailyPuzzle = Énigme du jour
DailyPuzzleDetail = Facile le lundi, dure le dimanche
Puzzles = Énigmes
PuzzlesDetail = Par thème, ou en marathon
AnalysisBoard = Plateau d’analyse
AnalysisDetail = Jouez les deux camps, créez une position
DailyPuzzleShort = Énigme
FirstSteps = Premiers pas
Tactics = Tactique et variantes
UpNext = À suivre
DoneOf = { $done } sur { $count }

## The library

Library = Archives
Games = Parties
Reading = Lecture…
Restoring = Restauration…
LibraryIsEmpty = Toutes vos parties seront conservées ici.
YouWon = Vous avez gagné
WhoWon = { who-has } gagné
Drawn = Nulle
Unfinished = Inachevée
Date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
MoveCount =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
StoredGame = Partie archivée
Replay = Revoir
Export = Exporter
Delete = Supprimer
BackUp = Sauvegarder
Restore = Restaurer
Statistics = Statistiques
Results = Gagné { $won } · Nul { $drawn } · Perdu { $lost }
WhatIsCounted = Vos résultats contre l’ordinateur sont comptés ici, pour les parties jouées depuis la position de départ habituelle ou une ouverture variée, hors entraînement et voyage.
Rating = Classement { $rating }
RatingDetail =
    { $games ->
        [one] Après { $games } partie
       *[other] Après { $games } parties
    } · niveau { $strength } environ
RatingChange = Votre classement : { $rating } ({ $change })
BeenWinning = Ces temps-ci, vous gagnez au niveau { $level }.
BeenLosing = Ces temps-ci, vous perdez au niveau { $level }.
SwitchToLevel = Passer au niveau { $level } : { level-name }

## Share or open

ShareOrOpen = Partager ou ouvrir
CopyLink = Copier le lien
CopyPosition = Copier la position
CopyPdn = Copier le PDN
SavePdn = Exporter le PDN
ShareLink = Partager le lien
ShareResult = Partager
Copied = Copié dans le presse-papiers.
Shared = Transmis à l’appli choisie.
CopyRefused = Rien n’a été copié : le presse-papiers est inaccessible.
SaveBestChain = Enregistrer la rafle record
RecordingClip = Enregistrement…
ClipReady = Votre clip
ClipFile = Un GIF en boucle de { $kilobytes } ko.
SaveClip = Enregistrer
ShareClip = Partager
ClipFailed = Le clip n’a pas pu être enregistré. Gardez le jeu à l’écran, puis réessayez.
LinksLeadTo = Les liens mènent à
SiteAddress = L’adresse de la version web
OpenAGame = Ouvrir une partie
OpenFile = Ouvrir un fichier
Paste = Coller
HowToOpen = Un fichier PDN, un lien ou une position. Vous pouvez aussi déposer un fichier sur le plateau, ou faire Ctrl+V.
HowToOpenWithoutDrops = Un fichier PDN, un lien ou une position. Vous pouvez aussi faire Ctrl+V.
WhichGame = Quelle partie ?
SpoiledGame = Partie { $number } · illisible
GameInFile =
    { $turns ->
        [one] Partie { $number } · { $turns } tour
       *[other] Partie { $number } · { $turns } tours
    }
Backups = Sauvegardes
AllFiles = Tous les fichiers

## Settings

Settings = Réglages
Language = Langue
Names = Noms
Theme = Table
Downloading = Téléchargement…
Sound = Son
Quieter = Moins fort
Louder = Plus fort
Mute = Muet
SoundOff = Coupé
Music = Musique
QuieterMusic = Musique moins forte
LouderMusic = Musique plus forte
MusicOff = Coupée
Vibration = Vibration
VibrationOn = Oui
VibrationOff = Non
Percent = { $percent } %
Speed = Vitesse
Slow = Lente
Normal = Normale
Fast = Rapide
Motion = Animations
AutoMotion = Auto
FullMotion = Toutes
ReducedMotion = Réduites
TextSize = Taille du texte
Coach = Coach
CoachAtFirstStop = 1re étape
Always = Toujours
CoachDetail = Intervient après une gaffe contre l’ordinateur, dans les parties sans pendule.
Remarks = Répliques des adversaires
ToggleShown = Oui
ToggleHidden = Non

## The keyboard

Keyboard = Clavier
KeysUpDown = Haut, Bas
KeyHelpCursor = Afficher le curseur ; les quatre flèches le déplacent ensuite
KeysEnterSpace = Entrée, Espace
KeyHelpChoose = Choisir le point sous le curseur
KeysTurn = c2-c3
KeyHelpType = Taper un coup, comme c2c3 ou a1xa3xa5. Pour souffler d3, commencer par Hd3 et une virgule
KeysHuff = Maj+H
KeyHelpHuff = Souffler ; H suffit s’il n’y a pas de colonne h
KeysStop = S
KeyHelpStop = Arrêter une rafle ici, ou jouer malgré une prise manquée
KeysEscape = Échap
KeyHelpEscape = Revenir, masquer le curseur, fermer une fenêtre ou une leçon
KeysLeftRight = Gauche, Droite
KeyHelpStep = Parcourir les coups quand le curseur est masqué
KeysPage = PgPréc, PgSuiv
KeyHelpPage = Parcourir les coups à tout moment
KeysHomeEnd = Début, Fin
KeyHelpEnds = La première position, la dernière
KeysHint = T
KeyHelpHint = Un indice : la pièce, puis le trajet
KeysUndoRedo = U, R
KeyHelpUndoRedo = Annuler, rétablir
KeysFlip = Maj+F
KeyHelpFlip = Faire pivoter le plateau ; F suffit s’il n’y a pas de colonne f
KeysPause = P
KeysMute = V
KeysPaste = Ctrl+V
KeyHelpPaste = Coller une partie, un lien ou une position pour l’ouvrir
KeysMenus = M, N, ?
KeyHelpMenus = Menu, nouvelle partie, cette aide
KeysTab = Tab
KeyHelpTab = Parcourir les boutons ; Entrée pour valider

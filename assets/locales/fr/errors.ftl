# What has gone wrong. A $detail is in the system's own words, and a $text comes with its quotes.

## Storage

CannotSave = Impossible d’enregistrer les parties et les réglages ({ $detail }). Vous pouvez continuer : le jeu réessaiera, et le menu permet d’exporter la partie.
CannotRead = Impossible de lire les archives ({ $detail }).
SetAside =
    { $others ->
        [0] L’enregistrement « { $key } » est endommagé. Il a été mis de côté sous « damaged ». Le reste est intact.
        [one] L’enregistrement « { $key } » et un autre sont endommagés. Ils ont été mis de côté sous « damaged ». Le reste est intact.
       *[other] L’enregistrement « { $key } » et { $others } autres sont endommagés. Ils ont été mis de côté sous « damaged ». Le reste est intact.
    }
NewerData = Certaines données viennent d’une version plus récente d’Alquerque. Elles sont restées intactes ; mettez le jeu à jour pour les utiliser.
DeletedElsewhere = Cette partie a été supprimée dans une autre fenêtre et n’est donc plus enregistrée. Vous pouvez encore l’exporter depuis le menu.

## Backups

Restored =
    { $added ->
        [0] La sauvegarde a été intégrée. Elle n’avait aucune partie à ajouter.
        [one] La sauvegarde a été intégrée. Elle a ajouté ou prolongé { $added } partie.
       *[other] La sauvegarde a été intégrée. Elle a ajouté ou prolongé { $added } parties.
    }
StayDeleted =
    { $deleted ->
        [one] Une partie reste supprimée : elle l’a été ici, ou avant une sauvegarde déjà restaurée ici.
       *[other] { $deleted } parties restent supprimées : elles l’ont été ici, ou avant une sauvegarde déjà restaurée ici.
    }
GamesToAdd =
    { $count ->
        [one] Elle ajoute 1 partie.
       *[other] Elle ajoute { $count } parties.
    }
GamesToLengthen = Elle prolonge { $count } de vos parties.
ProgressToAdd =
    { $count ->
        [one] Elle ajoute 1 résultat à votre progression.
       *[other] Elle ajoute { $count } résultats à votre progression.
    }
NothingToRestore = Elle n’a ni partie, ni résultat, ni réglage à ajouter.
BoardWillChange = Le plateau montrera sa partie en cours.
SettingsToChange = Elle modifie ces réglages : { $names }.
SettingsKept = Ces réglages restent tels quels : { $names }.
OwnSideStays =
    { $count ->
        [one] Une partie par lien est la copie de votre ami. La vôtre reste.
       *[other] { $count } parties par lien sont les copies de votre ami. Les vôtres restent.
    }
BackupIsPartial = Certaines parties archivées n’ont pas pu être lues : elles manquent à la sauvegarde.
BackupTooLarge = Une sauvegarde est limitée à 64 Mo, et celle-ci les dépasse.
BackupIsNewer = La sauvegarde vient d’une version plus récente d’Alquerque ; mettez le jeu à jour pour l’utiliser.
BackupCutShort = La sauvegarde est tronquée.
BrowserMayDelete = Ce navigateur peut effacer votre progression.
NotABackup = Ce fichier n’est pas une sauvegarde. Le nom d’une sauvegarde commence par « alquerque-backup ».
YesRestore = Oui, restaurer
RestoreBackup = Restaurer cette sauvegarde ?
BackupDamaged = La sauvegarde est endommagée à la ligne { $line }, colonne { $column }.

## Files and the clipboard

FileUnreadable = Impossible de lire { $name } ({ $detail }).
FileUnwritable = Impossible d’écrire { $name } ({ $detail }).
ClipboardEmpty = Le presse-papiers ne contient pas de texte.
ClipboardRefused = Le navigateur a refusé l’accès au presse-papiers ; faites plutôt Ctrl+V.
CannotOpen = Ouverture impossible.

## Languages. $name is a language's own name.

LanguageNotLoaded = Impossible de télécharger la langue « { $name } » ({ $detail }). Vérifiez votre connexion, puis choisissez-la dans les réglages.
TableNotLoaded = Impossible de télécharger la table « { $name } » ({ $detail }). La partie continue sur celle-ci.

## The engine

EngineMisunderstood = L’ordinateur n’a pas pu jouer : sa réponse ne correspondait pas à la partie.
EngineThreadStopped = L’ordinateur n’a pas pu jouer : son fil d’exécution s’est arrêté.
EngineNotLoaded = L’ordinateur n’a pas pu jouer : son chargement a échoué ({ $detail }).
EngineWorkerFailed = L’ordinateur n’a pas pu jouer : son processus de calcul a échoué ({ $detail }).

## Links

NoGameInLink = Le lien ne contient pas de partie.
NotALinkPart = { $text } n’est pas un élément de lien ; les éléments sont rules=, position=, turns= et end=.
RepeatedLinkPart = L’élément { $name }= figure deux fois.
NotALinkEnd = { $text } n’est pas une fin ; les fins sont white-resigned, black-resigned, white-timeout, black-timeout et draw-agreed.
LinkIncomplete = Le lien a été tronqué en route. Redemandez-le, et copiez-le en entier.
LinkLongName = Un nom du lien dépasse 100 lettres.
LinkEndAfterEnd = Le lien contient end=, mais ses coups ont déjà mis fin à la partie.
BadRules = Ses règles sont illisibles.
BadPosition = Sa position n’est pas valide.
UnreadableTurn = Le tour { $number }, { $text }, est illisible.
IllegalTurn = Le tour { $number }, { $text }, n’est pas permis.

## PDN

PdnTooLarge = Le fichier dépasse 16 Mo, le maximum pour un PDN.
TooManyGames = Le fichier dépasse 100 000 parties, le maximum pour un PDN.
NoGameInFile = Aucune partie n’y figure.
NullCharacter = Il contient un caractère nul (U+0000), qu’aucun texte ne contient. Enregistrez le fichier en UTF-8.
OpenComment = Ligne { $line } : un commentaire ouvert par { "{" } n’est jamais fermé.
OpenVariation = Ligne { $line } : une variante ouverte par ( n’est jamais fermée.
DeepVariations = Ligne { $line } : les variantes s’imbriquent sur plus de 64 niveaux.
MalformedTag = Ligne { $line } : une balise s’écrit sous la forme [White "Nom"], sur une seule ligne.
TooManyTags = Ligne { $line } : une partie a plus de 256 balises.
LongName = Ligne { $line } : un nom dépasse 1 000 lettres.
TooMuchText = Ligne { $line } : la partie a plus de 1 Mo de balises et de commentaires.
OtherGame = Ligne { $line } : c’est un autre jeu de dames, et non l’Alquerque ou l’un de ses cousins.
TooManyTurns = Ligne { $line } : la partie dépasse 10 000 tours.
BadTag = Ligne { $line } : la balise { $tag } n’est pas valide.
UnreadableTurnAt = Ligne { $line } : le tour { $number }, { $text }, est illisible.
IllegalTurnAt = Ligne { $line } : le tour { $number }, { $text }, n’est pas permis.
CrowdedTurn = Ligne { $line } : le tour { $number }, « { $turn } », a trop de trajets possibles. Écrivez l’arrivée de chaque saut.
AmbiguousTurn =
    { $others ->
        [0] Ligne { $line } : le tour { $number }, « { $turn } », peut être { $routes } ; écrivez l’arrivée de chaque saut.
        [one] Ligne { $line } : le tour { $number }, « { $turn } », peut être { $routes } ou un autre trajet ; écrivez l’arrivée de chaque saut.
       *[other] Ligne { $line } : le tour { $number }, « { $turn } », peut être { $routes } ou { $others } autres trajets ; écrivez l’arrivée de chaque saut.
    }
NotAResult = Ligne { $line } : { $text } n’est pas un résultat (exemple : 1-0).
WrongResult = Ligne { $line } : le résultat indiqué est { $given }, mais c’était { $actual }.

## Notation

PointMissing = Il manque un point.
OffBoard = { $text } est hors du plateau, qui va de a1 à e5.
NotOnBoard = { $text } n’est pas un point de ce plateau.
NotAPoint = { $text } n’est pas un point (exemple : c3).
NotATurn = Un tour s’écrit sous la forme c2-c3, a1xa3xa5 ou Hd3,c4xc2.
LongStep = Un pas compte exactement deux points ; les sauts s’écrivent avec x, comme dans a1xa3xa5.
StepAndJump = Un tour est soit un pas, soit une suite de sauts, jamais les deux.
LongChain = Une rafle compte au plus { $most } sauts.
NotAPreset = { $text } n’est pas un jeu prédéfini ; les règles commencent par dama, alquerque, bell, sholo-guti, peralikatuma ou awithlaknannai.
NotAChange = { $text } n’est pas une modification (exemple : captures=forced).
NotAnOption = { $text } n’est pas une option ; les options sont captures, chains, steps, jumps, far-row et return.
NotAValue = { $text } n’est pas une valeur de l’option { $option }, qui accepte { $values }.
NoForward = L’option { $option } n’est pas modifiable dans { $preset }, où les armées ne se font pas face rangée contre rangée.
TwoValues = L’option { $option } reçoit deux valeurs différentes.

## Positions

FieldCount = Une position a 3 ou 4 champs séparés par des deux-points, comme W:Wa1,b2:Bc5, et celle-ci en a { $count }.
NotASide = Le camp au trait est W ou B, et non { $text }.
FieldTag = L’un de ses champs doit commencer par { $letter }, comme dans W:Wa1,b2:Bc5:Hc5.
TwoPieces = Deux pièces occupent { $point }.
RepeatedTrailPoint = { $repeated } figure deux fois dans la trace de la pièce en { $point }.
RepeatedOffender = { $point } figure deux fois parmi les pièces à souffler.
TooManyPieces = Les { side } ont { $count } pièces, pour un maximum de { $most }.
EmptyBoard = Le plateau est vide.
KingWithoutCrowning = Il y a une dame en { $point }, mais ces règles n’ont pas de dames.
UncrownedMan = Le pion en { $point } est sur sa dernière rangée, où il aurait été damé.
TrailNotKept = La pièce en { $point } a des points interdits, mais ces règles lui permettent d’y revenir.
TrailTooLong = La pièce en { $point } a plusieurs points interdits, mais ces règles n’interdisent que le dernier.
TrailUnderPiece = La trace de la pièce en { $point } contient son propre point.
OffendersWithoutHuffing = Il y a des pièces à souffler, mais on ne souffle pas avec ces règles.
FalseOffender = La pièce à souffler en { $point } n’est pas aux { side }, le camp qui n’a pas le trait.

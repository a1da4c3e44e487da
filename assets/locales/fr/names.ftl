# What things and people are called. Ids in lower case are parts that other messages use.
# Forms: "plural" is a side and "numbered" a player, both without their article; "le" cannot follow "à".

decimal-mark = { "," }
side =
    { $side ->
        [white] Blancs
       *[black] Noirs
    }
level-name =
    { $level ->
        [1] Débutant
        [2] Élève
        [3] Apprenti
        [4] Marchand
        [5] Érudit
        [6] Chevalier
        [7] Vizir
       *[8] Sultan
    }
the-level =
    { $level ->
        [2] l’{ level-name }
        [3] l’{ level-name }
        [5] l’{ level-name }
       *[other] le { level-name }
    }
actor =
    { $you ->
        [yes] vous
       *[no] les { side }
    }
# Feminine: they count pièces and dames.
in-words =
    { $count ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [13] treize
        [14] quatorze
        [15] quinze
        [16] seize
        [17] dix-sept
        [18] dix-huit
        [19] dix-neuf
        [20] vingt
        [21] vingt et une
        [22] vingt-deux
        [23] vingt-trois
       *[other] { $count }
    }
pieces =
    { $count ->
        [one] { in-words } pièce
       *[other] { in-words } pièces
    }
Verbatim = { $text }
Then = { $first } { $second }
Beside = { $first } · { $second }
Either = { $first } ou { $second }
Notation = { $turn }
HuffAlone = { $point } soufflé
HuffAndMove = { $point } soufflé, { $rest }
# Inside is the bare number, for when the noun has just been said.
InWords = { pieces }
    .inside = { in-words }
# Inside is for KingAmong alone, since the king belongs with what was taken.
Traded = { $took } contre { $gave-inside }
    .form = traded
    .inside = { $took }, dont une dame, contre { $gave-inside }
AKing = une dame
KingAmong =
    { $haul-form ->
        [traded] { $haul-inside }
       *[other] { $haul }, dont une dame
    }
Actor = { actor }
    .form =
        { $you ->
            [yes] you
           *[no] plural
        }
Spoken = { $heading }.
Side = { side }
    .form = plural
    .inside = les { side }
Dama = Dama
Alquerque = Alquerque
Bell = Règles de Bell
SholoGuti = Sholo Guti
Peralikatuma = Peralikatuma
Awithlaknannai = Awithlaknannai
WithHouseRules = { $name }, version maison
LevelName = { level-name }
LevelSummary =
    { $level ->
        [1] Niveau 1 sur 8 : rate souvent une prise
        [2] Niveau 2 sur 8 : rate parfois une prise
        [3] Niveau 3 sur 8 : voit en général venir votre prise
        [4] Niveau 4 sur 8 : donne rarement une pièce
        [5] Niveau 5 sur 8 : voit au-delà du premier échange
        [6] Niveau 6 sur 8 : punit la plupart des erreurs
        [7] Niveau 7 sur 8 : calcule très loin
       *[8] Niveau 8 sur 8 : le plus fort de tous
    }
TheLevel =
    { $level ->
        [2] L’{ level-name }
        [3] L’{ level-name }
        [5] L’{ level-name }
       *[other] Le { level-name }
    }
    .form = le
    .inside = { the-level }
LevelNumber = Niveau { $level }
EvenMatch = Force égale
StrengthNumber = Niveau { $strength }
WithStrength = { $who } (niveau { $strength })
TradeAndPlace = { $trade } à { $place }
ListedComputer = { level-name } (niveau { $level })
SeatedComputer = { level-name } ({ $level })
You = Vous
Player = Joueur
NumberedPlayer = Joueur { $number }
    .form = numbered
Seat = { side } : { $who }
Pairing = { $white } – { $black }
WindowTitle = Alquerque : { $headline }

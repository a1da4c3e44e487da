# What things and people are called. Ids in lower case are parts that other messages use.

decimal-mark = { "." }
side =
    { $side ->
        [white] White
       *[black] Black
    }
level-name =
    { $level ->
        [1] Beginner
        [2] Pupil
        [3] Apprentice
        [4] Merchant
        [5] Scholar
        [6] Knight
        [7] Vizier
       *[8] Sultan
    }
actor =
    { $you ->
        [yes] you
       *[no] { side }
    }
in-words =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
        [21] twenty-one
        [22] twenty-two
        [23] twenty-three
       *[other] { $count }
    }
Verbatim = { $text }
Then = { $first } { $second }
Beside = { $first } · { $second }
Either = { $first } or { $second }
Notation = { $turn }
HuffAlone = huff { $point }
HuffAndMove = huff { $point }, { $rest }
InWords = { in-words }
Traded = { $took } for { $gave }
AKing = a king
KingAmong = { $haul }, a king among them
Actor = { actor }
Spoken = { $heading }.
Side = { side }
Dama = Dama
Alquerque = Alquerque
Bell = Bell's rules
SholoGuti = Sholo Guti
Peralikatuma = Peralikatuma
Awithlaknannai = Awithlaknannai
WithHouseRules = { $name }, with house rules
LevelName = { level-name }
LevelSummary =
    { $level ->
        [1] Level 1 of 8: often overlooks a capture
        [2] Level 2 of 8: sometimes overlooks a capture
        [3] Level 3 of 8: usually sees your next capture coming
        [4] Level 4 of 8: seldom gives a piece away
        [5] Level 5 of 8: looks past the first exchange
        [6] Level 6 of 8: punishes most mistakes
        [7] Level 7 of 8: plans far ahead
       *[8] Level 8 of 8: as strong as it gets
    }
TheLevel = The { level-name }
LevelNumber = Level { $level }
EvenMatch = Even match
StrengthNumber = Level { $strength }
WithStrength = { $who } (level { $strength })
TradeAndPlace = { $trade } of { $place }
ListedComputer = { level-name } (level { $level })
SeatedComputer = { level-name } ({ $level })
You = You
Player = Player
NumberedPlayer = Player { $number }
Seat = { side }: { $who }
Pairing = { $white } – { $black }
WindowTitle = Alquerque: { $headline }

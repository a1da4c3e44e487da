# What things and people are called. Ids in lower case are parts that other messages use.

decimal-mark = { "," }
side =
    { $side ->
        [white] blancas
       *[black] negras
    }
side-label =
    { $side ->
        [white] Blancas
       *[black] Negras
    }
# $who at the start of a sentence, and inside one. A side gets its article here.
who-first =
    { $who-form ->
        [plural] Las { $who-inside }
       *[other] { $who }
    }
who =
    { $who-form ->
        [plural] las { $who-inside }
       *[other] { $who-inside }
    }
# All masculine: other messages put "el" or "al" before them.
level-name =
    { $level ->
        [1] Principiante
        [2] Alumno
        [3] Aprendiz
        [4] Mercader
        [5] Erudito
        [6] Caballero
        [7] Visir
       *[8] Sultán
    }
# Feminine, for "pieza" and "dama".
in-words =
    { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
        [16] dieciséis
        [17] diecisiete
        [18] dieciocho
        [19] diecinueve
        [20] veinte
        [21] veintiuna
        [22] veintidós
        [23] veintitrés
       *[other] { $count }
    }
pieces =
    { $count ->
        [one] una pieza
       *[other] { in-words } piezas
    }
Verbatim = { $text }
Then = { $first } { $second }
Beside = { $first } · { $second }
Either = { $first } o { $second }
Notation = { $turn }
HuffAlone = soplo { $point }
HuffAndMove = soplo { $point }, { $rest }
InWords = { in-words }
    .inside = { pieces }
Traded = { $took-inside } a cambio de { $gave }
AKing = una dama
KingAmong = { $haul-inside }, dama incluida
Actor =
    { $you ->
        [yes] tú
       *[no] las { side }
    }
    .form =
        { $you ->
            [yes] you
           *[no] side
        }
Spoken = { $heading }.
Side = { side-label }
    .form = plural
    .inside = { side }
Dama = Dama
Alquerque = Alquerque
Bell = Reglas de Bell
SholoGuti = Sholo Guti
Peralikatuma = Peralikatuma
Awithlaknannai = Awithlaknannai
WithHouseRules = { $name }, con reglas caseras
LevelName = { level-name }
LevelSummary =
    { $level ->
        [1] Nivel 1 de 8: a menudo no ve una captura
        [2] Nivel 2 de 8: a veces no ve una captura
        [3] Nivel 3 de 8: suele prever tu próxima captura
        [4] Nivel 4 de 8: rara vez regala una pieza
        [5] Nivel 5 de 8: ve más allá del primer cambio
        [6] Nivel 6 de 8: castiga casi todos los errores
        [7] Nivel 7 de 8: planea a largo plazo
       *[8] Nivel 8 de 8: el más fuerte de todos
    }
TheLevel = El { level-name }
    .inside = el { level-name }
LevelNumber = Nivel { $level }
EvenMatch = A tu medida
    .inside = la máquina
StrengthNumber = Nivel { $strength }
WithStrength = { $who } (nivel { $strength })
TradeAndPlace = { $trade } de { $place }
ListedComputer = { level-name } (nivel { $level })
SeatedComputer = { level-name } ({ $level })
You = Tú
    .form = you
Player = Jugador
NumberedPlayer = Jugador { $number }
    .inside = el jugador { $number }
Seat = { side-label }: { $who }
Pairing = { $white } – { $black }
WindowTitle = Alquerque: { $headline }

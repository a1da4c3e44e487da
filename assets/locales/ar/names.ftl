# Names. A `.form` is masculine or feminine; a person's name has none, and gets a nominal sentence.

decimal-mark = { "." }
side =
    { $side ->
        [white] الأبيض
       *[black] الأسود
    }
to-side =
    { $side ->
        [white] للأبيض
       *[black] للأسود
    }
colour =
    { $side ->
        [white] أبيض
       *[black] أسود
    }
level-name =
    { $level ->
        [1] المبتدئ
        [2] التلميذ
        [3] المتمرّن
        [4] التاجر
        [5] العالِم
        [6] الفارس
        [7] الوزير
       *[8] السلطان
    }
# Counted pieces, in the accusative and in the genitive.
pieces-object =
    { $count ->
        [one] حجرًا واحدًا
       *[other] { pieces-genitive }
    }
pieces-genitive =
    { ARABIC_PLURAL($count) ->
        [1] حجر واحد
        [2] حجرين
        [3] ثلاثة أحجار
        [4] أربعة أحجار
        [5] خمسة أحجار
        [6] ستة أحجار
        [7] سبعة أحجار
        [8] ثمانية أحجار
        [9] تسعة أحجار
        [10] عشرة أحجار
        [many] { $count } حجرًا
       *[other] { $count } حجر
    }
jumps-genitive =
    { ARABIC_PLURAL($count) ->
        [one] قفزة واحدة
        [two] قفزتين
        [few] { $count } قفزات
       *[other] { $count } قفزة
    }
turns-genitive =
    { ARABIC_PLURAL($turns) ->
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }
Verbatim = { $text }
# GameCount is in the genitive after BestOf.
Then = { $first } { $second-inside }
Beside = { $first } · { $second }
Either = { $first } أو { $second }
Notation = { $turn }
HuffAlone = نفخ{ "\u00A0" }{ $point }
HuffAndMove = نفخ{ "\u00A0" }{ $point } ثم { $rest }
# A haul is always the object of a verb.
InWords = { pieces-object }
    .inside = { pieces-genitive }
    .form =
        { $count ->
            [two] dual
           *[other] plural
        }
Traded = { $took } مقابل { $gave-inside }
AKing = ملكًا
KingAmong =
    { $haul-form ->
        [dual] { $haul } أحدهما ملك
        [plural] { $haul } أحدها ملك
       *[other] { $haul }، وفي الغنيمة ملك
    }
Actor =
    { $you ->
        [yes] أنت
       *[no] { side }
    }
    .form =
        { $you ->
            [yes] you
           *[no] masculine
        }
Spoken = { $heading }.
Side = { side }
    .form = masculine
Dama = الداما
Alquerque = القِرْق
Bell = قواعد بِل
SholoGuti = شولو غوتي
Peralikatuma = بيراليكاتوما
Awithlaknannai = أويثلاكناناي
WithHouseRules = { $name }، مع قواعد خاصة
LevelName = { level-name }
LevelSummary =
    { $level ->
        [1] المستوى 1 من 8: كثيرًا ما يغفل عن الأكل
        [2] المستوى 2 من 8: يغفل عن الأكل أحيانًا
        [3] المستوى 3 من 8: يتوقع ما ستأكله غالبًا
        [4] المستوى 4 من 8: قلّما يفرّط في حجر
        [5] المستوى 5 من 8: يرى ما بعد التبادل الأول
        [6] المستوى 6 من 8: يعاقب على معظم الأخطاء
        [7] المستوى 7 من 8: يخطط لمدى بعيد
       *[8] المستوى 8 من 8: بأقصى قوته
    }
TheLevel = { level-name }
    .form = masculine
LevelNumber = المستوى { $level }
EvenMatch = خصم مكافئ
StrengthNumber = المستوى { $strength }
WithStrength = { $who } (المستوى { $strength })
TradeAndPlace = { $trade } من { $place }
ListedComputer = { level-name } (المستوى { $level })
SeatedComputer = { level-name } ({ $level })
You = أنت
Player = لاعب
NumberedPlayer = اللاعب { $number }
    .form = masculine
Seat = { side }: { $who }
Pairing = { $white } – { $black }
WindowTitle = القِرْق: { $headline }

# The rules page.

RulesIntroduction = There are six games here, all of the family of Alquerque. These are the rules now in force: { $rules }.
Aim = The aim
AimText = Take all the other side's pieces, or leave it without a legal turn. White starts, and nobody may pass.
Steps = Steps
StepsText =
    { $backward ->
        [yes] A man steps along a line to the next point, in any direction.
       *[no] A man steps along a line to the next point, forward or sideways, never backward.
    }
Jumps = Jumps
JumpsText =
    { $backward ->
        [yes] A man jumps a neighbouring enemy, in any direction, and lands on the empty point right behind. The enemy is taken.
       *[no] A man jumps a neighbouring enemy, forward or sideways, never backward, and lands on the empty point right behind. The enemy is taken.
    }
Chains = Chains
ChainsText = The piece may jump on, turning as it likes but never straight back. Any chain will do, not only the longest.
NoChainsText = There are none: a turn has one jump at most.
MissingACapture = Missing a capture
MissHuffedText =
    { $chains ->
        [yes] If you step when you could jump, or stop a chain short,
       *[no] If you step when you could jump,
    } your opponent may huff a piece that missed its jump: take it off the board, and then move as usual. The right lasts one turn.
MissForbiddenText =
    { $chains ->
        [yes] You may not. If you can jump you must, for as long as the piece can.
       *[no] You may not. If you can jump, you must.
    }
MissAllowedText =
    { $chains ->
        [yes] You may leave a capture out, or stop a chain short, at no cost.
       *[no] You may leave a capture out, at no cost.
    }
Kings = Kings
KingsText =
    { $chains ->
        [yes] A man that reaches the far row becomes a king, and the turn ends.
       *[no] A man that reaches the far row becomes a king.
    } A king slides any distance in any direction, jumps one enemy from afar, and lands on any empty point in the run behind it.
FarRow = The far row
FarRowFreezesText =
    { $backward ->
        [yes] A man there can no longer step, though it can still jump.
       *[no] A man there can no longer step, though it can still jump along that row.
    }
NoGoingStraightBack = No going straight back
NoGoingStraightBackText = A piece may not land on the point that it last stepped from. A jump lifts the ban.
NoReturning = No returning
NoReturningText = A piece may never land on a point that it has left. Pick it up to see those points.
Draws = Draws
DrawsText = By agreement, when a position stands for the third time, or after { $turns } turns without progress (10 with one piece each). A jump is progress.
HuffIsProgress = So is a huff.
CrowningIsProgress = So is a crowning.
EveryStepIsProgress = Here every step is progress too.
StepForwardIsProgress = So is a man's step to a new row.
History = History
HistoryText = Alquerque, or al-qirkat, is named in the Kitab al-Aghani of the 10th century, and has rules in Alfonso X's Libro de los juegos of the 13th. Draughts and Fanorona descend from it. R. C. Bell tells how the Moors brought it to Spain, and Spanish settlers took a form for four players to the Zuni of New Mexico. On Grande Comore it lives on as Dama.
Sources = Sources
SourcesText = Dama: A. de Voogt, “The Comoros: a confluence of board game histories”, Board Game Studies 13 (2019), as summarised by the Digital Ludeme Project. Alquerque: Wikipedia's account. Bell's rules: his Board and Table Games from Many Civilizations, by way of Wikipedia.
OurChoices = Our choices
CommonChoices = Where the sources are silent or differ, we chose: that White starts, that a blocked player loses, the draws, and the match score.
ChoseChains = We allow chains in Dama.
ChoseBans = We read Bell's bans as covering jumps too.
ChoseCrowning = We let a crowning end the turn.
ChoseNoReversing = We do not let a jump reverse the last.
HouseRulesDiffer = The house rules are yours, and not from the sources.
SholoGutiHistory = Sholo Guti means sixteen pieces, and is also called Sixteen Soldiers. It is Alquerque's square with a triangle at each end, and is played across South Asia under many names: Hewakam Keliya, Mogul Putt'han, Dam Hariman. Boards with two triangles are also reported from the Seychelles and the Maldives.
SholoGutiSources = H. Parker, Ancient Ceylon (1909), p. 583, as the Digital Ludeme Project reads it under the name Hewakam Keliya; we have not read the book itself. The island boards are A. de Voogt's report, which gives no rules.
SholoGutiChoices = Other accounts do not let a capture be left out for nothing. Here theirs are house rules.
PeralikatumaHistory = Peralikatuma comes from Sri Lanka. It adds a triangle to each side of Alquerque's square, and each army holds two of them, so the armies meet along a crooked front.
PeralikatumaSources = H. Parker, Ancient Ceylon (1909), p. 583, as the Digital Ludeme Project reads it; we have not read the book itself.
PeralikatumaChoices = The Digital Ludeme Project's text gives each side 24 men, and its set-up 23. We follow the set-up.
AwithlaknannaiHistory = Awithlaknannai is a game for two of the Zuni of New Mexico, on a board of three long rows. The Zuni are also said to have been taught an Alquerque for four players, but we have found no rules for it.
AwithlaknannaiSources = S. Culin, Games of the North American Indians (1907), p. 801, as the Digital Ludeme Project reads it under the name Awithlaknan Mosona; we have not read the book itself.
AwithlaknannaiChoices = The account does not say whether captures are compulsory, or may be chained. We chose both, as R. C. Bell did for a longer board; the Digital Ludeme Project chose neither.

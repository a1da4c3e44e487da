# The journey, its people and its feats. What follows "About-" is an id from assets/journey.json or progress/feats.rs.

Journey = The journey
JourneyShort = Journey
Feats = Feats
TheLesson = Learn this game
NextEncounter = Next opponent
OpensAt = This stop opens at { $toll } stars, and you have { $stars }.
NextStopOpensAt = The next stop opens at { $toll } stars, and you have { $stars }.
HeadStart = Beating the { level-name } counts as { $stars } more.
BelowLevels = Gentler than level 1
AtLevel = As strong as level { $level }
BetweenLevels = Between levels { $level } and { $next }
JourneysEnd = Journey's end
# Not "beaten", since a draw can earn a star.
StarFromAllHere = You have a star from all four here.
StarFromEveryone = You have a star from everyone.
StarsLeft =
    { $count ->
        [0] The mosaic is whole.
        [one] The mosaic lacks one star.
       *[other] The mosaic lacks { $count } stars.
    }
OutOf = { $done }/{ $count }
AfterTheOthers = After the other three
BeatOthersFirst = Beat the other three here first.
TravelOn = Travel on
NewStop = New stop
StopOpened = A new stop is open: { $name }
StillToEarn = Still to earn: { $star }
AllThreeStars = You have all three stars.
NewFeats =
    { $more ->
        [0] New feat: { $first }
       *[other] New feats: { $first }, and { $more } more
    }

## Prizes

Collection = Collection
Tables = Tables
Pieces = Pieces
OwnPieces = The table's own
TablesOnJourney = Journey games are played on their stop's table, unless you choose Plain.
PiecesOnOtherTables = A table comes with its own pieces. Win a set to use it on any table where it stands out.
TooFaintHere = Too faint on this table
YourPrize = Your prize
PrizeIsYours = Yours to keep, in your collection.
UseInFreePlay = Use in free play
InUse = In use
TablePrize = Table: { $name }
PiecesPrize = Pieces: { $name }
AtStake = At stake · { $prize }
NeedsChampionship = { $name }: become its champion
NeedsEveryStar = { $name }: earn every star ({ $done }/{ $count })

## What stars are for

result =
    { $draw ->
        [yes] Win or draw
       *[no] Win
    }
StarForWin = { result }
StarForUnaided = { result } with no hint or undo
WithChain = { result } with a chain of { in-words } or more
WithPiecesLeft = { result } with { in-words } pieces left, or more
WithCrownings = { result } after crowning { in-words } kings
WithinMoves = { result } within { $count } moves
FromBehind = { result } after being a piece behind for two moves
ByBlocking = Win by leaving no legal move

## Stops. Their history is true, and has its sources in docs/journey.md.

About-comoros = The Comoros
    .champion = Champion of the Comoros
    .text = On Grande Comore, between Mozambique and Madagascar, Alquerque lives on as Dama. The islands were a port of call in the trade of the Indian Ocean, and their board games come from several of its shores. Here a man that reaches the far row becomes a king.
About-spain = Spain
    .champion = Champion of Spain
    .text = The game came to Spain from the Arab world, where it was called al-qirkat. Its oldest known rules are in the Libro de los juegos, the book of games completed for King Alfonso X in 1283. Men go any way, and there are no kings.
About-england = England
    .champion = Champion of England
    .text = R. C. Bell, a surgeon in the north-east of England, collected board games from all over the world. He found the medieval rules too few to play by, and in 1960 published his own. Under them no man goes back.
About-bengal = Bengal
    .champion = Champion of Bengal
    .text = Sholo Guti means sixteen pieces. It is Alquerque's square with a triangle at each end, and is played across South Asia under many names. As we play it, nobody has to capture.
About-sri-lanka = Sri Lanka
    .champion = Champion of Sri Lanka
    .text = Peralikatuma has a triangle on each side of the square, and 23 men to an army. Henry Parker, an irrigation engineer on the island, described it in Ancient Ceylon in 1909. As we play it, captures are free.
About-zuni = Zuni
    .champion = Champion of Zuni
    .text = Awithlaknannai is a game of the Zuni of New Mexico, on a board of three long rows. Stewart Culin recorded it in 1907, in Games of the North American Indians. As we play it, you must capture.

## Opponents. They are made up, and tell no history. A remark has room for about 45 letters, and one on a huff
## or a chain has to suit whoever made it.

About-fisher = Fisher
    .subject = The fisher
    .place = Moroni
    .text = Loves a trade, and often forgets to count.
    .greeting = The boat is in. Time for a game.
    .huff = Miss a jump, lose a man. So it goes.
    .chain = Now that is a full net!
    .wins = A lucky catch. Cast again?
    .loses = You played that well. Try Iconi next.

About-boatbuilder = Boatbuilder
    .subject = The boatbuilder
    .place = Iconi
    .text = Keeps the back row tight, and waits for you.
    .greeting = Sit. The glue has to dry anyway.
    .huff = One loose plank is all it takes.
    .chain = Right through the hull!
    .wins = It held. Look for the gaps next time.
    .loses = You found the leak. Well done.

About-vanilla-grower = Vanilla grower
    .subject = The vanilla grower
    .place = Mitsamiouli
    .text = Runs for the crown with the foremost man.
    .greeting = The flowers will not wait. Nor will I.
    .huff = Picked, just like that.
    .chain = A whole bunch at once!
    .wins = Guard your back row, my friend.
    .loses = Too hasty, was I? Well played.

About-pilot = Pilot
    .subject = The pilot
    .place = Foumbouni
    .text = Lays traps. Look twice at a quiet move.
    .greeting = Mind the reefs. Some do not show.
    .huff = Someone was not keeping watch.
    .chain = What a passage!
    .wins = Now you know where that reef is.
    .loses = You can steer. The sea is yours.

About-potter = Potter
    .subject = The potter
    .place = Granada
    .text = Offers trade after trade.
    .greeting = Let me wipe my hands. There.
    .huff = Dropped, and in pieces.
    .chain = There goes the whole shelf!
    .wins = Knead it again. It will come.
    .loses = Nicely shaped. The game is yours.

About-muleteer = Muleteer
    .subject = The muleteer
    .place = Córdoba
    .text = Pushes one man ahead, and gets behind you.
    .greeting = A quick one. I leave at dawn.
    .huff = A stray, gone from the road.
    .chain = All in one journey!
    .wins = Always look behind you on the road.
    .loses = Beaten, and the mules saw it.

About-astronomer = Astronomer
    .subject = The astronomer
    .place = Toledo
    .text = Stays home, and keeps out of reach.
    .greeting = I can wait all night. I often do.
    .huff = An error in the tables.
    .chain = What a constellation!
    .wins = Patience. It all comes round.
    .loses = I did not foresee that one.

About-scribe = Scribe
    .subject = The scribe
    .place = Seville
    .text = Leaves you many ways to go wrong. A draw is a result here.
    .greeting = Take care. I note every slip.
    .huff = Scraped from the page.
    .chain = That deserves gold leaf.
    .wins = A small slip. Shall we copy it fair?
    .loses = I shall write that game down.

About-gardener = Gardener
    .subject = The gardener
    .place = Durham
    .text = Keeps the back row, and saves spare moves.
    .greeting = No going back here. Plant with care.
    .huff = Weeded out.
    .chain = That has cleared the bed!
    .wins = These things take a season or two.
    .loses = You have come on nicely.

About-shipwright = Shipwright
    .subject = The shipwright
    .place = Sunderland
    .text = Drives forward, and may run out of moves.
    .greeting = Full ahead. There is no astern.
    .huff = Man overboard.
    .chain = Stem to stern!
    .wins = Launched, and still afloat.
    .loses = Run aground. Fair play to you.

About-bookseller = Bookseller
    .subject = The bookseller
    .place = York
    .text = Will trade one for one all day.
    .greeting = Everything here is for exchange.
    .huff = Off the shelf it goes.
    .chain = The complete set!
    .wins = A fair deal, I thought.
    .loses = You drive a hard bargain.

About-clockmaker = Clockmaker
    .subject = The clockmaker
    .place = Newcastle
    .text = Sets traps, and counts your moves.
    .greeting = Every move winds something down.
    .huff = A tooth skipped there.
    .chain = Like clockwork!
    .wins = You ran down a tick too soon.
    .loses = Beautifully timed.

About-boatman = Boatman
    .subject = The boatman
    .place = Barisal
    .text = Sends one man far upstream.
    .greeting = The tide is with me. Shall we?
    .huff = Left on the bank.
    .chain = Bank to bank!
    .wins = The river was kind today.
    .loses = You read the current better.

About-weaver = Weaver
    .subject = The weaver
    .place = Dhaka
    .text = Trades men until the board is bare.
    .greeting = One over, one under. Begin.
    .huff = A dropped thread.
    .chain = What a pattern!
    .wins = Unpick it, and we start again.
    .loses = Fine work, to the last thread.

About-tea-seller = Tea seller
    .subject = The tea seller
    .place = Kolkata
    .text = Makes two threats with one step.
    .greeting = Tea first, or after you lose?
    .huff = Spilt, I am afraid.
    .chain = A whole round at once!
    .wins = Another cup? Another game?
    .loses = This one is on the house.

About-teacher = Teacher
    .subject = The teacher
    .place = Sylhet
    .text = Holds the triangle, and gives nothing away.
    .greeting = Show me your working.
    .huff = Attention, please.
    .chain = Full marks for that.
    .wins = A good try. Go over it once more.
    .loses = I have nothing to correct.

About-cinnamon-peeler = Cinnamon peeler
    .subject = The cinnamon peeler
    .place = Galle
    .text = Pares both armies down by trades.
    .greeting = A big board. We will soon thin it.
    .huff = Peeled away.
    .chain = All in one strip!
    .wins = A little at a time does it.
    .loses = A steady hand. Well done.

About-drummer = Drummer
    .subject = The drummer
    .place = Kandy
    .text = Charges ahead with the foremost man.
    .greeting = Keep up, if you can.
    .huff = Missed a beat.
    .chain = What a roll!
    .wins = You came in a little late.
    .loses = You set the pace. Bravo.

About-gem-cutter = Gem cutter
    .subject = The gem cutter
    .place = Ratnapura
    .text = Looks for the flaw in your position.
    .greeting = Every position has a flaw.
    .huff = Chipped.
    .chain = A perfect cut!
    .wins = There it was, quite small.
    .loses = Not a flaw that I could find.

About-surveyor = Surveyor
    .subject = The surveyor
    .place = Anuradhapura
    .text = Yields no ground. A draw is a result here.
    .greeting = I know every line of this board.
    .huff = A marker out of place.
    .chain = Straight across the map!
    .wins = Measure twice, move once.
    .loses = I must redraw my map.

About-farmer = Farmer
    .subject = The farmer
    .place = Nutria
    .text = Offers men that you have to take.
    .greeting = Three rows. Easy to hoe, hard to play.
    .huff = Pulled up.
    .chain = A whole row harvested!
    .wins = Count to the end before you step.
    .loses = A good harvest for you.

About-baker = Baker
    .subject = The baker
    .place = Zuni Pueblo
    .text = Holds back, and lets you come.
    .greeting = We have until the bread is done.
    .huff = Left in too long.
    .chain = The whole batch!
    .wins = You opened the oven too soon.
    .loses = Done to a turn. Well played.

About-silversmith = Silversmith
    .subject = The silversmith
    .place = Zuni Pueblo
    .text = Sets small traps, very exactly.
    .greeting = Small board, fine work.
    .huff = A stone out of its setting.
    .chain = Link after link!
    .wins = It fitted, just.
    .loses = That was finely made.

About-carver = Carver
    .subject = The carver
    .place = Black Rock
    .text = Hardly ever slips. A draw is a result here.
    .greeting = You have come a long way. Sit.
    .huff = A slip of the blade.
    .chain = One long, clean cut!
    .wins = Take your time. I will be here.
    .loses = The journey has taught you well.

## Feats

About-first-win = First win
    .text = Beat the computer.
About-first-huff = Huff and puff
    .text = Huff a piece.
About-first-king = Crowned
    .text = Crown a king.
About-chain-of-three = Hop, skip and jump
    .text = Take three in one chain.
About-chain-of-five = Grand tour
    .text = Take five in one chain.
About-comeback = Comeback
    .text = Win after being two pieces behind.
About-flawless = Hardly a scratch
    .text = Win, and lose three pieces at most.
About-blockade = Blockade
    .text = Win by leaving no legal move.
About-own-wits = Own wits
    .text = Beat level 5 or more with no hint or undo.
About-summit = The summit
    .text = Draw with the Sultan, or win.
About-six-games = Six of a kind
    .text = Win at each of the six games.
About-traveller = Traveller
    .text = Earn a star from everyone on the journey.
About-whole-mosaic = The last tile
    .text = Earn every star.
About-every-lesson = Top of the class
    .text = Finish every lesson.
About-whole-week = A week of it
    .text = Solve the daily puzzle seven days in a row.
About-long-run = Long run
    .text = Score ten in a puzzle run.

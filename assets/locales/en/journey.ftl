# The journey, its people and its feats. What follows "About-" is an id from assets/journey.json or progress/feats.rs.

Journey = The journey
JourneyShort = Journey
Feats = Feats
TheLesson = Lesson
BackToEncounter = Back to the opponent
ToTheMap = To the map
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

## Goals. An aim is a heading, and the progress is a line of short facts under it.

AimWin =
    { $count ->
        [one] Trap the last man
       *[other] Take or block them all
    }
AimDraw = Get level, or draw
AimHoldOut = Hold out for { $count } moves
AimTake = Take { in-words } men
AimCatchUp = Get level in men
AimCrown = Be first to crown
AimReach = Reach a flag
AimWithin = { $aim }, within { $count } moves.
ThreatTake = If you lose { in-words } men, you lose.
ThreatCrown = If { side } crowns a man, you lose.
ThreatReach = If { side } reaches a square flag, you lose.
FlagsAt = { side } is heading for { $points }.
IsGoalPoint = flag to reach
IsGuardedPoint = flag to guard
EnemiesLeft = { $count } to take
TakenOf = { $done } of { $count } taken
LostOf = { $done } of { $count } lost
MenBehind =
    { $count ->
        [0] Level
       *[other] { $count } behind
    }
StepsToGo = You: { $count } away
EnemyStepsToGo = { side }: { $count } away
MovesLeft =
    { $count ->
        [one] 1 move left
       *[other] { $count } moves left
    }
GoalReached = { $aim }: done.
TookEnough = { $who } has taken { in-words } men.
CrownedFirst = { $who } has crowned a man.
ReachedFlag = { $who } has reached a flag.
OutOfMoves = You have run out of moves.
Adjudicated = { side } lost by adjudication.
DrawSaved = Well held!

## The first game. A hand on the board shows each turn.

GuideStep = A man steps to the next point, along any line.
GuideJump = Jump over that man to take it. Men never jump backward.
GuideOffer = Now lay your own bait. { $who } has to take it.
GuideChain = You gave one. Now take two: jump, and jump again!
GuideEnds = That is the whole trick. The rest is up to you.
FollowTheHand = Follow the hand for now.
GuidedTurn = Play { $turn }.
IKnowThisGame = I know this game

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
## or a chain has to suit whoever made it. "steps" follows their own quiet move, "takes" their capture, "gives" the
## player's capture, and "danger" a turn that brings the player near the goal.

About-fisher = Fisher
    .subject = The fisher
    .place = Moroni
    .scene = The bait
    .text = Give one man to take two. The fisher never refuses a trade.
    .greeting = The boat is in. Time for a game.
    .steps = A nibble? I have left one out for you.
    .takes = One for my basket.
    .gives = There goes my bait.
    .danger = Careful, the net is nearly empty!
    .huff = Miss a jump, lose a man. So it goes.
    .chain = Now that is a full net!
    .wins = A lucky catch. Cast again?
    .loses = You played that well. Try Iconi next.

About-boatbuilder = Boatbuilder
    .subject = The boatbuilder
    .place = Iconi
    .scene = The loose plank
    .text = The boatbuilder has just missed a jump, and you may huff for it. Then break into that tight hull.
    .greeting = Sit. The glue has to dry anyway.
    .steps = Plank against plank. No gaps.
    .takes = That one goes on the scrap pile.
    .gives = I can patch that.
    .danger = She is taking on water.
    .huff = One loose plank is all it takes.
    .chain = Right through the hull!
    .wins = It held. Look for the gaps next time.
    .loses = You found the leak. Well done.

About-vanilla-grower = Vanilla grower
    .subject = The vanilla grower
    .place = Mitsamiouli
    .scene = Race to the crown
    .text = A man that reaches the far row becomes a king. The grower is already running.
    .greeting = The flowers will not wait. Nor will I.
    .steps = Straight down the row I go.
    .takes = That one was in my way.
    .gives = Ouch. That was my best vine.
    .danger = No, no, wait for me!
    .huff = Picked, just like that.
    .chain = A whole bunch at once!
    .wins = Guard your back row, my friend.
    .loses = Too hasty, was I? Well played.

About-pilot = Pilot
    .subject = The pilot
    .place = Foumbouni
    .scene = The reef
    .text = The full game of Dama, with huffs and long kings. Look twice at a quiet move.
    .greeting = Mind the reefs. Some do not show.
    .steps = Calm water here. Quite safe, I am sure.
    .takes = That was a reef.
    .gives = I did not have that on my chart.
    .danger = I am running out of sea.
    .huff = Someone was not keeping watch.
    .chain = What a passage!
    .wins = Now you know where that reef is.
    .loses = You can steer. The sea is yours.

About-potter = Potter
    .subject = The potter
    .place = Granada
    .scene = Back to back
    .text = Here men jump any way, backward too. The armies have already passed each other.
    .greeting = Let me wipe my hands. There.
    .steps = Take it. I have plenty of clay.
    .takes = Into the kiln with that one.
    .gives = Cracked. Never mind.
    .danger = One more, and I am in pieces.
    .huff = Dropped, and in pieces.
    .chain = There goes the whole shelf!
    .wins = Knead it again. It will come.
    .loses = Nicely shaped. The game is yours.

About-muleteer = Muleteer
    .subject = The muleteer
    .place = Córdoba
    .scene = Hold the pass
    .text = The mules are coming for your two corners. Keep them out until nightfall.
    .greeting = A quick one. I leave at dawn.
    .steps = Walk on, walk on.
    .takes = Off the road, please.
    .gives = That was a good mule.
    .danger = The sun is going down. Hurry!
    .huff = A stray, gone from the road.
    .chain = All in one journey!
    .wins = Always look behind you on the road.
    .loses = Beaten, and the mules saw it.

About-astronomer = Astronomer
    .subject = The astronomer
    .place = Toledo
    .scene = Eclipse
    .text = You are outnumbered, and every capture must be made. Catch up in men, or force a draw: the same position three times.
    .greeting = I can wait all night. I often do.
    .steps = I shall just observe, from here.
    .takes = One star fewer.
    .gives = That was not in the almanac.
    .danger = Two moons, going round for ever.
    .huff = An error in the tables.
    .chain = What a constellation!
    .wins = Patience. It all comes round.
    .loses = I did not foresee that one.

About-scribe = Scribe
    .subject = The scribe
    .place = Seville
    .scene = The fair copy
    .text = The full game of Alquerque, and you open it. There are no kings, and no man is safe from behind.
    .greeting = Take care. I note every slip.
    .steps = A small mark in the margin.
    .takes = Struck out.
    .gives = A blot. How tiresome.
    .danger = My ink is running low.
    .huff = Scraped from the page.
    .chain = That deserves gold leaf.
    .wins = A small slip. Shall we copy it fair?
    .loses = I shall write that game down.

About-gardener = Gardener
    .subject = The gardener
    .place = Durham
    .scene = The garden gate
    .text = Here no man goes back, or stands anywhere twice. Slip one past the hedge to the gate.
    .greeting = No going back here. Plant with care.
    .steps = The hedge stays where it is.
    .takes = Pruned.
    .gives = Mind my borders!
    .danger = Who left the gate open?
    .huff = Weeded out.
    .chain = That has cleared the bed!
    .wins = These things take a season or two.
    .loses = You have come on nicely.

About-shipwright = Shipwright
    .subject = The shipwright
    .place = Sunderland
    .scene = Run aground
    .text = The shipwright has more men, but they are running out of water. Whoever cannot move loses.
    .greeting = Full ahead. There is no astern.
    .steps = Ahead, and never mind the chart.
    .takes = Rammed.
    .gives = We have sprung a rivet.
    .danger = I can feel the keel scraping.
    .huff = Man overboard.
    .chain = Stem to stern!
    .wins = Launched, and still afloat.
    .loses = Run aground. Fair play to you.

About-bookseller = Bookseller
    .subject = The bookseller
    .place = York
    .scene = Three volumes short
    .text = You start three men down. The shop has one rule: every capture must be made.
    .greeting = Everything here is for exchange.
    .steps = May I tempt you with this one?
    .takes = Sold.
    .gives = I had a buyer for that.
    .danger = My lead is nearly out of print.
    .huff = Off the shelf it goes.
    .chain = The complete set!
    .wins = A fair deal, I thought.
    .loses = You drive a hard bargain.

About-clockmaker = Clockmaker
    .subject = The clockmaker
    .place = Newcastle
    .scene = Against the clock
    .text = The full game by Bell's rules, and the clockmaker has brought you a clock.
    .greeting = Every move winds something down.
    .steps = Tick. Your move. Tock.
    .takes = The spring snaps shut.
    .gives = That was a useful wheel.
    .danger = I am nearly wound down.
    .huff = A tooth skipped there.
    .chain = Like clockwork!
    .wins = You ran down a tick too soon.
    .loses = Beautifully timed.

About-boatman = Boatman
    .subject = The boatman
    .place = Barisal
    .scene = Upstream
    .text = Each triangle has one narrow mouth. Get a man through it, and up to the far bank.
    .greeting = The tide is with me. Shall we?
    .steps = I go where the water goes.
    .takes = Swept away.
    .gives = There goes an oar.
    .danger = You are nearly at the landing.
    .huff = Left on the bank.
    .chain = Bank to bank!
    .wins = The river was kind today.
    .loses = You read the current better.

About-weaver = Weaver
    .subject = The weaver
    .place = Dhaka
    .scene = The shuttle
    .text = One king against six men, who only go forward. Your king flies along any open line.
    .greeting = One over, one under. Begin.
    .steps = One more thread across.
    .takes = Snipped.
    .gives = You have pulled a thread.
    .danger = The cloth is coming apart.
    .huff = A dropped thread.
    .chain = What a pattern!
    .wins = Unpick it, and we start again.
    .loses = Fine work, to the last thread.

About-tea-seller = Tea seller
    .subject = The tea seller
    .place = Kolkata
    .scene = Do not spill
    .text = You are surrounded, and every step of the tea seller's makes a threat. Keep your men together.
    .greeting = Tea first, or after you lose?
    .steps = This cup, or that one?
    .takes = One cup spilt.
    .gives = That was my best glass.
    .danger = Steady hands. Nearly there.
    .huff = Spilt, I am afraid.
    .chain = A whole round at once!
    .wins = Another cup? Another game?
    .loses = This one is on the house.

About-teacher = Teacher
    .subject = The teacher
    .place = Sylhet
    .scene = The examination
    .text = The full game of Sholo Guti, against a defence that gives nothing away.
    .greeting = Show me your working.
    .steps = I shall wait for your answer.
    .takes = That will cost you a mark.
    .gives = Correct. Go on.
    .danger = You have been studying.
    .huff = Attention, please.
    .chain = Full marks for that.
    .wins = A good try. Go over it once more.
    .loses = I have nothing to correct.

About-cinnamon-peeler = Cinnamon peeler
    .subject = The cinnamon peeler
    .place = Galle
    .scene = One long strip
    .text = Lines here run right across the board, and so can a chain. You have few moves, so make them count.
    .greeting = A big board. We will soon thin it.
    .steps = Go on, have a slice.
    .takes = A shaving for me.
    .gives = That came away cleanly.
    .danger = I am nearly down to the wood.
    .huff = Peeled away.
    .chain = All in one strip!
    .wins = A little at a time does it.
    .loses = A steady hand. Well done.

About-drummer = Drummer
    .subject = The drummer
    .place = Kandy
    .scene = The ring of drums
    .text = Five men against nine, besieged in the middle. Break out to the far triangle.
    .greeting = Keep up, if you can.
    .steps = Closer, closer, on the beat.
    .takes = Boom.
    .gives = There goes a drumstick.
    .danger = Close the ring! Close it!
    .huff = Missed a beat.
    .chain = What a roll!
    .wins = You came in a little late.
    .loses = You set the pace. Bravo.

About-gem-cutter = Gem cutter
    .subject = The gem cutter
    .place = Ratnapura
    .scene = Every cut is final
    .text = For this game every capture must be made, so any man can be bait.
    .greeting = Every position has a flaw.
    .steps = Just a small facet, here.
    .takes = That is where it splits.
    .gives = A chip. It will polish out.
    .danger = One more tap, and I shatter.
    .huff = Chipped.
    .chain = A perfect cut!
    .wins = There it was, quite small.
    .loses = Not a flaw that I could find.

About-surveyor = Surveyor
    .subject = The surveyor
    .place = Anuradhapura
    .scene = The whole estate
    .text = The full game of Peralikatuma, with 23 men each. A draw is a result here.
    .greeting = I know every line of this board.
    .steps = This line is my boundary.
    .takes = You were over the line.
    .gives = I shall note the loss.
    .danger = My estate is getting small.
    .huff = A marker out of place.
    .chain = Straight across the map!
    .wins = Measure twice, move once.
    .loses = I must redraw my map.

About-farmer = Farmer
    .subject = The farmer
    .place = Nutria
    .scene = Clear the field
    .text = Here you must capture, and so must the farmer. Sow one man, reap two, and leave none standing.
    .greeting = Three rows. Easy to hoe, hard to play.
    .steps = I am only sowing. Help yourself.
    .takes = That one is ripe.
    .gives = Seed is never wasted.
    .danger = Not much left standing.
    .huff = Pulled up.
    .chain = A whole row harvested!
    .wins = Count to the end before you step.
    .loses = A good harvest for you.

About-baker = Baker
    .subject = The baker
    .place = Zuni Pueblo
    .scene = The last loaf
    .text = One man is left, and he keeps out of reach. Corner him before the bread burns: you have one minute.
    .greeting = We have until the bread is done.
    .steps = Not yet. It is not ready.
    .takes = Out of the oven, and gone.
    .gives = There goes the loaf.
    .danger = It is getting warm in here.
    .huff = Left in too long.
    .chain = The whole batch!
    .wins = You opened the oven too soon.
    .loses = Done to a turn. Well played.

About-silversmith = Silversmith
    .subject = The silversmith
    .place = Zuni Pueblo
    .scene = Thread the ring
    .text = Both armies have to pass through one another. The first to reach the far end wins.
    .greeting = Small board, fine work.
    .steps = A fine wire, just there.
    .takes = Filed off.
    .gives = A little silver lost.
    .danger = You are almost through.
    .huff = A stone out of its setting.
    .chain = Link after link!
    .wins = It fitted, just.
    .loses = That was finely made.

About-carver = Carver
    .subject = The carver
    .place = Black Rock
    .scene = The last cut
    .text = The full game of Awithlaknannai, against a hand that hardly ever slips. A draw is a result here.
    .greeting = You have come a long way. Sit.
    .steps = Slowly. The stone can wait.
    .takes = That piece was not needed.
    .gives = I did not mean to lose that.
    .danger = There is little stone left.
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

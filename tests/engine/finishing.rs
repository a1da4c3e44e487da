//! What a level does with a lead. The ignored tests print the figures in docs/engine.md.

use std::time::Instant;

use alquerque::{
    cli::arena::{in_parallel, random_position},
    engine::{Engine, analysis::piece_lead, exchanges::Exchanges},
    rules::{Game, Preset, RuleSet, Side, Turn},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{best, game, game_from_pdn, level};

const ONE_GAME_FOR_EACH_BOARD: [Preset; 4] =
    [Preset::Dama, Preset::SholoGuti, Preset::Peralikatuma, Preset::Awithlaknannai];

/// Plays the game to its end, and returns 1, 0 or -1 for the side that `own` plays.
fn play_out(
    mut game: Game,
    side: Side,
    mut own: impl FnMut(&Game) -> Turn,
    other: impl Fn(&Game) -> Turn,
) -> i32 {
    while game.outcome().is_none() {
        let turn = if game.position().side_to_move() == side { own(&game) } else { other(&game) };
        game.play(turn).unwrap();
    }
    game.outcome().unwrap().winner().map_or(0, |winner| if winner == side { 1 } else { -1 })
}

/// Wins, draws and losses.
fn tally(games: usize, play: impl Fn(u64) -> i32 + Sync) -> [usize; 3] {
    let results = in_parallel(games, 2, |seed| play(seed as u64));
    [1, 0, -1].map(|wanted| results.iter().filter(|&&result| result == wanted).count())
}

fn six_against_one(rules: RuleSet, number: u8, games: usize) -> [usize; 3] {
    tally(games, |seed| {
        let start = random_position(rules, [6, 1], &mut ChaCha8Rng::seed_from_u64(seed));
        let own = |game: &Game| best(game, level(number), seed);
        play_out(Game::new(start), Side::White, own, |game| best(game, level(5), seed))
    })
}

#[test]
fn six_men_catch_one_on_every_board() {
    for preset in ONE_GAME_FOR_EACH_BOARD {
        for number in 4..=7 {
            let [wins, _, losses] = six_against_one(preset.rules(), number, 20);
            assert!(wins >= 18 && losses == 0, "{preset:?}, level {number}: {wins} and {losses}");
        }
    }
}

/// Takes all that it can, and otherwise moves one man to and fro.
fn shuffle(game: &Game) -> Turn {
    let previous = game.history().iter().rev().nth(1).map(|report| report.turn());
    let liking = |turn: &Turn| {
        let taken = turn.jumps() + usize::from(turn.huff().is_some());
        let is_same_man = previous.is_some_and(|it| it.destination() == turn.origin());
        let goes_back = previous.is_some_and(|it| it.origin() == turn.destination());
        (taken, is_same_man, goes_back)
    };
    game.turns().into_iter().max_by_key(liking).unwrap()
}

fn against_shuffling(rules: RuleSet, number: u8, games: usize) -> [usize; 3] {
    tally(games, |seed| {
        let own = |game: &Game| best(game, level(number), seed);
        play_out(game(&rules.to_string(), "", ""), Side::BOTH[seed as usize % 2], own, shuffle)
    })
}

#[test]
fn shuffling_one_man_scores_little_against_level_six() {
    for preset in Preset::ALL {
        let [_, draws, losses] = against_shuffling(preset.rules(), 6, 40);
        assert!(draws + 2 * losses <= 8, "{preset:?}: {draws} draws, {losses} losses");
    }
}

/// Whether the side to move has a lead and a safe turn, but `turn` allows a chain that costs two
/// men or more, and a longer search finds that it gains nothing by that.
fn throws_away_a_chain(game: &Game, turn: Turn) -> bool {
    let position = game.position();
    let clock = Instant::now();
    let has_lead = piece_lead(position, position.side_to_move()) > 0;
    if !has_lead || Exchanges::new(&clock).gain(position, turn) > -2 {
        return false;
    }
    let mut engine = Engine::default();
    let is_safe = |turn| position.play(turn).unwrap().jumpers().is_empty();
    let Some(safe) = engine.best_among(game, 5_000, &clock, is_safe) else { return false };
    engine.best_among(game, 5_000, &clock, |it| it == turn).unwrap().score < safe.score
}

/// The turns that a level played with a lead against level 4, and those that threw away a chain.
fn chains_thrown_away(rules: RuleSet, number: u8, games: usize) -> (usize, Vec<String>) {
    let games = in_parallel(games, 2, |seed| {
        let side = Side::BOTH[seed % 2];
        let mut turns_ahead = 0;
        let mut blunders = Vec::new();
        let own = |game: &Game| {
            let turn = best(game, level(number), seed as u64);
            turns_ahead += usize::from(piece_lead(game.position(), side) > 0);
            if throws_away_a_chain(game, turn) {
                blunders.push(format!("{} {turn}", game.position()));
            }
            turn
        };
        play_out(game(&rules.to_string(), "", ""), side, own, |it| best(it, level(4), seed as u64));
        (turns_ahead, blunders)
    });
    (games.iter().map(|game| game.0).sum(), games.into_iter().flat_map(|game| game.1).collect())
}

#[test]
fn level_five_keeps_its_lead_out_of_chains() {
    for preset in Preset::ALL {
        let (turns_ahead, blunders) = chains_thrown_away(preset.rules(), 5, 10);
        assert!(turns_ahead > 20 && blunders.is_empty(), "{preset:?}: {blunders:?}");
    }
}

#[test]
fn no_level_from_four_up_lines_its_men_up_for_the_last_enemy() {
    let mut eleven_ahead = game_from_pdn(include_bytes!("../data/pdn/lead-thrown-away.pdn"));
    eleven_ahead.undo();
    eleven_ahead.undo();
    for game in [game_from_pdn(include_bytes!("../data/pdn/six-against-one.pdn")), eleven_ahead] {
        for (number, seed) in (4..=7).flat_map(|number| (0..25).map(move |seed| (number, seed))) {
            let turn = best(&game, level(number), seed);
            let replies = game.position().play(turn).unwrap().turns();
            assert!(replies.iter().all(|reply| reply.jumps() < 2), "level {number}: {turn}");
        }
    }
}

#[test]
fn no_level_gives_a_man_to_put_off_the_draw() {
    let three_against_two =
        game_from_pdn(include_bytes!("../data/pdn/level-8-dodges-the-draw.pdn"));
    // The same turns, with more men to spare at the far end of the board.
    let turns: Vec<_> =
        three_against_two.history().iter().map(|it| it.turn().to_string()).collect();
    let five_against_two = game("peralikatuma", "W:Wi7,f4,e5,c1,g1:Ba7,e9", &turns.join(" "));
    for game in [three_against_two, five_against_two] {
        for (number, seed) in (5..=8).flat_map(|number| (0..3).map(move |seed| (number, seed))) {
            let turn = best(&game, level(number), seed);
            let gain = Exchanges::new(&Instant::now()).gain(game.position(), turn);
            assert!(gain >= 0, "level {number}, {}: {turn}", game.position());
        }
    }
}

#[test]
#[ignore = "prints figures for docs/engine.md"]
fn figures_of_finishing() {
    for preset in Preset::ALL {
        let rules = preset.rules();
        let chases: Vec<_> = (4..=7).map(|number| six_against_one(rules, number, 100)).collect();
        println!("{rules}: six against one {chases:?}");
        println!("{rules}: against shuffling {:?}", against_shuffling(rules, 6, 200));
        for number in 5..=7 {
            println!("{rules}: level {number} ahead {:?}", chains_thrown_away(rules, number, 40));
        }
    }
}

//! Plays the journey's encounters without a window, and prints how hard each is.

use std::time::Instant;

use clap::Parser;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::arena::in_parallel;
use crate::{
    engine::{Engine, Limit},
    journey::{self, Opponent, PlayerStats},
    record::Strength,
    rules::{Game, Turn},
};

const LEVELS: [f64; 4] = [2.0, 4.0, 5.0, 6.0];
/// The level whose games give the length, and the one whose wins are memorised.
const TYPICAL_LEVEL: f64 = 4.0;
const STRONG_LEVEL: f64 = 6.0;
/// Keeps the player's random choices apart from the opponent's.
const PLAYER_SEEDS: u64 = 1 << 32;

/// Prints a table of the encounters' difficulty.
#[derive(Parser)]
struct EncounterOptions {
    /// Measure only these opponents [default: all]
    ids: Vec<String>,
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
}

/// Who plays the player's side. Each follows the encounter's guided turns first.
#[derive(Clone, Copy)]
pub enum SimulatedPlayer<'a> {
    Level(f64),
    /// Captures when it can. Otherwise it takes back its last step if it can, or steps at random.
    Shuffler,
    /// Captures when it can, and otherwise steps at random.
    Aimless,
    /// Repeats its turns from this game, and gives up when one is illegal.
    Memory(&'a Game),
}

/// Plays one game. It is unfinished if the player has given up.
pub fn play(opponent: &Opponent, player: SimulatedPlayer, seed: u64) -> Game {
    let mut engine = Engine::default();
    engine.set_goal(opponent.goal);
    let mut game = Game::new(opponent.start());
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    while game.outcome().is_none() {
        let search = |limit, seed| engine.best_turn(&game, limit, seed, &Instant::now());
        let played = game.history().len();
        let turn = match player {
            _ if played < opponent.guided_turns().len() => Some(opponent.guided_turns()[played]),
            _ if game.position().side_to_move() == opponent.side => {
                search(Limit::Strength(opponent.strength, Some(opponent.style)), seed)
            }
            SimulatedPlayer::Level(level) => {
                search(Limit::Strength(Strength::from_levels(level), None), seed + PLAYER_SEEDS)
            }
            SimulatedPlayer::Shuffler => {
                step_back(&game).or_else(|| aimless_turn(&game, &mut random))
            }
            SimulatedPlayer::Aimless => aimless_turn(&game, &mut random),
            SimulatedPlayer::Memory(won) => won.history().get(played).map(|report| report.turn()),
        };
        if turn.is_none_or(|turn| game.play(turn).is_err()) {
            break;
        }
        if let Some(goal) = opponent.goal {
            goal.adjudicate(&mut game);
        }
    }
    game
}

fn step_back(game: &Game) -> Option<Turn> {
    let last = game.history().iter().rev().nth(1)?.turn();
    let back = Turn::step(last.destination()?, last.origin()?);
    (game.position().jumpers().is_empty() && game.position().play(back).is_ok()).then_some(back)
}

fn aimless_turn(game: &Game, random: &mut ChaCha8Rng) -> Option<Turn> {
    let mut turns = game.turns();
    let taken = |turn: &Turn| turn.jumps() + usize::from(turn.huff().is_some());
    let most = turns.iter().map(taken).max()?;
    turns.retain(|turn| taken(turn) == most);
    turns.choose(random).copied()
}

/// Whether the game earns the first star, and the third.
pub fn stars(opponent: &Opponent, game: &Game) -> [bool; 2] {
    let Some(outcome) = game.outcome() else { return [false; 2] };
    let side = opponent.side.opponent();
    let is_enough = opponent.terms().is_enough(outcome, side);
    let stats = PlayerStats::from_game(game, side);
    [is_enough, is_enough && opponent.challenge.is_met(&stats, outcome)]
}

/// How many games with these seeds earn the first star.
pub fn wins(opponent: &Opponent, player: SimulatedPlayer, seeds: &[u64]) -> usize {
    seeds.iter().filter(|&&seed| stars(opponent, &play(opponent, player, seed))[0]).count()
}

/// The wins of the best of a strong level's winning lines, when repeated with every seed.
pub fn wins_from_memory(opponent: &Opponent, seeds: &[u64]) -> usize {
    let games =
        seeds.iter().map(|&seed| play(opponent, SimulatedPlayer::Level(STRONG_LEVEL), seed));
    let won = games.filter(|game| stars(opponent, game)[0]);
    won.map(|game| wins(opponent, SimulatedPlayer::Memory(&game), seeds)).max().unwrap_or(0)
}

/// A row of the table that [`main`] prints.
pub fn measure(opponent: &Opponent, seeds: &[u64]) -> String {
    let mut cells = vec![opponent.id.clone(), opponent.strength.to_string()];
    let mut length = 0;
    let mut third_stars = 0;
    for level in LEVELS {
        let games = Vec::from_iter(
            seeds.iter().map(|&it| play(opponent, SimulatedPlayer::Level(level), it)),
        );
        let count = |star: usize| games.iter().filter(|it| stars(opponent, it)[star]).count();
        cells.push(count(0).to_string());
        if level == TYPICAL_LEVEL {
            let side = opponent.side.opponent();
            let mut moves =
                Vec::from_iter(games.iter().map(|it| PlayerStats::from_game(it, side).moves));
            moves.sort_unstable();
            length = moves[moves.len() / 2];
        } else if level == STRONG_LEVEL {
            third_stars = count(1);
        }
    }
    let [shuffled, aimless] =
        [SimulatedPlayer::Shuffler, SimulatedPlayer::Aimless].map(|it| wins(opponent, it, seeds));
    let rest = [third_stars, length, wins_from_memory(opponent, seeds), shuffled, aimless];
    cells.extend(rest.map(|count| count.to_string()));
    format!("| {} |", cells.join(" | "))
}

pub fn main() -> Result<(), String> {
    let options = EncounterOptions::parse();
    let find = |id: &String| {
        journey::opponents().find(|it| it.id == *id).ok_or(format!("no opponent has the id {id}"))
    };
    let mut opponents = options.ids.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    if opponents.is_empty() {
        opponents.extend(journey::opponents());
    }
    let seeds = Vec::from_iter((options.first_seed..).take(options.seeds as usize));
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    println!(
        "| opponent | strength | 2 | 4 | 5 | 6 | third star | moves | memory | shuffler | aimless |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|---|");
    for row in in_parallel(opponents.len(), threads, |index| measure(opponents[index], &seeds)) {
        println!("{row}");
    }
    Ok(())
}

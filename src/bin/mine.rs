//! Mines puzzles from self-play, and prints them as rows of `assets/puzzles.tsv`.

use std::{sync::Mutex, time::Instant};

use alquerque::{
    cli::arena::{in_parallel, random_opening},
    engine::{Engine, Limit, score::MAN, search::Found},
    rules::{Captures, Game, PIECES_PER_SIDE, Position, Preset, Report, RuleSet, Side, Turn},
};
use clap::Parser;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A winning turn scores at least this, and every other turn at most `NOT_WINNING`.
const WINNING: i32 = 4 * MAN / 5;
const NOT_WINNING: i32 = MAN / 2;
const MOST_TURNS: usize = 9;
const GAMES_IN_BATCH: usize = 40;

/// Mines puzzles from self-play.
#[derive(Parser)]
struct Options {
    /// The preset to mine; may be repeated [default: all]
    #[arg(long)]
    rules: Vec<RuleSet>,
    /// Puzzles for each preset
    #[arg(long, default_value_t = 33)]
    count: usize,
    /// Nodes for the search that confirms each step
    #[arg(long, default_value_t = 800_000)]
    nodes: u64,
}

struct Puzzle {
    solution: Game,
    theme: &'static str,
    /// Longer is harder, and so is what a small search does not see.
    difficulty: usize,
}

impl Puzzle {
    /// Whether they end alike, or the solver makes the same turns, however the board is held.
    fn is_like(&self, other: &Self) -> bool {
        let board = self.solution.start().board();
        let idea = |puzzle: &Self| -> Vec<[f32; 2]> {
            let turns = puzzle.solution.history().iter().step_by(2).map(Report::turn);
            turns.flat_map(Turn::path).map(|point| board.place(point).map(f32::abs)).collect()
        };
        self.solution.position() == other.solution.position() || idea(self) == idea(other)
    }
}

fn main() {
    let options = Options::parse();
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let is_wanted = |it: &&Preset| options.rules.is_empty() || options.rules.contains(&it.rules());
    for &preset in Preset::EVERY.iter().filter(is_wanted) {
        let mut puzzles: Vec<Puzzle> = Vec::new();
        let idle_engines = Mutex::new(Vec::<Engine>::new());
        for batch in 0.. {
            let mined = in_parallel(GAMES_IN_BATCH, threads, |game| {
                // Engines are handed on, so that their endgame tables are built once.
                let mut engine = idle_engines.lock().ok()?.pop().unwrap_or_default();
                let puzzle = mine(
                    &mut engine,
                    preset,
                    (batch * GAMES_IN_BATCH + game) as u64,
                    options.nodes,
                );
                idle_engines.lock().ok()?.push(engine);
                puzzle
            });
            for puzzle in mined.into_iter().flatten() {
                if puzzles.iter().all(|other| !other.is_like(&puzzle)) {
                    puzzles.push(puzzle);
                }
            }
            eprintln!("{preset:?}: {} puzzles", puzzles.len());
            if puzzles.len() >= options.count {
                break;
            }
        }
        puzzles.truncate(options.count);
        puzzles.sort_by_key(|puzzle| puzzle.difficulty);
        for (rank, Puzzle { solution, theme, .. }) in puzzles.iter().enumerate() {
            let turns: Vec<String> =
                solution.history().iter().map(|report| report.turn().to_string()).collect();
            println!(
                "{}\t{}\t{}\t{}\t{theme}",
                preset.rules(),
                solution.start(),
                turns.join(" "),
                1 + 3 * rank / options.count
            );
        }
    }
}

/// The first puzzle that a slip would have left, in a game between good players.
fn mine(engine: &mut Engine, preset: Preset, seed: u64, nodes: u64) -> Option<Puzzle> {
    let (mut random, clock) = (ChaCha8Rng::seed_from_u64(seed), Instant::now());
    let longest = preset.rules().board().pieces_per_side() as u32 + 2;
    let mut game = random_opening(preset.rules(), random.random_range(4..=longest), &mut random);
    // Puzzles from the closed lines at the start of a large game are all alike.
    let army = preset.rules().board().pieces_per_side();
    let most_pieces = random.random_range(army..=army + PIECES_PER_SIDE);
    let is_level =
        |position: &Position| (-1..=0).contains(&lead(position, position.side_to_move()));
    while game.position().occupied().len() > 5
        && game.quiet_turns() < game.position().quiet_limit() / 2
        && lead(game.position(), Side::White).abs() < 4
    {
        let slips = game.turns().into_iter().filter_map(|turn| game.position().play(turn).ok());
        let mut quiet = slips.filter(|position| {
            is_level(position) && (position.jumpers() | position.offenders()).is_empty()
        });
        if game.position().occupied().len() <= most_pieces
            && game.quiet_turns() < 10
            && let Some(puzzle) = quiet.find_map(|position| puzzle_at(engine, position, nodes))
        {
            return Some(puzzle);
        }
        game.play(engine.best_turn(&game, Limit::Nodes(500), seed, &clock)?).ok()?;
    }
    None
}

fn puzzle_at(engine: &mut Engine, position: Position, nodes: u64) -> Option<Puzzle> {
    // Quick looks first, since few positions have anything in them.
    solve(engine, position, nodes / 800)?;
    solve(engine, position, nodes / 40)?;
    let (solution, theme) = solve(engine, position, nodes)?;
    let (start, first) = (Game::new(position), solution.history()[0].turn());
    let misses = |&nodes: &u64| {
        engine
            .best_among(&start, nodes, &Instant::now(), |_| true)
            .is_none_or(|found| found.turn != first)
    };
    let difficulty =
        2 * solution.history().len() + [50, 150, 500].into_iter().filter(misses).count();
    Some(Puzzle { solution, theme, difficulty })
}

/// A line that starts with a step, has one winning turn at each of the solver's steps, and ends
/// with the game won or a piece gained and nothing left to take back.
fn solve(engine: &mut Engine, start: Position, nodes: u64) -> Option<(Game, &'static str)> {
    let (mut game, solver, clock) = (Game::new(start), start.side_to_move(), Instant::now());
    while game.history().len() < MOST_TURNS {
        let best = engine
            .best_among(&game, nodes, &clock, |_| true)
            .filter(|best| best.score >= WINNING)?;
        let is_first = game.history().is_empty();
        let is_plain = is_first && (best.turn.jumps() > 0 || game.turns().len() == 1);
        let also_wins = |second: Found| second.score > NOT_WINNING;
        if is_plain
            || engine
                .best_among(&game, nodes, &clock, |turn| turn != best.turn)
                .is_some_and(also_wins)
        {
            return None;
        }
        let after = *game.play(best.turn).ok()?.position();
        let is_settled = after.jumpers().is_empty() && after.offenders().is_empty();
        let has_won = game.outcome().is_some_and(|outcome| outcome.winner() == Some(solver));
        if has_won || (is_settled && lead(&after, solver) > lead(&start, solver).max(0)) {
            return theme(&game).filter(|_| !is_first).map(|theme| (game, theme));
        }
        game.play(engine.best_among(&game, nodes, &clock, |_| true)?.turn).ok()?;
    }
    None
}

fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(side.opponent()).len() as i32
}

/// What makes it worth solving, if anything does.
fn theme(game: &Game) -> Option<&'static str> {
    let any = |first: usize, is_it: &dyn Fn(&Report) -> bool| {
        game.history().iter().skip(first).step_by(2).any(is_it)
    };
    let is_king_shot = |report: &Report| {
        report.turn().jumps() > 0
            && !report.crowned()
            && report.turn().destination().is_some_and(|at| report.position().kings().contains(at))
    };
    [
        (any(0, &|report| report.huffed().is_some()), "huff-trap"),
        (any(0, &is_king_shot), "king-shot"),
        (any(0, &|report| report.turn().jumps() >= 3), "long-chain"),
        (any(1, &|report| report.turn().jumps() > 0 || report.huffed().is_some()), "sacrifice"),
        // Where nobody has to capture, a sacrifice seldom works, and a man has to be cornered.
        (game.start().rules().captures() == Captures::Free, "fork"),
    ]
    .into_iter()
    .find_map(|(applies, theme)| applies.then_some(theme))
}

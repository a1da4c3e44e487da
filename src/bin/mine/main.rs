//! Mines puzzles from self-play, and prints them as rows of `assets/puzzles.tsv` or `assets/daily.tsv`.

mod alternatives;

use std::{
    io,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::Instant,
};

use alquerque::{
    cli::arena::random_opening,
    engine::{Engine, Limit, analysis::piece_lead, score::MAN, search::SearchResult},
    game::script,
    rules::{Captures, Game, PointSet, Position, Report, RuleSet, Setup, Side, Turn},
};
use clap::Parser;
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use self::alternatives::{SolutionFinder, turns_as_text};

/// A winning turn scores at least this, and every other turn at most `NOT_WINNING`.
const WINNING: i32 = 4 * MAN / 5;
const NOT_WINNING: i32 = MAN / 2;
const MAX_TURNS: usize = 9;
/// A mined position has at most this many pieces more than one side starts with.
const MAX_EXTRA_PIECES: usize = 12;

/// Mines puzzles from self-play, and prints each as it is found.
#[derive(Parser)]
struct MineOptions {
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// How many puzzles of three turns to find
    #[arg(long, default_value_t = 0)]
    easy: usize,
    /// How many puzzles of five turns to find
    #[arg(long, default_value_t = 0)]
    medium: usize,
    /// How many puzzles of seven turns or more to find
    #[arg(long, default_value_t = 0)]
    hard: usize,
    /// Nodes for the search that confirms each step
    #[arg(long, default_value_t = 300_000)]
    nodes: u64,
    /// The seed of the first game; the existing puzzles used the low seeds
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Varies the known puzzles instead of playing games, which finds more long puzzles
    #[arg(long)]
    vary: bool,
    /// Mines nothing: reads rows from standard input, and prints them with their other solutions
    #[arg(long)]
    recheck: bool,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

struct MiningProgress {
    /// How many more puzzles are wanted, by grade.
    wanted: [usize; 3],
    known: Vec<Game>,
}

impl MiningProgress {
    fn wants(&self, solution: &Game) -> bool {
        self.wanted[grade(solution)] > 0 && !self.known.iter().any(|it| are_alike(it, solution))
    }
}

fn grade(solution: &Game) -> usize {
    script::Grade::of_length(solution.history().len()) as usize
}

/// Whether two solutions end in the same position, or share most of the solver's turns under some
/// reflection of the board.
fn are_alike(first: &Game, second: &Game) -> bool {
    let board = first.start().board();
    let solver_paths = |solution: &Game, [across, along]: [f32; 2]| -> Vec<Vec<[f32; 2]>> {
        let place = |point| board.place(point);
        let path =
            |turn: Turn| turn.path().map(place).map(|[x, y]| [across * x, along * y]).collect();
        solution.history().iter().step_by(2).map(Report::turn).map(path).collect()
    };
    let own = solver_paths(first, [1.0, 1.0]);
    let is_shared = |mirror| {
        let other = solver_paths(second, mirror);
        2 * own.iter().filter(|turn| other.contains(turn)).count() > own.len().max(other.len())
    };
    first.position() == second.position()
        || [[1.0, 1.0], [-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]].into_iter().any(is_shared)
}

fn main() {
    let options = MineOptions::parse();
    if options.recheck {
        let mut finder = SolutionFinder { engine: &mut Engine::default(), nodes: options.nodes };
        for row in io::stdin().lines().map_while(Result::ok) {
            // A row that is not a puzzle is printed unchanged.
            println!("{}", finder.complete_row(&row).unwrap_or(row));
        }
        return;
    }
    let known = (script::puzzles().iter().chain(script::daily_pool()))
        .filter(|puzzle| puzzle.start.start.rules() == options.rules)
        .filter_map(script::ExerciseScript::solved_game);
    let wanted = [options.easy, options.medium, options.hard];
    let progress = Mutex::new(MiningProgress { wanted, known: known.collect() });
    let games = AtomicU64::new(0);
    std::thread::scope(|scope| {
        for _ in 0..options.threads {
            scope.spawn(|| {
                let mut engine = Engine::default();
                while progress.lock().is_ok_and(|progress| progress.wanted != [0; 3]) {
                    let seed = options.seed + games.fetch_add(1, Ordering::Relaxed);
                    (if options.vary { vary } else { mine })(
                        &mut engine,
                        &options,
                        seed,
                        &progress,
                    );
                }
            });
        }
    });
}

/// Plays one engine game, and prints the first puzzle that a mistake in that game would have
/// created.
fn mine(
    engine: &mut Engine,
    options: &MineOptions,
    seed: u64,
    progress: &Mutex<MiningProgress>,
) -> Option<()> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let clock = Instant::now();
    let army = options.rules.board().pieces_per_side();
    let opening = random.random_range(4..=army as u32 + 2);
    let mut game = random_opening(options.rules, opening, &mut random);
    // Skip the crowded start of a game on a large board, where all puzzles are alike.
    let max_pieces = random.random_range(army..=army + MAX_EXTRA_PIECES);
    while game.position().occupied().len() > 5
        && game.quiet_turns() < game.position().quiet_limit() / 4
        && piece_lead(game.position(), Side::White).abs()
            < 2 + game.position().jumpers().len() as i32
    {
        let successors =
            game.turns().into_iter().filter_map(|turn| game.position().play(turn).ok());
        let mut quiet = successors.filter(is_fair_start);
        if game.position().occupied().len() <= max_pieces
            && game.quiet_turns() < 10
            && quiet.any(|position| try_puzzle(engine, position, options.nodes, progress).is_some())
        {
            return Some(());
        }
        game.play(engine.best_turn(&game, Limit::Nodes(500), seed, &clock)?).ok()?;
    }
    None
}

/// Moves random pieces of a known long puzzle, one step at a time, and prints the first new puzzle.
fn vary(
    engine: &mut Engine,
    options: &MineOptions,
    seed: u64,
    progress: &Mutex<MiningProgress>,
) -> Option<()> {
    const STEPS: usize = 6;
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut position = {
        let progress = progress.lock().ok()?;
        *progress.known.iter().filter(|it| grade(it) > 0).choose(&mut random)?.start()
    };
    (0..STEPS).find_map(|_| {
        let from = position.occupied().into_iter().choose(&mut random)?;
        let free = position.board().neighbours(from) - position.occupied();
        let to = free.into_iter().choose(&mut random)?;
        let mut setup = Setup::from(&position);
        setup.place(to, position.piece_at(from)?, PointSet::EMPTY);
        setup.clear(from);
        position = setup.build(options.rules).ok().filter(is_fair_start)?;
        try_puzzle(engine, position, options.nodes, progress)
    })
}

/// Whether the solver is level or a piece behind, and has nothing to take or to huff.
fn is_fair_start(position: &Position) -> bool {
    (-1..=0).contains(&piece_lead(position, position.side_to_move()))
        && (position.jumpers() | position.offenders()).is_empty()
}

/// Prints the puzzle in this position, if it has one that is wanted.
fn try_puzzle(
    engine: &mut Engine,
    position: Position,
    nodes: u64,
    progress: &Mutex<MiningProgress>,
) -> Option<()> {
    let mut solve = |nodes| {
        let found = solve(engine, position, nodes)?;
        progress.lock().ok()?.wants(&found.0).then_some(found)
    };
    // Try cheap searches first, because few positions hold a puzzle.
    solve(nodes / 300)?;
    solve(nodes / 20)?;
    let (solution, theme) = solve(nodes)?;
    let start = Game::new(position);
    let first = solution.history()[0].turn();
    let misses = |&nodes: &u64| {
        engine
            .best_among(&start, nodes, &Instant::now(), |_| true)
            .is_none_or(|found| found.turn != first)
    };
    let obscurity = 1 + [50, 150, 500].into_iter().filter(misses).count();
    let rules = position.rules();
    let turns = turns_as_text(&solution);
    let row = format!("{rules}\t{position}\t{turns}\t{obscurity}\t{theme}");
    let row = SolutionFinder { engine, nodes }.complete_row(&row)?;
    let mut progress = progress.lock().ok().filter(|progress| progress.wants(&solution))?;
    println!("{row}");
    progress.wanted[grade(&solution)] -= 1;
    progress.known.push(solution);
    Some(())
}

/// Finds a line that starts with a step, has exactly one winning turn at each of the solver's
/// turns, and ends with the game won or a piece safely gained. Returns the line and its theme.
fn solve(engine: &mut Engine, start: Position, nodes: u64) -> Option<(Game, &'static str)> {
    let mut game = Game::new(start);
    let clock = Instant::now();
    while game.history().len() < MAX_TURNS {
        let best = engine
            .best_among(&game, nodes, &clock, |_| true)
            .filter(|best| best.score >= WINNING)?;
        let is_first = game.history().is_empty();
        let is_plain = is_first && (best.turn.jumps() > 0 || game.turns().len() == 1);
        let also_wins = |second: SearchResult| second.score > NOT_WINNING;
        if is_plain
            || engine
                .best_among(&game, nodes, &clock, |turn| turn != best.turn)
                .is_some_and(also_wins)
        {
            return None;
        }
        game.play(best.turn).ok()?;
        if is_solved(&game) {
            return if is_first { None } else { theme(&game).map(|theme| (game, theme)) };
        }
        game.play(engine.best_among(&game, nodes, &clock, |_| true)?.turn).ok()?;
    }
    None
}

/// Whether the solver's last turn has won the game, or a piece with nothing left to take back.
fn is_solved(game: &Game) -> bool {
    let solver = game.start().side_to_move();
    let now = game.position();
    let is_settled = now.jumpers().is_empty() && now.offenders().is_empty();
    let has_won = game.outcome().is_some_and(|outcome| outcome.winner() == Some(solver));
    let has_gained = piece_lead(now, solver) > piece_lead(game.start(), solver).max(0);
    now.side_to_move() != solver && (has_won || (is_settled && has_gained))
}

/// The solution's tactical theme. A solution without one is not worth a puzzle.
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

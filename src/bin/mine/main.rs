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
    rules::{
        Captures, Game, PIECES_PER_SIDE, PointSet, Position, Report, RuleSet, Setup, Side, Turn,
    },
};
use clap::Parser;
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use self::alternatives::{SolutionFinder, turns_as_text};

/// A winning turn scores at least this, and every other turn at most `NOT_WINNING`.
const WINNING: i32 = 4 * MAN / 5;
const NOT_WINNING: i32 = MAN / 2;
const MAX_TURNS: usize = 9;

/// Mines puzzles from self-play, and prints each as it is found.
#[derive(Parser)]
struct MineOptions {
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// How many of three turns
    #[arg(long, default_value_t = 0)]
    easy: usize,
    /// How many of five turns
    #[arg(long, default_value_t = 0)]
    medium: usize,
    /// How many of seven turns or more
    #[arg(long, default_value_t = 0)]
    hard: usize,
    /// Nodes for the search that confirms each step
    #[arg(long, default_value_t = 300_000)]
    nodes: u64,
    /// The first game to play; earlier runs have used up the low ones
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Looks near the known puzzles, in place of self-play: long ones are commoner there
    #[arg(long)]
    vary: bool,
    /// Mines nothing: reads rows from standard input, and prints them with their other solutions
    #[arg(long)]
    recheck: bool,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

struct MiningProgress {
    /// How many more are wanted, by grade.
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

/// Whether they end alike, or most of the solver's turns are the same, however the board is held.
fn are_alike(first: &Game, second: &Game) -> bool {
    let board = first.start().board();
    let idea = |solution: &Game, [across, along]: [f32; 2]| -> Vec<Vec<[f32; 2]>> {
        let place = |point| board.place(point);
        let path =
            |turn: Turn| turn.path().map(place).map(|[x, y]| [across * x, along * y]).collect();
        solution.history().iter().step_by(2).map(Report::turn).map(path).collect()
    };
    let own = idea(first, [1.0, 1.0]);
    let is_shared = |mirror| {
        let other = idea(second, mirror);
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
            // A row that is no puzzle passes through.
            println!("{}", finder.complete_row(&row).unwrap_or(row));
        }
        return;
    }
    let known = (script::puzzles().iter().chain(script::daily_pool()))
        .filter(|puzzle| puzzle.start.start.rules() == options.rules)
        .filter_map(script::Script::solved_game);
    let wanted = [options.easy, options.medium, options.hard];
    let (haul, games) =
        (Mutex::new(MiningProgress { wanted, known: known.collect() }), AtomicU64::new(0));
    std::thread::scope(|scope| {
        for _ in 0..options.threads {
            scope.spawn(|| {
                let mut engine = Engine::default();
                while haul.lock().is_ok_and(|haul| haul.wanted != [0; 3]) {
                    let seed = options.seed + games.fetch_add(1, Ordering::Relaxed);
                    (if options.vary { vary } else { mine })(&mut engine, &options, seed, &haul);
                }
            });
        }
    });
}

/// Prints the first puzzle that a slip would have left, in a game between good players.
fn mine(
    engine: &mut Engine,
    options: &MineOptions,
    seed: u64,
    haul: &Mutex<MiningProgress>,
) -> Option<()> {
    let (mut random, clock) = (ChaCha8Rng::seed_from_u64(seed), Instant::now());
    let army = options.rules.board().pieces_per_side();
    let opening = random.random_range(4..=army as u32 + 2);
    let mut game = random_opening(options.rules, opening, &mut random);
    // Puzzles from the closed lines at the start of a large game are all alike.
    let most_pieces = random.random_range(army..=army + PIECES_PER_SIDE);
    while game.position().occupied().len() > 5
        && game.quiet_turns() < game.position().quiet_limit() / 4
        && piece_lead(game.position(), Side::White).abs()
            < 2 + game.position().jumpers().len() as i32
    {
        let slips = game.turns().into_iter().filter_map(|turn| game.position().play(turn).ok());
        let mut quiet = slips.filter(is_fair_start);
        if game.position().occupied().len() <= most_pieces
            && game.quiet_turns() < 10
            && quiet.any(|position| try_puzzle(engine, position, options.nodes, haul).is_some())
        {
            return Some(());
        }
        game.play(engine.best_turn(&game, Limit::Nodes(500), seed, &clock)?).ok()?;
    }
    None
}

/// Prints the first puzzle that comes of shifting the pieces of a long one, a step at a time.
fn vary(
    engine: &mut Engine,
    options: &MineOptions,
    seed: u64,
    haul: &Mutex<MiningProgress>,
) -> Option<()> {
    const STEPS: usize = 6;
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut position = {
        let haul = haul.lock().ok()?;
        *haul.known.iter().filter(|it| grade(it) > 0).choose(&mut random)?.start()
    };
    (0..STEPS).find_map(|_| {
        let from = position.occupied().into_iter().choose(&mut random)?;
        let free = position.board().neighbours(from) - position.occupied();
        let (to, mut setup) = (free.into_iter().choose(&mut random)?, Setup::from(&position));
        setup.place(to, position.piece_at(from)?, PointSet::EMPTY);
        setup.clear(from);
        position = setup.build(options.rules).ok().filter(is_fair_start)?;
        try_puzzle(engine, position, options.nodes, haul)
    })
}

/// The solver is level or a piece behind, and has nothing to take or to huff.
fn is_fair_start(position: &Position) -> bool {
    (-1..=0).contains(&piece_lead(position, position.side_to_move()))
        && (position.jumpers() | position.offenders()).is_empty()
}

/// Prints the puzzle in this position, if it has one that is wanted.
fn try_puzzle(
    engine: &mut Engine,
    position: Position,
    nodes: u64,
    haul: &Mutex<MiningProgress>,
) -> Option<()> {
    let mut solve = |nodes| {
        let found = solve(engine, position, nodes)?;
        haul.lock().ok()?.wants(&found.0).then_some(found)
    };
    // Quick looks first, since few positions have anything in them.
    solve(nodes / 300)?;
    solve(nodes / 20)?;
    let (solution, theme) = solve(nodes)?;
    let (start, first) = (Game::new(position), solution.history()[0].turn());
    let misses = |&nodes: &u64| {
        engine
            .best_among(&start, nodes, &Instant::now(), |_| true)
            .is_none_or(|found| found.turn != first)
    };
    let obscurity = 1 + [50, 150, 500].into_iter().filter(misses).count();
    let (rules, turns) = (position.rules(), turns_as_text(&solution));
    let row = format!("{rules}\t{position}\t{turns}\t{obscurity}\t{theme}");
    let row = SolutionFinder { engine, nodes }.complete_row(&row)?;
    let mut haul = haul.lock().ok().filter(|haul| haul.wants(&solution))?;
    println!("{row}");
    haul.wanted[grade(&solution)] -= 1;
    haul.known.push(solution);
    Some(())
}

/// A line that starts with a step, has one winning turn at each of the solver's steps, and ends
/// with the game won or a piece gained and nothing left to take back.
fn solve(engine: &mut Engine, start: Position, nodes: u64) -> Option<(Game, &'static str)> {
    let (mut game, clock) = (Game::new(start), Instant::now());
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
            return theme(&game).filter(|_| !is_first).map(|theme| (game, theme));
        }
        game.play(engine.best_among(&game, nodes, &clock, |_| true)?.turn).ok()?;
    }
    None
}

/// Whether the solver's last turn has won the game, or a piece with nothing left to take back.
fn is_solved(game: &Game) -> bool {
    let (solver, now) = (game.start().side_to_move(), game.position());
    let is_settled = now.jumpers().is_empty() && now.offenders().is_empty();
    let has_won = game.outcome().is_some_and(|outcome| outcome.winner() == Some(solver));
    let has_gained = piece_lead(now, solver) > piece_lead(game.start(), solver).max(0);
    now.side_to_move() != solver && (has_won || (is_settled && has_gained))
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

//! The command line. Only opening the window needs a display.

mod analyse;
pub mod arena;
mod arguments;
#[cfg(feature = "tools")]
pub mod calibrate;
pub mod caravan;
mod diagram;
pub mod encounters;
mod error_line;
mod load_game;
mod measure;
mod stored;
#[cfg(feature = "tools")]
pub mod tune;

use std::{
    cmp::Ordering,
    io::{self, BufWriter, Write},
    process::ExitCode,
    time::{Duration, Instant},
};

use self::{
    arena::Match,
    arguments::{Arguments, CliCommand, StrengthFlags},
};
use crate::{
    engine::{Budget, Engine, Limit},
    game::script::{self, ExerciseScript},
    platform,
    record::{GameRecord, GameText, GameTextError},
    rules::{Game, Illegal, Point, Turn, quote},
    text::Translator,
};

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Game(#[from] GameTextError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

pub fn main() -> ExitCode {
    let started = Instant::now();
    #[cfg(feature = "gui")]
    platform::terminal::attach_to_terminal();
    let mut out = BufWriter::new(io::stdout());
    let result = match Arguments::read() {
        Ok(arguments) => run(arguments, started, &mut out),
        Err(error) if error.use_stderr() => Err(Error::Other(error_line::one_line(error))),
        Err(help) => help.print().map_err(Error::from),
    };
    match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader closed the pipe, as `head` does.
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            let message = error_line::printable(&error.to_string());
            let _ = writeln!(io::stderr(), "error: {message}");
            #[cfg(feature = "gui")]
            platform::terminal::show_error_on_desktop(&message);
            ExitCode::from(2)
        }
    }
}

fn run(arguments: Arguments, started: Instant, out: &mut impl Write) -> Result<(), Error> {
    let text = arguments.game_text();
    let Some(command) = &arguments.command else { return open_window(&arguments) };
    let game = load_game::game(&arguments)?;
    let has_file = arguments.flags.file.is_some();
    match *command {
        CliCommand::Moves(_) => {
            let mut turns = game.turns();
            turns.sort_unstable_by(order_of_texts);
            turns.iter().try_for_each(|turn| writeln!(out, "{turn}"))?;
        }
        CliCommand::Match { .. } | CliCommand::Bench | CliCommand::Puzzles { .. }
            if text.position.is_some() || !text.turns.is_empty() || has_file =>
        {
            return Err(Error::Other(
                "a game does not apply: this command chooses its own positions".into(),
            ));
        }
        CliCommand::Library | CliCommand::Profile if text != GameText::default() || has_file => {
            return Err(Error::Other(
                "a game or its rules do not apply: this command prints what is stored".into(),
            ));
        }
        CliCommand::Caravan(_) if text != GameText::default() || has_file => {
            return Err(Error::Other(
                "a game or its rules do not apply: a run has its own skirmishes".into(),
            ));
        }
        CliCommand::Caravan(ref flags) => caravan::measure(flags, out)?,
        CliCommand::Library => {
            let (_, library) = stored::read().map_err(Error::Other)?;
            stored::library(&library, out)?;
        }
        CliCommand::Profile => {
            let (profile, _) = stored::read().map_err(Error::Other)?;
            stored::profile(&profile, out)?;
        }
        CliCommand::Match { ref first, ref second, games, seed, threads } => {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let rules = game.start().rules();
            let pairs = games.div_ceil(2) as usize;
            // Threads beyond the cores gain nothing, and each takes memory.
            let threads = threads.map_or(cores, usize::from).min(cores);
            measure::play_match(
                &Match { contenders: [first.clone(), second.clone()], rules, pairs, seed, threads },
                out,
            )?;
        }
        CliCommand::Bench => measure::bench(text.rules.map(|_| game.start().rules()), out)?,
        CliCommand::Analyse(_) => analyse(&game, started, out)?,
        CliCommand::Puzzles { daily: Some(_) } if text.rules.is_some() => {
            return Err(Error::Other("--rules does not apply: a day has one puzzle".into()));
        }
        CliCommand::Puzzles { daily: Some(day) } => puzzles(script::daily_puzzle(day), out)?,
        CliCommand::Puzzles { daily: None } => {
            let rules = text.rules.map(|_| game.start().rules());
            let is_wanted =
                |it: &&ExerciseScript| rules.is_none_or(|rules| rules == it.preset().rules());
            puzzles(script::puzzles().iter().filter(is_wanted), out)?;
        }
        CliCommand::Show(_) => show(&game, out)?,
        CliCommand::Perft { depth, .. } => writeln!(out, "{}", game.position().perft(depth))?,
        CliCommand::Best { strength, seed, .. } => {
            writeln!(out, "{}", best(&game, strength, seed, started)?)?;
        }
    }
    Ok(())
}

/// Orders turns as their texts would sort, without building the texts: millions of turns would take
/// a gigabyte.
fn order_of_texts(first: &Turn, second: &Turn) -> Ordering {
    let name = |point: Point| (point.column(), point.row());
    let start = |turn: &Turn| {
        let huff = turn.huff().map(name);
        (huff.is_none(), huff, turn.origin().map(name), turn.jumps() > 0)
    };
    let landings = |turn: &Turn| turn.landings().map(name);
    start(first).cmp(&start(second)).then_with(|| landings(first).cmp(landings(second)))
}

fn puzzles<'a>(
    all: impl IntoIterator<Item = &'a ExerciseScript>,
    out: &mut impl Write,
) -> io::Result<()> {
    all.into_iter().try_for_each(|puzzle| {
        let solution: Vec<String> = puzzle.solution().iter().map(Turn::to_string).collect();
        writeln!(out, "{}\t{}\t{}", puzzle.preset().rules(), puzzle.start.start, solution.join(" "))
    })
}

fn show(game: &Game, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{}", diagram::draw(game.position()))?;
    writeln!(out, "position: {}", game.position())?;
    match game.outcome() {
        None => writeln!(out, "result: *"),
        Some(outcome) => writeln!(out, "result: {} {outcome}", outcome.score()),
    }
}

fn analyse(game: &Game, started: Instant, out: &mut impl Write) -> io::Result<()> {
    let mut engine = Engine::default();
    let words = Translator::english();
    for (index, report) in game.history().iter().enumerate() {
        if let Some(verdict) = engine.judge_last_turn(&game.truncated(index + 1), &started) {
            writeln!(
                out,
                "{}",
                words.plain_text(&analyse::describe_turn(index, report, &verdict))
            )?;
        }
        out.flush()?;
    }
    Ok(())
}

fn best(
    game: &Game,
    strength: StrengthFlags,
    seed: Option<u64>,
    started: Instant,
) -> Result<Turn, Error> {
    if let Some(outcome) = game.outcome() {
        return Err(Error::Other(format!("the game is over: {outcome}")));
    }
    let limit =
        strength.level.map_or(Limit::Millis(strength.time.unwrap_or_default()), Limit::from);
    let seed = seed.unwrap_or_else(platform::random_seed);
    let mut engine = Engine::default();
    // The app builds the endgame tables between turns, but this command has only the one turn.
    if limit.uses_tables(game.start().rules()) && engine.is_in_tables(game) {
        if let Limit::Millis(millis) = limit {
            engine.prepare(game, Budget::time(Duration::from_millis(millis) / 2, &started));
        } else {
            engine.prepare(game, Budget::nodes(u64::MAX, &started));
        }
    }
    let turn = engine.best_turn(game, limit, seed, &started);
    turn.ok_or_else(|| Error::Other(Illegal::GameOver.to_string()))
}

fn open_window(arguments: &Arguments) -> Result<(), Error> {
    let text = arguments.game_text();
    if let Some(word) = text.turns.first().filter(|word| word.chars().all(char::is_alphabetic)) {
        return Err(Error::Other(format!(
            "{} is neither a command nor a turn; see --help",
            quote(word)
        )));
    }
    let flags = &arguments.flags;
    let is_given = text != GameText::default() || flags.file.is_some() || flags.game.is_some();
    let given = is_given.then(|| load_game::game(arguments)).transpose()?;
    run_window(given.map(|game| GameRecord::imported(&game, Default::default())))
        .map_err(Error::Other)
}

#[cfg(feature = "gui")]
use crate::app::run as run_window;

#[cfg(not(feature = "gui"))]
fn run_window(_: Option<GameRecord>) -> Result<(), String> {
    Err("this build has no window (it was made without the gui feature); see --help for its commands".into())
}

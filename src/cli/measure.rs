//! `match` and `bench`.

use std::{
    io::{self, Write},
    time::Instant,
};

use indicatif::{ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    Error,
    arena::{Match, random_opening},
};
use crate::{
    engine::{Budget, endgame::EndgameTables, evaluation::trained_network, search::Search},
    rules::{Board, Position, Preset, RuleSet},
};

const PERFT_DEPTH: u32 = 8;
/// Other boards branch too differently for a fixed depth. Their perft goes one turn deeper than the
/// first depth with more sequences than this.
const ENOUGH_SEQUENCES: u64 = 3_000_000;
const POSITIONS: usize = 10;
const NODES_EACH: u64 = 1_000_000;

pub(super) fn play_match(contest: &Match, out: &mut impl Write) -> Result<(), Error> {
    let [first, second] = &contest.contenders;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(2 * contest.pairs as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    // Draw the bar now, not only when the first game ends.
    bar.tick();
    let results = contest.play(|| bar.inc(1));
    bar.finish_and_clear();
    let results = results.map_err(Error::Other)?;
    let Match { rules, seed, .. } = contest;
    Ok(write!(out, "{first} against {second} under {rules}, seed {seed}\n{results}")?)
}

/// Benchmarks `rules`, or every preset if none are given.
pub fn bench(rules: Option<RuleSet>, out: &mut impl Write) -> io::Result<()> {
    for rules in rules.map_or_else(
        || Preset::ALL.iter().map(|preset| preset.rules()).collect(),
        |rules| vec![rules],
    ) {
        let start = Position::start(rules);
        let depth = match rules.board() {
            Board::Square => PERFT_DEPTH,
            _ => (1..20).find(|&depth| start.perft(depth - 1) > ENOUGH_SEQUENCES).unwrap_or(20),
        };
        time_and_print(out, &format!("{rules} perft {depth}"), "sequences", || start.perft(depth))?;
        time_and_print(out, &format!("{rules} search"), "nodes", || search_middle_games(rules))?;
        let mut tables = EndgameTables::new(rules);
        if tables.max_pieces() > 0 {
            let started = Instant::now();
            tables.build_for(&start, &mut Budget::nodes(u64::MAX, &started));
            writeln!(out, "{rules} endgame tables: {:.2} s", started.elapsed().as_secs_f64())?;
        }
    }
    Ok(())
}

fn time_and_print(
    out: &mut impl Write,
    title: &str,
    unit: &str,
    work: impl FnOnce() -> u64,
) -> io::Result<()> {
    let started = Instant::now();
    let count = work();
    let seconds = started.elapsed().as_secs_f64();
    writeln!(
        out,
        "{title}: {count} {unit} in {seconds:.2} s, {:.1} million a second",
        count as f64 / seconds / 1e6
    )?;
    out.flush()
}

fn search_middle_games(rules: RuleSet) -> u64 {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let clock = Instant::now();
    let games = (0..POSITIONS).map(|_| random_opening(rules, 10, &mut random));
    let search =
        |game| Search::new(&game, trained_network(rules), Budget::nodes(NODES_EACH, &clock)).run();
    games.filter_map(search).map(|found| found.nodes).sum()
}

//! `alquerque caravan`: plays runs without a window, and prints how far they get.

mod player;

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

pub use self::player::{SimulatedPlayer, compose};
use super::{
    arena::{Contender, in_parallel},
    arguments::CaravanFlags,
};
use crate::{
    caravan::{Gift, Run, RunPhase, RunStep, STAGES, Skirmish},
    engine::Limit,
    record::RunSeed,
};

/// Each gift of one offer, with the run that followed from choosing it.
type Comparison = Vec<(&'static Gift, RunSummary)>;

/// The better run is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RunSummary {
    wins: usize,
    score: u32,
}

pub(super) fn parse_player(text: &str) -> Result<Limit, String> {
    match text.parse()? {
        Contender::Engine(limit @ (Limit::Strength(..) | Limit::Nodes(_))) => Ok(limit),
        _ => Err("a run is played by level:N or nodes:N, which know its goals and repeat".into()),
    }
}

pub(super) fn measure(flags: &CaravanFlags, out: &mut impl Write) -> io::Result<()> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let play = |index: usize| {
        let number = flags.seed.wrapping_add(index as u32);
        play_run(RunSeed { number, grade: flags.grade }, flags)
    };
    let (runs, comparisons): (Vec<_>, Vec<_>) =
        in_parallel(flags.runs.into(), threads, play).into_iter().unzip();
    print_totals(&runs, out)?;
    if let [run] = &runs[..] {
        print_games(run, out)?;
    } else {
        print_skirmishes(&runs, out)?;
    }
    if flags.compare_gifts {
        print_gifts(&comparisons.concat(), out)?;
    }
    Ok(())
}

fn play_run(seed: RunSeed, flags: &CaravanFlags) -> (Run, Vec<Comparison>) {
    let mut player = SimulatedPlayer::new(flags.player, seed.number.into());
    let mut run = Run::new(seed);
    let mut comparisons = Vec::new();
    while !matches!(run.phase(), RunPhase::Over(_)) {
        if flags.compare_gifts && run.phase() == RunPhase::ChoosingGift {
            let with_gift = |gift: &'static Gift| {
                let mut trial = run.clone();
                trial.apply(&RunStep::Gift(gift.id.clone()))?;
                player.clone().finish(&mut trial);
                Some((gift, RunSummary { wins: trial.wins(), score: trial.score() }))
            };
            comparisons.push(run.market().gifts.iter().copied().filter_map(with_gift).collect());
        }
        player.advance(&mut run);
    }
    (run, comparisons)
}

fn print_totals(runs: &[Run], out: &mut impl Write) -> io::Result<()> {
    let finished = Vec::from_iter(runs.iter().filter(|run| run.wins() == STAGES));
    writeln!(out, "runs: {}", runs.len())?;
    writeln!(out, "finished: {} ({}%)", finished.len(), 100 * finished.len() / runs.len())?;
    let ended_after = |wins| runs.iter().filter(|run| run.wins() == wins).count().to_string();
    let counts = Vec::from_iter((0..=STAGES).map(ended_after));
    writeln!(out, "runs that won 0 to {STAGES} skirmishes: {}", counts.join(" "))?;
    writeln!(out, "score: {}", spread(runs.iter().map(|run| run.score() as usize)))?;
    writeln!(out, "best chain: {}", spread(runs.iter().map(Run::best_chain)))?;
    writeln!(
        out,
        "turns of a finished run: {}",
        spread(finished.iter().map(|it| it.player_turns()))
    )
}

fn print_games(run: &Run, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "gifts: {}", run.gifts().ids().join(" "))?;
    for Skirmish { terms, game, .. } in run.skirmishes() {
        let turns = Vec::from_iter(game.history().iter().map(|it| it.turn().to_string()));
        let opponent = &terms.road.skirmish.opponent;
        writeln!(out, "{opponent}\t{}\t{}\t{}", terms.rules, game.start(), turns.join(" "))?;
    }
    Ok(())
}

fn print_skirmishes(runs: &[Run], out: &mut impl Write) -> io::Result<()> {
    let mut by_opponent = BTreeMap::<_, Vec<&Skirmish>>::new();
    for skirmish in runs.iter().flat_map(Run::skirmishes) {
        let kind = skirmish.terms.road.skirmish;
        by_opponent.entry((kind.stages, &kind.opponent)).or_default().push(skirmish);
    }
    writeln!(out, "\n{:16} played  won  men  turns  coins", "opponent")?;
    for ((_, opponent), played) in by_opponent {
        let mean = |of: fn(&Skirmish) -> usize| {
            played.iter().map(|it| of(it)).sum::<usize>() as f64 / played.len() as f64
        };
        writeln!(
            out,
            "{opponent:16} {:6} {:3.0}% {:4.1} {:6.1} {:6.0}",
            played.len(),
            100.0 * mean(|it| it.is_won().into()),
            mean(|it| it.game.start().own().len()),
            mean(|it| it.jumps().count()),
            mean(|it| it.earnings() as usize),
        )?;
    }
    Ok(())
}

/// A gift is the best of an offer if its run won more skirmishes than the others', or as many with
/// a higher score.
fn print_gifts(comparisons: &[Comparison], out: &mut impl Write) -> io::Result<()> {
    let mut by_gift = BTreeMap::<_, Vec<(RunSummary, bool)>>::new();
    for offer in comparisons {
        for &(gift, summary) in offer {
            let is_best = offer.iter().all(|&(other, rival)| other == gift || rival < summary);
            by_gift.entry(&gift.id).or_default().push((summary, is_best));
        }
    }
    writeln!(out, "\n{:16} offered  best  finished  score", "gift")?;
    for (id, trials) in by_gift {
        let mean = |of: fn(&(RunSummary, bool)) -> u32| {
            trials.iter().map(|it| f64::from(of(it))).sum::<f64>() / trials.len() as f64
        };
        writeln!(
            out,
            "{id:16} {:7} {:4.0}% {:8.0}% {:6.0}",
            trials.len(),
            100.0 * mean(|&(_, is_best)| is_best.into()),
            100.0 * mean(|(run, _)| (run.wins == STAGES).into()),
            mean(|(run, _)| run.score),
        )?;
    }
    Ok(())
}

/// The median, and the range of the middle eight tenths.
fn spread(values: impl Iterator<Item = usize>) -> String {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    if values.is_empty() {
        return "-".into();
    }
    let [low, median, high] = [1, 5, 9].map(|tenths| values[values.len() * tenths / 10]);
    format!("{median} ({low} to {high})")
}

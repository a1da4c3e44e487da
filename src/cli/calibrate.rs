//! Finds the sight of each level in each game, and prints `assets/levels.tsv`.
//!
//! Each level's sight is found by stochastic approximation: after every pair of games it moves
//! towards the wanted score, by ever smaller steps.

use std::path::PathBuf;

use clap::Parser;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::arena::{
    ArenaResults, Contender, OtherLimit, balanced_openings, in_parallel, play_pair,
};
use crate::{
    engine::skill::Skill,
    record::{Level, Strength},
    rules::{Game, Preset, RuleSet},
};

/// The score against the level below that a rating difference of 200 predicts.
const STEP_SCORE: f64 = 0.76;
const FIRST_LEVEL_AGAINST_GREEDY: f64 = 0.25;
/// How much being even with the earlier build counts, beside the step from the level below.
const EARLIER_BUILD_WEIGHT: f64 = 0.5;
/// The most sight that a level adds. In a drawish game, no amount may be enough.
const MAX_STEP: f32 = 2.0;
/// A level may need less sight than the one below, since its mistakes are smaller.
const MIN_STEP: f32 = -0.5;
const FIRST_LEVEL_RANGE: (f32, f32) = (-3.0, 2.0);

/// Finds the sight of each level.
#[derive(Parser)]
struct CalibrateOptions {
    /// Calibrate only this preset; may be repeated [default: all]
    #[arg(long)]
    rules: Vec<RuleSet>,
    /// An earlier build, whose levels the new ones should stay near
    #[arg(long)]
    earlier: Option<PathBuf>,
    /// Games against the level below, for each level
    #[arg(long, default_value_t = 600)]
    games: usize,
    #[arg(long, default_value_t = 1000)]
    seed: u64,
}

struct Target {
    opponent: Contender,
    score: f64,
    weight: f64,
    /// The opponent is played from one opening in this many.
    interval: usize,
}

pub fn main() -> Result<(), String> {
    let options = CalibrateOptions::parse();
    let mut games: Vec<RuleSet> = Preset::ALL.iter().map(|preset| preset.rules()).collect();
    games.retain(|rules| options.rules.is_empty() || options.rules.contains(rules));
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let rows = in_parallel(games.len(), threads, |index| calibrate(games[index], &options));
    println!("rules\t0\t1\t2\t3\t4\t5\t6\t7");
    for (rules, sights) in games.into_iter().zip(rows) {
        let fields: Vec<String> = sights?.iter().map(|sight| format!("{sight:.2}")).collect();
        println!("{rules}\t{}", fields.join("\t"));
    }
    Ok(())
}

/// The sights at strengths 0 to 7.
fn calibrate(rules: RuleSet, options: &CalibrateOptions) -> Result<Vec<f32>, String> {
    let openings: Vec<Game> =
        balanced_openings(rules, options.seed).take(options.games / 2).collect();
    let mut random = ChaCha8Rng::seed_from_u64(options.seed);
    let mut find = |strength, targets: &[Target], range| {
        find_skill(strength, targets, range, &openings, &mut random)
    };
    let against = |opponent, score| Target { opponent, score, weight: 1.0, interval: 1 };

    let greedy = against(Contender::Greedy, FIRST_LEVEL_AGAINST_GREEDY);
    let first = find(Level::FIRST.into(), &[greedy], FIRST_LEVEL_RANGE)?;
    let above = against(Contender::Skill(first), 1.0 - STEP_SCORE);
    let range = (first.sight - MAX_STEP, first.sight);
    let mut skills = vec![find(Strength::from_levels(0.0), &[above], range)?, first];
    for level in Level::all().filter(|&level| level != Level::FIRST && level != Level::LAST) {
        let below = skills[skills.len() - 1];
        let mut targets = vec![against(Contender::Skill(below), STEP_SCORE)];
        targets.extend(options.earlier.clone().map(|program| Target {
            opponent: Contender::OtherBuild { program, limit: OtherLimit::Level(level) },
            score: 0.5,
            weight: EARLIER_BUILD_WEIGHT,
            // Starting a program for each turn is slow.
            interval: 5,
        }));
        // Leave the levels above some room under the full sight.
        let steps_left = f32::from(Level::LAST.number() + 1 - level.number());
        let max_step = MAX_STEP.min((Skill::FULL.sight - below.sight) / steps_left);
        let range = (below.sight + MIN_STEP, below.sight + max_step);
        skills.push(find(level.into(), &targets, range)?);
        eprintln!("{rules}: level {} is done", level.number());
    }
    Ok(skills.iter().map(|skill| skill.sight).collect())
}

/// The skill, with a sight between `least` and `most`, that comes nearest to the targets' scores.
fn find_skill(
    strength: Strength,
    targets: &[Target],
    (least, most): (f32, f32),
    openings: &[Game],
    random: &mut ChaCha8Rng,
) -> Result<Skill, String> {
    /// About the sight that it takes to go from no points to all of them.
    const GAIN: f64 = 4.0;
    /// Keeps the first steps from overshooting.
    const DAMPING: usize = 10;
    let mut players = Default::default();
    let mut skill = Skill::with_sight(strength, (least + most) / 2.0);
    for (index, opening) in openings.iter().enumerate() {
        for target in targets.iter().filter(|target| index % target.interval == 0) {
            let contenders = [&Contender::Skill(skill), &target.opponent];
            let winners = play_pair(contenders, &mut players, opening, random, || {})?;
            let score = ArenaResults::from_iter([winners]).share();
            let surplus = (score - target.score) * target.weight * target.interval as f64;
            let step = GAIN * surplus / (index + DAMPING) as f64;
            skill.sight = (skill.sight - step as f32).clamp(least, most);
        }
    }
    Ok(skill)
}

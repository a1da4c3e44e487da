//! Finds the sight of each level in each game, and prints `assets/levels.tsv`.
//!
//! Each level's sight is found by stochastic approximation: after every pair of games against the
//! level below, it moves towards the wanted score, by ever smaller steps.

use std::{
    ops::{Range, RangeInclusive},
    path::PathBuf,
};

use clap::Parser;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::arena::{
    ArenaResults, Contender, ContenderState, OtherBuildLimit, balanced_openings, in_parallel,
    play_pair,
};
use crate::{
    engine::skill::Skill,
    record::{Level, Strength},
    rules::{Game, Preset, RuleSet},
};

/// The score against the level below that a rating difference of 200 predicts.
const STEP_SCORE: f64 = 0.76;
/// How far that score may move, to keep the levels near those of an earlier build.
const STEP_SCORES: RangeInclusive<f64> = 0.70..=0.84;
/// The first level is tied to `greedy`, so any drift shows in the later ones.
const COMPARED_LEVELS: RangeInclusive<u8> = 5..=7;
/// The mean number of steps from the first level to `COMPARED_LEVELS`.
const COMPARED_STEPS: f64 = 5.0;
/// Few, because starting a program for each turn is slow.
const COMPARED_PAIRS: usize = 20;
const FIRST_LEVEL_AGAINST_GREEDY: f64 = 0.28;
const FIRST_LEVEL_SIGHTS: RangeInclusive<f32> = -4.0..=2.0;
/// The most sight that a level adds. In a drawish game, no amount may be enough.
const MAX_STEP: f32 = 3.0;
/// A level may need less sight than the one below, since its mistakes are smaller.
const MIN_STEP: f32 = -0.5;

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
    #[arg(long, default_value_t = 800, value_parser = clap::value_parser!(u16).range(100..))]
    games: u16,
    #[arg(long, default_value_t = 1000)]
    seed: u64,
}

pub fn main() -> Result<(), String> {
    let options = CalibrateOptions::parse();
    let mut games: Vec<RuleSet> = Preset::ALL.iter().map(|preset| preset.rules()).collect();
    games.retain(|rules| options.rules.is_empty() || options.rules.contains(rules));
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let rows = in_parallel(games.len(), threads, |index| calibrate(games[index], &options));
    println!("rules\t0\t1\t2\t3\t4\t5\t6\t7");
    for (rules, skills) in games.into_iter().zip(rows) {
        let sights: Vec<String> = skills?.iter().map(|it| format!("{:.2}", it.sight)).collect();
        println!("{rules}\t{}", sights.join("\t"));
    }
    Ok(())
}

/// The skills at strengths 0 to 7.
fn calibrate(rules: RuleSet, options: &CalibrateOptions) -> Result<Vec<Skill>, String> {
    let pairs = usize::from(options.games / 2);
    let mut calibration = CalibrationGames {
        openings: balanced_openings(rules, options.seed).take(pairs).collect(),
        players: Default::default(),
        random: ChaCha8Rng::seed_from_u64(options.seed),
    };
    let mut step_score = STEP_SCORE;
    if let Some(program) = &options.earlier {
        let rough = calibration.find_ladder(STEP_SCORE, pairs / 5)?;
        let mut total = 0.0;
        for level in Level::all().filter(|level| COMPARED_LEVELS.contains(&level.number())) {
            let limit = OtherBuildLimit::Level(level);
            let earlier = Contender::OtherBuild { program: program.clone(), limit };
            total += calibration.score(
                rough[usize::from(level.number())],
                &earlier,
                0..COMPARED_PAIRS,
            )?;
        }
        let score = total / COMPARED_LEVELS.len() as f64;
        // Share the rating difference among the steps. Ratings are proportional to the log of the odds.
        let odds =
            STEP_SCORE / (1.0 - STEP_SCORE) * ((1.0 - score) / score).powf(1.0 / COMPARED_STEPS);
        step_score = (1.0 - 1.0 / (1.0 + odds)).clamp(*STEP_SCORES.start(), *STEP_SCORES.end());
        eprintln!("{rules}: {score:.2} against the earlier build, so a step is {step_score:.3}");
    }
    calibration.find_ladder(step_score, pairs)
}

/// Plays the games of one rule set.
struct CalibrationGames {
    openings: Vec<Game>,
    players: [ContenderState; 2],
    random: ChaCha8Rng,
}

impl CalibrationGames {
    /// The skills at strengths 0 to 7, each of which takes `step_score` from the one below.
    fn find_ladder(&mut self, step_score: f64, pairs: usize) -> Result<Vec<Skill>, String> {
        let target = (&Contender::Greedy, FIRST_LEVEL_AGAINST_GREEDY);
        let first = self.find_skill(Level::FIRST.into(), FIRST_LEVEL_SIGHTS, target, pairs)?;
        let sights = first.sight - MAX_STEP..=first.sight;
        let target = (&Contender::Skill(first), 1.0 - step_score);
        let weakest = self.find_skill(Strength::from_levels(0.0), sights, target, pairs)?;
        let mut skills = vec![weakest, first];
        for level in Level::all().filter(|&level| level != Level::FIRST && level != Level::LAST) {
            let below = skills[skills.len() - 1];
            // Leave the levels above some room under the full sight.
            let steps_left = f32::from(Level::LAST.number() + 1 - level.number());
            let max_step = MAX_STEP.min((Skill::FULL.sight - below.sight) / steps_left);
            let sights = below.sight + MIN_STEP..=below.sight + max_step;
            let target = (&Contender::Skill(below), step_score);
            skills.push(self.find_skill(level.into(), sights, target, pairs)?);
        }
        Ok(skills)
    }

    /// The skill, with one of `sights`, that comes nearest to the wanted score against the opponent.
    fn find_skill(
        &mut self,
        strength: Strength,
        sights: RangeInclusive<f32>,
        (opponent, wanted): (&Contender, f64),
        pairs: usize,
    ) -> Result<Skill, String> {
        /// About the sight that it takes to go from no points to all of them.
        const GAIN: f64 = 5.0;
        /// Keeps the first steps from overshooting.
        const DAMPING: usize = 10;
        let (least, most) = sights.into_inner();
        let mut skill = Skill::with_sight(strength, (least + most) / 2.0);
        for pair in 0..pairs {
            let surplus = self.score(skill, opponent, pair..pair + 1)? - wanted;
            let step = GAIN * surplus / (pair + DAMPING) as f64;
            skill.sight = (skill.sight - step as f32).clamp(least, most);
        }
        Ok(skill)
    }

    /// The skill's share of the points, with each colour from each of these openings.
    fn score(
        &mut self,
        skill: Skill,
        opponent: &Contender,
        openings: Range<usize>,
    ) -> Result<f64, String> {
        let contenders = [&Contender::Skill(skill), opponent];
        let play =
            |opening| play_pair(contenders, &mut self.players, opening, &mut self.random, || {});
        let results: Result<ArenaResults, String> =
            self.openings[openings].iter().map(play).collect();
        Ok(results?.share())
    }
}

//! Trains a game's network by self-play, and writes it to `assets/networks`.
//!
//! Each round plays games with the latest network, and then fits it to the most recent positions.

mod model;
mod samples;

use std::{collections::VecDeque, fs, io, path::PathBuf};

use crate::{
    cli::arena::in_parallel,
    engine::{
        evaluation::{inputs::RuleFamily, nearest_preset, network::Network},
        skill::Skill,
    },
    rules::{Preset, RuleSet},
};
use clap::Parser;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use self::{
    model::{FloatNetwork, Trainer},
    samples::{Sample, SelfPlay, ValueScale, symmetries},
};

const SCALING_ROUNDS: u64 = 8;
const BATCH_SIZE: usize = 512;
/// How often a sample is used, on average, over the rounds in which it is kept.
const USES_PER_SAMPLE: usize = 40;
/// The samples of this many rounds are kept.
const ROUNDS_KEPT: usize = 24;
/// Over the rounds, the learning rate falls to this share of its first value.
const FINAL_RATE: f32 = 0.03;

/// Trains a game's network by self-play.
#[derive(Parser)]
struct TuneOptions {
    /// The game whose network is trained
    #[arg(long)]
    rules: RuleSet,
    /// Start from random weights, and not from the stored network
    #[arg(long)]
    fresh: bool,
    #[arg(long, default_value_t = 40)]
    rounds: u64,
    /// Games in each round
    #[arg(long, default_value_t = 2000)]
    games: usize,
    /// Nodes for each turn
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// Sets the players' noise. Where captures are free, careful players would never meet
    #[arg(long, default_value_t = 9.0)]
    sight: f32,
    /// The weight of each turn's material, relative to the turn before it
    #[arg(long, default_value_t = 0.98)]
    discount: f32,
    /// The first learning rate
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value = "assets/networks")]
    folder: PathBuf,
}

pub fn main() -> io::Result<()> {
    let options = TuneOptions::parse();
    let preset = nearest_preset(options.rules);
    let path = options.folder.join(format!("{}.bin", preset.rules()));
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let mut random = ChaCha8Rng::seed_from_u64(options.seed);
    let model = if options.fresh {
        FloatNetwork::random(&mut random)
    } else {
        FloatNetwork::from_bytes(&fs::read(&path)?)
    };
    let mut trainer = Trainer::new(model);
    let variants = training_rules(preset);
    let symmetries = symmetries(preset.rules());
    let play_round = |model: &FloatNetwork, scale, round: u64, games| -> Vec<Sample> {
        let network = Network::from_bytes(RuleFamily::of(preset.rules()), &model.to_bytes());
        let skill = Skill { sight: options.sight, ..Skill::FULL };
        let self_play = SelfPlay {
            network: &network,
            scale,
            nodes: options.nodes,
            skill,
            discount: options.discount,
        };
        let games = in_parallel(games, threads, |game| {
            let seed = options.seed << 48 | round << 32 | game as u64;
            self_play.play(variants[game % variants.len()], &mut ChaCha8Rng::seed_from_u64(seed))
        });
        games.into_iter().flatten().collect()
    };

    // A stored network does not record its scale, so find it again.
    let mut scale = ValueScale::default();
    for round in 0..SCALING_ROUNDS {
        let samples = play_round(&trainer.model, scale, round, options.games / 8);
        scale = ValueScale::fit(&samples.iter().collect::<Vec<_>>());
    }
    let mut rounds = VecDeque::<Vec<Sample>>::new();
    for round in 0..options.rounds {
        let new_samples = play_round(&trainer.model, scale, round, options.games);
        let batches = new_samples.len() * USES_PER_SAMPLE / BATCH_SIZE;
        eprintln!(
            "round {round}: {} positions, error {:.3}, {scale:?}",
            new_samples.len(),
            trainer.model.error(&new_samples, scale),
        );
        rounds.push_front(new_samples);
        rounds.truncate(ROUNDS_KEPT.min(2 + round as usize * 2 / 3));

        let samples: Vec<&Sample> = rounds.iter().flatten().collect();
        scale = ValueScale::fit(&samples);
        let progress = round as f32 / options.rounds as f32;
        let rate = options.rate * (1.0 - progress).max(FINAL_RATE);
        for _ in 0..batches {
            for _ in 0..BATCH_SIZE {
                if let Some(sample) = samples.choose(&mut random)
                    && let Some(symmetry) = symmetries.choose(&mut random)
                {
                    trainer.add_gradient(sample, symmetry, scale);
                }
            }
            trainer.step(rate);
        }
        fs::write(&path, trainer.model.to_bytes())?;
    }
    Ok(())
}

/// The rules of successive games. A preset on the square shares its network with popular house rules.
fn training_rules(preset: Preset) -> Vec<RuleSet> {
    let house_rules = match preset {
        Preset::Dama => Some("dama,captures=forced"),
        Preset::Alquerque => Some("alquerque,captures=forced"),
        Preset::Bell => Some("bell,captures=forced,jumps=any,return=not-last"),
        _ => None,
    };
    let mut rules = vec![preset.rules(); 7];
    rules.extend(house_rules.and_then(|text| text.parse::<RuleSet>().ok()));
    rules
}

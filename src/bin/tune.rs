//! Tunes the evaluation by self-play, and prints a new `src/engine/evaluation/tuned.rs`.
//!
//! Each round plays games at a fixed number of nodes, then fits the weights so that the evaluation
//! of every quiet position predicts how its game went.

use std::time::Instant;

use alquerque::{
    cli::arena::{in_parallel, random_opening},
    engine::{
        Budget,
        evaluation::{EARLIEST, KING_PLACE, MAN_PLACE, TERMS, Weights, count_terms},
        score::{MAN, is_decided},
        search::Search,
    },
    rules::{Position, RuleSet},
};
use clap::Parser;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Each family's name in the output, and the rules that it is tuned under.
const FAMILIES: [(&str, &[&str]); 3] = [
    ("KINGS", &["dama", "dama,captures=forced"]),
    ("NO_KINGS", &["alquerque", "alquerque,captures=forced"]),
    (
        "BLOCKING",
        &["bell", "bell,captures=forced,jumps=any,return=not-last", "bell,captures=forced"],
    ),
];
const STEPS: usize = 400;
/// Pulls weights that the games say little about towards where they were.
const INERTIA: f32 = 1e-3;
/// The log-odds of winning that a man is taken to be worth at the start of a fit.
const ODDS_PER_MAN: f32 = 1.6;

/// Tunes the evaluation by self-play, starting from the current weights.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 2)]
    rounds: u64,
    /// Games in each round, for each family of rules
    #[arg(long, default_value_t = 2000)]
    games: usize,
    /// Nodes for each turn
    #[arg(long, default_value_t = 3000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

struct Sample {
    /// The count of each term for its early and its late weight, where it is not 0.
    inputs: Vec<(usize, f32)>,
    /// Half what the side to move went on to get, and half what the search expected, which is less noisy.
    points: f32,
}

fn main() {
    let options = Options::parse();
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    println!(
        "//! Written by `src/bin/tune.rs`: each term's early and late weight.\n\nuse super::Weights;"
    );
    for (name, rules) in FAMILIES {
        let rules: Vec<RuleSet> = rules.iter().filter_map(|text| text.parse().ok()).collect();
        let mut weights = Weights::tuned(rules[0]).clone();
        let mut samples = Vec::new();
        for round in 0..options.rounds {
            let play = |game: usize| {
                let seed = (options.seed * options.rounds + round) << 32 | game as u64;
                self_play(rules[game % rules.len()], &weights, options.nodes, seed)
            };
            samples.extend(in_parallel(options.games, threads, play).into_iter().flatten());
            weights = fit(&weights, &samples);
            eprintln!("{name}: round {round}, {} positions", samples.len());
        }
        println!("\n#[rustfmt::skip]\npub static {name}: Weights = Weights([");
        weights.0.chunks(5).for_each(|row| {
            println!(
                "    {}",
                row.iter().map(|pair| format!("{pair:?},")).collect::<Vec<_>>().join(" ")
            )
        });
        println!("]);");
    }
}

fn self_play(rules: RuleSet, weights: &Weights, nodes: u64, seed: u64) -> Vec<Sample> {
    let (mut random, clock) = (ChaCha8Rng::seed_from_u64(seed), Instant::now());
    let mut game = random_opening(rules, random.random_range(4..=24), &mut random);
    let mut quiet = Vec::new();
    while let Some(found) = Search::new(&game, weights, Budget::nodes(nodes, &clock))
        .with_contempt()
        .varied(&mut random)
        .run()
    {
        let position = *game.position();
        // A long shuffle would count the same ending dozens of times.
        let is_typical =
            game.quiet_turns() < 12 && (!is_decided(found.score) || random.random_bool(0.3));
        if is_typical && position.jumpers().is_empty() && position.offenders().is_empty() {
            quiet.push((position, found.score));
        }
        game.play(found.turn).expect("the search chooses among the legal turns");
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    let sample = |(position, score): (Position, i32)| {
        let mut counts = [0; TERMS];
        let early =
            count_terms(&position, |term, count| counts[term] += count) as f32 / EARLIEST as f32;
        let used = counts.into_iter().enumerate().filter(|&(_, count)| count != 0);
        let inputs = used.flat_map(|(term, count)| {
            [(2 * term, count as f32 * early), (2 * term + 1, count as f32 * (1.0 - early))]
        });
        let result = winner.map_or(0.5, |winner| f32::from(winner == position.side_to_move()));
        Sample {
            inputs: inputs.collect(),
            points: (result + chance(ODDS_PER_MAN * score as f32 / MAN as f32)) / 2.0,
        }
    };
    quiet.into_iter().map(sample).collect()
}

/// Logistic regression by Adam's method, scaled afterwards so that an average man is worth `MAN`.
fn fit(start: &Weights, samples: &[Sample]) -> Weights {
    let start: Vec<f32> = start
        .0
        .as_flattened()
        .iter()
        .map(|&weight| ODDS_PER_MAN * f32::from(weight) / MAN as f32)
        .collect();
    let (mut weights, mut momentum, mut variance) =
        (start.clone(), [0.0; 2 * TERMS], [0.0; 2 * TERMS]);
    for step in 0..STEPS {
        let mut slope = [0.0; 2 * TERMS];
        let batch = samples.iter().skip(step % 4).step_by(4);
        let size = batch.len().max(1) as f32;
        for Sample { inputs, points } in batch {
            let sum: f32 = inputs.iter().map(|&(index, input)| weights[index] * input).sum();
            let error = chance(sum) - points;
            inputs.iter().for_each(|&(index, input)| slope[index] += error * input / size);
        }
        let rate = 0.03 * (1.0 - step as f32 / STEPS as f32);
        for (index, weight) in weights.iter_mut().enumerate() {
            let slope = slope[index] + INERTIA * (*weight - start[index]);
            momentum[index] = 0.9 * momentum[index] + 0.1 * slope;
            variance[index] = 0.99 * variance[index] + 0.01 * slope * slope;
            *weight -= rate * momentum[index] / (f32::sqrt(variance[index]) + 1e-6);
        }
    }
    // The far row is left out, since a man there is crowned or frozen.
    let men = &weights[2 * MAN_PLACE..2 * (KING_PLACE - 3)];
    let scale = MAN as f32 * men.len() as f32 / men.iter().sum::<f32>();
    Weights(std::array::from_fn(|term| {
        [0, 1].map(|phase| (weights[2 * term + phase] * scale).round() as i16)
    }))
}

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

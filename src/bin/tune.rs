//! Tunes the evaluation by self-play, and prints a new `src/engine/evaluation/tuned.rs`.
//!
//! Each round plays fixed-node games against the starting weights, then fits the weights so that
//! the evaluation of each quiet position predicts the search's scores over the following turns.
//! Game results would be a weaker signal, because so many games are drawn. The weights that scored
//! best are kept, even if they are the starting ones.

use std::time::Instant;

use alquerque::{
    cli::arena::{in_parallel, random_opening},
    engine::{
        Budget,
        evaluation::{FEATURE_COUNT, MAX_PHASE, RuleFamily, Weights, count_terms},
        score::MAN,
        search::Search,
    },
    rules::{Board, BySide, Position, RuleSet, Side},
};
use clap::Parser;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// For each set of weights, the rules that it is tuned under.
const FAMILIES: [&[&str]; 6] = [
    &["dama", "dama,captures=forced"],
    &["alquerque", "alquerque,captures=forced"],
    &["bell", "bell,captures=forced,jumps=any,return=not-last", "bell,captures=forced"],
    &["sholo-guti"],
    &["peralikatuma"],
    &["awithlaknannai"],
];
/// Games stop at this lead, or after `IDLE_TURNS` without progress. The rest of such a game is
/// long, and says more about the search than about the position.
const WINNING_LEAD: i32 = 6 * MAN;
const IDLE_TURNS: u32 = 50;
const STEPS: usize = 400;

/// Tunes the evaluation by self-play, starting from the current weights.
#[derive(Parser)]
struct TuneOptions {
    /// Tune only the weights that these rules use; may be repeated [default: all]
    #[arg(long)]
    rules: Vec<RuleSet>,
    #[arg(long, default_value_t = 4)]
    rounds: u64,
    /// Games in each round, for each set of weights
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// Nodes for each turn
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// The weight of each later turn's score, relative to the turn before it
    #[arg(long, default_value_t = 0.93)]
    foresight: f32,
    /// The strength of the regularisation, which pulls every weight but material towards 0
    #[arg(long, default_value_t = 0.02)]
    restraint: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

struct Sample {
    /// The non-zero inputs, as a weight's index and its term's count scaled by the phase. The last
    /// term is the lead in men, whose weight is shared by every class of point.
    inputs: Vec<(usize, f32)>,
    /// The score to predict: in men, for the side to move.
    target: f32,
}

fn main() {
    let options = TuneOptions::parse();
    println!("//! Written by `src/bin/tune.rs`: each term's early and late weight.\n");
    println!("use super::Family;\nuse crate::rules::Board;\n\n#[rustfmt::skip]");
    println!("pub static TUNED: &[(Board, Family, &[[i16; 2]])] = &[");
    for rules in FAMILIES {
        let rules: Vec<RuleSet> = rules.iter().filter_map(|text| text.parse().ok()).collect();
        let (board, family) = kind(rules[0]);
        let is_wanted =
            options.rules.is_empty() || options.rules.iter().any(|&it| kind(it) == (board, family));
        let weights = if is_wanted { tune(&rules, &options) } else { Weights::tuned(rules[0]) };
        println!("    (Board::{board:?}, Family::{family:?}, &[");
        for row in weights.terms().chunks(7) {
            let pairs: Vec<String> = row.iter().map(|pair| format!("{pair:?},")).collect();
            println!("        {}", pairs.join(" "));
        }
        println!("    ]),");
    }
    println!("];");
}

fn kind(rules: RuleSet) -> (Board, RuleFamily) {
    (rules.board(), RuleFamily::of(rules))
}

fn tune(rules: &[RuleSet], options: &TuneOptions) -> Weights {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let first = Weights::tuned(rules[0]);
    let mut weights = first.clone();
    let mut samples = Vec::new();
    let mut best = (0.0, first.clone());
    for round in 0..options.rounds {
        // Each opening is played with both colours.
        let games = in_parallel(options.games, threads, |game| {
            let pair = game / 2;
            let side = Side::BOTH[game % 2];
            let seed = (options.seed * options.rounds + round) << 32 | pair as u64;
            let players = BySide::from_fn(|it| if it == side { &weights } else { &first });
            let (samples, winner) = self_play(rules[pair % rules.len()], players, options, seed);
            (samples, winner.map_or(0.5, |winner| f32::from(winner == side)))
        });
        let share = games.iter().map(|game| game.1).sum::<f32>() / options.games as f32;
        eprintln!("{}: round {round} scored {:.1}%", rules[0], 100.0 * share);
        if share > best.0 {
            best = (share, weights.clone());
        }
        samples.extend(games.into_iter().flat_map(|game| game.0));
        fit(&mut weights, &samples, options.restraint);
    }
    best.1
}

fn self_play(
    rules: RuleSet,
    players: BySide<&Weights>,
    options: &TuneOptions,
    seed: u64,
) -> (Vec<Sample>, Option<Side>) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let clock = Instant::now();
    let mut game = random_opening(rules, random.random_range(4..=16), &mut random);
    let mut line = Vec::new();
    let mut leader = None;
    while leader.is_none() && game.quiet_turns() < IDLE_TURNS {
        let position = *game.position();
        let budget = Budget::nodes(options.nodes, &clock);
        let search = Search::new(&game, players[position.side_to_move()], budget);
        let Some(found) = search.with_contempt().with_noise(&mut random).run() else { break };
        // Skip long stretches without progress, which would add the same position dozens of times,
        // and nearly won positions.
        let is_typical = game.quiet_turns() < 12 && found.score.abs() < WINNING_LEAD * 2 / 3;
        line.push((position, found.score.clamp(-WINNING_LEAD, WINNING_LEAD), is_typical));
        leader = (found.score >= WINNING_LEAD).then_some(position.side_to_move());
        game.play(found.turn).expect("the search chooses among the legal turns");
    }
    let mut samples = Vec::new();
    let mut later = None;
    for (position, score, is_typical) in line.into_iter().rev() {
        let now = score as f32 / MAN as f32;
        let target = later.map_or(now, |later: f32| now + options.foresight * (-later - now));
        later = Some(target);
        if is_typical && (position.jumpers() | position.offenders()).is_empty() {
            samples.push(Sample { inputs: inputs(&position), target });
        }
    }
    (samples, game.outcome().map_or(leader, |outcome| outcome.winner()))
}

fn inputs(position: &Position) -> Vec<(usize, f32)> {
    let (mut counts, phase) = count_terms(position);
    counts.push(counts[FEATURE_COUNT..].iter().sum());
    let early = phase as f32 / MAX_PHASE as f32;
    let used = counts.into_iter().enumerate().filter(|&(_, count)| count != 0);
    used.flat_map(|(term, count)| {
        [(2 * term, count as f32 * early), (2 * term + 1, count as f32 * (1.0 - early))]
    })
    .collect()
}

/// Ridge regression with the Adam optimiser. The result is scaled so that a man is never worth less
/// than `MAN`.
fn fit(fitted: &mut Weights, samples: &[Sample], restraint: f32) {
    let material = 2 * fitted.terms().len();
    let [mut weights, mut momentum, mut variance] = [(); 3].map(|()| vec![0.0; material + 2]);
    weights[material..].fill(1.0);
    for step in 0..STEPS {
        let mut slope: Vec<f32> = weights.iter().map(|weight| restraint * weight).collect();
        slope[material..].fill(0.0);
        let batch = samples.iter().skip(step % 4).step_by(4);
        let size = batch.len().max(1) as f32;
        for Sample { inputs, target } in batch {
            let sum: f32 = inputs.iter().map(|&(index, input)| weights[index] * input).sum();
            for &(index, input) in inputs {
                slope[index] += (sum - target) * input / size;
            }
        }
        let rate = 0.02 * (1.0 - step as f32 / STEPS as f32);
        for (index, weight) in weights.iter_mut().enumerate() {
            momentum[index] = 0.9 * momentum[index] + 0.1 * slope[index];
            variance[index] = 0.99 * variance[index] + 0.01 * slope[index] * slope[index];
            *weight -= rate * momentum[index] / (f32::sqrt(variance[index]) + 1e-6);
        }
    }
    let man = [weights[material], weights[material + 1]];
    let scale = MAN as f32 / man[0].min(man[1]);
    for (term, pair) in fitted.terms_mut().iter_mut().enumerate() {
        *pair = [0, 1].map(|phase| {
            let shared = if term < FEATURE_COUNT { 0.0 } else { man[phase] };
            ((weights[2 * term + phase] + shared) * scale).round() as i16
        });
    }
}

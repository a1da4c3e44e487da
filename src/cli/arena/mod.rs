//! Plays programs against each other, to measure and to tune them.

pub mod baselines;
mod contender;
mod tally;

use std::{
    collections::HashSet,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Instant,
};

use rand::{Rng, RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use self::baselines::AlphaBeta;
pub use self::{contender::Contender, tally::Tally};
use crate::{
    engine::Budget,
    rules::{Game, Position, RuleSet, Side},
};

pub struct Match {
    pub contenders: [Contender; 2],
    pub rules: RuleSet,
    /// Each opening is played twice, with colours swapped.
    pub pairs: usize,
    pub seed: u64,
    pub threads: usize,
}

impl Match {
    /// The first contender's results. `on_game` is called as each game ends.
    pub fn play(&self, on_game: impl Fn() + Sync) -> Tally {
        let openings = level_openings(self.rules, self.pairs, self.seed);
        let pairs = in_parallel(self.pairs, self.threads, |pair| {
            let mut random = ChaCha8Rng::seed_from_u64(self.seed);
            random.set_stream(pair as u64 + 1);
            Side::BOTH.map(|first_plays| {
                let mut players = self.contenders.map(Contender::player);
                let mut game = openings[pair].clone();
                while game.outcome().is_none() {
                    let player =
                        &mut players[usize::from(game.position().side_to_move() != first_plays)];
                    let turn = player(&game, &mut random).expect("a running game has a turn");
                    game.play(turn).expect("contenders choose among the legal turns");
                }
                on_game();
                game.outcome().and_then(|outcome| outcome.winner())
            })
        });
        pairs.into_iter().collect()
    }
}

/// `job(0)` to `job(count - 1)`, in that order, worked out on several threads.
pub fn in_parallel<T: Send>(
    count: usize,
    threads: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = || {
        let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claimed
            .take_while(|&index| index < count)
            .map(|index| (index, job(index)))
            .collect::<Vec<_>>()
    };
    let mut results: Vec<(usize, T)> = thread::scope(|scope| {
        let workers: Vec<_> =
            (0..threads.clamp(1, count.max(1))).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// A game of `turns` random turns that miss no capture, or fewer if it ends.
pub fn random_opening(rules: RuleSet, turns: u32, random: &mut impl Rng) -> Game {
    let mut game = Game::new(Position::start(rules));
    for _ in 0..turns {
        let mut sensible = game.turns();
        sensible.retain(|&turn| game.position().leaves_no_offender(turn));
        if sensible.choose(random).is_none_or(|&turn| game.play(turn).is_err()) {
            break;
        }
    }
    game
}

/// Different openings of 4 to 14 turns, in which the frozen alpha-beta sees neither side win material.
fn level_openings(rules: RuleSet, count: usize, seed: u64) -> Vec<Game> {
    const PATIENCE: usize = 300;
    let (mut random, mut judge) = (ChaCha8Rng::seed_from_u64(seed), AlphaBeta::default());
    let mut seen = HashSet::new();
    let mut next = || {
        let mut attempt = 0;
        loop {
            attempt += 1;
            let game = random_opening(rules, random.random_range(4..=14), &mut random);
            let is_new = seen.insert(*game.position());
            let mut score = || {
                judge
                    .best_turn(&game, 6, Budget::nodes(20_000, &Instant::now()), &mut random)
                    .map(|(_, score)| score)
            };
            // Some house rules have few level openings.
            if attempt >= PATIENCE || (is_new && score() == Some(0)) {
                return game;
            }
        }
    };
    (0..count).map(|_| next()).collect()
}

//! Plays programs against each other, to measure and to tune them.

pub mod baselines;
mod contender;
mod results;

use std::{collections::HashSet, iter, sync::Mutex, thread, time::Instant};

use rand::{Rng, RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use self::baselines::AlphaBeta;
pub use self::{contender::Contender, results::ArenaResults};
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
    pub fn play(&self, on_game: impl Fn() + Sync) -> ArenaResults {
        let openings = (0..self.pairs).zip(balanced_openings(self.rules, self.seed));
        let pairs = map_in_parallel(openings, self.threads.min(self.pairs), |(pair, opening)| {
            let mut random = ChaCha8Rng::seed_from_u64(self.seed);
            random.set_stream(pair as u64 + 1);
            Side::BOTH.map(|first_plays| {
                let mut players = self.contenders.map(Contender::player);
                let mut game = opening.clone();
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

/// Runs `job(0)` to `job(count - 1)` on several threads, and returns the results in that order.
pub fn in_parallel<T: Send>(
    count: usize,
    threads: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    map_in_parallel(0..count, threads.min(count), job)
}

/// Maps `items` on several threads, keeping their order. An item is produced only when a thread is
/// free for it.
fn map_in_parallel<I, T: Send>(
    items: impl Iterator<Item = I> + Send,
    threads: usize,
    job: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let items = Mutex::new(items.enumerate());
    let work = || {
        // A poisoned lock means that a worker panicked. Joining that worker propagates the panic.
        let claimed = iter::from_fn(|| items.lock().ok()?.next());
        claimed.map(|(index, item)| (index, job(item))).collect::<Vec<_>>()
    };
    let mut results: Vec<(usize, T)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(work)).collect();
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
fn balanced_openings(rules: RuleSet, seed: u64) -> impl Iterator<Item = Game> {
    const PATIENCE: usize = 300;
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut judge = AlphaBeta::default();
    let mut seen = HashSet::new();
    iter::repeat_with(move || {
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
            // Give up eventually, because some house rules have few balanced openings.
            if attempt >= PATIENCE || (is_new && score() == Some(0)) {
                return game;
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "the first game has ended")]
    fn a_game_ends_before_the_later_openings_are_found() {
        let contenders = [Contender::Random; 2];
        let rules = RuleSet::default();
        let endless = Match { contenders, rules, pairs: usize::MAX, seed: 0, threads: 1 };
        endless.play(|| panic!("the first game has ended"));
    }
}

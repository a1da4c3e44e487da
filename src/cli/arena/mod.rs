//! Plays programs against each other, to measure and to tune them.

pub mod baselines;
mod contender;
mod other_build;
mod results;

use std::{
    collections::HashSet,
    iter,
    sync::{Mutex, OnceLock},
    thread,
    time::Instant,
};

use rand::{
    Rng, RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

use self::baselines::AlphaBeta;
pub use self::{
    contender::{Contender, ContenderState},
    other_build::OtherBuildLimit,
    results::ArenaResults,
};
use crate::{
    engine::Budget,
    rules::{Game, Piece, Point, PointSet, Position, RuleSet, Setup, Side},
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
    pub fn play(&self, on_game: impl Fn() + Sync) -> Result<ArenaResults, String> {
        let has_failed = OnceLock::new();
        let openings = (0..self.pairs)
            .zip(balanced_openings(self.rules, self.seed))
            .take_while(|_| has_failed.get().is_none());
        let threads = self.threads.min(self.pairs);
        let pairs = map_in_parallel(openings, threads, |players, (pair, opening)| {
            let mut random = ChaCha8Rng::seed_from_u64(self.seed);
            random.set_stream(pair as u64 + 1);
            play_pair(self.contenders.each_ref(), players, &opening, &mut random, &on_game)
                .inspect_err(|_| _ = has_failed.set(()))
        });
        pairs.into_iter().collect()
    }
}

/// The winners of two games from `opening`: with the first contender as White, and then as Black.
pub fn play_pair(
    contenders: [&Contender; 2],
    players: &mut [ContenderState; 2],
    opening: &Game,
    random: &mut ChaCha8Rng,
    on_game: impl Fn(),
) -> Result<[Option<Side>; 2], String> {
    let mut play = |first_plays| {
        let mut game = opening.clone();
        while game.outcome().is_none() {
            let index = usize::from(game.position().side_to_move() != first_plays);
            let turn = contenders[index].turn(&game, &mut players[index], random)?;
            game.play(turn).expect("contenders choose among the legal turns");
        }
        on_game();
        Ok::<_, String>(game.outcome().and_then(|outcome| outcome.winner()))
    };
    Ok([play(Side::White)?, play(Side::Black)?])
}

/// Runs `job(0)` to `job(count - 1)` on several threads, and returns the results in that order.
pub fn in_parallel<T: Send>(
    count: usize,
    threads: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    map_in_parallel(0..count, threads.min(count), |(), index| job(index))
}

/// Maps `items` on several threads, keeping their order. An item is produced only when a thread is
/// free for it. Each thread keeps a `State` from one item to the next.
fn map_in_parallel<State: Default, I, T: Send>(
    items: impl Iterator<Item = I> + Send,
    threads: usize,
    job: impl Fn(&mut State, I) -> T + Sync,
) -> Vec<T> {
    let items = Mutex::new(items.enumerate());
    let work = || {
        // A poisoned lock means that a worker panicked. Joining that worker propagates the panic.
        let claimed = iter::from_fn(|| items.lock().ok()?.next());
        let mut state = State::default();
        claimed.map(|(index, item)| (index, job(&mut state, item))).collect::<Vec<_>>()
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

/// A position with these numbers of White's and Black's men on random points, in which neither side
/// attacks a man. If many tries find no such position, the last one is returned.
pub fn random_position(rules: RuleSet, men: [usize; 2], random: &mut impl Rng) -> Position {
    const PATIENCE: usize = 300;
    let mut points: Vec<Point> = rules.board().points().into_iter().collect();
    let mut attempt = 0;
    loop {
        attempt += 1;
        points.shuffle(random);
        let mut setup = Setup::new(Side::White);
        for (index, &point) in points[..men[0] + men[1]].iter().enumerate() {
            let side = if index < men[0] { Side::White } else { Side::Black };
            setup.place(point, Piece::man(side), PointSet::EMPTY);
        }
        let white_to_move = setup.build(rules);
        setup.set_side_to_move(Side::Black);
        // A man on its crowning row is refused.
        if let (Ok(white), Ok(black)) = (white_to_move, setup.build(rules))
            && (attempt >= PATIENCE || (white.jumpers() | black.jumpers()).is_empty())
        {
            return white;
        }
    }
}

/// Different openings of 4 to 14 turns, in which the frozen alpha-beta sees neither side win material.
pub fn balanced_openings(rules: RuleSet, seed: u64) -> impl Iterator<Item = Game> {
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
        let contenders = [Contender::Random, Contender::Random];
        let rules = RuleSet::default();
        let endless = Match { contenders, rules, pairs: usize::MAX, seed: 0, threads: 1 };
        let _ = endless.play(|| panic!("the first game has ended"));
    }
}

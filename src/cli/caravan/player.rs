//! Plays a run of the Caravan with a program in the player's seat.

use std::time::Instant;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    caravan::{PLAYER, Phase, Preparation, Run, Skirmish, SkirmishTerms, Step},
    engine::{Engine, Limit, bait::best_bait, compose::Composition},
    rules::{Game, Turn},
};

/// It chooses gifts and roads at random, and does not play for pay. It uses the other gifts as
/// [`Self::play_skirmish`] and [`prepare`] say.
#[derive(Clone)]
pub struct SimulatedPlayer {
    limit: Limit,
    random: ChaCha8Rng,
}

impl SimulatedPlayer {
    pub fn new(limit: Limit, seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        // The run draws its roads from the first stream of the same seed.
        random.set_stream(1);
        Self { limit, random }
    }

    pub fn finish(&mut self, run: &mut Run) {
        while !matches!(run.phase(), Phase::Over(_)) {
            self.advance(run);
        }
    }

    /// Takes the next step of a run that is not over, and returns it.
    pub fn advance(&mut self, run: &mut Run) -> Step {
        let step = match (run.phase(), run.current()) {
            (_, Some(skirmish)) => self.play_skirmish(skirmish),
            (Phase::SettingUp(road), _) => {
                Step::SetUp(compose(&run.terms(road)).map(|it| it.game.start().to_string()))
            }
            (Phase::ChoosingGift, _) => {
                let offered = run.offered_gifts();
                Step::Gift(offered.choose(&mut self.random).expect("gifts are left").id.clone())
            }
            _ => Step::Road(usize::from(self.random.random::<bool>())),
        };
        run.apply(&step).expect("the player takes only the steps that a run allows");
        step
    }

    /// Takes back a turn that has lost a chain, asks for hints when half of the moves are gone, and
    /// plays every bait that is marked.
    fn play_skirmish(&mut self, skirmish: &Skirmish) -> Step {
        let Skirmish { game, terms, gifts, .. } = skirmish;
        let mut engine = Engine::default();
        engine.set_goal(Some(terms.goal));
        let search = |limit, seed| {
            let turn = engine.best_turn(game, limit, seed, &Instant::now());
            Step::Turn(turn.expect("a running game has a turn"))
        };
        if skirmish.is_preparing {
            return Step::Prepare(prepare(skirmish.preparation()).position().to_string());
        } else if game.position().side_to_move() != PLAYER {
            return search(terms.recipe.opponent, terms.road.seed);
        }
        if skirmish.take_backs < gifts.total(|it| it.take_backs) && has_lost_chain(game) {
            return Step::TakeBack;
        }
        let moves = game.history().len() / 2;
        let hinted_moves = moves.checked_sub(terms.goal.moves.unwrap_or(0) / 2);
        match hinted_moves.filter(|&it| it < gifts.total(|it| it.hints) as usize) {
            Some(earlier) if skirmish.hints as usize <= earlier => Step::Hint,
            Some(_) => {
                let hint = engine.hint(game, true, &Instant::now());
                Step::Turn(hint.expect("a running game has a turn"))
            }
            None => match best_bait(game.position()) {
                Some(bait) if gifts.mark_baits() => Step::Turn(bait.step),
                _ => search(self.limit, self.random.random()),
            },
        }
    }
}

/// What the app asks of the engine.
pub fn compose(terms: &SkirmishTerms) -> Option<Composition> {
    let mut engine = Engine::default();
    engine.set_goal(Some(terms.goal));
    engine.compose(terms.rules, terms.recipe, terms.road.seed, &Instant::now())
}

fn has_lost_chain(game: &Game) -> bool {
    game.history().last().is_some_and(|report| report.turn().jumps() > 1)
}

/// Makes each change that leaves the longest chain, to be taken at once or after a bait.
fn prepare(mut preparation: Preparation) -> Preparation {
    let longest_chain = |it: &Preparation| {
        let at_once = it.position().turns().into_iter().map(Turn::jumps).max().unwrap_or(0);
        // A bait costs a man, so a chain that is as long without one is better.
        (2 * at_once).max(best_bait(it.position()).map_or(0, |bait| 2 * bait.jumps - 1))
    };
    loop {
        let mut changes = Vec::new();
        for point in preparation.removable() {
            let mut changed = preparation.clone();
            changes.extend(changed.remove(point).map(|()| changed));
        }
        if changes.is_empty() {
            for from in preparation.movable() {
                for to in preparation.free_points() {
                    let mut changed = preparation.clone();
                    changes.extend(changed.place(from, to).map(|()| changed));
                }
            }
            changes.retain(|it| longest_chain(it) > longest_chain(&preparation));
        }
        let Some(best) = changes.into_iter().max_by_key(longest_chain) else { return preparation };
        preparation = best;
    }
}

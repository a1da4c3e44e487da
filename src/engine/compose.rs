//! Composes a start position that can be won.
//!
//! The computer's turn depends only on the game and the seed. One line that beats it is therefore a
//! proof: a player who repeats those turns meets the same replies.

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    Engine, Limit, SearchHost,
    bait::{Bait, best_bait},
};
use crate::{
    record::{Goal, codec},
    rules::{BySide, Game, PointSet, Position, RuleSet, Side},
};

/// How many positions are played out before giving up.
pub const MAX_ATTEMPTS: usize = 400;
/// How many positions are drawn for each one that is played out.
const DRAWS_PER_ATTEMPT: usize = 4000;
/// The search that plays the goal's side.
const TESTER: Limit = Limit::Nodes(2000);
/// A win in fewer moves is too easy, and is accepted only after `CHOOSY_ATTEMPTS`.
const MIN_MOVES: usize = 5;
const CHOOSY_ATTEMPTS: usize = 30;

/// What a position is composed of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub troops: BySide<Troop>,
    /// The length of the chain that a bait on the first move should win. 0 for no bait.
    pub bait: usize,
    pub opponent: Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Troop {
    pub pieces: usize,
    /// How many of the pieces are kings.
    pub kings: usize,
    /// Where they may stand. No point may be one on which a man would be crowned.
    #[serde(with = "codec::points")]
    pub area: PointSet,
}

pub struct Composition {
    /// From the composed position, won by the goal's side. It opens with the bait, if there is one.
    pub game: Game,
    /// How many positions were played out.
    pub attempts: usize,
}

impl Engine {
    /// Draws positions for the engine's goal until one is won against `recipe.opponent` with this
    /// seed. The goal's side moves first, and neither side can capture at once.
    pub fn compose(
        &self,
        rules: RuleSet,
        recipe: Recipe,
        seed: u64,
        host: &dyn SearchHost,
    ) -> Option<Composition> {
        let goal = self.goal?;
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        for attempts in (1..=MAX_ATTEMPTS).take_while(|_| !host.is_cancelled()) {
            let Some((start, bait)) = draw_with_bait(rules, goal, recipe, &mut random) else {
                continue;
            };
            let game = self.play_test(start, bait, recipe.opponent, seed, host)?;
            let moves = game.history().len().div_ceil(2);
            if goal.is_met_in(&game) && (moves >= MIN_MOVES || attempts > CHOOSY_ATTEMPTS) {
                return Some(Composition { game, attempts });
            }
        }
        None
    }

    fn play_test(
        &self,
        start: Position,
        mut bait: Option<Bait>,
        opponent: Limit,
        seed: u64,
        host: &dyn SearchHost,
    ) -> Option<Game> {
        let mut game = Game::new(start);
        while game.outcome().is_none() {
            let is_testers_turn = game.position().side_to_move() == start.side_to_move();
            let limit = if is_testers_turn { TESTER } else { opponent };
            let turn = match bait.take() {
                Some(bait) => bait.step,
                None => self.best_turn(&game, limit, seed, host)?,
            };
            if !self.advance(&mut game, turn) {
                return None;
            }
        }
        Some(game)
    }
}

/// The first position whose bait is as long as the recipe asks, or else the one that comes nearest.
fn draw_with_bait(
    rules: RuleSet,
    goal: Goal,
    recipe: Recipe,
    random: &mut ChaCha8Rng,
) -> Option<(Position, Option<Bait>)> {
    let length = |bait: Option<Bait>| bait.map_or(0, |it| it.jumps);
    let mut best: Option<(Position, Option<Bait>)> = None;
    for _ in 0..DRAWS_PER_ATTEMPT {
        let Some(start) = draw_quiet(rules, goal, recipe, random) else { continue };
        let bait = best_bait(&start);
        if length(bait) >= recipe.bait {
            return Some((start, bait));
        } else if best.is_none_or(|(_, longest)| length(bait) > length(longest)) {
            best = Some((start, bait));
        }
    }
    best
}

/// `None` if the position that is drawn has a capture for either side, or is already decided.
fn draw_quiet(
    rules: RuleSet,
    goal: Goal,
    recipe: Recipe,
    random: &mut ChaCha8Rng,
) -> Option<Position> {
    let mut pieces = BySide::<PointSet>::default();
    let mut kings = PointSet::EMPTY;
    for side in Side::BOTH {
        let troop = recipe.troops[side];
        let mut points = Vec::from_iter(troop.area - pieces[side.opponent()]);
        points.shuffle(random);
        pieces[side] = points.get(..troop.pieces)?.iter().copied().collect();
        kings |= points.iter().take(troop.kings).copied().collect::<PointSet>();
    }
    let with_move = |side| Position::new_unchecked(rules, side, pieces, kings);
    let start = with_move(goal.side);
    let is_quiet = |position: &Position| position.jumpers().is_empty() && position.can_move();
    let is_open = goal.winner(&start, start.state(), 0).is_none();
    (is_quiet(&start) && is_quiet(&with_move(goal.side.opponent())) && is_open).then_some(start)
}

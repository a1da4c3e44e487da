//! Composes a start position that can be won.
//!
//! The computer's turn depends only on the game and the seed. One line that beats it is therefore a
//! proof: a player who repeats those turns meets the same replies.

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Engine, Limit, SearchHost, bait::best_bait, style::Style};
use crate::{
    record::{Goal, Scoresheet, Strength, codec},
    rules::{BySide, Game, PointSet, Position, RuleSet, Side},
};

/// How many positions are played out before giving up.
const MAX_ATTEMPTS: usize = 400;
/// How many positions are drawn, at most, for each one that is played out.
const DRAWS_PER_ATTEMPT: usize = 2000;
/// The search that plays the goal's side.
const TESTER: Limit = Limit::Nodes(2000);
/// The liveliest of this many wins is chosen, or of those that `CHOOSY_ATTEMPTS` have found.
const WINS_TO_COMPARE: usize = 5;
const CHOOSY_ATTEMPTS: usize = 20;
/// Each time that this many positions have all been lost, the opponent is weakened by `EASING` levels.
const ATTEMPTS_PER_STRENGTH: usize = 6;
const EASING: f64 = 0.5;
/// A win in fewer moves is too easy to be lively.
const MIN_MOVES: usize = 4;

/// What a position is composed of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionRecipe {
    pub armies: BySide<ArmySpec>,
    /// The bait to look for on the first move: the men given, and the length of the chain.
    pub bait: (usize, usize),
    /// The opponent.
    pub strength: Strength,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArmySpec {
    pub pieces: usize,
    /// How many of the pieces are kings.
    pub kings: usize,
    /// Where they may stand. No point may be one on which a man would be crowned.
    #[serde(with = "codec::points")]
    pub area: PointSet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComposedStart {
    /// From the composed position, won by the goal's side.
    pub line: Scoresheet,
    /// The opponent's. It is below the recipe's if no win was found against that.
    pub strength: Strength,
}

impl Engine {
    /// Draws positions for the engine's goal, and chooses one that is won against the opponent
    /// with this seed. The goal's side moves first, and neither side can capture at once.
    pub fn compose(
        &self,
        rules: RuleSet,
        recipe: PositionRecipe,
        seed: u64,
        host: &dyn SearchHost,
    ) -> Option<ComposedStart> {
        let goal = self.goal?;
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut wins = Vec::new();
        let mut attempts = 0;
        let mut strength = recipe.strength;
        while attempts < MAX_ATTEMPTS && wins.len() < WINS_TO_COMPARE {
            if host.is_cancelled() {
                return None;
            } else if attempts >= CHOOSY_ATTEMPTS && !wins.is_empty() {
                break;
            } else if attempts > 0 && attempts % ATTEMPTS_PER_STRENGTH == 0 && wins.is_empty() {
                strength = Strength::from_levels(strength.levels() - EASING);
            }
            attempts += 1;
            let Some(start) = draw_with_bait(rules, goal, recipe, &mut random) else { continue };
            let opponent = Limit::Strength(strength, Some(recipe.style));
            let game = self.play_test(start, opponent, seed, host)?;
            wins.extend(goal.is_met_in(&game).then_some(game));
        }
        let game = wins.into_iter().max_by_key(|game| liveliness(game, goal.side))?;
        Some(ComposedStart { line: Scoresheet::from_game(&game), strength })
    }

    /// The tester plays every bait, as a player would who is told of them.
    fn play_test(
        &self,
        start: Position,
        opponent: Limit,
        seed: u64,
        host: &dyn SearchHost,
    ) -> Option<Game> {
        let goal = self.goal?;
        let mut game = Game::new(start);
        while game.outcome().is_none() {
            let turn = if game.position().side_to_move() != goal.side {
                self.best_turn(&game, opponent, seed, host)?
            } else if let Some(bait) = best_bait(&game, goal) {
                bait.step
            } else {
                self.best_turn(&game, TESTER, seed, host)?
            };
            if !self.advance(&mut game, turn) {
                return None;
            }
        }
        Some(game)
    }
}

/// Ranks a win by its number of chains, so that the first is not followed by a long chase.
fn liveliness(game: &Game, side: Side) -> impl Ord + use<> {
    let turns = || game.history().iter().filter(|report| report.side() == side);
    (turns().count() >= MIN_MOVES, turns().filter(|report| report.turn().jumps() > 1).count())
}

/// The first position with the recipe's bait, or else the one with the longest chain to be won.
fn draw_with_bait(
    rules: RuleSet,
    goal: Goal,
    recipe: PositionRecipe,
    random: &mut ChaCha8Rng,
) -> Option<Position> {
    let mut best = None;
    for _ in 0..DRAWS_PER_ATTEMPT {
        let Some(start) = draw_quiet(rules, goal, recipe, random) else { continue };
        let bait = best_bait(&Game::new(start), goal);
        let (given, jumps) = bait.map_or((0, 0), |bait| (bait.given, bait.jumps));
        if given == recipe.bait.0 && jumps >= recipe.bait.1 {
            return Some(start);
        } else if best.is_none_or(|(_, longest)| jumps > longest) {
            best = Some((start, jumps));
        }
    }
    best.map(|(start, _)| start)
}

/// `None` if the position that is drawn has a capture for either side, or is already decided.
fn draw_quiet(
    rules: RuleSet,
    goal: Goal,
    recipe: PositionRecipe,
    random: &mut ChaCha8Rng,
) -> Option<Position> {
    let mut pieces = BySide::<PointSet>::default();
    let mut kings = PointSet::EMPTY;
    for side in Side::BOTH {
        let army = recipe.armies[side];
        let mut points = Vec::from_iter(army.area - pieces[side.opponent()]);
        points.shuffle(random);
        pieces[side] = points.get(..army.pieces)?.iter().copied().collect();
        kings |= points.iter().take(army.kings).copied().collect::<PointSet>();
    }
    let with_move = |side| Position::new_unchecked(rules, side, pieces, kings);
    let start = with_move(goal.side);
    let is_quiet = |position: &Position| position.jumpers().is_empty() && position.can_move();
    let is_open = goal.winner(&start, start.state(), 0).is_none();
    (is_quiet(&start) && is_quiet(&with_move(goal.side.opponent())) && is_open).then_some(start)
}

//! The one model of strength. A level chooses the turn that looks best to it. Its sight sets how far
//! it searches, how much it trusts that search over a first glance, and how much chance is left in
//! the choice, and so how often it errs. How much one mistake may cost is limited too.
//!
//! `libm` gives the same results on every platform, which the standard library does not promise.

mod glance;
mod habit;

use libm::{expf, logf, powf};
use rand::{Rng, RngExt};

pub(super) use self::habit::opening_liking;
use self::habit::{REPEATING, fullness, habit, impatience};
use super::{
    evaluation::{material, nearest_preset},
    exchanges::Exchanges,
    score::MAN,
};
use crate::{
    record::Strength,
    rules::{Game, RuleSet, Turn},
};

/// For each preset, the sight at strengths 0 to 7. `scripts/calibrate` writes it.
const LEVELS: &str = include_str!("../../../assets/levels.tsv");

const FULL_NODES: f32 = 1e6;
/// The temperature at sight 0, in men.
const FIRST_TEMPERATURE: f32 = 0.5;
/// With each step of sight, the nodes grow and the temperature falls by e to these powers.
const NODE_GROWTH: f32 = 1.6;
const COOLING: f32 = 0.36;
/// A lower sight stands for a player who does not know the endgame tables.
const TABLE_SIGHT: f32 = 9.0;

/// The most men that a mistake may cost at strength 0, and the share of that which each level keeps.
const FIRST_MAX_LOSS: f32 = 10.0;
const MAX_LOSS_KEPT: f32 = 0.66;
/// The limit falls no further. Otherwise the first level that never left a man to be taken would be
/// far stronger than the one below it.
const LAST_MAX_LOSS: f32 = 1.35;

/// Where a position is easy to understand, sight rises by up to `SIMPLE_SHARE` of the way to
/// `SIMPLE_SIGHT`. See `Skill::in_position`.
const SIMPLE_SIGHT: f32 = 7.0;
const SIMPLE_SHARE: f32 = 0.7;
/// The least temperature of a side that is not behind, on a full board, once its patience is gone.
/// Closed ranks would otherwise stand for ever. Its noise is far too small to give a man away.
const RESTLESS_TEMPERATURE: f32 = 11.0;

/// Noise is cut off at these multiples of the temperature, which limits the size of a mistake.
const MIN_NOISE: f32 = -1.0;
const MAX_NOISE: f32 = 3.0;
/// What one unit of `habit` is worth, in multiples of the temperature.
const HABIT: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// At 0 a player sees little more than its own captures, and below 0 not even all of those.
    pub sight: f32,
    /// How far below the best score the score of the chosen turn may be.
    pub max_loss: i32,
}

impl Skill {
    pub const FULL: Self = Self { sight: 10.0, max_loss: (LAST_MAX_LOSS * MAN as f32) as i32 };

    /// A step of sight is worth more in one game than in another, so each game has its own levels.
    pub fn of(strength: Strength, rules: RuleSet) -> Self {
        let name = nearest_preset(rules).rules().to_string();
        let row = LEVELS.lines().find_map(|line| line.strip_prefix(&name)).unwrap_or_default();
        let listed = row.split('\t').filter_map(|field| field.parse().ok());
        let sights: Vec<f32> = listed.chain([Self::FULL.sight]).collect();
        let levels = strength.levels() as f32;
        let sight = match sights.get(levels as usize..) {
            Some([below, above, ..]) => below + (above - below) * levels.fract(),
            _ => Self::FULL.sight,
        };
        Self::with_sight(strength, sight)
    }

    pub fn with_sight(strength: Strength, sight: f32) -> Self {
        let men = FIRST_MAX_LOSS * powf(MAX_LOSS_KEPT, strength.levels() as f32);
        Self { sight, max_loss: (men.max(LAST_MAX_LOSS) * MAN as f32) as i32 }
    }

    /// The skill with which this position is played. A few enemies are easier to keep track of than
    /// many, and a side that leads comes to understand a position that has stood for long.
    pub(super) fn in_position(self, game: &Game) -> Self {
        let state = game.position().state();
        let simplicity = 1.0 / state.enemies().len().max(1) as f32;
        let familiarity = if material(state) > 0 { impatience(game) } else { 0.0 };
        let share = SIMPLE_SHARE * simplicity.max(familiarity);
        Self { sight: self.sight + share * (SIMPLE_SIGHT - self.sight).max(0.0), ..self }
    }

    pub(super) fn nodes(self) -> u64 {
        (FULL_NODES * expf(NODE_GROWTH * (self.sight - Self::FULL.sight))) as u64
    }

    pub(super) fn knows_tables(self) -> bool {
        self.sight >= TABLE_SIGHT
    }

    /// What to add to the search's score of `turn`, so that the highest sum is this skill's choice.
    /// `liking` comes from a style or from the opening.
    ///
    /// A turn looks worth its score, as far as the search is trusted, plus whatever a glance sees
    /// more clearly than that. Adding Gumbel noise and taking the best samples a softmax.
    pub fn bonus(
        self,
        game: &Game,
        turn: Turn,
        liking: i32,
        exchanges: &mut Exchanges,
        random: &mut impl Rng,
    ) -> i32 {
        let noise = (-logf(-logf(random.random()))).clamp(MIN_NOISE, MAX_NOISE);
        let exchange_gain = exchanges.gain_if_offered(game.position(), turn);
        // A score can be nearly blind to material, as when the game is a race to block. Only the
        // search, and never chance, may choose a turn that gives away more than the limit.
        let (liking, inclination) = if exchange_gain.is_some_and(|men| men * MAN < -self.max_loss) {
            (0, MIN_NOISE + HABIT * REPEATING)
        } else {
            (liking, noise + HABIT * habit(game, turn, exchange_gain))
        };
        let chance = self.temperature(game) * inclination;
        ((self.glance(game, turn) + liking as f32 + chance) / self.trust_in_search()) as i32
    }

    /// A turn that looks worse by this much is chosen e times less often.
    fn temperature(self, game: &Game) -> f32 {
        let usual = FIRST_TEMPERATURE * MAN as f32 * expf(-COOLING * self.sight);
        if material(game.position().state()) < 0 {
            return usual;
        }
        usual.max(RESTLESS_TEMPERATURE * impatience(game) * fullness(game).sqrt())
    }
}

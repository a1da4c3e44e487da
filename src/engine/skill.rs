//! The one model of strength. A level chooses the turn that looks best to it. Its sight sets how far
//! it searches, how much it trusts that search over a first glance, and how much chance is left in
//! the choice, and so how often it errs. How much one mistake may cost is limited too.
//!
//! `libm` gives the same results on every platform, which the standard library does not promise.

use std::ops::ControlFlow;

use libm::{expf, logf, powf};
use rand::{Rng, RngExt};

use super::{
    evaluation::{inputs::total_distance, material, nearest_preset},
    exchanges::Exchanges,
    score::MAN,
};
use crate::{
    record::Strength,
    rules::{
        Game, RuleSet, Turn,
        kernel::{Bit, State},
    },
};

/// For each preset, the sight at strengths 0 to 7. `scripts/calibrate` writes it.
const LEVELS: &str = include_str!("../../assets/levels.tsv");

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

/// How hard things are to see, on the scale of sight: an equal sight sees half of their worth.
const OWN_JUMP: f32 = -2.0;
const OWN_HUFF: f32 = 0.0;
const ENEMY_JUMP: f32 = 1.5;
/// Everything that takes a search to see, such as a recapture, a sacrifice or a good position.
const SEARCH: f32 = 3.0;
/// What each earlier jump of a chain adds to the difficulty of a jump, and what going backward adds.
const LATER_JUMP: f32 = 2.0;
const BACKWARD_JUMP: f32 = 1.0;
/// How many of the enemy's chains a glance takes in.
const CHAINS_GLANCED_AT: usize = 64;

/// Where a position is easy to understand, sight rises by up to `SIMPLE_SHARE` of the way to
/// `SIMPLE_SIGHT`. See `Skill::in_position`.
const SIMPLE_SIGHT: f32 = 7.0;
const SIMPLE_SHARE: f32 = 0.7;
/// The share of the draw count after which a side has waited as long as it cares to.
const PATIENCE: f32 = 0.3;
/// The least temperature of a side that is not behind, on a full board, once its patience is gone.
/// Closed ranks would otherwise stand for ever. Its noise is far too small to give a man away.
const RESTLESS_TEMPERATURE: f32 = 11.0;

/// So that games differ, a level likes a random half of its first turns by this much of a man. The
/// liking falls to 0 over `OPENING_TURNS`.
const OPENING_LIKING: f32 = 0.7;
const OPENING_TURNS: f32 = 24.0;

/// Noise is cut off at these multiples of the temperature, which limits the size of a mistake.
const MIN_NOISE: f32 = -1.0;
const MAX_NOISE: f32 = 3.0;
/// What habit adds to a turn or takes from it, in multiples of the temperature.
const HABIT: f32 = 2.0;
/// What an even exchange gains, in multiples of `HABIT`, once patience is gone.
const EXCHANGE_HABIT: f32 = 1.5;
/// The least that habit thinks of a turn, in the same unit.
const REPEATING: f32 = -2.0;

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
        ((self.glance(game, turn) + liking as f32 + chance) / self.sees(SEARCH)) as i32
    }

    /// A turn that looks worse by this much is chosen e times less often.
    fn temperature(self, game: &Game) -> f32 {
        let usual = FIRST_TEMPERATURE * MAN as f32 * expf(-COOLING * self.sight);
        if material(game.position().state()) < 0 {
            return usual;
        }
        usual.max(RESTLESS_TEMPERATURE * impatience(game) * fullness(game).sqrt())
    }

    /// The share of its worth at which something of this difficulty is seen.
    fn sees(self, difficulty: f32) -> f32 {
        1.0 / (1.0 + expf(difficulty - self.sight))
    }

    /// How much more of a piece's worth a glance sees than the search is trusted for.
    fn glance_at_piece(self, difficulty: f32) -> f32 {
        MAN as f32 * (self.sees(difficulty) - self.sees(SEARCH)).max(0.0)
    }

    /// The pieces that `turn` takes, less those that the most obvious reply takes.
    fn glance(self, game: &Game, turn: Turn) -> f32 {
        let position = game.position();
        let geometry = position.state().geometry();
        let path = turn.path().filter_map(|point| geometry.bit(point));
        let mut taken =
            self.glance_at_chain(position.state(), OWN_JUMP, path.take(turn.jumps() + 1));
        if turn.huff().is_some() {
            taken += self.glance_at_piece(OWN_HUFF);
        }
        let after = position.after(turn);
        let state = after.state();
        let mut lost = 0.0_f32;
        let mut chains = 0;
        let _ = state.try_for_each_chain(state.jumpers(), &mut |chain, landings| {
            let path = [chain.from].into_iter().chain(landings.iter().copied());
            lost = lost.max(self.glance_at_chain(state, ENEMY_JUMP, path));
            chains += 1;
            if chains < CHAINS_GLANCED_AT {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        taken - lost
    }

    /// `path` is the origin and the landings of a chain by the side to move.
    fn glance_at_chain(
        self,
        state: &State,
        mut difficulty: f32,
        path: impl Iterator<Item = Bit> + Clone,
    ) -> f32 {
        let mut seen = 0.0;
        for (from, to) in path.clone().zip(path.skip(1)) {
            let is_backward = !state.geometry().not_behind(from, state.side_to_move()).contains(to);
            if is_backward && state.rules().board().has_forward() {
                difficulty += BACKWARD_JUMP;
            }
            seen += self.glance_at_piece(difficulty);
            difficulty += LATER_JUMP;
        }
        seen
    }
}

/// A level's liking for one of its turns in the opening, which varies from game to game.
pub(super) fn opening_liking(game: &Game, random: &mut impl Rng) -> i32 {
    let newness = (1.0 - game.history().len() as f32 / OPENING_TURNS).max(0.0);
    // A game from a set position may start in an ending, where one loose turn can lose.
    let liking = OPENING_LIKING * MAN as f32 * newness * fullness(game);
    if random.random() { liking as i32 } else { 0 }
}

/// The share of both armies that is on the board.
fn fullness(game: &Game) -> f32 {
    let position = game.position();
    position.occupied().len() as f32 / (2 * position.board().pieces_per_side()) as f32
}

/// From 0, just after progress, to 1.
fn impatience(game: &Game) -> f32 {
    (game.quiet_turns() as f32 / (PATIENCE * game.position().quiet_limit() as f32)).min(1.0)
}

/// People think first of captures and of steps towards the enemy, and last of taking back their
/// previous step or of repeating a position. When nothing has happened for long, and they are not
/// behind, they offer an exchange that loses nothing.
fn habit(game: &Game, turn: Turn, exchange_gain: Option<i32>) -> f32 {
    let (Some(from), Some(to), 0) = (turn.origin(), turn.destination(), turn.jumps()) else {
        return 1.0;
    };
    let previous = game.history().iter().rev().nth(1).map(|report| report.turn());
    let after = game.position().after(turn);
    if game.positions_since_progress().any(|earlier| *earlier == after) {
        return REPEATING;
    } else if previous == Some(Turn::step(to, from)) {
        return -1.0;
    }
    let state = game.position().state();
    if game.quiet_turns() > 0 && material(state) >= 0 && exchange_gain.is_some_and(|men| men >= 0) {
        return 1.0 + EXCHANGE_HABIT * impatience(game);
    }
    let distance = |point| {
        let piece = state.geometry().bit(point).into_iter().collect();
        total_distance(state, piece, state.enemies()) as f32
    };
    (distance(from) - distance(to)).clamp(-1.0, 1.0)
}

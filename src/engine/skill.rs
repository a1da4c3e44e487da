//! The one model of strength. A level chooses the turn that looks best to it, and its skill sets how
//! truly it sees: how far it searches, how much it trusts that search over a first glance, and how
//! much chance is left in the choice.
//!
//! `libm` gives the same results on every platform, which the standard library does not promise.

use std::ops::ControlFlow;

use libm::{expf, logf};
use rand::{Rng, RngExt};

use super::{
    evaluation::{inputs::total_distance, nearest_preset},
    score::MAN,
};
use crate::{
    record::Strength,
    rules::{
        Game, RuleSet, Turn,
        kernel::{Bit, State},
    },
};

/// For each preset, the skill at strengths 0 to 7. `scripts/calibrate` writes it.
const LEVELS: &str = include_str!("../../assets/levels.tsv");

const FULL_NODES: f32 = 1e6;
/// The temperature at skill 0, in men.
const FIRST_TEMPERATURE: f32 = 0.5;
/// With each step of skill, the nodes grow and the temperature falls by e to these powers.
const NODE_GROWTH: f32 = 1.6;
const COOLING: f32 = 0.36;
/// A lower skill stands for a player who does not know the endgame tables.
const TABLE_SKILL: f32 = 9.0;

/// How hard things are to see, on the scale of skill: an equal skill sees half of their worth.
const OWN_JUMP: f32 = -2.0;
const OWN_HUFF: f32 = 0.0;
const ENEMY_JUMP: f32 = 1.0;
/// Everything that takes a search to see, such as a recapture, a sacrifice or a good position.
const SEARCH: f32 = 3.0;
/// What each earlier jump of a chain adds to the difficulty of a jump, and what going backward adds.
const LATER_JUMP: f32 = 1.2;
const BACKWARD_JUMP: f32 = 1.0;
/// How many of the enemy's chains a glance takes in.
const CHAINS_GLANCED_AT: usize = 64;

/// A few enemies are easy to keep track of. Against one, a skill rises by `SIMPLE_SHARE` of the way
/// to `SIMPLE_SKILL`; against two by half of that, and so on.
const SIMPLE_SKILL: f32 = 7.0;
const SIMPLE_SHARE: f32 = 0.7;

/// The least temperature on a game's first turn, so that games differ. It falls to 0 over
/// `OPENING_TURNS`.
const OPENING_TEMPERATURE: f32 = 12.0;
const OPENING_TURNS: f32 = 14.0;
/// Noise is cut off at these multiples of the temperature, which limits the size of a mistake.
const MIN_NOISE: f32 = -1.0;
const MAX_NOISE: f32 = 3.0;
/// What habit adds to a turn or takes from it, in multiples of the temperature.
const HABIT: f32 = 0.75;
/// Keeps a score with its bonus well away from the scores of wins.
const MAX_BONUS: f32 = 100.0 * MAN as f32;

/// From about 0, which sees little more than its own captures, to [`Skill::FULL`].
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Skill(pub f32);

impl Skill {
    pub const FULL: Self = Self(10.0);

    /// A step of skill is worth more in one game than in another, so each game has its own levels.
    pub fn of(strength: Strength, rules: RuleSet) -> Self {
        let name = nearest_preset(rules).rules().to_string();
        let row = LEVELS.lines().find_map(|line| line.strip_prefix(&name)).unwrap_or_default();
        let listed = row.split('\t').filter_map(|field| field.parse().ok());
        let skills: Vec<f32> = listed.chain([Self::FULL.0]).collect();
        let levels = strength.levels() as f32;
        match skills.get(levels as usize..) {
            Some([below, above, ..]) => Self(below + (above - below) * levels.fract()),
            _ => Self::FULL,
        }
    }

    /// The skill with which this position is played.
    pub(super) fn in_position(self, state: &State) -> Self {
        let share = SIMPLE_SHARE / state.enemies().len().max(1) as f32;
        Self(self.0 + share * (SIMPLE_SKILL - self.0).max(0.0))
    }

    pub(super) fn nodes(self) -> u64 {
        (FULL_NODES * expf(NODE_GROWTH * (self.0 - Self::FULL.0))) as u64
    }

    pub(super) fn knows_tables(self) -> bool {
        self.0 >= TABLE_SKILL
    }

    /// What to add to the search's score of `turn`, so that the highest sum is this skill's choice.
    /// `liking` is a style's bonus.
    ///
    /// A turn looks worth its score, as far as the search is trusted, plus whatever a glance sees
    /// more clearly than that. Adding Gumbel noise and taking the best samples a softmax.
    pub fn bonus(self, game: &Game, turn: Turn, liking: i32, random: &mut impl Rng) -> i32 {
        let noise = (-logf(-logf(random.random()))).clamp(MIN_NOISE, MAX_NOISE);
        let chance = self.temperature(game) * (noise + HABIT * habit(game, turn));
        let bonus = (self.glance(game, turn) + liking as f32 + chance) / self.sees(SEARCH);
        bonus.clamp(-MAX_BONUS, MAX_BONUS) as i32
    }

    /// A turn that looks worse by this much is chosen e times less often.
    fn temperature(self, game: &Game) -> f32 {
        let army = game.start().board().pieces_per_side() as f32;
        let fullness = game.position().occupied().len() as f32 / (2.0 * army);
        let newness = 1.0 - game.history().len() as f32 / OPENING_TURNS;
        let usual = FIRST_TEMPERATURE * MAN as f32 * expf(-COOLING * self.0);
        usual.max(OPENING_TEMPERATURE * newness * fullness)
    }

    /// The share of its worth at which something of this difficulty is seen.
    fn sees(self, difficulty: f32) -> f32 {
        1.0 / (1.0 + expf(difficulty - self.0))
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

/// From -1 to 1. People think first of captures and of steps towards the enemy, and last of taking
/// back their previous step.
fn habit(game: &Game, turn: Turn) -> f32 {
    let state = game.position().state();
    let distance = |point| {
        let piece = state.geometry().bit(point).into_iter().collect();
        total_distance(state, piece, state.enemies())
    };
    let previous = game.history().iter().rev().nth(1).map(|report| report.turn());
    match turn.origin().zip(turn.destination()) {
        Some((from, to)) if turn.jumps() == 0 => {
            if previous.is_some_and(|it| (it.origin(), it.destination()) == (Some(to), Some(from)))
            {
                -1.0
            } else {
                (distance(from) as f32 - distance(to) as f32).clamp(-1.0, 1.0)
            }
        }
        _ => 1.0,
    }
}

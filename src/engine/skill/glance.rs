//! What a player sees without searching: the pieces that a turn takes, and that the reply takes,
//! and what both do for a goal.

use std::ops::ControlFlow;

use libm::expf;

use super::Skill;
use crate::{
    engine::{SearchHost, exchanges::Exchanges, goal, score::MAN},
    record::Goal,
    rules::{
        Game, Position, Turn,
        kernel::{Bit, State},
    },
};

/// How hard things are to see, on the scale of sight: an equal sight sees half of their worth.
const OWN_JUMP: f32 = -2.0;
const OWN_HUFF: f32 = 0.0;
const ENEMY_JUMP: f32 = 1.5;
/// A goal is always on screen, so it is easier to see than the captures.
const OWN_GOAL: f32 = -3.0;
const ENEMY_GOAL: f32 = -1.0;
/// What deciding a goal is worth at a glance, in men.
const DECIDING: f32 = 4.0;
/// Everything that takes a search to see, such as a recapture, a sacrifice or a good position.
const SEARCH: f32 = 3.0;
/// What each earlier jump of a chain adds to the difficulty of a jump, and what going backward adds.
const LATER_JUMP: f32 = 2.0;
const BACKWARD_JUMP: f32 = 1.0;
/// How many of the enemy's chains a glance takes in.
const CHAINS_GLANCED_AT: usize = 64;

impl Skill {
    /// The share of a search's score that counts.
    pub(super) fn trust_in_search(self) -> f32 {
        self.sees(SEARCH)
    }

    /// The share of its worth at which something of this difficulty is seen.
    fn sees(self, difficulty: f32) -> f32 {
        1.0 / (1.0 + expf(difficulty - self.sight))
    }

    /// How much more of a piece's worth a glance sees than the search is trusted for.
    fn glance_at_piece(self, difficulty: f32) -> f32 {
        MAN as f32 * (self.sees(difficulty) - self.trust_in_search()).max(0.0)
    }

    /// The pieces that `turn` takes, less those that the most obvious reply takes.
    pub(super) fn glance(self, game: &Game, turn: Turn) -> f32 {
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

    /// How much nearer `turn` brings the goal, and whether it or a reply decides the goal.
    pub(in crate::engine) fn glance_at_goal(
        self,
        goal: Goal,
        game: &Game,
        turn: Turn,
        host: &dyn SearchHost,
    ) -> i32 {
        let side = game.position().side_to_move();
        let after = game.position().after(turn);
        let winner = |position: &Position, turns| {
            goal.winner(game.start(), position.state(), game.history().len() + turns)
        };
        let progress = |it: &Position| goal::progress(goal, side, game.start(), it.state());
        let gain = (progress(&after) - progress(game.position())) as f32 / MAN as f32;
        let wins_for_enemy = |reply| winner(&after.after(reply), 2) == Some(side.opponent());
        let seen = if winner(&after, 1) == Some(side) {
            DECIDING * self.glance_at_piece(OWN_GOAL)
        } else if Exchanges::new(host).turns_without_offence(&after).into_iter().any(wins_for_enemy)
        {
            -DECIDING * self.glance_at_piece(ENEMY_GOAL)
        } else {
            0.0
        };
        (seen + gain * self.glance_at_piece(OWN_GOAL)) as i32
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

//! Checks each of the player's turns before the computer replies, and previews a blunder's
//! refutation.

use crate::{
    game::{labels, line_preview::LinePreview, session::Session},
    rules::{Game, Turn},
    view::{MaterialChange, Msg},
};

/// How many turns the coach stays silent after its warning is ignored.
const COACH_COOLDOWN_TURNS: usize = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Coach {
    pub is_enabled: bool,
    is_judging: bool,
    pub warning: Option<LinePreview>,
    silent_until: usize,
}

impl Coach {
    /// Call after each of the player's turns. Timed games are not coached.
    pub fn check_last_turn(&mut self, session: &Session) {
        self.is_judging = self.is_enabled
            && session.side_against_computer().is_some()
            && session.clock().is_none()
            && !session.is_over()
            && session.game().history().len() > session.info().guided_turns.len()
            && session.game().history().len() > self.silent_until;
    }

    pub fn is_judging(&self) -> bool {
        self.is_judging
    }

    pub fn on_refutation(&mut self, game: &Game, refutation: &[Turn]) {
        self.is_judging = false;
        self.warning = (!refutation.is_empty()).then(|| LinePreview::new(game.clone(), refutation));
    }

    /// Returns whether a warning was being shown.
    pub fn dismiss(&mut self) -> bool {
        self.is_judging = false;
        self.warning.take().is_some()
    }

    pub fn start_cooldown(&mut self, game: &Game) {
        self.silent_until = game.history().len() + COACH_COOLDOWN_TURNS;
    }

    pub fn warning_message(&self, session: &Session) -> Option<Msg> {
        let line = self.warning.as_ref()?.line();
        let side = session.side_to_move();
        let before = line.position_after(session.game().history().len().checked_sub(1)?);
        let who = labels::subject_name(session, side).into();
        let mut judged = line.clone();
        if let Some(goal) = session.info().goal {
            goal.adjudicate(&mut judged);
        }
        if judged.outcome().is_some() {
            return Some(Msg::CouldFinish { who });
        }
        let change = MaterialChange::between(before, line.position(), side);
        // If the blunder captured as many pieces as the refutation, there is no net gain to
        // describe. Count the refutation's captures instead.
        let count = MaterialChange::between(session.game().position(), line.position(), side).took;
        let loss = Msg::CouldTake {
            who,
            haul: change.describe_gain().unwrap_or_else(|| Msg::InWords { count }.into()),
        };
        Some(if change.crowned { loss.then(Msg::AndCrown) } else { loss })
    }
}

//! Looks at each of the player's turns before the computer answers it, and shows what punishes a blunder.

use crate::{
    game::{labels, line_preview::LinePreview, session::Session},
    rules::{Game, Turn},
    view::{MaterialChange, Msg},
};

/// After its advice has been turned down, it lets this many turns go by.
const COACH_COOLDOWN_TURNS: usize = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Coach {
    pub is_enabled: bool,
    is_judging: bool,
    pub warning: Option<LinePreview>,
    silent_until: usize,
}

impl Coach {
    /// The player has just made a turn. A clock leaves no time for advice.
    pub fn check_last_turn(&mut self, session: &Session) {
        self.is_judging = self.is_enabled
            && session.side_against_computer().is_some()
            && session.clock().is_none()
            && !session.is_over()
            && session.game().history().len() > self.silent_until;
    }

    pub fn is_judging(&self) -> bool {
        self.is_judging
    }

    pub fn on_refutation(&mut self, game: &Game, punishment: &[Turn]) {
        self.is_judging = false;
        self.warning = (!punishment.is_empty()).then(|| LinePreview::new(game.clone(), punishment));
    }

    /// Returns whether it had been showing something.
    pub fn dismiss(&mut self) -> bool {
        self.is_judging = false;
        self.warning.take().is_some()
    }

    pub fn start_cooldown(&mut self, game: &Game) {
        self.silent_until = game.history().len() + COACH_COOLDOWN_TURNS;
    }

    pub fn warning_message(&self, session: &Session) -> Option<Msg> {
        let (line, side) = (self.warning.as_ref()?.line(), session.side_to_move());
        let before = line.position_after(session.game().history().len().checked_sub(1)?);
        let who = labels::subject_name(session, side).into();
        if line.outcome().is_some() {
            return Some(Msg::CouldFinish { who });
        }
        let haul = MaterialChange::between(before, line.position(), side);
        // The player's own turn may have taken as many, and could have kept them.
        let count = MaterialChange::between(session.game().position(), line.position(), side).took;
        let loss = Msg::CouldTake {
            who,
            haul: haul.describe_gain().unwrap_or_else(|| Msg::InWords { count }.into()),
        };
        Some(if haul.crowned { loss.then(Msg::AndCrown) } else { loss })
    }
}

//! Leads a newcomer through the first turns of their first game.

use super::CurrentGame;
use crate::{
    game::{activity::BoardActivity, commands::PlayCommand, labels},
    rules::{Point, Turn},
    view::Msg,
};

impl CurrentGame {
    /// The turn that the player is being led to play.
    pub fn guided_turn(&self) -> Option<Turn> {
        if self.awaits_human() && !self.is_browsing() { self.session.guided_turn() } else { None }
    }

    /// The next hop of the guided turn.
    pub(super) fn guided_hop(&self) -> Option<(Point, Point)> {
        let turn = self.guided_turn()?;
        turn.path().zip(turn.landings()).nth(self.input.builder.draft().hops().len())
    }

    /// Refuses a tap or a drop that is no part of the guided turn.
    pub(super) fn check_follows_guide(&self, command: PlayCommand) -> Result<(), Msg> {
        let Some(turn) = self.guided_turn() else { return Ok(()) };
        let is_on_path = |point| turn.path().any(|it| it == point);
        let follows = match command {
            PlayCommand::Drop { from, to } => is_on_path(from) && is_on_path(to),
            _ => command.point().is_none_or(is_on_path),
        };
        if follows { Ok(()) } else { Err(Msg::FollowTheHand) }
    }

    /// What the guided turn teaches, or else that the guide has just ended.
    pub(super) fn guide_prompt(&self) -> Option<Msg> {
        let session = &self.session;
        let Some(turn) = self.guided_turn() else {
            let guided = session.info().guided_turns.len();
            let has_just_ended = guided > 0 && self.game().history().len() == guided + 1;
            return (has_just_ended && self.awaits_human()).then_some(Msg::GuideEnds);
        };
        let who = labels::subject_name(session, session.side_to_move().opponent()).into();
        Some(match turn.jumps() {
            0 if self.game().position().after(turn).jumpers().is_empty() => Msg::GuideStep,
            0 => Msg::GuideOffer { who },
            1 => Msg::GuideJump,
            _ => Msg::GuideChain,
        })
    }
}

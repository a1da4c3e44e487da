//! Where on the journey the player is, and whom they meet next.

use super::model::House;
use crate::{
    game::{GameSetup, activity::Study, script::Course},
    journey::{Opponent, Stop},
};

impl House {
    /// Whom to play after the encounter on the board, or after a free game.
    pub fn next_encounter(&self) -> Option<&'static Opponent> {
        let stars = &self.store().profile().achievements().stars;
        match self.table().session().journey_opponent() {
            Some(unbeaten) if !stars.has_beaten(unbeaten) => Some(unbeaten),
            last => stars.next_after(last),
        }
    }

    /// Whom the title offers: it leads on whoever was last on the journey, and starts a newcomer there.
    pub fn title_encounter(&self) -> Option<&'static Opponent> {
        let is_on_journey = self.table().session().journey_opponent().is_some();
        (is_on_journey || self.is_newcomer()).then(|| self.next_encounter()).flatten()
    }

    /// They have finished no game, and have chosen none of their own.
    pub fn is_newcomer(&self) -> bool {
        !self.store().profile().has_played() && self.settings().new_game == GameSetup::default()
    }

    /// The stop that the title, or else the table, is at.
    pub fn stop_on_show(&self, is_title: bool) -> Option<&'static Stop> {
        let (table, session) = (self.table(), self.table().session());
        match table.study() {
            _ if is_title && !session.can_continue() => self.title_encounter().map(Opponent::stop),
            Some(Study::Exercise(exercise)) => match exercise.course() {
                Course::Stop(stop, _) => Some(stop),
                _ => None,
            },
            Some(Study::Replay(_)) => None,
            _ => session.journey_opponent().map(Opponent::stop),
        }
    }
}

//! Keeps the score of the match that a session belongs to.

use super::Session;
use crate::{
    record::{MatchEntry, MatchGame, MatchRecord},
    rules::Side,
};

impl Session {
    pub fn match_entry(&self) -> Option<MatchEntry> {
        self.info.match_entry
    }

    pub fn match_record(&self) -> Option<&MatchRecord> {
        self.match_record.as_ref()
    }

    /// The match total of the player who has this side in this game.
    pub fn match_points(&self, side: Side) -> Option<u32> {
        Some(self.match_record()?.totals()[self.match_entry()?.player_index(side)])
    }

    pub fn is_match_decided(&self) -> bool {
        self.match_record().is_some_and(|record| record.is_decided(self.game().start().board()))
    }

    /// Whether a game has been scored and the match is still open.
    pub fn is_mid_match(&self) -> bool {
        let has_score = self.match_record().is_some_and(|it| it.results().next().is_some());
        has_score && !self.is_match_decided()
    }

    /// Adopts the stored match, which may include later games than this one.
    pub(crate) fn sync_match(&mut self, stored: &MatchRecord) {
        if self.match_entry().is_some_and(|entry| entry.id == stored.id) {
            self.match_record = Some(stored.clone());
            self.record_in_match();
        }
    }

    pub(super) fn record_in_match(&mut self) {
        if let (Some(entry), Some(record)) = (self.info.match_entry, &mut self.match_record) {
            let game = MatchGame { id: self.id, points: entry.points(&self.history.game) };
            record.record_game(entry.number, game);
        }
    }
}

//! What help from the engine costs. A hint, the analysis board and a review count alike.

use super::model::House;
use crate::{game::activity::Study, journey::Opponent, record::Aids, rules::Side};

impl House {
    /// Whether help with the game on show, or an undo in it, would give up a star not yet earned.
    pub fn would_aid_cost_star(&self) -> bool {
        let Some(info) = self.table().live_game() else { return false };
        let persona = |side: Side| info.original_players()[side].persona.as_ref();
        let opponent = Side::BOTH.into_iter().filter_map(persona).find_map(Opponent::from_persona);
        opponent.is_some_and(|opponent| {
            !self.store().profile().achievements().stars.for_opponent(opponent)[1]
        }) && info.aids == Some(Aids::default())
            && !info.substitute_played
            && !info.is_second_try
    }

    /// The table counts help with its own game. This counts it in a stored game that is being replayed.
    pub(super) fn count_help_in_replayed_game(&mut self) {
        let Some(Study::Replay(replay)) = self.table.study() else { return };
        if replay.id() == self.table.session().id() || self.table.check_help_allowed().is_err() {
            return;
        }
        let copies = self.store.library().into_iter().flat_map(|it| it.copies(replay.id()));
        let unfinished = Vec::from_iter(copies.filter(|it| it.record.outcome.is_none()).cloned());
        for mut game in unfinished {
            game.record.info.count_hint();
            self.store.update_game(game);
        }
    }
}

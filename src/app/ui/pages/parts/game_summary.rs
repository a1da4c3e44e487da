//! The picture and the facts that describe a stored game.

use std::sync::Arc;

use bevy::ecs::change_detection::{DetectChanges, Tick};

use crate::app::ui::prelude::*;
use crate::game::{Session, game_stats, labels};
use crate::platform;
use crate::progress::rewards;
use crate::storage::StoredGame;

/// The facts about a stored game that can be found only by replaying it.
pub struct StoredGameSummary {
    pub picture: Picture,
    pub players: Msg,
    pub facts: Vec<Msg>,
    pub is_won: bool,
    /// When the library that this summary was made from last changed.
    library_changed: Tick,
}

/// Cached, so that each visible game is replayed only once for each change to the library.
pub fn summary(ui: &Ui, state: &UiState, game: &StoredGame) -> Arc<StoredGameSummary> {
    let id = Id::new(&game.slot);
    if let Some(cached) = ui.data(|data| data.get_temp::<Arc<StoredGameSummary>>(id))
        && cached.library_changed == state.library.last_changed()
    {
        return cached;
    }
    let summary = Arc::new(summarise(state, game));
    ui.data_mut(|data| data.insert_temp(id, summary.clone()));
    summary
}

fn summarise(state: &UiState, game: &StoredGame) -> StoredGameSummary {
    let StoredGame { record, saved_at, .. } = game;
    let session = state.store.session_of(record, &state.profile).ok();
    let rules = names::rules(record.game.start.rules());
    let kind = session.as_ref().map(|session| rewards::describe_kind(session, &state.profile));
    let position = session.as_ref().map_or(record.game.start, |it| *it.game().position());
    let moves = |it: &Session| Msg::MoveCount { moves: game_stats::move_count(it.game()) };
    let date = names::date(platform::local_date(*saved_at).into());
    let facts = [
        session.as_ref().map(|it| labels::result(it).beside(moves(it))),
        session.as_ref().and_then(labels::match_score),
        Some(kind.into_iter().chain([date]).fold(rules, Msg::beside)),
    ];
    StoredGameSummary {
        picture: Picture::Position(position.into(), record.info.viewpoint),
        players: names::pairing(&record.info.seats),
        facts: facts.into_iter().flatten().collect(),
        is_won: session.is_some_and(|it| it.human_count() == 1 && it.is_won_by_human()),
        library_changed: state.library.last_changed(),
    }
}

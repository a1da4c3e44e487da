//! What has to be held against the library before it may change anything.

use std::sync::Arc;

use super::model::House;
use crate::{
    record::GameRecord,
    storage::{Backup, RestorePreview, StoredGame},
    view::{GameEvent, Msg},
};

/// It waits until the library has been read afresh.
pub(super) enum LibraryTask {
    OpenLink(Box<GameRecord>),
    OpenFile(Box<GameRecord>),
    /// Goes on with the match of the game on the board.
    ResumeMatch,
    PreviewRestore(Arc<Backup>),
    Restore(Arc<Backup>),
}

impl House {
    /// What the last backup that was previewed would do, once that is known.
    pub fn restore_preview(&self) -> Option<&RestorePreview> {
        self.restore_preview.as_ref()
    }

    pub(super) fn after_reading_library(&mut self, task: LibraryTask) {
        self.library_tasks.push(task);
        self.store.reread_library();
    }

    pub(super) fn run_library_tasks(&mut self) -> Vec<GameEvent> {
        let mut events = Vec::new();
        if self.store.is_reading_library() {
            return events;
        }
        for task in std::mem::take(&mut self.library_tasks) {
            let is_board_free = !self.table.session().can_continue();
            match task {
                LibraryTask::OpenLink(link) => events.extend(self.open_link(*link)),
                LibraryTask::OpenFile(record) => events.extend(self.open_file(*record)),
                LibraryTask::ResumeMatch => events.extend(self.resume_match()),
                LibraryTask::PreviewRestore(backup) => {
                    self.restore_preview = self.store.preview_restore(&backup, is_board_free);
                }
                LibraryTask::Restore(backup) => {
                    if let Some(game) = self.store.restore(&backup, is_board_free) {
                        events.extend(self.show_longer_game(&game));
                    }
                }
            }
        }
        events
    }

    /// A game that this device has, or has deleted, comes back with all that its file lacks.
    fn open_file(&mut self, record: GameRecord) -> Vec<GameEvent> {
        self.keep_if_begun();
        let is_same = |copy: &&StoredGame| {
            (&copy.record.game, copy.record.outcome) == (&record.game, record.outcome)
                && copy.record.includes(&record)
        };
        let copies = || self.store.library().into_iter().flat_map(|it| it.copies(record.id));
        let (same, is_stored) = (copies().find(is_same).cloned(), copies().next().is_some());
        let known = if is_stored { same } else { self.store.undelete(&record) };
        if let Some(game) = known {
            return self.open_stored(&game);
        }
        match self.settings().new_game.session_for_viewing(record) {
            Ok(session) => self.start_session(session),
            Err(error) => {
                self.notices.push(Msg::CannotOpen.then(error.into()));
                Vec::new()
            }
        }
    }

    /// The match's current game starts anew only if it has been deleted.
    fn resume_match(&mut self) -> Vec<GameEvent> {
        let session = self.table.session();
        let Some(record) = session.match_record().filter(|_| session.is_mid_match()) else {
            return Vec::new();
        };
        let id = record.game_id(record.current_game().number);
        match self.store.library().and_then(|library| library.copies(id).next()).cloned() {
            Some(game) => self.open_stored(&game),
            None => self.start_next_in_match(),
        }
    }
}

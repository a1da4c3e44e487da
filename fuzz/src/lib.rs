//! What the fuzz targets share: the game's data over storage in memory, without Bevy.
//! See scripts/fuzz.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use alquerque::{
    game::{BoardView, CurrentGame, EngineStatus, LinkUpdate, PlayCommand, Session},
    onboarding,
    platform::backend::{
        Precondition, StorageBackend, StorageEntries, StorageRequest, StorageResponse,
        StorageWrite, WriteOp, WriteResult,
    },
    rules::RuleSet,
    start::{self, StartGame, StartupData, link},
    storage::{Library, LocalData, RestorePlan, StoredGame},
    text::Translator,
    transfer::{self, FileContents},
};

#[derive(Default)]
struct MemoryStorage {
    texts: BTreeMap<String, String>,
    responses: VecDeque<StorageResponse>,
}

impl MemoryStorage {
    fn apply(&mut self, StorageWrite { key, precondition, op }: StorageWrite) -> WriteResult {
        let found = self.texts.get(&key).cloned();
        if ![Precondition::Anything, Precondition::Exactly(found.clone())].contains(&precondition) {
            return WriteResult::Conflict(found);
        }
        match op {
            WriteOp::Put(text) => self.texts.insert(key, text),
            WriteOp::Remove | WriteOp::Quarantine => self.texts.remove(&key),
        };
        WriteResult::Done
    }
}

impl StorageBackend for MemoryStorage {
    fn read_now(&self, path: &str) -> StorageEntries {
        self.texts.clone().into_iter().filter(|(key, _)| key.starts_with(path)).collect()
    }

    fn send(&mut self, request: StorageRequest) {
        let response = match request {
            StorageRequest::Read(paths) => StorageResponse::Read(Ok(paths
                .iter()
                .flat_map(|path| self.read_now(path))
                .collect())),
            StorageRequest::Write(writes) => {
                let receipts = writes.into_iter().map(|write| self.apply(write)).collect();
                StorageResponse::Written { receipts, failure: None }
            }
        };
        self.responses.push_back(response);
    }

    fn poll(&mut self) -> Option<StorageResponse> {
        self.responses.pop_front()
    }

    fn wait(&mut self) -> Option<StorageResponse> {
        self.poll()
    }
}

pub fn start_with(texts: impl IntoIterator<Item = (String, String)>) -> StartupData {
    let storage = MemoryStorage { texts: texts.into_iter().collect(), ..MemoryStorage::default() };
    StartupData::load(Box::new(storage), None, true, 0)
}

/// Handles `bytes` as a dropped file or pasted text.
pub fn receive(data: &mut StartupData, bytes: &[u8]) {
    let library = sync(data);
    match transfer::read_file(bytes, RuleSet::default()) {
        Ok(FileContents::Game(StartGame::Imported(record)))
            if record.info.remote_side().is_some() =>
        {
            let stored = link::stored_copy(&record, &library, &data.store);
            let (session, update) = match &stored {
                Some(copy) => (
                    data.store.restore_session(copy, &data.profile),
                    LinkUpdate::compare(&record, &copy.record),
                ),
                None => (link::join(*record, &data.settings.new_game), LinkUpdate::Duplicate),
            };
            if let Some(session) = session {
                open(data, session, stored.as_ref());
                data.game.apply_link_update(update, &mut Vec::new());
            }
        }
        Ok(FileContents::Game(request)) => {
            let board = BoardView {
                game: &data.game,
                activity: &data.activity,
                engine: &EngineStatus::default(),
            };
            let setup = &mut data.settings.new_game;
            if let Ok(Some(session)) = start::new_session(request, board, setup, &data.profile, 0) {
                open(data, session, None);
            }
        }
        Ok(FileContents::Backup(backup)) => {
            let StartupData { profile, settings, .. } = &*data;
            let local = LocalData {
                library: &library,
                profile,
                settings,
                current_slot: None,
                is_board_free: true,
            };
            let plan = RestorePlan::new(&backup, &local);
            data.store.restore(&backup, plan.games, &mut data.profile);
            data.settings = plan.settings;
        }
        Ok(FileContents::Games(_) | FileContents::Run(_)) | Err(_) => {}
    }
}

/// Opens, describes, undoes and exports every stored game, and makes a backup.
pub fn use_everything(data: &mut StartupData) {
    let library = sync(data);
    describe(data);
    for stored in library.games() {
        let Some(session) = data.store.restore_session(stored, &data.profile) else { continue };
        open(data, session, Some(stored));
        for command in [PlayCommand::Redo, PlayCommand::Undo] {
            describe(data);
            data.activity.apply(command, &mut data.game);
            save_game(data);
        }
        transfer::pdn_file(&data.game.session().record(), stored.saved_at);
    }
    data.profile.achievements();
    let _ = data.store.create_backup(&library, &data.settings, &data.profile);
}

fn open(data: &mut StartupData, session: Session, stored: Option<&StoredGame>) {
    data.store.set_current(stored);
    data.game = CurrentGame::new(session);
}

fn describe(data: &StartupData) {
    thread_local!(static TRANSLATOR: Translator = Translator::english());
    let board =
        BoardView { game: &data.game, activity: &data.activity, engine: &EngineStatus::default() };
    TRANSLATOR.with(|translator| board.narration().map(|message| translator.display_text(message)));
    onboarding::scene(board, &data.settings, &data.profile);
}

fn save_game(data: &mut StartupData) {
    if let Some(record) = data.store.queue_game(data.game.session()) {
        data.profile.record_game(&record, 0);
    }
}

/// Writes everything to storage, and reads the library back.
fn sync(data: &mut StartupData) -> Library {
    save_game(data);
    data.store.queue_settings(&data.settings);
    data.store.queue_profile(&mut data.profile);
    data.store.write(Duration::ZERO);
    data.store.read_library();
    data.store.poll(Duration::ZERO, &mut data.profile).library.unwrap()
}

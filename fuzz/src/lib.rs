//! What the fuzz targets share: a house over storage in memory. See scripts/fuzz.

use std::collections::{BTreeMap, VecDeque};

use alquerque::{
    game::{PlayCommand, TickContext},
    house::{Arrived, Export, House, Order, StartGame},
    platform::backend::{
        Precondition, StorageBackend, StorageEntries, StorageRequest, StorageResponse,
        StorageWrite, WriteOp, WriteResult,
    },
    text::Translator,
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

pub fn house_with(texts: impl IntoIterator<Item = (String, String)>) -> House {
    House::open(
        Box::new(MemoryStorage { texts: texts.into_iter().collect(), ..MemoryStorage::default() }),
        None,
        0,
    )
}

/// Handles `bytes` as a dropped file or pasted text.
pub fn receive(house: &mut House, bytes: &[u8]) {
    match house.read(bytes) {
        Ok(Arrived::Game(start)) => order(house, Order::Start(start)),
        Ok(Arrived::Backup(backup)) => order(house, Order::Restore(backup)),
        Ok(Arrived::Games(_)) | Err(_) => {}
    }
}

/// Opens, describes, undoes and exports every stored game, and makes a backup.
pub fn use_everything(house: &mut House) {
    thread_local!(static TRANSLATOR: Translator = Translator::english());
    order(house, Order::ReadLibrary);
    let games = house.store().library().map(|library| library.games().to_vec());
    for game in games.unwrap_or_default() {
        order(house, Order::Start(StartGame::Stored(game.slot)));
        for command in [PlayCommand::Redo, PlayCommand::Undo] {
            TRANSLATOR.with(|translator| {
                house.table().narration().map(|message| translator.display_text(message))
            });
            order(house, command.into());
        }
        house.export(&Export::GameOnBoard);
    }
    house.scene();
    house.store().profile().achievements();
    house.export(&Export::Backup);
}

fn order(house: &mut House, order: Order) {
    house.apply(order);
    for _ in 0..3 {
        house.tick(TickContext::default());
    }
}

//! Storage in memory, which several windows share, and which can be slow, full or cut off.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering},
    },
};

use alquerque::platform::backend::{
    Precondition, StorageBackend, StorageEntries, StorageRequest, StorageResponse, StorageWrite,
    WriteOp, WriteResult,
};

#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<State>>);

#[derive(Default)]
pub struct State {
    pub texts: BTreeMap<String, String>,
    /// How many more changes can be made, if there is a limit.
    pub room: Option<usize>,
    /// Whether a change that is reported as failed is made all the same.
    pub fails_late: bool,
    /// As in a frame whose storage is blocked.
    pub is_unreadable: bool,
    /// Jobs wait for as long as this is set.
    pub is_stalled: bool,
}

pub struct Connection {
    storage: MemoryStorage,
    jobs: VecDeque<StorageRequest>,
    pub is_killed: Arc<AtomicBool>,
}

impl MemoryStorage {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn copy(&self) -> Self {
        Self(Arc::new(State { texts: self.state().texts.clone(), ..State::default() }.into()))
    }

    pub fn connect(&self) -> Connection {
        Connection { storage: self.clone(), jobs: VecDeque::new(), is_killed: Arc::default() }
    }
}

impl State {
    fn read(&self, place: &str) -> StorageEntries {
        let is_there = |key: &str| key == place || (place.ends_with('/') && key.starts_with(place));
        self.texts.clone().into_iter().filter(|(key, _)| is_there(key)).collect()
    }

    fn make(
        &mut self,
        StorageWrite { key, precondition: expected, op: effect }: StorageWrite,
    ) -> WriteResult {
        let found = self.texts.get(&key).cloned();
        if ![Precondition::Anything, Precondition::Exactly(found.clone())].contains(&expected) {
            return WriteResult::Conflict(found);
        }
        self.texts.remove(&key);
        self.texts.extend(match effect {
            WriteOp::Put(text) => Some((key, text)),
            WriteOp::Quarantine => Some((format!("damaged/{key}"), found.unwrap())),
            WriteOp::Remove => None,
        });
        WriteResult::Done
    }

    fn carry_out(&mut self, job: StorageRequest) -> StorageResponse {
        let changes = match job {
            StorageRequest::Read(_) if self.is_unreadable => {
                return StorageResponse::Read(Err("blocked".into()));
            }
            StorageRequest::Read(places) => {
                return StorageResponse::Read(Ok(places
                    .iter()
                    .flat_map(|it| self.read(it))
                    .collect()));
            }
            StorageRequest::Write(changes) => changes,
        };
        let mut receipts = Vec::new();
        for change in changes {
            if self.room == Some(0) {
                if self.fails_late {
                    self.make(change);
                }
                return StorageResponse::Written {
                    receipts,
                    failure: Some("no space left".into()),
                };
            }
            self.room = self.room.map(|room| room - 1);
            receipts.push(self.make(change));
        }
        StorageResponse::Written { receipts, failure: None }
    }
}

impl StorageBackend for Connection {
    fn read_now(&self, place: &str) -> StorageEntries {
        self.storage.state().read(place)
    }

    fn send(&mut self, job: StorageRequest) {
        self.jobs.push_back(job);
    }

    fn poll(&mut self) -> Option<StorageResponse> {
        let is_stalled = self.storage.state().is_stalled;
        if is_stalled { None } else { self.wait() }
    }

    fn wait(&mut self) -> Option<StorageResponse> {
        let job = self.jobs.pop_front().filter(|_| !self.is_killed.load(Ordering::Relaxed))?;
        Some(self.storage.state().carry_out(job))
    }
}

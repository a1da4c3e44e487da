//! StorageBackend in IndexedDB, by way of `web/page/storage.js`.

use super::page;
use crate::platform::backend::{StorageBackend, StorageEntries, StorageRequest, StorageResponse};

struct Database;

pub fn open_storage() -> Box<dyn StorageBackend> {
    Box::new(Database)
}

// The page writes only well-formed JSON, of these very types.
impl StorageBackend for Database {
    fn read_now(&self, place: &str) -> StorageEntries {
        serde_json::from_str(&page::read_now(place)).unwrap_or_default()
    }

    fn send(&mut self, job: StorageRequest) {
        page::store(&serde_json::to_string(&job).unwrap_or_default());
    }

    fn poll(&mut self) -> Option<StorageResponse> {
        serde_json::from_str(&page::take_storage_response()?).ok()
    }

    /// A page cannot wait.
    fn wait(&mut self) -> Option<StorageResponse> {
        None
    }
}

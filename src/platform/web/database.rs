//! Storage in IndexedDB, through `web/page/storage.js`.

use super::page;
use crate::platform::backend::{StorageBackend, StorageEntries, StorageRequest, StorageResponse};

struct Database;

pub fn open_storage() -> Box<dyn StorageBackend> {
    Box::new(Database)
}

// `storage.js` only produces valid JSON of these types, so parse errors are not reported.
impl StorageBackend for Database {
    fn read_now(&self, path: &str) -> StorageEntries {
        serde_json::from_str(&page::read_now(path)).unwrap_or_default()
    }

    fn send(&mut self, request: StorageRequest) {
        page::store(&serde_json::to_string(&request).unwrap_or_default());
    }

    fn poll(&mut self) -> Option<StorageResponse> {
        serde_json::from_str(&page::take_storage_response()?).ok()
    }

    /// A browser page cannot block.
    fn wait(&mut self) -> Option<StorageResponse> {
        None
    }
}

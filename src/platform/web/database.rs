//! Storage in IndexedDB, by way of `web/page/storage.js`.

use super::page;
use crate::platform::storage::{Job, News, Storage, Texts};

struct Database;

pub fn open_storage() -> Box<dyn Storage> {
    Box::new(Database)
}

// The page writes only well-formed JSON, of these very types.
impl Storage for Database {
    fn read_now(&self, place: &str) -> Texts {
        serde_json::from_str(&page::read_now(place)).unwrap_or_default()
    }

    fn send(&mut self, job: Job) {
        page::store(&serde_json::to_string(&job).unwrap_or_default());
    }

    fn poll(&mut self) -> Option<News> {
        serde_json::from_str(&page::take_storage_news()?).ok()
    }

    /// A page cannot wait.
    fn wait(&mut self) -> Option<News> {
        None
    }
}

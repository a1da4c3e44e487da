//! Storage in IndexedDB, by way of `web/page/storage.js`.

use super::page;
use crate::platform::{Job, News};

pub struct Storage;

impl Storage {
    pub fn open() -> Self {
        Self
    }

    /// The settings and the games in progress, which the page reads before it starts the game.
    pub fn first_look(&self) -> Vec<(String, String)> {
        serde_json::from_str(&page::first_look()).unwrap_or_default()
    }

    pub fn send(&mut self, job: Job) {
        page::store(&serde_json::to_string(&job).unwrap_or_default());
    }

    pub fn poll(&mut self) -> Option<News> {
        Some(
            serde_json::from_str(&page::take_storage_news()?)
                .unwrap_or_else(|error| News::Failed(error.to_string())),
        )
    }
}

//! Runs the engine in a Web Worker. Bevy's task pools would run it on the page's own thread.

use super::page;
use crate::engine::{EngineError, Reply, Request};

/// Has at most one pending request.
#[derive(Default)]
pub struct EngineClient {
    pending: Option<u64>,
}

impl EngineClient {
    /// Sends a request, and cancels any pending one.
    pub fn send(&mut self, request: Request) {
        self.pending = Some(request.id);
        // If serialising failed, the worker would reject the empty text and `poll` would report it.
        page::ask_engine(&serde_json::to_string(&request).unwrap_or_default());
    }

    pub fn cancel(&mut self) {
        self.pending = None;
        page::cancel_engine();
    }

    pub fn poll(&mut self) -> Option<Reply> {
        let id = self.pending?;
        let answered = match page::take_engine_reply() {
            Ok(json) => serde_json::from_str(&json?).map_err(|_| EngineError::InvalidMessage),
            Err(thrown) => Err(page::read_thrown(thrown).unwrap_or(EngineError::InvalidMessage)),
        };
        self.pending = None;
        Some(answered.unwrap_or_else(|failure| Reply { id, answer: Err(failure), millis: 0 }))
    }
}

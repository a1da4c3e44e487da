//! Runs the engine in a Web Worker. Bevy's task pools would run it on the page's own thread.

use super::page;
use crate::engine::{Reply, Request};

/// Holds one question at a time.
#[derive(Default)]
pub struct EngineLink {
    pending: Option<u64>,
}

impl EngineLink {
    /// Asks a question in place of any earlier one.
    pub fn send(&mut self, request: Request) {
        self.pending = Some(request.id);
        // If this were ever empty, the worker would refuse it and `poll` would say so.
        page::ask_engine(&serde_json::to_string(&request).unwrap_or_default());
    }

    pub fn cancel(&mut self) {
        self.pending = None;
        page::cancel_engine();
    }

    pub fn poll(&mut self) -> Option<Reply> {
        let id = self.pending?;
        let reply = match page::take_engine_reply() {
            Ok(json) => serde_json::from_str(&json?).map_err(|error| error.to_string()),
            Err(cause) => Err(cause.as_string().unwrap_or_default()),
        };
        self.pending = None;
        Some(reply.unwrap_or_else(|cause| Reply { id, answer: Err(cause), millis: 0 }))
    }
}

//! The query that the engine is working on, and whether the engine has failed at it.

use super::activity::EngineQuery;
use crate::engine::{EngineError, Request};

#[derive(Debug, Default)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct EngineStatus {
    query: Option<EngineQuery>,
    /// Every new query gets a new id, so that a reply to an earlier query can be dropped.
    id: u64,
    failure: Option<EngineError>,
}

impl EngineStatus {
    /// Does nothing if the query is unchanged.
    pub fn set_query(&mut self, query: Option<EngineQuery>) {
        if query != self.query {
            self.query = query;
            self.failure = None;
            self.id += 1;
        }
    }

    pub fn query(&self) -> Option<&EngineQuery> {
        self.query.as_ref()
    }

    /// The engine is not asked again until the query changes.
    pub fn fail(&mut self, error: EngineError) {
        self.failure = Some(error);
    }

    pub fn failure(&self) -> Option<&EngineError> {
        self.failure.as_ref()
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// The id that a reply must carry, if a reply is wanted.
    pub fn awaited_reply(&self) -> Option<u64> {
        (self.failure.is_none() && self.query.is_some()).then_some(self.id)
    }

    pub fn request(&self) -> Option<Request> {
        let id = self.awaited_reply()?;
        let EngineQuery { game, goal, task, seed } = self.query.clone()?;
        Some(Request { id, game, goal, task, seed })
    }
}

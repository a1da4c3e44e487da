//! For a system that has nothing to do until later, in an app that sleeps.

use std::time::Duration;

use bevy::prelude::*;

/// The earliest time, on the real clock, at which a frame has been asked for in this one.
#[derive(Resource, Default)]
pub struct WakeTimer(Option<Duration>);

impl WakeTimer {
    pub fn wake_at(&mut self, at: Duration) {
        self.0 = Some(self.0.map_or(at, |other| other.min(at)));
    }

    pub(in crate::app) fn take(&mut self) -> Option<Duration> {
        self.0.take()
    }
}

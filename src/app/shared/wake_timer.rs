//! Lets a system wake the sleeping app at a later time.

use std::time::Duration;

use bevy::prelude::*;

/// The earliest wake-up asked for in this frame, as `Time<Real>::elapsed`. The timer is cleared
/// after every frame, so a system must set it in each frame for as long as it waits.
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

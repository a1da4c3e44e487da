//! Limits the frame rate where waiting for the display does not.
//!
//! A minimised or covered window presents no frames, so its animations would take a whole core.
//! Wayland has the opposite problem: it would block the app for as long as the window is hidden.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    window::{Monitor, PresentMode, RequestRedraw, WindowOccluded},
};

use crate::platform;

const HIDDEN_FRAME_TIME: Duration = Duration::from_millis(50);
const MIN_REFRESH_MILLIHERTZ: u32 = 60_000;

/// Mailbox never waits for the compositor.
pub(super) fn present_mode() -> PresentMode {
    if platform::uses_wayland() { PresentMode::Mailbox } else { PresentMode::default() }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, wait_out_frame.run_if(on_message::<RequestRedraw>));
    app.init_resource::<IsOccluded>().add_systems(PreUpdate, track_occlusion);
}

#[derive(Resource, Default)]
struct IsOccluded(bool);

fn track_occlusion(mut changes: MessageReader<WindowOccluded>, mut state: ResMut<IsOccluded>) {
    if let Some(change) = changes.read().last() {
        state.0 = change.occluded;
    }
}

fn wait_out_frame(
    window: Single<&Window>,
    is_occluded: Res<IsOccluded>,
    monitors: Query<&Monitor>,
    mut previous_frame: Local<Option<Instant>>,
) {
    let refresh_rate = monitors.iter().filter_map(|it| it.refresh_rate_millihertz).max();
    if let Some(previous) = *previous_frame {
        let frame_time = min_frame_time(&window, is_occluded.0, refresh_rate);
        thread::sleep(frame_time.saturating_sub(previous.elapsed()));
    }
    *previous_frame = Some(Instant::now());
}

fn min_frame_time(window: &Window, is_occluded: bool, refresh_millihertz: Option<u32>) -> Duration {
    if is_occluded || window.physical_size().min_element() == 0 {
        HIDDEN_FRAME_TIME
    } else if window.present_mode == PresentMode::Mailbox {
        let refresh = refresh_millihertz.unwrap_or_default().max(MIN_REFRESH_MILLIHERTZ);
        // A little faster than the display, because a sleep tends to last longer than it was asked to.
        Duration::from_secs(1000) / refresh * 9 / 10
    } else {
        Duration::ZERO
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_window_that_does_not_wait_for_the_display_is_limited() {
        let shown = Window::default();
        let minimized = Window { resolution: (0, 0).into(), ..default() };
        let mailbox = Window { present_mode: PresentMode::Mailbox, ..default() };
        assert_eq!(min_frame_time(&shown, false, Some(60_000)), Duration::ZERO);
        assert_eq!(min_frame_time(&shown, true, Some(60_000)), HIDDEN_FRAME_TIME);
        assert_eq!(min_frame_time(&minimized, false, Some(60_000)), HIDDEN_FRAME_TIME);
        for (refresh, millis) in [(Some(144_000), 6), (Some(0), 14), (None, 14)] {
            assert_eq!(min_frame_time(&mailbox, false, refresh).as_millis(), millis);
        }
    }
}

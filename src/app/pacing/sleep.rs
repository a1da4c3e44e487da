//! Reactive mode: the app updates only for input, a `RequestRedraw`, the [`WakeTimer`] or
//! `platform::wake`.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use crate::{app::shared::WakeTimer, platform};

pub(super) fn plugin(app: &mut App) {
    let sleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: sleep, unfocused_mode: sleep })
        .add_systems(Startup, read_time_at_start_of_frame)
        .add_systems(First, clear_redraw_requests)
        .add_systems(
            PreUpdate,
            drop_repeated_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        );
    if let Some(event_loop) = app.world().get_resource::<EventLoopProxyWrapper>() {
        let event_loop = (**event_loop).clone();
        platform::set_waker(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
        app.add_systems(Last, schedule_wake_up);
    }
}

/// With a `TimeReceiver`, Bevy uses the time of the last drawn frame, which may be an hour ago.
fn read_time_at_start_of_frame(mut commands: Commands) {
    commands.remove_resource::<TimeReceiver>();
}

/// A message lasts for several frames, and Bevy would run another update in each of them.
fn clear_redraw_requests(mut requests: ResMut<Messages<RequestRedraw>>) {
    requests.clear();
}

/// bevy_egui reports the modifier keys every frame, and egui answers any event with a repaint.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(modifiers) => {
            std::mem::replace(&mut *last, *modifiers) != *modifiers
        }
        _ => true,
    });
}

/// Only the earliest wake-up is scheduled. Systems that need a later one set the timer again then.
fn schedule_wake_up(
    mut timer: ResMut<WakeTimer>,
    time: Res<Time<Real>>,
    mut scheduled: Local<Duration>,
) {
    const TOLERANCE: Duration = Duration::from_millis(5);
    let Some(at) = timer.take() else { return };
    let now = time.elapsed();
    if *scheduled <= now || at + TOLERANCE < *scheduled {
        *scheduled = at;
        let into_frame = time.last_update().map(|start| start.elapsed()).unwrap_or_default();
        platform::wake_after(at.saturating_sub(now + into_frame));
    }
}

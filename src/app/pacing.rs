//! Lets the app sleep whenever nothing moves. Whatever needs another frame writes `RequestRedraw`.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::{GameTable, table::Happened};
use crate::platform;

/// A change takes a few frames to pass through menus, assets and the renderer.
const FRAMES_AFTER_CHANGE: u32 = 4;
/// At the start, shaders have to load as well.
const FRAMES_AT_START: u32 = 30;

pub(super) fn plugin(app: &mut App) {
    if let Some(event_loop) = app.world().get_resource::<EventLoopProxyWrapper>() {
        let event_loop = (**event_loop).clone();
        platform::set_waker(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
    }
    app.init_resource::<WinitSettings>()
        .add_systems(
            PreUpdate,
            drop_repeated_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, (stay_awake_after_changes, set_alarm));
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

fn stay_awake_after_changes(
    mut window_events: MessageReader<WindowEvent>,
    mut happened: MessageReader<Happened>,
    mut frames_left: Local<Option<u32>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let frames_left = frames_left.get_or_insert(FRAMES_AT_START);
    if window_events.read().count() + happened.read().count() > 0 {
        *frames_left = FRAMES_AFTER_CHANGE.max(*frames_left);
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}

/// A game with a clock wakes a few times a second, to start the clock and to show it.
fn set_alarm(table: Res<GameTable>, mut settings: ResMut<WinitSettings>) {
    let is_timed = table.session().clock().is_some() && table.session().awaits_human();
    let sleep = UpdateMode::reactive_low_power(Duration::from_millis(if is_timed {
        250
    } else {
        3_600_000
    }));
    *settings = WinitSettings { focused_mode: sleep, unfocused_mode: sleep };
}

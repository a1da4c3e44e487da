//! Asks for frames on the board's behalf. The app draws nothing unless asked: see `app::pacing`.

use bevy::{prelude::*, window::RequestRedraw};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(request_redraw_on::<Add>).add_observer(request_redraw_on::<Remove>);
}

/// Add this system with a run condition that holds for as long as an animation runs.
pub(super) fn request_redraw(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}

/// Spawning or despawning a shape needs no request of its own.
fn request_redraw_on<E: Event>(_: On<E, Mesh2d>, redraw: MessageWriter<RequestRedraw>) {
    request_redraw(redraw);
}

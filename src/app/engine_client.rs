//! Sends requests to the engine's thread or worker, and writes its replies as messages.

use std::time::Duration;

use bevy::prelude::*;

use super::shared::{Animating, AppSystems, WakeTimer};
use crate::{
    engine::Reply,
    game::{EngineStatus, thinking_time},
    platform::EngineClient,
    storage::Settings,
};

#[derive(Resource, Default)]
struct EngineConnection {
    /// Wakes the app when it has a reply.
    client: EngineClient,
    request_id: Option<u64>,
    reply: Option<Reply>,
    /// When the request was sent or the board last moved, whichever is later, on the real clock.
    resting_since: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EngineConnection>().add_systems(
        Update,
        (deliver_reply.in_set(AppSystems::Input), send_request.in_set(AppSystems::Present)),
    );
}

/// The search starts at once, while the last turn is still being animated.
fn send_request(
    status: Res<EngineStatus>,
    time: Res<Time<Real>>,
    mut engine: ResMut<EngineConnection>,
) {
    if status.awaited_reply() == engine.request_id {
        return;
    }
    engine.request_id = status.awaited_reply();
    engine.reply = None;
    engine.resting_since = time.elapsed();
    match status.request() {
        Some(request) => engine.client.send(request),
        None => engine.client.cancel(),
    }
}

fn deliver_reply(
    animating: Res<Animating>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut engine: ResMut<EngineConnection>,
    mut timer: ResMut<WakeTimer>,
    mut replies: MessageWriter<Reply>,
) {
    if let Some(reply) = engine.client.poll() {
        engine.reply = Some(reply);
    }
    if **animating {
        engine.resting_since = time.elapsed();
    }
    let Some(reply) = &engine.reply else { return };
    let due = engine.resting_since + thinking_time::pause_before(reply, settings.speed.factor());
    if time.elapsed() < due {
        timer.wake_at(due);
    } else if let Some(reply) = engine.reply.take() {
        replies.write(reply);
    }
}

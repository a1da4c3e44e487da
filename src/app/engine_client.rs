//! Sends requests to the engine's thread or worker, and writes its replies as messages.

use std::time::Duration;

use bevy::prelude::*;

use super::shared::{Animating, AppSystems, WakeTimer};
use crate::{
    engine::{Answer, Reply},
    game::EngineStatus,
    platform::EngineClient,
};

/// How long the board rests before the computer moves, so that its move is not missed.
const PAUSE: Duration = Duration::from_millis(450);

#[derive(Resource, Default)]
struct EngineConnection {
    /// Wakes the app when it has a reply.
    client: EngineClient,
    request_id: Option<u64>,
    reply: Option<Reply>,
    /// When the reply may be played, on the real clock.
    due: Duration,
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
    engine.due = time.elapsed() + PAUSE;
    match status.request() {
        Some(request) => engine.client.send(request),
        None => engine.client.cancel(),
    }
}

fn deliver_reply(
    animating: Res<Animating>,
    time: Res<Time<Real>>,
    mut engine: ResMut<EngineConnection>,
    mut timer: ResMut<WakeTimer>,
    mut replies: MessageWriter<Reply>,
) {
    if let Some(reply) = engine.client.poll() {
        engine.reply = Some(reply);
    }
    if **animating {
        engine.due = time.elapsed() + PAUSE;
    }
    let is_due = time.elapsed() >= engine.due;
    if let Some(reply) = engine.reply.take_if(|reply| is_due || moves_no_piece(reply)) {
        replies.write(reply);
    } else if engine.reply.is_some() {
        timer.wake_at(engine.due);
    }
}

fn moves_no_piece(reply: &Reply) -> bool {
    match &reply.answer {
        Ok(Answer::Hint(_) | Answer::Lines(_) | Answer::Verdict(_)) => true,
        Ok(Answer::Continuation(turns)) => turns.is_empty(),
        _ => false,
    }
}

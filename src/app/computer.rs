//! Asks the engine whatever the table wants of it, and passes on its reply.

use std::time::Duration;

use bevy::prelude::*;

use super::shared::{Animating, AppSystems, Ask, Model, WakeTimer};
use crate::{
    engine::{Answer, Reply},
    game::PlayCommand,
    platform::EngineClient,
};

/// How long the board rests before the computer moves, so that its move is not missed.
const PAUSE: Duration = Duration::from_millis(450);

#[derive(Resource, Default)]
struct Computer {
    /// It wakes the app when it has a reply.
    link: EngineClient,
    asked: Option<u64>,
    reply: Option<Reply>,
    /// When the reply may be played, on the real clock.
    due: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Computer>().add_systems(
        Update,
        (deliver_reply.in_set(AppSystems::Input), ask_engine.in_set(AppSystems::Present)),
    );
}

/// The search starts at once, while the last turn is still being shown.
fn ask_engine(model: Res<Model>, time: Res<Time<Real>>, mut computer: ResMut<Computer>) {
    let wanted = model.table().awaited_reply();
    if wanted != computer.asked {
        (computer.asked, computer.reply, computer.due) = (wanted, None, time.elapsed() + PAUSE);
        match model.table().engine_request() {
            Some(request) => computer.link.send(request),
            None => computer.link.cancel(),
        }
    }
}

fn deliver_reply(
    mut computer: ResMut<Computer>,
    animating: Res<Animating>,
    time: Res<Time<Real>>,
    mut alarm: ResMut<WakeTimer>,
    mut ask: MessageWriter<Ask>,
) {
    if let Some(reply) = computer.link.poll() {
        computer.reply = Some(reply);
    }
    if **animating {
        computer.due = time.elapsed() + PAUSE;
    }
    let is_due = time.elapsed() >= computer.due;
    // Advice moves no piece, so it need not wait.
    let is_advice = |reply: &Reply| match &reply.answer {
        Ok(Answer::Hint(_) | Answer::Lines(_) | Answer::Verdict(_)) => true,
        Ok(Answer::Continuation(turns)) => turns.is_empty(),
        _ => false,
    };
    if let Some(reply) = computer.reply.take_if(|reply| is_due || is_advice(reply)) {
        ask.write(Ask(PlayCommand::Engine(reply).into()));
    } else if computer.reply.is_some() {
        alarm.wake_at(computer.due);
    }
}

//! Asks the engine when it is the computer's turn, and passes on its reply.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{GameTable, Phase, Screen, board::Playback, table::Ask};
use crate::{
    engine::{Answer, Reply},
    platform::EngineLink,
    play::Intent,
};

/// How long the board rests before the computer moves, so that its move is not missed.
const PAUSE: Duration = Duration::from_millis(450);

#[derive(Resource, Default)]
struct Computer {
    link: EngineLink,
    asked: Option<u64>,
    reply: Option<Reply>,
    /// When the reply may be played, on the real clock.
    due: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Computer>().add_systems(
        Update,
        (
            deliver_reply.in_set(Phase::Input).run_if(in_state(Screen::Game)),
            ask_engine.in_set(Phase::Present),
        ),
    );
}

/// The search starts at once, while the last turn is still being shown.
fn ask_engine(
    table: Res<GameTable>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut computer: ResMut<Computer>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let wanted = table.awaited_reply().filter(|_| *screen == Screen::Game);
    if wanted != computer.asked {
        (computer.asked, computer.reply, computer.due) = (wanted, None, time.elapsed() + PAUSE);
        match wanted.and_then(|_| table.engine_request()) {
            Some(request) => computer.link.send(request),
            None => computer.link.cancel(),
        }
    }
    if wanted.is_some() {
        redraw.write(RequestRedraw);
    }
}

fn deliver_reply(
    mut computer: ResMut<Computer>,
    playback: Res<Playback>,
    time: Res<Time<Real>>,
    mut ask: MessageWriter<Ask>,
) {
    if let Some(reply) = computer.link.poll() {
        computer.reply = Some(reply);
    }
    if playback.is_playing() {
        computer.due = time.elapsed() + PAUSE;
    }
    // Advice moves no piece, so it need not wait.
    let is_advice = |reply: &Reply| {
        matches!(reply.answer, Ok(Answer::Hint(_) | Answer::Lines(_) | Answer::Verdict(_)))
    };
    if (time.elapsed() >= computer.due || computer.reply.as_ref().is_some_and(is_advice))
        && let Some(reply) = computer.reply.take()
    {
        ask.write(Ask(Intent::Engine(reply)));
    }
}

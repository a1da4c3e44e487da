//! Follows the board's animation for the UI, which must not run ahead of it. See `held.rs`.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::EguiContext;

use super::widgets::press;
use crate::app::board::CueStarted;
use crate::app::shared::{Animating, AppSystems, BoardPhase, FastForward};
use crate::rules::Side;
use crate::view::{Cue, GameEvent};

/// Times are on `Time<Real>`, which is also egui's clock.
#[derive(Resource, Default)]
pub struct TurnAnimation {
    /// Whether a turn or a finale is playing. The deal does not count.
    pub is_playing: bool,
    /// Whether the latest animation has come to a finale.
    pub has_reached_finale: bool,
    /// Whether the latest cue was a crown's landing, or the light that follows it.
    pub has_crowned: bool,
    /// The side that the latest animation has taken several pieces from.
    pub chain_victim: Option<Side>,
    /// Whether that chain has made its last landing.
    pub has_chain_ended: bool,
    /// Counts the changes that were not animated, such as an undo or a new game.
    pub board_changes: u32,
    /// When the finale ended and the awards began to land. `None` once they have been hurried.
    pub awards_since: Option<f64>,
    pub last_hurried: f64,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TurnAnimation>()
        .add_observer(follow_crowning)
        .add_observer(follow_chain)
        .add_systems(Update, follow_board.after(AppSystems::Present));
}

fn follow_crowning(started: On<CueStarted>, mut turn: ResMut<TurnAnimation>) {
    match started.cue {
        Cue::Crown(_) => turn.has_crowned = true,
        Cue::KingLine { .. } => {}
        _ => turn.has_crowned = false,
    }
}

fn follow_chain(started: On<CueStarted>, mut turn: ResMut<TurnAnimation>) {
    match started.cue {
        Cue::Hop { jump_index: None | Some(0), .. } => turn.chain_victim = None,
        Cue::Take { side, jump_index: 1.., .. } => {
            turn.chain_victim = Some(side);
            turn.has_chain_ended = false;
        }
        Cue::ChainEnd { .. } => turn.has_chain_ended = true,
        _ => {}
    }
}

#[expect(clippy::too_many_arguments, reason = "a system's parameters")]
fn follow_board(
    mut events: MessageReader<GameEvent>,
    mut fast_forward: MessageReader<FastForward>,
    animating: Res<Animating>,
    phase: Res<BoardPhase>,
    time: Res<Time<Real>>,
    mut egui: Single<&mut EguiContext>,
    mut turn: ResMut<TurnAnimation>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let now = time.elapsed_secs_f64();
    let is_hurried = fast_forward.read().count() > 0;
    if is_hurried {
        turn.last_hurried = now;
        turn.awards_since = None;
    }
    for event in events.read() {
        match event {
            GameEvent::Animate(_) => turn.is_playing = true,
            GameEvent::Started | GameEvent::BoardChanged => {
                turn.is_playing = false;
                turn.chain_victim = None;
                turn.board_changes += 1;
            }
            _ => continue,
        }
        turn.has_reached_finale = false;
        turn.awards_since = None;
    }
    turn.has_reached_finale |= *phase == BoardPhase::Finale;
    if !turn.is_playing || **animating {
        return;
    }
    // A press hurries the animation to its end. The pressed button has to stay until it is
    // released, and egui sees the press only later in this frame.
    if is_hurried {
        redraw.write(RequestRedraw);
    } else if !press::is_any_down(egui.get_mut()) {
        turn.is_playing = false;
        turn.awards_since = turn.has_reached_finale.then_some(now);
    }
}

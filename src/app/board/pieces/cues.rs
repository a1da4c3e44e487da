//! Starts the tween for each cue that moves a piece.

use bevy::prelude::*;

use super::{
    grip::Grip,
    piece::{BoardPiece, PieceLocation, count_in_tray},
    pose::Pose,
    tween::{PieceTween, TweenStyle},
};
use crate::{
    app::board::{context::BoardContext, playback::CueStarted},
    rules::Point,
    view::{Cue, Mover},
};

const LANDING_SECONDS: f32 = 0.22;
const CROWNING_SECONDS: f32 = 0.45;
/// Each jump of a chain is this much higher than the one before, whose first has a height of 1.
const HEIGHT_PER_JUMP: f32 = 0.35;
const MAX_JUMP_HEIGHT: f32 = 2.4;
/// A king is heavy, so it jumps lower and lands harder than a man.
const KING_HEIGHT_SHARE: f32 = 0.8;
const KING_SQUASH_FACTOR: f32 = 1.6;
const STEP_SQUASH: f32 = 0.1;
const JUMP_SQUASH: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(move_piece);
}

fn move_piece(
    started: On<CueStarted>,
    board: BoardContext,
    mut pieces: Query<(&mut BoardPiece, &Pose, &Grip)>,
) {
    let Some((at, tween)) = tween_for(&started, &board) else { return };
    let free_slot = match started.cue {
        Cue::Take { side, .. } | Cue::Huff { side, .. } => {
            count_in_tray(pieces.iter().map(|(piece, ..)| piece), side)
        }
        _ => 0,
    };
    let found = pieces.iter_mut().find(|(piece, ..)| piece.point() == Some(at));
    let Some((mut piece, pose, grip)) = found else { return };
    piece.tween = Some(tween.delayed(-started.elapsed));
    match started.cue {
        Cue::Hop { to, .. } => {
            piece.location = PieceLocation::On(to);
            if grip.is_dragged() {
                piece.tween = Some(PieceTween::from_pose(*pose, TweenStyle::Drop, tween.duration));
            }
        }
        Cue::Take { .. } | Cue::Huff { .. } => piece.location = PieceLocation::Tray(free_slot),
        Cue::Crown(_) => piece.king = true,
        Cue::Freeze(_) => piece.frozen = true,
        _ => {}
    }
}

/// The point of the piece that the cue moves, and its tween.
fn tween_for(started: &CueStarted, board: &BoardContext) -> Option<(Point, PieceTween)> {
    let duration = started.duration;
    let (at, style, duration) = match started.cue {
        Cue::Hop { from, jump_index: None, .. } => (from, TweenStyle::Step, duration),
        Cue::Hop { from, jump_index: Some(index), is_king, .. } => {
            let height = jump_height(index, is_king, started.mover);
            (from, TweenStyle::Jump { height }, duration)
        }
        Cue::Land { at, jump_index, is_king } => {
            let squash = if jump_index.is_some() { JUMP_SQUASH } else { STEP_SQUASH };
            let squash = if is_king { squash * KING_SQUASH_FACTOR } else { squash };
            (at, TweenStyle::Landing { squash }, LANDING_SECONDS)
        }
        Cue::Take { at, jumped_from, .. } => {
            let knock = knock_direction(board.position_of(jumped_from), board.position_of(at));
            (at, TweenStyle::Captured { knock }, duration)
        }
        Cue::Huff { at, .. } => (at, TweenStyle::Huffed, duration),
        Cue::ShowMissedJump(at) => (at, TweenStyle::Tremble, duration),
        Cue::Crown(at) => (at, TweenStyle::Crowning, CROWNING_SECONDS),
        Cue::Freeze(at) => (at, TweenStyle::Freezing, duration),
        _ => return None,
    };
    Some((at, PieceTween::from_point(at, style, duration)))
}

fn jump_height(jump_index: usize, is_king: bool, mover: Mover) -> f32 {
    let growth = if mover == Mover::Opponent { HEIGHT_PER_JUMP / 2.0 } else { HEIGHT_PER_JUMP };
    let height = (1.0 + growth * jump_index as f32).min(MAX_JUMP_HEIGHT);
    if is_king { height * KING_HEIGHT_SHARE } else { height }
}

/// A victim is knocked out of the jumper's way, towards the middle of the board.
fn knock_direction(jumper: Vec2, victim: Vec2) -> Vec2 {
    let forward = (victim - jumper).normalize_or_zero();
    if forward.perp().dot(victim) > 0.0 { -forward.perp() } else { forward.perp() }
}

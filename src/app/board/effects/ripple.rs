//! A chain's last landing sends a ripple along the board's lines, which jolts the pieces on them.

use bevy::prelude::*;

use super::{beam::Beam, timer::EffectTimer};
use crate::{
    app::board::{
        context::BoardContext,
        materials::ShapeSpawner,
        pieces::{BoardPiece, PieceTween, TweenStyle},
        playback::CueStarted,
    },
    view::{Cue, Mover},
};

/// In board units a second.
const SPEED: f32 = 13.0;
/// How long the light lingers on each link.
const GLOW_SECONDS: f32 = 0.09;
const JOLT_SECONDS: f32 = 0.2;
/// How far the ripple runs for each jump of the chain, in board units.
const REACH_PER_JUMP: f32 = 1.15;
const OPPONENTS_REACH: f32 = 1.9;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send_ripple);
}

fn send_ripple(
    started: On<CueStarted>,
    board: BoardContext,
    mut pieces: Query<&mut BoardPiece>,
    mut spawner: ShapeSpawner,
) {
    let Cue::ChainEnd { at, jumps } = started.cue else { return };
    if board.settings.reduced_motion() {
        return;
    }
    let reach = match started.mover {
        Mover::Opponent => OPPONENTS_REACH,
        Mover::Player | Mover::Other => REACH_PER_JUMP * jumps as f32,
    };
    let distance = |point| board.position_of(point).distance(board.position_of(at));
    let strength = |point| 1.0 - (distance(point) / reach).powi(2);
    let lines = board.scene.board;
    for near in lines.points().into_iter().filter(|&point| strength(point) > 0.0) {
        let is_outward = |&far: &_| (distance(far), far) > (distance(near), near);
        for far in lines.neighbours(near).into_iter().filter(is_outward) {
            let [from, to] = [near, far].map(|point| board.position_of(point));
            let colour = board.colour_for(started.mover).with_alpha(strength(near));
            let seconds = from.distance(to) / SPEED;
            let timer = EffectTimer::new(seconds + GLOW_SECONDS).delayed(distance(near) / SPEED);
            Beam::new(from, to, colour, seconds).spawn(timer, &mut spawner);
        }
    }
    for mut piece in pieces.iter_mut().filter(|piece| piece.tween.is_none()) {
        if let Some(point) = piece.point().filter(|&point| point != at && strength(point) > 0.0) {
            let jolt = TweenStyle::Bounce { height: 0.45 * strength(point), times: 1.0 };
            let tween = PieceTween::from_point(point, jolt, JOLT_SECONDS);
            piece.tween = Some(tween.delayed(distance(point) / SPEED));
        }
    }
}

//! The camera leans in on a long chain or a crowning, and the rest of the board dims.

use bevy::prelude::*;

use super::timer::{EffectTimer, advance_timers};
use crate::{
    app::{
        board::{
            context::BoardContext,
            ordering::BoardSystems,
            pieces::{BoardPiece, Pose},
            playback::{CueStarted, Playback},
            spotlight::Spotlight,
        },
        shared::{BoardZoom, layout::Layout},
    },
    rules::Point,
    view::{Cue, Mover},
};

const MIN_JUMPS: usize = 3;
const LEAN_IN_SECONDS: f32 = 0.25;
const LEAN_OUT_SECONDS: f32 = 0.3;
/// How long a crowning's close-up is held after the crown has landed.
const CROWN_HOLD_SECONDS: f32 = 0.4;
/// How quickly the camera follows the piece, and its zoom each new jump.
const FOLLOW_RATE: f32 = 9.0;
/// The zoom at the start of a chain and at a crowning, as shares of the full zoom.
const START_DEPTH: f32 = 0.1;
const CROWN_DEPTH: f32 = 0.55;
const DEPTH_PER_JUMP: f32 = 0.22;
/// The extra zoom on an impact, which then eases off.
const IMPACT_DEPTH: f32 = 0.14;
/// The darkness before any zoom, and at full zoom.
const DARKNESS: [f32; 2] = [0.45, 0.8];
/// The share of the zoom and the darkness that a turn against the player gets.
const OPPONENTS_SHARE: f32 = 0.55;
/// At full zoom the farthest point moves this far, in board units, and so stays within the frame.
const MAX_SHIFT: f32 = 0.45;

#[derive(Component)]
pub(super) struct CloseUp {
    /// Where the piece that the camera follows stands, or is heading.
    subject: Point,
    /// The position that the camera has followed the piece to.
    followed: Vec2,
    depth: f32,
    target_depth: f32,
    strength: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>()
        .add_observer(start_close_up)
        .add_observer(follow_chain)
        .add_systems(Update, aim_camera.after(advance_timers).in_set(BoardSystems::Prepare));
}

fn start_close_up(
    started: On<CueStarted>,
    board: BoardContext,
    running: Option<Single<(&mut CloseUp, &mut EffectTimer)>>,
    mut commands: Commands,
) {
    let (subject, depth, seconds) = match started.cue {
        Cue::ChainStart { at, jumps: MIN_JUMPS.. } => (at, START_DEPTH, started.duration),
        Cue::CrownFalls(at) => (at, CROWN_DEPTH, started.duration + CROWN_HOLD_SECONDS),
        _ => return,
    };
    if board.settings.reduced_motion() {
        return;
    }
    let mut timer = EffectTimer::new(seconds + LEAN_OUT_SECONDS).delayed(-started.elapsed);
    if let Some((mut close_up, mut old_timer)) = running.map(Single::into_inner) {
        // The camera goes on from where it is, without a jerk.
        let level = (old_timer.age / LEAN_IN_SECONDS)
            .min((old_timer.lifetime - old_timer.age) / LEAN_OUT_SECONDS);
        let head_start = level.min(1.0) * LEAN_IN_SECONDS;
        timer.age += head_start;
        timer.lifetime += head_start;
        *old_timer = timer;
        close_up.subject = subject;
        return;
    }
    let strength = if started.mover == Mover::Opponent { OPPONENTS_SHARE } else { 1.0 };
    let followed = board.position_of(subject);
    commands.spawn((CloseUp { subject, followed, depth, target_depth: depth, strength }, timer));
}

fn follow_chain(started: On<CueStarted>, mut close_up: Single<&mut CloseUp>) {
    match started.cue {
        Cue::Hop { to, jump_index: Some(index), .. } => {
            close_up.subject = to;
            close_up.target_depth = (START_DEPTH + DEPTH_PER_JUMP * (index + 1) as f32).min(1.0);
        }
        Cue::Take { .. } | Cue::Crown(_) => close_up.depth += IMPACT_DEPTH,
        _ => {}
    }
}

pub(super) fn aim_camera(
    layout: Res<Layout>,
    playback: Res<Playback>,
    close_up: Option<Single<(&mut CloseUp, &EffectTimer)>>,
    pieces: Query<(&BoardPiece, &Pose)>,
    mut zoom: ResMut<BoardZoom>,
    mut spotlight: ResMut<Spotlight>,
) {
    let Some((mut close_up, timer)) = close_up.map(Single::into_inner) else {
        zoom.set_if_neq(default());
        spotlight.set_if_neq(default());
        return;
    };
    let subject = pieces.iter().find(|(piece, _)| piece.point() == Some(close_up.subject));
    let position = subject.map_or(close_up.followed, |(_, pose)| pose.position);
    let target_depth = close_up.target_depth;
    close_up.followed.smooth_nudge(&position, FOLLOW_RATE, playback.delta());
    close_up.depth.smooth_nudge(&target_depth, FOLLOW_RATE, playback.delta());

    let lean = close_up.strength * timer.envelope(LEAN_IN_SECONDS, LEAN_OUT_SECONDS);
    let points = layout.orientation.board.points().into_iter();
    let extent = points.map(|it| layout.point_position(it).abs().max_element()).fold(1.0, f32::max);
    // With the focus halfway to the piece, no point is further from it than 1.5 times the extent.
    let full_zoom = MAX_SHIFT / (1.5 * extent);
    *zoom = BoardZoom {
        focus: close_up.followed / 2.0,
        scale: 1.0 + full_zoom * close_up.depth * lean,
    };
    let darkness = lean * DARKNESS[0].lerp(DARKNESS[1], close_up.depth.min(1.0));
    *spotlight = Spotlight { centre: position, darkness, lit_side: None };
}

//! A piece in the player's hand: it rises when selected, follows a drag, and tilts as it moves.

use bevy::prelude::*;

use super::{
    piece::{BoardPiece, PieceSystems},
    pose::Pose,
    tween::{PieceTween, TweenStyle},
};
use crate::app::{
    board::{context::BoardContext, playback::Playback},
    shared::BoardPointer,
};

const LIFT_SECONDS: f32 = 0.14;
const SPRING_BACK_SECONDS: f32 = 0.32;
const SELECTED_LIFT: f32 = 0.7;
const DRAGGED_LIFT: f32 = 1.25;
/// How far above a finger a piece rides: in board units, or in pixels if that is further.
const ABOVE_FINGER: f32 = 0.6;
const ABOVE_FINGER_PIXELS: f32 = 50.0;
/// The tilt that a drag of one board unit adds. The tilt is at most 1.
const TILT_PER_UNIT: f32 = 2.4;
const TILT_DECAY_RATE: f32 = 11.0;
/// A smaller tilt cannot be seen, and is dropped so that the app can sleep.
const MIN_TILT: f32 = 0.01;

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) struct Grip {
    is_selected: bool,
    /// Runs from 0 to 1 while the piece is picked up, and back while it is put down.
    raised: f32,
    drag: Option<Drag>,
}

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    /// In board units.
    pointer: Vec2,
    /// From the pointer to the piece, so that a finger does not hide it.
    offset: Vec2,
    /// Runs from 0 to 1 at the start of the drag.
    raised: f32,
    tilt: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<BoardPiece, Grip>();
    app.add_systems(Update, update_grips.in_set(PieceSystems::Grip));
}

fn update_grips(
    board: BoardContext,
    pointer: Res<BoardPointer>,
    playback: Res<Playback>,
    mut pieces: Query<(&mut BoardPiece, &mut Grip, &Pose)>,
) {
    let BoardContext { scene, layout, settings, .. } = &board;
    // With reduced motion every change is complete at once.
    let seconds = if settings.reduced_motion() { f32::INFINITY } else { playback.delta() };
    for (mut piece, mut grip, pose) in &mut pieces {
        let point = piece.point();
        let dragged_to = pointer.drag(scene, layout).filter(|&(from, _)| Some(from) == point);
        if let Some((_, position)) = dragged_to {
            let distance = ABOVE_FINGER.max(ABOVE_FINGER_PIXELS / layout.spacing);
            let offset =
                if pointer.is_touch { layout.up_for(piece.side) * distance } else { Vec2::ZERO };
            let start = Drag { pointer: position, offset, raised: 0.0, tilt: Vec2::ZERO };
            grip.drag = Some(grip.drag.unwrap_or(start).moved_to(position, seconds));
            piece.tween = None;
        } else if grip.drag.take().is_some() && piece.tween.is_none() {
            piece.tween =
                Some(PieceTween::from_pose(*pose, TweenStyle::SpringBack, SPRING_BACK_SECONDS));
        }
        // In the middle of a chain, the piece lands before it is raised again.
        let is_hopping = piece.tween.is_some_and(|tween| tween.style.is_part_of_hop());
        grip.is_selected = point.is_some() && point == scene.selected && !is_hopping;
        let change = if grip.is_selected { seconds } else { -seconds } / LIFT_SECONDS;
        grip.raised = (grip.raised + change).clamp(0.0, 1.0);
    }
}

impl Drag {
    fn moved_to(self, pointer: Vec2, seconds: f32) -> Self {
        let tilt = (self.tilt + (pointer - self.pointer) * TILT_PER_UNIT).clamp_length_max(1.0)
            * (-TILT_DECAY_RATE * seconds).exp();
        Self {
            pointer,
            raised: (self.raised + seconds / LIFT_SECONDS).min(1.0),
            tilt: if tilt.length() < MIN_TILT { Vec2::ZERO } else { tilt },
            ..self
        }
    }
}

impl Grip {
    pub fn is_dragged(&self) -> bool {
        self.drag.is_some()
    }

    /// A piece that is held still lets the app sleep.
    pub fn is_moving(&self) -> bool {
        self.raised != f32::from(self.is_selected)
            || self.drag.is_some_and(|drag| drag.raised < 1.0 || drag.tilt != Vec2::ZERO)
    }

    pub fn apply(&self, pose: Pose) -> Pose {
        let lift = SELECTED_LIFT * EaseFunction::BackOut.sample_clamped(self.raised);
        let Some(drag) = self.drag else { return Pose { lift: pose.lift.max(lift), ..pose } };
        let raised = EaseFunction::CubicOut.sample_clamped(drag.raised);
        Pose {
            position: drag.pointer + drag.offset * raised,
            lift: lift.lerp(DRAGGED_LIFT, raised),
            tilt: drag.tilt,
            ..pose
        }
    }
}

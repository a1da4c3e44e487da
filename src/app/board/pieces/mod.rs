//! The pieces. `cues` and `placement` decide where each belongs and start its tween, `grip` follows
//! the player's hand, and `motion` turns all that into a [`Pose`] and draws it.
//!
//! Enough piece entities for the largest board are spawned at startup, and never despawned.

mod cues;
mod grip;
mod motion;
mod piece;
mod placement;
mod pose;
mod tween;

use bevy::prelude::*;

use self::piece::{PieceSystems, count_in_tray};
pub(super) use self::tween::{PieceTween, TweenStyle};
pub use self::{
    piece::{BoardPiece, PieceLocation, PieceTouchedDown},
    pose::Pose,
    tween::TouchdownKind,
};
use super::{
    materials::{PieceUniform, ShapeSpawner},
    ordering::{BoardSystems, layer},
};
use crate::{
    app::shared::TrayCounts,
    rules::{BySide, MAX_PIECES_PER_SIDE, Piece, Side},
};

pub(super) fn plugin(app: &mut App) {
    let sets = (PieceSystems::Place, PieceSystems::Grip);
    app.configure_sets(Update, sets.chain().in_set(BoardSystems::Prepare))
        .add_plugins((cues::plugin, placement::plugin, grip::plugin, motion::plugin))
        .add_systems(Startup, spawn_pieces)
        .add_systems(Update, update_tray_counts.in_set(BoardSystems::Draw));
}

fn spawn_pieces(mut spawner: ShapeSpawner) {
    for side in Side::BOTH {
        for grain in 0..MAX_PIECES_PER_SIDE as u32 {
            let uniform = PieceUniform::of(Piece::man(side)).with_grain(grain);
            spawner.spawn_piece(uniform, Vec2::ZERO, layer::PIECES).insert(BoardPiece {
                side,
                king: false,
                frozen: false,
                location: PieceLocation::Unused,
                tween: None,
            });
        }
    }
}

fn update_tray_counts(pieces: Query<&BoardPiece>, mut trays: ResMut<TrayCounts>) {
    trays.0 = BySide::from_fn(|side| count_in_tray(pieces.iter(), side));
}

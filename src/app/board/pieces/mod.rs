//! The pieces. `cues` and `placement` decide where each belongs and start its tween, `grip` follows
//! the player's hand, and `motion` turns all that into a [`Pose`] and draws it.
//!
//! Enough piece entities for the largest board are spawned at startup, and never despawned.

mod cues;
mod grip;
mod motion;
mod placement;
mod pose;
mod tween;

use bevy::prelude::*;

pub(super) use self::tween::{PieceTween, TweenStyle};
pub use self::{pose::Pose, tween::TouchdownKind};
use super::{
    materials::{PieceUniform, ShapeSpawner},
    ordering::{BoardSystems, layer},
};
use crate::{
    app::shared::TrayCounts,
    rules::{BySide, MAX_PIECES_PER_SIDE, Piece, Point, Side},
};

#[derive(Component)]
#[require(Pose)]
pub struct BoardPiece {
    pub side: Side,
    pub king: bool,
    pub frozen: bool,
    /// During a tween, this is the destination.
    pub location: PieceLocation,
    pub(super) tween: Option<PieceTween>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceLocation {
    On(Point),
    Tray(usize),
    /// Not part of this game.
    Unused,
}

/// Triggered when a piece touches down at a moment that no cue marks.
#[derive(Event, Clone, Copy)]
pub struct PieceTouchedDown {
    /// In board units.
    pub position: Vec2,
    pub kind: TouchdownKind,
}

/// The steps of `BoardSystems::Prepare` that concern pieces, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PieceSystems {
    Place,
    Grip,
}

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

fn count_in_tray<'a>(pieces: impl Iterator<Item = &'a BoardPiece>, side: Side) -> usize {
    pieces
        .filter(|piece| piece.side == side && matches!(piece.location, PieceLocation::Tray(_)))
        .count()
}

impl BoardPiece {
    /// `None` unless the piece is on the board.
    pub(super) fn point(&self) -> Option<Point> {
        if let PieceLocation::On(point) = self.location { Some(point) } else { None }
    }
}

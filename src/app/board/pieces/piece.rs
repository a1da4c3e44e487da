//! A piece's component, and what the systems that move it share.

use bevy::prelude::*;

use super::{
    pose::Pose,
    tween::{PieceTween, TouchdownKind},
};
use crate::rules::{Point, Side};

#[derive(Component)]
#[require(Pose)]
pub struct BoardPiece {
    pub side: Side,
    pub king: bool,
    pub frozen: bool,
    /// During a tween, this is the destination.
    pub location: PieceLocation,
    pub(in crate::app::board) tween: Option<PieceTween>,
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
pub(super) enum PieceSystems {
    Place,
    Grip,
}

pub(super) fn count_in_tray<'a>(pieces: impl Iterator<Item = &'a BoardPiece>, side: Side) -> usize {
    pieces
        .filter(|piece| piece.side == side && matches!(piece.location, PieceLocation::Tray(_)))
        .count()
}

impl BoardPiece {
    /// `None` unless the piece is on the board.
    pub(in crate::app::board) fn point(&self) -> Option<Point> {
        if let PieceLocation::On(point) = self.location { Some(point) } else { None }
    }
}

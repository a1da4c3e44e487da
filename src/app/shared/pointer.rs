//! Where the player is pointing. `input` writes these resources, and `board` draws them.

use bevy::prelude::*;

use super::{layout::Layout, scene::CurrentScene};
use crate::rules::Point;

#[derive(Resource, Default)]
pub struct BoardPointer {
    /// In the window's logical pixels, while nothing covers the board. During a zoom, this is the
    /// position that the part of the board under the pointer has without the zoom.
    pub(in crate::app) position: Option<Vec2>,
    pub(in crate::app) is_touch: bool,
    /// Where the drag that is under way began.
    pub(in crate::app) dragged_from: Option<Point>,
}

/// The point that Enter would choose.
#[derive(Resource, Default)]
pub struct KeyboardCursor(pub Option<Point>);

/// Speeds up the animations under way, so that a player who has acted need not wait for them.
#[derive(Message)]
pub struct FastForward;

impl BoardPointer {
    /// The point whose piece is being dragged, and where to, in board units.
    pub fn drag(&self, scene: &CurrentScene, layout: &Layout) -> Option<(Point, Vec2)> {
        let from =
            self.dragged_from.filter(|&from| scene.is_editable || scene.selected == Some(from))?;
        Some((from, layout.to_board(self.position?)))
    }

    /// The point under the pointer, if a click there would do something.
    pub fn hovered_choice(&self, scene: &CurrentScene, layout: &Layout) -> Option<Point> {
        layout
            .point_at(self.position?, scene.selectable)
            .filter(|&it| scene.selectable.contains(it))
    }
}

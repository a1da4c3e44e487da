//! The resources that most of the board's systems read.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::shared::{BoardZoom, CurrentScene, CurrentTable, layout::Layout, theme::linear},
    rules::Point,
    storage::Settings,
    theme::Palette,
    view::Mover,
};

#[derive(SystemParam)]
pub(super) struct BoardContext<'w> {
    pub scene: Res<'w, CurrentScene>,
    pub layout: Res<'w, Layout>,
    pub settings: Res<'w, Settings>,
    pub table: Res<'w, CurrentTable>,
    pub zoom: Res<'w, BoardZoom>,
}

impl BoardContext<'_> {
    /// In board units.
    pub fn position_of(&self, point: Point) -> Vec2 {
        self.layout.point_position(point)
    }

    pub fn is_changed(&self) -> bool {
        self.scene.is_changed()
            || self.layout.is_changed()
            || self.settings.is_changed()
            || self.table.is_changed()
    }

    /// The colour of a turn's light. A turn against the player has the colour of a warning.
    pub fn colour_for(&self, mover: Mover) -> LinearRgba {
        let palette = self.palette();
        linear(if mover == Mover::Opponent { palette.danger } else { palette.choice })
    }

    pub fn palette(&self) -> &'static Palette {
        &self.table.theme.palette
    }
}

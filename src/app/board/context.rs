//! The resources that most of the board's systems read.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::shared::{
        CurrentScene,
        layout::Layout,
        theme::{Palette, palette_of},
    },
    rules::Point,
    storage::Settings,
};

#[derive(SystemParam)]
pub(super) struct BoardContext<'w> {
    pub scene: Res<'w, CurrentScene>,
    pub layout: Res<'w, Layout>,
    pub settings: Res<'w, Settings>,
}

impl BoardContext<'_> {
    /// In board units.
    pub fn position_of(&self, point: Point) -> Vec2 {
        self.layout.point_position(point)
    }

    pub fn is_changed(&self) -> bool {
        self.scene.is_changed() || self.layout.is_changed() || self.settings.is_changed()
    }

    pub fn palette(&self) -> &'static Palette {
        palette_of(self.settings.theme)
    }
}

//! Read-only access to everything that the UI shows.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;

use super::rotation::{rotated, window_centre};
use crate::{
    app::shared::{
        Animating, BoardPhase, CurrentScene, Localization, Model, PageStack, Preferences, Screen,
        TrayCounts,
        layout::{Layout, LayoutShape},
    },
    game::{BoardActivity, Session, Table},
    progress::{Achievements, Profile},
    rules::Side,
    storage::Settings,
};

#[derive(SystemParam)]
pub struct View<'w> {
    pub model: Res<'w, Model>,
    pub layout: Res<'w, Layout>,
    pub menus: Res<'w, PageStack>,
    pub scene: Res<'w, CurrentScene>,
    pub ceremony: Res<'w, BoardPhase>,
    pub trays: Res<'w, TrayCounts>,
    pub localization: Res<'w, Localization>,
    preferences: Res<'w, Preferences>,
    screen: Res<'w, State<Screen>>,
    animating: Res<'w, Animating>,
}

impl View<'_> {
    pub fn table(&self) -> &Table {
        self.model.table()
    }

    pub fn activity(&self) -> &dyn BoardActivity {
        self.table().activity()
    }

    pub fn session(&self) -> &Session {
        self.table().session()
    }

    pub fn settings(&self) -> &Settings {
        self.model.settings()
    }

    pub fn profile(&self) -> &Profile {
        self.model.store().profile()
    }

    pub fn achievements(&self) -> &Achievements {
        self.profile().achievements()
    }

    pub fn screen(&self) -> Screen {
        *self.screen.get()
    }

    /// Whether the board is still animating a turn.
    pub fn is_animating(&self) -> bool {
        **self.animating
    }

    pub fn is_wide(&self) -> bool {
        self.layout.shape == LayoutShape::Wide
    }

    /// Face to face, the player from whose edge the current page was opened.
    pub fn dialog_opener(&self) -> Side {
        let near = self.table().viewpoint();
        if self.menus.is_rotated() { near.opponent() } else { near }
    }

    pub fn reduced_motion(&self) -> bool {
        self.preferences.reduced_motion()
    }

    /// Converts a window position to egui points, allowing for a UI that is upside down.
    pub fn to_ui(&self, in_window: Vec2) -> egui::Pos2 {
        let position = egui::pos2(in_window.x, in_window.y) / self.layout.zoom;
        if self.menus.is_rotated() {
            rotated(position, window_centre(&self.layout))
        } else {
            position
        }
    }

    /// Converts a rectangle of the layout to egui points.
    pub fn ui_rect(&self, Rect { min, max }: Rect) -> egui::Rect {
        egui::Rect::from_x_y_ranges(min.x..=max.x, min.y..=max.y) / self.layout.zoom
    }
}

//! All that a pass over the menus may read. It can change nothing.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;

use crate::{
    app::shared::{
        Animating, Menus, Model, Screen,
        layout::{Form, Layout},
    },
    play::{Activity, Session, Table},
    progress::Profile,
    store::Settings,
};

#[derive(SystemParam)]
pub struct View<'w> {
    pub model: Res<'w, Model>,
    pub layout: Res<'w, Layout>,
    pub menus: Res<'w, Menus>,
    screen: Res<'w, State<Screen>>,
    animating: Res<'w, Animating>,
}

impl View<'_> {
    pub fn table(&self) -> &Table {
        self.model.table()
    }

    pub fn activity(&self) -> &dyn Activity {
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

    pub fn screen(&self) -> Screen {
        *self.screen.get()
    }

    /// Whether a turn is still being shown.
    pub fn is_animating(&self) -> bool {
        **self.animating
    }

    pub fn is_wide(&self) -> bool {
        self.layout.form == Form::Wide
    }

    /// Whether a study's panel has room for a row of buttons that step through its turns.
    pub fn has_roomy_panel(&self) -> bool {
        self.is_wide() || self.panel().height() > 290.0
    }

    pub fn to_ui(&self, in_window: Vec2) -> egui::Pos2 {
        egui::pos2(in_window.x, in_window.y) / self.layout.zoom
    }

    pub fn panel(&self) -> egui::Rect {
        egui::Rect::from_min_max(
            self.to_ui(self.layout.panel.min),
            self.to_ui(self.layout.panel.max),
        )
    }
}

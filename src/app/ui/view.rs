//! All that a pass over the menus may read. It can change nothing.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;

use super::turning::{middle, turned};
use crate::{
    app::shared::{
        Animating, BoardScene, Ceremony, Menus, Model, Preferences, Screen, Trays, Vocabulary,
        layout::{Form, Layout},
    },
    play::{Activity, Session, Table},
    progress::{Honours, Profile},
    rules::Side,
    store::Settings,
};

#[derive(SystemParam)]
pub struct View<'w> {
    pub model: Res<'w, Model>,
    pub layout: Res<'w, Layout>,
    pub menus: Res<'w, Menus>,
    pub scene: Res<'w, BoardScene>,
    pub ceremony: Res<'w, Ceremony>,
    pub trays: Res<'w, Trays>,
    pub vocabulary: Res<'w, Vocabulary>,
    preferences: Res<'w, Preferences>,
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

    pub fn honours(&self) -> &Honours {
        self.profile().honours()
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

    /// Face to face, whose edge the dialog on show was opened from.
    pub fn dialog_opener(&self) -> Side {
        let near = self.table().viewpoint();
        if self.menus.is_turned() { near.opponent() } else { near }
    }

    /// Whether the player has asked for less motion.
    pub fn is_calm(&self) -> bool {
        self.preferences.is_calm()
    }

    /// Where to paint so that it appears at this place in the window, even if the menus are turned.
    pub fn to_ui(&self, in_window: Vec2) -> egui::Pos2 {
        let place = egui::pos2(in_window.x, in_window.y) / self.layout.zoom;
        if self.menus.is_turned() { turned(place, middle(&self.layout)) } else { place }
    }

    /// One of the layout's rectangles, in the menus' own lengths.
    pub fn place(&self, Rect { min, max }: Rect) -> egui::Rect {
        egui::Rect::from_x_y_ranges(min.x..=max.x, min.y..=max.y) / self.layout.zoom
    }
}

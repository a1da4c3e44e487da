//! The desktop clipboard. In a browser these methods do nothing, and `platform` reaches the
//! clipboard.

use bevy::{ecs::system::SystemParam, prelude::*};

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    #[cfg(not(target_arch = "wasm32"))]
    egui: ResMut<'w, bevy_egui::EguiClipboard>,
    #[cfg(target_arch = "wasm32")]
    _none: std::marker::PhantomData<Res<'w, Time>>,
}

#[cfg(not(target_arch = "wasm32"))]
impl Clipboard<'_> {
    pub fn read(&mut self) -> Option<String> {
        self.egui.get_text()
    }

    pub fn write(&mut self, text: &str) {
        self.egui.set_text(text);
    }
}

#[cfg(target_arch = "wasm32")]
impl Clipboard<'_> {
    pub fn read(&mut self) -> Option<String> {
        None
    }

    pub fn write(&mut self, _: &str) {}
}

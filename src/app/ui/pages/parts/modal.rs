//! The egui modal that holds a dialog.

use bevy_egui::egui::{Color32, Modal};

use crate::app::ui::prelude::*;

pub fn dialog_id(page: &Page) -> Id {
    Id::new(std::mem::discriminant(page))
}

/// A modal that neither fades nor dims, since `pages/motion.rs` does both.
pub fn modal(id: Id, anchor: Align2, offset: Vec2) -> Modal {
    let area = Modal::default_area(id).anchor(anchor, offset).fade_in(false);
    Modal::new(id).area(area).backdrop_color(Color32::TRANSPARENT)
}

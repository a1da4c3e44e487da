//! The top of a study's panel.

use bevy_egui::egui::{Label, RichText, Ui};

use crate::{
    app::{
        shared::layout::Form,
        ui::{
            view::View,
            widgets::{heading_font, label, palette, say},
        },
    },
    view::{Msg, Narration},
};

pub fn heading(ui: &mut Ui, view: &View, text: &Msg) {
    let size = if view.is_wide() { 27.0 } else { 20.0 } * view.settings().text_scale();
    let text = RichText::new(say(ui, text)).font(heading_font(size));
    ui.add(Label::new(text.color(palette(ui.ctx()).accent)).truncate());
    ui.add_space(-4.0);
}

/// Below the board there is no room for a heading that says only what the study is.
pub fn heading_if_room(ui: &mut Ui, view: &View, text: &Msg) {
    if view.layout.form != Form::Tall {
        heading(ui, view, text);
    }
}

pub fn alert(ui: &mut Ui, words: &Narration) {
    if let Some(alert) = &words.alert {
        label(ui, alert, palette(ui.ctx()).alert);
    }
}

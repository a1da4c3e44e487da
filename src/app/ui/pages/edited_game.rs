//! Choosing which game the position editor sets up.

use bevy_egui::egui::Ui;

use super::parts::{body, frame::PageFrame};
use crate::{
    app::{
        shared::{Action, theme::tokens::page_width},
        ui::{view::View, widgets::preset_cards},
    },
    game::{
        PlayCommand,
        activity::{Edit, Study},
    },
    view::Msg,
};

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    PageFrame::new(Msg::Game, page_width::M).show(ui, view, |ui| contents(ui, view))
}

fn contents(ui: &mut Ui, view: &View) -> Option<Action> {
    let Some(Study::Editor(editor)) = view.table().study() else { return Some(Action::Close) };
    let preset = body::scrolling(ui, 0.0, |ui| preset_cards(ui, editor.rules().nearest_preset()))?;
    Some(Action::Back.and(PlayCommand::Edit(Edit::Rules(preset.rules()))))
}

//! Buttons that stand for actions.

use bevy_egui::egui::Ui;

use super::{
    button::Button,
    rows::buttons,
    style::{TARGET, text_scale},
};
use crate::app::shared::Action;

pub struct Choice {
    pub button: Button,
    pub action: Action,
}

impl Button {
    pub fn does(self, action: impl Into<Action>) -> Choice {
        Choice { button: self, action: action.into() }
    }
}

impl Choice {
    pub fn icon_only(self) -> Self {
        Self { button: self.button.without_label(), ..self }
    }
}

/// A row of choices. An empty row keeps its room.
pub fn offer(ui: &mut Ui, choices: impl IntoIterator<Item = Choice>) -> Option<Action> {
    let row: Vec<_> = choices.into_iter().map(|choice| (choice.button, choice.action)).collect();
    if row.is_empty() {
        ui.allocate_space([0.0, TARGET].into());
        return None;
    }
    buttons(ui, row)
}

/// Two choices to a row, or more if there is room.
pub fn grid(ui: &mut Ui, choices: impl IntoIterator<Item = Choice>) -> Option<Action> {
    let (mut choices, mut chosen) = (choices.into_iter().peekable(), None);
    let columns = ((ui.available_width() / (140.0 * text_scale(ui.ctx()))) as usize).max(2);
    while choices.peek().is_some() {
        chosen = chosen.or(offer(ui, choices.by_ref().take(columns)));
    }
    chosen
}

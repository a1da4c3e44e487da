//! Buttons that stand for actions.

use bevy_egui::egui::{Rect, Ui, UiBuilder};

use super::{button::Button, rows::buttons, style::TARGET};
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
    #[cfg(target_arch = "wasm32")]
    super::errands::note_errands(ui, &row);
    if row.is_empty() {
        ui.allocate_space([0.0, TARGET].into());
        return None;
    }
    buttons(ui, row)
}

/// A row of choices that fills `rect`.
pub fn offer_within(
    ui: &mut Ui,
    rect: Rect,
    choices: impl IntoIterator<Item = Choice>,
) -> Option<Action> {
    let fill = |choice: Choice| Choice { button: choice.button.high(rect.height()), ..choice };
    offer(&mut ui.new_child(UiBuilder::new().max_rect(rect)), choices.into_iter().map(fill))
}

//! Buttons that return an action when clicked.

use bevy_egui::egui::{Rect, Ui, UiBuilder};

use super::{button::Button, rows::button_row};
use crate::app::shared::{Action, theme::tokens::TOUCH_TARGET};

pub struct ActionButton {
    pub button: Button,
    pub action: Action,
}

impl Button {
    pub fn on_click(self, action: impl Into<Action>) -> ActionButton {
        ActionButton { button: self, action: action.into() }
    }
}

impl ActionButton {
    pub fn icon_only(self) -> Self {
        Self { button: self.button.without_label(), ..self }
    }
}

/// An empty row still takes up its height.
pub fn action_row(ui: &mut Ui, buttons: impl IntoIterator<Item = ActionButton>) -> Option<Action> {
    let row: Vec<_> = buttons.into_iter().map(|item| (item.button, item.action)).collect();
    #[cfg(target_arch = "wasm32")]
    super::errands::note_errands(ui, &row);
    if row.is_empty() {
        ui.allocate_space([0.0, TOUCH_TARGET].into());
        return None;
    }
    button_row(ui, row)
}

/// A row of buttons that fills `rect`.
pub fn action_row_in(
    ui: &mut Ui,
    rect: Rect,
    buttons: impl IntoIterator<Item = ActionButton>,
) -> Option<Action> {
    let fill = |item: ActionButton| ActionButton {
        button: item.button.fixed_height(rect.height()),
        ..item
    };
    action_row(&mut ui.new_child(UiBuilder::new().max_rect(rect)), buttons.into_iter().map(fill))
}

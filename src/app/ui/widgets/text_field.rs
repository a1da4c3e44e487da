//! A single-line text field.

use bevy_egui::egui::{Align2, Ui, WidgetInfo, WidgetType, vec2};

use super::style::{accessible_name, palette};
use super::{fitted_text::fitted_line, focus::scroll_to_focus};
use crate::app::shared::theme::tokens::{font_size, space};
use crate::view::Msg;

#[cfg(target_arch = "wasm32")]
use super::html_input::edit;
#[cfg(not(target_arch = "wasm32"))]
use super::line_edit::edit;

/// `hint` is the placeholder, and also identifies the field, so it must be unique on the screen.
pub fn text_field(ui: &mut Ui, text: &mut String, hint: Msg, max_chars: usize) {
    let name = accessible_name(ui, &hint);
    let response = edit(ui, text, &name, max_chars);
    if text.is_empty() {
        let placeholder = fitted_line(hint, font_size::BODY, palette(ui).soft_text);
        let inner = response.rect.shrink2(vec2(space::XXL, space::XXS));
        placeholder.show(ui, inner, Align2::LEFT_CENTER);
    }
    response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, &name));
    scroll_to_focus(ui, &response);
}

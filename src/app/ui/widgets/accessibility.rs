//! What widgets tell screen readers, besides a control's name. `app::access` reads it from egui.

use bevy_egui::egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};

use super::style::accessible_name;
use crate::{text::bidi, view::Msg};

#[derive(Clone, Copy, PartialEq)]
pub enum TextRole {
    Heading,
    Text,
}

#[derive(Clone)]
struct DialogTitle(String);

pub fn describe_text(response: &Response, shown: &str, role: TextRole) {
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Label, true, bidi::strip_bidi_controls(shown))
    });
    if role == TextRole::Heading {
        response.ctx.accesskit_node_builder(response.id, |node| node.set_level(2));
    }
}

/// Describes a picture that carries information, such as an earned star.
pub fn describe_picture(ui: &Ui, rect: Rect, meaning: &Msg) {
    let name = accessible_name(ui, meaning);
    let id = ui.id().with((&name, rect.min.x as i32, rect.min.y as i32));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &name));
}

/// Screen readers speak the details after the control's name.
pub fn describe_control(ui: &Ui, control: Id, details: impl IntoIterator<Item = Msg>) {
    if let Some(details) = details.into_iter().reduce(Msg::and_also) {
        let details = accessible_name(ui, &details);
        ui.accesskit_node_builder(control, |node| node.set_description(details));
    }
}

pub fn set_dialog_title(ui: &Ui, title: &Msg) {
    let title = DialogTitle(accessible_name(ui, title));
    ui.data_mut(|data| data.insert_temp(Id::NULL, title));
}

/// The title of the page that was drawn last.
pub fn dialog_title(ctx: &Context) -> String {
    ctx.data(|data| data.get_temp(Id::NULL)).map(|DialogTitle(title)| title).unwrap_or_default()
}

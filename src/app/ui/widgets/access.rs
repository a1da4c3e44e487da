//! What widgets tell screen readers, besides a control's name. `app::access` passes it on.

use bevy_egui::egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};

use super::style::name_of;
use crate::{text::bidi, view::Msg};

#[derive(Clone, Copy, PartialEq)]
pub enum Rank {
    Heading,
    Text,
}

#[derive(Clone)]
struct DialogTitle(String);

pub fn tell_text(response: &Response, shown: &str, rank: Rank) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, bidi::unmarked(shown)));
    if rank == Rank::Heading {
        response.ctx.accesskit_node_builder(response.id, |node| node.set_level(2));
    }
}

/// For a picture that says something, such as a star that has been earned.
pub fn tell_picture(ui: &Ui, rect: Rect, meaning: &Msg) {
    let name = name_of(ui, meaning);
    let id = ui.id().with((&name, rect.min.x as i32, rect.min.y as i32));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &name));
}

/// These are read after the control's name.
pub fn tell_details(ui: &Ui, control: Id, details: impl IntoIterator<Item = Msg>) {
    if let Some(details) = details.into_iter().reduce(Msg::and_also) {
        let details = name_of(ui, &details);
        ui.ctx().accesskit_node_builder(control, |node| node.set_description(details));
    }
}

pub fn tell_dialog(ui: &Ui, title: &Msg) {
    let title = DialogTitle(name_of(ui, title));
    ui.data_mut(|data| data.insert_temp(Id::NULL, title));
}

/// Of the last dialog that was drawn.
pub fn dialog_title(ctx: &Context) -> String {
    ctx.data(|data| data.get_temp(Id::NULL)).map(|DialogTitle(title)| title).unwrap_or_default()
}

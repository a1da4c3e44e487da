//! How a control shows that it is pointed at, pressed or focused.

use bevy_egui::egui::epaint::tessellator::path;
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{
    Color32, Id, Rect, Response, Sense, Shape, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use super::style::{accessible_name, palette};
use super::{accessibility::describe_control, double_tap, press};
use crate::app::shared::theme::tokens::{GAP, corner_radius, space};
use crate::view::Msg;

/// Makes an area that has already been painted into a button. Returns whether it was clicked.
pub fn click_area(ui: &Ui, rect: Rect, name: &Msg) -> bool {
    click_area_with_details(ui, rect, name, [])
}

/// The `details` are for screen readers, which cannot see what has been painted.
pub fn click_area_with_details(
    ui: &Ui,
    rect: Rect,
    name: &Msg,
    details: impl IntoIterator<Item = Msg>,
) -> bool {
    let label = accessible_name(ui, name);
    let response = ui.interact(rect, ui.id().with(&label), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
    describe_control(ui, response.id, details);
    let depth = press::depth(&response);
    let strength = 0.06 * (f32::from(response.hovered()) + depth);
    if strength > 0.0 {
        let fill = palette(ui).on_ground.text.gamma_multiply(strength);
        ui.painter().rect_filled(rect, corner_radius::CONTROL, fill);
    }
    press::give(ui, ui.layer_id(), rect, depth);
    show_focus(ui, &response);
    double_tap::is_deliberate_click(&response, name)
}

/// `fill`, changed to show that the pointer is over the control or pressing it.
pub fn interactive_fill(ui: &Ui, response: &Response, depth: f32, fill: Color32) -> Color32 {
    let palette = palette(ui);
    let raised = if response.hovered() { fill.lerp_to_gamma(palette.text, 0.1) } else { fill };
    raised.lerp_to_gamma(fill.lerp_to_gamma(palette.panel, 0.3), depth.clamp(0.0, 1.0))
}

pub fn show_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let palette = palette(ui);
        let radius = corner_radius::CONTROL;
        ui.painter().rect_stroke(response.rect, radius, (5.0, palette.panel), StrokeKind::Inside);
        // The focus ring is dashed, to differ from a selected button and from the mover's seat.
        let mut ring = Vec::new();
        path::rounded_rectangle(&mut ring, response.rect.shrink(1.5), f32::from(radius).into());
        ring.extend(ring.first().copied());
        ui.painter().extend(Shape::dashed_line(&ring, (2.5, palette.text), 7.0, 4.0));
    }
    scroll_to_focus(ui, response);
}

/// Scrolls only when the focus moves or the window is resized, so that the player can scroll away.
pub fn scroll_to_focus(ui: &Ui, response: &Response) {
    let key = Id::new("focus in view");
    let view = (response.id, ui.content_rect());
    let last = ui.data(|data| data.get_temp::<(Id, Rect)>(key));
    // `Response::has_focus` is false while an HTML input has the keyboard.
    let has_focus = ui.memory(|memory| memory.has_focus(response.id));
    if has_focus && last != Some(view) {
        ui.data_mut(|data| data.insert_temp(key, view));
        // Reveal part of the neighbouring rows: a virtual list builds only visible rows, and
        // Shift+Tab needs the row above.
        let peek = ((ui.clip_rect().height() - response.rect.height()) / 2.0 - space::XS)
            .clamp(0.0, GAP + space::XXS);
        let revealed = response.rect.expand2(vec2(0.0, peek));
        ui.scroll_to_rect_animation(revealed, None, ScrollAnimation::none());
    } else if !has_focus && last.is_some_and(|(id, _)| id == response.id) {
        ui.data_mut(|data| data.remove::<(Id, Rect)>(key));
    }
}

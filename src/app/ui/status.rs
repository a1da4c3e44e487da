//! Whose turn it is, and whatever needs saying.

use bevy_egui::egui::{Label, Pos2, RichText, ScrollArea, TextStyle, Ui, vec2};

use super::{
    view::View,
    widgets::{heading_font, label, note, palette, say},
};
use crate::{
    rules::Side,
    view::{Msg, Narration},
};

pub fn show(ui: &mut Ui, view: &View, height: f32) {
    let area = ScrollArea::vertical()
        .id_salt("status")
        .min_scrolled_height(0.0)
        .max_height(height)
        .auto_shrink(false);
    area.show(ui, |ui| write(ui, view, words(view), height));
}

/// The narration, except that the result waits for the turn that brings it about.
pub fn words(view: &View) -> Narration {
    let words = view.table().narration();
    if view.is_animating() && view.session().is_over() && !view.activity().is_browsing() {
        let headline = words.last_turn.unwrap_or(Msg::verbatim(""));
        return Narration { notes: words.notes, ..Narration::headed(headline) };
    }
    words
}

/// The most pressing comes first, since the rest may have to be scrolled to.
pub fn write(ui: &mut Ui, view: &View, words: Narration, height: f32) {
    let (is_over, palette) = (view.session().is_over(), palette(ui.ctx()));
    let is_present = !view.activity().is_browsing();
    ui.spacing_mut().item_spacing.y = 3.0;
    let size =
        TextStyle::Heading.resolve(ui.style()).size * if view.is_wide() { 1.08 } else { 0.86 };
    let is_result = is_over && !view.is_animating() && is_present;
    let (size, colour) =
        if is_result { (size * 1.4, palette.accent) } else { (size, palette.text) };
    let headline = say(ui, &words.headline);
    let width = ui.painter().layout_no_wrap(headline.clone(), heading_font(size), colour).size().x;
    let font =
        heading_font((size * ((ui.available_width() - 30.0) / width).clamp(0.6, 1.0)).floor());
    let headline = ui.add(Label::new(RichText::new(headline).font(font).color(colour)).truncate());
    if view.table().playing().is_thinking() && is_present {
        thinking_dots(ui, headline.rect.right_center() + vec2(9.0, size * 0.17));
    }
    ui.add_space(-4.0);
    if let Some(alert) = &words.alert {
        label(ui, alert, palette.alert);
    }
    for text in &words.notes {
        label(ui, text, palette.accent);
    }
    if let Some(prompt) = words.prompt.filter(|_| words.alert.is_none() || is_over) {
        label(ui, &prompt, palette.text);
    }
    if let Some(last_turn) =
        words.last_turn.filter(|_| ui.min_rect().top() + height - ui.cursor().top() > size)
    {
        note(ui, last_turn);
    }
}

/// Both clocks on one line, where there is no room for the seats.
pub fn clocks(ui: &mut Ui, view: &View) {
    if let Some(clock) = view.session().clock() {
        let [white, black] = Side::BOTH.map(|side| clock.face(side));
        ui.label(say(ui, &Msg::BothClocks { white, black }));
        ui.add_space(-8.0);
    }
}

/// They stand still, so that no frame has to be drawn while the engine has the processor.
fn thinking_dots(ui: &Ui, first: Pos2) {
    for dot in [0.0, 1.0, 2.0] {
        let colour = palette(ui.ctx()).accent.gamma_multiply(1.0 - 0.3 * dot);
        ui.painter().circle_filled(first + vec2(8.0 * dot, 0.0), 2.3, colour);
    }
}

//! Whose turn it is, and whatever needs saying.

use bevy_egui::egui::{Label, Pos2, RichText, ScrollArea, TextStyle, Ui, vec2};

use super::{
    Gui,
    style::{heading_font, palette},
    widgets::note,
};
use crate::{app::layout::Form, play::Narration, rules::Side};

pub fn show(ui: &mut Ui, gui: &Gui, height: f32) {
    let area = ScrollArea::vertical()
        .id_salt("status")
        .min_scrolled_height(0.0)
        .max_height(height)
        .auto_shrink(false);
    area.show(ui, |ui| write(ui, gui, words(gui), height));
}

/// The narration, except that the result waits for the turn that brings it about.
pub fn words(gui: &Gui) -> Narration {
    let words = Narration::of(gui.table);
    if gui.animating && gui.session().is_over() && !gui.table.is_browsing() {
        return Narration {
            headline: words.last_turn.unwrap_or_default(),
            notes: words.notes,
            ..Narration::default()
        };
    }
    words
}

/// The most pressing comes first, since the rest may have to be scrolled to.
pub fn write(ui: &mut Ui, gui: &Gui, words: Narration, height: f32) {
    let (session, palette) = (gui.session(), palette(ui.ctx()));
    ui.spacing_mut().item_spacing.y = 3.0;
    let size = TextStyle::Heading.resolve(ui.style()).size
        * if gui.layout.form == Form::Wide { 1.08 } else { 0.86 };
    let is_result = session.is_over() && !gui.animating && !gui.table.is_browsing();
    let (size, colour) =
        if is_result { (size * 1.4, palette.accent) } else { (size, palette.text) };
    let width = ui
        .painter()
        .layout_no_wrap(words.headline.clone(), heading_font(size), palette.text)
        .size()
        .x;
    let font =
        heading_font((size * ((ui.available_width() - 30.0) / width).clamp(0.6, 1.0)).floor());
    let headline =
        ui.add(Label::new(RichText::new(words.headline).font(font).color(colour)).truncate());
    if session.computer_task().is_some() && !gui.table.is_browsing() {
        thinking_dots(
            ui,
            headline.rect.right_center() + vec2(9.0, size * 0.17),
            gui.reduces_motion(),
        );
    }
    ui.add_space(-4.0);
    if let Some(alert) = &words.alert {
        ui.colored_label(palette.alert, alert);
    }
    for text in words.notes {
        ui.colored_label(palette.accent, text);
    }
    if let Some(prompt) = words.prompt.filter(|_| words.alert.is_none() || session.is_over()) {
        ui.label(prompt);
    }
    if let Some(last_turn) =
        words.last_turn.filter(|_| ui.min_rect().top() + height - ui.cursor().top() > size)
    {
        note(ui, &last_turn);
    }
}

/// Both clocks on one line, where there is no room for the seats.
pub fn clocks(ui: &mut Ui, gui: &Gui) {
    if let Some(clock) = gui.session().clock() {
        ui.label(Side::BOTH.map(|side| format!("{side} {}", clock.face(side))).join("   ·   "));
        ui.add_space(-8.0);
    }
}

fn thinking_dots(ui: &Ui, first: Pos2, is_still: bool) {
    let time = if is_still { 0.0 } else { ui.input(|input| input.time) as f32 };
    for dot in [0.0, 1.0, 2.0] {
        let colour = palette(ui.ctx()).accent.gamma_multiply(0.6 + 0.4 * (time * 5.0 - dot).sin());
        ui.painter().circle_filled(first + vec2(8.0 * dot, 0.0), 2.3, colour);
    }
}

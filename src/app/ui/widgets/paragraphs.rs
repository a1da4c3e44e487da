//! Text that takes as many lines as it needs, on a page that can scroll.

use bevy_egui::egui::{Align, Align2, Color32, FontId, Sense, TextStyle, Ui, vec2};

use super::accessibility::{TextRole, describe_text};
use super::style::{display_text, palette, text_scale};
use super::{fonts::heading_font, reading_direction::ReadingDirection, text_layout::lay_out};
use crate::app::shared::theme::tokens::{GAP, font_size, line_height};
use crate::view::Msg;

pub fn label(ui: &mut Ui, text: &Msg, colour: Color32) {
    paragraph(ui, text, (TextStyle::Body.resolve(ui.style()), colour), TextRole::Text);
}

pub fn section_label(ui: &mut Ui, text: Msg) {
    let style = (heading_font(font_size::LABEL * text_scale(ui)), palette(ui).accent);
    paragraph(ui, &text, style, TextRole::Heading);
    ui.add_space(-GAP);
}

/// Small text that explains the control above it.
pub fn note(ui: &mut Ui, text: Msg) {
    let style = (TextStyle::Small.resolve(ui.style()), palette(ui).soft_text);
    paragraph(ui, &text, style, TextRole::Text);
}

fn paragraph(ui: &mut Ui, text: &Msg, style: (FontId, Color32), role: TextRole) {
    let anchor = match ui.layout().horizontal_align() {
        Align::Center => Align2::CENTER_TOP,
        _ => ReadingDirection::of(ui).anchor(Align2::LEFT_TOP),
    };
    let text = display_text(ui, text);
    let width = ui.available_width();
    let leading =
        if role == TextRole::Heading { line_height::CAPTION } else { line_height::PARAGRAPH };
    let block = lay_out(ui, &text, style, leading, width, anchor.x());
    // Allocate room for marks outside the line, which the page's edge would otherwise clip.
    let reach = block.y_range();
    let (rect, response) = ui.allocate_exact_size(vec2(width, reach.span()), Sense::hover());
    let place = anchor.pos_in_rect(&rect) - vec2(0.0, reach.min);
    block.paint(ui.painter(), place);
    describe_text(&response, &text, role);
}

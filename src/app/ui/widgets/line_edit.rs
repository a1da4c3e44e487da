//! A text field on the desktop. egui edits the text. Arabic, and text in the system's fonts, are
//! painted over it.

use bevy_egui::egui::{
    Align2, Pos2, Rangef, Rect, Response, TextBuffer, TextEdit, TextFormat, TextStyle, Ui, vec2,
};

use super::fonts::request_fonts_for;
use super::reading_direction::ReadingDirection;
use super::style::palette;
use super::text_layout::{lay_out_runs, needs_runs};
use crate::app::shared::theme::tokens::{TOUCH_TARGET, corner_radius, font_size, space};
use crate::text::bidi::{self, TextDirection};

pub(super) fn edit(ui: &mut Ui, text: &mut String, _name: &str, max_chars: usize) -> Response {
    let format = TextFormat::simple(TextStyle::Body.resolve(ui.style()), palette(ui).text);
    // egui's cursor needs one glyph for each character, in logical order.
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _width: f32| {
        let (text, is_mixed) = (text.as_str(), bidi::needs_arranging(text.as_str()));
        let empty = text.is_empty().then_some("");
        lay_out_runs(ui, text.split_inclusive(|_| is_mixed).chain(empty), &format).galley
    };
    let start = ReadingDirection::of(ui).anchor(Align2::LEFT_CENTER);
    let edit = TextEdit::singleline(text).char_limit(max_chars).margin(vec2(space::XL, 0.0));
    let edit = edit.horizontal_align(start.x()).vertical_align(start.y()).layouter(&mut layouter);
    let response = ui.add_sized([ui.available_width(), TOUCH_TARGET], edit);
    request_fonts_for(ui, text);
    if needs_runs(ui, text) {
        let fill = palette(ui).sunken();
        ui.painter().rect_filled(response.rect.shrink(2.5), corner_radius::CONTROL - 2, fill);
        let letters = paint_text(ui, response.rect.shrink2(vec2(space::XL, 0.0)), text, format);
        paint_cursor(ui, &response, &letters);
    }
    response
}

/// Returns the leading and the trailing edge of each character.
fn paint_text(ui: &Ui, area: Rect, text: &str, mut format: TextFormat) -> Vec<[f32; 2]> {
    // The non-joiner keeps a space that has just been typed from being trimmed.
    let pieces =
        bidi::arrange(&format!("{text}\u{200c}"), None, f32::INFINITY, |_| 0.0).lines.concat();
    let width = |format: &TextFormat| {
        lay_out_runs(ui, pieces.iter().map(|it| it.text.as_str()), format).galley.size().x
    };
    let fit = (area.width() / width(&format)).min(1.0);
    format.font_id.size = (format.font_id.size * fit).floor().max(font_size::LAST_RESORT);
    let start = ReadingDirection::of(ui).anchor(Align2::LEFT_CENTER);
    let mut left = start.align_size_within_rect(vec2(width(&format), 0.0), area).left();
    let painter = ui.painter_at(area.expand(space::XXS));
    let mut letters = Vec::new();
    for piece in &pieces {
        let block = lay_out_runs(ui, [piece.text.as_str()], &format);
        let size = block.galley.size();
        let count = piece.text.chars().count();
        let corner = Pos2::new(left, area.center().y - size.y / 2.0);
        block.paint(&painter, corner);
        // Joined letters have no edges of their own, so they share the word evenly.
        let (first, pitch) = match piece.direction {
            TextDirection::Ltr => (left, size.x / count as f32),
            TextDirection::Rtl => (left + size.x, -size.x / count as f32),
        };
        let edges = |index| [index, index + 1].map(|it| first + pitch * it as f32);
        letters.extend((0..count).map(|index| (piece.offset + index, edges(index))));
        left += size.x;
    }
    letters.sort_by_key(|&(offset, _)| offset);
    letters.into_iter().map(|(_, edges)| edges).collect()
}

fn paint_cursor(ui: &Ui, response: &Response, letters: &[[f32; 2]]) {
    let state = if response.has_focus() { TextEdit::load_state(ui, response.id) } else { None };
    let Some(cursor) = state.and_then(|state| state.cursor.char_range()) else { return };
    let height = response.rect.y_range().shrink(11.0);
    let selected = cursor.as_sorted_char_range();
    for &[start, end] in letters.iter().take(selected.end.0).skip(selected.start.0) {
        let letter = Rect::from_x_y_ranges(Rangef::new(start, end).as_positive(), height);
        ui.painter().rect_filled(letter, 0, ui.visuals().selection.bg_fill);
    }
    let caret = match cursor.primary.index.0.checked_sub(1) {
        Some(before) => letters.get(before).map(|[_, end]| end),
        None => letters.first().map(|[start, _]| start),
    };
    if let Some(&x) = caret {
        ui.painter().vline(x, height, ui.visuals().text_cursor.stroke);
    }
}

//! Lays out all text, so that any of it may be right-to-left or contain a right-to-left name.

use std::sync::Arc;

use bevy_egui::egui::cache::FramePublisher;
use bevy_egui::egui::text::{ByteIndex, LayoutJob, LayoutSection};
use bevy_egui::egui::util::hash;
use bevy_egui::egui::{Align, Color32, FontFamily, FontId, Galley, Rangef, TextFormat, Ui, vec2};

use super::{fonts::request_fonts_for, style::direction};
use crate::app::shared::theme::tokens::font_size;
use crate::text::bidi::{self, BidiLayout, TextDirection};
use crate::text::typeface;

/// Arabic reaches further above and below its line.
const ARABIC_LEADING: f32 = 1.13;

pub struct TextBlock {
    pub galley: Arc<Galley>,
    pub breaks_a_word: bool,
}

impl TextBlock {
    /// The vertical extent, including Arabic marks that lie outside their line.
    pub fn y_range(&self) -> Rangef {
        self.galley.rect.union(self.galley.mesh_bounds).y_range()
    }
}

/// `leading` is the line height as a multiple of the font size. Lines are aligned about x = 0.
pub fn lay_out(
    ui: &Ui,
    text: &str,
    (font, colour): (FontId, Color32),
    leading: f32,
    width: f32,
    align: Align,
) -> TextBlock {
    request_fonts_for(ui, text);
    // Text that has shrunk to the minimum has no room for taller lines.
    let is_spread = bidi::has_rtl_letters(text) && font.size > font_size::MIN_LEGIBLE;
    let leading = leading * if is_spread { ARABIC_LEADING } else { 1.0 };
    let line_height = Some((leading * font.size).round());
    let format =
        TextFormat { line_height, valign: Align::Center, ..TextFormat::simple(font, colour) };
    let direction = direction(ui);
    if direction == TextDirection::Ltr && !bidi::needs_arranging(text) {
        let mut job = LayoutJob::single_section(text.into(), format);
        (job.wrap.max_width, job.halign) = (width, align);
        let galley = ui.painter().layout_job(job);
        return TextBlock { breaks_a_word: breaks_a_word(&galley), galley };
    }
    let arranged = arrange(ui, text, direction, width, &format);
    let lines = arranged
        .lines
        .iter()
        .flat_map(|line| ["\n"].into_iter().chain(line.iter().map(|piece| piece.text.as_str())));
    TextBlock {
        galley: aligned(&lay_out_runs(ui, lines.skip(1), &format), align),
        breaks_a_word: arranged.breaks_a_word,
    }
}

/// The result is cached while the text is on the screen, since wrapping measures every word.
fn arrange(
    ui: &Ui,
    text: &str,
    direction: TextDirection,
    width: f32,
    format: &TextFormat,
) -> Arc<BidiLayout> {
    type Cache = FramePublisher<u64, Arc<BidiLayout>>;
    // A word's width changes with the zoom, and when its font arrives.
    let fonts = ui.fonts(|fonts| fonts.definitions().font_data.len());
    let lengths = [width, ui.pixels_per_point()].map(f32::to_bits);
    let key = hash((text, direction, &format.font_id, fonts, lengths));
    let cached = ui.memory_mut(|memory| memory.caches.cache::<Cache>().get(&key).cloned());
    let measure = |word: &str| lay_out_runs(ui, [word], format).size().x;
    let arranged =
        cached.unwrap_or_else(|| bidi::arrange(text, Some(direction), width, measure).into());
    ui.memory_mut(|memory| memory.caches.cache::<Cache>().set(key, arranged.clone()));
    arranged
}

pub fn width_of(ui: &Ui, text: &str, font: FontId) -> f32 {
    lay_out(ui, text, (font, Color32::PLACEHOLDER), 1.0, f32::INFINITY, Align::Min).galley.size().x
}

/// Lays out runs from left to right. Each run is a section, since egui shapes and reverses letters
/// only within one section.
pub fn lay_out_runs<'a>(
    ui: &Ui,
    pieces: impl IntoIterator<Item = &'a str>,
    format: &TextFormat,
) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    for piece in pieces {
        let start = job.text.len();
        let mut format = format.clone();
        if !typeface::suits_headings(piece) {
            format.font_id.family = FontFamily::Proportional;
        }
        job.text += piece;
        let byte_range = ByteIndex(start)..ByteIndex(job.text.len());
        job.sections.push(LayoutSection { leading_space: 0.0, byte_range, format });
    }
    ui.painter().layout_job(job)
}

/// Aligns the lines here, since egui measures from the first glyph, which in Arabic can be a dot in
/// the middle of a letter.
fn aligned(galley: &Galley, align: Align) -> Arc<Galley> {
    let mut galley = galley.clone();
    let shift = |width: f32| -(align.to_factor() * width).round();
    for row in &mut galley.rows {
        row.pos.x = shift(row.size.x);
    }
    let across = vec2(shift(galley.rect.width()), 0.0);
    galley.rect = galley.rect.translate(across);
    galley.mesh_bounds = galley.mesh_bounds.translate(across).union(galley.rect);
    galley.into()
}

fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.array_windows().any(|[row, next]| {
        let ends = [row.glyphs.last(), next.glyphs.first()];
        ends.iter().all(|glyph| glyph.is_some_and(|it| it.chr.is_alphanumeric()))
            && !row.ends_with_newline
    })
}

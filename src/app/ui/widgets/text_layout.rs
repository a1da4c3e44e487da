//! Lays out all text, so that any of it may be right-to-left or contain a name in any script.

use std::sync::Arc;

use bevy_egui::egui::cache::FramePublisher;
use bevy_egui::egui::text::{ByteIndex, CCursor, LayoutJob, LayoutSection};
use bevy_egui::egui::util::hash;
use bevy_egui::egui::{
    Align, Color32, FontFamily, FontId, Galley, Painter, Pos2, Rangef, TextFormat, Ui, vec2,
};

use super::system_text::{SystemText, is_missing};
use super::{fonts::request_fonts_for, style::direction};
use crate::app::shared::theme::tokens::font_size;
use crate::text::bidi::{self, BidiLayout, TextDirection};
use crate::text::fallback::{self, TextPart};
use crate::text::typeface;

/// Arabic reaches further above and below its line.
const ARABIC_LEADING: f32 = 1.13;

/// Stands in the galley for each character that the system draws, so that cursors still count right.
const PLACEHOLDER: &str = "\u{a0}";

pub struct TextBlock {
    pub galley: Arc<Galley>,
    gaps: Vec<Gap>,
    pub breaks_a_word: bool,
}

/// The room in a galley for text that the system draws: some space, and then placeholders.
struct Gap {
    text: SystemText,
    leading_space: f32,
    first_placeholder: CCursor,
}

impl TextBlock {
    /// The vertical extent, including Arabic marks that lie outside their line.
    pub fn y_range(&self) -> Rangef {
        self.galley.rect.union(self.galley.mesh_bounds).y_range()
    }

    pub fn paint(&self, painter: &Painter, at: Pos2) {
        painter.galley(at, self.galley.clone(), Color32::PLACEHOLDER);
        for gap in &self.gaps {
            let placeholder = self.galley.pos_from_cursor(gap.first_placeholder).center();
            gap.text.paint(painter, at + placeholder.to_vec2() - vec2(gap.leading_space, 0.0));
        }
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
    if direction == TextDirection::Ltr && !needs_runs(ui, text) {
        let mut job = LayoutJob::single_section(text.into(), format);
        (job.wrap.max_width, job.halign) = (width, align);
        let galley = ui.painter().layout_job(job);
        return TextBlock { breaks_a_word: breaks_a_word(&galley), galley, gaps: Vec::new() };
    }
    let arranged = arrange(ui, text, direction, width, &format);
    let lines = arranged
        .lines
        .iter()
        .flat_map(|line| ["\n"].into_iter().chain(line.iter().map(|piece| piece.text.as_str())));
    let block = lay_out_runs(ui, lines.skip(1), &format);
    TextBlock {
        galley: aligned(&block.galley, align),
        breaks_a_word: arranged.breaks_a_word,
        ..block
    }
}

/// Whether egui alone would order the letters wrongly, or lack some.
pub(super) fn needs_runs(ui: &Ui, text: &str) -> bool {
    bidi::needs_arranging(text) || text.chars().any(|letter| is_missing(ui, letter))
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
    let measure = |word: &str| lay_out_runs(ui, [word], format).galley.size().x;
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
) -> TextBlock {
    let mut job = LayoutJob::default();
    let mut gaps = Vec::new();
    for piece in pieces {
        let mut format = format.clone();
        if !typeface::suits_headings(piece) {
            format.font_id.family = FontFamily::Proportional;
        }
        if !piece.chars().any(|letter| is_missing(ui, letter)) {
            add_section(&mut job, piece, 0.0, &format);
            continue;
        }
        for part in fallback::split(piece, |letter| is_missing(ui, letter)) {
            match part {
                TextPart::OwnFonts(text) => add_section(&mut job, text, 0.0, &format),
                TextPart::SystemFonts(text) => gaps.push(add_gap(ui, &mut job, text, &format)),
            }
        }
    }
    TextBlock { galley: ui.painter().layout_job(job), gaps, breaks_a_word: false }
}

/// Unlike `LayoutJob::append`, this never joins two sections.
fn add_section(job: &mut LayoutJob, text: &str, leading_space: f32, format: &TextFormat) {
    let start = job.text.len();
    job.text += text;
    let byte_range = ByteIndex(start)..ByteIndex(job.text.len());
    job.sections.push(LayoutSection { leading_space, byte_range, format: format.clone() });
}

fn add_gap(ui: &Ui, job: &mut LayoutJob, text: &str, format: &TextFormat) -> Gap {
    let part = SystemText { text: text.into(), size: format.font_id.size, colour: format.color };
    let placeholders = PLACEHOLDER.repeat(text.chars().count());
    let taken =
        ui.painter().layout_job(LayoutJob::single_section(placeholders.clone(), format.clone()));
    let leading_space = part.width(ui) - taken.size().x;
    let first_placeholder = CCursor::new(job.text.chars().count());
    add_section(job, &placeholders, leading_space, format);
    Gap { text: part, leading_space, first_placeholder }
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

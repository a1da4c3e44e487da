//! Text that fits a rectangle: it wraps, then shrinks, and is never cut off.

use bevy_egui::egui::{Align, Align2, Color32, FontId, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::accessibility::{TextRole, describe_text};
use super::style::{display_text, text_scale};
use super::text_layout::{TextBlock, lay_out};
use super::{count_up, fonts::heading_font, reading_direction::ReadingDirection};
use crate::app::shared::theme::tokens::{font_size, line_height};
use crate::view::Msg;

const PARAGRAPH_GAP: f32 = 1.0;
const SHRINK_STEP: f32 = 0.94;

/// Paragraphs in order of importance. The last ones are dropped if there is no room.
#[derive(Clone, Default)]
#[must_use]
pub struct FittedText {
    paragraphs: Vec<Paragraph>,
    /// How far the numbers have counted up, if they are not final yet.
    count_progress: Option<f32>,
}

#[derive(Clone)]
struct Paragraph {
    text: Msg,
    /// Before the player's text size is applied.
    font: FontId,
    colour: Color32,
    role: TextRole,
}

/// The result of [`FittedText::fit`].
pub struct LaidOutText {
    /// The text of every paragraph, including those that were dropped.
    texts: Vec<String>,
    blocks: Vec<TextBlock>,
    align: Align,
}

pub fn fitted_heading(text: Msg, size: f32, colour: Color32) -> FittedText {
    let heading = Paragraph { text, font: heading_font(size), colour, role: TextRole::Heading };
    FittedText { paragraphs: vec![heading], count_progress: None }
}

pub fn fitted_line(text: Msg, size: f32, colour: Color32) -> FittedText {
    FittedText::default().line(text, size, colour)
}

pub fn fitted_lines(
    texts: impl IntoIterator<Item = Msg>,
    size: f32,
    colour: Color32,
) -> FittedText {
    FittedText::default().lines(texts, size, colour)
}

impl FittedText {
    pub fn line(mut self, text: Msg, size: f32, colour: Color32) -> Self {
        let font = FontId::proportional(size);
        self.paragraphs.push(Paragraph { text, font, colour, role: TextRole::Text });
        self
    }

    pub fn lines(self, texts: impl IntoIterator<Item = Msg>, size: f32, colour: Color32) -> Self {
        texts.into_iter().fold(self, |fitted, text| fitted.line(text, size, colour))
    }

    /// Shows scores this share of the way to their values. Screen readers get the final values.
    pub fn counted_up(self, share: f32) -> Self {
        Self { count_progress: (share < 1.0).then_some(share), ..self }
    }

    /// Paints the text and returns the part of `rect` that it covers. Screen readers also get any
    /// dropped paragraphs. `anchor` is mirrored in right-to-left languages.
    pub fn show(&self, ui: &Ui, rect: Rect, anchor: Align2) -> Rect {
        let anchor = ReadingDirection::of(ui).anchor(anchor);
        let mut laid_out = self.fit(ui, rect.size(), anchor.x());
        if let Some(share) = self.count_progress {
            for (block, paragraph) in laid_out.blocks.iter_mut().zip(&self.paragraphs) {
                count_up::replace_digits(ui, &paragraph.text, &mut block.galley, share);
            }
        }
        let taken = anchor.align_size_within_rect(laid_out.size(), rect);
        laid_out.paint(ui, taken);
        for (index, (text, paragraph)) in laid_out.texts.iter().zip(&self.paragraphs).enumerate() {
            let id = ui.id().with((text, index, taken.min.x as i32, taken.min.y as i32));
            describe_text(&ui.interact(taken, id, Sense::hover()), text, paragraph.role);
        }
        taken
    }

    pub fn fit(&self, ui: &Ui, area: Vec2, align: Align) -> LaidOutText {
        let mut count = self.paragraphs.len();
        let mut scale = text_scale(ui);
        let texts = self.paragraphs.iter().map(|it| display_text(ui, &it.text)).collect();
        let mut laid_out = LaidOutText { texts, blocks: Vec::new(), align };
        loop {
            let kept = &self.paragraphs[..count];
            // Small text stops shrinking first, so that a heading shrinks before a paragraph is
            // dropped.
            let floor = if count > 1 { font_size::MIN_LEGIBLE } else { 0.0 };
            let size_of = |it: &Paragraph| (it.font.size * scale).max(floor.min(it.font.size));
            let lay_out = |(it, text): (&Paragraph, &String)| {
                it.lay_out(ui, text, size_of(it), area.x, align)
            };
            laid_out.blocks = kept.iter().zip(&laid_out.texts).map(lay_out).collect();
            let size = kept.iter().map(size_of).fold(0.0, f32::max);
            let has_room = laid_out.size().y <= area.y.max(0.0);
            if (has_room && (size <= font_size::MIN_LEGIBLE || !laid_out.breaks_a_word()))
                || size <= font_size::LAST_RESORT
            {
                return laid_out;
            } else if size <= font_size::MIN_LEGIBLE && count > 1 {
                (count, scale) = (count - 1, text_scale(ui));
            } else {
                scale *= SHRINK_STEP;
            }
        }
    }
}

impl Paragraph {
    fn lay_out(&self, ui: &Ui, text: &str, size: f32, width: f32, align: Align) -> TextBlock {
        // Rounding to half points keeps the font atlas small.
        let font = FontId { size: (2.0 * size).round() / 2.0, ..self.font.clone() };
        lay_out(ui, text, (font, self.colour), line_height::FITTED, width, align)
    }
}

impl LaidOutText {
    pub fn size(&self) -> Vec2 {
        let stack = |sum: Vec2, size: Vec2| vec2(sum.x.max(size.x), sum.y + size.y + PARAGRAPH_GAP);
        let sizes = self.blocks.iter().map(|it| it.galley.size());
        sizes.fold(vec2(0.0, -PARAGRAPH_GAP), stack).max(Vec2::ZERO)
    }

    /// Paints the paragraphs from the top of `rect` downwards.
    pub fn paint(&self, ui: &Ui, rect: Rect) {
        let mut at = pos2(rect.left() + self.align.to_factor() * rect.width(), rect.top());
        for block in &self.blocks {
            block.paint(ui.painter(), at);
            at.y += block.galley.size().y + PARAGRAPH_GAP;
        }
    }

    fn breaks_a_word(&self) -> bool {
        self.blocks.iter().any(|block| block.breaks_a_word)
    }
}

//! Lays out and paints a card. After a finale, stars land one by one, then medals, and a victory's
//! numbers count up.

use bevy_egui::egui::{Align, FontId, emath::easing};

use super::contents::{Card, Illustration};
use crate::app::ui::prelude::*;
use crate::view::rulebook;

/// How many times the best chain is replayed. The animation then stops, so that the app can sleep.
const REPLAYS: f32 = 2.0;
/// Each replay waits for one hop's time before the chain, and for two after it.
const HOPS_PER_PAUSE: f32 = 3.0;
const HOPS_BEFORE_CHAIN: f32 = 1.0;
const MAX_HEIGHT: f32 = 460.0;
const PADDING: f32 = 13.0;
/// A card no higher than this has less padding.
const LOW_CARD: f32 = 240.0;
const BUTTON_GAP: f32 = 5.0;
/// From this height, the title, the picture and the text are stacked.
const STACKED_FROM: f32 = 260.0;
const TITLE_SHARE: f32 = 0.2;
const STACKED_TITLE_FONT_SIZE: f32 = 38.0;
const VICTORY_TITLE_FONT_SIZE: f32 = 34.0;
/// Of the height below the title.
const MIN_PICTURE_SHARE: f32 = 0.4;
const MAX_PICTURE_SHARE: f32 = 0.6;
const TEXT_PADDING: f32 = 3.0;
/// When the picture is beside the text.
const PICTURE_WIDTH_SHARE: f32 = 0.32;
const PICTURE_MARGIN_SHARE: f32 = 0.04;
const MEDAL_SHARE: f32 = 0.36;
const MAX_MEDAL_SIZE: f32 = 58.0;
const JUMP_COUNT_RADIUS: f32 = 12.0;

impl Card {
    pub fn show(mut self, ui: &mut Ui, state: &UiState, rect: Rect) {
        let height = rect.height().min(MAX_HEIGHT);
        let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), height));
        let mut ui = ui.new_child(UiBuilder::new().id_salt("card"));
        let row = self.paint(&ui, state, rect, TOUCH_TARGET + space::XS);
        button_row_in(&mut ui, row, std::mem::take(&mut self.buttons));
    }

    /// Paints everything but the buttons, and returns the rectangle that is left for them.
    pub fn paint(&self, ui: &Ui, state: &UiState, rect: Rect, buttons_height: f32) -> Rect {
        let palette = palette(ui);
        paint_card(ui.painter(), rect);
        if self.is_victory {
            paint_victory_glow(ui.painter(), rect);
        }
        let inner =
            rect.shrink2(vec2(PADDING, if rect.height() > LOW_CARD { PADDING } else { space::M }));
        let (body, row) = inner.split_top_bottom_at_y(inner.bottom() - buttons_height);
        let body = body.with_max_y(body.bottom() - BUTTON_GAP);
        let colour = if self.is_victory { palette.accent } else { palette.text };
        let title = |size| fitted_heading(self.title.clone(), size, colour);
        let count_age = if self.is_victory { award_age(ui, state) } else { f32::INFINITY };
        let counted = easing::quadratic_out(progress(ui, count_age, duration::COUNT_UP));
        let with_details = |text: FittedText| {
            text.line(self.text.clone(), font_size::BODY, palette.text)
                .lines(self.rewards.clone(), font_size::BODY, palette.accent)
                .lines(self.facts.clone(), font_size::DETAIL, palette.soft_text)
                .counted_up(counted)
        };
        if body.height() > STACKED_FROM {
            let (top, below) = body.split_top_bottom_at_fraction(TITLE_SHARE);
            title(STACKED_TITLE_FONT_SIZE).show(ui, top, Align2::CENTER_CENTER);
            paint_divider(ui.painter(), top.x_range(), top.bottom() + space::XS);
            let below = below.with_min_y(below.top() + 2.0 * GAP);
            // The picture shrinks to make room for the text, down to its minimum share.
            let details = with_details(FittedText::default());
            let words = details.fit(ui, below.size(), Align::Center).size().y + space::M;
            let share = (1.0 - words / below.height()).clamp(MIN_PICTURE_SHARE, MAX_PICTURE_SHARE);
            let (picture, words) = below.split_top_bottom_at_fraction(share);
            self.illustrate(ui, state, picture);
            details.show(ui, words.shrink2(vec2(0.0, TEXT_PADDING)), Align2::CENTER_CENTER);
        } else {
            let side = body.height().min(PICTURE_WIDTH_SHARE * body.width() / text_scale(ui));
            let direction = ReadingDirection::of(ui);
            let (picture, words) = direction.split(body, side);
            self.illustrate(ui, state, Rect::from_center_size(picture.center(), Vec2::splat(side)));
            let size =
                if self.is_victory { VICTORY_TITLE_FONT_SIZE } else { font_size::PAGE_TITLE };
            let text = with_details(title(size));
            text.show(ui, direction.skip(words, space::XL), Align2::LEFT_CENTER);
        }
        row
    }

    /// Paints the illustration, with any newly won medals below it.
    fn illustrate(&self, ui: &Ui, state: &UiState, rect: Rect) {
        if self.medals.is_empty() {
            return self.paint_illustration(ui, state, rect);
        }
        let size = (MEDAL_SHARE * rect.height()).min(MAX_MEDAL_SIZE);
        self.paint_illustration(ui, state, rect.with_max_y(rect.bottom() - size - space::XXS));
        let pitch = size.min((rect.width() - size) / (self.medals.len() - 1).max(1) as f32);
        let middle = rect.center_bottom() - vec2(0.0, size / 2.0);
        let centres = ReadingDirection::of(ui).row(middle, pitch, self.medals.len());
        let stars = match &self.illustration {
            Illustration::Picture(picture) => picture.landing_stars(),
            _ => 0,
        };
        for ((&feat, centre), earlier) in self.medals.iter().zip(centres).zip(stars..) {
            let age = award_age(ui, state) - earlier as f32 * duration::AWARD_INTERVAL;
            let place = Rect::from_center_size(centre, Vec2::splat(size));
            land(ui, age, centre, size / 2.0, &|| Picture::Medal(feat, true).paint(ui, place));
        }
    }

    fn paint_illustration(&self, ui: &Ui, state: &UiState, rect: Rect) {
        let game = state.session().game();
        let painter = ui.painter();
        let diagram = Diagram::within(rect, game.start().board(), state.board().viewpoint());
        match self.illustration {
            Illustration::Picture(ref picture) => {
                let rect = rect.shrink(PICTURE_MARGIN_SHARE * rect.size().min_elem());
                picture.paint_landing(ui, rect, award_age(ui, state));
            }
            Illustration::Chain(index) => {
                let hops = game.history()[index].hops();
                let beats = self.age / duration::DIAGRAM_HOP;
                let loop_length = hops.len() as f32 + HOPS_PER_PAUSE;
                let is_playing = beats < REPLAYS * loop_length && !reduced_motion(ui);
                if is_playing {
                    ui.request_repaint();
                }
                let played =
                    if is_playing { beats % loop_length - HOPS_BEFORE_CHAIN } else { loop_length };
                diagram.paint_chain(painter, game.position_after(index), hops, played);
                // The count goes up with the first replay, and then stays.
                let is_counting = is_playing && state.award_age(ui).is_finite();
                let landed = (beats - HOPS_BEFORE_CHAIN).round() as usize;
                let jumps = if is_counting { landed.min(hops.len()) } else { hops.len() };
                paint_jump_count(ui, rect, jumps);
            }
            Illustration::MissedJump => {
                let Some(example) = rulebook::jump_example(game.start().rules()) else { return };
                diagram.paint(painter, example.start());
                for hop in example.history().iter().flat_map(|report| report.hops()) {
                    diagram.paint_miss(painter, hop);
                }
            }
        }
    }
}

/// The awards wait until the card has slid in.
fn award_age(ui: &Ui, state: &UiState) -> f32 {
    state.award_age(ui) - duration::VICTORY_SLIDE
}

/// A badge on the corner of the best chain's diagram. The card's text tells screen readers the same.
fn paint_jump_count(ui: &Ui, diagram: Rect, jumps: usize) {
    if jumps == 0 {
        return;
    }
    let palette = palette(ui);
    let square = Rect::from_center_size(diagram.center(), Vec2::splat(diagram.size().min_elem()));
    let centre = square.shrink(space::M).right_top();
    let font = FontId::proportional(font_size::SMALL);
    ui.painter().circle_filled(centre, JUMP_COUNT_RADIUS, palette.accent);
    ui.painter().text(centre, Align2::CENTER_CENTER, format!("×{jumps}"), font, palette.on_accent);
}

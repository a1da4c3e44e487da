//! The card of one stop on the journey's page.

use super::body::{self, scrolling};
use crate::app::ui::prelude::*;
use crate::journey::{Opponent, Stop};
use crate::progress::Stars;
use crate::rules::Position;

/// A card higher than this also shows the stop's board, and its opponents in two rows.
const TALL_CARD: f32 = 640.0;
const TWO_ROWS_FROM: f32 = 480.0;
const FOOTER_HEIGHT: f32 = 1.2 * BUTTON_ROW;
const OPPONENT_PADDING: f32 = 28.0;
const OPPONENT_LABEL_HEIGHT: f32 = 36.0;
const MIN_OPPONENT_PICTURE: f32 = 52.0;
const MAX_OPPONENT_PICTURE: f32 = 130.0;
const LOW_CARD_OPPONENTS_HEIGHT: f32 = 150.0;
const HEADING_HEIGHT: f32 = 30.0;
const NAME_SHARE: f32 = 0.72;
const NAME_GAP: f32 = 24.0;
const GAME_HEIGHT: f32 = 140.0;
const BOARD_SHARE: f32 = 0.45;

/// The card fills the whole of `ui`.
pub fn show(ui: &mut Ui, state: &UiState, stop: &'static Stop) {
    let stars = &state.achievements().stars;
    let whole = ui.max_rect();
    let is_open = stars.is_unlocked(stop);
    let is_tall = whole.height() > TALL_CARD;
    let rows = if whole.height() > TWO_ROWS_FROM { 2 } else { 1 };
    let playing = opponent_in_progress(state).filter(|it| it.stop() == stop);
    let next = if is_open { playing.or(stars.next_at(stop)) } else { None };
    let area = body::available_height(ui, FOOTER_HEIGHT);
    let clicked = scrolling(ui, FOOTER_HEIGHT, |ui| {
        let top = ui.cursor().top();
        let history = names::of_stop(stop, AboutPart::Text);
        heading(ui, stars, stop);
        if is_tall {
            game(ui, stop);
            label(ui, &history, palette(ui).text);
        }
        // The medallions take the height that the text leaves.
        let spare = area - (ui.cursor().top() - top);
        let spare = spare / rows as f32;
        let spare = if is_tall { spare } else { spare.min(LOW_CARD_OPPONENTS_HEIGHT) };
        let height = (spare - OPPONENT_PADDING - OPPONENT_LABEL_HEIGHT * text_scale(ui))
            .clamp(MIN_OPPONENT_PICTURE, MAX_OPPONENT_PICTURE);
        let tiles = Vec::from_iter(stop.opponents.iter().map(|it| {
            let name = button(names::of_opponent(it, AboutPart::Name)).selected(next == Some(it));
            let name = match (is_open && !stars.can_play(it), is_tall) {
                (true, true) => name.detail(Msg::AfterTheOthers),
                (false, true) => name.detail(names::of_opponent(it, AboutPart::Scene)),
                (_, false) => name,
            };
            let done = stars.for_opponent(it).into_iter().filter(|&is_earned| is_earned).count();
            let name = name.spoken_detail(Msg::StarCount { done, count: 3 });
            let picture = if is_open && !stars.can_play(it) {
                Picture::Icon(Icon::Lock)
            } else {
                Picture::Encounter(it, stars.for_opponent(it))
            };
            (name.picture_above(picture, height).enabled(is_open), it)
        }));
        let clicked = choice_grid(ui, tiles.len().div_ceil(rows), &tiles);
        // In a low card the history comes last, so that the opponents need no scrolling.
        if !is_tall {
            note(ui, history);
        }
        clicked
    });
    if let Some(opponent) = clicked {
        ui.write_message(Navigate::Open(Page::Encounter(opponent)));
    }
    let row = whole.with_min_y(whole.bottom() - TOUCH_TARGET - space::XS);
    let Some(next) = next else {
        let gate = fitted_line(stars.unlock_message(stop), font_size::BODY, palette(ui).accent);
        gate.show(ui, row, Align2::CENTER_CENTER);
        return;
    };
    let (label, page) = match playing {
        Some(_) => (Msg::Continue, Page::Game),
        None => (Msg::Play, Page::Encounter(next)),
    };
    let play = button(label).detail(names::of_opponent(next, AboutPart::Name)).icon(Icon::Play);
    button_row_in(ui, row, [play.primary().opens(page)]);
}

fn heading(ui: &mut Ui, stars: &Stars, stop: &'static Stop) {
    let palette = palette(ui);
    let height = HEADING_HEIGHT * text_scale(ui);
    let rect = allocate_row(ui, height);
    let direction = ReadingDirection::of(ui);
    let (start, end) = direction.split(rect, NAME_SHARE * rect.width());
    let name = names::of_stop(stop, AboutPart::Name);
    let name = fitted_heading(name, font_size::PANEL_TITLE, palette.accent);
    name.show(ui, direction.trim(start, NAME_GAP), Align2::LEFT_CENTER);
    let share = Msg::DoneOf { done: stars.earned_at(stop), count: Stars::max_at(stop) };
    star_count(ui, end, share);
    ui.add_space(-GAP);
}

/// The stop's board, with the name and the summary of its game.
fn game(ui: &mut Ui, stop: &Stop) {
    let palette = palette(ui);
    let rect = allocate_row(ui, GAME_HEIGHT);
    let direction = ReadingDirection::of(ui);
    let (board, words) =
        direction.split(rect.shrink2(vec2(0.0, space::S)), BOARD_SHARE * rect.width());
    Picture::of(&Position::start(stop.rules)).paint(ui, board);
    let summary = names::preset_summary(stop.rules.nearest_preset());
    fitted_heading(names::rules(stop.rules), font_size::HEADING_L, palette.text)
        .line(summary, font_size::DETAIL, palette.soft_text)
        .show(ui, direction.skip(words, GAP), Align2::LEFT_CENTER);
}

/// The opponent in the current game, if that game is an unfinished encounter.
pub fn opponent_in_progress(state: &UiState) -> Option<&'static Opponent> {
    let session = state.session();
    if session.is_in_progress() { session.journey_opponent() } else { None }
}

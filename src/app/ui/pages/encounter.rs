//! An opponent of the journey, the stars that they offer, and the button that starts the game.

use super::parts::{body::scrolling, frame::PageFrame, stop_card::under_way};
use crate::app::ui::prelude::*;
use crate::journey::{Character, Opponent};

const INTRODUCTION_HEIGHT: f32 = 96.0;
const INTRODUCTION_FONT_SIZE: f32 = 16.5;
const INTRODUCTION_INDENT: f32 = 100.0;
const MEDALLION_RADIUS: f32 = 44.0;
const TASK_HEIGHT: f32 = 34.0;
const TASK_INDENT: f32 = 42.0;
const STAR_OFFSET: f32 = 17.0;
const STAR_RADIUS: f32 = 14.0;

pub fn show(ui: &Ui, state: &UiState, opponent: &'static Opponent) {
    PageFrame::new(names::trade_and_place(opponent), page_width::M)
        .show(ui, state, |ui| contents(ui, state, opponent));
}

fn contents(ui: &mut Ui, state: &UiState, opponent: &'static Opponent) {
    let palette = palette(ui.ctx());
    let scale = text_scale(ui.ctx());
    let direction = ReadingDirection::of(ui.ctx());
    scrolling(ui, BUTTON_ROW, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), INTRODUCTION_HEIGHT * scale));
        let medallion = Medallion { who: Character::Opponent(opponent), side: None };
        medallion.paint(ui.painter(), direction.start_of(rect, MEDALLION_RADIUS), MEDALLION_RADIUS);
        let terms = (names::rules(opponent.stop().rules))
            .beside(Msg::YouPlay { side: opponent.side.opponent() });
        (FittedText::default().line(
            names::of_opponent(opponent, AboutPart::Text),
            INTRODUCTION_FONT_SIZE,
            palette.text,
        ))
        .lines([terms, names::among_levels(opponent.strength)], font_size::NOTE, palette.soft_text)
        .show(ui, direction.skip(rect, INTRODUCTION_INDENT), Align2::LEFT_CENTER);
        let stars = state.achievements().stars.for_opponent(opponent);
        for (task, is_earned) in names::star_goals(opponent).into_iter().zip(stars) {
            let (_, line) = ui.allocate_space(vec2(ui.available_width(), TASK_HEIGHT * scale));
            let (star, rest) = direction.split(line, TASK_INDENT);
            paint_star(ui.painter(), direction.start_of(star, STAR_OFFSET), STAR_RADIUS, is_earned);
            let words = FittedText::default().line(task, font_size::PARAGRAPH, palette.text);
            words.show(ui, rest, Align2::LEFT_CENTER);
            describe_picture(ui, star, &names::earned(is_earned));
        }
    });
    if !state.achievements().stars.can_play(opponent) {
        ui.vertical_centered(|ui| label(ui, &Msg::BeatOthersFirst, palette.accent));
        return;
    }
    let go = |label| button(label).icon(Icon::Play).primary();
    let start = StartGame::Encounter(opponent);
    if under_way(state) == Some(opponent) {
        let restart = button(Msg::Restart).on_click(StartGame::Restart);
        button_row(ui, [restart, go(Msg::Continue).opens(Page::Game)]);
    } else {
        button_row(ui, [go(Msg::Start).on_click(start)]);
    }
}

//! An opponent of the journey, the stars that they offer, and the button that starts the game.

use super::parts::{body::scrolling, frame::PageFrame, stop_card::opponent_in_progress};
use crate::app::ui::game_buttons;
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
    let palette = palette(ui);
    let scale = text_scale(ui);
    let direction = ReadingDirection::of(ui);
    scrolling(ui, BUTTON_ROW, |ui| {
        let rect = allocate_row(ui, INTRODUCTION_HEIGHT * scale);
        let medallion = Medallion::of(Character::Opponent(opponent));
        medallion.paint(ui.painter(), direction.start_of(rect, MEDALLION_RADIUS), MEDALLION_RADIUS);
        let terms = (names::rules(opponent.stop().rules))
            .beside(Msg::YouPlay { side: opponent.side.opponent() });
        let strength = names::among_levels(opponent.strength);
        let introduction = names::of_opponent(opponent, AboutPart::Text);
        fitted_line(introduction, INTRODUCTION_FONT_SIZE, palette.text)
            .lines([terms, strength], font_size::NOTE, palette.soft_text)
            .show(ui, direction.skip(rect, INTRODUCTION_INDENT), Align2::LEFT_CENTER);
        let stars = state.achievements().stars.for_opponent(opponent);
        for (task, is_earned) in names::star_goals(opponent).into_iter().zip(stars) {
            let line = allocate_row(ui, TASK_HEIGHT * scale);
            let (star, rest) = direction.split(line, TASK_INDENT);
            paint_star(ui.painter(), direction.start_of(star, STAR_OFFSET), STAR_RADIUS, is_earned);
            let words = fitted_line(task, font_size::PARAGRAPH, palette.text);
            words.show(ui, rest, Align2::LEFT_CENTER);
            describe_picture(ui, star, &names::earned(is_earned));
        }
    });
    if !state.achievements().stars.can_play(opponent) {
        ui.vertical_centered(|ui| label(ui, &Msg::BeatOthersFirst, palette.accent));
        return;
    }
    if opponent_in_progress(state) == Some(opponent) {
        let restart = button(Msg::Restart).on_click(StartGame::Restart);
        button_row(ui, [restart, game_buttons::play(Msg::Continue).opens(Page::Game)]);
    } else {
        button_row(ui, [game_buttons::play(Msg::Start).on_click(StartGame::Encounter(opponent))]);
    }
}

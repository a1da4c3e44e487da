//! An opponent of the journey, the stars and prizes at stake, and the button that starts the game.

use super::parts::{body::scrolling, frame::PageFrame, stop_card::opponent_in_progress};
use crate::app::ui::game_buttons;
use crate::app::ui::prelude::*;
use crate::journey::{Character, Opponent};
use crate::progress::Prize;
use crate::record::TimeControl;
use crate::view::goal_text;

/// In a window at least this high, the emblem is large and above the words.
const TALL_WINDOW: f32 = 600.0;
const LARGE_EMBLEM_SHARE: f32 = 0.2;
const MAX_LARGE_EMBLEM: f32 = 200.0;
const SMALL_EMBLEM: f32 = 92.0;
const INTRODUCTION_HEIGHT: f32 = 136.0;
const INTRODUCTION_FONT_SIZE: f32 = 16.5;
const TASK_HEIGHT: f32 = 34.0;
const GOAL_HEIGHT: f32 = 48.0;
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
        introduction(ui, opponent);
        let stars = state.achievements().stars.for_opponent(opponent);
        let mut tasks = names::star_goals(opponent);
        let mut heights = [TASK_HEIGHT; 3];
        if let Some(goal) = opponent.goal {
            tasks[0] = goal_text::description(goal, &opponent.start());
            heights[0] = GOAL_HEIGHT;
        }
        for ((task, height), is_earned) in tasks.into_iter().zip(heights).zip(stars) {
            let line = allocate_row(ui, height * scale);
            let (star, rest) = direction.split(line, TASK_INDENT);
            paint_star(ui.painter(), direction.start_of(star, STAR_OFFSET), STAR_RADIUS, is_earned);
            let words = fitted_line(task, font_size::PARAGRAPH, palette.text);
            words.show(ui, rest, Align2::LEFT_CENTER);
            describe_picture(ui, star, &names::earned(is_earned));
        }
        if let Some(prize) =
            Prize::all().find(|it| it.is_at_stake(&state.achievements().stars, opponent))
        {
            let (crown, rest) = direction.split(allocate_row(ui, TASK_HEIGHT * scale), TASK_INDENT);
            let centre = direction.start_of(crown, STAR_OFFSET);
            Icon::Crown.paint_sized(ui.painter(), centre, 2.0 * STAR_RADIUS, palette.accent);
            let stake = Msg::AtStake { prize: prize.description().into() };
            fitted_line(stake, font_size::PARAGRAPH, palette.accent).show(
                ui,
                rest,
                Align2::LEFT_CENTER,
            );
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
        let start = game_buttons::play(Msg::Start).on_click(StartGame::Encounter(opponent));
        button_row(ui, game_buttons::lesson_for(state, opponent).into_iter().chain([start]));
    }
}

fn introduction(ui: &mut Ui, opponent: &'static Opponent) {
    let palette = palette(ui);
    let emblem = Picture::Medallion(Medallion::of(Character::Opponent(opponent)));
    let start = opponent.start();
    let side = opponent.side.opponent();
    let clock = (opponent.clock)
        .map(|TimeControl { minutes, increment }| Msg::TimeControl { minutes, increment });
    let terms = names::rules(start.rules()).beside(Msg::YouPlay { side });
    let terms = clock.into_iter().fold(terms, Msg::beside);
    let title = names::of_opponent(opponent, AboutPart::Scene);
    let words = fitted_heading(title, font_size::HEADING_L, palette.accent)
        .line(names::of_opponent(opponent, AboutPart::Text), INTRODUCTION_FONT_SIZE, palette.text)
        .lines([terms, names::among_levels(opponent.strength)], font_size::NOTE, palette.soft_text);
    let window_height = ui.content_rect().height();
    let words_height = INTRODUCTION_HEIGHT * text_scale(ui);
    if window_height >= TALL_WINDOW {
        let size = (LARGE_EMBLEM_SHARE * window_height / text_scale(ui)).min(MAX_LARGE_EMBLEM);
        let row = allocate_row(ui, size);
        let (first, second) = ReadingDirection::of(ui).split(row, row.width() / 2.0);
        emblem.paint(ui, first);
        Diagram::within(second, start.board(), side).paint(ui.painter(), &start);
        let rect = allocate_row(ui, words_height);
        words.show(ui, rect, Align2::CENTER_CENTER);
    } else {
        let direction = ReadingDirection::of(ui);
        let rect = allocate_row(ui, words_height.max(SMALL_EMBLEM));
        let (picture, rest) = direction.split(rect, SMALL_EMBLEM);
        emblem.paint(ui, picture);
        words.show(ui, direction.skip(rest, GAP), Align2::LEFT_CENTER);
    }
}

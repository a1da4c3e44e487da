//! An opponent of the journey, the stars and prizes at stake, and the button that starts the game.

use super::parts::{body::scrolling, frame::PageFrame, stop_card::opponent_in_progress};
use crate::app::ui::game_buttons;
use crate::app::ui::prelude::*;
use crate::journey::{Character, Opponent};
use crate::progress::Prize;

/// In a window at least this high, the emblem is large and above the words.
const TALL_WINDOW: f32 = 600.0;
const LARGE_EMBLEM_SHARE: f32 = 0.26;
const MAX_LARGE_EMBLEM: f32 = 200.0;
const SMALL_EMBLEM: f32 = 92.0;
const INTRODUCTION_HEIGHT: f32 = 84.0;
const INTRODUCTION_FONT_SIZE: f32 = 16.5;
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
        introduction(ui, opponent);
        let stars = state.achievements().stars.for_opponent(opponent);
        for (task, is_earned) in names::star_goals(opponent).into_iter().zip(stars) {
            let line = allocate_row(ui, TASK_HEIGHT * scale);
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
        button_row(ui, [game_buttons::play(Msg::Start).on_click(StartGame::Encounter(opponent))]);
    }
}

fn introduction(ui: &mut Ui, opponent: &'static Opponent) {
    let palette = palette(ui);
    let emblem = Picture::Medallion(Medallion::of(Character::Opponent(opponent)));
    let terms =
        names::rules(opponent.stop().rules).beside(Msg::YouPlay { side: opponent.side.opponent() });
    let line = names::of_opponent(opponent, AboutPart::Text);
    let words = fitted_line(line, INTRODUCTION_FONT_SIZE, palette.text).lines(
        [terms, names::among_levels(opponent.strength)],
        font_size::NOTE,
        palette.soft_text,
    );
    let window_height = ui.content_rect().height();
    let words_height = INTRODUCTION_HEIGHT * text_scale(ui);
    if window_height >= TALL_WINDOW {
        let size = (LARGE_EMBLEM_SHARE * window_height / text_scale(ui)).min(MAX_LARGE_EMBLEM);
        let picture = allocate_row(ui, size);
        emblem.paint(ui, picture);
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

//! The result of a daily puzzle, in its week.

use super::parts::{body::scrolling, delivery::delivery_message, frame::PageFrame};
use crate::app::ui::prelude::*;
use crate::app::{shared::SendText, ui::game_buttons};
use crate::game::script::Course;
use crate::platform::sharing;
use crate::record::Day;
use crate::rules::Preset;
use crate::transfer::SharePayload;

const STREAK_HEIGHT: f32 = 66.0;
const STREAK_FONT_SIZE: f32 = 30.0;

pub fn show(ui: &Ui, state: &UiState, day: Day) {
    PageFrame::new(Msg::DailyPuzzle, page_width::S).show(ui, state, |ui| contents(ui, state, day));
}

fn contents(ui: &mut Ui, state: &UiState, day: Day) {
    let results = &state.achievements().daily;
    let palette = palette(ui);
    scrolling(ui, BUTTON_ROW, |ui| {
        let rect = allocate_row(ui, STREAK_HEIGHT * text_scale(ui));
        let streak = Msg::Streak { days: results.streak(day) };
        fitted_heading(streak, STREAK_FONT_SIZE, palette.accent)
            .line(results.get(day).message(), font_size::PARAGRAPH, palette.text)
            .show(ui, rect, Align2::CENTER_CENTER);
        solved_week(ui, results, day);
        let todays = game_buttons::todays_puzzle(state);
        let next = if todays.is_some() { Msg::TodaysPuzzleWaits } else { Msg::ComeBackTomorrow };
        note(ui, delivery_message(state).unwrap_or(next));
        let more = button(Msg::MorePuzzles).icon(Icon::Lamp).opens(Page::Puzzles(Preset::Dama));
        button_row(ui, [todays.unwrap_or(more)]);
    });
    let label = if sharing::has_share_sheet() { Msg::ShareResult } else { Msg::CopyResult };
    let send = SendText(SharePayload::Sentence(results.share_message(day)));
    let share = button(label).icon(Icon::Share).primary().on_click(send);
    let again = button(Msg::SeeItAgain).on_click(OpenStudy::Exercise(Course::Daily(day)));
    button_row(ui, [again, share]);
}

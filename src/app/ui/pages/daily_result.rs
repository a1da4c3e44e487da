//! The result of a daily puzzle, in its week.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::parts::{body::scrolling, delivery::delivery_message, frame::PageFrame};
use crate::{
    app::{
        shared::{
            Action, FileRequest, Page, SharePayload,
            theme::tokens::{BUTTON_ROW, font_size, page_width},
        },
        ui::{
            game_buttons,
            view::View,
            widgets::{
                FittedText, Icon, action_row, button, note, palette, solved_week, text_scale,
            },
        },
    },
    game::script::Course,
    platform::sharing,
    record::Day,
    rules::Preset,
    view::Msg,
};

const STREAK_HEIGHT: f32 = 66.0;
const STREAK_FONT_SIZE: f32 = 30.0;

pub fn show(ui: &Ui, view: &View, day: Day) -> Option<Action> {
    PageFrame::new(Msg::DailyPuzzle, page_width::S).show(ui, view, |ui| contents(ui, view, day))
}

fn contents(ui: &mut Ui, view: &View, day: Day) -> Option<Action> {
    let diary = &view.achievements().daily;
    let palette = palette(ui.ctx());
    let more = scrolling(ui, BUTTON_ROW, |ui| {
        let (_, rect) =
            ui.allocate_space(vec2(ui.available_width(), STREAK_HEIGHT * text_scale(ui.ctx())));
        (FittedText::default().heading(
            Msg::Streak { days: diary.streak(day) },
            STREAK_FONT_SIZE,
            palette.accent,
        ))
        .line(diary.get(day).message(), font_size::PARAGRAPH, palette.text)
        .show(ui, rect, Align2::CENTER_CENTER);
        solved_week(ui, diary, day);
        let todays = game_buttons::todays_puzzle(view);
        let next = if todays.is_some() { Msg::TodaysPuzzleWaits } else { Msg::ComeBackTomorrow };
        note(ui, delivery_message(view).unwrap_or(next));
        let more = button(Msg::MorePuzzles).icon(Icon::Lamp).on_click(Page::Puzzles(Preset::Dama));
        action_row(ui, [todays.unwrap_or(more)])
    });
    let label = if sharing::has_share_sheet() { Msg::ShareResult } else { Msg::CopyResult };
    let send = FileRequest::Send(SharePayload::Words(diary.share_message(day)));
    let share = button(label).icon(Icon::Share).primary().on_click(send);
    more.or(action_row(ui, [button(Msg::SeeItAgain).on_click(Course::Daily(day)), share]))
}

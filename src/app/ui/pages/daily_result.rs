//! The result of a daily puzzle, in its week.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::{body::scrolling, share_or_open::delivery_message};
use crate::{
    app::{
        shared::{Action, FileRequest, Page, SharePayload},
        ui::{
            game_buttons,
            view::View,
            widgets::{
                FittedText, Icon, accessibility::describe_picture, action_row, button, cells, note,
                palette, text_scale,
            },
        },
    },
    game::script::Course,
    platform::sharing,
    progress::DailyResults,
    record::Day,
    rules::Preset,
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View, day: Day) -> Option<Action> {
    let (diary, palette) = (&view.achievements().daily, palette(ui.ctx()));
    let more = scrolling(ui, 1.0, |ui| {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), 66.0 * text_scale(ui.ctx())));
        (FittedText::default().heading(
            Msg::Streak { days: diary.streak(day) },
            30.0,
            palette.accent,
        ))
        .line(diary.get(day).message(), 15.5, palette.text)
        .show(ui, place, Align2::CENTER_CENTER);
        week(ui, diary, day);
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

fn week(ui: &mut Ui, diary: &DailyResults, today: Day) {
    let (palette, letters) = (palette(ui.ctx()), 20.0 * text_scale(ui.ctx()));
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), 38.0 + letters));
    for (cell, index) in cells(ui.ctx(), place, &[1.0; 7]).into_iter().zip(0..) {
        let day = today.add_days(index - i16::from(today.weekday()));
        let (centre, is_solved) = (cell.center_top() + vec2(0.0, 17.0), diary.get(day).is_solved);
        let ink = if is_solved { palette.accent } else { palette.border };
        ui.painter().circle(centre, 15.0, if is_solved { ink } else { palette.panel }, (1.5, ink));
        if is_solved {
            describe_picture(ui, cell, &Msg::Weekday { day: day.weekday() }.and_also(Msg::IsDone));
            Icon::Tick.paint_sized(ui.painter(), centre, 26.0, palette.on_accent);
        }
        let ink = if day == today { palette.text } else { palette.soft_text };
        let name = FittedText::default().line(Msg::WeekdayLetter { day: day.weekday() }, 13.0, ink);
        name.show(
            ui,
            cell.with_min_y(place.top() + 36.0).with_max_y(place.bottom()),
            Align2::CENTER_TOP,
        );
    }
}

//! Small drawings of progress: lives, steps, solved days and bars.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::accessibility::describe_picture;
use super::award::{land, play_impact};
use super::fitted_text::fitted_line;
use super::icons::Icon;
use super::reading_direction::ReadingDirection;
use super::rows::{allocate_row, cells};
use super::style::{palette, text_scale};
use crate::app::shared::theme::tokens::{corner_radius, font_size};
use crate::game::script::PuzzleRun;
use crate::progress::DailyResults;
use crate::record::Day;
use crate::view::Msg;

pub fn paint_lives(ui: &Ui, rect: Rect, run: PuzzleRun) {
    let palette = palette(ui);
    let centres = ReadingDirection::of(ui).row(rect.center(), 24.0, PuzzleRun::LIVES);
    for (index, centre) in centres.enumerate() {
        if index < run.lives() {
            Icon::Flame.paint(ui.painter(), centre, palette.accent)
        } else {
            Icon::Close.paint_sized(ui.painter(), centre, 13.0, palette.border)
        }
    }
}

/// A ring for each step of an exercise, ticked once it is done. The last ring's tick began to fall
/// `age` seconds ago.
pub fn paint_steps(ui: &Ui, rect: Rect, (done, count): (usize, usize), age: f32) {
    let palette = palette(ui);
    let painter = ui.painter();
    for (index, centre) in ReadingDirection::of(ui).row(rect.center(), 24.0, count).enumerate() {
        let colour = if index <= done { palette.accent } else { palette.border };
        painter.circle(centre, 8.0, palette.panel, (1.5, colour));
        if index < done {
            let age = if index + 1 == count { age } else { f32::INFINITY };
            play_impact(ui, age, centre, 0);
            land(ui, age, centre, 10.0, &|| {
                painter.circle_filled(centre, 9.0, colour);
                Icon::Tick.paint(painter, centre, palette.on_accent);
            });
        }
    }
}

pub fn solved_week(ui: &mut Ui, results: &DailyResults, today: Day) {
    let palette = palette(ui);
    let letters = 20.0 * text_scale(ui);
    let rect = allocate_row(ui, 38.0 + letters);
    for (cell, index) in cells(ui, rect, &[1.0; 7]).into_iter().zip(0..) {
        let day = today.add_days(index - i16::from(today.weekday()));
        let centre = cell.center_top() + vec2(0.0, 17.0);
        let is_solved = results.get(day).counts();
        let colour = if is_solved { palette.accent } else { palette.border };
        let fill = if is_solved { colour } else { palette.panel };
        ui.painter().circle(centre, 15.0, fill, (1.5, colour));
        if is_solved {
            describe_picture(ui, cell, &Msg::Weekday { day: day.weekday() }.and_also(Msg::IsDone));
            Icon::Tick.paint_sized(ui.painter(), centre, 26.0, palette.on_accent);
        }
        let colour = if day == today { palette.text } else { palette.soft_text };
        let name = fitted_line(Msg::WeekdayLetter { day: day.weekday() }, font_size::SMALL, colour);
        let below = cell.with_min_y(rect.top() + 36.0).with_max_y(rect.bottom());
        name.show(ui, below, Align2::CENTER_TOP);
    }
}

/// A short bar that ends just before `text`, filled by `done` out of `count`.
pub fn paint_progress_bar(ui: &Ui, text: Rect, done: usize, count: usize) {
    let palette = palette(ui);
    let direction = ReadingDirection::of(ui);
    let bar = Rect::from_center_size(direction.start_of(text, -36.0), vec2(56.0, 6.0));
    ui.painter().rect_filled(bar, corner_radius::BAR, palette.raised);
    let (filled, _) = direction.split(bar, bar.width() * done as f32 / count.max(1) as f32);
    ui.painter().rect_filled(filled, corner_radius::BAR, palette.accent);
}

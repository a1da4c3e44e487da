//! A lesson or a puzzle.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::{
    app::ui::{
        game_buttons,
        view::View,
        widgets::{Choice, Prose, button, palette, text_scale},
    },
    house::Launch,
    play::{
        Intent, Players, Topic,
        activity::{Attempt, Exercise},
    },
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View, exercise: &Exercise, room: Rect) {
    let (palette, words, script) = (palette(ui.ctx()), view.table().narration(), exercise.script());
    let ((number, count), done) = (script.place(), exercise.attempt() == Attempt::Done);
    let rules = names::rules(script.start.start.rules()).into();
    let place = match script.grade() {
        None => Msg::LessonPlace { number, count, done, rules },
        Some(_) => Msg::PuzzlePlace { number, count, done, rules },
    };
    let (top, rest) = room.split_top_bottom_at_y(room.top() + 20.0 * text_scale(ui.ctx()));
    Prose::default().line(place, 13.0, palette.soft_text).show(ui, top, Align2::CENTER_CENTER);
    let (dots, rest) = rest.split_top_bottom_at_y(rest.top() + 14.0);
    if script.grade().is_none() {
        paint_progress(ui, dots, number, count, done);
    }
    let has_strayed = exercise.attempt() == Attempt::Strayed;
    let praise = done.then(|| Prose::default().heading(Msg::WellDone, 27.0, palette.accent));
    (praise.unwrap_or_default().lines(words.alert, 18.0, palette.alert))
        .lines(words.prompt, 18.0, if has_strayed { palette.alert } else { palette.text })
        .lines(words.notes, 16.0, palette.accent)
        .show(ui, rest, Align2::CENTER_CENTER);
}

/// A dot for each lesson, filled up to this one.
fn paint_progress(ui: &Ui, rect: Rect, number: usize, count: usize, is_done: bool) {
    let palette = palette(ui.ctx());
    for index in 1..=count {
        let centre = rect.center() + vec2(14.0 * (index as f32 - (count + 1) as f32 / 2.0), 0.0);
        let ink = if index <= number { palette.accent } else { palette.border };
        let fill = if index == number && !is_done { palette.panel } else { ink };
        ui.painter().circle(centre, if index == number { 4.5 } else { 2.5 }, fill, (1.5, ink));
    }
}

pub fn choices(view: &View, exercise: &Exercise) -> Vec<Choice> {
    vec![match (exercise.attempt(), exercise.script().next()) {
        (Attempt::Trying, _) => game_buttons::hint(view),
        (Attempt::Strayed, _) => button(Msg::TryAgain).primary().does(Intent::Undo),
        (Attempt::Done, Some(next)) => button(Msg::Next).primary().does(Topic::Exercise(next)),
        (Attempt::Done, None) => {
            let mut choices = view.settings().new_game.with_players(Players::AgainstComputer);
            if choices.rules.board() != exercise.script().board() {
                choices.rules = exercise.script().preset().rules();
            }
            button(Msg::PlayAGame).primary().does(Launch::New(choices.into()))
        }
    }]
}

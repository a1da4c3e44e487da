//! A lesson or a puzzle.

use bevy_egui::egui::{Align2, Rect, Ui};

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
    let has_strayed = exercise.attempt() == Attempt::Strayed;
    (Prose::default().lines(words.alert, 16.5, palette.alert))
        .lines(words.prompt, 16.5, if has_strayed { palette.alert } else { palette.text })
        .lines(words.notes, 15.0, palette.accent)
        .show(ui, rest, Align2::CENTER_CENTER);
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

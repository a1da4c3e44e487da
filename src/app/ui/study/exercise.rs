//! A lesson or a puzzle.

use bevy_egui::egui::Ui;

use super::heading::{alert, heading};
use crate::{
    app::ui::{
        game_buttons,
        view::View,
        widgets::{Choice, button, label, note, palette},
    },
    house::Launch,
    play::{
        Intent, Players, Topic,
        activity::{Attempt, Exercise},
    },
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View, exercise: &Exercise) {
    let (palette, words, script) = (palette(ui.ctx()), view.table().narration(), exercise.script());
    heading(ui, view, &words.headline);
    alert(ui, &words);
    if let Some(prompt) = &words.prompt {
        let has_strayed = exercise.attempt() == Attempt::Strayed;
        label(ui, prompt, if has_strayed { palette.alert } else { palette.text });
    }
    for text in &words.notes {
        label(ui, text, palette.accent);
    }
    let ((number, count), done) = (script.place(), exercise.attempt() == Attempt::Done);
    let rules = names::rules(script.start.start.rules()).into();
    note(
        ui,
        match script.grade() {
            None => Msg::LessonPlace { number, count, done, rules },
            Some(_) => Msg::PuzzlePlace { number, count, done, rules },
        },
    );
}

pub fn choices(view: &View, exercise: &Exercise) -> Vec<Choice> {
    vec![match (exercise.attempt(), exercise.script().next()) {
        (Attempt::Trying, _) => game_buttons::hint(view),
        (Attempt::Strayed, _) => button(Msg::TryAgain).primary().does(Intent::Undo),
        (Attempt::Done, Some(next)) => {
            button(Msg::Next).primary().does(Intent::Study(Topic::Exercise(next)))
        }
        (Attempt::Done, None) => {
            let mut choices = view.settings().new_game.with_players(Players::AgainstComputer);
            if choices.rules.board() != exercise.script().board() {
                choices.rules = exercise.script().preset().rules();
            }
            button(Msg::PlayAGame).primary().does(Launch::New(choices.into()))
        }
    }]
}

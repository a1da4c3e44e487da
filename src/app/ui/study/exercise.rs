//! A lesson or a puzzle.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::{
    app::ui::{
        game_buttons,
        view::View,
        widgets::{Choice, Icon, Prose, button, palette, text_scale},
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
    let (rules, chapter) = (names::rules(script.start.start.rules()), script.chapter_name());
    let lesson = Msg::LessonPlace { number, count, done, chapter: chapter.clone().into() };
    let place = match script.grade() {
        None if rules == chapter => lesson,
        None => lesson.beside(rules),
        Some(_) => Msg::PuzzlePlace { number, count, done, rules: rules.into() },
    };
    let (top, rest) = room.split_top_bottom_at_y(room.top() + 20.0 * text_scale(ui.ctx()));
    Prose::default().line(place, 13.0, palette.soft_text).show(ui, top, Align2::CENTER_CENTER);
    let (dots, rest) = rest.split_top_bottom_at_y(rest.top() + 24.0);
    if script.grade().is_none() {
        paint_steps(ui, dots, exercise.progress());
    }
    let has_strayed = exercise.attempt() == Attempt::Strayed;
    let praise = match exercise.attempt() {
        Attempt::Done => Prose::default().heading(Msg::WellDone, 27.0, palette.accent),
        Attempt::Trying if exercise.progress().0 > 0 => {
            Prose::default().heading(Msg::ThatIsRight, 21.0, palette.accent)
        }
        _ => Prose::default(),
    };
    (praise.lines(words.alert, 18.0, palette.alert))
        .lines(words.prompt, 18.0, if has_strayed { palette.alert } else { palette.text })
        .lines(words.notes, 16.0, palette.accent)
        .show(ui, rest, Align2::CENTER_CENTER);
}

/// A ring for each step of a lesson, ticked once it is done.
fn paint_steps(ui: &Ui, rect: Rect, (done, count): (usize, usize)) {
    let (palette, painter) = (palette(ui.ctx()), ui.painter());
    for index in 0..count {
        let centre = rect.center() + vec2(24.0 * (index as f32 - (count - 1) as f32 / 2.0), 0.0);
        let ink = if index <= done { palette.accent } else { palette.border };
        painter.circle(centre, 8.0, if index < done { ink } else { palette.panel }, (1.5, ink));
        if index < done {
            Icon::Tick.paint(painter, centre, palette.on_accent);
        }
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

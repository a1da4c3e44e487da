//! The ways to learn, and the lists of lessons and puzzles.

use bevy_egui::egui::Ui;

use super::body::scrolling;
use crate::{
    app::{
        shared::{Action, Dialog, Screen},
        ui::{
            view::View,
            widgets::{Button, Choice, button, caption, game_buttons, offer},
        },
    },
    platform,
    play::{
        Intent, Topic,
        script::{self, Grade, Script},
    },
    rules::Preset,
    view::{LessonPart, Msg},
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let standing_rules = view.settings().new_game.rules;
    let (rules, analysis) = match view.screen() {
        Screen::Game => (view.activity().game().start().rules(), Topic::Analysis),
        Screen::Title => (standing_rules, Topic::AnalysisOfStart(standing_rules)),
    };
    let daily = button(Msg::DailyPuzzle).detail(Msg::DailyPuzzleDetail);
    let choices = [
        Some(button(Msg::Lessons).detail(Msg::LessonsDetail).primary().does(Dialog::Lessons)),
        Some(button(Msg::RulesAndHistory).detail(Msg::RulesDetail).does(Dialog::Rules(rules))),
        script::puzzle_of_the_day(platform::now()).map(|today| begin(view, daily, today)),
        Some(
            button(Msg::Puzzles)
                .detail(Msg::PuzzlesDetail)
                .does(Dialog::Puzzles(rules.nearest_preset())),
        ),
        Some(
            button(Msg::AnalysisBoard)
                .detail(Msg::AnalysisDetail)
                .does(Action::on_board(Intent::Study(analysis))),
        ),
    ];
    scrolling(ui, 0.0, |ui| choices.into_iter().flatten().filter_map(|it| offer(ui, [it])).last())
}

pub fn lessons(ui: &mut Ui, view: &View) -> Option<Action> {
    // Steps, jumps and chains are the same everywhere. Then come the lessons for the board on show.
    const BASICS: usize = 3;
    let mut lessons: Vec<_> = script::lessons().iter().collect();
    if let Some(rest) = lessons.get_mut(BASICS..) {
        rest.sort_by_key(|lesson| lesson.board() != view.layout.orientation.board);
    }
    let next = lessons.iter().copied().find(|lesson| !view.profile().has_solved(&lesson.id));
    let choices = lessons.into_iter().map(|lesson| {
        let line = button(lesson.words(LessonPart::Title));
        begin(view, if next == Some(lesson) { line.primary() } else { line }, lesson)
    });
    scrolling(ui, 0.0, |ui| choices.filter_map(|choice| offer(ui, [choice])).last())
}

pub fn puzzles(ui: &mut Ui, view: &View, preset: Preset) -> Option<Action> {
    scrolling(ui, 0.0, |ui| {
        caption(ui, Msg::Rules);
        let mut action = game_buttons(ui, preset).map(|chosen| Dialog::Puzzles(chosen).into());
        for grade in Grade::ALL {
            caption(ui, grade.name());
            let numbered = script::puzzles().iter().filter(|it| it.preset() == preset).zip(1u32..);
            let of_grade: Vec<_> = numbered.filter(|(it, _)| it.grade() == Some(grade)).collect();
            for row in of_grade.chunks(if ui.available_width() > 320.0 { 6 } else { 4 }) {
                let row =
                    row.iter().map(|&(it, number)| begin(view, button(Msg::verbatim(number)), it));
                action = action.or(offer(ui, row));
            }
        }
        action
    })
}

fn begin(view: &View, button: Button, script: &'static Script) -> Choice {
    let action = Action::on_board(Intent::Study(Topic::Exercise(script)));
    button.ticked(view.profile().has_solved(&script.id)).does(action)
}

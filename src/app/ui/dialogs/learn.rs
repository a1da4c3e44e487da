//! The ways to learn, and the lists of lessons and puzzles.

use bevy_egui::egui::Ui;

use super::{Dialog, Next, scrolling};
use crate::{
    app::{
        Screen,
        ui::{
            Gui,
            turn_buttons::act,
            widgets::{button, buttons, caption, choice},
        },
    },
    archive,
    play::{
        narration::{GRADES, preset_name},
        study::{self, Script, Study},
    },
    rules::{Game, Position, Preset},
};

pub fn show(ui: &mut Ui, gui: &mut Gui) -> Next {
    let rules = if gui.screen == Screen::Game {
        gui.session().game().start().rules()
    } else {
        gui.settings.new_game.rules
    };
    let game = if gui.screen == Screen::Game {
        gui.table.game_shown()
    } else {
        Game::new(Position::start(rules))
    };
    let today = study::puzzle_of_the_day(archive::now());
    let choices = [
        button("Lessons").detail("The whole game in ten minutes").primary().opens(Dialog::Lessons),
        button("Rules and history")
            .detail("The rules in force, with diagrams")
            .opens(Dialog::Rules(rules)),
        (button("Puzzle of the day")
            .detail("The same for everyone")
            .ticked(today.is_some_and(|puzzle| is_done(gui, puzzle))))
        .does(move |gui| today.into_iter().for_each(|puzzle| gui.begin_exercise(puzzle))),
        button("Puzzles")
            .detail("Find the only turn that wins")
            .opens(Dialog::Puzzles(rules.nearest_preset())),
        button("Analysis board")
            .detail("Move both sides, or set up a position")
            .does(|gui| gui.begin_study(Study::Analysis(None), game)),
    ];
    let clicked = scrolling(ui, 0.0, |ui| {
        choices
            .into_iter()
            .map(|choice| act(ui, gui, vec![choice]))
            .filter(|&clicked| clicked)
            .count()
    });
    if clicked > 0 { Next::Close } else { Next::Stay }
}

fn is_done(gui: &Gui, script: &Script) -> bool {
    gui.settings.solved.contains(&script.id)
}

pub fn lessons(ui: &mut Ui, gui: &mut Gui) -> Next {
    let next = study::lessons().iter().find(|lesson| !is_done(gui, lesson));
    let chosen = scrolling(ui, 0.0, |ui| {
        let line = |lesson: &'static Script| {
            let line = button(&lesson.title).ticked(is_done(gui, lesson));
            (if next == Some(lesson) { line.primary() } else { line }).clicked(ui).then_some(lesson)
        };
        study::lessons().iter().filter_map(line).last()
    });
    begin(gui, chosen)
}

pub fn puzzles(ui: &mut Ui, gui: &mut Gui, preset: &mut Preset) -> Next {
    let chosen = scrolling(ui, 0.0, |ui| {
        choice(
            ui,
            "Rules",
            preset,
            &Preset::ALL.iter().map(|&preset| (preset, preset_name(preset))).collect::<Vec<_>>(),
        );
        let of_preset = study::puzzles().iter().filter(|puzzle| puzzle.preset() == *preset);
        let numbered: Vec<(&Script, String)> = of_preset
            .zip(1..)
            .map(|(puzzle, number): (_, u32)| (puzzle, number.to_string()))
            .collect();
        let mut chosen = None;
        for (grade, name) in numbered.chunk_by(|a, b| a.0.grade == b.0.grade).zip(GRADES) {
            caption(ui, name);
            for row in grade.chunks(if ui.available_width() > 320.0 { 6 } else { 4 }) {
                chosen = chosen.or(buttons(
                    ui,
                    row.iter().map(|(puzzle, label)| {
                        (button(label).ticked(is_done(gui, puzzle)), *puzzle)
                    }),
                ));
            }
        }
        chosen
    });
    begin(gui, chosen)
}

fn begin(gui: &mut Gui, chosen: Option<&'static Script>) -> Next {
    chosen.map_or(Next::Stay, |script| {
        gui.begin_exercise(script);
        Next::Close
    })
}

//! Clocks and matches: choosing them, and the scoreboard.

use bevy_egui::egui::Ui;

use super::{Next, scrolling};
use crate::{
    app::ui::{
        Gui,
        style::palette,
        widgets::{choice, note, row, stepper},
    },
    play::{Goal, TimeControl, narration},
    rules::Side,
};

pub fn choose_clock(ui: &mut Ui, control: &mut Option<TimeControl>) {
    let timed = |minutes, increment| Some(TimeControl { minutes, increment });
    choice(
        ui,
        "Clock",
        control,
        &[(None, "Off"), (timed(3, 2), "3 + 2"), (timed(5, 3), "5 + 3"), (timed(10, 5), "10 + 5")],
    );
    if let Some(TimeControl { minutes, increment }) = control {
        stepper(ui, minutes, 1..=120, "minutes each");
        stepper(ui, increment, 0..=60, "seconds a turn");
    }
}

pub fn choose_match(ui: &mut Ui, goal: &mut Option<Goal>) {
    let best_of = goal.filter(|goal| matches!(goal, Goal::BestOf(_))).or(Some(Goal::BestOf(3)));
    let first_to = goal.filter(|goal| matches!(goal, Goal::FirstTo(_))).or(Some(Goal::FirstTo(15)));
    choice(ui, "Match", goal, &[(None, "One game"), (best_of, "Best of"), (first_to, "First to")]);
    match goal {
        Some(Goal::BestOf(games)) => stepper(ui, games, 2..=25, "games"),
        Some(Goal::FirstTo(points)) => stepper(ui, points, 3..=100, "points"),
        None => return,
    }
    note(ui, "A win scores 2 points, and 1 for each piece that the winner has left.");
}

pub fn scoreboard(ui: &mut Ui, gui: &Gui) -> Next {
    let (session, palette) = (gui.session(), palette(ui.ctx()));
    let Some(series) = session.series() else { return Next::Close };
    let line = |ui: &mut Ui, title: String, values: [String; 2], colour| {
        row(ui, &[1.0; 3], |ui, cell| {
            _ = ui.colored_label(colour, if cell == 0 { &title } else { &values[cell - 1] })
        });
    };
    scrolling(ui, 0.0, |ui| {
        line(
            ui,
            String::new(),
            Side::BOTH.map(|side| narration::contestant(session, side)),
            palette.soft_text,
        );
        for (points, number) in series.games(session.game()).into_iter().zip(1..) {
            line(
                ui,
                format!("Game {number}"),
                points.map(|points| points.to_string()),
                palette.text,
            );
        }
        line(
            ui,
            "Total".into(),
            series.totals(session.game()).map(|points| points.to_string()),
            palette.accent,
        );
        note(ui, &narration::match_score(session).unwrap_or_default());
    });
    Next::Stay
}

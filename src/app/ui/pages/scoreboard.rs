//! Clocks and matches: choosing them, and the scoreboard.

use bevy_egui::egui::Ui;

use super::body::scrolling;
use crate::{
    app::{
        shared::Action,
        ui::{
            view::View,
            widgets::{label, note, palette, radio_row, row, stepper},
        },
    },
    game::labels,
    record::{MatchGoal, TimeControl},
    rules::Side,
    view::Msg,
};

pub fn choose_clock(ui: &mut Ui, control: &mut Option<TimeControl>) {
    let timed = |minutes, increment| {
        (Some(TimeControl { minutes, increment }), Msg::TimeControl { minutes, increment })
    };
    radio_row(
        ui,
        Msg::Clock,
        control,
        &[(None, Msg::NoClock), timed(3, 2), timed(5, 3), timed(10, 5)],
    );
    if let Some(TimeControl { minutes, increment }) = control {
        let names = [Msg::FewerMinutes, Msg::MoreMinutes];
        stepper(ui, minutes, 1..=120, |count| Msg::MinutesEach { count }, names);
        let names = [Msg::FewerSeconds, Msg::MoreSeconds];
        stepper(ui, increment, 0..=60, |count| Msg::SecondsATurn { count }, names);
    }
    note(ui, Msg::ClockDetail);
}

pub fn choose_match(ui: &mut Ui, goal: &mut Option<MatchGoal>) {
    let best_of =
        goal.filter(|goal| matches!(goal, MatchGoal::BestOf(_))).or(Some(MatchGoal::BestOf(3)));
    let first_to =
        goal.filter(|goal| matches!(goal, MatchGoal::FirstTo(_))).or(Some(MatchGoal::FirstTo(15)));
    let options = [(None, Msg::OneGame), (best_of, Msg::BestOf), (first_to, Msg::FirstTo)];
    radio_row(ui, Msg::Match, goal, &options);
    match goal {
        Some(MatchGoal::BestOf(games)) => {
            stepper(
                ui,
                games,
                2..=25,
                |count| Msg::GameCount { count },
                [Msg::FewerGames, Msg::MoreGames],
            );
        }
        Some(MatchGoal::FirstTo(points)) => {
            stepper(
                ui,
                points,
                3..=100,
                |count| Msg::PointCount { count },
                [Msg::FewerPoints, Msg::MorePoints],
            );
        }
        None => return,
    }
    note(ui, Msg::MatchScoring);
}

pub fn scoreboard(ui: &mut Ui, view: &View) -> Option<Action> {
    let (session, palette) = (view.session(), palette(ui.ctx()));
    let (Some(record), Some(entry), Some(score)) =
        (session.match_record(), session.match_entry(), labels::match_score(session))
    else {
        return Some(Action::Close);
    };
    let line = |ui: &mut Ui, title: Msg, [white, black]: [Msg; 2], colour| {
        row(ui, &[1.0; 3], |ui, cell| label(ui, [&title, &white, &black][cell], colour));
    };
    scrolling(ui, 0.0, |ui| {
        let names = Side::BOTH.map(|side| labels::player_name(session, side));
        line(ui, Msg::verbatim(""), names, palette.soft_text);
        let by_side =
            |points: [u32; 2]| Side::BOTH.map(|it| Msg::verbatim(points[entry.player_index(it)]));
        for (points, number) in record.results().zip(1..) {
            line(ui, Msg::GameNumber { number }, by_side(points.map(u32::from)), palette.text);
        }
        line(ui, Msg::Total, by_side(record.totals()), palette.accent);
        note(ui, score);
    });
    None
}

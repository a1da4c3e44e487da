//! The controls for a clock and for a match.

use crate::app::ui::prelude::*;
use crate::record::{MatchGoal, TimeControl};

pub fn choose_clock(ui: &mut Ui, control: &mut Option<TimeControl>) {
    let timed = |minutes, increment| {
        (Some(TimeControl { minutes, increment }), Msg::TimeControl { minutes, increment })
    };
    let options = [(None, Msg::NoClock), timed(3, 2), timed(5, 3), timed(10, 5)];
    radio_row(ui, Msg::Clock, control, &options);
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
            let names = [Msg::FewerGames, Msg::MoreGames];
            stepper(ui, games, 2..=25, |count| Msg::GameCount { count }, names);
        }
        Some(MatchGoal::FirstTo(points)) => {
            let names = [Msg::FewerPoints, Msg::MorePoints];
            stepper(ui, points, 3..=100, |count| Msg::PointCount { count }, names);
        }
        None => return,
    }
    note(ui, Msg::MatchScoring);
}

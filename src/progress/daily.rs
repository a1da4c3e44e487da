//! Results of the daily puzzles, and the streak that they share with the Caravan's daily runs.

use std::collections::HashMap;

use super::event::DailyAttempt;
use crate::{
    record::Day,
    view::{Msg, names},
};

#[derive(Clone, Debug, Default)]
pub struct DailyResults(HashMap<Day, DailyResult>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyResult {
    pub wrong_tries: usize,
    pub is_hinted: bool,
    pub is_solved: bool,
    /// Whether the day's run of the Caravan has been played to its end.
    pub has_ended_run: bool,
}

impl DailyResults {
    pub(super) fn record(&mut self, day: Day, attempt: &DailyAttempt) {
        let result = self.0.entry(day).or_default();
        // Another window may log more attempts after the puzzle is solved.
        if result.is_solved {
            return;
        }
        match attempt {
            DailyAttempt::Failed(_) => result.wrong_tries += 1,
            DailyAttempt::Hinted => result.is_hinted = true,
            DailyAttempt::Solved => result.is_solved = true,
        }
    }

    pub(super) fn record_caravan(&mut self, day: Day) {
        self.0.entry(day).or_default().has_ended_run = true;
    }

    pub fn get(&self, day: Day) -> DailyResult {
        self.0.get(&day).copied().unwrap_or_default()
    }

    /// Consecutive days that count. An unplayed `today` does not break the streak yet.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.get(today).counts() { today } else { today.add_days(-1) };
        let days = std::iter::successors(Some(last), |day| Some(day.add_days(-1)));
        days.take(self.0.len()).take_while(|&day| self.get(day).counts()).count()
    }

    /// The text for sharing a solved day's result. It does not reveal the solution.
    pub fn share_message(&self, day: Day) -> Msg {
        let result = self.get(day).message();
        let streak = Msg::Streak { days: self.streak(day) };
        Msg::SharedDaily {
            date: names::date(day).into(),
            result: result.into(),
            streak: streak.into(),
        }
    }
}

impl DailyResult {
    pub fn counts(self) -> bool {
        self.is_solved || self.has_ended_run
    }

    pub fn message(self) -> Msg {
        Msg::SolvedIn { tries: self.wrong_tries + 1, hinted: self.is_hinted }
    }
}

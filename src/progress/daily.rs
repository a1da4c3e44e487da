//! How the daily puzzles have gone.

use std::collections::HashMap;

use super::deed::Effort;
use crate::{
    record::Day,
    view::{Msg, names},
};

#[derive(Clone, Debug, Default)]
pub struct Diary(HashMap<Day, DailyResult>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyResult {
    pub wrong_tries: usize,
    pub is_hinted: bool,
    pub is_solved: bool,
}

impl Diary {
    pub(super) fn note(&mut self, day: Day, effort: &Effort) {
        let result = self.0.entry(day).or_default();
        // A window that was opened earlier may go on logging after the day is solved.
        if result.is_solved {
            return;
        }
        match effort {
            Effort::Failed(_) | Effort::Tried(_) => result.wrong_tries += 1,
            Effort::Hinted => result.is_hinted = true,
            Effort::Solved => result.is_solved = true,
        }
    }

    pub fn of(&self, day: Day) -> DailyResult {
        self.0.get(&day).copied().unwrap_or_default()
    }

    /// Days in a row. Today's puzzle cannot break it before the day is over.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.of(today).is_solved { today } else { today.plus(-1) };
        let days = std::iter::successors(Some(last), |day| Some(day.plus(-1)));
        days.take(self.0.len()).take_while(|&day| self.of(day).is_solved).count()
    }

    /// A solved day's result, which gives nothing of the puzzle away.
    pub fn boast(&self, day: Day) -> Msg {
        let (result, streak) = (self.of(day).in_words(), Msg::Streak { days: self.streak(day) });
        Msg::SharedDaily {
            date: names::date(day).into(),
            result: result.into(),
            streak: streak.into(),
        }
    }
}

impl DailyResult {
    pub fn in_words(self) -> Msg {
        Msg::SolvedIn { tries: self.wrong_tries + 1, hinted: self.is_hinted }
    }
}

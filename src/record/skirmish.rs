//! What a game stores when it is a skirmish of the Caravan.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Day, codec};
use crate::rules::{Point, PointSet};

/// What two runs share when they have the same roads, gifts and champion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RunSeed {
    pub number: u32,
    /// From 1 to [`Self::LAST_GRADE`].
    pub grade: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RunId {
    pub seed: RunSeed,
    /// How many runs the player had begun with this seed before.
    pub attempt: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkirmishInfo {
    #[serde(with = "codec::text")]
    pub run: RunId,
    /// How many skirmishes of the run came before.
    pub stage: usize,
    /// The ids of the gifts that the player holds.
    pub gifts: Vec<String>,
    /// The points on which the player's men may be placed.
    #[serde(with = "codec::points")]
    pub camp: PointSet,
    /// What multiplies all pay on this road.
    pub pay_factor: u32,
    /// How the player has changed the start. `None` until they have said that they are ready.
    pub edits: Option<Vec<StartEdit>>,
}

/// A change to a skirmish's start, which a gift allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum StartEdit {
    /// A piece of either side.
    Move(#[serde(with = "codec::text")] Point, #[serde(with = "codec::text")] Point),
    /// An enemy man leaves the board, or changes sides.
    Take(#[serde(with = "codec::text")] Point),
}

impl RunSeed {
    pub const LAST_GRADE: u8 = 5;

    /// A day's seed is its date, as in 20270131.
    pub fn of_day(day: Day) -> Self {
        let date = day.date();
        let [year, month, day] = [date.year(), date.month().into(), date.day().into()];
        let number = 10_000 * year.unsigned_abs() as u32 + (100 * month + day) as u32;
        Self { number, grade: 1 }
    }

    /// The day whose run this is, if any.
    pub fn day(self) -> Option<Day> {
        let number = self.number;
        let day = format!("{}-{}-{}", number / 10_000, number / 100 % 100, number % 100);
        if self.grade == 1 { day.parse().ok() } else { None }
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.seed.number, self.seed.grade, self.attempt)
    }
}

impl FromStr for RunId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let [number, grade, attempt] = text.split('-').collect::<Vec<_>>()[..] else {
                return None;
            };
            let seed = RunSeed { number: number.parse().ok()?, grade: grade.parse().ok()? };
            Some(Self { seed, attempt: attempt.parse().ok()? })
        };
        read().ok_or("a run's id is its seed, its grade and its attempt, as in 20270131-1-0")
    }
}

//! A date on the player's calendar.

use std::{fmt, str::FromStr};

use jiff::{Span, civil::Date};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(Date);

impl Day {
    const A_MONDAY: Date = Date::constant(2026, 12, 28);

    pub fn date(self) -> Date {
        self.0
    }

    /// Saturates at the limits of the calendar.
    #[must_use]
    pub fn add_days(self, days: i16) -> Self {
        Self(self.0.saturating_add(Span::new().days(days)))
    }

    /// 0 is Monday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().to_monday_zero_offset() as u8
    }

    /// A week number that increases by one each Monday.
    pub fn week(self) -> i64 {
        self.0.duration_since(Self::A_MONDAY).as_hours().div_euclid(7 * 24)
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self(date)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = &'static str;

    /// Parsed by hand, because jiff's parser would enlarge the web download.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let [year, month, day] = text.trim().split('-').collect::<Vec<_>>()[..] else {
                return None;
            };
            if year.len() != 4 {
                return None;
            }
            Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
        };
        read().map(Self).ok_or("a date is a day of the calendar, written as 2027-01-31")
    }
}

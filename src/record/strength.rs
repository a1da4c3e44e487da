//! The computer's strength on a continuous scale, on which the levels are the whole numbers.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Level;

/// In hundredths of a level, from 0 (weaker than level 1) to 800.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Strength(u16);

impl Strength {
    pub const PER_LEVEL: u16 = 100;
    const MAX: u16 = Level::LAST.number() as u16 * Self::PER_LEVEL;
    const RANGE_ERROR: &str = "levels are 1 to 8";

    /// Rounds to hundredths, and clamps to the scale.
    pub fn from_levels(levels: f64) -> Self {
        Self(((levels * f64::from(Self::PER_LEVEL)).round() as u16).min(Self::MAX))
    }

    pub fn levels(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_LEVEL)
    }

    /// Rounds down to a level, but not below the first.
    pub fn level(self) -> Level {
        Level::try_from((self.0 / Self::PER_LEVEL) as u8).unwrap_or(Level::FIRST)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(u16::from(level.number()) * Self::PER_LEVEL)
    }
}

impl TryFrom<u16> for Strength {
    type Error = &'static str;

    fn try_from(hundredths: u16) -> Result<Self, Self::Error> {
        (hundredths <= Self::MAX).then_some(Self(hundredths)).ok_or(Self::RANGE_ERROR)
    }
}

impl From<Strength> for u16 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}

impl FromStr for Strength {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_on_scale = |levels: &f64| *levels > 0.0 && *levels <= Level::LAST.number().into();
        text.parse().ok().filter(is_on_scale).map(Self::from_levels).ok_or(Self::RANGE_ERROR)
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.levels().fmt(f)
    }
}

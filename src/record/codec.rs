//! JSON forms of the `rules` types, for `#[serde(with = …)]`.
//!
//! Implementing serde's traits on those types would make serde part of the public API.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{BySide, Ending, Outcome, Side};

/// Any type with `Display` and `FromStr`, as a string.
pub mod text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(value)
    }

    pub fn deserialize<'de, T, D>(input: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Display>,
        D: Deserializer<'de>,
    {
        String::deserialize(input)?.parse().map_err(D::Error::custom)
    }
}

/// A turn on any board.
pub mod turn {
    use serde::{Deserialize, Deserializer, de::Error};

    pub use super::text::serialize;
    use crate::rules::Turn;

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Turn, D::Error> {
        Turn::read(&String::deserialize(input)?, None).map_err(D::Error::custom)
    }
}

pub mod turns {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::Turn;

    pub fn serialize<S: Serializer>(turns: &[Turn], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(turns.iter().map(Turn::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Turn>, D::Error> {
        let texts = Vec::<String>::deserialize(input)?;
        texts.iter().map(|text| Turn::read(text, None).map_err(D::Error::custom)).collect()
    }
}

/// Points by name, separated by spaces.
pub mod points {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::{Point, PointSet};

    pub fn serialize<S: Serializer>(points: &PointSet, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&Vec::from_iter(points.into_iter().map(|it| it.to_string())).join(" "))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<PointSet, D::Error> {
        let names = String::deserialize(input)?;
        names.split(' ').map(|name| Point::read(name, None).map_err(D::Error::custom)).collect()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side")]
pub enum StoredSide {
    White,
    Black,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ending")]
enum StoredEnding {
    NoPieces,
    Blocked,
    Resignation,
    Timeout,
    Repetition,
    NoProgress,
    Agreement,
    Adjudication,
}

#[derive(Serialize, Deserialize)]
struct Winner(#[serde(with = "StoredSide")] Side);

#[derive(Serialize, Deserialize)]
pub struct StoredOutcome {
    winner: Option<Winner>,
    #[serde(with = "StoredEnding")]
    ending: Ending,
}

impl StoredOutcome {
    fn of(outcome: Outcome) -> Self {
        Self { winner: outcome.winner().map(Winner), ending: outcome.ending() }
    }

    fn outcome(self) -> Outcome {
        match self.winner {
            Some(Winner(side)) => Outcome::loss(side.opponent(), self.ending),
            None => Outcome::draw(self.ending),
        }
    }
}

pub mod outcome {
    use super::{Deserialize, Deserializer, Outcome, Serialize, Serializer, StoredOutcome};

    pub fn serialize<S: Serializer>(outcome: &Outcome, out: S) -> Result<S::Ok, S::Error> {
        StoredOutcome::of(*outcome).serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Outcome, D::Error> {
        StoredOutcome::deserialize(input).map(StoredOutcome::outcome)
    }
}

pub mod outcome_if_any {
    use super::{Deserialize, Deserializer, Outcome, Serialize, Serializer, StoredOutcome};

    pub fn serialize<S: Serializer>(outcome: &Option<Outcome>, out: S) -> Result<S::Ok, S::Error> {
        outcome.map(StoredOutcome::of).serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Outcome>, D::Error> {
        Ok(Option::deserialize(input)?.map(StoredOutcome::outcome))
    }
}

impl<T: Serialize> Serialize for BySide<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Side::BOTH.map(|side| &self[side]).serialize(out)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for BySide<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        <[T; 2]>::deserialize(input).map(Self::from)
    }
}

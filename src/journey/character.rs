//! Classifies a seat's occupant: a person, a level, an even match or a journey opponent.

use super::stops::Opponent;
use crate::{
    engine::Limit,
    record::{Level, Seat, Strength},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Person,
    Level(Level),
    /// The computer, set to the player's rating.
    Even(Strength),
    Opponent(&'static Opponent),
}

impl Character {
    pub fn from_seat(seat: &Seat) -> Self {
        match (seat.level(), &seat.persona) {
            (None, _) => Self::Person,
            (Some(level), None) => Self::Level(level),
            (_, Some(persona)) => {
                Opponent::from_persona(persona).map_or(Self::Even(persona.strength), Self::Opponent)
            }
        }
    }

    /// The engine's settings for this character. `None` for a person.
    pub fn search_limit(self) -> Option<Limit> {
        match self {
            Self::Person => None,
            Self::Level(level) => Some(level.into()),
            Self::Even(strength) => Some(Limit::Strength(strength, None)),
            Self::Opponent(it) => Some(Limit::Strength(it.strength, Some(it.style))),
        }
    }
}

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
                Opponent::played_by(persona).map_or(Self::Even(persona.strength), Self::Opponent)
            }
        }
    }
}

impl Seat {
    /// The engine's settings for this seat. `None` for a person.
    pub fn search_limit(&self) -> Option<Limit> {
        let Some(persona) = &self.persona else { return self.level().map(Limit::from) };
        // The stored strength counts, so that a saved game goes on as it began.
        let style = Opponent::played_by(persona).map(|opponent| opponent.style);
        self.level().map(|_| Limit::Strength(persona.strength, style))
    }
}

//! The player's Glicko-2 rating for one preset. Each game is its own rating period.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{
    record::Strength,
    rules::{Outcome, Side},
};

/// A level scores about 75% against the level below, which corresponds to 200 rating points.
const PER_LEVEL: f64 = 200.0;
const BASE_RATING: f64 = 800.0;
const INITIAL_LEVEL: f64 = 1.5;
/// Low, because the computer's strength is well known.
const COMPUTER_DEVIATION: f64 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: rating_for_level(INITIAL_LEVEL), ..Glicko2Rating::new() })
    }
}

impl Rating {
    #[must_use]
    pub fn after_game(self, opponent: Strength, outcome: Outcome, side: Side) -> Self {
        let (rating, deviation) = (rating_for_level(opponent.levels()), COMPUTER_DEVIATION);
        let computer = Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
        let result = match outcome.winner() {
            None => Outcomes::DRAW,
            Some(winner) if winner == side => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        };
        let (player, _computer) = glicko2(&self.0, &computer, &result, &Glicko2Config::new());
        Self(player)
    }

    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    /// The computer strength that makes an even match.
    pub fn strength(self) -> Strength {
        Strength::from_levels((self.0.rating - BASE_RATING) / PER_LEVEL)
    }

    pub fn points_of(strength: Strength) -> i32 {
        rating_for_level(strength.levels()).round() as i32
    }
}

fn rating_for_level(levels: f64) -> f64 {
    BASE_RATING + PER_LEVEL * levels
}

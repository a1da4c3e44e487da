//! A player's strength at one game, by Glicko-2. Each game is a rating period of its own.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{
    record::Strength,
    rules::{Outcome, Side},
};

/// Each level takes about three quarters of the points from the one below, which is this much.
const PER_LEVEL: f64 = 200.0;
const AT_NO_STRENGTH: f64 = 800.0;
const NEWCOMERS_LEVEL: f64 = 1.5;
/// The computer's strength is well known.
const COMPUTERS_DEVIATION: f64 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: of_levels(NEWCOMERS_LEVEL), ..Glicko2Rating::new() })
    }
}

impl Rating {
    #[must_use]
    pub fn after(self, opponent: Strength, outcome: Outcome, side: Side) -> Self {
        let (rating, deviation) = (of_levels(opponent.levels()), COMPUTERS_DEVIATION);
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

    /// The opponent for an even match.
    pub fn strength(self) -> Strength {
        Strength::from_levels((self.0.rating - AT_NO_STRENGTH) / PER_LEVEL)
    }

    pub fn points_of(strength: Strength) -> i32 {
        of_levels(strength.levels()).round() as i32
    }
}

fn of_levels(levels: f64) -> f64 {
    AT_NO_STRENGTH + PER_LEVEL * levels
}

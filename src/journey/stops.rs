//! The contents of `assets/journey.json`. Their texts are in `journey.ftl`, under the same ids.

use std::sync::LazyLock;

use serde::Deserialize;

use super::challenge::{Challenge, PlayerStats};
use crate::{
    engine::style::Style,
    record::{
        Persona, Strength,
        codec::{self, StoredSide},
    },
    rules::{Game, RuleSet, Side},
};

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    pub id: String,
    #[serde(with = "codec::text")]
    pub rules: RuleSet,
    #[serde(rename = "toll")]
    pub stars_to_unlock: usize,
    /// Where the stop is in `assets/map/world.svg`.
    pub place: [i16; 2],
    /// The control point of the curve by which the route arrives. The first stop has none.
    pub bend: Option<[i16; 2]>,
    pub lessons: Vec<String>,
    /// The weakest first.
    pub opponents: Vec<Opponent>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opponent {
    /// Stars are saved under this id, so it must never change.
    pub id: String,
    pub strength: Strength,
    pub style: Style,
    #[serde(with = "StoredSide")]
    pub side: Side,
    pub challenge: Challenge,
    /// Whether a draw earns stars as a win does.
    #[serde(default)]
    pub draw_counts: bool,
}

/// Panics if the embedded file is malformed, which this module's test catches before a release.
pub fn stops() -> &'static [Stop] {
    static STOPS: LazyLock<Vec<Stop>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../assets/journey.json"))
            .expect("assets/journey.json is valid")
    });
    &STOPS
}

/// Every opponent, in journey order.
pub fn opponents() -> impl Iterator<Item = &'static Opponent> {
    stops().iter().flat_map(|stop| &stop.opponents)
}

impl Stop {
    /// The stop's position on the journey, from 0.
    pub fn index(&self) -> usize {
        stops().iter().take_while(|stop| stop.id != self.id).count()
    }
}

impl Opponent {
    pub fn from_persona(persona: &Persona) -> Option<&'static Self> {
        opponents().find(|opponent| Some(&opponent.id) == persona.opponent.as_ref())
    }

    pub fn persona(&self) -> Persona {
        Persona { strength: self.strength, opponent: Some(self.id.clone()) }
    }

    /// Whether the challenge is unmet in this game, but playing on could still meet it.
    pub fn is_challenge_pending(&self, game: &Game) -> bool {
        let stats = PlayerStats::from_game(game, self.side.opponent());
        self.challenge.is_pending(&stats, game.position().pieces(self.side).len())
    }

    pub fn stop(&self) -> &'static Stop {
        let is_home = |stop: &&Stop| stop.opponents.iter().any(|it| it.id == self.id);
        stops().iter().find(is_home).unwrap_or(&stops()[0])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_journey_file_is_valid() {
        assert!(!stops().is_empty());
        let mut ids = HashSet::new();
        let mut earlier_stars = 0;
        for stop in stops() {
            assert!(ids.insert(&stop.id), "{} is listed twice", stop.id);
            assert!(!stop.opponents.is_empty(), "{} has no opponents", stop.id);
            assert!(stop.stars_to_unlock <= earlier_stars, "{} cannot be unlocked", stop.id);
            earlier_stars += 3 * stop.opponents.len();
        }
        for Opponent { id, .. } in opponents() {
            assert!(ids.insert(id), "{id} is listed twice");
        }
    }
}

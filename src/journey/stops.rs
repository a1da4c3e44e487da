//! The contents of `assets/journey.json`. Their texts are in `journey.ftl`, under the same ids.

use std::sync::LazyLock;

use serde::Deserialize;

use super::legacy_terms;
use crate::{
    engine::style::Style,
    record::{
        Challenge, Goal, Persona, Scoresheet, StarTerms, Strength, TimeControl,
        codec::{self, StoredSide},
    },
    rules::{Position, RuleSet, Side, Turn},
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
    /// The champion comes last.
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
    /// The rules and the set position, with any turns that a newcomer is led through. `None` for the
    /// stop's full game.
    pub scene: Option<Scoresheet>,
    pub goal: Option<Goal>,
    pub clock: Option<TimeControl>,
    pub challenge: Challenge,
    /// Whether a draw earns stars in the full game.
    #[serde(default)]
    draw_counts: bool,
    /// The id of a lesson that prepares for the encounter.
    pub lesson: Option<String>,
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

/// What the stars of a game against this persona are for. `None` unless it is a journey opponent.
pub fn star_terms(persona: &Persona) -> Option<StarTerms> {
    persona.terms.or_else(|| legacy_terms::of(persona.opponent.as_ref()?))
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

    /// Like [`Self::from_persona`], but also for an opponent who is met on the Caravan.
    pub fn played_by(persona: &Persona) -> Option<&'static Self> {
        let id = persona.opponent.as_ref().or(persona.caravan_opponent.as_ref())?;
        opponents().find(|opponent| opponent.id == *id)
    }

    pub fn persona(&self) -> Persona {
        let opponent = Some(self.id.clone());
        Persona {
            strength: self.strength,
            opponent,
            terms: Some(self.terms()),
            caravan_opponent: None,
        }
    }

    pub fn terms(&self) -> StarTerms {
        let draw_counts = self.goal.map_or(self.draw_counts, Goal::is_met_by_draw);
        StarTerms { challenge: self.challenge, draw_counts }
    }

    pub fn start(&self) -> Position {
        self.scene.as_ref().map_or_else(|| Position::start(self.stop().rules), |scene| scene.start)
    }

    pub fn guided_turns(&self) -> &[Turn] {
        self.scene.as_ref().map_or(&[], |scene| &scene.turns)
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
        for opponent @ Opponent { id, scene, goal, .. } in opponents() {
            assert!(ids.insert(id), "{id} is listed twice");
            assert_eq!(opponent.start().board(), opponent.stop().rules.board(), "{id}");
            assert!(scene.as_ref().is_none_or(|it| it.replay().is_ok()), "{id}");
            if let Some(goal) = goal {
                let start = opponent.start();
                assert_ne!(goal.side, opponent.side, "{id}");
                assert_eq!(goal.winner(&start, start.state(), 0), None, "{id}");
            }
        }
    }
}

//! `assets/journey.json`. The words that go with it are in `journey.ftl`, under the same ids.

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

/// An opponent who is this many pieces behind, and outnumbered two to one, has lost.
const RESIGN_DEFICIT: usize = 8;

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Stop {
    pub id: String,
    #[serde(with = "codec::text")]
    pub rules: RuleSet,
    /// The stars that open it.
    #[serde(rename = "toll")]
    pub stars_to_unlock: usize,
    /// Degrees east and north.
    #[serde(rename = "place")]
    pub coordinates: [i16; 2],
    /// The red, green and blue of its land, its medallions and the leather under its board.
    #[serde(rename = "dye")]
    pub tint: [u8; 3],
    pub lessons: Vec<String>,
    /// The weakest first.
    pub opponents: Vec<Opponent>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Opponent {
    /// What progress is saved under.
    pub id: String,
    pub strength: Strength,
    pub style: Style,
    #[serde(with = "StoredSide")]
    pub side: Side,
    pub challenge: Challenge,
    /// Whether a draw is as good as a win.
    #[serde(default)]
    pub draw_counts: bool,
    pub emblem: Emblem,
}

/// Strokes in a square from -10 to 10. Each is a line's x, y, x, y…, or a circle's x, y and radius.
pub type Emblem = Vec<Vec<i8>>;

pub fn stops() -> &'static [Stop] {
    // A test plays every encounter, so the file is known to be sound.
    static STOPS: LazyLock<Vec<Stop>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../assets/journey.json")).unwrap_or_default()
    });
    &STOPS
}

/// In the order in which they are met.
pub fn opponents() -> impl Iterator<Item = &'static Opponent> {
    stops().iter().flat_map(|stop| &stop.opponents)
}

impl Stop {
    /// From 0.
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

    /// At their own turn. It spares the player a long chase, but never costs them the third star.
    pub fn would_resign(&self, game: &Game) -> bool {
        let [own, other] =
            [self.side, self.side.opponent()].map(|it| game.position().pieces(it).len());
        other >= (2 * own).max(own + RESIGN_DEFICIT)
            && game.position().jumpers().is_empty()
            && !self.challenge.is_pending(&PlayerStats::from_game(game, self.side.opponent()))
    }

    pub fn stop(&self) -> &'static Stop {
        let is_home = |stop: &&Stop| stop.opponents.iter().any(|it| it.id == self.id);
        stops().iter().find(is_home).unwrap_or(&stops()[0])
    }
}

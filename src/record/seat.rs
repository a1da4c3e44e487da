//! Who plays a side.

use serde::{Deserialize, Serialize};

use super::{Level, StarTerms, Strength};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub player: PlayerKind,
    pub assist: Assist,
    /// A person's name, or empty.
    pub name: String,
    /// Set for a journey opponent or an even match, which play at a strength between levels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub persona: Option<Persona>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Persona {
    pub strength: Strength,
    /// The id of a journey opponent. `None` in an even match.
    pub opponent: Option<String>,
    /// `None` in an even match, and in a journey game of release 0.1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<StarTerms>,
    /// The id of a journey opponent who is met on the Caravan, where no stars are earned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caravan_opponent: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerKind {
    #[default]
    Human,
    Computer(Level),
    /// The opponent in a game by link.
    #[serde(rename = "Distant")]
    Remote,
}

/// How much help a human gets with captures and huffs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assist {
    /// Marks offenders and the pieces that must capture, and offers only whole captures.
    #[default]
    Guide,
    /// Marks offenders, and asks before a miss.
    Warn,
    /// Marks nothing. A huff has to be claimed.
    Off,
}

impl Persona {
    /// The rating belongs to free play. Journey games of release 0.1 were rated, and stay so.
    pub fn is_rated(&self) -> bool {
        self.terms.is_none()
    }
}

impl Seat {
    pub fn computer(level: Level) -> Self {
        Self { player: PlayerKind::Computer(level), ..Self::default() }
    }

    pub fn from_persona(persona: Persona) -> Self {
        Self { persona: Some(persona.clone()), ..Self::computer(persona.strength.level()) }
    }

    pub fn even_match(strength: Strength) -> Self {
        Self::from_persona(Persona {
            strength,
            opponent: None,
            terms: None,
            caravan_opponent: None,
        })
    }

    /// Compares two seats, ignoring name and assist.
    pub fn has_same_player(&self, other: &Self) -> bool {
        (self.player, &self.persona) == (other.player, &other.persona)
    }

    /// This seat's name and assist, with the player of `other`.
    #[must_use]
    pub fn with_player_of(&self, other: &Self) -> Self {
        Self { player: other.player, persona: other.persona.clone(), ..self.clone() }
    }

    /// Whether a local human has the seat. False for a remote player.
    pub fn is_human(&self) -> bool {
        self.player == PlayerKind::Human
    }

    pub fn level(&self) -> Option<Level> {
        match self.player {
            PlayerKind::Human | PlayerKind::Remote => None,
            PlayerKind::Computer(level) => Some(level),
        }
    }
}

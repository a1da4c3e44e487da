//! The player's standing choices.

use serde::{Deserialize, Serialize};

use crate::play::NewGame;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// What the Play button starts: the last game that was set up.
    pub new_game: NewGame,
    /// Its tag. Until one is chosen, the game follows the system or the browser.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub theme: Theme,
    pub speed: Speed,
    pub motion: Motion,
    /// In tenths.
    pub volume: u8,
    pub muted: bool,
    pub text_percent: u8,
    /// Whether two players sit at opposite edges of the screen.
    pub face_to_face: bool,
    /// Where links made on the desktop lead.
    pub site_address: String,
    /// Whether the card that explains huffing has been put away.
    pub knows_huffing: bool,
    pub coach: Coaching,
    /// Whether the journey's opponents talk.
    pub remarks: bool,
}

/// In which games against the computer the coach speaks up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coaching {
    Never,
    FirstStop,
    Always,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Andalus,
    Comoros,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    /// Reduced if the browser asks for that.
    AsSystem,
    Full,
    Reduced,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            new_game: NewGame::default(),
            language: None,
            theme: Theme::default(),
            speed: Speed::Normal,
            motion: Motion::AsSystem,
            volume: 8,
            muted: false,
            text_percent: 100,
            face_to_face: false,
            site_address: String::new(),
            knows_huffing: false,
            coach: Coaching::FirstStop,
            remarks: true,
        }
    }
}

impl Settings {
    /// Whatever these have changed since `base`, and the rest as `theirs` have it.
    pub(super) fn merged(&self, base: &Self, theirs: &Self) -> Self {
        macro_rules! merge {
            ($($field:ident),*) => {
                Self { $($field: if self.$field == base.$field { theirs } else { self }.$field.clone()),* }
            };
        }
        merge!(
            new_game,
            language,
            theme,
            speed,
            motion,
            volume,
            muted,
            text_percent,
            face_to_face,
            site_address,
            knows_huffing,
            coach,
            remarks
        )
    }

    pub fn text_scale(&self) -> f32 {
        f32::from(self.text_percent.clamp(100, 140)) / 100.0
    }

    pub fn reduces_motion(&self, system_prefers_it: bool) -> bool {
        self.motion == Motion::Reduced || (self.motion == Motion::AsSystem && system_prefers_it)
    }
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Andalus, Self::Comoros, Self::Plain];
}

impl Speed {
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.6,
            Self::Normal => 1.0,
            Self::Fast => 1.8,
        }
    }
}

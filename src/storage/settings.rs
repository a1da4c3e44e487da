//! The player's standing choices.

use serde::{Deserialize, Serialize};

use crate::{
    game::{GameSetup, LinkSetup},
    view::Msg,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Settings {
    /// What the Play button starts: the last game that was set up.
    pub new_game: GameSetup,
    /// Its tag. Until one is chosen, the game follows the system or the browser.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub theme: Theme,
    pub speed: AnimationSpeed,
    pub motion: MotionPreference,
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
    /// When a backup was last made or offered, in milliseconds since 1970.
    pub backup_offered_at: u64,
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
pub enum AnimationSpeed {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MotionPreference {
    /// Reduced if the browser asks for that.
    AsSystem,
    Full,
    Reduced,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            new_game: GameSetup::default(),
            language: None,
            theme: Theme::default(),
            speed: AnimationSpeed::Normal,
            motion: MotionPreference::AsSystem,
            volume: 8,
            muted: false,
            text_percent: 100,
            face_to_face: false,
            site_address: String::new(),
            knows_huffing: false,
            coach: Coaching::FirstStop,
            remarks: true,
            backup_offered_at: 0,
        }
    }
}

impl Settings {
    /// Whatever these have changed since `base`, and the rest as `theirs` have it.
    pub(super) fn merged(&self, base: &Self, theirs: &Self) -> Self {
        macro_rules! pick {
            ($($path:tt)*) => {
                if self$($path)* == base$($path)* { &theirs$($path)* } else { &self$($path)* }.clone()
            };
        }
        let new_game = GameSetup {
            mode: pick!(.new_game.mode),
            side: pick!(.new_game.side),
            level: pick!(.new_game.level),
            is_even_match: pick!(.new_game.is_even_match),
            watched_levels: pick!(.new_game.watched_levels),
            journey_assist: pick!(.new_game.journey_assist),
            names: pick!(.new_game.names),
            odds: pick!(.new_game.odds),
            asks_before_undo: pick!(.new_game.asks_before_undo),
            options: std::array::from_fn(|index| pick!(.new_game.options[index])),
            by_link: pick!(.new_game.by_link),
        };
        Self {
            new_game,
            language: pick!(.language),
            theme: pick!(.theme),
            speed: pick!(.speed),
            motion: pick!(.motion),
            volume: pick!(.volume),
            muted: pick!(.muted),
            text_percent: pick!(.text_percent),
            face_to_face: pick!(.face_to_face),
            site_address: pick!(.site_address),
            knows_huffing: pick!(.knows_huffing),
            coach: pick!(.coach),
            remarks: pick!(.remarks),
            backup_offered_at: self.backup_offered_at.max(theirs.backup_offered_at),
        }
    }

    /// The names of the settings that differ, as the player knows them.
    pub(super) fn changed_names(&self, other: &Self) -> Vec<Msg> {
        let names = |it: &Self| (it.new_game.names.clone(), it.new_game.by_link.name.clone());
        let choices = |it: &Self| {
            let by_link = LinkSetup { name: String::new(), ..it.new_game.by_link };
            GameSetup { names: Default::default(), by_link, ..it.new_game.clone() }
        };
        let differences = [
            (self.language != other.language, Msg::Language),
            (self.theme != other.theme, Msg::Theme),
            ((self.volume, self.muted) != (other.volume, other.muted), Msg::Sound),
            (self.speed != other.speed, Msg::Speed),
            (self.motion != other.motion, Msg::Motion),
            (self.text_percent != other.text_percent, Msg::TextSize),
            (self.coach != other.coach, Msg::Coach),
            (self.remarks != other.remarks, Msg::Remarks),
            (names(self) != names(other), Msg::Names),
            (choices(self) != choices(other), Msg::NewGame),
            (self.face_to_face != other.face_to_face, Msg::FaceToFace),
            (self.site_address != other.site_address, Msg::SiteAddress),
        ];
        differences.into_iter().filter_map(|(differs, name)| differs.then_some(name)).collect()
    }

    pub fn text_scale(&self) -> f32 {
        f32::from(self.text_percent.clamp(100, 140)) / 100.0
    }

    pub fn reduces_motion(&self, system_prefers_it: bool) -> bool {
        self.motion == MotionPreference::Reduced
            || (self.motion == MotionPreference::AsSystem && system_prefers_it)
    }
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Andalus, Self::Comoros, Self::Plain];
}

impl AnimationSpeed {
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.6,
            Self::Normal => 1.0,
            Self::Fast => 1.8,
        }
    }
}

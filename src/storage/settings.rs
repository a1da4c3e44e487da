//! The player's settings.

use serde::{Deserialize, Serialize};

use super::settings_json;
use crate::{game::GameSetup, platform, theme::Theme, view::Msg};

/// Declares the struct, its `Default` and `differing_labels` from one list of fields.
macro_rules! settings {
    (
        $(#[$attribute:meta])*
        pub struct Settings {
            $($(#[$doc:meta])* pub $field:ident: $type:ty = $default:expr $(=> $label:expr)?,)*
        }
    ) => {
        $(#[$attribute])*
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Settings {
            fn differing_labels(&self, other: &Self) -> Vec<Msg> {
                let mut labels = Vec::new();
                $($(if self.$field != other.$field {
                    labels.push($label);
                })?)*
                labels
            }
        }
    };
}

settings! {
    /// To add a setting, add one line: `pub name: Type = default => label,`. Saving, merging and
    /// backups need nothing more, and the format version stays. The label names the setting in the
    /// preview of a restore; omit it for a value that the player does not choose.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    #[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
    pub struct Settings {
        /// A language tag. `None` follows the system or the browser.
        pub language: Option<String> = None => Msg::Language,
        /// The table for free play, by its stored name. An unknown name is kept, but has no effect.
        pub theme: String = <&Theme>::default().stored_name() => Msg::Theme,
        /// The pieces for free play, likewise. `None` is the table's own.
        pub pieces: Option<String> = None => Msg::Pieces,
        /// From 0 to 10.
        pub volume: u8 = 8 => Msg::Sound,
        pub muted: bool = false => Msg::Sound,
        /// From 0 (off) to 10. `volume` and `muted` apply to the music as well.
        pub music_volume: u8 = 8 => Msg::Music,
        pub vibration: bool = true => Msg::Vibration,
        pub speed: AnimationSpeed = AnimationSpeed::Normal => Msg::Speed,
        pub motion: MotionPreference = MotionPreference::AsSystem => Msg::Motion,
        pub text_percent: u8 = 100 => Msg::TextSize,
        pub coach: Coaching = Coaching::FirstStop => Msg::Coach,
        /// Whether the journey's opponents make remarks.
        pub remarks: bool = true => Msg::Remarks,
        /// The last game that was set up, which the Play button starts again.
        pub new_game: GameSetup = GameSetup::default() => Msg::NewGame,
        /// Whether two players sit at opposite edges of the screen.
        pub face_to_face: bool = false => Msg::FaceToFace,
        /// The web version's address, for links that are made on the desktop.
        pub site_address: String = String::new() => Msg::SiteAddress,
        /// Whether the player has dismissed the card that explains huffing.
        pub knows_huffing: bool = false,
        /// The index of the stop to which the map's marker has been seen to travel.
        pub marker_stop: u8 = 0,
        /// When a backup was last made or offered, in milliseconds since 1970.
        pub backup_offered_at: u64 = 0,
    }
}

/// In which games against the computer the coach gives advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coaching {
    Never,
    FirstStop,
    Always,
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

impl Settings {
    /// A three-way merge: what `self` has changed since `base`, and the rest from `theirs`.
    pub(super) fn merged(&self, base: &Self, theirs: &Self) -> Self {
        let backup_offered_at = self.backup_offered_at.max(theirs.backup_offered_at);
        Self { backup_offered_at, ..settings_json::merge(self, base, theirs) }
    }

    /// The labels of the settings that differ, for the preview of a restore.
    pub(super) fn changed_names(&self, other: &Self) -> Vec<Msg> {
        let mut labels = self.differing_labels(other);
        labels.dedup();
        // The players' names are stored in `new_game`, but have a label of their own.
        let mut renamed = self.new_game.clone();
        renamed.names.clone_from(&other.new_game.names);
        renamed.by_link.name.clone_from(&other.new_game.by_link.name);
        if renamed != self.new_game
            && let Some(index) = labels.iter().position(|label| *label == Msg::NewGame)
        {
            if renamed == other.new_game {
                labels.remove(index);
            }
            labels.insert(index, Msg::Names);
        }
        labels
    }

    pub fn effects_gain(&self) -> f32 {
        if self.muted { 0.0 } else { gain_of_volume(self.volume) }
    }

    pub fn music_gain(&self) -> f32 {
        self.effects_gain() * gain_of_volume(self.music_volume)
    }

    pub fn text_scale(&self) -> f32 {
        f32::from(self.text_percent.clamp(100, 140)) / 100.0
    }

    pub fn reduced_motion(&self) -> bool {
        match self.motion {
            MotionPreference::AsSystem => platform::prefers_reduced_motion(),
            MotionPreference::Full => false,
            MotionPreference::Reduced => true,
        }
    }
}

/// The ear hears loudness roughly as the square root of amplitude.
fn gain_of_volume(volume: u8) -> f32 {
    (f32::from(volume.min(10)) / 10.0).powi(2)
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

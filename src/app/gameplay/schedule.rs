//! The order of the gameplay systems within a frame.

use bevy::prelude::*;

use crate::app::shared::AppSystems;

/// The steps of `AppSystems::Gameplay`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameplaySystems {
    Load,
    ChangeSettings,
    Caravan,
    StartGame,
    OpenLink,
    OpenStudy,
    Library,
    Navigate,
    CloseStudy,
    /// Charges the time since the last frame, so that a move cannot come after the flag has fallen.
    ChargeClock,
    EngineReply,
    Play,
    /// Systems that react to this frame's moves and commands, before they are saved.
    React,
    LogRun,
    Save,
    QueryEngine,
}

pub(super) fn plugin(app: &mut App) {
    use GameplaySystems::*;
    let before_play = (
        Load,
        ChangeSettings,
        Caravan,
        StartGame,
        OpenLink,
        OpenStudy,
        Library,
        Navigate,
        CloseStudy,
    );
    let from_play = (ChargeClock, EngineReply, Play, React, LogRun, Save, QueryEngine);
    app.configure_sets(
        Update,
        (before_play.chain(), from_play.chain()).chain().in_set(AppSystems::Gameplay),
    );
}

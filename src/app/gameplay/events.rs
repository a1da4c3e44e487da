//! The events by which the gameplay plugins call on each other.
//!
//! An `Event` is handled by observers as soon as the system that triggered it has ended. Saving a
//! game, logging its result and replacing it therefore happen in the order of their triggers.

use bevy::prelude::*;

use crate::{
    engine::compose::ComposedStart,
    game::{GameSetup, LinkUpdate, Session},
    record::{GameId, GameInfo, GameRecord},
    storage::StoredGame,
};

/// Replaces the current game without asking. To ask first, write a `StartGame` message.
#[derive(Event)]
pub struct ReplaceGame {
    pub session: Session,
    /// The library's entry for the session, if it has one yet.
    pub stored: Option<StoredGame>,
    /// What a friend's link adds to the session.
    pub link_update: Option<LinkUpdate>,
    pub cause: ReplaceCause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReplaceCause {
    PlayersChoice,
    /// The current game was deleted, and the session is a placeholder.
    Deleted,
    /// The session is the current game as another window or a backup has continued it.
    PlayedElsewhere,
}

impl ReplaceGame {
    pub fn new(session: Session) -> Self {
        Self { session, stored: None, link_update: None, cause: ReplaceCause::PlayersChoice }
    }

    pub fn stored(session: Session, stored: StoredGame) -> Self {
        Self { stored: Some(stored), ..Self::new(session) }
    }
}

/// A game has changed and been queued for saving, or has been forfeited by being deleted.
#[derive(Event)]
pub struct GameRecordChanged(pub GameRecord);

/// The engine has composed a skirmish's position, or has found none.
#[derive(Event)]
pub struct PositionComposed(pub Option<Box<ComposedStart>>);

/// A friend's link has arrived.
#[derive(Event)]
pub struct OpenLink(pub GameRecord);

/// The player has asked for the engine's help with a stored game that is being replayed.
#[derive(Event)]
pub struct HelpUsed(pub GameId);

/// The player may have changed a name, a level or an assist during a game.
#[derive(Event)]
pub struct GameInfoChanged {
    pub before: GameInfo,
    pub after: GameInfo,
}

/// A game was started with this setup, which the next game should start from too.
#[derive(Event)]
pub struct SetupUsed(pub GameSetup);

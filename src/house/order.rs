//! What a house can be asked to do.

use std::sync::Arc;

use crate::{
    game::{GameMode, GameSetup, PlayCommand},
    journey::Opponent,
    record::GameRecord,
    rules::Preset,
    storage::{Backup, Settings, Slot},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Table(PlayCommand),
    /// Whatever is at stake. The house can say beforehand what that is.
    Start(StartGame),
    Prefer(Box<Settings>),
    ReadLibrary,
    /// Another window may have added to the profile, or played on in the game on the board.
    CatchUp,
    Replay(Slot),
    Delete(Slot),
    /// Works out what restoring this would do, and changes nothing.
    PreviewRestore(Arc<Backup>),
    Restore(Arc<Backup>),
}

/// A game to put in place of the player's.
#[derive(Clone, Debug, PartialEq)]
pub enum StartGame {
    /// With these choices, which become the standing ones.
    New(Box<GameSetup>),
    /// With the standing choices.
    Quick(GameMode),
    /// One game at the player's rating, which leaves the standing choices alone.
    EvenMatch(Preset),
    Encounter(&'static Opponent),
    Restart,
    /// After a game of a match that is still open, that match's current game.
    Rematch,
    NextLevel,
    /// The game on the board, from after this many turns.
    Retry(usize),
    /// From the position on show, against the computer. From a review, with the same players.
    PlayOn,
    /// From a link or a position, against the computer, unless a friend has sent it.
    Imported(Box<GameRecord>),
    /// From a PDN file, to look at.
    PdnGame(Box<GameRecord>),
    Stored(Slot),
}

/// What a launch would break off. It stays in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AbandonWarning {
    Game,
    Match,
    /// A rated game, which would be resigned.
    Loss,
}

impl From<PlayCommand> for Order {
    fn from(intent: PlayCommand) -> Self {
        Self::Table(intent)
    }
}

//! The messages that buttons and keys write. Each is read by one plugin, named in its comment.
//!
//! The others are defined beside their logic: `PlayCommand`, `GameCommand` and `OpenStudy` in
//! `game/commands.rs`, `StartGame` in `start`, and `Navigate` in `pages.rs`.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    caravan::RunStep,
    clip::Clip,
    platform::ShareResult,
    record::{RunId, RunSeed, pdn::RawGame},
    rules::Side,
    storage::{Backup, Settings, Slot},
    transfer::SharePayload,
    view::Msg,
};

/// Goes ahead with the `StartGame` that the confirmation page holds. See `gameplay/start_game.rs`.
#[derive(Message, Clone)]
pub struct ConfirmAbandon;

/// Opens a replay of a game in the library. See `gameplay/studies.rs`.
#[derive(Message, Clone)]
pub struct OpenReplay(pub Slot);

/// Asks the engine again after it has failed. See `gameplay/engine.rs`.
#[derive(Message, Clone)]
pub struct RetryEngine;

/// Goes on with a run of the Caravan. See `gameplay/caravan.rs`.
#[derive(Message, Clone, Debug)]
pub enum CaravanCommand {
    /// The latest run with this seed, or else a new one.
    Open(RunSeed),
    /// A new run with the seed of this one.
    Retry(RunId),
    Continue(RunId),
    /// A gift or a road.
    Choose(RunId, RunStep),
}

/// See `gameplay/settings.rs`.
#[derive(Message, Clone)]
pub struct ChangeSettings(pub Settings);

/// See `gameplay/library.rs`.
#[derive(Message, Clone, Debug)]
pub enum LibraryCommand {
    /// Empties the `Library` resource, and reads it from storage.
    Load,
    /// Reads it again. The resource keeps its old contents meanwhile.
    Reload,
    Delete(Slot),
    /// Works out what restoring the backup would change, and changes nothing.
    PreviewRestore(Arc<Backup>),
    Restore(Arc<Backup>),
}

/// The `Library` resource has just been read, and no later read is under way.
#[derive(Message)]
pub struct LibraryLoaded;

/// See `files.rs`.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileRequest {
    ExportCurrentGame,
    ExportStoredGame(Slot),
    ExportBackup,
    /// Uses the share sheet where that takes files, and otherwise exports the backup.
    ShareBackup,
    SaveClip(Arc<Clip>),
    /// Offers the latest clip to the share sheet.
    ShareClip,
    ChooseGameFile,
    ChooseBackupFile,
    /// Opens one game of a PDN file that has several.
    OpenPdnGame(Box<RawGame>),
    Paste,
    /// Shows the licences of the libraries and the fonts.
    OpenNotices,
}

/// Puts text on the clipboard. See `sharing.rs`.
#[derive(Message, Clone)]
pub struct CopyText(pub SharePayload);

/// Offers text to the share sheet, or copies it where there is none. See `sharing.rs`.
#[derive(Message, Clone)]
pub struct SendText(pub SharePayload);

/// What became of a [`CopyText`] or a [`SendText`].
#[derive(Message, Clone)]
pub struct ShareFinished {
    pub payload: SharePayload,
    pub result: ShareResult,
}

/// Face to face, asks this side to confirm that it resigns, or stops asking. See `resign_prompt.rs`.
#[derive(Message, Clone)]
pub struct AskToResign(pub Option<Side>);

/// See `backup_reminder.rs`.
#[derive(Message, Clone)]
pub struct CloseBackupOffer;

/// Allows another try at the downloads that have failed. See `localization.rs` and `downloads.rs`.
#[derive(Message, Clone)]
pub struct RetryDownloads;

/// Tells the player something as soon as no dialog is open. See `notices.rs`.
#[derive(Message, Clone)]
pub struct Notice(pub Msg);

//! Small pieces of state that the menus show.

use bevy::prelude::*;

use super::messages::ShareFinished;
use crate::{record::RunId, rules::Side, storage::RestorePreview};

/// Whether the keyboard belongs to the menus.
#[derive(Resource, Default)]
pub struct MenuFocus {
    pub is_on_control: bool,
    pub is_typing: bool,
}

/// Face to face, the side that has pressed Resign and has yet to confirm it.
#[derive(Resource, Default, Deref)]
pub struct ResignPrompt(pub Option<Side>);

/// The last text that was copied or sent from the page on show.
#[derive(Resource, Default, Deref)]
pub struct LastShare(pub Option<ShareFinished>);

/// What restoring the backup on show would change, once that is known.
#[derive(Resource, Default, Deref)]
pub struct LastRestorePreview(pub Option<RestorePreview>);

/// Whether a strip beside the board offers a backup.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BackupOffer {
    #[default]
    Hidden,
    Shown,
}

/// The run of the Caravan whose next position the engine is composing.
#[derive(Resource, Default)]
pub struct RunSettingUp(pub Option<RunId>);

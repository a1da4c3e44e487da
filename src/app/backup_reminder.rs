//! Offers a backup during a break in play, in a browser that may delete what is stored.

use bevy::{prelude::*, window::RequestRedraw};

use super::shared::{
    Animating, AppSystems, BackupOffer, BoardViewParam, ChangeSettings, CloseBackupOffer,
    LibraryCommand, PageStack,
};
use crate::{
    game::activity::{AttemptState, Study},
    platform,
    progress::Profile,
    storage::Settings,
    transfer,
};

pub(super) fn plugin(app: &mut App) {
    let may_show = in_state(BackupOffer::Hidden).and_then(is_break).and_then(is_offer_due);
    let must_hide = on_message::<CloseBackupOffer>.or_eager(not(is_break));
    app.init_state::<BackupOffer>()
        .add_message::<CloseBackupOffer>()
        .add_systems(OnEnter(BackupOffer::Shown), prepare_backup)
        .add_systems(
            Update,
            (
                set_state(BackupOffer::Shown).run_if(may_show),
                set_state(BackupOffer::Hidden)
                    .run_if(must_hide)
                    .run_if(in_state(BackupOffer::Shown)),
            )
                .in_set(AppSystems::Present),
        );
}

/// Whether a game against the computer, a lesson or a puzzle has just been finished.
fn is_break(board: BoardViewParam) -> bool {
    let session = board.view().session();
    match board.view().study() {
        None => session.is_over() && session.side_against_computer().is_some(),
        Some(Study::Exercise(it)) => it.attempt() == AttemptState::Solved && !it.is_puzzle_run(),
        Some(_) => false,
    }
}

fn is_offer_due(
    animating: Res<Animating>,
    pages: Res<PageStack>,
    settings: Res<Settings>,
    profile: Res<Profile>,
) -> bool {
    !**animating
        && !pages.blocks_board_input()
        && !platform::is_storage_persistent()
        && transfer::is_backup_due(&settings, &profile, platform::now())
}

fn set_state(state: BackupOffer) -> impl Fn(Commands) {
    move |mut commands| {
        commands.set_state(state);
        // The state changes in the next frame, which has to be asked for.
        commands.write_message(RequestRedraw);
    }
}

fn prepare_backup(settings: Res<Settings>, mut commands: Commands) {
    let backup_offered_at = platform::now();
    commands.write_message(ChangeSettings(Settings { backup_offered_at, ..settings.clone() }));
    // Load the library now: a browser opens its share sheet only during the tap itself.
    commands.write_message(LibraryCommand::Load);
}

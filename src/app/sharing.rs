//! Copies text or hands it to the share sheet, and reports what became of it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::shared::{
    AppSystems, BoardViewParam, Clipboard, CopyText, LastShare, Localization, PageStack, SendText,
    ShareFinished,
};
use crate::{game::GameCommand, platform::sharing, storage::Settings, transfer::SharePayload};

/// The text that was last handed to the platform, which reports the result later.
#[derive(Resource, Default)]
struct PendingShare(Option<SharePayload>);

/// Turns a [`SharePayload`] into its text.
#[derive(SystemParam)]
struct ShareTexts<'w> {
    board: BoardViewParam<'w>,
    settings: Res<'w, Settings>,
    localization: Res<'w, Localization>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingShare>()
        .init_resource::<LastShare>()
        .add_message::<CopyText>()
        .add_message::<SendText>()
        .add_systems(
            Update,
            (
                (share, report_result).chain().in_set(AppSystems::Input),
                update_last_share.in_set(AppSystems::Derive),
            ),
        );
}

fn share(
    mut copies: MessageReader<CopyText>,
    mut sends: MessageReader<SendText>,
    texts: ShareTexts,
    mut clipboard: Clipboard,
    mut pending: ResMut<PendingShare>,
    mut game_commands: MessageWriter<GameCommand>,
) {
    let copies = copies.read().map(|CopyText(payload)| (payload, false));
    let sends = sends.read().map(|SendText(payload)| (payload, true));
    for (payload, uses_share_sheet) in copies.chain(sends) {
        let text = payload.text(texts.board.view(), &texts.settings, &texts.localization);
        if uses_share_sheet {
            sharing::send(text, |text| clipboard.write(text));
        } else {
            sharing::copy(text, |text| clipboard.write(text));
        }
        if *payload == SharePayload::LinkToFriend {
            game_commands.write(GameCommand::LockForSending);
        }
        pending.0 = Some(payload.clone());
    }
}

fn report_result(
    pending: Res<PendingShare>,
    mut clipboard: Clipboard,
    mut finished: MessageWriter<ShareFinished>,
) {
    if let Some(payload) = &pending.0
        && let Some(result) = sharing::take_share_result(|| clipboard.read())
    {
        finished.write(ShareFinished { payload: payload.clone(), result });
    }
}

/// A result is shown until the player goes to another page.
fn update_last_share(
    mut finished: MessageReader<ShareFinished>,
    pages: Res<PageStack>,
    mut last: ResMut<LastShare>,
) {
    let latest = finished.read().last().cloned();
    if latest.is_some() || pages.is_changed() {
        last.0 = latest;
    }
}

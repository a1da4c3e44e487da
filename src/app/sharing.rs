//! Text that goes out by the clipboard or the share sheet, and what the player is told became of it.

use bevy::prelude::*;

use super::shared::{
    Action, AppSystems, Clipboard, FileRequest, Localization, Model, Page, PageStack, SharePayload,
};
use crate::{
    game::activity::{GameCommand, SentVia},
    house::Share,
    platform::{ShareResult, sharing},
};

/// What has been handed over, until we hear what became of it.
#[derive(Resource, Default)]
struct OnItsWay(Option<SharePayload>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OnItsWay>()
        .add_systems(Update, (hand_over, report).chain().in_set(AppSystems::Input));
}

fn hand_over(
    mut errands: MessageReader<FileRequest>,
    model: Res<Model>,
    words: Res<Localization>,
    mut clipboard: Clipboard,
    mut on_its_way: ResMut<OnItsWay>,
    mut actions: MessageWriter<Action>,
) {
    for errand in errands.read() {
        let (FileRequest::Copy(parcel) | FileRequest::Send(parcel)) = errand else { continue };
        let text = parcel.text(&model, &words);
        match errand {
            FileRequest::Send(_) => sharing::send(text, |text| clipboard.write(text)),
            _ => sharing::copy(text, |text| clipboard.write(text)),
        }
        if *parcel == SharePayload::Game(Share::ToFriend) {
            actions.write(GameCommand::LockForSending.into());
        }
        on_its_way.0 = Some(parcel.clone());
    }
}

fn report(
    mut clipboard: Clipboard,
    on_its_way: Res<OnItsWay>,
    mut menus: ResMut<PageStack>,
    mut actions: MessageWriter<Action>,
) {
    let Some(parcel) = &on_its_way.0 else { return };
    let Some(delivery) = sharing::take_share_result(|| clipboard.read()) else { return };
    if *parcel == SharePayload::Game(Share::ToFriend) {
        let handover = match delivery {
            ShareResult::Copied => Some(SentVia::Clipboard),
            ShareResult::Shared => Some(SentVia::ShareSheet),
            ShareResult::Cancelled | ShareResult::Refused => None,
        };
        actions.write_batch(handover.map(|it| GameCommand::MarkSent(it).into()));
        if delivery == ShareResult::Cancelled {
            actions.write(GameCommand::CancelSending.into());
        }
        match (handover, menus.dialog()) {
            (Some(_), Some(Page::Send)) => menus.close_all(),
            // It has the other ways to send.
            (None, None) => menus.open(Page::Send),
            _ => {}
        }
    }
    menus.delivery = Some((parcel.clone(), delivery));
}

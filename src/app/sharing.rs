//! Text that goes out by the clipboard or the share sheet, and what the player is told became of it.

use bevy::prelude::*;

use super::shared::{Action, Clipboard, Dialog, Errand, Menus, Model, Parcel, Phase, Vocabulary};
use crate::{
    house::Share,
    platform::{Delivery, sharing},
    play::activity::{GameIntent, Handover},
};

/// What has been handed over, until we hear what became of it.
#[derive(Resource, Default)]
struct OnItsWay(Option<Parcel>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OnItsWay>()
        .add_systems(Update, (hand_over, report).chain().in_set(Phase::Input));
}

fn hand_over(
    mut errands: MessageReader<Errand>,
    model: Res<Model>,
    words: Res<Vocabulary>,
    mut clipboard: Clipboard,
    mut on_its_way: ResMut<OnItsWay>,
    mut actions: MessageWriter<Action>,
) {
    for errand in errands.read() {
        let (Errand::Copy(parcel) | Errand::Send(parcel)) = errand else { continue };
        let text = parcel.text(&model, &words);
        match errand {
            Errand::Send(_) => sharing::send(text, |text| clipboard.write(text)),
            _ => sharing::copy(text, |text| clipboard.write(text)),
        }
        if *parcel == Parcel::Game(Share::ToFriend) {
            actions.write(GameIntent::Seal.into());
        }
        on_its_way.0 = Some(parcel.clone());
    }
}

fn report(
    mut clipboard: Clipboard,
    on_its_way: Res<OnItsWay>,
    mut menus: ResMut<Menus>,
    mut actions: MessageWriter<Action>,
) {
    let Some(parcel) = &on_its_way.0 else { return };
    let Some(delivery) = sharing::take_delivery(|| clipboard.read()) else { return };
    if *parcel == Parcel::Game(Share::ToFriend) {
        let handover = match delivery {
            Delivery::Copied => Some(Handover::Clipboard),
            Delivery::Shared => Some(Handover::App),
            Delivery::Cancelled | Delivery::Refused => None,
        };
        actions.write_batch(handover.map(|it| GameIntent::Delivered(it).into()));
        if delivery == Delivery::Cancelled {
            actions.write(GameIntent::Unseal.into());
        }
        match (handover, menus.dialog()) {
            (Some(_), Some(Dialog::Send)) => menus.close_all(),
            // It has the other ways to send.
            (None, None) => menus.open(Dialog::Send),
            _ => {}
        }
    }
    menus.delivery = Some((parcel.clone(), delivery));
}

//! Games going out and coming in: files, links and the clipboard.

use bevy_egui::egui::Ui;

use super::body::{long_list, scrolling};
use crate::{
    app::{
        shared::{Action, Dialog, Errand, FileKind, Parcel, Screen},
        ui::{
            view::View,
            widgets::{Icon, button, caption, field, note, offer, text_scale},
        },
    },
    house::{Export, Share},
    platform::{self, Delivery, files, sharing},
    record::{Seat, pdn::RawGame},
    rules::BySide,
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    scrolling(ui, 0.0, |ui| {
        let shared = (view.screen() == Screen::Game).then(|| share(ui, view)).flatten();
        caption(ui, Msg::OpenAGame);
        let choices =
            [(Msg::OpenFile, Errand::OpenFile(FileKind::Games)), (Msg::Paste, Errand::Paste)];
        let opened =
            offer(ui, choices.map(|(label, errand)| button(label).does(Action::Close.and(errand))));
        note(ui, if files::has_drops() { Msg::HowToOpen } else { Msg::HowToOpenWithoutDrops });
        shared.or(opened)
    })
}

fn share(ui: &mut Ui, view: &View) -> Option<Action> {
    caption(ui, Msg::ThisGame);
    let copy = |label, what| {
        let is_copied = view.menus.delivery == Some((Parcel::Game(what), Delivery::Copied));
        button(label).ticked(is_copied).does(Errand::Copy(Parcel::Game(what)))
    };
    // Whoever has a turn to send means that link, and not one to play on against the computer.
    let link = if view.session().can_send() { Share::ToFriend } else { Share::Link };
    let send = button(Msg::ShareLink).icon(Icon::Share).does(Errand::Send(Parcel::Game(link)));
    let save = Action::Run(Errand::Export(Export::GameOnBoard)).and(Dialog::Exchange);
    let actions = [
        sharing::has_share_sheet().then(|| offer(ui, [send])).flatten(),
        offer(ui, [copy(Msg::CopyLink, link), copy(Msg::CopyPosition, Share::Position)]),
        offer(ui, [copy(Msg::CopyPdn, Share::Pdn), button(Msg::SavePdn).does(save)]),
    ];
    receipt(ui, view);
    actions.into_iter().chain([choose_address(ui, view)]).flatten().next()
}

/// What has become of the text that was sent from this dialog, if anything has.
pub fn outcome(view: &View) -> Option<Msg> {
    view.menus.delivery.as_ref()?.1.in_words()
}

/// The same, and a link that could not be copied, so that the player can do it.
pub fn receipt(ui: &mut Ui, view: &View) {
    let uncopied = match view.menus.delivery {
        Some((Parcel::Game(link @ (Share::Link | Share::ToFriend)), Delivery::Refused)) => link,
        _ => return outcome(view).map_or((), |message| note(ui, message)),
    };
    note(ui, Msg::CopyByHand);
    let mut link = view.model.share(uncopied);
    let length = link.len();
    field(ui, &mut link, Msg::TheLink, length);
}

/// Only where neither the publisher nor the page knows it.
pub fn choose_address(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut settings = view.settings().clone();
    if platform::site_address().is_none() {
        caption(ui, Msg::LinksLeadTo);
        field(ui, &mut settings.site_address, Msg::SiteAddress, 300);
    }
    (settings != *view.settings()).then(|| settings.into())
}

pub fn choose_game(ui: &mut Ui, games: &[RawGame]) -> Option<Action> {
    let describe = |_: &Ui, index: usize| {
        let (names, turns) = (games[index].names(), games[index].turn_count());
        let seats = BySide::from_fn(|side| Seat { name: names[side].clone(), ..Seat::default() });
        button(names::pairing(&seats)).detail(match games[index].is_spoiled() {
            true => Msg::SpoiledGame { number: index + 1 },
            false => Msg::GameInFile { number: index + 1, turns },
        })
    };
    let index = long_list(ui, 0.0, 54.0 * text_scale(ui.ctx()), games.len(), describe)?;
    Some(Errand::OpenPdn(games[index].clone().into()).into())
}

//! Games going out and coming in: files, links and the clipboard.

use bevy_egui::egui::Ui;

use super::body::{scrolling, virtual_list};
use crate::{
    app::{
        shared::{Action, FileKind, FileRequest, Page, Screen, SharePayload},
        ui::{
            view::View,
            widgets::{Icon, action_row, button, caption, note, text_field, text_scale},
        },
    },
    house::{Export, Share},
    platform::{self, ShareResult, files, sharing},
    record::{Seat, pdn::RawGame},
    rules::BySide,
    view::{Msg, names},
};

const MAX_ADDRESS_LENGTH: usize = 300;
const ROW_HEIGHT: f32 = 54.0;

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    scrolling(ui, 0.0, |ui| {
        let shared = (view.screen() == Screen::Game).then(|| share(ui, view)).flatten();
        caption(ui, Msg::OpenAGame);
        let choices = [
            (Msg::OpenFile, FileRequest::OpenFile(FileKind::Games)),
            (Msg::Paste, FileRequest::Paste),
        ];
        let opened = action_row(
            ui,
            choices.map(|(label, errand)| button(label).on_click(Action::Close.and(errand))),
        );
        note(
            ui,
            if files::supports_file_drop() { Msg::HowToOpen } else { Msg::HowToOpenWithoutDrops },
        );
        shared.or(opened)
    })
}

fn share(ui: &mut Ui, view: &View) -> Option<Action> {
    caption(ui, Msg::ThisGame);
    let copy = |label, what| {
        let is_copied =
            view.menus.delivery == Some((SharePayload::Game(what), ShareResult::Copied));
        button(label).ticked(is_copied).on_click(FileRequest::Copy(SharePayload::Game(what)))
    };
    // Whoever has a turn to send means that link, and not one to play on against the computer.
    let link = if view.session().can_send() { Share::ToFriend } else { Share::Link };
    let send = button(Msg::ShareLink)
        .icon(Icon::Share)
        .on_click(FileRequest::Send(SharePayload::Game(link)));
    let save = Action::Run(FileRequest::Export(Export::GameOnBoard)).and(Page::ShareOrOpen);
    let actions = [
        sharing::has_share_sheet().then(|| action_row(ui, [send])).flatten(),
        action_row(ui, [copy(Msg::CopyLink, link), copy(Msg::CopyPosition, Share::Position)]),
        action_row(ui, [copy(Msg::CopyPdn, Share::Pdn), button(Msg::SavePdn).on_click(save)]),
    ];
    delivery_status(ui, view);
    actions.into_iter().chain([choose_address(ui, view)]).flatten().next()
}

/// What has become of the text that was sent from this dialog, if anything has.
pub fn delivery_message(view: &View) -> Option<Msg> {
    view.menus.delivery.as_ref()?.1.message()
}

/// The same, and a link that could not be copied, so that the player can do it.
pub fn delivery_status(ui: &mut Ui, view: &View) {
    let uncopied = match view.menus.delivery {
        Some((
            SharePayload::Game(link @ (Share::Link | Share::ToFriend)),
            ShareResult::Refused,
        )) => link,
        _ => return delivery_message(view).map_or((), |message| note(ui, message)),
    };
    note(ui, Msg::CopyByHand);
    let mut link = view.model.share(uncopied);
    let length = link.len();
    text_field(ui, &mut link, Msg::TheLink, length);
}

/// Only where neither the publisher nor the page knows it.
pub fn choose_address(ui: &mut Ui, view: &View) -> Option<Action> {
    let mut settings = view.settings().clone();
    if platform::site_address().is_none() {
        caption(ui, Msg::LinksLeadTo);
        text_field(ui, &mut settings.site_address, Msg::SiteAddress, MAX_ADDRESS_LENGTH);
    }
    (settings != *view.settings()).then(|| settings.into())
}

pub fn choose_game(ui: &mut Ui, games: &[RawGame]) -> Option<Action> {
    let describe = |_: &Ui, index: usize| {
        let (names, turns) = (games[index].names(), games[index].turn_count());
        let seats = BySide::from_fn(|side| Seat { name: names[side].clone(), ..Seat::default() });
        button(names::pairing(&seats)).detail(match games[index].has_error() {
            true => Msg::SpoiledGame { number: index + 1 },
            false => Msg::GameInFile { number: index + 1, turns },
        })
    };
    let index = virtual_list(ui, 0.0, ROW_HEIGHT * text_scale(ui.ctx()), games.len(), describe)?;
    Some(FileRequest::OpenPdn(games[index].clone().into()).into())
}

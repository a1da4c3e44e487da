//! Sharing the current game, and opening one from a file or the clipboard.

use bevy_egui::egui::Ui;

use super::parts::{
    body::scrolling,
    delivery::{choose_address, delivery_status},
    frame::PageFrame,
};
use crate::{
    app::{
        shared::{
            Action, FileKind, FileRequest, Page, Screen, SharePayload, theme::tokens::page_width,
        },
        ui::{
            view::View,
            widgets::{Icon, action_row, button, caption, note},
        },
    },
    house::{Export, Share},
    platform::{ShareResult, files, sharing},
    view::Msg,
};

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    PageFrame::new(Msg::ShareOrOpen, page_width::XS).show(ui, view, |ui| contents(ui, view))
}

fn contents(ui: &mut Ui, view: &View) -> Option<Action> {
    scrolling(ui, 0.0, |ui| {
        let shared = (view.screen() == Screen::Game).then(|| share(ui, view)).flatten();
        caption(ui, Msg::OpenAGame);
        let buttons = [
            (Msg::OpenFile, FileRequest::OpenFile(FileKind::Games)),
            (Msg::Paste, FileRequest::Paste),
        ];
        let opened = action_row(
            ui,
            buttons.map(|(label, errand)| button(label).on_click(Action::Close.and(errand))),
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
    // A player with a turn to send wants the link for their friend, not one that plays the
    // computer.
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

//! Games going out and coming in: files, links and the clipboard.

use bevy_egui::egui::Ui;

use super::body::{long_list, scrolling};
use crate::{
    app::{
        shared::{Action, Dialog, Errand, FileKind, Screen},
        ui::{
            view::View,
            widgets::{button, caption, field, note, offer, text_scale},
        },
    },
    house::{Export, Share},
    platform,
    record::{Seat, pdn::RawGame},
    rules::BySide,
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View, copied: Option<Share>) -> Option<Action> {
    scrolling(ui, 0.0, |ui| {
        let shared = (view.screen() == Screen::Game).then(|| share(ui, view, copied)).flatten();
        caption(ui, Msg::OpenAGame);
        let choices =
            [(Msg::OpenFile, Errand::OpenFile(FileKind::Games)), (Msg::Paste, Errand::Paste)];
        let opened =
            offer(ui, choices.map(|(label, errand)| button(label).does(Action::Close.and(errand))));
        note(ui, Msg::HowToOpen);
        shared.or(opened)
    })
}

fn share(ui: &mut Ui, view: &View, copied: Option<Share>) -> Option<Action> {
    caption(ui, Msg::ThisGame);
    let copy = |label, what| {
        let action = Action::Run(Errand::Copy(what)).and(Dialog::Exchange(Some(what)));
        button(label).ticked(copied == Some(what)).does(action)
    };
    let save = Action::Run(Errand::Export(Export::GameOnBoard)).and(Dialog::Exchange(None));
    let action =
        offer(ui, [copy(Msg::CopyLink, Share::Link), copy(Msg::CopyPosition, Share::Position)])
            .or(offer(ui, [copy(Msg::CopyPdn, Share::Pdn), button(Msg::SavePdn).does(save)]));
    if copied.is_some() {
        note(ui, Msg::Copied);
    }
    let mut settings = view.settings().clone();
    if platform::site_address().is_none() {
        caption(ui, Msg::LinksLeadTo);
        field(ui, &mut settings.site_address, Msg::SiteAddress, 300);
    }
    action.or((settings != *view.settings()).then(|| settings.into()))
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

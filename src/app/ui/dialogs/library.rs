//! The stored games.

use bevy_egui::egui::Ui;

use super::{
    body::{long_list, scrolling},
    statistics,
};
use crate::{
    app::{
        shared::{Action, Dialog, Errand, FileKind, LibraryTab, Question},
        ui::{
            view::View,
            widgets::{button, grid, label, note, offer, palette},
        },
    },
    house::{Export, Launch, Order},
    platform,
    rules::Outcome,
    store::{Library, Slot, StoredGame},
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View, tab: LibraryTab) -> Option<Action> {
    let tabs = [(Msg::Games, LibraryTab::Games), (Msg::Statistics, LibraryTab::Statistics)];
    let switched = offer(
        ui,
        tabs.map(|(name, it)| button(name).selected(it == tab).does(Dialog::Library(it))),
    );
    let library = view.model.store().library();
    let chosen = match tab {
        LibraryTab::Games => games(ui, library.map(Library::games)),
        LibraryTab::Statistics => scrolling(ui, 2.0, |ui| statistics::show(ui, view)),
    };
    let back_up =
        button(Msg::BackUp).enabled(library.is_some()).does(Errand::Export(Export::Backup));
    let restore = button(Msg::Restore).does(Errand::OpenFile(FileKind::Backup));
    switched.or(chosen).or(offer(ui, [back_up, restore]))
}

fn games(ui: &mut Ui, games: Option<&[StoredGame]>) -> Option<Action> {
    match games {
        None => note(ui, Msg::Reading),
        Some([]) => note(ui, Msg::LibraryIsEmpty),
        Some(games) => {
            let index = long_list(ui, 2.0, games.len(), |index| describe(&games[index]))?;
            return Some(Dialog::Stored(games[index].slot.clone()).into());
        }
    }
    None
}

fn describe(StoredGame { record, saved_at, .. }: &StoredGame) -> (Msg, Msg) {
    let particulars = &record.particulars;
    let mut result = match record.outcome.map(Outcome::winner) {
        Some(Some(side)) => Msg::SideWon { side },
        Some(None) => Msg::Drawn,
        None => Msg::Unfinished,
    };
    // The computer that is named did not play all of it.
    if particulars.changed_hands && particulars.humans() < 2 && record.outcome.is_some() {
        result = Msg::ChangedHands { result: result.into() };
    }
    let detail = Msg::StoredDetail {
        result: result.into(),
        date: platform::local_date(*saved_at).to_string(),
        rules: names::rules(record.game.start.rules()).into(),
    };
    (names::pairing(&particulars.seats), detail)
}

pub fn stored(ui: &mut Ui, view: &View, slot: &Slot) -> Option<Action> {
    let back = Dialog::Library(LibraryTab::Games);
    let Some(game) = view.model.store().library().and_then(|library| library.game(slot)) else {
        return Some(back.into());
    };
    let (pairing, detail) = describe(game);
    label(ui, &pairing, palette(ui.ctx()).text);
    note(ui, Msg::WithTurnCount { detail: detail.into(), turns: game.record.game.turns.len() });
    grid(
        ui,
        [
            button(Msg::Open).primary().does(Launch::Stored(slot.clone())),
            button(Msg::Replay).does(Action::on_board(Order::Replay(slot.clone()))),
            button(Msg::Export).does(Errand::Export(Export::Stored(slot.clone()))),
            button(Msg::Delete).does(Dialog::Confirm(Question::Delete(slot.clone()))),
            button(Msg::BackToLibrary).does(back),
        ],
    )
}

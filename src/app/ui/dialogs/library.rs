//! The stored games.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Id, Ui, vec2};

use super::{
    body::{height, long_list, scrolling, steady},
    statistics,
};
use crate::{
    app::{
        shared::{Action, Dialog, Errand, FileKind, LibraryTab, Question},
        ui::{
            view::View,
            widgets::{Button, Flow, Picture, Prose, button, note, offer, palette, text_scale},
        },
    },
    house::{Export, Launch, Order},
    platform,
    play::{Session, counts, standing},
    store::{Library, Slot, StoredGame},
    view::{Msg, names},
};

const THUMBNAIL: f32 = 68.0;

/// What can be known of a game only by playing it through.
struct Summary {
    picture: Picture,
    players: Msg,
    facts: Vec<Msg>,
    is_won: bool,
    /// Of the library that it was made from.
    revision: Option<u64>,
}

pub fn show(ui: &mut Ui, view: &View, tab: LibraryTab) -> Option<Action> {
    let tabs = [(Msg::Games, LibraryTab::Games), (Msg::Statistics, LibraryTab::Statistics)];
    let switched = offer(
        ui,
        tabs.map(|(name, it)| button(name).selected(it == tab).does(Dialog::Library(it))),
    );
    let library = view.model.store().library();
    let chosen = steady(ui, 2.0, |ui| match tab {
        LibraryTab::Games => games(ui, view, library.map(Library::games)),
        LibraryTab::Statistics => scrolling(ui, 0.0, |ui| statistics::show(ui, view)),
    });
    let choices = [
        button(Msg::OpenAGame).or_shorter(Msg::Open).does(Dialog::Exchange),
        button(Msg::BackUp).enabled(library.is_some()).does(Errand::Export(Export::Backup)),
        button(Msg::Restore).does(Errand::OpenFile(FileKind::Backup)),
    ];
    switched.or(chosen).or(offer(ui, choices))
}

fn games(ui: &mut Ui, view: &View, games: Option<&[StoredGame]>) -> Option<Action> {
    match games {
        None => note(ui, Msg::Reading),
        Some([]) => {
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), height(ui, 0.0)));
            let place = room.shrink2(vec2(6.0, ((room.height() - 190.0) / 2.0).max(0.0)));
            let (picture, words) = place.split_top_bottom_at_fraction(0.6);
            Picture::Shelf.paint(ui, picture);
            let prose = Prose::default().line(Msg::LibraryIsEmpty, 15.0, palette(ui.ctx()).text);
            prose.show(ui, words, Align2::CENTER_CENTER);
        }
        Some(games) => {
            let height = (THUMBNAIL + 14.0) * text_scale(ui.ctx());
            let index =
                long_list(ui, 0.0, height, games.len(), |ui, index| line(ui, view, &games[index]))?;
            return Some(Dialog::Stored(games[index].slot.clone()).into());
        }
    }
    None
}

fn line(ui: &Ui, view: &View, game: &StoredGame) -> Button {
    let Summary { picture, players, facts, is_won, .. } = &*summary(ui, view, game);
    facts
        .iter()
        .cloned()
        .fold(button(players.clone()), Button::detail)
        .beside(picture.clone(), THUMBNAIL)
        .ticked(*is_won)
}

/// Only the games that come into view are played through, once for each reading of the library.
fn summary(ui: &Ui, view: &View, game: &StoredGame) -> Arc<Summary> {
    let (id, revision) = (Id::new(&game.slot), view.model.store().library().map(Library::revision));
    let cached = ui.data(|data| data.get_temp::<Arc<Summary>>(id));
    cached.filter(|summary| summary.revision == revision).unwrap_or_else(|| {
        let summary = Arc::new(summarise(view, game, revision));
        ui.data_mut(|data| data.insert_temp(id, summary.clone()));
        summary
    })
}

fn summarise(view: &View, game: &StoredGame, revision: Option<u64>) -> Summary {
    let StoredGame { record, saved_at, .. } = game;
    let session = view.model.store().session_of(record).ok();
    let rules = names::rules(record.game.start.rules());
    let kind = session.as_ref().map(|session| view.model.describe_kind(session));
    let position = session.as_ref().map_or(record.game.start, |it| *it.game().position());
    let moves = |it: &Session| Msg::MoveCount { moves: counts::move_count(it.game()) };
    let date = names::date(platform::local_date(*saved_at).into());
    let facts = [
        session.as_ref().map(|it| standing::result(it).beside(moves(it))),
        session.as_ref().and_then(standing::match_score),
        Some(kind.into_iter().chain([date]).fold(rules, Msg::beside)),
    ];
    Summary {
        picture: Picture::Position(position.into(), record.particulars.viewpoint),
        players: names::pairing(&record.particulars.seats),
        facts: facts.into_iter().flatten().collect(),
        is_won: session.is_some_and(|it| it.humans() == 1 && it.is_won_by_human()),
        revision,
    }
}

pub fn stored(ui: &mut Ui, view: &View, slot: &Slot) -> Option<Action> {
    let Some(game) = view.model.store().library().and_then(|library| library.game(slot)) else {
        return Some(Dialog::Library(LibraryTab::Games).into());
    };
    let (summary, palette) = (summary(ui, view, game), palette(ui.ctx()));
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), 140.0));
    let flow = Flow::of(ui.ctx());
    let (picture, words) = flow.split(place, 130.0);
    summary.picture.paint(ui, picture);
    (Prose::default().heading(summary.players.clone(), 19.0, palette.text))
        .lines(summary.facts.clone(), 14.0, palette.soft_text)
        .show(ui, flow.skip(words, 12.0), Align2::LEFT_CENTER);
    let lesser = [
        button(Msg::Replay).does(Action::Study(Order::Replay(slot.clone()))),
        button(Msg::Export).does(Errand::Export(Export::Stored(slot.clone()))),
        button(Msg::Delete).does(Dialog::Confirm(Question::Delete(slot.clone()))),
    ];
    offer(ui, [button(Msg::Open).primary().does(Launch::Stored(slot.clone()))])
        .or(offer(ui, lesser))
}

//! The stored games.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Id, Ui, vec2};

use super::{
    body::{available_height, fixed_height, scrolling, virtual_list},
    statistics,
};
use crate::{
    app::{
        shared::{
            Action, Confirmation, FileKind, FileRequest, LibraryTab, Page,
            theme::tokens::{BUTTON_ROW, font_size, space},
        },
        ui::{
            view::View,
            widgets::{
                Button, FittedText, Picture, ReadingDirection, action_row, button, note, palette,
                text_scale,
            },
        },
    },
    game::{Session, game_stats, labels},
    house::{Export, Order, StartGame},
    platform,
    storage::{Library, Slot, StoredGame},
    view::{Msg, names},
};

const THUMBNAIL: f32 = 68.0;
/// The picture and the text that stand in for an empty list.
const EMPTY_NOTE_HEIGHT: f32 = 190.0;
const EMPTY_PICTURE_SHARE: f32 = 0.6;
const SUMMARY_HEIGHT: f32 = 140.0;
const DIAGRAM_WIDTH: f32 = 130.0;

/// What can be known of a game only by playing it through.
struct StoredGameSummary {
    picture: Picture,
    players: Msg,
    facts: Vec<Msg>,
    is_won: bool,
    /// Of the library that it was made from.
    revision: Option<u64>,
}

pub fn show(ui: &mut Ui, view: &View, tab: LibraryTab) -> Option<Action> {
    let tabs = [(Msg::Games, LibraryTab::Games), (Msg::Statistics, LibraryTab::Statistics)];
    let switched = action_row(
        ui,
        tabs.map(|(name, it)| button(name).selected(it == tab).on_click(Page::Library(it))),
    );
    let library = view.model.store().library();
    let chosen = fixed_height(ui, 2.0 * BUTTON_ROW, |ui| match tab {
        LibraryTab::Games => games(ui, view, library.map(Library::games)),
        LibraryTab::Statistics => scrolling(ui, 0.0, |ui| statistics::show(ui, view)),
    });
    let choices = [
        button(Msg::OpenAGame).short_label(Msg::Open).on_click(Page::ShareOrOpen),
        button(Msg::BackUp)
            .enabled(library.is_some())
            .on_click(FileRequest::Export(Export::Backup)),
        button(Msg::Restore).on_click(FileRequest::OpenFile(FileKind::Backup)),
    ];
    switched.or(chosen).or(action_row(ui, choices))
}

fn games(ui: &mut Ui, view: &View, games: Option<&[StoredGame]>) -> Option<Action> {
    match games {
        None => note(ui, Msg::Reading),
        Some([]) => {
            let (_, room) =
                ui.allocate_space(vec2(ui.available_width(), available_height(ui, 0.0)));
            let place =
                room.shrink2(vec2(space::S, ((room.height() - EMPTY_NOTE_HEIGHT) / 2.0).max(0.0)));
            let (picture, words) = place.split_top_bottom_at_fraction(EMPTY_PICTURE_SHARE);
            Picture::Library.paint(ui, picture);
            let prose = FittedText::default().line(
                Msg::LibraryIsEmpty,
                font_size::BODY,
                palette(ui.ctx()).text,
            );
            prose.show(ui, words, Align2::CENTER_CENTER);
        }
        Some(games) => {
            let height = (THUMBNAIL + space::XXL) * text_scale(ui.ctx());
            let index = virtual_list(ui, 0.0, height, games.len(), |ui, index| {
                line(ui, view, &games[index])
            })?;
            return Some(Page::StoredGame(games[index].slot.clone()).into());
        }
    }
    None
}

fn line(ui: &Ui, view: &View, game: &StoredGame) -> Button {
    let StoredGameSummary { picture, players, facts, is_won, .. } = &*summary(ui, view, game);
    facts
        .iter()
        .cloned()
        .fold(button(players.clone()), Button::detail)
        .picture_beside(picture.clone(), THUMBNAIL)
        .ticked(*is_won)
}

/// Only the games that come into view are played through, once for each reading of the library.
fn summary(ui: &Ui, view: &View, game: &StoredGame) -> Arc<StoredGameSummary> {
    let (id, revision) = (Id::new(&game.slot), view.model.store().library().map(Library::revision));
    let cached = ui.data(|data| data.get_temp::<Arc<StoredGameSummary>>(id));
    cached.filter(|summary| summary.revision == revision).unwrap_or_else(|| {
        let summary = Arc::new(summarise(view, game, revision));
        ui.data_mut(|data| data.insert_temp(id, summary.clone()));
        summary
    })
}

fn summarise(view: &View, game: &StoredGame, revision: Option<u64>) -> StoredGameSummary {
    let StoredGame { record, saved_at, .. } = game;
    let session = view.model.store().session_of(record).ok();
    let rules = names::rules(record.game.start.rules());
    let kind = session.as_ref().map(|session| view.model.describe_kind(session));
    let position = session.as_ref().map_or(record.game.start, |it| *it.game().position());
    let moves = |it: &Session| Msg::MoveCount { moves: game_stats::move_count(it.game()) };
    let date = names::date(platform::local_date(*saved_at).into());
    let facts = [
        session.as_ref().map(|it| labels::result(it).beside(moves(it))),
        session.as_ref().and_then(labels::match_score),
        Some(kind.into_iter().chain([date]).fold(rules, Msg::beside)),
    ];
    StoredGameSummary {
        picture: Picture::Position(position.into(), record.info.viewpoint),
        players: names::pairing(&record.info.seats),
        facts: facts.into_iter().flatten().collect(),
        is_won: session.is_some_and(|it| it.human_count() == 1 && it.is_won_by_human()),
        revision,
    }
}

pub fn stored(ui: &mut Ui, view: &View, slot: &Slot) -> Option<Action> {
    let Some(game) = view.model.store().library().and_then(|library| library.game(slot)) else {
        return Some(Page::Library(LibraryTab::Games).into());
    };
    let (summary, palette) = (summary(ui, view, game), palette(ui.ctx()));
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), SUMMARY_HEIGHT));
    let flow = ReadingDirection::of(ui.ctx());
    let (picture, words) = flow.split(place, DIAGRAM_WIDTH);
    summary.picture.paint(ui, picture);
    (FittedText::default().heading(summary.players.clone(), font_size::HEADING_M, palette.text))
        .lines(summary.facts.clone(), font_size::DETAIL, palette.soft_text)
        .show(ui, flow.skip(words, space::XL), Align2::LEFT_CENTER);
    let lesser = [
        button(Msg::Replay).on_click(Action::Study(Order::Replay(slot.clone()))),
        button(Msg::Export).on_click(FileRequest::Export(Export::Stored(slot.clone()))),
        button(Msg::Delete).on_click(Page::Confirm(Confirmation::Delete(slot.clone()))),
    ];
    action_row(ui, [button(Msg::Open).primary().on_click(StartGame::Stored(slot.clone()))])
        .or(action_row(ui, lesser))
}

//! The stored games, and the statistics tab.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::parts::{
    body::{available_height, fixed_height, scrolling, virtual_list},
    frame::PageFrame,
    game_summary::{StoredGameSummary, summary},
    statistics,
};
use crate::{
    app::{
        shared::{
            Action, FileKind, FileRequest, LibraryTab, Page,
            theme::tokens::{BUTTON_ROW, font_size, page_width, space},
        },
        ui::{
            view::View,
            widgets::{Button, FittedText, Picture, action_row, button, note, palette, text_scale},
        },
    },
    house::Export,
    storage::{Library, StoredGame},
    view::Msg,
};

const THUMBNAIL: f32 = 68.0;
/// The picture and the text that stand in for an empty list.
const EMPTY_NOTE_HEIGHT: f32 = 190.0;
const EMPTY_PICTURE_SHARE: f32 = 0.6;

pub fn show(ui: &Ui, view: &View, tab: LibraryTab) -> Option<Action> {
    PageFrame::new(Msg::Library, page_width::L).show(ui, view, |ui| contents(ui, view, tab))
}

fn contents(ui: &mut Ui, view: &View, tab: LibraryTab) -> Option<Action> {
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
    let buttons = [
        button(Msg::OpenAGame).short_label(Msg::Open).on_click(Page::ShareOrOpen),
        button(Msg::BackUp)
            .enabled(library.is_some())
            .on_click(FileRequest::Export(Export::Backup)),
        button(Msg::Restore).on_click(FileRequest::OpenFile(FileKind::Backup)),
    ];
    switched.or(chosen).or(action_row(ui, buttons))
}

fn games(ui: &mut Ui, view: &View, games: Option<&[StoredGame]>) -> Option<Action> {
    match games {
        None => note(ui, Msg::Reading),
        Some([]) => {
            let (_, area) =
                ui.allocate_space(vec2(ui.available_width(), available_height(ui, 0.0)));
            let rect =
                area.shrink2(vec2(space::S, ((area.height() - EMPTY_NOTE_HEIGHT) / 2.0).max(0.0)));
            let (picture, words) = rect.split_top_bottom_at_fraction(EMPTY_PICTURE_SHARE);
            Picture::Library.paint(ui, picture);
            let text = FittedText::default().line(
                Msg::LibraryIsEmpty,
                font_size::BODY,
                palette(ui.ctx()).text,
            );
            text.show(ui, words, Align2::CENTER_CENTER);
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

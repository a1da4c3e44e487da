//! The stored games, and the statistics tab.

use super::parts::body::{available_height, fixed_height, scrolling, virtual_list};
use super::parts::game_summary::{StoredGameSummary, summary};
use super::parts::{frame::PageFrame, statistics};
use crate::app::ui::prelude::*;
use crate::{app::shared::LibraryTab, storage::StoredGame};

const THUMBNAIL: f32 = 68.0;
/// The picture and the text that stand in for an empty list.
const EMPTY_NOTE_HEIGHT: f32 = 190.0;
const EMPTY_PICTURE_SHARE: f32 = 0.6;

pub fn show(ui: &Ui, state: &UiState, tab: LibraryTab) {
    PageFrame::new(Msg::Library, page_width::L).show(ui, state, |ui| contents(ui, state, tab));
}

fn contents(ui: &mut Ui, state: &UiState, tab: LibraryTab) {
    let tabs = [(Msg::Games, LibraryTab::Games), (Msg::Statistics, LibraryTab::Statistics)];
    let tabs = tabs.map(|(name, it)| button(name).selected(it == tab).opens(Page::Library(it)));
    button_row(ui, tabs);
    fixed_height(ui, 2.0 * BUTTON_ROW, |ui| match tab {
        LibraryTab::Games => games(ui, state),
        LibraryTab::Statistics => scrolling(ui, 0.0, |ui| statistics::show(ui, state)),
    });
    let buttons = [
        button(Msg::OpenAGame).short_label(Msg::Open).opens(Page::ShareOrOpen),
        button(Msg::BackUp).enabled(state.library.is_loaded()).on_click(FileRequest::ExportBackup),
        button(Msg::Restore).on_click(FileRequest::ChooseBackupFile),
    ];
    button_row(ui, buttons);
}

fn games(ui: &mut Ui, state: &UiState) {
    match state.library.games() {
        [] if !state.library.is_loaded() => note(ui, Msg::Reading),
        [] => {
            let area = allocate_row(ui, available_height(ui, 0.0));
            let rect =
                area.shrink2(vec2(space::S, ((area.height() - EMPTY_NOTE_HEIGHT) / 2.0).max(0.0)));
            let (picture, words) = rect.split_top_bottom_at_fraction(EMPTY_PICTURE_SHARE);
            Picture::Library.paint(ui, picture);
            let text = fitted_line(Msg::LibraryIsEmpty, font_size::BODY, palette(ui).text);
            text.show(ui, words, Align2::CENTER_CENTER);
        }
        games => {
            let height = (THUMBNAIL + space::XXL) * text_scale(ui);
            let describe = |ui: &Ui, index: usize| line(ui, state, &games[index]);
            if let Some(index) = virtual_list(ui, height, games.len(), describe) {
                ui.write_message(Navigate::Open(Page::StoredGame(games[index].slot.clone())));
            }
        }
    }
}

fn line(ui: &Ui, state: &UiState, game: &StoredGame) -> Button {
    let StoredGameSummary { picture, players, facts, is_won, .. } = &*summary(ui, state, game);
    let row = facts.iter().cloned().fold(button(players.clone()), Button::detail);
    row.picture_beside(picture.clone(), THUMBNAIL).ticked(*is_won)
}

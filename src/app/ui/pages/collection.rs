//! The tables, pieces and feats that the player has won, and how to win the rest. Pressing a table
//! or a set of pieces chooses it for free play.

use super::parts::body::{available_height, in_grid, scrolling};
use super::parts::{feats, frame::PageFrame};
use crate::app::shared::{CollectionTab, RetryDownloads};
use crate::app::ui::{game_buttons::choosing_table, prelude::*};
use crate::progress::{Prize, Table};
use crate::storage::Settings;
use crate::theme::{PieceSet, Theme};

const MAX_TABLE_PICTURE: f32 = 116.0;
/// Of the list's height, so that a whole tile is in view in a low window.
const TABLE_PICTURE_SHARE: f32 = 0.3;
const PIECES_PICTURE: f32 = 52.0;
const THREE_COLUMNS_FROM: f32 = 520.0;

pub fn show(ui: &Ui, state: &UiState, tab: CollectionTab) {
    PageFrame::new(Msg::Collection, page_width::XXL).show(ui, state, |ui| contents(ui, state, tab));
}

fn contents(ui: &mut Ui, state: &UiState, tab: CollectionTab) {
    let tabs = [
        (Msg::Tables, CollectionTab::Tables),
        (Msg::Pieces, CollectionTab::Pieces),
        (Msg::Feats, CollectionTab::Feats),
    ];
    button_row(
        ui,
        tabs.map(|(name, it)| button(name).selected(it == tab).opens(Page::Collection(it))),
    );
    // A constant height keeps the tabs in their place.
    ui.set_min_height(available_height(ui, BUTTON_ROW));
    let columns = if ui.available_width() > THREE_COLUMNS_FROM { 3 } else { 2 };
    ui.push_id(tab as u8, |ui| {
        scrolling(ui, BUTTON_ROW, |ui| match tab {
            CollectionTab::Tables => {
                let height = TABLE_PICTURE_SHARE * available_height(ui, BUTTON_ROW);
                let tile = |theme| table_tile(state, theme, height.min(MAX_TABLE_PICTURE));
                in_grid(ui, columns, Theme::all().iter().map(tile));
                note(ui, Msg::TablesOnJourney);
            }
            CollectionTab::Pieces => {
                note(ui, Msg::PiecesOnOtherTables);
                let sets = PieceSet::all().map(|set| pieces_tile(state, set));
                in_grid(ui, columns, [own_pieces_tile(state)].into_iter().chain(sets));
            }
            CollectionTab::Feats => feats::show(ui, state),
        });
    });
}

fn table_tile(state: &UiState, theme: &'static Theme, picture_height: f32) -> Button {
    let prize = Prize::Table(theme);
    locked_tile(state, prize, picture_height).unwrap_or_else(|| {
        let tile = button(prize.name())
            .detail(names::of_theme(theme, AboutPart::Text))
            .picture_above(Picture::Table(Table::with_own_pieces(theme)), picture_height)
            .selected(state.chosen_table().theme == theme);
        choosing_table(state, tile, theme)
    })
}

fn own_pieces_tile(state: &UiState) -> Button {
    let Table { theme, pieces } = state.chosen_table();
    let tile = button(Msg::OwnPieces)
        .detail(Prize::Table(theme).name())
        .picture_above(Picture::Pieces(PieceSet::of(theme)), PIECES_PICTURE)
        .selected(state.settings.pieces != Some(pieces.stored_name()));
    choosing_pieces(state, tile, None)
}

fn pieces_tile(state: &UiState, set: PieceSet) -> Button {
    let prize = Prize::Pieces(set);
    locked_tile(state, prize, PIECES_PICTURE).unwrap_or_else(|| {
        let theme = state.chosen_table().theme;
        let tile = button(prize.name()).picture_above(Picture::Pieces(set), PIECES_PICTURE);
        if !set.suits(theme) {
            return tile.detail(Msg::TooFaintHere).unavailable();
        }
        let name = Some(set.stored_name());
        choosing_pieces(state, tile.selected(state.settings.pieces == name), name)
    })
}

/// `pieces` is a stored name, or `None` for the table's own.
fn choosing_pieces(state: &UiState, tile: Button, pieces: Option<String>) -> Button {
    let settings = Settings { pieces, ..state.settings.clone() };
    tile.on_click(ChangeSettings(settings)).on_click(RetryDownloads)
}

/// `None` if the player has the prize. The tile leads to the stop where it is won.
fn locked_tile(state: &UiState, prize: Prize, picture_height: f32) -> Option<Button> {
    let stars = &state.achievements().stars;
    let stop = prize.stop().filter(|_| !prize.is_owned(stars))?;
    let tile = button(prize.name()).detail(prize.how_to_win(stars)?).spoken_detail(Msg::IsLocked);
    Some(
        tile.picture_above(Picture::LockedVignette(stop), picture_height)
            .opens(Page::Journey(stop)),
    )
}

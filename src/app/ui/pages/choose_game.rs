//! Choosing one game from a file that holds several.

use super::parts::{body::virtual_list, frame::PageFrame};
use crate::app::ui::prelude::*;
use crate::record::{Seat, pdn::RawGame};
use crate::rules::BySide;

const ROW_HEIGHT: f32 = 54.0;

pub fn show(ui: &Ui, state: &UiState, games: &[RawGame]) {
    PageFrame::new(Msg::WhichGame, page_width::L).show(ui, state, |ui| contents(ui, games));
}

fn contents(ui: &mut Ui, games: &[RawGame]) {
    let describe = |_: &Ui, index: usize| {
        let names = games[index].names();
        let turns = games[index].turn_count();
        let seats = BySide::from_fn(|side| Seat { name: names[side].clone(), ..Seat::default() });
        let detail = if games[index].has_error() {
            Msg::SpoiledGame { number: index + 1 }
        } else {
            Msg::GameInFile { number: index + 1, turns }
        };
        button(names::pairing(&seats)).detail(detail)
    };
    let height = ROW_HEIGHT * text_scale(ui);
    if let Some(index) = virtual_list(ui, height, games.len(), describe) {
        ui.write_message(FileRequest::OpenPdnGame(games[index].clone().into()));
    }
}

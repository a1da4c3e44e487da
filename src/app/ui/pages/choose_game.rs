//! Choosing one game from a file that holds several.

use bevy_egui::egui::Ui;

use super::parts::{body::virtual_list, frame::PageFrame};
use crate::{
    app::{
        shared::{Action, FileRequest, theme::tokens::page_width},
        ui::{
            view::View,
            widgets::{button, text_scale},
        },
    },
    record::{Seat, pdn::RawGame},
    rules::BySide,
    view::{Msg, names},
};

const ROW_HEIGHT: f32 = 54.0;

pub fn show(ui: &Ui, view: &View, games: &[RawGame]) -> Option<Action> {
    PageFrame::new(Msg::WhichGame, page_width::L).show(ui, view, |ui| contents(ui, games))
}

fn contents(ui: &mut Ui, games: &[RawGame]) -> Option<Action> {
    let describe = |_: &Ui, index: usize| {
        let names = games[index].names();
        let turns = games[index].turn_count();
        let seats = BySide::from_fn(|side| Seat { name: names[side].clone(), ..Seat::default() });
        button(names::pairing(&seats)).detail(if games[index].has_error() {
            Msg::SpoiledGame { number: index + 1 }
        } else {
            Msg::GameInFile { number: index + 1, turns }
        })
    };
    let index = virtual_list(ui, 0.0, ROW_HEIGHT * text_scale(ui.ctx()), games.len(), describe)?;
    Some(FileRequest::OpenPdn(games[index].clone().into()).into())
}

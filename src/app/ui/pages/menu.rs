//! The main menu.

use super::parts::frame::{self, PageFrame};
use super::parts::{body::list, menu_row::menu_row};
use crate::app::ui::prelude::*;
use crate::app::{shared::layout::LayoutMode, ui::game_buttons};

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::Menu, frame::list_width(ui)).show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    let session = state.session();
    let is_face_to_face = state.layout.mode == LayoutMode::FaceToFace;
    let is_running = session.human_count() > 0 && !session.is_over() && !is_face_to_face;
    let detail = if is_running { Msg::ThisGameDetail } else { Msg::FinishedGameDetail };
    let choices = [
        (button(Msg::ThisGame).detail(detail).opens(Page::ThisGame), Icon::Flag),
        (game_buttons::journey(state), Icon::Map),
        (game_buttons::new_game(state), Icon::Plus),
        (button(Msg::Learn).opens(Page::Learn), Icon::Book),
        (button(Msg::ShareOrOpen).opens(Page::ShareOrOpen), Icon::Share),
        (button(Msg::Settings).opens(Page::Settings), Icon::Sliders),
        (button(Msg::Home).detail(Msg::HomeDetail).opens(Page::Title), Icon::Home),
    ];
    list(ui, choices.map(menu_row));
}

//! The main menu.

use super::parts::{body, frame::PageFrame};
use crate::app::ui::game_buttons;
use crate::app::ui::prelude::*;

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::for_list(ui, Msg::Menu).show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    let session = state.session();
    let is_running = session.human_count() > 0 && !session.is_over() && !state.is_face_to_face();
    let detail = if is_running { Msg::ThisGameDetail } else { Msg::FinishedGameDetail };
    let rows = [
        (button(Msg::ThisGame).detail(detail).opens(Page::ThisGame), Icon::Flag),
        (game_buttons::journey(state), Icon::Map),
        (game_buttons::new_game(state), Icon::Plus),
        (button(Msg::Learn).opens(Page::Learn), Icon::Book),
        (button(Msg::ShareOrOpen).opens(Page::ShareOrOpen), Icon::Share),
        (button(Msg::Settings).opens(Page::Settings), Icon::Sliders),
        (button(Msg::Home).detail(Msg::HomeDetail).opens(Page::Title), Icon::Home),
    ];
    body::menu(ui, rows);
}

//! The main menu. On the title screen it has only what that screen lacks.

use bevy::app::AppExit;

use super::parts::{body, frame::PageFrame};
use crate::app::ui::game_buttons;
use crate::app::ui::prelude::*;
use crate::platform;

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::for_list(ui, Msg::Menu).show(ui, state, |ui| {
        if state.pages.is_title() { on_title(ui, state) } else { in_game(ui, state) }
    });
}

fn on_title(ui: &mut Ui, state: &UiState) {
    let learn = if state.profile.solved_count() == 0 { Msg::LearnToPlay } else { Msg::Learn };
    let rows = [
        (button(learn).opens(Page::Learn), Icon::Book),
        (game_buttons::library(), Icon::List),
        (button(Msg::Settings).opens(Page::Settings), Icon::Sliders),
        (button(Msg::AboutTheGame).opens(Page::About), Icon::Info),
    ];
    let quit =
        platform::CAN_QUIT.then(|| (button(Msg::Quit).on_click(AppExit::Success), Icon::Power));
    body::menu(ui, rows.into_iter().chain(quit));
}

fn in_game(ui: &mut Ui, state: &UiState) {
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

//! The main menu.

use bevy_egui::egui::Ui;

use super::parts::{
    body::list,
    frame::{self, PageFrame},
    menu_row::menu_row,
};
use crate::{
    app::{
        shared::{Action, Page, Screen, layout::LayoutMode},
        ui::{
            game_buttons,
            view::View,
            widgets::{Icon, button},
        },
    },
    view::Msg,
};

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    PageFrame::new(Msg::Menu, frame::list_width(ui)).show(ui, view, |ui| contents(ui, view))
}

fn contents(ui: &mut Ui, view: &View) -> Option<Action> {
    let session = view.session();
    let is_face_to_face = view.layout.mode == LayoutMode::FaceToFace;
    let is_running = session.human_count() > 0 && !session.is_over() && !is_face_to_face;
    let detail = if is_running { Msg::ThisGameDetail } else { Msg::FinishedGameDetail };
    let choices = [
        (button(Msg::ThisGame).detail(detail).on_click(Page::ThisGame), Icon::Flag),
        (game_buttons::journey(view), Icon::Map),
        (game_buttons::new_game(view), Icon::Plus),
        (button(Msg::Learn).on_click(Page::Learn), Icon::Book),
        (button(Msg::ShareOrOpen).on_click(Page::ShareOrOpen), Icon::Share),
        (button(Msg::Settings).on_click(Page::Settings), Icon::Sliders),
        (
            button(Msg::Home)
                .detail(Msg::HomeDetail)
                .on_click(Action::Close.and(Action::Go(Screen::Title))),
            Icon::Home,
        ),
    ];
    list(ui, choices.map(menu_row))
}

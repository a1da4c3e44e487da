//! Menus and the panel: plain egui functions that read a `View` and return an `Action`.

mod coordinates;
mod dialogs;
mod facing;
mod game_buttons;
mod move_list;
mod panel;
mod screen;
mod seat_card;
mod status;
mod study;
mod title;
mod view;
mod widgets;

pub(super) use self::screen::plugin;

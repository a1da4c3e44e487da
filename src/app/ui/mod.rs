//! Menus, seats and cards: plain egui functions that read a `View` and return an `Action`.

mod coordinates;
mod dialogs;
mod game_buttons;
mod link_buttons;
mod move_list;
#[cfg(target_arch = "wasm32")]
mod page_inputs;
#[cfg(target_arch = "wasm32")]
mod page_tabs;
mod play;
mod screen;
mod study;
mod title;
mod turning;
mod view;
mod widgets;

pub(super) use self::screen::plugin;

//! Menus, seats and cards: plain egui functions that read a `View` and return an `Action`.

mod backup_offer;
mod coordinates;
mod dialogs;
mod game_buttons;
mod link_buttons;
mod move_list;
#[cfg(target_arch = "wasm32")]
mod page_inputs;
mod play;
mod screen;
mod study;
mod title;
mod turning;
mod view;
mod widgets;

#[cfg(target_arch = "wasm32")]
pub(super) use self::page_inputs::show as show_inputs;
#[cfg(target_arch = "wasm32")]
pub(super) use self::widgets::errands::errands_on_offer;
pub(super) use self::{screen::plugin, widgets::access::dialog_title};

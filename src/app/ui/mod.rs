//! Pages, seats and cards: plain egui functions that read a `View` and return an `Action`.

mod backup_offer;
mod coordinates;
mod draw;
mod game_buttons;
#[cfg(target_arch = "wasm32")]
mod html_inputs;
mod link_buttons;
mod move_list;
mod pages;
mod play;
mod rotation;
mod study;

mod view;
mod widgets;

#[cfg(target_arch = "wasm32")]
pub(super) use self::html_inputs::show as show_inputs;
#[cfg(target_arch = "wasm32")]
pub(super) use self::widgets::errands::errands_on_offer;
pub(super) use self::{draw::plugin, widgets::accessibility::dialog_title};

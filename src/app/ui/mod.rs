//! Pages, seats and cards: plain egui functions that read a `UiState` and write messages.

mod backup_offer;
mod chain_count;
mod coordinates;
mod draw;
mod game_buttons;
mod held;
#[cfg(target_arch = "wasm32")]
mod html_inputs;
mod link_buttons;
mod move_list;
mod pages;
mod play;
mod prelude;
mod rotation;
mod state;
mod storage_progress;
mod study;
mod transition;
mod turn_animation;
mod widgets;

#[cfg(target_arch = "wasm32")]
pub(super) use self::html_inputs::show as show_inputs;
#[cfg(target_arch = "wasm32")]
pub(super) use self::widgets::user_gesture::take_drawn_buttons;
pub(super) use self::{draw::plugin, widgets::accessibility::dialog_title};

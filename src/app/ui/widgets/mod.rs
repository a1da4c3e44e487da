//! The parts that menus are put together from. They know nothing of the game.

mod button;
mod choices;
mod diagram;
mod double_tap;
mod games;
mod icons;
mod rows;
pub mod style;

pub use self::{
    button::{Button, button, react, show_focus},
    choices::{Choice, grid, offer},
    diagram::Diagram,
    games::{game_buttons, game_cards},
    icons::{Icon, paint_side},
    rows::{buttons, caption, cells, choice, field, label, note, row, stepper, with_footer},
    style::{GAP, ROUNDING, TARGET, heading_font, palette, say},
};

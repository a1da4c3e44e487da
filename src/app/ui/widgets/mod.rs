//! The parts that menus are put together from. They know nothing of the game.

mod button;
mod choices;
mod double_tap;
mod icons;
mod rows;
pub mod style;

pub use self::{
    button::{Button, button, react, show_focus},
    choices::{Choice, grid, offer},
    icons::{Icon, paint_side},
    rows::{buttons, caption, cells, choice, field, label, note, row, stepper, with_footer},
    style::{GAP, ROUNDING, TARGET, heading_font, palette, say},
};

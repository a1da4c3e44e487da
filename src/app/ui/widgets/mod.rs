//! The parts that menus are put together from. They know nothing of the game in progress.

pub mod art;
mod awards;
mod button;
pub mod chart;
mod choices;
mod diagram;
mod double_tap;
mod field;
mod focus;
mod games;
mod icons;
mod medallion;
mod motif;
#[cfg(target_arch = "wasm32")]
pub mod page_input;
mod picture;
mod piece;
mod prose;
mod rating_graph;
mod rows;
pub mod style;

pub use self::{
    awards::{mosaic, paint_award, star_count},
    button::{Button, button},
    choices::{Choice, offer, offer_within},
    diagram::Diagram,
    field::field,
    focus::control,
    games::{game_buttons, game_cards},
    icons::Icon,
    medallion::Medallion,
    motif::{paint_card, paint_glory, paint_rule, paint_star},
    picture::Picture,
    prose::Prose,
    rating_graph::rating_graph,
    rows::{buttons, caption, cells, choice, fold, grid, label, note, row, section, stepper},
    style::{GAP, ROUNDING, TARGET, palette, text_scale},
};

//! The parts that menus are put together from. They know nothing of the game in progress.

pub mod access;
pub mod art;
mod awards;
mod button;
pub mod chart;
mod choices;
mod diagram;
mod double_tap;
#[cfg(target_arch = "wasm32")]
pub mod errands;
mod field;
mod flow;
mod focus;
pub mod fonts;
mod games;
mod icons;
mod lettering;
#[cfg(not(target_arch = "wasm32"))]
mod line_edit;
mod medallion;
mod motif;
#[cfg(target_arch = "wasm32")]
pub mod page_input;
mod paragraphs;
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
    flow::Flow,
    focus::{control, detailed_control},
    games::{game_buttons, game_cards},
    icons::Icon,
    medallion::Medallion,
    motif::{paint_card, paint_glory, paint_rule, paint_star},
    paragraphs::{caption, label, note},
    picture::Picture,
    prose::Prose,
    rating_graph::rating_graph,
    rows::{buttons, cells, choice, fold, grid, row, section, stepper},
    style::{GAP, ROUNDING, TARGET, palette, text_scale},
};

//! The parts that pages are built from.

pub mod body;
pub mod chapters;
pub mod clock_and_match;
pub mod delivery;
pub mod feats;
pub mod frame;
pub mod game_summary;
pub mod house_rules;
pub mod marker;
pub mod modal;
pub mod run_result;
pub mod seat_options;
pub mod statistics;
pub mod stop_card;

//! Dialogs. One is on show at a time, and the board takes no clicks meanwhile.
//!
//! A dialog that is a form edits a copy of its values, and returns an action if that has changed.

mod body;
mod confirm;
mod contest;
mod daily;
mod exchange;
mod feats;
mod frame;
mod house_rules;
mod journey;
mod learn;
mod library;
mod map;
mod menu;
mod new_game;
mod players;
mod restore;
mod rules_page;
mod send;
mod settings;
mod statistics;

pub use self::frame::show;

//! Dialogs. One is on show at a time, and the board takes no clicks meanwhile.
//!
//! A dialog that is a form edits a copy of its values, and returns an action if that has changed.

mod body;
mod confirm;
mod daily_result;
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
mod rules;
mod scoreboard;
mod send;
mod settings;
mod share_or_open;
mod statistics;

pub use self::frame::show;

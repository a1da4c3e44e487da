//! Playing and studying, short of drawing. Nothing here knows about Bevy or about storage.
//!
//! A [`Table`] takes [`Intent`]s, hands them to its [`Activity`], and reports what happened.

pub mod activity;
pub mod announcer;
pub mod caption;
pub mod game_stats;
mod history_cursor;
mod intent;
pub mod labels;
mod line_preview;
mod link_update;
mod move_input;
mod new_game;
mod odds;
pub mod remarks;
pub mod script;
mod session;
mod stopwatch;
mod studies;
mod table;
mod turn_builder;
mod undo_history;

pub use activity::BoardActivity;
pub use intent::{OpenStudy, PlayCommand};
pub use link_update::{LinkRefusal, LinkUpdate};
pub use move_input::{Hint, Touch};
pub use new_game::{GameMode, GameOptions, GameSetup, LinkSetup};
pub use session::Session;
pub use stopwatch::TickContext;
pub use table::Table;
pub use turn_builder::{TurnBuilder, TurnPrompt};

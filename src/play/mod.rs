//! Playing and studying, short of drawing. Nothing here knows about Bevy or about storage.
//!
//! A [`Table`] takes [`Intent`]s, hands them to its [`Activity`], and reports what happened.

pub mod activity;
pub mod announcer;
pub mod caption;
pub mod counts;
mod entry;
mod hand;
mod intent;
mod letter;
mod line;
mod lookback;
mod new_game;
mod odds;
pub mod remarks;
pub mod script;
mod session;
mod showing;
pub mod standing;
mod stopwatch;
mod studies;
mod table;

pub use activity::Activity;
pub use entry::{Entry, Prompt};
pub use hand::{Hint, Touch};
pub use intent::{Intent, Topic};
pub use letter::{Letter, Refusal};
pub use new_game::{ByLink, GameOptions, NewGame, Players};
pub use session::Session;
pub use stopwatch::Moment;
pub use table::Table;

//! Playing a game, short of drawing it. Nothing here knows about Bevy.
//!
//! A [`Table`] takes [`Intent`]s and reports [`Event`]s. What to draw is read from it as a
//! [`Scene`], and what to say as a [`Narration`].

mod entry;
pub mod narration;
mod refusal;
mod scene;
mod seat;
mod session;
mod settings;
mod table;
mod timeline;

pub use entry::{Entry, Prompt};
pub use narration::Narration;
pub use refusal::Refusal;
pub use scene::{Mark, Scene};
pub use seat::{Assist, Player, Seat};
pub use session::Session;
pub use settings::{NewGame, Players, Settings};
pub use table::{Event, Intent, Notice, Table};
pub use timeline::{Cue, Timed, Timeline};

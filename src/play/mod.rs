//! Playing a game, short of drawing it. Nothing here knows about Bevy.
//!
//! A [`Table`] takes [`Intent`]s and reports [`Event`]s. What to draw is read from it as a
//! [`Scene`], and what to say as a [`Narration`].

mod entry;
pub mod narration;
mod new_game;
mod refusal;
mod scene;
mod seat;
mod session;
mod settings;
mod table;
mod timeline;

pub use entry::{Entry, Prompt};
pub use narration::Narration;
pub use new_game::{NewGame, Players};
pub use refusal::Refusal;
pub use scene::{Mark, Scene};
pub use seat::{Assist, Player, Seat};
pub use session::{Offer, Session};
pub use settings::{Motion, Settings, Speed, Theme};
pub use table::{Event, Intent, Notice, Table};
pub use timeline::{Cue, Mood, Timed, Timeline};

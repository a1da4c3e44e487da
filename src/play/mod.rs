//! Playing a game, short of drawing it. Nothing here knows about Bevy.
//!
//! A [`Table`] takes [`Intent`]s and reports [`Event`]s. What to draw is read from it as a
//! [`Scene`], and what to say as a [`Narration`].

mod clock;
mod entry;
mod intent;
pub mod narration;
mod new_game;
mod refusal;
pub mod rulebook;
mod saved;
mod scene;
mod seat;
mod series;
mod session;
mod settings;
pub mod study;
mod table;
mod timeline;

pub use clock::{Clock, TimeControl};
pub use entry::{Entry, Prompt};
pub use intent::{Event, Intent, Notice};
pub use narration::Narration;
pub use new_game::{NewGame, Players};
pub use refusal::Refusal;
pub use saved::SavedGame;
pub use scene::{Mark, Scene};
pub use seat::{Assist, Player, Seat};
pub use series::{Goal, Series};
pub use session::{Offer, Session};
pub use settings::{Motion, Settings, Speed, Theme};
pub use table::{Hint, Table};
pub use timeline::{Cue, Mood, Timed, Timeline};

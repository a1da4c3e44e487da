//! Game records. One [`GameRecord`] is stored as a save, exported as PDN and sent as a link.

mod annotations;
mod clock;
pub(crate) mod codec;
mod day;
mod fen;
mod game_record;
mod game_text;
mod id;
pub mod import;
mod level;
pub mod link;
mod link_sync;
mod matches;
mod offer;
pub mod pdn;
pub mod sanitize;
mod scoresheet;
mod seat;
mod strength;

pub use annotations::Annotations;
pub use clock::{Clock, TimeControl};
pub use day::Day;
pub(crate) use game_record::apply_outcome;
pub use game_record::{GameInfo, GameKind, GameRecord, HelpCounts};
pub use game_text::{GameText, GameTextError};
pub use id::GameId;
pub use level::Level;
pub use link_sync::{LinkCheckpoint, LinkSync};
pub use matches::{MatchEntry, MatchGame, MatchGoal, MatchRecord};
pub use offer::{ComputerOffer, Offer, PendingOffer};
pub use scoresheet::Scoresheet;
pub use seat::{Assist, Persona, PlayerKind, Seat};
pub use strength::Strength;

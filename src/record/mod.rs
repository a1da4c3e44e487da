//! Games written down. One [`GameRecord`] is stored as a save, exported as PDN and sent as a link.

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
pub mod pdn;
mod post;
mod scoresheet;
mod seat;
mod series;
mod strength;

pub use annotations::Annotations;
pub use clock::{Clock, TimeControl};
pub use day::Day;
pub use game_record::{Aids, GameRecord, Particulars};
pub use game_text::{GameText, GameTextError};
pub use id::GameId;
pub use level::Level;
pub use post::{Post, Stage};
pub use scoresheet::Scoresheet;
pub use seat::{Assist, Persona, Player, Seat};
pub use series::{Goal, Series};
pub use strength::Strength;

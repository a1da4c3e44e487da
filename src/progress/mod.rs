//! The player's profile: a log of deeds, to which records are only ever added, and what follows from it.

mod daily;
mod deed;
mod feats;
mod honours;
mod profile;
mod rating;
mod stars;
mod tally;

pub use daily::{DailyResult, Diary};
pub use deed::{Deed, Effort, GameResult, Logged, ResultKind};
pub use feats::Feat;
pub use honours::{Honours, Milestone};
pub use profile::Profile;
pub use rating::Rating;
pub use stars::Stars;
pub use tally::Tally;

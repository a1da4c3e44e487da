//! The player's profile: a log of deeds, to which records are only ever added, and what follows from it.

mod deed;
mod profile;

pub use deed::{Deed, GameResult, Logged};
pub use profile::{Profile, Tally};

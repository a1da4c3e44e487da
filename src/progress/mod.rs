//! The player's profile: an append-only log of events, and the progress derived from it.

mod achievements;
mod caravans;
mod daily;
mod event;
pub mod exercises;
mod feats;
pub mod itinerary;
mod prizes;
mod profile;
mod rating;
mod result_counts;
pub mod rewards;
mod stars;

pub use achievements::{Achievements, Milestone};
pub use caravans::{CaravanLog, LoggedStep, RunResult, StoredRun};
pub use daily::{DailyResult, DailyResults};
pub use event::{DailyAttempt, GameResult, LogEntry, ProfileEvent, ResultKind};
pub use feats::Feat;
pub use prizes::{Prize, Table};
pub use profile::Profile;
pub use rating::Rating;
pub use result_counts::ResultCounts;
pub use stars::Stars;

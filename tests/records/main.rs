//! Writing and reading PDN, links and saves.

mod crashes;
mod links;
mod pdn;
mod round_trips;
mod saves;

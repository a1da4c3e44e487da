//! What is written down and read back: PDN, links and saves.

mod crashes;
mod links;
mod pdn;
mod round_trips;
mod saves;

//! Writing and reading PDN and links.

mod links;
mod pdn;
mod round_trips;

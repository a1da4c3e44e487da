//! The whole game short of its window: a table, and the store that keeps what happens on it.

mod exchange;
mod exercises;
mod help;
mod itinerary;
mod library_tasks;
mod mail;
mod model;
mod order;
mod rewards;
mod starting;

pub use exchange::{Arrived, Export, Share};
pub use model::House;
pub use order::{AbandonWarning, Order, StartGame};

//! The whole game short of its window: a table, and the store that keeps what happens on it.

mod exchange;
mod model;
mod order;

pub use exchange::{Arrived, Export, Share};
pub use model::House;
pub use order::{Launch, Order, Stake};

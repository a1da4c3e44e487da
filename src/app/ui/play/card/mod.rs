//! The cards that appear beside the board without covering it: the result, the coach's warning, a
//! question about a link, and the explanation of huffing.

mod contents;
mod paint;
mod slot;

pub use self::{contents::Card, slot::CardSlot};

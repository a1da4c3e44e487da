//! What lies round the board during the player's game.

mod banner;
mod card;
mod facing;
mod onward;
mod screen;
mod seat;
mod words;

pub use self::screen::show;

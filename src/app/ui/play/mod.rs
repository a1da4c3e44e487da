//! What lies round the board during the player's game.

mod after_game;
mod banner;
mod card;
mod face_to_face;
mod screen;
mod seat;
mod status;

pub use self::screen::show;

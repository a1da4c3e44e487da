//! The UI around the board during a game.

mod after_game;
mod banner;
mod card;
mod face_to_face;
mod screen;
mod seat;
mod status;

pub use self::screen::show;

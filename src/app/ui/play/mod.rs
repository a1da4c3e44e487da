//! The parts of the game page, which `pages/game.rs` lays out.

pub mod after_game;
pub mod banner;
pub mod card;
pub mod face_to_face;
pub mod pay_tag;
pub mod seat;
pub mod skirmish;
pub mod status;

//! The card beside the board during a lesson, a puzzle, analysis, a review or a replay.

mod analysis;
mod editor;
mod exercise;
mod panel;
mod replay;
mod review;

pub use self::panel::show;

//! Ways of using the board other than playing a game. The game waits meanwhile.

mod editor;
mod exercise;
mod review;

pub use self::{
    editor::{Edit, Editor},
    exercise::{Exercise, Progress, Script, lessons, puzzle_of_the_day, puzzles},
    review::Review,
};
use crate::engine::analysis::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Study {
    /// A lesson or a puzzle.
    Exercise(Exercise),
    /// The best lines from the position on show, once the engine has found them.
    Analysis(Option<Vec<Line>>),
    Editor(Editor),
    Review(Review),
}

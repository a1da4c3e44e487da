//! What goes into a table.

use super::{
    activity::{Edit, GameCommand, ReplayIntent, ReviewIntent, StudyKind},
    move_input::Touch,
    script::Course,
};
use crate::{engine::Reply, rules::RuleSet};

/// Something that a player, a menu or the engine wants done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    // Any activity may be given these, and makes of them what it will.
    Touch(Touch),
    Undo,
    Redo,
    Hint,
    /// Show the board as it was after this many turns.
    Browse(usize),
    /// It is time for the next turn of whatever the board is playing by itself.
    AutoplayStep,

    // Each of these belongs to one activity, and does nothing during another.
    Game(GameCommand),
    Review(ReviewIntent),
    Replay(ReplayIntent),
    Edit(Edit),

    // These are the table's own.
    Flip,
    Study(OpenStudy),
    LeaveStudy,
    Engine(Reply),
    RetryEngine,
}

/// What to study.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenStudy {
    Exercise(Course),
    /// The game, as far as it is on show.
    Analysis,
    AnalysisOfStart(RuleSet),
    /// The position on show.
    Editor,
    Review,
    /// The last one of this kind, as it was left.
    Resume(StudyKind),
}

impl OpenStudy {
    /// Whether it shows what the engine thinks of the game on show.
    pub fn is_engine_help(self) -> bool {
        matches!(self, Self::Analysis | Self::Review)
    }
}

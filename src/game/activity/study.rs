//! The activities other than the player's game.

use super::{
    analysis::Analysis, board_activity::BoardActivity, editor::Editor, exercise::Exercise,
    replay::Replay, review::Review,
};
use crate::game::script::Course;

/// The studies that can be left and resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StudyKind {
    Analysis,
    Editor,
    Review,
    Run,
    Daily,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there are only a few")]
pub enum Study {
    /// A lesson or a puzzle.
    Exercise(Exercise),
    Analysis(Analysis),
    Editor(Editor),
    Review(Review),
    Replay(Replay),
}

impl Study {
    /// `None` if the study cannot be resumed.
    pub fn kind(&self) -> Option<StudyKind> {
        match self {
            Self::Analysis(_) => Some(StudyKind::Analysis),
            Self::Editor(_) => Some(StudyKind::Editor),
            Self::Review(_) => Some(StudyKind::Review),
            Self::Exercise(exercise) => match exercise.course() {
                _ if exercise.is_course_over() => None,
                Course::Run(_) => Some(StudyKind::Run),
                Course::Daily(_) => Some(StudyKind::Daily),
                Course::List(_) | Course::Encounter(_) => None,
            },
            Self::Replay(_) => None,
        }
    }

    pub(in crate::game) fn activity(&self) -> &dyn BoardActivity {
        match self {
            Self::Exercise(exercise) => exercise,
            Self::Analysis(analysis) => analysis,
            Self::Editor(editor) => editor,
            Self::Review(review) => review,
            Self::Replay(replay) => replay,
        }
    }

    pub(in crate::game) fn activity_mut(&mut self) -> &mut dyn BoardActivity {
        match self {
            Self::Exercise(exercise) => exercise,
            Self::Analysis(analysis) => analysis,
            Self::Editor(editor) => editor,
            Self::Review(review) => review,
            Self::Replay(replay) => replay,
        }
    }
}

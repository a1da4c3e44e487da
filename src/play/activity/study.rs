//! The activities other than the player's game.

use super::{
    analysis::Analysis, contract::Activity, editor::Editor, exercise::Exercise, replay::Replay,
    review::Review,
};

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Study {
    /// A lesson or a puzzle.
    Exercise(Exercise),
    Analysis(Analysis),
    Editor(Editor),
    Review(Review),
    Replay(Replay),
}

impl Study {
    pub(in crate::play) fn activity(&self) -> &dyn Activity {
        match self {
            Self::Exercise(exercise) => exercise,
            Self::Analysis(analysis) => analysis,
            Self::Editor(editor) => editor,
            Self::Review(review) => review,
            Self::Replay(replay) => replay,
        }
    }

    pub(in crate::play) fn activity_mut(&mut self) -> &mut dyn Activity {
        match self {
            Self::Exercise(exercise) => exercise,
            Self::Analysis(analysis) => analysis,
            Self::Editor(editor) => editor,
            Self::Review(review) => review,
            Self::Replay(replay) => replay,
        }
    }
}

//! The stored form of a study, which survives a reload.

use serde::{Deserialize, Serialize};

use super::{
    analysis::{Analysis, SavedAnalysis},
    editor::Editor,
    editor_state::EditHistory,
    exercise::Exercise,
    review::{Review, SavedReview},
    study::{Study, StudyKind},
};
use crate::{
    game::script::{Course, PuzzleRun},
    record::{
        Day,
        codec::{self, StoredSide},
    },
    rules::{Side, Turn},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedStudy {
    /// Whether the study was open when it was saved.
    pub is_open: bool,
    #[serde(with = "StoredSide")]
    viewpoint: Side,
    content: SavedContent,
}

/// `Run` and `Daily` hold the player's own turns in the current puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum SavedContent {
    Analysis(Box<SavedAnalysis>),
    Editor(EditHistory),
    Review(Box<SavedReview>),
    Run(PuzzleRun, #[serde(with = "codec::turns")] Vec<Turn>),
    Daily(#[serde(with = "codec::text")] Day, #[serde(with = "codec::turns")] Vec<Turn>),
}

impl SavedStudy {
    /// `None` if the study cannot be resumed.
    pub(in crate::game) fn from_study(
        study: &Study,
        viewpoint: Side,
        is_open: bool,
    ) -> Option<Self> {
        study.kind()?;
        let content = match study {
            Study::Analysis(analysis) => SavedContent::Analysis(analysis.to_saved().into()),
            Study::Editor(editor) => SavedContent::Editor(editor.history().clone()),
            Study::Review(review) => SavedContent::Review(review.to_saved().into()),
            Study::Exercise(exercise) => match exercise.to_saved() {
                (Course::Run(run), turns) => SavedContent::Run(run, turns),
                (Course::Daily(day), turns) => SavedContent::Daily(day, turns),
                _ => return None,
            },
            Study::Replay(_) => return None,
        };
        Some(Self { is_open, viewpoint, content })
    }

    pub fn kind(&self) -> StudyKind {
        match self.content {
            SavedContent::Analysis(_) => StudyKind::Analysis,
            SavedContent::Editor(_) => StudyKind::Editor,
            SavedContent::Review(_) => StudyKind::Review,
            SavedContent::Run(..) => StudyKind::Run,
            SavedContent::Daily(..) => StudyKind::Daily,
        }
    }

    /// `None` if the saved turns are not legal.
    pub(in crate::game) fn restore(self) -> Option<(Study, Side)> {
        let exercise = |course, turns: Vec<Turn>| Exercise::restore(course, &turns);
        let study = match self.content {
            SavedContent::Analysis(saved) => Study::Analysis(Analysis::restore(*saved)?),
            SavedContent::Editor(history) => Study::Editor(Editor::restore(history)),
            SavedContent::Review(saved) => Study::Review(Review::restore(*saved)?),
            SavedContent::Run(run, turns) => Study::Exercise(exercise(Course::Run(run), turns)?),
            SavedContent::Daily(day, turns) => {
                Study::Exercise(exercise(Course::Daily(day), turns)?)
            }
        };
        Some((study, self.viewpoint))
    }
}

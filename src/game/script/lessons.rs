//! Loads `assets/lessons.json`, and groups the lessons in chapters.

use std::sync::LazyLock;

use serde::Deserialize;

use super::ExerciseScript;
use crate::{
    rules::Board,
    view::{Msg, names},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) enum Chapter {
    FirstSteps,
    Huffing,
    Kings,
    Tactics,
}

pub fn lessons() -> &'static [ExerciseScript] {
    // A test plays every lesson, so a file that does not parse is caught there.
    static LESSONS: LazyLock<Vec<ExerciseScript>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../assets/lessons.json")).unwrap_or_default()
    });
    &LESSONS
}

/// The lessons by chapter. First steps apply to every board and come first, followed by the
/// chapters for `board`.
pub fn chapters(board: Board) -> Vec<(Msg, &'static [ExerciseScript])> {
    let mut chapters: Vec<_> =
        lessons().chunk_by(|a, b| (a.chapter, a.board()) == (b.chapter, b.board())).collect();
    chapters.sort_by_key(|it| (it[0].chapter != Some(Chapter::FirstSteps), it[0].board() != board));
    chapters.into_iter().map(|lessons| (lessons[0].chapter_name(), lessons)).collect()
}

impl ExerciseScript {
    pub(in crate::game) fn is_first_steps(&self) -> bool {
        self.chapter == Some(Chapter::FirstSteps)
    }

    pub(super) fn chapter_name(&self) -> Msg {
        match self.chapter {
            Some(Chapter::FirstSteps) => Msg::FirstSteps,
            Some(Chapter::Huffing) => Msg::TheHuff,
            Some(Chapter::Kings) => Msg::Kings,
            Some(Chapter::Tactics) => Msg::Tactics,
            None => names::preset(self.preset()),
        }
    }
}

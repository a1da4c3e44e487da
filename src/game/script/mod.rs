//! Lessons and puzzles. Both are a position, and the turns that the learner is to find from it.

mod accepted_turns;
mod course;
mod lessons;
mod puzzles;

use serde::Deserialize;

use self::{accepted_turns::AcceptedTurns, lessons::Chapter, puzzles::PuzzleInfo};
pub use self::{
    course::{Course, PuzzleRun},
    lessons::{chapters, lessons},
    puzzles::{Grade, daily_pool, daily_puzzle, packs, puzzles},
};
use crate::{
    record::{Scoresheet, codec},
    rules::{Board, Game, Preset, Report, Turn},
    view::{LessonPart, Msg},
};

/// A lesson or a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct ExerciseScript {
    /// The key for saved progress, and for a lesson's texts in the locale files.
    pub id: String,
    /// `None` for puzzles, and on a board with too few lessons for chapters.
    #[serde(default)]
    chapter: Option<Chapter>,
    /// The starting position and any turns before the task. The learner plays the side to move
    /// after them.
    pub start: Scoresheet,
    pub(super) steps: Vec<ScriptStep>,
    /// A puzzle's other solutions, each from the start.
    #[serde(skip)]
    alternatives: Vec<Vec<ScriptStep>>,
    #[serde(skip)]
    puzzle: Option<PuzzleInfo>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct ScriptStep {
    #[serde(with = "codec::text")]
    #[serde(rename = "right")]
    pub accepted: AcceptedTurns,
    /// The opponent's reply, if any. There is at most one.
    #[serde(default, with = "codec::turns")]
    pub replies: Vec<Turn>,
}

impl ExerciseScript {
    /// Every solution, the main one first.
    pub(super) fn solutions(&self) -> impl Iterator<Item = &[ScriptStep]> {
        [&self.steps].into_iter().chain(&self.alternatives).map(Vec::as_slice)
    }

    /// The puzzle's grade, or `None` for a lesson.
    pub fn grade(&self) -> Option<Grade> {
        self.puzzle.map(|puzzle| puzzle.grade)
    }

    pub fn board(&self) -> Board {
        self.start.start.board()
    }

    pub fn preset(&self) -> Preset {
        self.start.start.rules().nearest_preset()
    }

    /// The name of the lesson's chapter or the puzzle's pack.
    pub fn heading(&self) -> Msg {
        self.puzzle.map_or_else(|| self.chapter_name(), |puzzle| puzzle.motif.name())
    }

    /// This script's number within its chapter or pack, from 1, and the size of that group.
    pub fn number_in_group(&self) -> (usize, usize) {
        let mut group = self.siblings();
        group.retain(|other| other.heading() == self.heading());
        (1 + group.iter().take_while(|other| other.id != self.id).count(), group.len())
    }

    /// The next lesson on the same board, or the next puzzle of the same preset.
    pub fn next(&self) -> Option<&'static Self> {
        self.siblings().into_iter().skip_while(|script| script.id != self.id).nth(1)
    }

    /// The game after the main solution has been played.
    pub fn solved_game(&self) -> Option<Game> {
        let mut game = self.start.replay().ok()?;
        for step in &self.steps {
            for &turn in [step.accepted.example(game.position())?].iter().chain(&step.replies) {
                game.play(turn).ok()?;
            }
        }
        Some(game)
    }

    /// The learner's turns and the replies, in order.
    pub fn solution(&self) -> Vec<Turn> {
        let turns = |game: Game| game.history().iter().map(Report::turn).collect::<Vec<_>>();
        self.solved_game()
            .map(turns)
            .map_or(Vec::new(), |mut it| it.split_off(self.start.turns.len()))
    }

    /// One of the lesson's or puzzle's texts.
    pub fn message(&'static self, part: LessonPart) -> Msg {
        match (self.puzzle, part) {
            (None, part) => Msg::Lesson { id: &self.id, part },
            (Some(puzzle), LessonPart::Title) => puzzle.motif.name(),
            (_, LessonPart::Task(0)) => Msg::PuzzleTask { side: self.start.start.side_to_move() },
            (_, LessonPart::Task(_)) => Msg::PuzzleGoOn,
            (_, LessonPart::IfWrong(_)) => Msg::PuzzleWrong,
            (_, LessonPart::Conclusion) => Msg::Solved,
        }
    }

    fn siblings(&self) -> Vec<&'static Self> {
        match self.puzzle {
            None => lessons().iter().filter(|lesson| lesson.board() == self.board()).collect(),
            Some(_) => packs(self.preset()).concat(),
        }
    }
}

//! The sequence that a lesson or puzzle is played in, which decides what comes next.

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    ExerciseScript,
    lessons::lessons,
    puzzles::{Grade, daily_puzzle, difficulty, puzzles},
};
use crate::{
    journey::Opponent,
    record::{Day, codec},
    rules::{Preset, RuleSet},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// A lesson or puzzle picked from its list.
    List(&'static ExerciseScript),
    /// The lesson that prepares for this opponent's encounter.
    Encounter(&'static Opponent),
    Daily(Day),
    Run(PuzzleRun),
}

/// Ever harder puzzles, one try at each, until three have been failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRun {
    #[serde(with = "codec::text")]
    rules: RuleSet,
    seed: u64,
    index: usize,
    score: usize,
    lives: usize,
}

impl Course {
    pub fn script(self) -> Option<&'static ExerciseScript> {
        match self {
            Self::List(script) => Some(script),
            Self::Encounter(opponent) => {
                lessons().iter().find(|lesson| Some(&lesson.id) == opponent.lesson.as_ref())
            }
            Self::Daily(day) => daily_puzzle(day),
            Self::Run(run) => run.puzzles().get(run.index).copied(),
        }
    }

    pub fn next(self) -> Option<Self> {
        let next = match self {
            Self::List(script) => Self::List(script.next()?),
            Self::Run(run) if run.lives > 0 => Self::Run(PuzzleRun { index: run.index + 1, ..run }),
            Self::Run(_) | Self::Daily(_) | Self::Encounter(_) => return None,
        };
        next.script().map(|_| next)
    }
}

impl From<&'static ExerciseScript> for Course {
    fn from(script: &'static ExerciseScript) -> Self {
        Self::List(script)
    }
}

impl PuzzleRun {
    pub const LIVES: usize = 3;
    /// The maximum number of easy, medium and hard puzzles in a run.
    const PUZZLES_PER_GRADE: [usize; 3] = [6, 8, 8];

    pub fn new(preset: Preset, seed: u64) -> Self {
        Self { rules: preset.rules(), seed, index: 0, score: 0, lives: Self::LIVES }
    }

    pub fn preset(self) -> Preset {
        self.rules.nearest_preset()
    }

    pub fn score(self) -> usize {
        self.score
    }

    pub fn lives(self) -> usize {
        self.lives
    }

    pub(in crate::game) fn record_result(&mut self, is_solved: bool) {
        self.score = self.score.saturating_add(usize::from(is_solved));
        self.lives = self.lives.saturating_sub(usize::from(!is_solved));
    }

    fn puzzles(self) -> Vec<&'static ExerciseScript> {
        let mut all: Vec<_> = puzzles().iter().filter(|it| it.preset() == self.preset()).collect();
        all.shuffle(&mut ChaCha8Rng::seed_from_u64(self.seed));
        let of_grade = |(grade, count)| {
            all.iter().copied().filter(move |it| it.grade() == Some(grade)).take(count)
        };
        let mut run: Vec<_> =
            Grade::ALL.into_iter().zip(Self::PUZZLES_PER_GRADE).flat_map(of_grade).collect();
        run.sort_by_key(|script| difficulty(script));
        run
    }
}

//! Lessons and puzzles. Both are a position, and the turns that the learner is to find from it.

use std::{str::FromStr, sync::LazyLock};

use serde::Deserialize;

use crate::{
    record::{Scoresheet, codec},
    rules::{Board, Point, Position, Preset, Turn, TurnError},
    view::{LessonPart, Msg, names},
};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Script {
    /// What progress is saved under, and a lesson's words are found by.
    pub id: String,
    /// None where a board has too few lessons to divide.
    #[serde(default)]
    chapter: Option<Chapter>,
    /// The learner has the side to move after it.
    pub start: Scoresheet,
    pub(super) steps: Vec<Step>,
    #[serde(skip)]
    puzzle: Option<(Grade, Motif)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Step {
    #[serde(with = "codec::text")]
    pub right: Wanted,
    /// None or one.
    #[serde(default, with = "codec::turns")]
    pub replies: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Exactly(Turn),
    /// Written with a `*`: any turn that makes this huff, and jumps on from each of these points.
    Starting {
        huff: Option<Point>,
        path: Vec<Point>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
enum Chapter {
    FirstSteps,
    Huffing,
    Kings,
    Tactics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motif {
    Fork,
    HuffTrap,
    KingShot,
    LongChain,
    Sacrifice,
}

pub fn lessons() -> &'static [Script] {
    // A test plays every one, so the file is known to be sound.
    static LESSONS: LazyLock<Vec<Script>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../assets/lessons.json")).unwrap_or_default()
    });
    &LESSONS
}

/// The lessons under their headings. Steps, jumps and chains are the same everywhere, and so come
/// first. Then come those for this board.
pub fn chapters(board: Board) -> Vec<(Msg, &'static [Script])> {
    let mut chapters: Vec<_> =
        lessons().chunk_by(|a, b| (a.chapter, a.board()) == (b.chapter, b.board())).collect();
    chapters.sort_by_key(|it| (it[0].chapter != Some(Chapter::FirstSteps), it[0].board() != board));
    chapters.into_iter().map(|lessons| (lessons[0].chapter_name(), lessons)).collect()
}

pub fn puzzles() -> &'static [Script] {
    static PUZZLES: LazyLock<Vec<Script>> = LazyLock::new(|| {
        include_str!("../../assets/puzzles.tsv").lines().filter_map(read_puzzle).collect()
    });
    &PUZZLES
}

/// The same for everyone on a day, counted in UTC. The stride mixes rule sets and grades.
pub fn puzzle_of_the_day(millis_since_1970: u64) -> Option<&'static Script> {
    let day = millis_since_1970 / 86_400_000;
    puzzles().get((day * 37).checked_rem(puzzles().len() as u64)? as usize)
}

fn read_puzzle(row: &str) -> Option<Script> {
    let [rules, position, solution, grade, motif] = row.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let grade = *Grade::ALL.get(grade.parse::<usize>().ok()?.checked_sub(1)?)?;
    let motif = match motif {
        "fork" => Motif::Fork,
        "huff-trap" => Motif::HuffTrap,
        "king-shot" => Motif::KingShot,
        "long-chain" => Motif::LongChain,
        "sacrifice" => Motif::Sacrifice,
        _ => return None,
    };
    let turns: Vec<Turn> =
        solution.split(' ').map(|turn| Turn::read(turn, None)).collect::<Result<_, _>>().ok()?;
    let step = |pair: &[Turn]| Step { right: Wanted::Exactly(pair[0]), replies: pair[1..].into() };
    let start = Position::parse(rules.parse().ok()?, position).ok()?;
    Some(Script {
        id: format!("{rules} {position}"),
        chapter: None,
        start: Scoresheet { start, turns: Vec::new() },
        steps: turns.chunks(2).map(step).collect(),
        puzzle: Some((grade, motif)),
    })
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> Msg {
        match self {
            Self::Easy => Msg::Easy,
            Self::Medium => Msg::Medium,
            Self::Hard => Msg::Hard,
        }
    }

    pub(super) fn heading(self) -> Msg {
        match self {
            Self::Easy => Msg::EasyPuzzle,
            Self::Medium => Msg::MediumPuzzle,
            Self::Hard => Msg::HardPuzzle,
        }
    }
}

impl Script {
    pub(super) fn is_first_steps(&self) -> bool {
        self.chapter == Some(Chapter::FirstSteps)
    }

    /// None for a lesson.
    pub fn grade(&self) -> Option<Grade> {
        self.puzzle.map(|(grade, _)| grade)
    }

    pub fn board(&self) -> Board {
        self.start.start.board()
    }

    pub fn preset(&self) -> Preset {
        self.start.start.rules().nearest_preset()
    }

    pub fn chapter_name(&self) -> Msg {
        match self.chapter {
            Some(Chapter::FirstSteps) => Msg::FirstSteps,
            Some(Chapter::Huffing) => Msg::TheHuff,
            Some(Chapter::Kings) => Msg::Kings,
            Some(Chapter::Tactics) => Msg::Tactics,
            None => names::preset(self.preset()),
        }
    }

    /// Its number from 1, and how many there are: of its chapter's lessons, or of its preset's puzzles.
    pub fn place(&self) -> (usize, usize) {
        let is_fellow = |other: &&Self| match self.puzzle {
            None => (other.chapter, other.board()) == (self.chapter, self.board()),
            Some(_) => other.preset() == self.preset(),
        };
        let fellows = || self.list().iter().filter(is_fellow);
        (1 + fellows().take_while(|fellow| fellow.id != self.id).count(), fellows().count())
    }

    /// The one after it in its own list, unless that is on another board.
    pub fn next(&self) -> Option<&'static Self> {
        self.list()
            .iter()
            .skip_while(|script| script.id != self.id)
            .nth(1)
            .filter(|next| next.board() == self.board())
    }

    /// The learner's turns and the replies, in order, up to the first that is left open.
    pub fn solution(&self) -> Vec<Turn> {
        let exact = self.steps.iter().map_while(|step| match step.right {
            Wanted::Exactly(turn) => Some([turn].into_iter().chain(step.replies.iter().copied())),
            Wanted::Starting { .. } => None,
        });
        exact.flatten().collect()
    }

    /// One of the things that it says.
    pub fn words(&'static self, part: LessonPart) -> Msg {
        match (self.puzzle.map(|(_, motif)| motif), part) {
            (None, part) => Msg::Lesson { id: &self.id, part },
            (Some(Motif::Fork), LessonPart::Title) => Msg::Fork,
            (Some(Motif::HuffTrap), LessonPart::Title) => Msg::HuffTrap,
            (Some(Motif::KingShot), LessonPart::Title) => Msg::KingShot,
            (Some(Motif::LongChain), LessonPart::Title) => Msg::LongChainMotif,
            (Some(Motif::Sacrifice), LessonPart::Title) => Msg::Sacrifice,
            (_, LessonPart::Task(0)) => Msg::PuzzleTask { side: self.start.start.side_to_move() },
            (_, LessonPart::Task(_)) => Msg::PuzzleGoOn,
            (_, LessonPart::IfWrong(_)) => Msg::PuzzleWrong,
            (_, LessonPart::Moral) => Msg::Solved,
        }
    }

    fn list(&self) -> &'static [Self] {
        if self.puzzle.is_none() { lessons() } else { puzzles() }
    }
}

impl Wanted {
    pub fn accepts(&self, turn: Turn) -> bool {
        match self {
            Self::Exactly(right) => *right == turn,
            Self::Starting { huff, path } => {
                huff.is_none_or(|huff| turn.huff() == Some(huff))
                    && turn.jumps() >= path.len()
                    && turn.path().zip(path).all(|(point, &wanted)| point == wanted)
            }
        }
    }
}

impl FromStr for Wanted {
    type Err = TurnError;

    fn from_str(text: &str) -> Result<Self, TurnError> {
        let Some(start) = text.strip_suffix('*') else {
            return Turn::read(text, None).map(Self::Exactly);
        };
        let (huff, path) = match start.split_once(',') {
            Some((huff, path)) => (Turn::read(huff, None)?.huff(), path),
            None => (None, start),
        };
        let path = path
            .split_terminator('x')
            .map(|point| Point::read(point, None))
            .collect::<Result<_, _>>()?;
        Ok(Self::Starting { huff, path })
    }
}

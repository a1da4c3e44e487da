//! Loads the puzzle packs from `assets/puzzles.tsv`, and the daily puzzles from `assets/daily.tsv`.

use std::sync::LazyLock;

use super::{ExerciseScript, ScriptStep, accepted_turns::AcceptedTurns};
use crate::{
    record::{Day, Scoresheet},
    rules::{Position, Preset, Turn},
    view::Msg,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PuzzleInfo {
    pub grade: Grade,
    /// How large a search it takes to find the first turn, from 1 to 4.
    search_effort: u8,
    pub motif: PuzzleMotif,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PuzzleMotif {
    Fork,
    Sacrifice,
    LongChain,
    KingShot,
    HuffTrap,
}

pub fn puzzles() -> &'static [ExerciseScript] {
    static PUZZLES: LazyLock<Vec<ExerciseScript>> = LazyLock::new(|| {
        include_str!("../../../assets/puzzles.tsv").lines().filter_map(parse_row).collect()
    });
    &PUZZLES
}

/// A preset's puzzles grouped by motif, each group with the easiest first.
pub fn packs(preset: Preset) -> Vec<Vec<&'static ExerciseScript>> {
    let motif = |script: &ExerciseScript| script.puzzle.map(|puzzle| puzzle.motif);
    let mut all: Vec<_> = puzzles().iter().filter(|it| it.preset() == preset).collect();
    all.sort_by_key(|script| (motif(script), difficulty(script)));
    all.chunk_by(|a, b| motif(a) == motif(b)).map(<[_]>::to_vec).collect()
}

/// All daily puzzles, the easiest first.
pub fn daily_pool() -> &'static [ExerciseScript] {
    static POOL: LazyLock<Vec<ExerciseScript>> = LazyLock::new(|| {
        let rows = include_str!("../../../assets/daily.tsv").lines();
        let mut pool: Vec<ExerciseScript> = rows.filter_map(parse_row).collect();
        pool.sort_by_key(difficulty);
        pool
    });
    &POOL
}

/// Each weekday cycles through its own seventh of the pool, and Monday has the easiest.
pub fn daily_puzzle(day: Day) -> Option<&'static ExerciseScript> {
    /// A prime stride visits every puzzle, and mixes the presets from week to week.
    const STRIDE: i64 = 17;
    let weeks = daily_pool().len() / 7;
    let index = (STRIDE * day.week()).checked_rem_euclid(weeks as i64)? as usize;
    daily_pool().get(usize::from(day.weekday()) * weeks + index)
}

pub(super) fn difficulty(script: &ExerciseScript) -> (usize, u8) {
    (script.steps.len(), script.puzzle.map_or(0, |puzzle| puzzle.search_effort))
}

fn parse_row(row: &str) -> Option<ExerciseScript> {
    let columns: Vec<&str> = row.split('\t').collect();
    let [rules, position, solution, search_effort, motif, ref alternatives @ ..] = columns[..]
    else {
        return None;
    };
    let motif = match motif {
        "fork" => PuzzleMotif::Fork,
        "huff-trap" => PuzzleMotif::HuffTrap,
        "king-shot" => PuzzleMotif::KingShot,
        "long-chain" => PuzzleMotif::LongChain,
        "sacrifice" => PuzzleMotif::Sacrifice,
        _ => return None,
    };
    let steps = parse_steps(solution)?;
    let alternatives = alternatives.iter().flat_map(|column| column.split('|')).map(parse_steps);
    let start = Position::parse(rules.parse().ok()?, position).ok()?;
    let grade = Grade::of_length(2 * steps.len() - 1);
    let search_effort = search_effort.parse().ok()?;
    Some(ExerciseScript {
        id: format!("{rules} {position}"),
        chapter: None,
        start: Scoresheet { start, turns: Vec::new() },
        steps,
        alternatives: alternatives.collect::<Option<_>>()?,
        puzzle: Some(PuzzleInfo { grade, search_effort, motif }),
    })
}

fn parse_steps(line: &str) -> Option<Vec<ScriptStep>> {
    let turns: Vec<Turn> =
        line.split(' ').map(|turn| Turn::read(turn, None)).collect::<Result<_, _>>().ok()?;
    let step = |pair: &[Turn]| ScriptStep {
        accepted: AcceptedTurns::Exactly(pair[0]),
        replies: pair[1..].into(),
    };
    Some(turns.chunks(2).map(step).collect())
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The grade for a solution of this many turns, counting both sides.
    pub fn of_length(turns: usize) -> Self {
        match turns {
            ..=3 => Self::Easy,
            4..=5 => Self::Medium,
            _ => Self::Hard,
        }
    }

    pub fn name(self) -> Msg {
        match self {
            Self::Easy => Msg::Easy,
            Self::Medium => Msg::Medium,
            Self::Hard => Msg::Hard,
        }
    }

    pub(in crate::game) fn heading(self) -> Msg {
        match self {
            Self::Easy => Msg::EasyPuzzle,
            Self::Medium => Msg::MediumPuzzle,
            Self::Hard => Msg::HardPuzzle,
        }
    }
}

impl PuzzleMotif {
    pub fn name(self) -> Msg {
        match self {
            Self::Fork => Msg::Fork,
            Self::Sacrifice => Msg::Sacrifice,
            Self::LongChain => Msg::LongChainMotif,
            Self::KingShot => Msg::KingShot,
            Self::HuffTrap => Msg::HuffTrap,
        }
    }
}

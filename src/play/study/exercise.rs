//! Lessons and puzzles. Both are a position, and the turns that the learner is to find from it.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    record::GameText,
    rules::{Game, Preset, RuleSet, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Script {
    /// What progress is saved under.
    pub id: String,
    pub title: String,
    /// The learner has the side to move after it.
    pub start: GameText,
    pub steps: Vec<Step>,
    pub moral: String,
    /// From 1 to 3 for a puzzle, and 0 for a lesson.
    #[serde(default)]
    pub grade: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Step {
    pub task: String,
    /// The right turn. A `*` at its end stands for any ending.
    pub right: String,
    pub if_wrong: String,
    pub reply: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub script: &'static Script,
    step: usize,
    /// Whether a wrong turn stands on the board.
    has_strayed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Trying,
    Strayed,
    Done,
}

pub fn lessons() -> &'static [Script] {
    // A test plays every one, so the file is known to be sound.
    static LESSONS: LazyLock<Vec<Script>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../assets/lessons.json")).unwrap_or_default()
    });
    &LESSONS
}

pub fn puzzles() -> &'static [Script] {
    static PUZZLES: LazyLock<Vec<Script>> = LazyLock::new(|| {
        include_str!("../../../assets/puzzles.tsv").lines().filter_map(read_puzzle).collect()
    });
    &PUZZLES
}

/// The same for everyone on a day, counted in UTC. The stride mixes rule sets and grades.
pub fn puzzle_of_the_day(millis_since_1970: u64) -> Option<&'static Script> {
    let day = millis_since_1970 / 86_400_000;
    puzzles().get((day * 37).checked_rem(puzzles().len() as u64)? as usize)
}

fn read_puzzle(row: &str) -> Option<Script> {
    let [rules, position, solution, grade, theme] = row.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let side = if position.starts_with('W') { "White" } else { "Black" };
    let turns: Vec<&str> = solution.split(' ').collect();
    let step = |(index, pair): (usize, &[&str])| Step {
        task: if index == 0 {
            format!("{side} to play and win a piece or the game. Only one turn does it.")
        } else {
            "Right. Now keep going.".into()
        },
        right: pair[0].into(),
        if_wrong:
            "That lets the win slip. Look for a turn that leaves your opponent no good choice."
                .into(),
        reply: pair.get(1).map(|&turn| turn.into()),
    };
    Some(Script {
        id: format!("{rules} {position}"),
        title: theme.into(),
        start: GameText {
            rules: Some(rules.into()),
            position: Some(position.into()),
            turns: Vec::new(),
        },
        steps: turns.chunks(2).enumerate().map(step).collect(),
        moral: "Solved.".into(),
        grade: grade.parse().ok()?,
    })
}

impl Script {
    pub fn preset(&self) -> Preset {
        self.start
            .rules
            .as_deref()
            .and_then(|text| text.parse::<RuleSet>().ok())
            .unwrap_or_default()
            .nearest_preset()
    }

    /// Its number from 1, and how many there are: of lessons, or of its preset's puzzles.
    pub fn place(&self) -> (usize, usize) {
        let fellows: Vec<&Self> = match self.grade {
            0 => lessons().iter().collect(),
            _ => puzzles().iter().filter(|puzzle| puzzle.start.rules == self.start.rules).collect(),
        };
        (1 + fellows.iter().take_while(|fellow| fellow.id != self.id).count(), fellows.len())
    }

    /// The one after it in its own list.
    pub fn next(&self) -> Option<&'static Self> {
        let all = if self.grade == 0 { lessons() } else { puzzles() };
        all.iter().skip_while(|script| script.id != self.id).nth(1)
    }

    /// The learner's turns and the replies, in order.
    pub fn solution(&self) -> Vec<&str> {
        self.steps
            .iter()
            .flat_map(|step| [Some(step.right.as_str()), step.reply.as_deref()])
            .flatten()
            .collect()
    }
}

impl Exercise {
    pub fn new(script: &'static Script) -> Self {
        Self { script, step: 0, has_strayed: false }
    }

    pub fn progress(&self) -> Progress {
        match self.script.steps.get(self.step) {
            None => Progress::Done,
            Some(_) if self.has_strayed => Progress::Strayed,
            Some(_) => Progress::Trying,
        }
    }

    /// What to tell the learner now.
    pub fn words(&self) -> &'static str {
        let step = self.script.steps.get(self.step);
        step.map_or(
            &self.script.moral,
            |step| if self.has_strayed { &step.if_wrong } else { &step.task },
        )
    }

    pub fn right_turn(&self, game: &Game) -> Option<Turn> {
        game.turns().into_iter().find(|&turn| self.accepts(turn))
    }

    /// Marks a turn, and returns the reply to it if it was right.
    pub(in crate::play) fn mark(&mut self, turn: Turn) -> Option<Turn> {
        self.has_strayed = !self.accepts(turn);
        let step = self.script.steps.get(self.step).filter(|_| !self.has_strayed)?;
        self.step += 1;
        step.reply.as_ref()?.parse().ok()
    }

    /// Returns whether there was a wrong turn to take back.
    pub(in crate::play) fn retry(&mut self) -> bool {
        std::mem::take(&mut self.has_strayed)
    }

    fn accepts(&self, turn: Turn) -> bool {
        let (text, step) = (turn.to_string(), self.script.steps.get(self.step));
        step.is_some_and(|step| {
            step.right.strip_suffix('*').map_or(step.right == text, |start| text.starts_with(start))
        })
    }
}

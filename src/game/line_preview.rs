//! Turns that the board plays by itself, to show what could happen.

use super::game_stats;
use crate::{
    rules::{Game, Position, Side, Turn},
    view::{BoardScene, GameEvent, Msg, Timeline},
};

#[derive(Clone, Debug)]
pub struct LinePreview {
    line: Game,
    /// How many of the line's turns come before those to show.
    start: usize,
    shown: usize,
}

impl LinePreview {
    pub(super) fn new(mut line: Game, turns: &[Turn]) -> Self {
        let start = line.history().len();
        let _as_far_as_they_are_legal = turns.iter().try_for_each(|&it| line.play(it).map(drop));
        Self { line, start, shown: start }
    }

    /// With all the turns played.
    pub(super) fn line(&self) -> &Game {
        &self.line
    }

    pub(super) fn first_position(&self) -> &Position {
        self.line.position_after(self.start)
    }

    /// All the turns that it shows, for whoever cannot see them.
    pub(super) fn describe_turns(&self) -> Option<Msg> {
        let turns = self.line.history()[self.start..].iter();
        let turns =
            turns.map(|report| Msg::Notation { turn: report.turn() }).reduce(Msg::and_also)?;
        Some(Msg::BoardShows { turns: turns.into() })
    }

    /// How many of the turns on the board are those of `game` too.
    pub(super) fn turns_shared_with(&self, game: &Game) -> usize {
        game_stats::shared_turns(&self.line, game).min(self.shown)
    }

    pub fn is_running(&self) -> bool {
        self.shown < self.line.history().len()
    }

    pub(super) fn step(&mut self, events: &mut Vec<GameEvent>) {
        if self.is_running() {
            self.shown += 1;
            events.push(GameEvent::Animate(Timeline::of_turn(&self.line, self.shown, true)));
        }
    }

    pub(super) fn rewind(&mut self, events: &mut Vec<GameEvent>) {
        self.shown = self.start;
        events.push(GameEvent::BoardChanged);
    }

    pub(super) fn scene(&self, viewpoint: Side) -> BoardScene {
        BoardScene::after_turns(&self.line, self.shown, viewpoint)
    }
}

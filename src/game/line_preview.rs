//! A hypothetical line that the board plays by itself, such as a refutation or a solution.

use super::game_stats;
use crate::{
    rules::{Game, Position, Side, Turn},
    view::{BoardScene, GameEvent, Mover, Msg, Timeline},
};

#[derive(Clone, Debug)]
pub struct LinePreview {
    line: Game,
    /// How many of the line's turns come before the previewed ones.
    start: usize,
    shown: usize,
}

impl LinePreview {
    /// Previews `turns` from the end of `line`, up to the first illegal one.
    pub(super) fn new(mut line: Game, turns: &[Turn]) -> Self {
        let start = line.history().len();
        for &turn in turns {
            if line.play(turn).is_err() {
                break;
            }
        }
        Self { line, start, shown: start }
    }

    /// The game with all the previewed turns played.
    pub(super) fn line(&self) -> &Game {
        &self.line
    }

    pub(super) fn first_position(&self) -> &Position {
        self.line.position_after(self.start)
    }

    /// Lists the previewed turns, for screen readers.
    pub(super) fn describe_turns(&self) -> Option<Msg> {
        let turns = self.line.history()[self.start..].iter();
        let turns =
            turns.map(|report| Msg::Notation { turn: report.turn() }).reduce(Msg::and_also)?;
        Some(Msg::BoardShows { turns: turns.into() })
    }

    /// How many of the turns shown so far are also turns of `game`.
    pub(super) fn turns_shared_with(&self, game: &Game) -> usize {
        game_stats::shared_turns(&self.line, game).min(self.shown)
    }

    pub fn is_running(&self) -> bool {
        self.shown < self.line.history().len()
    }

    pub(super) fn step(&mut self, events: &mut Vec<GameEvent>) {
        if self.is_running() {
            self.shown += 1;
            events.push(GameEvent::Animate(Timeline::of_turn(
                &self.line,
                self.shown,
                Mover::Other,
            )));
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

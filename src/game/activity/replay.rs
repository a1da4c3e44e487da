//! Watching a stored game again.

use super::board_activity::BoardActivity;
use crate::{
    game::{PlayCommand, history_cursor::HistoryCursor, session::Session},
    record::{GameId, GameInfo, Seat},
    rules::{BySide, Game, Side},
    view::{BoardScene, GameEvent, Mover, Narration, commentary, names},
};

#[derive(Clone, Debug)]
pub struct Replay {
    id: GameId,
    game: Game,
    info: GameInfo,
    cursor: HistoryCursor,
    is_stopped: bool,
}

impl Replay {
    pub(in crate::game) fn new(stored: &Session) -> Self {
        Self {
            id: stored.id(),
            game: stored.game().clone(),
            info: stored.info().clone(),
            cursor: HistoryCursor::at(0, stored.game()),
            is_stopped: false,
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn seats(&self) -> &BySide<Seat> {
        &self.info.seats
    }

    pub(in crate::game) fn info(&self) -> &GameInfo {
        &self.info
    }

    pub fn is_running(&self) -> bool {
        !self.is_stopped && self.is_browsing()
    }
}

impl BoardActivity for Replay {
    fn game(&self) -> &Game {
        &self.game
    }

    fn scene(&self, viewpoint: Side) -> BoardScene {
        BoardScene::after_turns(&self.game, self.turns_shown(), viewpoint)
    }

    fn narration(&self) -> Narration {
        let name_of = |side| names::custom_name_or_side(self.seats(), side);
        commentary::narrate(&self.game, self.turns_shown(), name_of)
    }

    fn turns_shown(&self) -> usize {
        self.cursor.turns_shown(&self.game)
    }

    fn wants_autoplay_step(&self) -> bool {
        self.is_running()
    }

    fn autoplay_step(&mut self, events: &mut Vec<GameEvent>) {
        events.extend(self.cursor.move_to(self.turns_shown() + 1, &self.game, Mover::Other));
    }

    fn apply_study_command(&mut self, command: PlayCommand, events: &mut Vec<GameEvent>) {
        match command {
            PlayCommand::PauseReplay => self.is_stopped = true,
            PlayCommand::RunReplay => {
                if !self.is_browsing() {
                    self.browse(0, events);
                }
                self.is_stopped = false;
            }
            _ => {}
        }
    }

    fn browse(&mut self, turns: usize, events: &mut Vec<GameEvent>) {
        self.is_stopped = true;
        events.extend(self.cursor.move_to(turns, &self.game, Mover::Player));
    }
}

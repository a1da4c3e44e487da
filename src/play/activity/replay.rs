//! Watching a stored game again.

use super::contract::Activity;
use crate::{
    play::{lookback::Lookback, session::Session},
    record::{GameId, Particulars, Seat},
    rules::{BySide, Game, Side},
    view::{Event, Narration, Scene, commentary, names},
};

#[derive(Clone, Debug)]
pub struct Replay {
    id: GameId,
    game: Game,
    particulars: Particulars,
    lookback: Lookback,
    is_stopped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayIntent {
    Stop,
    /// From the start, if it has reached the end.
    Run,
}

impl Replay {
    pub(in crate::play) fn new(stored: &Session) -> Self {
        Self {
            id: stored.id(),
            game: stored.game().clone(),
            particulars: stored.particulars().clone(),
            lookback: Lookback::at(0, stored.game()),
            is_stopped: false,
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn seats(&self) -> &BySide<Seat> {
        &self.particulars.seats
    }

    pub(in crate::play) fn particulars(&self) -> &Particulars {
        &self.particulars
    }

    pub fn is_running(&self) -> bool {
        !self.is_stopped && self.is_browsing()
    }

    pub(in crate::play) fn apply(&mut self, intent: ReplayIntent, events: &mut Vec<Event>) {
        match intent {
            ReplayIntent::Stop => self.is_stopped = true,
            ReplayIntent::Run => {
                if !self.is_browsing() {
                    self.browse(0, events);
                }
                self.is_stopped = false;
            }
        }
    }
}

impl Activity for Replay {
    fn game(&self) -> &Game {
        &self.game
    }

    fn scene(&self, viewpoint: Side) -> Scene {
        Scene::after(&self.game, self.turns_shown(), viewpoint)
    }

    fn narration(&self) -> Narration {
        let name_of = |side| names::own_or_side(self.seats(), side);
        commentary::narrate(&self.game, self.turns_shown(), name_of)
    }

    fn turns_shown(&self) -> usize {
        self.lookback.shown(&self.game)
    }

    fn wants_step(&self) -> bool {
        self.is_running()
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        events.extend(self.lookback.go(self.turns_shown() + 1, &self.game));
    }

    fn browse(&mut self, turns: usize, events: &mut Vec<Event>) {
        self.is_stopped = true;
        events.extend(self.lookback.go(turns, &self.game));
    }
}

//! The player's standing choices.

use std::collections::BTreeSet;

use super::{Assist, Seat, Session};
use crate::{
    engine::Level,
    rules::{BySide, Game, Position, RuleSet, Side},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// What the Play button starts: the last game that was set up.
    pub new_game: NewGame,
    pub beaten: BTreeSet<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewGame {
    pub rules: RuleSet,
    pub players: Players,
    /// The human's side against the computer.
    pub side: Side,
    pub level: Level,
    /// Black's level, when the computer plays itself.
    pub second_level: Level,
    pub assist: Assist,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    AgainstComputer,
    TwoHumans,
    TwoComputers,
}

impl Default for NewGame {
    fn default() -> Self {
        Self {
            rules: RuleSet::default(),
            players: Players::AgainstComputer,
            // The kinder side: White's first step offers a capture.
            side: Side::Black,
            level: Level::FIRST,
            second_level: Level::FIRST,
            assist: Assist::default(),
        }
    }
}

impl NewGame {
    pub fn with_players(&self, players: Players) -> Self {
        Self { players, ..self.clone() }
    }

    pub fn session(&self, seed: u64) -> Session {
        Session::new(Game::new(Position::start(self.rules)), self.seats(), seed)
    }

    /// A game that was given from outside. The human takes the side to move.
    pub fn session_from(&self, game: Game, seed: u64) -> Session {
        let side = game.position().side_to_move();
        Session::new(
            game,
            Self { side, ..self.with_players(Players::AgainstComputer) }.seats(),
            seed,
        )
    }

    fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| {
            let seat = match (self.players, side) {
                (Players::TwoComputers, Side::Black) => Seat::computer(self.second_level),
                (Players::TwoComputers, Side::White) => Seat::computer(self.level),
                (Players::AgainstComputer, _) if side != self.side => Seat::computer(self.level),
                _ => Seat::default(),
            };
            Seat { assist: self.assist, ..seat }
        })
    }
}

//! A session as it is stored. docs/formats.md describes it, and tests/data/saves has samples.

use serde::{Deserialize, Serialize};

use super::{Clock, Player, Seat, Series, Session, narration::recorded_name};
use crate::{
    engine::Level,
    record::GameText,
    rules::{BySide, Ending, Illegal, Outcome, Side, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub game: GameText,
    /// As in PDN. It is here so that a list of games need not replay them all.
    pub result: String,
    declared: Option<Declared>,
    /// Turns taken back, the next to redo first.
    undone: Vec<String>,
    seats: [Seat; 2],
    seed: u64,
    changed_hands: bool,
    asks_before_undo: bool,
    clock: Option<Clock>,
    #[serde(rename = "match")]
    series: Option<Series>,
}

/// An ending that the turns do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Declared {
    Resignation,
    Timeout,
    Agreement,
}

impl SavedGame {
    pub fn of(session: &Session) -> Self {
        let outcome = session.game.outcome();
        Self {
            game: GameText::of(&session.game),
            result: outcome.map_or("*", Outcome::score).into(),
            declared: outcome.and_then(|outcome| match outcome.ending() {
                Ending::Resignation => Some(Declared::Resignation),
                Ending::Timeout => Some(Declared::Timeout),
                Ending::Agreement => Some(Declared::Agreement),
                _ => None,
            }),
            undone: session.undone.iter().rev().map(Turn::to_string).collect(),
            seats: Side::BOTH.map(|side| session.seat(side).clone()),
            seed: session.seed,
            changed_hands: session.changed_hands,
            asks_before_undo: session.asks_before_undo,
            clock: session.clock.as_ref().map(Clock::stopped),
            series: session.series.clone(),
        }
    }

    /// The session again, paused if it would otherwise go on by itself.
    pub fn restore(&self) -> Result<Session, String> {
        let mut game = self.game.replay().map_err(|error| error.to_string())?;
        let with_undone =
            GameText { turns: [&self.game.turns[..], &self.undone].concat(), ..self.game.clone() };
        let redone = with_undone.replay().map_err(|error| error.to_string())?;
        let loser = if self.result == "1-0" { Side::Black } else { Side::White };
        match self.declared {
            Some(Declared::Resignation) => game.resign(loser),
            Some(Declared::Timeout) => game.time_out(loser),
            Some(Declared::Agreement) => game.agree_draw(),
            None => Ok(()),
        }
        .map_err(|illegal: Illegal| illegal.to_string())?;
        let mut session = Session {
            undone: redone.history()[game.history().len()..]
                .iter()
                .rev()
                .map(|report| report.turn())
                .collect(),
            changed_hands: self.changed_hands,
            asks_before_undo: self.asks_before_undo,
            clock: self.clock.clone(),
            series: self.series.clone(),
            ..Session::new(
                game,
                BySide::from_fn(|side| self.seats[side as usize].clone()),
                self.seed,
            )
        };
        session.set_paused(!session.is_over());
        Ok(session)
    }

    pub fn names(&self) -> [String; 2] {
        self.seats.each_ref().map(recorded_name)
    }

    /// The level, and the human's half points, if this is a whole game against the computer.
    pub fn against_computer(&self) -> Option<(Level, u8)> {
        let white_half_points =
            ["0-1", "1/2-1/2", "1-0"].iter().position(|result| *result == self.result)? as u8;
        match self.seats.each_ref().map(|seat| seat.player) {
            _ if self.changed_hands || self.game.position.is_some() => None,
            [Player::Human, Player::Computer(level)] => Some((level, white_half_points)),
            [Player::Computer(level), Player::Human] => Some((level, 2 - white_half_points)),
            _ => None,
        }
    }
}

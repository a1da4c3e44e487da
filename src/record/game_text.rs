//! A game as unparsed text, as it arrives in arguments, links and JSON.

use serde::{Deserialize, Serialize};

use super::sanitize;
use crate::rules::{
    Board, Game, Illegal, Position, PositionError, RuleSet, RuleSetError, Turn, TurnError, quote,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameText {
    /// `None` means the default rules.
    pub rules: Option<String>,
    /// `None` means the standard start.
    pub position: Option<String>,
    pub turns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameTextError {
    #[error("bad rules: {0}")]
    Rules(#[from] RuleSetError),
    #[error("bad position: {0}")]
    Position(#[from] PositionError),
    #[error("turn {number}, {}, cannot be read: {cause}", quote(.text))]
    Unreadable { number: usize, text: String, cause: TurnError },
    #[error("turn {number}, {}, is not legal: {cause}", quote(.text))]
    Illegal { number: usize, text: String, cause: Illegal },
}

impl GameText {
    /// Parses the text and plays the turns.
    pub fn replay(&self) -> Result<Game, GameTextError> {
        Self::play_turns(Game::new(self.start()?), &self.turns)
    }

    pub(crate) fn play_turns(mut game: Game, turns: &[String]) -> Result<Game, GameTextError> {
        for (text, number) in turns.iter().zip(game.history().len() + 1..) {
            game.play(read_turn(game.start().board(), text, number)?)
                .map_err(|cause| GameTextError::Illegal { number, text: text.clone(), cause })?;
        }
        Ok(game)
    }

    pub(super) fn start(&self) -> Result<Position, GameTextError> {
        let rules: RuleSet = self.rules.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        Ok(match &self.position {
            Some(text) => Position::parse(rules, text)?,
            None => Position::start(rules),
        })
    }
}

pub(super) fn read_turn(board: Board, text: &str, number: usize) -> Result<Turn, GameTextError> {
    board
        .parse_turn(&sanitize::strip_bidi_controls(text))
        .map_err(|cause| GameTextError::Unreadable { number, text: text.into(), cause })
}

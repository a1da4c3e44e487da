//! A game as three pieces of text: how it travels in arguments and messages.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Game, Illegal, Position, PositionError, RuleSet, RuleSetError, TurnError, quote,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameText {
    /// The default rules, if absent.
    pub rules: Option<String>,
    /// The usual start, if absent.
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
    pub fn of(game: &Game) -> Self {
        let (start, rules) = (game.start(), game.start().rules());
        Self {
            rules: Some(rules.to_string()),
            position: (*start != Position::start(rules)).then(|| start.to_string()),
            turns: game.history().iter().map(|report| report.turn().to_string()).collect(),
        }
    }

    /// Plays the turns from the position.
    pub fn replay(&self) -> Result<Game, GameTextError> {
        let rules: RuleSet = self.rules.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let game = Game::new(match &self.position {
            Some(text) => Position::parse(rules, text)?,
            None => Position::start(rules),
        });
        Self::play_on(game, &self.turns)
    }

    pub fn play_on(mut game: Game, turns: &[String]) -> Result<Game, GameTextError> {
        for (text, number) in turns.iter().zip(game.history().len() + 1..) {
            let turn = (text.parse()).map_err(|cause| GameTextError::Unreadable {
                number,
                text: text.clone(),
                cause,
            })?;
            game.play(turn).map_err(|cause| GameTextError::Illegal {
                number,
                text: text.clone(),
                cause,
            })?;
        }
        Ok(game)
    }
}

//! A start position and a list of turns. Much smaller than a [`Game`], which keeps every position.
//! The turns are not checked until they are replayed.

use serde::{Deserialize, Serialize};

use super::game_text::{GameText, GameTextError, read_turn};
use crate::rules::{Game, Position, Report, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "GameText", into = "GameText")]
pub struct Scoresheet {
    pub start: Position,
    pub turns: Vec<Turn>,
}

impl Scoresheet {
    pub fn from_game(game: &Game) -> Self {
        Self::from_first_turns(game, game.history().len())
    }

    pub(crate) fn from_first_turns(game: &Game, turns: usize) -> Self {
        let turns = game.history().iter().take(turns).map(Report::turn).collect();
        Self { start: *game.start(), turns }
    }

    pub fn replay(&self) -> Result<Game, GameTextError> {
        play_turns(Game::new(self.start), &self.turns)
    }

    /// Assumes that both games have the same start.
    pub(crate) fn common_prefix_len(&self, other: &Self) -> usize {
        self.turns.iter().zip(&other.turns).take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// The start position, unless it is the standard one.
    pub(crate) fn custom_start(&self) -> Option<&Position> {
        Some(&self.start).filter(|&start| *start != Position::start(start.rules()))
    }
}

pub(super) fn play_turns(mut game: Game, turns: &[Turn]) -> Result<Game, GameTextError> {
    for (&turn, number) in turns.iter().zip(game.history().len() + 1..) {
        let illegal = |cause| GameTextError::Illegal { number, text: turn.to_string(), cause };
        game.play(turn).map_err(illegal)?;
    }
    Ok(game)
}

impl From<Scoresheet> for GameText {
    fn from(sheet: Scoresheet) -> Self {
        Self {
            rules: Some(sheet.start.rules().to_string()),
            position: sheet.custom_start().map(Position::to_string),
            turns: sheet.turns.iter().map(Turn::to_string).collect(),
        }
    }
}

impl TryFrom<GameText> for Scoresheet {
    type Error = GameTextError;

    fn try_from(text: GameText) -> Result<Self, GameTextError> {
        let start = text.start()?;
        let turns =
            text.turns.iter().zip(1..).map(|(turn, number)| read_turn(start.board(), turn, number));
        Ok(Self { start, turns: turns.collect::<Result<_, _>>()? })
    }
}

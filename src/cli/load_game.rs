//! Loads the game that the arguments describe.

use std::{num::NonZeroUsize, path::Path};

use super::{Arguments, Error};
use crate::{
    platform,
    record::{GameText, GameTextError, pdn},
    rules::{Game, RuleSet},
};

pub fn game(arguments: &Arguments) -> Result<Game, Error> {
    let text = arguments.game_text();
    match &arguments.flags.file {
        None if arguments.flags.game.is_some() => Err(Error::Other("--game needs --file".into())),
        None => Ok(text.replay()?),
        Some(_) if text.position.is_some() => {
            Err(Error::Other("--position cannot be used with --file".into()))
        }
        Some(path) => {
            let rules =
                text.rules.as_deref().map(str::parse).transpose().map_err(GameTextError::Rules)?;
            let game = read(path, arguments.flags.game.map_or(1, NonZeroUsize::get), rules)
                .map_err(|cause| Error::Other(format!("{path:?}: {cause}")))?;
            Ok(GameText::play_turns(game, &text.turns)?)
        }
    }
}

/// `rules` stand in for a missing Rules tag, and must agree with one that is there.
fn read(
    path: &Path,
    number: usize,
    rules: Option<RuleSet>,
) -> Result<Game, Box<dyn std::error::Error>> {
    let games = pdn::read(&platform::read_file(path, pdn::MAX_BYTES)?)?;
    let entry = games
        .get(number - 1)
        .ok_or(format!("there is no game {number}; the last is {}", games.len()))?;
    let game = entry.to_record(rules.unwrap_or_default())?.replay()?;
    match game.start().rules() {
        tagged if rules.is_some_and(|rules| rules != tagged) => {
            Err(format!("its rules are {tagged}, not those of --rules").into())
        }
        _ => Ok(game),
    }
}

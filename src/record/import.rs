//! Makes sense of whatever was pasted, dropped or opened.

use super::{link, pdn};
use crate::rules::{Game, Position, Preset, RuleSet};

pub enum Import {
    /// A position or a link: something to play on from.
    Game(Box<Game>),
    Pdn(Vec<pdn::Entry>),
}

/// A position does not say its rules. It gets `rules` if it fits them, and else a preset that it does.
pub fn read(bytes: &[u8], rules: RuleSet) -> Result<Import, String> {
    const LONGEST_LINE: usize = 1 << 20;
    let text = if bytes.len() <= LONGEST_LINE { pdn::decode(bytes) } else { String::new() };
    let line =
        Some(text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}'))
            .filter(|text| !text.contains('\n'))
            .unwrap_or_default();
    let is_position = line
        .split_once(':')
        .is_some_and(|(side, _)| ["w", "b"].contains(&&*side.trim().to_lowercase()));
    let fragment = line
        .split_once('#')
        .filter(|(address, _)| address.is_empty() || !address.contains([' ', '[', '{']));
    let game = if let Some((_, fragment)) = fragment {
        link::read(fragment)
            .map_err(|error| error.to_string())?
            .ok_or("the link has no game in it")?
    } else if is_position {
        let under_presets =
            || Preset::ALL.iter().find_map(|preset| Position::parse(preset.rules(), line).ok());
        Game::new(
            Position::parse(rules, line)
                .or_else(|error| under_presets().ok_or(format!("bad position: {error}")))?,
        )
    } else {
        return pdn::read(bytes).map(Import::Pdn).map_err(|error| error.to_string());
    };
    Ok(Import::Game(game.into()))
}

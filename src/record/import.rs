//! Makes sense of whatever was pasted, dropped or opened.

use super::{
    fen,
    game_record::GameRecord,
    link::{self, LinkError},
    pdn::{self, PdnError, RawGame},
    sanitize,
};
use crate::rules::{Game, Position, PositionError, Preset, RuleSet};

#[derive(Debug)]
pub enum Import {
    /// A position or a link: something to play on from.
    Game(Box<GameRecord>),
    Pdn(Vec<RawGame>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Link(LinkError),
    EmptyLink,
    Position(PositionError),
    Pdn(PdnError),
}

/// A position does not say its rules. It gets `rules` if it fits them, and else a preset that it does.
/// One point off the board is more likely a slip than a sign of another board.
pub fn read(bytes: &[u8], rules: RuleSet) -> Result<Import, ImportError> {
    const LONGEST_LINE: usize = 1 << 20;
    let text = if bytes.len() <= LONGEST_LINE { pdn::decode(bytes) } else { String::new() };
    if text.contains('\0') {
        return Err(ImportError::Pdn(PdnError::NullCharacter));
    }
    let text = sanitize::strip_bidi_controls(&text);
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
    // A friend's link may be pasted with the message that it came in.
    let has_tags_or_comments = text.contains("\"]") || text.contains('{');
    let in_message = (text.split_whitespace().filter(|_| !has_tags_or_comments))
        .find_map(|word| word.split_once('#').filter(|(_, parts)| parts.starts_with("game=")));
    let record = if let Some((_, fragment)) = in_message.or(fragment) {
        link::read(fragment).map_err(ImportError::Link)?.ok_or(ImportError::EmptyLink)?
    } else if is_position {
        let is_meant = |position: &Position| {
            position.board() == rules.board()
                || (position.occupied() - rules.board().points()).len() > 1
        };
        let under = |preset: &Preset| fen::read(preset.rules(), line).ok().filter(is_meant);
        let under_presets = || Preset::ALL.iter().find_map(under);
        let position = fen::read(rules, line)
            .or_else(|error| under_presets().ok_or(ImportError::Position(error)))?;
        GameRecord::imported(&Game::new(position), Default::default())
    } else {
        return pdn::read(bytes).map(Import::Pdn).map_err(ImportError::Pdn);
    };
    Ok(Import::Game(record.into()))
}

//! Recognises pasted, dropped or opened data as a link, a position or PDN.

use super::{
    fen,
    game_record::GameRecord,
    link::{self, LinkError},
    pdn::{self, PdnError, RawGame},
    sanitize,
    skirmish::RunSeed,
};
use crate::rules::{Game, Position, PositionError, Preset, RuleSet};

#[derive(Debug)]
pub enum Import {
    /// From a position or a link.
    Game(Box<GameRecord>),
    Pdn(Vec<RawGame>),
    Run(RunSeed),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Link(LinkError),
    EmptyLink,
    Position(PositionError),
    Pdn(PdnError),
}

/// A position does not name its rules, so it gets `rules` if it fits their board, or else the first
/// preset that it fits. A single point off the board is reported as a typo.
pub fn read(bytes: &[u8], rules: RuleSet) -> Result<Import, ImportError> {
    const MAX_LINE_BYTES: usize = 1 << 20;
    let text = if bytes.len() <= MAX_LINE_BYTES { pdn::decode(bytes) } else { String::new() };
    if text.contains('\0') {
        return Err(ImportError::Pdn(PdnError::NullCharacter));
    }
    let text = sanitize::strip_bidi_controls(&text);
    let trimmed = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    let line = if trimmed.contains('\n') { "" } else { trimmed };
    let is_position = line
        .split_once(':')
        .is_some_and(|(side, _)| ["w", "b"].contains(&&*side.trim().to_lowercase()));
    let fragment = line
        .split_once('#')
        .filter(|(address, _)| address.is_empty() || !address.contains([' ', '[', '{']));
    // A friend's link or a run's may be pasted together with the chat message around it.
    let has_tags_or_comments = text.contains("\"]") || text.contains('{');
    let in_message = if has_tags_or_comments {
        None
    } else {
        let mut links = text.split_whitespace().filter_map(|word| word.split_once('#'));
        links.find(|(_, params)| params.starts_with("game=") || params.starts_with("caravan="))
    };
    let record = if let Some((_, fragment)) = in_message.or(fragment) {
        if let Some(seed) = link::read_run(fragment).map_err(ImportError::Link)? {
            return Ok(Import::Run(seed));
        }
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

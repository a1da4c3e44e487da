//! The part of a link after `#`: `rules=…&position=…&turns=…&end=…`, each part optional.

use percent_encoding::percent_decode_str;

use super::{
    game_record::{GameRecord, declare},
    game_text::{GameText, GameTextError},
};
use crate::rules::{Ending, Outcome, Side, quote};

/// The endings that the turns do not show.
const ENDS: [(&str, Outcome); 5] = [
    ("white-resigned", Outcome::loss(Side::White, Ending::Resignation)),
    ("black-resigned", Outcome::loss(Side::Black, Ending::Resignation)),
    ("white-timeout", Outcome::loss(Side::White, Ending::Timeout)),
    ("black-timeout", Outcome::loss(Side::Black, Ending::Timeout)),
    ("draw-agreed", Outcome::draw(Ending::Agreement)),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    UnknownPart(String),
    Repeated(String),
    UnknownEnd(String),
    /// The turns have already ended the game.
    EndAfterEnd,
    Game(GameTextError),
}

/// The game that `fragment` describes, if it describes one at all.
pub fn read(fragment: &str) -> Result<Option<GameRecord>, LinkError> {
    // No part can contain `&`, so it is safe to decode first, which also forgives an encoded `=`.
    let fragment = percent_decode_str(fragment.trim_start_matches('#')).decode_utf8_lossy();
    let [mut rules, mut position, mut turns, mut end] = [None; 4];
    for part in fragment.split('&').filter(|part| !part.trim().is_empty()) {
        let unknown = || LinkError::UnknownPart(quote(part));
        let (name, value) = part.split_once('=').ok_or_else(unknown)?;
        let name = name.trim().to_lowercase();
        let slot = match name.as_str() {
            "rules" => &mut rules,
            "position" => &mut position,
            "turns" => &mut turns,
            "end" => &mut end,
            _ => return Err(unknown()),
        };
        if slot.replace(value).is_some() {
            return Err(LinkError::Repeated(name));
        }
    }
    let given = |value: Option<&str>| {
        value.map(|text| text.replace('+', " ")).filter(|text| !text.trim().is_empty())
    };
    let turns = given(turns).unwrap_or_default().split_whitespace().map(String::from).collect();
    let text = GameText { rules: given(rules), position: given(position), turns };
    if text == GameText::default() && given(end).is_none() {
        return Ok(None);
    }
    let mut game = text.replay().map_err(LinkError::Game)?;
    if let Some(end) = given(end) {
        let known = ENDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(end.trim()));
        let (_, outcome) = known.ok_or_else(|| LinkError::UnknownEnd(quote(&end)))?;
        if game.outcome().is_some() {
            return Err(LinkError::EndAfterEnd);
        }
        declare(&mut game, *outcome);
    }
    Ok(Some(GameRecord::given(&game, Default::default())))
}

/// A link to the game on the site at `address`. Our notation needs no percent-encoding.
pub fn write(address: &str, record: &GameRecord) -> String {
    let GameText { rules, position, turns } = record.game.clone().into();
    let end = ENDS.iter().find(|&&(_, outcome)| record.outcome == Some(outcome));
    let parts = [
        ("rules", rules),
        ("position", position),
        ("turns", (!turns.is_empty()).then(|| turns.join("+"))),
        ("end", end.map(|&(name, _)| name.into())),
    ];
    let parts: Vec<String> =
        parts.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?))).collect();
    format!("{}#{}", address.trim().split('#').next().unwrap_or_default(), parts.join("&"))
}

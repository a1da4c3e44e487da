//! The part of a link after `#`: `rules=…&position=…&turns=…`, each part optional.

use percent_encoding::percent_decode_str;

use super::{GameText, GameTextError};
use crate::rules::{Game, quote};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{0} is not a part of a link; the parts are rules=, position= and turns=")]
    UnknownPart(String),
    #[error("{0} is given twice")]
    Repeated(String),
    #[error(transparent)]
    Game(#[from] GameTextError),
}

/// The game that `fragment` describes, if it describes one at all.
pub fn read(fragment: &str) -> Result<Option<Game>, LinkError> {
    // No part can contain `&`, so it is safe to decode first, which also forgives an encoded `=`.
    let fragment = percent_decode_str(fragment.trim_start_matches('#')).decode_utf8_lossy();
    let [mut rules, mut position, mut turns] = [None; 3];
    for part in fragment.split('&').filter(|part| !part.trim().is_empty()) {
        let unknown = || LinkError::UnknownPart(quote(part));
        let (name, value) = part.split_once('=').ok_or_else(unknown)?;
        let name = name.trim().to_lowercase();
        let slot = match name.as_str() {
            "rules" => &mut rules,
            "position" => &mut position,
            "turns" => &mut turns,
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
    Ok((text != GameText::default()).then(|| text.replay()).transpose()?)
}

/// A link to the game on the site at `address`. Our notation needs no percent-encoding.
pub fn write(address: &str, game: &Game) -> String {
    let GameText { rules, position, turns } = GameText::of(game);
    let parts = [
        ("rules", rules),
        ("position", position),
        ("turns", (!turns.is_empty()).then(|| turns.join("+"))),
    ];
    let parts: Vec<String> =
        parts.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?))).collect();
    format!("{}#{}", address.trim().split('#').next().unwrap_or_default(), parts.join("&"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_and_encoded_links_open_the_same_game() {
        for link in [
            "#rules=dama,captures=free&position=W:Wa1:Ba2,e5&turns=a1xa3+e5-e4",
            "turns=a1xa3%2Be5-e4&Rules=dama%2Ccaptures%3Dfree&position=W%3AWa1%3ABa2%2Ce5&",
            "#rules=dama,+captures=free&position=W:Wa1:Ba2,e5&turns=a1xa3%20e5-e4",
        ] {
            let game = read(link).unwrap().unwrap();
            assert_eq!(game.position().to_string(), "W:Wa3:Be4");
            assert_eq!(game.start().rules().to_string(), "dama,captures=free");
        }
    }

    #[test]
    fn every_part_is_optional() {
        assert_eq!((read(""), read("#"), read("#rules=&turns=")), (Ok(None), Ok(None), Ok(None)));
        assert_eq!(read("#turns=c2-c3").unwrap().unwrap().history().len(), 1);
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        for (link, cause) in [
            ("#rule=bell", "\"rule=bell\" is not a part of a link"),
            ("#rules=bell&rules=dama", "rules is given twice"),
            ("#rules=%ff%", "is not a preset"),
            ("#turns=c2-c3+c2-c3", "turn 2, \"c2-c3\", is not legal"),
        ] {
            let message = read(link).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}

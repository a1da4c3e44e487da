//! The part of a link after `#`: `rules=…&position=…&turns=…&end=…`, each part optional.
//!
//! A link from one player to the other also starts with `game=` and ends with `sender=`, so that
//! one which has been cut short is known.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{
    game_record::{GameRecord, Particulars, declare},
    game_text::{GameText, GameTextError},
    id::GameId,
    post::{Post, Stage},
    sanitize,
    seat::{Player, Seat},
};
use crate::rules::{BySide, Ending, Game, Outcome, Side, Turn, quote};

/// The endings that the turns do not show.
const ENDS: [(&str, Outcome); 5] = [
    ("white-resigned", Outcome::loss(Side::White, Ending::Resignation)),
    ("black-resigned", Outcome::loss(Side::Black, Ending::Resignation)),
    ("white-timeout", Outcome::loss(Side::White, Ending::Timeout)),
    ("black-timeout", Outcome::loss(Side::Black, Ending::Timeout)),
    ("draw-agreed", Outcome::draw(Ending::Agreement)),
];
const PARTS: [&str; 9] =
    ["rules", "position", "turns", "end", "game", "white", "black", "draw", "sender"];
/// The first of those, which people also write by hand.
const PARTS_OF_A_GAME: usize = 4;
/// What a sentence or a chat program leaves on the end of a link.
const PUNCTUATION: &str = ".,;:!?)]}>\"'»”’*_~`…。";
const LONGEST_NAME: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    UnknownPart(String),
    Repeated(String),
    UnknownEnd(String),
    /// The turns have already ended the game.
    EndAfterEnd,
    /// It is from one player to the other, but does not say which game or which player.
    Incomplete,
    LongName,
    Game(GameTextError),
}

/// The game that `fragment` describes, if it describes one at all. If a player has sent it to the
/// other, the sender has the distant seat.
pub fn read(fragment: &str) -> Result<Option<GameRecord>, LinkError> {
    // No part can contain `&`, so it is safe to decode first, which also forgives an encoded `=`.
    let fragment = percent_decode_str(fragment.trim_start_matches('#')).decode_utf8_lossy();
    let fragment = sanitize::without_direction_codes(&fragment);
    let [rules, position, turns, end, id, white, black, draw, sender] = split(&fragment)?;
    let envelope = id.is_some().then(|| read_envelope(id, sender)).transpose()?;
    let turns = turns.unwrap_or_default().split_whitespace().map(String::from).collect();
    let text = GameText { rules, position, turns };
    if text == GameText::default() && end.is_none() && envelope.is_none() {
        return Ok(None);
    }
    let mut game = text.replay().map_err(LinkError::Game)?;
    if let Some(end) = end {
        conclude(&mut game, &end)?;
    }
    let Some((id, sender)) = envelope else {
        return Ok(Some(GameRecord::given(&game, Default::default())));
    };
    let seats = [read_name(white)?, read_name(black)?].map(|name| Seat { name, ..Seat::default() });
    let mut seats = BySide::from(seats);
    seats[sender].player = Player::Distant;
    let mut record = GameRecord::new(id, &game, Particulars::new(seats, id.seed()));
    let offers_draw = draw.is_some() && game.position().side_to_move() != sender;
    record.particulars.post = Post::agreed(Stage { offers_draw, ..record.stage() });
    Ok(Some(record))
}

/// The value of each of [`PARTS`]. Others are passed over, unless they look like a slip of the hand.
fn split(fragment: &str) -> Result<[Option<String>; PARTS.len()], LinkError> {
    let mut values = [None; PARTS.len()];
    for part in fragment.split(['&', '?', '#']) {
        let is_left_over = |letter: char| letter.is_whitespace() || PUNCTUATION.contains(letter);
        let part = part.trim_start_matches("amp;").trim_end_matches(is_left_over);
        let (name, value) = part.split_once('=').map_or((part, None), |(a, b)| (a, Some(b)));
        let name = name.trim().to_lowercase();
        let is_like = |known: &&str| known.trim_end_matches('s') == name.trim_end_matches('s');
        match (PARTS.iter().position(|&known| known == name), value) {
            (Some(index), Some(_)) if values[index].is_some() => {
                return Err(LinkError::Repeated(name));
            }
            (Some(index), Some(_)) => values[index] = value,
            // Nobody types a link to a friend, so this may be where it was cut.
            _ if fragment.starts_with("game=") => {}
            _ if PARTS.iter().take(PARTS_OF_A_GAME).any(is_like)
                || Turn::read(part, None).is_ok() =>
            {
                return Err(LinkError::UnknownPart(quote(part)));
            }
            _ => {}
        }
    }
    Ok(values.map(|value| Some(value?.replace('+', " ")).filter(|text| !text.trim().is_empty())))
}

fn read_envelope(id: Option<String>, sender: Option<String>) -> Result<(GameId, Side), LinkError> {
    let sender = sender.and_then(|text| {
        Side::BOTH.into_iter().find(|&side| colour(side).eq_ignore_ascii_case(text.trim()))
    });
    id.and_then(|text| text.trim().parse().ok()).zip(sender).ok_or(LinkError::Incomplete)
}

fn conclude(game: &mut Game, end: &str) -> Result<(), LinkError> {
    let known = ENDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(end.trim()));
    let (_, outcome) = known.ok_or_else(|| LinkError::UnknownEnd(quote(end)))?;
    if game.outcome().is_some() {
        return Err(LinkError::EndAfterEnd);
    }
    declare(game, *outcome);
    Ok(())
}

/// A name is percent-encoded with `-` for `%`, so that no program on the way decodes it.
fn write_name(name: &str) -> Option<String> {
    let name = String::from_iter(sanitize::single_line(name).trim().chars().take(LONGEST_NAME));
    let encoded = utf8_percent_encode(&name, NON_ALPHANUMERIC).to_string().replace('%', "-");
    Some(encoded).filter(|text| !text.is_empty())
}

fn read_name(written: Option<String>) -> Result<String, LinkError> {
    let written = written.unwrap_or_default().replace('-', "%");
    let name = percent_decode_str(&written).decode_utf8_lossy();
    match name.chars().nth(LONGEST_NAME) {
        None => Ok(name.trim().into()),
        Some(_) => Err(LinkError::LongName),
    }
}

fn colour(side: Side) -> &'static str {
    match side {
        Side::White => "white",
        Side::Black => "black",
    }
}

/// A link to the game on the site at `address`, for anyone to look at or play on from.
pub fn write(address: &str, record: &GameRecord) -> String {
    join(address, game_parts(record))
}

/// The link that takes the game to the distant player. None if it has no such player.
pub fn write_to_friend(address: &str, record: &GameRecord) -> Option<String> {
    let (sender, seats) = (record.particulars.friend()?.opponent(), &record.particulars.seats);
    let names = Side::BOTH.map(|side| (colour(side), write_name(&seats[side].name)));
    let parts = ([("game", Some(record.id.to_string()))].into_iter())
        .chain(names)
        .chain(game_parts(record))
        .chain([("draw", record.stage().offers_draw.then(|| "offered".into()))])
        .chain([("sender", Some(colour(sender).into()))]);
    Some(join(address, parts))
}

type Part = (&'static str, Option<String>);

/// Our notation needs no percent-encoding.
fn game_parts(record: &GameRecord) -> [Part; 4] {
    let GameText { rules, position, turns } = record.game.clone().into();
    let end = ENDS.iter().find(|&&(_, outcome)| record.outcome == Some(outcome));
    [
        ("rules", rules),
        ("position", position),
        ("turns", (!turns.is_empty()).then(|| turns.join("+"))),
        ("end", end.map(|&(name, _)| name.into())),
    ]
}

fn join(address: &str, parts: impl IntoIterator<Item = Part>) -> String {
    let parts: Vec<String> =
        parts.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?))).collect();
    format!("{}#{}", address.trim().split('#').next().unwrap_or_default(), parts.join("&"))
}

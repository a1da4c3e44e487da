//! A game as a URL fragment: `#rules=…&position=…&turns=…&end=…`. Every parameter is optional.
//!
//! A link between the two players of a game also starts with `game=` and ends with `sender=`, so
//! that truncation can be detected. A link to a run of the Caravan is `#caravan=…&grade=…`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{
    game_record::{GameInfo, GameRecord, apply_outcome},
    game_text::{GameText, GameTextError},
    id::GameId,
    link_sync::{LinkCheckpoint, LinkSync},
    sanitize,
    seat::{PlayerKind, Seat},
    skirmish::RunSeed,
};
use crate::rules::{BySide, Ending, Game, Outcome, Side, Turn, quote};

/// Values of `end=`: the endings that cannot be derived from the turns.
const ENDINGS: [(&str, Outcome); 7] = [
    ("white-resigned", Outcome::loss(Side::White, Ending::Resignation)),
    ("black-resigned", Outcome::loss(Side::Black, Ending::Resignation)),
    ("white-timeout", Outcome::loss(Side::White, Ending::Timeout)),
    ("black-timeout", Outcome::loss(Side::Black, Ending::Timeout)),
    ("white-adjudicated", Outcome::loss(Side::White, Ending::Adjudication)),
    ("black-adjudicated", Outcome::loss(Side::Black, Ending::Adjudication)),
    ("draw-agreed", Outcome::draw(Ending::Agreement)),
];
const PARAMS: [&str; 11] = [
    "rules", "position", "turns", "end", "game", "white", "black", "draw", "sender", "caravan",
    "grade",
];
/// How many of the first [`PARAMS`] describe the game. People also type these by hand.
const GAME_PARAM_COUNT: usize = 4;
/// Characters that a sentence or a chat program may append to a link.
const PUNCTUATION: &str = ".,;:!?)]}>\"'»”’*_~`…。";
const MAX_NAME_LENGTH: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    UnknownParam(String),
    Repeated(String),
    UnknownEnd(String),
    /// The link has `end=`, but its turns already end the game.
    EndAfterEnd,
    /// A link between players lacks a valid `game=` or `sender=`.
    Incomplete,
    LongName,
    /// The value of `caravan=` or `grade=`.
    NotARun(String),
    Game(GameTextError),
}

/// Returns `None` if `fragment` has no game parameters. In a link between players, the sender gets
/// the remote seat.
pub fn read(fragment: &str) -> Result<Option<GameRecord>, LinkError> {
    let [rules, position, turns, end, id, white, black, draw, sender, ..] =
        split_params(&decode(fragment))?;
    let id_and_sender = id.is_some().then(|| read_id_and_sender(id, sender)).transpose()?;
    let turns = turns.unwrap_or_default().split_whitespace().map(String::from).collect();
    let text = GameText { rules, position, turns };
    if text == GameText::default() && end.is_none() && id_and_sender.is_none() {
        return Ok(None);
    }
    let mut game = text.replay().map_err(LinkError::Game)?;
    if let Some(end) = end {
        apply_ending(&mut game, &end)?;
    }
    let Some((id, sender)) = id_and_sender else {
        return Ok(Some(GameRecord::imported(&game, Default::default())));
    };
    let seats = [read_name(white)?, read_name(black)?].map(|name| Seat { name, ..Seat::default() });
    let mut seats = BySide::from(seats);
    seats[sender].player = PlayerKind::Remote;
    let mut record = GameRecord::new(id, &game, GameInfo::new(seats, id.seed()));
    let offers_draw = draw.is_some() && game.position().side_to_move() != sender;
    record.info.link_sync =
        LinkSync::synced_at(LinkCheckpoint { offers_draw, ..record.link_checkpoint() });
    Ok(Some(record))
}

/// Returns `None` if `fragment` names no run of the Caravan.
pub fn read_run(fragment: &str) -> Result<Option<RunSeed>, LinkError> {
    let [.., Some(number), grade] = split_params(&decode(fragment))? else { return Ok(None) };
    let grade = grade.unwrap_or("1".into());
    let is_grade = |grade: &u8| (1..=RunSeed::LAST_GRADE).contains(grade);
    Ok(Some(RunSeed {
        number: number.trim().parse().map_err(|_| LinkError::NotARun(quote(&number)))?,
        grade: grade
            .trim()
            .parse()
            .ok()
            .filter(is_grade)
            .ok_or(LinkError::NotARun(quote(&grade)))?,
    }))
}

/// No value can contain `&`, so decoding first is safe, and accepts an encoded `=` too.
fn decode(fragment: &str) -> String {
    let fragment = percent_decode_str(fragment.trim_start_matches('#')).decode_utf8_lossy();
    sanitize::strip_bidi_controls(&fragment).to_string()
}

/// The value of each of [`PARAMS`]. Unknown parameters are ignored, unless they look like typos.
fn split_params(fragment: &str) -> Result<[Option<String>; PARAMS.len()], LinkError> {
    let mut values = [None; PARAMS.len()];
    for part in fragment.split(['&', '?', '#']) {
        let is_left_over = |letter: char| letter.is_whitespace() || PUNCTUATION.contains(letter);
        let part = part.trim_start_matches("amp;").trim_end_matches(is_left_over);
        let (name, value) = part.split_once('=').map_or((part, None), |(a, b)| (a, Some(b)));
        let name = name.trim().to_lowercase();
        let is_like = |known: &&str| known.trim_end_matches('s') == name.trim_end_matches('s');
        match (PARAMS.iter().position(|&known| known == name), value) {
            (Some(index), Some(_)) if values[index].is_some() => {
                return Err(LinkError::Repeated(name));
            }
            (Some(index), Some(_)) => values[index] = value,
            // Links between players are not typed, so this is truncation and not a typo.
            _ if fragment.starts_with("game=") => {}
            _ if PARAMS.iter().take(GAME_PARAM_COUNT).any(is_like)
                || Turn::read(part, None).is_ok() =>
            {
                return Err(LinkError::UnknownParam(quote(part)));
            }
            _ => {}
        }
    }
    Ok(values.map(|value| Some(value?.replace('+', " ")).filter(|text| !text.trim().is_empty())))
}

fn read_id_and_sender(
    id: Option<String>,
    sender: Option<String>,
) -> Result<(GameId, Side), LinkError> {
    let sender = sender.and_then(|text| {
        Side::BOTH.into_iter().find(|&side| side_name(side).eq_ignore_ascii_case(text.trim()))
    });
    id.and_then(|text| text.trim().parse().ok()).zip(sender).ok_or(LinkError::Incomplete)
}

fn apply_ending(game: &mut Game, end: &str) -> Result<(), LinkError> {
    let known = ENDINGS.iter().find(|(name, _)| name.eq_ignore_ascii_case(end.trim()));
    let (_, outcome) = known.ok_or_else(|| LinkError::UnknownEnd(quote(end)))?;
    if game.outcome().is_some() {
        return Err(LinkError::EndAfterEnd);
    }
    apply_outcome(game, *outcome);
    Ok(())
}

/// Percent-encodes a name with `-` in place of `%`, so that chat programs do not decode it.
fn write_name(name: &str) -> Option<String> {
    let name = String::from_iter(sanitize::single_line(name).trim().chars().take(MAX_NAME_LENGTH));
    let encoded = utf8_percent_encode(&name, NON_ALPHANUMERIC).to_string().replace('%', "-");
    Some(encoded).filter(|text| !text.is_empty())
}

fn read_name(written: Option<String>) -> Result<String, LinkError> {
    let written = written.unwrap_or_default().replace('-', "%");
    let name = percent_decode_str(&written).decode_utf8_lossy();
    match name.chars().nth(MAX_NAME_LENGTH) {
        None => Ok(name.trim().into()),
        Some(_) => Err(LinkError::LongName),
    }
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::White => "white",
        Side::Black => "black",
    }
}

/// A link to the game on the site at `address`, for anyone to view or continue.
pub fn write(address: &str, record: &GameRecord) -> String {
    join_params(address, game_params(record))
}

/// The link to send to the remote player, or `None` if the game has no remote player.
pub fn write_to_friend(address: &str, record: &GameRecord) -> Option<String> {
    let (sender, seats) = (record.info.remote_side()?.opponent(), &record.info.seats);
    let names = Side::BOTH.map(|side| (side_name(side), write_name(&seats[side].name)));
    let parts = ([("game", Some(record.id.to_string()))].into_iter())
        .chain(names)
        .chain(game_params(record))
        .chain([("draw", record.link_checkpoint().offers_draw.then(|| "offered".into()))])
        .chain([("sender", Some(side_name(sender).into()))]);
    Some(join_params(address, parts))
}

pub fn write_run(address: &str, seed: RunSeed) -> String {
    let grade = (seed.grade > 1).then(|| seed.grade.to_string());
    join_params(address, [("caravan", Some(seed.number.to_string())), ("grade", grade)])
}

type UrlParam = (&'static str, Option<String>);

/// The game's notation needs no percent-encoding.
fn game_params(record: &GameRecord) -> [UrlParam; 4] {
    let GameText { rules, position, turns } = record.game.clone().into();
    let end = ENDINGS.iter().find(|&&(_, outcome)| record.outcome == Some(outcome));
    [
        ("rules", rules),
        ("position", position),
        ("turns", (!turns.is_empty()).then(|| turns.join("+"))),
        ("end", end.map(|&(name, _)| name.into())),
    ]
}

fn join_params(address: &str, parts: impl IntoIterator<Item = UrlParam>) -> String {
    let parts: Vec<String> =
        parts.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?))).collect();
    format!("{}#{}", address.trim().split('#').next().unwrap_or_default(), parts.join("&"))
}

//! Labels for a game's players, its result and its match score.

use super::session::Session;
use crate::{
    journey::Character,
    record::MatchGoal,
    rules::{Outcome, Side},
    view::{AboutPart, Msg, names},
};

/// The name shown for this side's player.
pub fn player_name(session: &Session, side: Side) -> Msg {
    let seat = session.seat(side);
    names::custom_name(seat).unwrap_or(match (Character::from_seat(seat), session.match_entry()) {
        (Character::Level(level), _) => Msg::LevelName { level },
        (Character::Even(_), _) => Msg::EvenMatch,
        (Character::Opponent(opponent), _) => names::of_opponent(opponent, AboutPart::Name),
        _ if session.friend() == Some(side) => Msg::YourFriend,
        _ if session.lone_human().is_some() => Msg::You,
        // Colours alternate in a match, so players are numbered. Player 1 had White in the first
        // game.
        (_, Some(entry)) => Msg::NumberedPlayer { number: entry.player_index(side) + 1 },
        (_, None) => names::side(side),
    })
}

/// The name for screen readers and scripts, which cannot see the level and colour drawn beside it.
pub fn announced_name(session: &Session, side: Side) -> Msg {
    match player_name(session, side) {
        Msg::LevelName { level } => Msg::SeatedComputer { level },
        Msg::Side { .. } => Msg::Player,
        name => name,
    }
}

/// This side's player, as the subject of a sentence.
pub fn subject_name(session: &Session, side: Side) -> Msg {
    let (seat, other) = (session.seat(side), session.seat(side.opponent()));
    match Character::from_seat(seat) {
        Character::Level(level) if !other.has_same_player(seat) => Msg::TheLevel { level },
        Character::Even(_) => Msg::TheComputer,
        Character::Opponent(opponent) => names::of_opponent(opponent, AboutPart::Subject),
        Character::Person if other.is_human() => player_name(session, side),
        _ => names::custom_name(seat).unwrap_or(names::side(side)),
    }
}

/// The friend in a game by link, as the subject of a sentence.
pub fn friend_name(session: &Session) -> Option<Msg> {
    session.friend().map(|side| subject_name(session, side))
}

/// A stored game's result or status, for the library.
pub fn result(session: &Session) -> Msg {
    let result = match session.game().outcome().map(Outcome::winner) {
        None if session.needs_sending() => return Msg::StillToSend,
        None if session.can_send() => return Msg::AwaitingAnswer,
        None if session.friend().is_some() => return Msg::YourMoveShort,
        None => return Msg::Unfinished,
        Some(None) => Msg::Drawn,
        Some(Some(side)) if session.lone_human() == Some(side) => Msg::YouWon,
        Some(Some(side)) => Msg::WhoWon { who: subject_name(session, side).into() },
    };
    if session.needs_sending() { result.beside(Msg::StillToSend) } else { result }
}

/// Both players' names, each with their match total.
pub fn match_points(session: &Session) -> Option<Msg> {
    let [white, black] = Side::BOTH.map(|side| Box::new(player_name(session, side)));
    let white_points = session.match_points(Side::White)?;
    let black_points = session.match_points(Side::Black)?;
    Some(Msg::MatchPoints { white, white_points, black, black_points })
}

/// The standing of the whole match, which may include later games than this one.
pub fn match_score(session: &Session) -> Option<Msg> {
    let entry = session.match_entry()?;
    let score = match_points(session)?.into();
    if !session.is_match_decided() {
        return Some(match entry.goal {
            MatchGoal::BestOf(games) => Msg::MatchGame { number: entry.number, games, score },
            MatchGoal::FirstTo(points) => Msg::MatchFirstTo { points, score },
        });
    }
    let [white, black] = [session.match_points(Side::White)?, session.match_points(Side::Black)?];
    if white == black {
        return Some(Msg::MatchTied { score });
    }
    let winner = if white > black { Side::White } else { Side::Black };
    let you = session.lone_human() == Some(winner);
    let who = subject_name(session, winner).into();
    Some(Msg::WinsMatch { you, who, most: white.max(black), fewest: white.min(black) })
}

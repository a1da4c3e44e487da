//! What a game's players are called, and how their match stands.

use super::session::Session;
use crate::{
    journey::Character,
    record::{Goal, Series},
    rules::{Outcome, Side},
    view::{Msg, Part, names},
};

/// The name on a seat.
pub fn player_name(session: &Session, side: Side) -> Msg {
    let seat = session.seat(side);
    names::own(seat).unwrap_or(
        match (Character::of(seat), session.series().map(Series::game_number)) {
            (Character::Level(level), _) => Msg::LevelName { level },
            (Character::Even(_), _) => Msg::EvenMatch,
            (Character::Opponent(opponent), _) => names::of_opponent(opponent, Part::Name),
            _ if session.friend() == Some(side) => Msg::YourFriend,
            _ if session.lone_human().is_some() => Msg::You,
            // In a match colours change hands, so the player who began with White is the first.
            (_, Some(game)) => Msg::NumberedPlayer { number: 2 - (game + side as usize) % 2 },
            (_, None) => names::side(side),
        },
    )
}

/// The name for screen readers and scripts, which do not see the level and colour beside it.
pub fn announced_name(session: &Session, side: Side) -> Msg {
    match player_name(session, side) {
        Msg::LevelName { level } => Msg::SeatedComputer { level },
        Msg::Side { .. } => Msg::Player,
        name => name,
    }
}

/// The subject of a sentence.
pub fn called(session: &Session, side: Side) -> Msg {
    let (seat, other) = (session.seat(side), session.seat(side.opponent()));
    match Character::of(seat) {
        Character::Level(level) if !other.has_same_player(seat) => Msg::TheLevel { level },
        Character::Even(_) => Msg::TheComputer,
        Character::Opponent(opponent) => names::of_opponent(opponent, Part::Subject),
        Character::Person if other.is_human() => player_name(session, side),
        _ => names::own(seat).unwrap_or(names::side(side)),
    }
}

/// The distant player, as the subject of a sentence.
pub fn friend(session: &Session) -> Option<Msg> {
    session.friend().map(|side| called(session, side))
}

/// How a stored game came out.
pub fn result(session: &Session) -> Msg {
    let result = match session.game().outcome().map(Outcome::winner) {
        None if session.is_due_to_send() => return Msg::StillToSend,
        None if session.can_send() => return Msg::AwaitingAnswer,
        None if session.friend().is_some() => return Msg::YourMoveShort,
        None => return Msg::Unfinished,
        Some(None) => Msg::Drawn,
        Some(Some(side)) if session.lone_human() == Some(side) => Msg::YouWon,
        Some(Some(side)) => Msg::WhoWon { who: called(session, side).into() },
    };
    // The computer that is named did not play all of it.
    match session.particulars().changed_hands && session.humans() < 2 {
        true => Msg::ChangedHands { result: result.into() },
        false => result,
    }
}

pub fn match_score(session: &Session) -> Option<Msg> {
    let (series, game) = (session.series()?, session.game());
    let [white, black] = series.totals(game);
    let leader = if white > black { Side::White } else { Side::Black };
    let (you, who) = (session.lone_human() == Some(leader), called(session, leader).into());
    let (most, fewest) = (white.max(black), white.min(black));
    let score = match white == black {
        true => Msg::MatchLevel { points: most },
        false if series.is_decided(game) => return Some(Msg::WinsMatch { you, who, most, fewest }),
        false => Msg::MatchLead { you, who, most, fewest },
    };
    Some(match series.is_decided(game) {
        true => Msg::MatchTied { score: score.into() },
        false => in_progress(series, score),
    })
}

/// With both names and both totals, for screen readers and scripts.
pub(super) fn announced_score(session: &Session) -> Option<Msg> {
    let (series, game) = (session.series()?, session.game());
    let [white, black] = Side::BOTH.map(|side| Box::new(announced_name(session, side)));
    let [white_points, black_points] = series.totals(game);
    let who = if white_points > black_points { &white } else { &black }.clone();
    let score = Msg::MatchPoints { white, white_points, black, black_points };
    Some(match series.is_decided(game) {
        true if white_points == black_points => Msg::MatchTied { score: score.into() },
        true => Msg::MatchWon { who, score: score.into() },
        false => in_progress(series, score),
    })
}

fn in_progress(series: &Series, score: Msg) -> Msg {
    let score = score.into();
    match series.goal() {
        Goal::BestOf(games) => Msg::MatchGame { number: series.game_number(), games, score },
        Goal::FirstTo(points) => Msg::MatchFirstTo { points, score },
    }
}

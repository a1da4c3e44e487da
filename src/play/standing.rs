//! What a game's players are called, and how their match stands.

use super::session::Session;
use crate::{
    record::{Goal, Player, Series},
    rules::Side,
    view::{Msg, names},
};

pub fn player_name(session: &Session, side: Side) -> Msg {
    let seat = session.seat(side);
    names::own(seat).unwrap_or(match (seat.player, session.series().map(Series::game_number)) {
        (Player::Computer(level), _) => Msg::SeatedComputer { level },
        _ if session.lone_human().is_some() => Msg::You,
        // In a match colours change hands, so the player who began with White is the first.
        (_, Some(game)) => Msg::NumberedPlayer { number: 2 - (game + side as usize) % 2 },
        (_, None) => Msg::Player,
    })
}

pub fn match_score(session: &Session) -> Option<Msg> {
    let (series, game) = (session.series()?, session.game());
    let [white, black] = Side::BOTH.map(|side| Box::new(player_name(session, side)));
    let [white_points, black_points] = series.totals(game);
    let who = if white_points > black_points { &white } else { &black }.clone();
    let score = Msg::MatchPoints { white, white_points, black, black_points }.into();
    Some(match series.goal() {
        _ if series.is_decided(game) && white_points == black_points => Msg::MatchTied { score },
        _ if series.is_decided(game) => Msg::MatchWon { who, score },
        Goal::BestOf(games) => Msg::MatchGame { number: series.game_number(), games, score },
        Goal::FirstTo(points) => Msg::MatchFirstTo { points, score },
    })
}

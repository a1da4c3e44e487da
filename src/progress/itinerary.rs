//! Where on the journey the player is, and whom they meet next.

use super::profile::Profile;
use crate::{
    game::{BoardView, GameMode, GameSetup, Session, activity::Study, script::Course},
    journey::{Opponent, Stop},
    rules::Position,
    view::BoardScene,
};

/// The current opponent until they are beaten, and then the next one.
pub fn next_encounter(session: &Session, profile: &Profile) -> Option<&'static Opponent> {
    let stars = &profile.achievements().stars;
    match session.journey_opponent() {
        Some(unbeaten) if !stars.has_beaten(unbeaten) => Some(unbeaten),
        last => stars.next_after(last),
    }
}

/// The stop of the encounter in progress, or of the next unbeaten opponent, or else the furthest.
pub fn reached_stop(session: &Session, profile: &Profile) -> &'static Stop {
    let stars = &profile.achievements().stars;
    let playing = if session.is_over() { None } else { session.journey_opponent() };
    let unbeaten = next_encounter(session, profile).filter(|it| !stars.has_beaten(it));
    playing.or(unbeaten).map_or(stars.furthest_stop(), Opponent::stop)
}

/// Whether the player has neither finished a game nor set one up.
pub fn is_newcomer(setup: &GameSetup, profile: &Profile) -> bool {
    !profile.has_played() && *setup == GameSetup::default()
}

/// The opponent that the title page offers to a newcomer, or to a player who is on the journey.
pub fn title_encounter(
    session: &Session,
    setup: &GameSetup,
    profile: &Profile,
) -> Option<&'static Opponent> {
    if session.journey_opponent().is_some() || is_newcomer(setup, profile) {
        next_encounter(session, profile)
    } else {
        None
    }
}

/// The position of the game to continue, or else the start of the game that Play would begin.
pub fn title_scene(session: &Session, setup: &GameSetup, profile: &Profile) -> BoardScene {
    if session.can_continue() {
        return BoardScene::from_position(session.game().position(), session.info().viewpoint);
    } else if let Some(opponent) = title_encounter(session, setup, profile) {
        return BoardScene::from_position(&opponent.start(), opponent.side.opponent());
    }
    let rules = setup.options_for(GameMode::AgainstComputer).rules;
    BoardScene::from_position(&Position::start(rules), setup.side)
}

/// The stop whose table the title shows: the one that the player has reached. `None` if they are in
/// the middle of a free game, or play only those.
pub fn title_stop(
    session: &Session,
    setup: &GameSetup,
    profile: &Profile,
) -> Option<&'static Stop> {
    if session.can_continue() {
        session_stop(session)
    } else if let Some(offered) = title_encounter(session, setup, profile) {
        Some(offered.stop())
    } else {
        profile.achievements().stars.has_started().then(|| reached_stop(session, profile))
    }
}

/// The stop that the game or the lesson on the board belongs to.
pub fn board_stop(board: BoardView) -> Option<&'static Stop> {
    match board.study() {
        Some(Study::Exercise(exercise)) => match exercise.course() {
            Course::Encounter(opponent) => Some(opponent.stop()),
            _ => None,
        },
        Some(Study::Replay(_)) => None,
        _ => session_stop(board.session()),
    }
}

/// A skirmish is played on its opponent's table too.
fn session_stop(session: &Session) -> Option<&'static Stop> {
    session.journey_opponent().or(session.caravan_opponent()).map(Opponent::stop)
}

//! Choosing the next game to put on the board, and what leaving the current one costs.

pub mod caravan;
pub mod link;
mod startup;

pub use self::startup::StartupData;
use crate::{
    game::{BoardView, GameMode, GameSetup, Session, activity::Study},
    journey::{self, Character, Opponent},
    progress::{Profile, itinerary},
    record::{GameRecord, RunId},
    rules::Preset,
    storage::{Library, Slot, Store, StoredGame},
    view::Msg,
};

/// Asks for a game in place of the current one. In the app it is a Bevy message, and the player
/// confirms first if there is an [`AbandonWarning`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Message))]
pub enum StartGame {
    /// With this setup, which is saved for the next game too.
    New(Box<GameSetup>),
    /// With the saved setup.
    Quick(GameMode),
    /// One game at the player's rating. The saved setup does not change.
    EvenMatch(Preset),
    Encounter(&'static Opponent),
    /// The skirmish that this run of the Caravan is in.
    Skirmish(RunId),
    Restart,
    /// With the colours swapped. After a game of an unfinished match, it means `NextInMatch`.
    Rematch,
    /// The first unfinished game of the current game's match.
    NextInMatch,
    NextLevel,
    /// The current game, from after this many turns.
    Retry(usize),
    /// From the position on the board, against the computer. A review keeps its players.
    PlayOn,
    /// From a link or a position. It is played against the computer, unless a friend has sent it.
    Imported(Box<GameRecord>),
    /// From a PDN file, to look through.
    PdnGame(Box<GameRecord>),
    Stored(Slot),
}

/// What starting another game would interrupt. The interrupted game stays in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AbandonWarning {
    Game,
    Match,
    /// A rated game, which would be resigned.
    Loss,
}

pub fn abandon_warning(
    request: &StartGame,
    current: &Session,
    store: &Store,
) -> Option<AbandonWarning> {
    let is_same_pairing = matches!(request, StartGame::Restart | StartGame::Rematch);
    let continues = match request {
        StartGame::Stored(slot) => store.current_slot() == Some(slot),
        StartGame::Rematch | StartGame::NextInMatch => current.is_over(),
        _ => false,
    };
    // A game by link is mostly spent waiting, and the friend's next link reopens it.
    let waits_for_link = current.friend().is_some() && !is_same_pairing;
    // A run keeps its skirmish, and is continued from its own page.
    let waits_in_run = current.skirmish().is_some();
    if continues || waits_for_link || waits_in_run || store.is_current_deleted() {
        None
    } else if is_same_pairing && current.would_abandoning_lose() {
        Some(AbandonWarning::Loss)
    } else if current.is_mid_match() {
        Some(AbandonWarning::Match)
    } else if current.is_in_progress() && !current.has_ever_ended() {
        Some(AbandonWarning::Game)
    } else {
        None
    }
}

/// Whether the requested game may have been stored since the library was last read.
pub fn needs_fresh_library(request: &StartGame, current: &Session) -> bool {
    match request {
        StartGame::PdnGame(_) => true,
        StartGame::NextInMatch => has_next_game_begun(current),
        _ => false,
    }
}

/// The stored game that a request names. A PDN file of a game that this device has, or has
/// deleted, opens that game, with the details that PDN lacks.
pub fn find_stored(
    request: &StartGame,
    current: &Session,
    library: &Library,
    store: &mut Store,
) -> Option<StoredGame> {
    match request {
        StartGame::Stored(slot) => library.game(slot).cloned(),
        StartGame::NextInMatch if current.is_mid_match() && has_next_game_begun(current) => {
            let record = current.match_record()?;
            library.copies(record.game_id(record.current_game().number)).next().cloned()
        }
        StartGame::PdnGame(record) if library.copies(record.id).next().is_none() => {
            store.undelete(record, library)
        }
        StartGame::PdnGame(record) => (library.copies(record.id))
            .find(|copy| {
                (&copy.record.game, copy.record.outcome) == (&record.game, record.outcome)
                    && copy.record.includes(record)
            })
            .cloned(),
        _ => None,
    }
}

fn has_next_game_begun(current: &Session) -> bool {
    current.match_record().is_some_and(|record| record.games.len() != record.results().count())
}

/// Makes the session for a request, and updates the saved `setup` where the request says so.
/// Returns `None` if the request is not allowed, or names a stored game.
pub fn new_session(
    request: StartGame,
    board: BoardView,
    setup: &mut GameSetup,
    profile: &Profile,
    seed: u64,
) -> Result<Option<Session>, Msg> {
    let current = board.session();
    if matches!(request, StartGame::Restart | StartGame::Rematch)
        && let Some(opponent) = current.info().journey_persona().and_then(Opponent::from_persona)
    {
        // An encounter starts again under today's terms, and with its own sides.
        return Ok(Some(encounter(opponent, setup, profile, seed)));
    }
    if current.skirmish().is_some()
        && matches!(request, StartGame::Restart | StartGame::Rematch | StartGame::Retry(_))
    {
        return Ok(None);
    }
    let cannot_open = |error| Msg::CannotOpen.then(Msg::from(error));
    Ok(Some(match request {
        StartGame::New(chosen) => {
            *setup = *chosen;
            setup.new_session(seed)
        }
        StartGame::Quick(mode) => setup.with_mode(mode).new_session(seed),
        StartGame::EvenMatch(preset) => setup.even_match(preset.rules()).new_session(seed),
        StartGame::Encounter(opponent) if profile.achievements().stars.can_play(opponent) => {
            encounter(opponent, setup, profile, seed)
        }
        StartGame::Skirmish(run) => return Ok(caravan::latest_session(run, setup, profile)),
        StartGame::Restart => current.restarted(seed),
        StartGame::Rematch => current.rematch(seed),
        StartGame::NextInMatch if current.is_mid_match() => return Ok(current.next_in_match(seed)),
        StartGame::Retry(turns) if current.friend().is_none() => {
            Session::second_try(current.game().truncated(turns), current.info(), seed)
        }
        StartGame::NextLevel => {
            setup.level = current.next_level().unwrap_or(setup.level);
            return Ok(current.against_next_level(seed));
        }
        StartGame::PlayOn => {
            if let Some(Study::Review(review)) = board.study()
                && let Some(reviewed) = review.against_computer()
            {
                Session::second_try(review.game_to_retry(), reviewed, seed)
            } else {
                let record = GameRecord::imported(&board.shown().game_shown(), Default::default());
                setup.session_for_playing_on(record, seed).map_err(cannot_open)?
            }
        }
        StartGame::Imported(record) => {
            setup.session_for_playing_on(*record, seed).map_err(cannot_open)?
        }
        StartGame::PdnGame(record) => setup.session_for_viewing(*record).map_err(cannot_open)?,
        StartGame::Encounter(_)
        | StartGame::NextInMatch
        | StartGame::Retry(_)
        | StartGame::Stored(_) => return Ok(None),
    }))
}

/// A player is led through an encounter's first turns until they have finished an encounter.
fn encounter(opponent: &Opponent, setup: &GameSetup, profile: &Profile, seed: u64) -> Session {
    let is_guided = !profile.achievements().stars.has_started();
    Session::new_encounter(opponent, setup.journey_assist, is_guided, seed)
}

/// The journey's first encounter, for a player who is new to the game.
fn first_encounter(setup: &GameSetup, profile: &Profile, seed: u64) -> Option<Session> {
    let opponent = journey::opponents().next()?;
    itinerary::is_newcomer(setup, profile).then(|| encounter(opponent, setup, profile, seed))
}

/// Sets the opponent of an even match that has not begun to the player's latest rating.
pub fn with_player_rating(session: Session, profile: &Profile) -> Session {
    let is_even_match = matches!(session.opposing_character(), Some(Character::Even(_)));
    if is_even_match && session.game().history().is_empty() {
        let preset = session.game().start().rules().nearest_preset();
        return session.with_player_rating(profile.achievements().rating(preset).strength());
    }
    session
}

/// The game that is set up when there is none to continue.
pub fn default_session(setup: &GameSetup, profile: &Profile, seed: u64) -> Session {
    with_player_rating(setup.with_mode(GameMode::AgainstComputer).new_session(seed), profile)
}

//! Format 1, and how it reads as today's. `tests/data/saves/1` has samples.

use serde::Deserialize;

use super::{format::ReadError, library::StoredGame, settings::Settings, version_4::ClockAndGoal};
use crate::{
    progress::{GameResult, ProfileEvent},
    record::{
        Clock, GameId, GameInfo, GameRecord, Level, OldMatch, Scoresheet, Seat, TimeControl, codec,
    },
    rules::{BySide, Ending, Outcome, Side, Turn},
};

/// Each window's game in progress. The newest was what Continue opened.
pub const PLAYING_PREFIX: &str = "playing/";

#[derive(Deserialize)]
pub struct OldGame {
    game: Scoresheet,
    result: OldResult,
    declared: Option<OldEnding>,
    #[serde(with = "codec::turns")]
    undone: Vec<Turn>,
    seats: BySide<Seat>,
    seed: u64,
    changed_hands: bool,
    asks_before_undo: bool,
    clock: Option<OldClock>,
    #[serde(rename = "match")]
    old_match: Option<OldMatch>,
}

#[derive(Deserialize, PartialEq)]
enum OldResult {
    #[serde(rename = "1-0")]
    WhiteWon,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
enum OldEnding {
    Resignation,
    Timeout,
    Agreement,
}

#[derive(Deserialize)]
struct OldClock {
    control: TimeControl,
    left: BySide<u32>,
    after_turns: Vec<BySide<u32>>,
}

impl OldGame {
    /// Its id comes from the name that it was stored under.
    pub fn upgrade(self, name: &str) -> Result<GameRecord, ReadError> {
        let loser = if self.result == OldResult::WhiteWon { Side::Black } else { Side::White };
        let mut record = GameRecord {
            id: GameId::derived_from(name),
            game: self.game,
            outcome: self.declared.map(|declared| match declared {
                OldEnding::Resignation => Outcome::loss(loser, Ending::Resignation),
                OldEnding::Timeout => Outcome::loss(loser, Ending::Timeout),
                OldEnding::Agreement => Outcome::draw(Ending::Agreement),
            }),
            undone: self.undone,
            annotations: Default::default(),
            info: GameInfo {
                substitute_played: self.changed_hands,
                asks_before_undo: self.asks_before_undo,
                aids: None,
                clock: self
                    .clock
                    .map(|it| Clock::from_parts(it.control, it.left, it.after_turns.len())),
                old_match: self.old_match,
                ..GameInfo::new(self.seats, self.seed)
            },
        };
        // Any other reason for the result was not stored.
        record.outcome = record.replay().map_err(|_| ReadError::Damaged)?.outcome();
        Ok(record)
    }
}

/// A stored game's result. Format 1, whose games have no count of aids, counted every fair ending.
pub fn result_of(game: &StoredGame) -> Option<GameResult> {
    if game.record.info.aids.is_none() {
        GameResult::from_fair_game(&game.record)
    } else {
        GameResult::from_record(&game.record)
    }
}

/// What the settings had besides today's fields.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct SettingsExtras {
    /// One clock and one match served every kind of game.
    new_game: ClockAndGoal,
    beaten: Vec<Level>,
    solved: Vec<String>,
}

impl SettingsExtras {
    /// Gives the clock and match to the kind of game that they were set up for. Returns the progress.
    pub fn upgrade(self, settings: &mut Settings) -> Vec<ProfileEvent> {
        let options = settings.new_game.options_mut();
        (options.clock, options.goal) = (self.new_game.clock, self.new_game.goal);
        let solved = self.solved.into_iter().map(ProfileEvent::Solved);
        self.beaten.into_iter().map(ProfileEvent::Beat).chain(solved).collect()
    }
}

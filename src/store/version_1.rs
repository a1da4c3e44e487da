//! Format 1, and how it reads as today's. `tests/data/saves/1` has samples.

use serde::Deserialize;

use super::{format::Fault, library::StoredGame, settings::Settings, version_4::ClockAndGoal};
use crate::{
    progress::{Deed, GameResult},
    record::{
        Clock, GameId, GameRecord, Level, OldMatch, Particulars, Scoresheet, Seat, TimeControl,
        codec,
    },
    rules::{BySide, Ending, Outcome, Side, Turn},
};

/// Each window's game in progress. The newest was what Continue opened.
pub const PLAYING: &str = "playing/";

#[derive(Deserialize)]
pub struct SavedGame {
    game: Scoresheet,
    result: Score,
    declared: Option<Declared>,
    #[serde(with = "codec::turns")]
    undone: Vec<Turn>,
    seats: BySide<Seat>,
    seed: u64,
    changed_hands: bool,
    asks_before_undo: bool,
    clock: Option<SavedClock>,
    #[serde(rename = "match")]
    old_match: Option<OldMatch>,
}

#[derive(Deserialize, PartialEq)]
enum Score {
    #[serde(rename = "1-0")]
    WhiteWon,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
enum Declared {
    Resignation,
    Timeout,
    Agreement,
}

#[derive(Deserialize)]
struct SavedClock {
    control: TimeControl,
    left: BySide<u32>,
    after_turns: Vec<BySide<u32>>,
}

impl SavedGame {
    /// Its id comes from the name that it was stored under.
    pub fn upgrade(self, name: &str) -> Result<GameRecord, Fault> {
        let loser = if self.result == Score::WhiteWon { Side::Black } else { Side::White };
        let mut record = GameRecord {
            id: GameId::derived_from(name),
            game: self.game,
            outcome: self.declared.map(|declared| match declared {
                Declared::Resignation => Outcome::loss(loser, Ending::Resignation),
                Declared::Timeout => Outcome::loss(loser, Ending::Timeout),
                Declared::Agreement => Outcome::draw(Ending::Agreement),
            }),
            undone: self.undone,
            annotations: Default::default(),
            particulars: Particulars {
                changed_hands: self.changed_hands,
                asks_before_undo: self.asks_before_undo,
                aids: None,
                clock: self
                    .clock
                    .map(|it| Clock::resumed(it.control, it.left, it.after_turns.len())),
                old_match: self.old_match,
                ..Particulars::new(self.seats, self.seed)
            },
        };
        // Any other reason for the result was not stored.
        record.outcome = record.replay().map_err(|_| Fault::Damaged)?.outcome();
        Ok(record)
    }
}

/// A stored game's result. Format 1, whose games have no count of aids, counted every fair ending.
pub fn result_of(game: &StoredGame) -> Option<GameResult> {
    if game.record.particulars.aids.is_none() {
        GameResult::of_fair_game(&game.record)
    } else {
        GameResult::of(&game.record)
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
    pub fn upgrade(self, settings: &mut Settings) -> Vec<Deed> {
        let options = settings.new_game.options_mut();
        (options.clock, options.goal) = (self.new_game.clock, self.new_game.goal);
        let solved = self.solved.into_iter().map(Deed::Solved);
        self.beaten.into_iter().map(Deed::Beat).chain(solved).collect()
    }
}

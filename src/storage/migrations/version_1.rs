//! Games and settings of format 1, which had no profile and kept games in progress apart.

use serde::Deserialize;

use super::{old_matches::upgrade_match, version_4::ClockAndGoal};
use crate::{
    platform::backend::{Precondition, StorageBackend, StorageWrite, WriteOp},
    progress::{GameResult, ProfileEvent},
    record::{Clock, GameId, GameInfo, GameRecord, Level, Scoresheet, Seat, TimeControl, codec},
    rules::{BySide, Ending, Outcome, Side, Turn},
    storage::{
        format::{ReadError, UnreadableEntry},
        library::StoredGame,
        match_files::MatchFiles,
        pending_save::{PendingSave, SaveOrigin, SaveStatus},
        pending_saves::PendingSaves,
        settings::Settings,
    },
};

/// Held each window's game in progress.
const PLAYING_PREFIX: &str = "playing/";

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
    /// A game had no id, so one is derived from the `name` of its slot.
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
                ..GameInfo::new(self.seats, self.seed)
            },
        };
        // An ending on the board was not stored, so replay the game to find it.
        record.outcome = record.replay().map_err(|_| ReadError::Damaged)?.outcome();
        Ok(record)
    }
}

pub fn has_games_in_progress(backend: &dyn StorageBackend) -> bool {
    !backend.read_now(PLAYING_PREFIX).is_empty()
}

/// Queues a move to the library for each game in progress. Returns the newest of them, which is
/// the game that Continue opened, and the entries that could not be read.
pub fn move_games_in_progress(
    backend: &dyn StorageBackend,
    matches: &mut MatchFiles,
    saves: &mut PendingSaves,
) -> (Option<StoredGame>, Vec<UnreadableEntry>) {
    let mut moves = Vec::new();
    let mut unreadable = Vec::new();
    for (key, text) in backend.read_now(PLAYING_PREFIX) {
        match StoredGame::read(&key, &text) {
            Ok(Some(game)) => {
                let game = StoredGame { text: None, ..upgrade_match(game, backend, matches) };
                let mut save = PendingSave::new(game, SaveOrigin::Existing, SaveStatus::Unwritten);
                let precondition = Precondition::Exactly(Some(text));
                save.cleanup = Some(StorageWrite { key, precondition, op: WriteOp::Remove });
                moves.push(save);
            }
            Ok(None) => {}
            Err(error) => unreadable.push(UnreadableEntry { key, text, error }),
        }
    }
    moves.sort_by_key(|save| save.game.saved_at);
    let newest = moves.last().map(|save| save.game.clone());
    for save in moves {
        saves.add(save);
    }
    (newest, unreadable)
}

/// A stored game's result. A game with unknown aids dates from format 1, which counted every fair
/// game, however it ended.
pub fn result_of(game: &StoredGame) -> Option<GameResult> {
    if game.record.info.aids.is_none() {
        GameResult::from_fair_game(&game.record)
    } else {
        GameResult::from_record(&game.record)
    }
}

/// The settings that only format 1 had, which included the player's progress.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct SettingsExtras {
    /// One clock and one match served every kind of game.
    new_game: ClockAndGoal,
    beaten: Vec<Level>,
    solved: Vec<String>,
}

impl SettingsExtras {
    /// Gives the clock and match to the kind of game that was last set up. Returns the progress.
    pub fn upgrade(self, settings: &mut Settings) -> Vec<ProfileEvent> {
        let options = settings.new_game.options_mut();
        (options.clock, options.goal) = (self.new_game.clock, self.new_game.goal);
        let solved = self.solved.into_iter().map(ProfileEvent::Solved);
        self.beaten.into_iter().map(ProfileEvent::LevelBeaten).chain(solved).collect()
    }
}

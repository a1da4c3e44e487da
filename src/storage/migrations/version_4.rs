//! Settings, profile entries and backups of formats up to 4.

use serde::Deserialize;
use serde_json::{Value, json};

use super::old_matches::{MatchField, build_matches};
use crate::{
    game::{GameOptions, GameSetup},
    record::{Assist, GameId, Level, MatchGoal, TimeControl, codec},
    rules::RuleSet,
    storage::{backup::Backup, match_files::MatchFiles},
};

/// The settings that format 5 no longer has.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct OldSettings {
    new_game: OldNewGame,
}

/// One rule set and one assist served every kind of game.
#[derive(Deserialize, Default)]
#[serde(default)]
struct OldNewGame {
    #[serde(with = "codec::text")]
    rules: RuleSet,
    assist: Assist,
    second_level: Option<Level>,
    contests: Vec<ClockAndGoal>,
}

#[derive(Clone, Copy, Deserialize, Default)]
#[serde(default)]
pub struct ClockAndGoal {
    pub clock: Option<TimeControl>,
    pub goal: Option<MatchGoal>,
}

impl OldSettings {
    /// Copies the shared choices to every kind of game.
    pub fn upgrade(self, setup: &mut GameSetup) {
        let OldNewGame { rules, assist, second_level, contests } = self.new_game;
        setup.journey_assist = assist;
        setup.watched_levels = [setup.level, second_level.unwrap_or(Level::FIRST)].into();
        for (index, options) in setup.options.iter_mut().enumerate() {
            let ClockAndGoal { clock, goal } = contests.get(index).copied().unwrap_or_default();
            *options = GameOptions { rules, assist, clock, goal, has_varied_opening: false };
        }
    }
}

/// The parts of a backup that format 5 no longer has.
#[derive(Deserialize)]
pub struct OldBackup {
    settings: OldSettings,
    games: Vec<OldBackupGame>,
}

#[derive(Deserialize)]
struct OldBackupGame {
    record: MatchField,
}

impl OldBackup {
    /// `backup` is the same file, read as today's format.
    pub fn upgrade(self, backup: &mut Backup) {
        self.settings.upgrade(&mut backup.settings.new_game);
        let games = backup.games.iter_mut().zip(self.games);
        let old_games = games.filter_map(|(game, old)| Some((game, old.record.into_match()?)));
        let mut matches = MatchFiles::default();
        build_matches(old_games.collect(), &mut matches);
        backup.matches.extend(matches.all().cloned());
    }
}

/// An unstarted game's record in the `current` entry.
#[derive(Deserialize)]
pub enum OldLastGame {
    Unbegun(MatchField),
}

/// Rewrites one entry of the profile's log. Backups carry old entries into later formats, so this
/// goes by the entry's shape and not by the file's version.
pub fn upgrade_log_entry(entry: &mut Value) {
    // A result had no kind: the game could be undone, and then end again.
    if let Some(Value::Object(result)) = entry.pointer_mut("/deed/Finished") {
        result.entry("kind").or_insert(json!("Replaceable"));
    }
    // A wrong try held its turns, and the same turns counted once. A hash keeps that so.
    if let Some(attempt) = entry.pointer_mut("/deed/Daily/1")
        && let Some(turns) = attempt.get("Tried")
    {
        *attempt = json!({ "Failed": GameId::derived_from(&turns.to_string()).seed() });
    }
}

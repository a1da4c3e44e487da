//! Formats up to 4, and how they read as today's. `tests/data/saves/4*` have samples.

use std::{cmp::Reverse, collections::HashMap};

use serde::Deserialize;

use super::{library::StoredGame, match_files::MatchFiles};
use crate::{
    game::{GameOptions, GameSetup},
    record::{
        Assist, GameId, GameRecord, Level, MatchEntry, MatchGame, MatchGoal, MatchRecord, OldMatch,
        TimeControl, codec,
    },
    rules::{RuleSet, Side},
};

/// What the settings had besides today's fields.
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
    /// Each kind of game starts with what it had.
    pub fn upgrade(self, choices: &mut GameSetup) {
        let OldNewGame { rules, assist, second_level, contests } = self.new_game;
        choices.journey_assist = assist;
        choices.watched_levels = [choices.level, second_level.unwrap_or(Level::FIRST)].into();
        for (index, options) in choices.options.iter_mut().enumerate() {
            let ClockAndGoal { clock, goal } = contests.get(index).copied().unwrap_or_default();
            *options = GameOptions { rules, assist, clock, goal };
        }
    }
}

/// What the games of one match agree on, up to one of them.
#[derive(PartialEq, Eq, Hash)]
struct MatchSoFar {
    goal: MatchGoal,
    rules: RuleSet,
    /// The first player's, and the second's.
    levels: [Option<Level>; 2],
    results: Vec<[u8; 2]>,
}

/// Whether some of these are from an old match that has no record yet.
pub fn has_unmigrated_match(games: &[StoredGame], matches: &MatchFiles) -> bool {
    let is_listed = |id| matches.all().any(|it| it.games.iter().any(|game| game.id == id));
    games.iter().any(|it| it.record.info.old_match.is_some() && !is_listed(it.record.id))
}

/// Gives each old match a record. Its games had no link to each other, only the points of those
/// before. So a match is made from its last game, and earlier games join the one that has their points.
pub fn upgrade_matches(games: &mut [StoredGame], matches: &mut MatchFiles) {
    let mut old_games = Vec::from_iter(games.iter_mut().filter_map(|game| {
        let old = game.record.info.old_match.take()?;
        Some((game, old))
    }));
    if old_games.is_empty() {
        return;
    }
    old_games
        .sort_by_key(|(game, old)| Reverse((old.earlier.len(), game.saved_at, game.record.id)));

    let mut entries: HashMap<GameId, MatchEntry> = matches.all().flat_map(entries_of).collect();
    let mut records: Vec<MatchRecord> = Vec::new();
    // For each game that a new record lacks: the record's index, and when its last game was saved.
    let mut gaps: HashMap<MatchSoFar, Vec<(usize, u64)>> = HashMap::new();
    for (StoredGame { record, saved_at, .. }, old) in old_games {
        let entry = *entries.entry(record.id).or_insert_with(|| {
            let entry = MatchEntry { id: record.id, goal: old.goal, number: old.earlier.len() + 1 };
            let own = own_record(record, entry, &old);
            let so_far = |games: usize| MatchSoFar {
                goal: old.goal,
                rules: record.game.start.rules(),
                levels: [0, 1].map(|player| record.info.seats[side_of(entry, player)].level()),
                results: own.results().take(games).collect(),
            };
            let candidates =
                gaps.get_mut(&so_far(entry.number)).filter(|_| record.outcome.is_some());
            if let Some(index) = candidates.and_then(|it| take_next_after(it, *saved_at)) {
                records[index].games[entry.number - 1].id = record.id;
                return MatchEntry { id: records[index].id, ..entry };
            }
            for number in 1..entry.number {
                gaps.entry(so_far(number)).or_default().push((records.len(), *saved_at));
            }
            records.push(own);
            entry
        });
        record.info.match_entry = Some(entry);
    }
    records.iter().for_each(|record| matches.add(record));
}

fn entries_of(record: &MatchRecord) -> impl Iterator<Item = (GameId, MatchEntry)> {
    let (id, goal) = (record.id, record.goal);
    record
        .games
        .iter()
        .zip(1..)
        .map(move |(game, number)| (game.id, MatchEntry { id, goal, number }))
}

fn side_of(entry: MatchEntry, player: usize) -> Side {
    if entry.player_index(Side::White) == player { Side::White } else { Side::Black }
}

/// The match as far as one game knows it.
fn own_record(game: &GameRecord, entry: MatchEntry, old: &OldMatch) -> MatchRecord {
    let mut record = MatchRecord::new(entry);
    for (by_side, number) in old.earlier.iter().zip(1..) {
        let points = [0, 1].map(|player| by_side[side_of(entry, player) as usize]);
        record.record_game(number, MatchGame { id: record.game_id(number), points: Some(points) });
    }
    let points = game.replay().ok().and_then(|played| entry.points(&played));
    record.record_game(entry.number, MatchGame { id: game.id, points });
    record
}

/// Removes the match that ended soonest after a game was saved, and returns its index.
fn take_next_after(candidates: &mut Vec<(usize, u64)>, saved_at: u64) -> Option<usize> {
    let later = (0..candidates.len()).filter(|&place| candidates[place].1 >= saved_at);
    let place = later.min_by_key(|&place| candidates[place].1)?;
    Some(candidates.swap_remove(place).0)
}

//! Matches up to format 4, which had no record of their own. Each game held only the points of the
//! games before it. `tests/data/saves/4-matches` has samples.

use std::{cmp::Reverse, collections::HashMap};

use serde::Deserialize;

use crate::{
    platform::backend::StorageBackend,
    record::{GameId, GameRecord, Level, MatchEntry, MatchGame, MatchGoal, MatchRecord},
    rules::{RuleSet, Side},
    storage::{
        format::decode,
        library::{GAMES_PREFIX, StoredGame},
        match_files::MatchFiles,
    },
};

/// What a game stored in place of a [`MatchEntry`].
#[derive(Deserialize)]
pub struct OldMatch {
    pub goal: MatchGoal,
    /// The points from each earlier game, ordered by the players' sides in this game.
    earlier: Vec<[u8; 2]>,
}

/// The `match` field of a game: at the top in format 1, and under `particulars` in formats 2 to 4.
#[derive(Deserialize)]
pub struct MatchField {
    #[serde(rename = "match")]
    old_match: Option<OldMatch>,
    particulars: Option<Box<Self>>,
}

impl MatchField {
    pub fn into_match(self) -> Option<OldMatch> {
        self.old_match.or_else(|| self.particulars?.old_match)
    }
}

/// Searching a game's text avoids parsing every game in the library twice.
pub fn may_be_old_match(text: &str) -> bool {
    text.contains("\"earlier\"")
}

pub fn is_of_old_match(game: &StoredGame) -> bool {
    old_match_of(game).is_some()
}

fn old_match_of(game: &StoredGame) -> Option<OldMatch> {
    let text = game.text.as_deref()?;
    if !may_be_old_match(text) {
        return None;
    }
    decode::<MatchField>(text).ok()?.data.into_match()
}

/// Gives a [`MatchEntry`] to each of these freshly read games that belongs to an old match.
pub fn upgrade_matches(games: &mut [StoredGame], matches: &mut MatchFiles) {
    let old_games = games.iter_mut().filter_map(|game| old_match_of(game).map(|old| (game, old)));
    build_matches(old_games.collect(), matches);
}

/// Like [`upgrade_matches`] for one game. If its match has no record yet, this reads all stored
/// games to find the rest of the match.
pub fn upgrade_match(
    game: StoredGame,
    backend: &dyn StorageBackend,
    matches: &mut MatchFiles,
) -> StoredGame {
    let is_listed = matches.all().flat_map(|it| &it.games).any(|it| it.id == game.record.id);
    let needs_others = !is_listed && is_of_old_match(&game);
    let mut games = vec![game];
    if needs_others {
        // An unreadable game is reported when the library is read.
        let entries = backend.read_now(GAMES_PREFIX);
        games.extend(entries.iter().filter_map(|(key, text)| StoredGame::read(key, text).ok()?));
    }
    upgrade_matches(&mut games, matches);
    games.swap_remove(0)
}

/// Identifies an old match up to one of its games.
#[derive(PartialEq, Eq, Hash)]
struct MatchSoFar {
    goal: MatchGoal,
    rules: RuleSet,
    /// By player.
    levels: [Option<Level>; 2],
    results: Vec<[u8; 2]>,
}

/// Builds each match's record from its last game. An earlier game joins the record that has its
/// points.
pub fn build_matches(mut old_games: Vec<(&mut StoredGame, OldMatch)>, matches: &mut MatchFiles) {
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
            if record.outcome.is_some()
                && let Some(candidates) = gaps.get_mut(&so_far(entry.number))
                && let Some(index) = take_next_after(candidates, *saved_at)
            {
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

/// The match up to and including `game`, with derived ids for the earlier games.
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

//! The log, and all that is derived from it. The order in which deeds are added makes no difference.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    sync::OnceLock,
};

use super::{
    achievements::Achievements,
    event::{GameResult, LogEntry, ProfileEvent, ResultKind},
    result_counts::ResultCounts,
};
use crate::{
    record::{GameId, Level},
    rules::RuleSet,
};

const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Profile {
    /// Each deed, with the first time that it was done.
    log: HashMap<ProfileEvent, u64>,
    /// The one ending that counts for each game, with its time.
    results: HashMap<GameId, (GameResult, u64)>,
    latest: u64,
    /// Worked out when it is first wanted after a change.
    achievements: OnceLock<Achievements>,
}

impl Profile {
    /// Returns whether the deed is new.
    pub(crate) fn add(&mut self, LogEntry { at, event: deed }: LogEntry) -> bool {
        let known = self.log.get(&deed).copied();
        if known.is_none_or(|first| at < first) {
            if let ProfileEvent::GameFinished(result) = &deed {
                self.count_result(result, at);
            }
            self.log.insert(deed, at);
            self.latest = self.latest.max(at);
            self.achievements.take();
        }
        known.is_none()
    }

    fn count_result(&mut self, result: &GameResult, at: u64) {
        let takes_precedence = |(counted, counted_at): &(GameResult, u64)| {
            counted == result || precedence(result, at) > precedence(counted, *counted_at)
        };
        if result.kind != ResultKind::SecondTry
            && self.results.get(&result.game).is_none_or(takes_precedence)
        {
            self.results.insert(result.game, (result.clone(), at));
        }
    }

    /// For a deed that is done `now`. Honours go by the order of deeds, so it comes after every
    /// other, even within one millisecond or once the clock has been put back.
    pub(crate) fn next_timestamp(&self, now: u64) -> u64 {
        now.max(self.latest.saturating_add(1))
    }

    pub fn achievements(&self) -> &Achievements {
        self.achievements.get_or_init(|| Achievements::from_log(&self.log(), &self.results()))
    }

    /// The oldest first.
    pub fn log(&self) -> Vec<LogEntry> {
        let logged = self.log.iter().map(|(deed, &at)| LogEntry { at, event: deed.clone() });
        let mut log: Vec<LogEntry> = logged.collect();
        // Format 3 gave several deeds one time, and a puzzle's tries came before its solution.
        log.sort_by_key(|logged| (logged.at, logged.event.is_completion()));
        log
    }

    pub fn is_empty(&self) -> bool {
        self.log.is_empty()
    }

    pub fn has_played(&self) -> bool {
        self.log
            .keys()
            .any(|deed| matches!(deed, ProfileEvent::GameFinished(_) | ProfileEvent::Beat(_)))
    }

    pub fn beaten_levels(&self) -> BTreeSet<Level> {
        let wins = self.results.values().filter(|(result, _)| result.is_win());
        let from_format_1 = self.log.keys().filter_map(|deed| match deed {
            ProfileEvent::Beat(level) => Some(*level),
            _ => None,
        });
        wins.filter_map(|(result, _)| result.plain_level()).chain(from_format_1).collect()
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.log.contains_key(&ProfileEvent::Solved(id.into()))
    }

    pub fn solved_count(&self) -> usize {
        self.log.keys().filter(|deed| matches!(deed, ProfileEvent::Solved(_))).count()
    }

    /// One for each game, the newest first.
    pub fn results(&self) -> Vec<GameResult> {
        let mut results = Vec::from_iter(self.results.values());
        results.sort_by_key(|(result, at)| (Reverse(*at), result.game));
        results.into_iter().map(|(result, _)| result.clone()).collect()
    }

    pub fn result_of(&self, game: GameId) -> Option<&GameResult> {
        self.results.get(&game).map(|(result, _)| result)
    }

    /// How many games, lessons and puzzles were finished after this time.
    pub fn finished_since(&self, time: u64) -> usize {
        self.log.iter().filter(|&(deed, &at)| at > time && deed.is_completion()).count()
    }

    pub fn contains(&self, deed: &ProfileEvent) -> bool {
        self.log.contains_key(deed)
    }

    /// For each rule set and level that has been played, in order.
    pub fn statistics(&self) -> Vec<(RuleSet, Level, ResultCounts)> {
        let mut tallies = HashMap::<_, ResultCounts>::new();
        for result in self.results() {
            let Some(level) = result.plain_level() else { continue };
            tallies.entry((result.rules, level)).or_default().add(&result);
        }
        let rows = tallies.into_iter().map(|((rules, level), tally)| (rules, level, tally));
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_key(|&(rules, level, _)| (rules.to_string(), level));
        rows
    }

    /// The level to try instead, after four wins or four losses in the last five games at this one.
    pub fn suggested_level(&self, rules: RuleSet, level: Level) -> Option<Level> {
        let mut recent = self.results();
        recent.retain(|result| (result.rules, result.plain_level()) == (rules, Some(level)));
        recent.truncate(RECENT_GAMES);
        let mostly = |ended: fn(&GameResult) -> bool| {
            recent.iter().filter(|result| ended(result)).count() >= RECENT_GAMES - 1
        };
        if mostly(GameResult::is_win) {
            level.next()
        } else {
            level.previous().filter(|_| mostly(GameResult::is_loss))
        }
    }
}

/// Orders the endings of one game. The first final one counts. Among those from before format 5,
/// a win counts, or else the last: undos order them even if the computer's clock was put back.
fn precedence(result: &GameResult, at: u64) -> impl Ord {
    let undos = result.aids.map(|aids| aids.undos);
    let is_old = result.kind == ResultKind::Replaceable;
    (is_old.then_some((result.is_win(), undos, at)), Reverse(at), result.is_loss())
}

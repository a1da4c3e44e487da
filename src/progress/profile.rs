//! The log, and all that is derived from it. The order in which deeds are added makes no difference.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::OnceLock,
};

use super::{
    deed::{Deed, GameResult, Logged},
    honours::Honours,
    tally::Tally,
};
use crate::{record::Level, rules::RuleSet};

const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// Each deed, with the first time that it was done.
    log: HashMap<Deed, u64>,
    latest: u64,
    /// Worked out when it is first wanted after a change.
    honours: OnceLock<Honours>,
}

impl Profile {
    /// Returns whether the deed is new.
    pub(crate) fn add(&mut self, Logged { at, deed }: Logged) -> bool {
        let known = self.log.get(&deed).copied();
        if known.is_none_or(|first| at < first) {
            self.log.insert(deed, at);
            self.latest = self.latest.max(at);
            self.honours.take();
        }
        known.is_none()
    }

    /// For a deed that is done `now`. Honours go by the order of deeds, so it comes after every
    /// other, even within one millisecond or once the clock has been put back.
    pub(crate) fn next_time(&self, now: u64) -> u64 {
        now.max(self.latest.saturating_add(1))
    }

    pub fn honours(&self) -> &Honours {
        self.honours.get_or_init(|| Honours::of(&self.log(), &self.results()))
    }

    /// The oldest first.
    pub fn log(&self) -> Vec<Logged> {
        let logged = self.log.iter().map(|(deed, &at)| Logged { at, deed: deed.clone() });
        let mut log: Vec<Logged> = logged.collect();
        log.sort_by_key(|logged| logged.at);
        log
    }

    pub fn is_empty(&self) -> bool {
        self.log.is_empty()
    }

    pub fn has_played(&self) -> bool {
        self.log.keys().any(|deed| matches!(deed, Deed::Finished(_) | Deed::Beat(_)))
    }

    pub fn beaten(&self) -> BTreeSet<Level> {
        let level_of = |deed: &Deed| match deed {
            Deed::Finished(result) => result.plain_level().filter(|_| result.is_win()),
            Deed::Beat(level) => Some(*level),
            _ => None,
        };
        self.log.keys().filter_map(level_of).collect()
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.log.contains_key(&Deed::Solved(id.into()))
    }

    pub fn solved(&self) -> usize {
        self.log.keys().filter(|deed| matches!(deed, Deed::Solved(_))).count()
    }

    /// One for each game, the newest first. A game that was undone and ended again counts by its
    /// last ending, but nothing takes a win away.
    pub fn results(&self) -> Vec<GameResult> {
        let mut by_game = BTreeMap::new();
        for (deed, &at) in &self.log {
            let Deed::Finished(result) = deed else { continue };
            // Undos order a game's endings even if the computer's clock has been put back.
            let rank = (result.is_win(), result.aids.map(|aids| aids.undos), at, result.is_loss());
            let last = by_game.entry(result.game).or_insert((rank, result));
            if rank > last.0 {
                *last = (rank, result);
            }
        }
        let mut results: Vec<_> = by_game.into_values().collect();
        results.sort_by_key(|&((_, _, at, _), _)| std::cmp::Reverse(at));
        results.into_iter().map(|(_, result)| result.clone()).collect()
    }

    /// For each rule set and level that has been played, in order.
    pub fn statistics(&self) -> Vec<(RuleSet, Level, Tally)> {
        let mut tallies = HashMap::<_, Tally>::new();
        for result in self.results() {
            let Some(level) = result.plain_level() else { continue };
            tallies.entry((result.rules, level)).or_default().count(&result);
        }
        let rows = tallies.into_iter().map(|((rules, level), tally)| (rules, level, tally));
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_key(|&(rules, level, _)| (rules.to_string(), level));
        rows
    }

    /// The level to try instead, after four wins or four losses in the last five games at this one.
    pub fn suggestion(&self, rules: RuleSet, level: Level) -> Option<Level> {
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

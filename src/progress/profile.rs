//! The log of events, and queries on it. The order in which entries are added does not matter.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    sync::OnceLock,
};

use super::{
    achievements::Achievements,
    caravans::CaravanLog,
    event::{GameResult, LogEntry, ProfileEvent, ResultKind},
    result_counts::ResultCounts,
};
use crate::{
    journey::{self, PlayerStats},
    record::{GameId, GameRecord, Level},
    rules::RuleSet,
};

const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Profile {
    /// Each event, with its earliest timestamp.
    log: HashMap<ProfileEvent, u64>,
    /// The one result that counts for each game, with its timestamp.
    results: HashMap<GameId, (GameResult, u64)>,
    caravans: CaravanLog,
    latest: u64,
    /// The new entries that storage has not been given yet.
    unsaved: Vec<LogEntry>,
    /// Computed on first use after a change.
    achievements: OnceLock<Achievements>,
}

impl Profile {
    /// Logs something that has just happened. `now` is in milliseconds since 1970.
    pub fn record(&mut self, event: ProfileEvent, now: u64) {
        self.add(LogEntry { at: self.next_timestamp(now), event });
    }

    /// Logs the result and the statistics of a game, if it is finished and counts.
    pub fn record_game(&mut self, record: &GameRecord, now: u64) {
        let Some(result) = GameResult::from_record(record) else { return };
        let GameResult { game, outcome, side, .. } = result;
        self.add_result(result, self.next_timestamp(now));
        if let Ok(played) = record.replay() {
            let stats = PlayerStats::from_game(&played, side);
            self.record(ProfileEvent::GameStats { game, outcome, stats }, now);
        }
        if record.info.has_journey_opponent() {
            self.record_stops(now);
        }
    }

    /// Logs the open stops and the titles, so that a later change to the journey cannot revoke them.
    fn record_stops(&mut self, now: u64) {
        let stars = &self.achievements().stars;
        let mut events = Vec::new();
        for stop in journey::stops() {
            let is_opened = stop.stars_to_unlock > 0 && stars.is_unlocked(stop);
            events.extend(is_opened.then(|| ProfileEvent::StopOpened(stop.id.clone())));
            events.extend(stars.is_champion(stop).then(|| ProfileEvent::TitleWon(stop.id.clone())));
        }
        events.into_iter().for_each(|event| self.record(event, now));
    }

    /// Skips a result whose outcome is already logged, even if other fields differ.
    pub(crate) fn add_result(&mut self, result: GameResult, at: u64) {
        if self.result_of(result.game).is_none_or(|known| known.outcome != result.outcome) {
            self.add(LogEntry { at, event: ProfileEvent::GameFinished(result) });
        }
    }

    /// Adds an entry that is not in storage. If its event is new, it will be saved.
    pub(crate) fn add(&mut self, entry: LogEntry) {
        if self.merge(entry.clone()) {
            self.unsaved.push(entry);
        }
    }

    pub(crate) fn take_unsaved(&mut self) -> Vec<LogEntry> {
        std::mem::take(&mut self.unsaved)
    }

    /// Adds an entry that was read from storage. Returns whether its event is new.
    pub(crate) fn merge(&mut self, LogEntry { at, event }: LogEntry) -> bool {
        let known = self.log.get(&event).copied();
        if known.is_none_or(|first| at < first) {
            match &event {
                ProfileEvent::GameFinished(result) => self.count_result(result, at),
                ProfileEvent::CaravanStep(step) => self.caravans.add_step(step, at),
                ProfileEvent::CaravanEnded(result) => self.caravans.add_result(*result),
                _ => {}
            }
            if event.may_earn_something() {
                self.achievements.take();
            }
            self.log.insert(event, at);
            self.latest = self.latest.max(at);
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

    /// The timestamp for a new event. Achievements depend on the order of events, so it is later
    /// than every other, even within one millisecond or after the system clock was put back.
    fn next_timestamp(&self, now: u64) -> u64 {
        now.max(self.latest.saturating_add(1))
    }

    pub fn achievements(&self) -> &Achievements {
        self.achievements.get_or_init(|| {
            Achievements::from_log(&self.entries(ProfileEvent::may_earn_something), &self.results())
        })
    }

    pub fn caravans(&self) -> &CaravanLog {
        &self.caravans
    }

    /// Oldest first.
    pub fn log(&self) -> Vec<LogEntry> {
        self.entries(|_| true)
    }

    fn entries(&self, is_wanted: fn(&ProfileEvent) -> bool) -> Vec<LogEntry> {
        let wanted = self.log.iter().filter(|(event, _)| is_wanted(event));
        let mut log =
            Vec::from_iter(wanted.map(|(event, &at)| LogEntry { at, event: event.clone() }));
        // Among events with one timestamp, a puzzle's attempts must precede its solution.
        log.sort_by_key(|entry| (entry.at, entry.event.is_completion()));
        log
    }

    pub fn is_empty(&self) -> bool {
        self.log.is_empty()
    }

    pub fn has_played(&self) -> bool {
        self.log.keys().any(|event| {
            matches!(event, ProfileEvent::GameFinished(_) | ProfileEvent::LevelBeaten(_))
        })
    }

    pub fn beaten_levels(&self) -> BTreeSet<Level> {
        let wins = self.results.values().filter(|(result, _)| result.is_win());
        let credited = self.log.keys().filter_map(|event| match event {
            ProfileEvent::LevelBeaten(level) => Some(*level),
            _ => None,
        });
        wins.filter_map(|(result, _)| result.plain_level()).chain(credited).collect()
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.log.contains_key(&ProfileEvent::Solved(id.into()))
    }

    pub fn solved_count(&self) -> usize {
        self.log.keys().filter(|event| matches!(event, ProfileEvent::Solved(_))).count()
    }

    /// The counted result of each game, newest first.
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
        self.log.iter().filter(|&(event, &at)| at > time && event.is_completion()).count()
    }

    pub fn contains(&self, event: &ProfileEvent) -> bool {
        self.log.contains_key(event)
    }

    /// Result counts for each rule set and level that has been played, sorted.
    pub fn statistics(&self) -> Vec<(RuleSet, Level, ResultCounts)> {
        let mut counts_by_level = HashMap::<_, ResultCounts>::new();
        for result in self.results() {
            let Some(level) = result.plain_level() else { continue };
            counts_by_level.entry((result.rules, level)).or_default().add(&result);
        }
        let rows =
            counts_by_level.into_iter().map(|((rules, level), counts)| (rules, level, counts));
        let mut rows: Vec<_> = rows.collect();
        rows.sort_by_key(|&(rules, level, _)| (rules.to_string(), level));
        rows
    }

    /// Suggests the next level up or down, after four wins or losses in the last five games.
    pub fn suggested_level(&self, rules: RuleSet, level: Level) -> Option<Level> {
        let mut recent = self.results();
        recent.retain(|result| (result.rules, result.plain_level()) == (rules, Some(level)));
        recent.truncate(RECENT_GAMES);
        let mostly = |ended: fn(&GameResult) -> bool| {
            recent.iter().filter(|result| ended(result)).count() >= RECENT_GAMES - 1
        };
        if mostly(GameResult::is_win) {
            level.next()
        } else if mostly(GameResult::is_loss) {
            level.previous()
        } else {
            None
        }
    }
}

/// Ranks the results of one game; the greatest counts. Among final results, the first counts.
/// Replaceable results outrank those: a win counts, or else the last. The undo count orders them
/// even if the system clock was put back.
fn precedence(result: &GameResult, at: u64) -> impl Ord {
    let undos = result.aids.map(|aids| aids.undos);
    let is_replaceable = result.kind == ResultKind::Replaceable;
    (is_replaceable.then_some((result.is_win(), undos, at)), Reverse(at), result.is_loss())
}

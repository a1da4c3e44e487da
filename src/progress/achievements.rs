//! Stars, feats, ratings and daily results, derived by replaying the profile's log in order.

use std::collections::{HashMap, HashSet};

use super::{
    daily::DailyResults,
    event::{GameResult, LogEntry, ProfileEvent, ResultKind},
    feats::{Feat, FeatContext},
    prizes::Prize,
    rating::Rating,
    result_counts::ResultCounts,
    stars::Stars,
};
use crate::{
    journey::{self, Stop},
    record::GameId,
    rules::{Outcome, Preset},
};

#[derive(Clone, Debug, Default)]
pub struct Achievements {
    pub stars: Stars,
    pub daily: DailyResults,
    /// Each feat, with the event that earned it.
    feats: Vec<(Feat, ProfileEvent)>,
    /// Each stop, with the game that unlocked it.
    unlocked_stops: Vec<(&'static Stop, GameId)>,
    /// Each stop, with the game that beat its last unbeaten opponent. Oldest first.
    completed_stops: Vec<(&'static Stop, GameId)>,
    /// Each prize, with the game that won it.
    prizes: Vec<(Prize, GameId)>,
    /// The rating after each game, oldest first.
    ratings: HashMap<Preset, Vec<(GameId, Rating)>>,
    result_counts: HashMap<Preset, ResultCounts>,
    best_runs: HashMap<Preset, usize>,
}

/// A win over the last unbeaten opponent of a stop, or of the whole journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Champion(&'static Stop),
    JourneysEnd,
}

impl Achievements {
    /// `results` has the counted result of each game, newest first.
    pub(super) fn from_log(log: &[LogEntry], results: &[GameResult]) -> Self {
        let mut achievements = Self::default();
        let star_results = results_for_stars(log, results);
        let mut solved = HashSet::new();
        let mut won_presets = HashSet::new();
        for LogEntry { event, .. } in log {
            let mut result = None;
            let mut stats = None;
            let mut day = None;
            let mut run = 0;
            match event {
                ProfileEvent::GameFinished(finished) => {
                    result = star_results.get(&(finished.game, finished.outcome))
                }
                ProfileEvent::GameStats { game, outcome, stats: game_stats } => {
                    result = star_results.get(&(*game, *outcome));
                    stats = Some(game_stats);
                }
                ProfileEvent::Solved(id) => _ = solved.insert(id.as_str()),
                ProfileEvent::LevelBeaten(level) => achievements.stars.record_beaten_level(*level),
                ProfileEvent::StopOpened(id) => _ = achievements.stars.opened.insert(id.clone()),
                ProfileEvent::TitleWon(id) => _ = achievements.stars.titles.insert(id.clone()),
                ProfileEvent::Daily(date, attempt) => {
                    achievements.daily.record(*date, attempt);
                    day = Some(*date);
                }
                ProfileEvent::CaravanStep(_) => {}
                ProfileEvent::CaravanEnded(ended) => {
                    day = ended.day();
                    day.into_iter().for_each(|day| achievements.daily.record_caravan(day));
                }
                ProfileEvent::RunScore(rules, score) => {
                    let best = achievements.best_runs.entry(rules.nearest_preset()).or_default();
                    *best = *score.max(best);
                    run = *score;
                }
            }
            if let Some(result) = result {
                won_presets.extend(result.is_win().then(|| result.rules.nearest_preset()));
                achievements.count_stars(result, stats);
            }
            let Self { stars, daily, feats, .. } = &mut achievements;
            let context = FeatContext {
                result,
                stats,
                day,
                run,
                stars,
                daily,
                solved: &solved,
                won_presets: &won_presets,
            };
            for feat in context.earned_feats() {
                if feats.iter().all(|(earned, _)| *earned != feat) {
                    feats.push((feat, event.clone()));
                }
            }
        }
        let rated = results.iter().rev().filter(|result| result.is_rated());
        rated.for_each(|result| achievements.update_rating(result));
        achievements
    }

    fn count_stars(&mut self, result: &GameResult, stats: Option<&journey::PlayerStats>) {
        // Looking for prizes after every result would slow a long log down.
        let before = self.stars.is_improved_by(result, stats).then(|| self.stars.clone());
        self.stars.record(result, stats);
        if result.is_win()
            && let Some(level) = result.plain_level()
        {
            self.stars.record_beaten_level(level);
        }
        if let Some(before) = before {
            let won = Prize::all().filter(|it| it.is_owned(&self.stars) && !it.is_owned(&before));
            self.prizes.extend(won.map(|prize| (prize, result.game)));
            let is_opened =
                |stop: &&Stop| self.stars.is_unlocked(stop) && !before.is_unlocked(stop);
            let opened = journey::stops().iter().filter(is_opened);
            self.unlocked_stops.extend(opened.map(|stop| (stop, result.game)));
        }
        for stop in journey::stops().iter().filter(|it| self.stars.is_champion(it)) {
            if self.completed_stops.iter().all(|&(won, _)| won != stop) {
                self.completed_stops.push((stop, result.game));
            }
        }
    }

    fn update_rating(&mut self, result: &GameResult) {
        let preset = result.rules.nearest_preset();
        let rating = self.rating(preset).after_game(result.strength(), result.outcome, result.side);
        self.ratings.entry(preset).or_default().push((result.game, rating));
        self.result_counts.entry(preset).or_default().add(result);
    }

    pub fn rating(&self, preset: Preset) -> Rating {
        self.ratings(preset).last().map_or_else(Rating::default, |&(_, rating)| rating)
    }

    /// The rating after each game, oldest first.
    pub fn ratings(&self, preset: Preset) -> &[(GameId, Rating)] {
        self.ratings.get(&preset).map_or(&[], Vec::as_slice)
    }

    /// The rating before a game, and after it.
    pub fn rating_change(&self, preset: Preset, game: GameId) -> Option<[Rating; 2]> {
        let ratings = self.ratings(preset);
        let index = ratings.iter().rposition(|&(id, _)| id == game)?;
        let before = ratings[..index].last().map_or_else(Rating::default, |&(_, rating)| rating);
        Some([before, ratings[index].1])
    }

    /// Counts every rated game, against any opponent.
    pub fn tally(&self, preset: Preset) -> ResultCounts {
        self.result_counts.get(&preset).copied().unwrap_or_default()
    }

    pub fn best_run(&self, preset: Preset) -> usize {
        self.best_runs.get(&preset).copied().unwrap_or(0)
    }

    pub fn has(&self, feat: Feat) -> bool {
        self.feats.iter().any(|(earned, _)| *earned == feat)
    }

    /// The feats that were earned by an event that matches `predicate`.
    pub fn feats_earned_by(
        &self,
        predicate: impl Fn(&ProfileEvent) -> bool,
    ) -> impl Iterator<Item = Feat> {
        self.feats.iter().filter(move |(_, event)| predicate(event)).map(|&(feat, _)| feat)
    }

    pub fn milestone_of(&self, game: GameId) -> Option<Milestone> {
        let index = self.completed_stops.iter().position(|&(_, by)| by == game)?;
        if index + 1 == journey::stops().len() {
            Some(Milestone::JourneysEnd)
        } else {
            Some(Milestone::Champion(self.completed_stops[index].0))
        }
    }

    pub fn prizes_won_by(&self, game: GameId) -> Vec<Prize> {
        self.prizes.iter().filter(|&&(_, by)| by == game).map(|&(prize, _)| prize).collect()
    }

    pub fn stop_unlocked_by(&self, game: GameId) -> Option<&'static Stop> {
        self.unlocked_stops.iter().find(|&&(_, by)| by == game).map(|&(stop, _)| stop)
    }
}

/// The results that can earn stars and feats, as first logged. A result that another window reached
/// after the game already had one is a second try, and so counts only on the journey.
fn results_for_stars(
    log: &[LogEntry],
    results: &[GameResult],
) -> HashMap<(GameId, Outcome), GameResult> {
    let counted: HashSet<&GameResult> = results.iter().collect();
    let mut star_results = HashMap::new();
    for LogEntry { event, .. } in log {
        let ProfileEvent::GameFinished(result) = event else { continue };
        let mut ending = result.clone();
        if result.kind == ResultKind::Final && !counted.contains(result) {
            ending.kind = ResultKind::SecondTry;
        }
        let is_on_journey = result.persona.as_ref().is_some_and(|it| it.opponent.is_some());
        if ending.kind != ResultKind::SecondTry || is_on_journey {
            star_results.entry((result.game, result.outcome)).or_insert(ending);
        }
    }
    star_results
}

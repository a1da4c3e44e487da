//! What has to be worked out by going through the log in order.

use std::collections::{HashMap, HashSet};

use super::{
    daily::DailyResults,
    event::{GameResult, LogEntry, ProfileEvent, ResultKind},
    feats::{Feat, FeatContext},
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
    /// Each with the deed that earned it.
    feats: Vec<(Feat, ProfileEvent)>,
    /// Each with the game that opened it.
    unlocked_stops: Vec<(&'static Stop, GameId)>,
    /// Each with the game that left nobody unbeaten there, the oldest first.
    completed_stops: Vec<(&'static Stop, GameId)>,
    /// After each game, the oldest first.
    ratings: HashMap<Preset, Vec<(GameId, Rating)>>,
    result_counts: HashMap<Preset, ResultCounts>,
    best_runs: HashMap<Preset, usize>,
}

/// A win that leaves nobody unbeaten: at a stop, or anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Champion(&'static Stop),
    JourneysEnd,
}

impl Achievements {
    /// `results` has one for each game, the newest first.
    pub(super) fn from_log(log: &[LogEntry], results: &[GameResult]) -> Self {
        let mut honours = Self::default();
        let endings = results_for_stars(log, results);
        let (mut solved, mut won_at) = (HashSet::new(), HashSet::new());
        for LogEntry { event: deed, .. } in log {
            let (mut result, mut facts, mut day, mut run) = (None, None, None, 0);
            match deed {
                ProfileEvent::GameFinished(finished) => {
                    result = endings.get(&(finished.game, finished.outcome))
                }
                ProfileEvent::GameStats { game, outcome, facts: noted } => {
                    (result, facts) = (endings.get(&(*game, *outcome)), Some(noted));
                }
                ProfileEvent::Solved(id) => _ = solved.insert(id.as_str()),
                ProfileEvent::Beat(level) => honours.stars.record_beaten_level(*level),
                ProfileEvent::Daily(date, effort) => {
                    honours.daily.record(*date, effort);
                    day = Some(*date);
                }
                ProfileEvent::RunScore(rules, score) => {
                    let best = honours.best_runs.entry(rules.nearest_preset()).or_default();
                    (*best, run) = (*score.max(best), *score);
                }
            }
            if let Some(result) = result {
                won_at.extend(result.is_win().then(|| result.rules.nearest_preset()));
                honours.count_stars(result, facts);
            }
            let Self { stars, daily: diary, feats, .. } = &mut honours;
            let (solved, won_at) = (&solved, &won_at);
            for feat in (FeatContext {
                result,
                stats: facts,
                day,
                run,
                stars,
                daily: diary,
                solved,
                won_presets: won_at,
            })
            .earned_feats()
            {
                if feats.iter().all(|(earned, _)| *earned != feat) {
                    feats.push((feat, deed.clone()));
                }
            }
        }
        results.iter().rev().for_each(|result| honours.update_rating(result));
        honours
    }

    fn count_stars(&mut self, result: &GameResult, facts: Option<&journey::PlayerStats>) {
        let shut: Vec<_> =
            journey::stops().iter().filter(|it| !self.stars.is_unlocked(it)).collect();
        self.stars.record(result, facts);
        if let Some(level) = result.plain_level().filter(|_| result.is_win()) {
            self.stars.record_beaten_level(level);
        }
        let opened = shut.into_iter().filter(|stop| self.stars.is_unlocked(stop));
        self.unlocked_stops.extend(opened.map(|stop| (stop, result.game)));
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

    /// After each game, the oldest first.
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

    /// Of every rated game, whoever the opponent.
    pub fn tally(&self, preset: Preset) -> ResultCounts {
        self.result_counts.get(&preset).copied().unwrap_or_default()
    }

    pub fn best_run(&self, preset: Preset) -> usize {
        self.best_runs.get(&preset).copied().unwrap_or(0)
    }

    pub fn has(&self, feat: Feat) -> bool {
        self.feats.iter().any(|(earned, _)| *earned == feat)
    }

    /// Those that were earned by a deed of this description.
    pub fn feats_earned_by(
        &self,
        is_it: impl Fn(&ProfileEvent) -> bool,
    ) -> impl Iterator<Item = Feat> {
        self.feats.iter().filter(move |(_, deed)| is_it(deed)).map(|&(feat, _)| feat)
    }

    pub fn milestone_of(&self, game: GameId) -> Option<Milestone> {
        let index = self.completed_stops.iter().position(|&(_, by)| by == game)?;
        Some(match index + 1 == journey::stops().len() {
            true => Milestone::JourneysEnd,
            false => Milestone::Champion(self.completed_stops[index].0),
        })
    }

    pub fn stop_unlocked_by(&self, game: GameId) -> Option<&'static Stop> {
        self.unlocked_stops.iter().find(|&&(_, by)| by == game).map(|&(stop, _)| stop)
    }
}

/// Each ending that can earn stars and feats, as it was first logged. One that another window
/// reached after the game already had its result is a second try, and so counts only on the journey.
fn results_for_stars(
    log: &[LogEntry],
    results: &[GameResult],
) -> HashMap<(GameId, Outcome), GameResult> {
    let counted: HashSet<&GameResult> = results.iter().collect();
    let mut endings = HashMap::new();
    for LogEntry { event: deed, .. } in log {
        let ProfileEvent::GameFinished(result) = deed else { continue };
        let mut ending = result.clone();
        if result.kind == ResultKind::Final && !counted.contains(result) {
            ending.kind = ResultKind::SecondTry;
        }
        let is_on_journey = result.persona.as_ref().is_some_and(|it| it.opponent.is_some());
        if ending.kind != ResultKind::SecondTry || is_on_journey {
            endings.entry((result.game, result.outcome)).or_insert(ending);
        }
    }
    endings
}

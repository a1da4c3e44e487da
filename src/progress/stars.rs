//! The stars earned on the journey, and what they unlock.

use std::collections::{HashMap, HashSet};

use super::event::GameResult;
use crate::{
    journey::{self, Opponent, PlayerStats, Stop},
    record::Level,
    view::Msg,
};

/// The stars that count towards unlocking stops, for each level up to the highest beaten in free
/// play.
const HEAD_START: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Stars {
    earned: HashMap<&'static str, [bool; 3]>,
    highest_beaten: Option<Level>,
    /// The ids of the stops that the log has as opened, and as won.
    pub(super) opened: HashSet<String>,
    pub(super) titles: HashSet<String>,
}

impl Stars {
    /// The three stars: for the win, for using no hint or undo, and for the challenge.
    pub fn earned_by(result: &GameResult, stats: Option<&PlayerStats>) -> Option<[bool; 3]> {
        let terms = journey::star_terms(result.persona.as_ref()?)?;
        let is_enough = terms.is_enough(result.outcome, result.side);
        let is_met = stats.is_some_and(|stats| terms.challenge.is_met(stats, result.outcome));
        Some([true, result.is_unaided(), is_met].map(|star| star && is_enough))
    }

    pub(super) fn record(&mut self, result: &GameResult, stats: Option<&PlayerStats>) {
        let opponent = result.persona.as_ref().and_then(Opponent::from_persona);
        if let Some((opponent, new)) = opponent.zip(Self::earned_by(result, stats)) {
            let stars = self.earned.entry(&opponent.id).or_default();
            *stars = std::array::from_fn(|index| stars[index] || new[index]);
        }
    }

    /// Whether the result earns a new star, or beats a higher level than any before.
    pub(super) fn is_improved_by(&self, result: &GameResult, stats: Option<&PlayerStats>) -> bool {
        let opponent = result.persona.as_ref().and_then(Opponent::from_persona);
        let has_new_star = opponent.zip(Self::earned_by(result, stats)).is_some_and(|(it, new)| {
            self.for_opponent(it).into_iter().zip(new).any(|(had, has)| has && !had)
        });
        has_new_star || (result.is_win() && result.plain_level() > self.highest_beaten)
    }

    pub(super) fn record_beaten_level(&mut self, level: Level) {
        self.highest_beaten = self.highest_beaten.max(Some(level));
    }

    pub fn for_opponent(&self, opponent: &Opponent) -> [bool; 3] {
        self.earned.get(&*opponent.id).copied().unwrap_or_default()
    }

    pub fn has_beaten(&self, opponent: &Opponent) -> bool {
        self.for_opponent(opponent)[0]
    }

    /// The opponent to suggest at a stop: the first unbeaten, or else the first with a star left to
    /// earn, or else the last.
    pub fn next_at(&self, stop: &'static Stop) -> Option<&'static Opponent> {
        self.first_to_play(stop.opponents.iter()).or(stop.opponents.last())
    }

    pub fn earned_at(&self, stop: &Stop) -> usize {
        stop.opponents
            .iter()
            .flat_map(|opponent| self.for_opponent(opponent))
            .filter(|&star| star)
            .count()
    }

    pub fn total(&self) -> usize {
        journey::stops().iter().map(|stop| self.earned_at(stop)).sum()
    }

    pub fn max_at(stop: &Stop) -> usize {
        3 * stop.opponents.len()
    }

    pub fn max_total() -> usize {
        journey::stops().iter().map(Self::max_at).sum()
    }

    /// Whether any encounter has been played to its end.
    pub fn has_started(&self) -> bool {
        !self.earned.is_empty()
    }

    /// The highest level beaten in free play, and the stars that it is worth.
    pub fn head_start(&self) -> Option<(Level, usize)> {
        self.highest_beaten.map(|level| (level, HEAD_START * usize::from(level.number())))
    }

    /// Says how many stars unlock `stop`, and how many the player has.
    pub fn unlock_message(&self, stop: &Stop) -> Msg {
        let message = Msg::OpensAt { toll: stop.stars_to_unlock, stars: self.total() };
        let head_start = self.head_start().map(|(level, stars)| Msg::HeadStart { level, stars });
        head_start.into_iter().fold(message, Msg::then)
    }

    pub fn total_with_head_start(&self) -> usize {
        self.total() + self.head_start().map_or(0, |(_, stars)| stars)
    }

    pub fn is_unlocked(&self, stop: &Stop) -> bool {
        self.opened.contains(&stop.id) || self.total_with_head_start() >= stop.stars_to_unlock
    }

    /// The last stop that is open.
    pub fn furthest_stop(&self) -> &'static Stop {
        let stops = journey::stops();
        stops.iter().rfind(|stop| self.is_unlocked(stop)).unwrap_or(&stops[0])
    }

    /// A stop's last opponent is locked until the others there are beaten.
    pub fn can_play(&self, opponent: &Opponent) -> bool {
        let stop = opponent.stop();
        let is_last = stop.opponents.last() == Some(opponent);
        let is_beaten = |it| it == opponent || self.has_beaten(it);
        self.is_unlocked(stop)
            && (!is_last || self.has_beaten(opponent) || stop.opponents.iter().all(is_beaten))
    }

    pub fn is_champion(&self, stop: &Stop) -> bool {
        self.titles.contains(&stop.id) || stop.opponents.iter().all(|it| self.has_beaten(it))
    }

    /// The opponent to suggest after `last`, wrapping round: the next unbeaten, at the same stop if
    /// there is one, or else the next with a star left to earn.
    pub fn next_after(&self, last: Option<&Opponent>) -> Option<&'static Opponent> {
        let mut open: Vec<_> = journey::opponents().filter(|it| self.can_play(it)).collect();
        let start = open.iter().position(|&it| Some(it) == last).map_or(0, |index| index + 1);
        open.rotate_left(start);
        open.sort_by_key(|it| self.has_beaten(it) || Some(it.stop()) != last.map(Opponent::stop));
        self.first_to_play(open.into_iter())
    }

    fn first_to_play(
        &self,
        among: impl Iterator<Item = &'static Opponent>,
    ) -> Option<&'static Opponent> {
        among
            .filter(|it| self.for_opponent(it).contains(&false))
            .min_by_key(|it| self.has_beaten(it))
    }
}

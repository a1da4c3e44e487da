//! The runs of the Caravan in the profile's log.
//!
//! Each step names the one before it, by a hash of all the steps so far. Where two windows or
//! devices have gone on differently from the same step, the earlier one counts, and so neither gives
//! a second try.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::OnceLock,
};

use serde::{Deserialize, Serialize};

use crate::{
    caravan::{Run, RunEnding, RunPhase, RunStep, content},
    record::{Day, GameId, RunId, RunSeed, codec},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LoggedStep {
    #[serde(with = "codec::text")]
    run: RunId,
    /// The hash of the earlier steps.
    after: u32,
    step: RunStep,
    /// The score after the step, for a release that cannot replay the run.
    score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RunResult {
    #[serde(with = "codec::text")]
    pub run: RunId,
    pub ending: RunEnding,
    pub score: u32,
    /// Whether it was the day's first try, and the player made a move in it.
    pub counts_for_day: bool,
}

#[derive(Clone, Debug, Default)]
pub struct CaravanLog {
    logs: HashMap<RunId, RunLog>,
    results: Vec<RunResult>,
}

#[derive(Clone, Debug, Default)]
struct RunLog {
    /// The earliest step after each hash, with its timestamp.
    steps: HashMap<u32, (u64, LoggedStep)>,
    /// Computed on first use after a change.
    replayed: OnceLock<Option<StoredRun>>,
}

#[derive(Clone, Debug)]
pub struct StoredRun {
    pub id: RunId,
    /// `None` if this release cannot replay it.
    pub run: Option<Run>,
    pub score: u32,
    /// Whether it is the try that counts for its seed's day.
    pub is_daily: bool,
    begun_at: u64,
    /// The hash of all its steps.
    hash: u32,
}

const NO_STEPS: u32 = 0;

impl LoggedStep {
    pub fn first(run: RunId, is_daily: bool) -> Self {
        let step = RunStep::Begin { edition: content().edition, is_daily };
        Self { run, after: NO_STEPS, step, score: 0 }
    }

    fn hash(&self) -> u32 {
        // JSON is the stored form, and so stays the same from release to release.
        let step = serde_json::to_string(&self.step).unwrap_or_default();
        GameId::derived_from(&format!("{} {step}", self.after)).seed() as u32
    }
}

impl RunResult {
    /// The day whose streak it counts for.
    pub fn day(self) -> Option<Day> {
        if self.counts_for_day { self.run.seed.day() } else { None }
    }
}

impl StoredRun {
    /// Takes a step, and returns it for the log. `None` if the step is not allowed.
    pub fn take(&mut self, step: RunStep) -> Option<LoggedStep> {
        let run = self.run.as_mut()?;
        run.apply(&step)?;
        self.score = run.score();
        let logged = LoggedStep { run: self.id, after: self.hash, step, score: self.score };
        self.hash = logged.hash();
        Some(logged)
    }

    /// `None` while the run can go on.
    pub fn result(&self) -> Option<RunResult> {
        let run = self.run.as_ref();
        let RunPhase::Over(ending) = run.map_or(RunPhase::Over(RunEnding::Outdated), Run::phase)
        else {
            return None;
        };
        let counts_for_day = self.is_daily && run.is_some_and(|run| run.player_turns() > 0);
        Some(RunResult { run: self.id, ending, score: self.score, counts_for_day })
    }

    /// The same in every window, and different for each player of the same run.
    pub fn game_id(&self, stage: usize) -> GameId {
        GameId::derived_from(&format!("{} {} {stage}", self.id, self.begun_at))
    }
}

impl RunLog {
    fn replay(&self) -> Option<StoredRun> {
        let (begun_at, first) = self.steps.get(&NO_STEPS)?;
        let RunStep::Begin { edition, is_daily } = first.step else { return None };
        let mut stored = StoredRun {
            id: first.run,
            run: (edition == content().edition).then(|| Run::new(first.run.seed)),
            score: 0,
            is_daily,
            begun_at: *begun_at,
            hash: first.hash(),
        };
        // The bound ends a cycle, which two equal hashes could make.
        for _ in 1..self.steps.len() {
            let Some((_, logged)) = self.steps.get(&stored.hash) else { break };
            if stored.take(logged.step.clone()).as_ref() != Some(logged) {
                stored =
                    StoredRun { run: None, score: logged.score, hash: logged.hash(), ..stored };
            }
        }
        Some(stored)
    }
}

impl CaravanLog {
    pub(super) fn add_step(&mut self, step: &LoggedStep, at: u64) {
        let log = self.logs.entry(step.run).or_default();
        // The hash breaks a tie, so that the order in which steps are read does not matter.
        let is_earlier =
            |(known_at, known): &(u64, LoggedStep)| (at, step.hash()) < (*known_at, known.hash());
        if log.steps.get(&step.after).is_none_or(is_earlier) {
            log.steps.insert(step.after, (at, step.clone()));
            log.replayed.take();
        }
    }

    pub(super) fn add_result(&mut self, result: RunResult) {
        self.results.push(result);
    }

    pub fn get(&self, id: RunId) -> Option<&StoredRun> {
        let log = self.logs.get(&id)?;
        log.replayed.get_or_init(|| log.replay()).as_ref()
    }

    /// The id for one more run with this seed.
    pub fn next_id(&self, seed: RunSeed) -> RunId {
        let attempts = self.logs.keys().filter(|id| id.seed == seed).map(|id| id.attempt);
        RunId { seed, attempt: attempts.max().map_or(0, |last| last.saturating_add(1)) }
    }

    pub fn first(&self, seed: RunSeed) -> Option<&StoredRun> {
        self.get(RunId { seed, attempt: 0 })
    }

    pub fn latest(&self, seed: RunSeed) -> Option<&StoredRun> {
        self.get(RunId { seed, attempt: self.next_id(seed).attempt.checked_sub(1)? })
    }

    /// `None` while the run can go on. A run keeps the result that an earlier release has logged.
    pub fn result(&self, stored: &StoredRun) -> Option<RunResult> {
        let is_logged = |it: &&RunResult| (it.run, it.score) == (stored.id, stored.score);
        let logged = if stored.run.is_none() { self.results.iter().find(is_logged) } else { None };
        logged.copied().or(stored.result())
    }

    /// The runs that were left before their end, the newest first. An update may have stopped some.
    pub fn unfinished(&self) -> Vec<&StoredRun> {
        let ended = self.results.iter().map(|it| it.run).collect::<HashSet<_>>();
        let open = self.logs.keys().filter(|id| !ended.contains(id));
        let mut runs = Vec::from_iter(open.filter_map(|&id| self.get(id)));
        runs.sort_by_key(|stored| (Reverse(stored.begun_at), stored.id));
        runs
    }

    /// Among the runs that have ended or been stopped.
    pub fn best_score(&self, grade: u8) -> u32 {
        let stopped = self.unfinished().into_iter().filter_map(StoredRun::result);
        let results = self.results.iter().copied().chain(stopped);
        results.filter(|it| it.run.seed.grade == grade).map(|it| it.score).max().unwrap_or(0)
    }

    pub fn highest_open_grade(&self) -> u8 {
        let finished = self.results.iter().filter(|it| it.ending == RunEnding::Finished);
        let highest = finished.map(|it| it.run.seed.grade).max().unwrap_or(0);
        highest.saturating_add(1).min(RunSeed::LAST_GRADE)
    }

    pub fn is_newest(&self, stored: &StoredRun) -> bool {
        self.last_begun_at() == Some(stored.begun_at)
    }

    fn last_begun_at(&self) -> Option<u64> {
        self.logs.values().filter_map(|log| Some(log.steps.get(&NO_STEPS)?.0)).max()
    }

    /// The seed of the next free run. It stays the same until a run is begun, so that its champion
    /// can be shown beforehand.
    pub fn free_seed(&self, today: Day, grade: u8) -> RunSeed {
        /// Numbers from here up are no dates.
        const FIRST: u32 = 100_000_000;
        let hash =
            GameId::derived_from(&format!("{today} {grade} {:?}", self.last_begun_at())).seed();
        RunSeed { number: FIRST + (hash % u64::from(9 * FIRST)) as u32, grade }
    }
}

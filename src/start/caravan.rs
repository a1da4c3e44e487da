//! Beginning runs of the Caravan, and keeping a run and the game on the board in step.

use crate::{
    caravan::{RunPhase, RunStep},
    game::{GameSetup, Session, activity::EngineQuery},
    progress::{LoggedStep, Profile, ProfileEvent, StoredRun},
    record::{Day, RunId, RunSeed},
};

/// How a skirmish on the board compares with its run.
#[derive(Debug)]
pub enum RunComparison {
    /// The run lacks these steps, if any.
    Ahead(Vec<RunStep>),
    /// The run has gone on differently, as in another window, and this is its game.
    Differs(Box<Session>),
    /// The profile has no such run, or this release cannot replay it.
    NoRun,
}

/// The latest run with this seed, or else a new one.
pub fn open(seed: RunSeed, today: Day, profile: &mut Profile, now: u64) -> RunId {
    match profile.caravans().latest(seed) {
        Some(stored) => stored.id,
        None => begin(seed, today, profile, now),
    }
}

/// The first run with a day's seed counts for that day, unless the day is past. A link from a
/// friend whose date is ahead therefore gives no second try.
pub fn begin(seed: RunSeed, today: Day, profile: &mut Profile, now: u64) -> RunId {
    let id = profile.caravans().next_id(seed);
    let is_daily = id.attempt == 0 && seed.day().is_some_and(|day| day >= today);
    profile.record(ProfileEvent::CaravanStep(LoggedStep::first(id, is_daily)), now);
    id
}

/// Logs the step, and the run's result if that ends it. Returns whether the step was allowed.
pub fn take_step(id: RunId, step: RunStep, profile: &mut Profile, now: u64) -> bool {
    let Some(mut stored) = profile.caravans().get(id).cloned() else { return false };
    let Some(logged) = stored.take(step) else { return false };
    profile.record(ProfileEvent::CaravanStep(logged), now);
    if let Some(result) = stored.result() {
        profile.record(ProfileEvent::CaravanEnded(result), now);
    }
    true
}

/// `None` unless the run is waiting for its next position.
pub fn set_up_query(id: RunId, profile: &Profile) -> Option<EngineQuery> {
    let run = profile.caravans().get(id)?.run.as_ref()?;
    let RunPhase::SettingUp(road) = run.phase() else { return None };
    Some(EngineQuery::to_compose(&run.terms(road)))
}

/// The skirmish that the run is in, or has last played.
pub(super) fn latest_session(id: RunId, setup: &GameSetup, profile: &Profile) -> Option<Session> {
    let stored = profile.caravans().get(id)?;
    session_of(stored, stored.run.as_ref()?.skirmishes().len().checked_sub(1)?, setup)
}

fn session_of(stored: &StoredRun, stage: usize, setup: &GameSetup) -> Option<Session> {
    let skirmish = stored.run.as_ref()?.skirmishes().get(stage)?;
    Some(Session::of_skirmish(stored.game_id(stage), stored.id, skirmish, setup.journey_assist))
}

/// `None` if the session is no skirmish.
pub fn compare(session: &Session, setup: &GameSetup, profile: &Profile) -> Option<RunComparison> {
    let info = session.skirmish()?;
    let Some(stored) = profile.caravans().get(info.run) else { return Some(RunComparison::NoRun) };
    if let Some(steps) = missing_steps(session, stored, info.stage) {
        return Some(RunComparison::Ahead(steps));
    }
    let logged = session_of(stored, info.stage, setup);
    Some(logged.map_or(RunComparison::NoRun, |it| RunComparison::Differs(it.into())))
}

/// `None` if no steps lead from the run to the session.
fn missing_steps(session: &Session, stored: &StoredRun, stage: usize) -> Option<Vec<RunStep>> {
    let mut run = stored.run.clone()?;
    let mut steps = Vec::new();
    while let Some(step) = session.next_step(run.skirmishes().get(stage)?) {
        run.current().filter(|it| it.terms.stage == stage)?;
        run.apply(&step)?;
        steps.push(step);
    }
    session.agrees_with(&run.skirmishes()[stage]).then_some(steps)
}

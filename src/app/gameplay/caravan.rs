//! Opens runs of the Caravan, logs their steps, and has the engine compose their skirmishes.

use bevy::prelude::*;

use super::{
    events::{PositionComposed, ReplaceCause, ReplaceGame},
    schedule::GameplaySystems,
};
use crate::{
    app::shared::{CaravanCommand, Navigate, Notice, Page, RunSettingUp, WakeTimer},
    caravan::{Run, RunPhase, RunStep},
    game::{CurrentGame, EngineStatus},
    platform,
    progress::Profile,
    record::{GameId, RunId},
    start::{
        StartGame,
        caravan::{self, RunComparison},
    },
    storage::Settings,
    view::Msg,
};

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<CurrentGame>.or_eager(resource_changed::<Profile>);
    app.init_resource::<RunSettingUp>()
        .add_message::<CaravanCommand>()
        .add_observer(log_composed_position)
        .add_systems(
            Update,
            (
                (apply_commands, end_setting_up).chain().in_set(GameplaySystems::Caravan),
                sync_run.run_if(has_news).in_set(GameplaySystems::LogRun),
            ),
        );
}

fn apply_commands(
    mut requests: MessageReader<CaravanCommand>,
    mut profile: ResMut<Profile>,
    mut commands: Commands,
) {
    for request in requests.read().cloned() {
        let today = platform::today();
        let now = platform::now();
        let id = match request {
            CaravanCommand::Open(seed) => caravan::open(seed, today, &mut profile, now),
            CaravanCommand::Retry(id)
                if profile.caravans().next_id(id.seed).attempt == id.attempt + 1 =>
            {
                caravan::begin(id.seed, today, &mut profile, now)
            }
            // A second press, or another window, has already begun the next try.
            CaravanCommand::Retry(id) => caravan::open(id.seed, today, &mut profile, now),
            CaravanCommand::Continue(id) => id,
            CaravanCommand::Choose(id, step) => {
                // A refused choice was made already, and the run then shows how it stands.
                caravan::take_step(id, step, &mut profile, now);
                id
            }
        };
        commands.run_system_cached_with(go_on, id);
    }
}

/// Does whatever the run is waiting for: composing, playing, or showing its page.
fn go_on(
    In(id): In<RunId>,
    profile: Res<Profile>,
    mut setting_up: ResMut<RunSettingUp>,
    mut commands: Commands,
) {
    let run = profile.caravans().get(id).and_then(|stored| stored.run.as_ref());
    setting_up.0 = None;
    match run.map(Run::phase) {
        Some(RunPhase::SettingUp(_)) => setting_up.0 = Some(id),
        Some(RunPhase::Playing) => _ = commands.write_message(StartGame::Skirmish(id)),
        _ => _ = commands.write_message(Navigate::Open(Page::Run(id))),
    }
}

fn log_composed_position(
    composed: On<PositionComposed>,
    setting_up: Res<RunSettingUp>,
    time: Res<Time<Real>>,
    mut timer: ResMut<WakeTimer>,
    mut profile: ResMut<Profile>,
) {
    let Some(id) = setting_up.0 else { return };
    let step = RunStep::set_up(composed.0.as_deref());
    caravan::take_step(id, step, &mut profile, platform::now());
    // `end_setting_up` has already run in this frame.
    timer.wake_at(time.elapsed());
}

/// If the engine has failed, the run stays as it is, and going on with it asks the engine again.
fn end_setting_up(
    engine: Res<EngineStatus>,
    profile: Res<Profile>,
    mut setting_up: ResMut<RunSettingUp>,
    mut commands: Commands,
) {
    let Some(id) = setting_up.0 else { return };
    let query = caravan::set_up_query(id, &profile);
    if query.is_none() {
        // The position has arrived, from the engine or from another window.
        commands.run_system_cached_with(go_on, id);
    } else if let Some(error) = engine.failure()
        && engine.query() == query.as_ref()
    {
        setting_up.0 = None;
        commands.write_message(Navigate::CloseDialogs);
        commands.write_message(Notice(error.clone().into()));
    }
}

/// Logs what has happened on the board, or else puts the run's own game there.
fn sync_run(
    game: Res<CurrentGame>,
    settings: Res<Settings>,
    mut profile: ResMut<Profile>,
    mut reported: Local<Option<GameId>>,
    mut commands: Commands,
) {
    let session = game.session();
    let Some(id) = session.skirmish().map(|it| it.run) else { return };
    match caravan::compare(session, &settings.new_game, &profile) {
        Some(RunComparison::Ahead(steps)) => {
            for step in steps {
                caravan::take_step(id, step, &mut profile, platform::now());
            }
        }
        Some(RunComparison::Differs(logged)) => {
            let cause = ReplaceCause::PlayedElsewhere;
            commands.trigger(ReplaceGame { cause, ..ReplaceGame::new(*logged) });
        }
        Some(RunComparison::NoRun) if !session.is_over() && *reported != Some(session.id()) => {
            *reported = Some(session.id());
            let is_outdated = profile.caravans().get(id).is_some_and(|it| it.run.is_none());
            commands.write_message(Notice(if is_outdated {
                Msg::RunOutdated
            } else {
                Msg::SkirmishWithoutRun
            }));
        }
        _ => {}
    }
}

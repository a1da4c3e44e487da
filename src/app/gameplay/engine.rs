//! Keeps track of what the engine should be working on, and applies its replies.
//! `app/engine_client.rs` carries the requests to the engine's thread or worker.

use bevy::prelude::*;

use super::{
    events::{PositionComposed, ReplaceGame},
    schedule::GameplaySystems,
};
use crate::{
    app::shared::{RetryEngine, RunSettingUp},
    engine::{Answer, Reply},
    game::{Activity, CurrentGame, EngineStatus},
    progress::Profile,
    start::caravan,
    view::GameEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EngineStatus>()
        .add_message::<Reply>()
        .add_message::<RetryEngine>()
        .add_observer(|_: On<ReplaceGame>, engine: ResMut<EngineStatus>| forget_query(engine))
        .add_systems(
            Update,
            (
                // A reply is stale if this frame has already opened a dialog or a study.
                (update_query, apply_replies)
                    .chain()
                    .run_if(on_message::<Reply>)
                    .in_set(GameplaySystems::EngineReply),
                (forget_query.run_if(on_message::<RetryEngine>), update_query)
                    .chain()
                    .in_set(GameplaySystems::QueryEngine),
            ),
        );
}

fn update_query(
    activity: Res<Activity>,
    game: Res<CurrentGame>,
    setting_up: Res<RunSettingUp>,
    profile: Res<Profile>,
    mut engine: ResMut<EngineStatus>,
) {
    let for_run = setting_up.0.and_then(|id| caravan::set_up_query(id, &profile));
    engine.set_query(for_run.or_else(|| activity.shown(&game).engine_query()));
}

/// The next [`update_query`] then asks the engine anew, even for the same position.
fn forget_query(mut engine: ResMut<EngineStatus>) {
    engine.set_query(None);
}

fn apply_replies(
    mut replies: MessageReader<Reply>,
    mut engine: ResMut<EngineStatus>,
    mut activity: ResMut<Activity>,
    mut game: ResMut<CurrentGame>,
    mut events: MessageWriter<GameEvent>,
    mut commands: Commands,
) {
    for Reply { id, answer, millis } in replies.read().cloned() {
        if engine.awaited_reply() != Some(id) {
            continue;
        } else if let Ok(Answer::Composed(composition)) = answer {
            commands.trigger(PositionComposed(composition));
            engine.set_query(None);
            continue;
        }
        match answer.and_then(|answer| activity.apply_engine_answer(answer, millis, &mut game)) {
            Ok(new_events) => {
                events.write_batch(new_events);
                engine.set_query(None);
            }
            Err(error) => engine.fail(error),
        }
    }
}

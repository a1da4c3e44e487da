//! Keeps the pace of whatever the board plays by itself: a replay, or a line that is being shown.

use std::time::Duration;

use bevy::prelude::*;

use super::shared::{Animating, AppSystems, Ask, Cover, Model, WakeTimer};
use crate::game::PlayCommand;

const PAUSE: Duration = Duration::from_millis(600);

/// When the next turn is to be shown, on the real clock.
#[derive(Resource, Default)]
struct NextStep(Option<Duration>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextStep>().add_systems(
        Update,
        (
            take_step.in_set(AppSystems::Input),
            (plan_step.run_if(board_rests), drop_step.run_if(not(board_rests)))
                .after(AppSystems::Present),
        ),
    );
}

fn board_rests(model: Res<Model>, animating: Res<Animating>, cover: Cover) -> bool {
    model.table().activity().wants_autoplay_step() && !**animating && !cover.hides_board()
}

fn plan_step(time: Res<Time<Real>>, mut next: ResMut<NextStep>, mut alarm: ResMut<WakeTimer>) {
    alarm.wake_at(*next.0.get_or_insert(time.elapsed() + PAUSE));
}

fn drop_step(mut next: ResMut<NextStep>) {
    next.0 = None;
}

fn take_step(time: Res<Time<Real>>, mut next: ResMut<NextStep>, mut ask: MessageWriter<Ask>) {
    if next.0.take_if(|due| time.elapsed() >= *due).is_some() {
        ask.write(Ask(PlayCommand::AutoplayStep.into()));
    }
}

//! Keeps the pace of whatever the board plays by itself: a replay, or a line that is being shown.

use std::time::Duration;

use bevy::prelude::*;

use super::shared::{Alarm, Animating, Ask, Cover, Model, Phase};
use crate::play::Intent;

const PAUSE: Duration = Duration::from_millis(600);

/// When the next turn is to be shown, on the real clock.
#[derive(Resource, Default)]
struct NextStep(Option<Duration>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextStep>().add_systems(
        Update,
        (
            take_step.in_set(Phase::Input),
            (plan_step.run_if(board_rests), drop_step.run_if(not(board_rests)))
                .after(Phase::Present),
        ),
    );
}

fn board_rests(model: Res<Model>, animating: Res<Animating>, cover: Cover) -> bool {
    model.table().activity().wants_step() && !**animating && !cover.hides_board()
}

fn plan_step(time: Res<Time<Real>>, mut next: ResMut<NextStep>, mut alarm: ResMut<Alarm>) {
    alarm.set(*next.0.get_or_insert(time.elapsed() + PAUSE));
}

fn drop_step(mut next: ResMut<NextStep>) {
    next.0 = None;
}

fn take_step(time: Res<Time<Real>>, mut next: ResMut<NextStep>, mut ask: MessageWriter<Ask>) {
    if next.0.take_if(|due| time.elapsed() >= *due).is_some() {
        ask.write(Ask(Intent::Step.into()));
    }
}

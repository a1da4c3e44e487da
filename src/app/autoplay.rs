//! Paces the turns that the board plays by itself: a replay, or a line that is being demonstrated.

use std::time::Duration;

use bevy::prelude::*;

use super::shared::{Animating, AppSystems, BoardViewParam, PageStack, WakeTimer};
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
            (schedule_step.run_if(is_ready_for_step), cancel_step.run_if(not(is_ready_for_step)))
                .after(AppSystems::Present),
        ),
    );
}

fn is_ready_for_step(
    board: BoardViewParam,
    animating: Res<Animating>,
    pages: Res<PageStack>,
) -> bool {
    board.view().shown().wants_autoplay_step() && !**animating && !pages.blocks_board_input()
}

fn schedule_step(time: Res<Time<Real>>, mut next: ResMut<NextStep>, mut timer: ResMut<WakeTimer>) {
    timer.wake_at(*next.0.get_or_insert(time.elapsed() + PAUSE));
}

fn cancel_step(mut next: ResMut<NextStep>) {
    next.0 = None;
}

fn take_step(
    time: Res<Time<Real>>,
    mut next: ResMut<NextStep>,
    mut play: MessageWriter<PlayCommand>,
) {
    if next.0.take_if(|due| time.elapsed() >= *due).is_some() {
        play.write(PlayCommand::AutoplayStep);
    }
}

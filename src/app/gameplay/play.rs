//! Applies the player's moves and commands, and runs the clocks.

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::RngExt;

use super::{
    events::{GameInfoChanged, ReplaceGame},
    rng::GameRng,
    schedule::GameplaySystems,
};
use crate::{
    app::shared::{Animating, BoardViewParam, Page, PageStack, WakeTimer},
    game::{Activity, CurrentGame, GameCommand, PlayCommand, TickContext},
    onboarding,
    progress::Profile,
    record::Offer,
    storage::Settings,
    view::GameEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlayCommand>().add_message::<GameCommand>().add_systems(
        Update,
        (
            (enable_coach, tick_context.pipe(tick)).chain().in_set(GameplaySystems::ChargeClock),
            // The second tick starts or stops the clock for the position that the commands left.
            (
                apply_play_commands,
                apply_game_commands,
                tick_context.pipe(tick),
                wake_for_next_second,
            )
                .chain()
                .in_set(GameplaySystems::Play),
        ),
    );
}

fn apply_play_commands(
    mut requests: MessageReader<PlayCommand>,
    mut activity: ResMut<Activity>,
    mut game: ResMut<CurrentGame>,
    mut events: MessageWriter<GameEvent>,
) {
    for &command in requests.read() {
        let was_over = game.session().is_over();
        events.write_batch(activity.apply(command, &mut game));
        if !was_over && game.session().is_over() {
            // Leave the other commands for the next frame, so that the result is saved first.
            break;
        }
    }
}

fn apply_game_commands(
    mut requests: MessageReader<GameCommand>,
    mut activity: ResMut<Activity>,
    mut game: ResMut<CurrentGame>,
    mut rng: ResMut<GameRng>,
    mut events: MessageWriter<GameEvent>,
    mut commands: Commands,
) {
    for command in requests.read() {
        let before = game.session().info().clone();
        let agrees_to_restart = *command == GameCommand::AnswerOffer(true)
            && matches!(game.session().offer(), Some((Offer::Restart, _)))
            && activity.study().is_none();
        events.write_batch(activity.apply_to_game(command.clone(), &mut game));
        commands.trigger(GameInfoChanged { before, after: game.session().info().clone() });
        if agrees_to_restart {
            commands.trigger(ReplaceGame::new(game.session().restarted(rng.random())));
        }
    }
}

fn enable_coach(settings: Res<Settings>, mut game: ResMut<CurrentGame>) {
    let is_coached = onboarding::is_coached(game.session(), &settings);
    // This flag is not saved, and a change to the game would save it.
    game.bypass_change_detection().set_coach_enabled(is_coached);
}

/// Whether a turn is being animated, or will be from this frame on.
#[derive(SystemParam)]
struct Animations<'w, 's> {
    animating: Res<'w, Animating>,
    events: MessageReader<'w, 's, GameEvent>,
}

fn tick_context(
    time: Res<Time<Real>>,
    pages: Res<PageStack>,
    board: BoardViewParam,
    settings: Res<Settings>,
    profile: Res<Profile>,
    mut animations: Animations,
) -> TickContext {
    let starting =
        animations.events.read().filter(|it| matches!(it, GameEvent::Animate(_))).count();
    TickContext {
        now: time.elapsed(),
        is_covered: pages.blocks_board_input() || *pages.screen() == Page::Study,
        is_clock_covered: onboarding::should_explain_huffing(board.view(), &settings, &profile),
        is_animating: **animations.animating || starting > 0,
    }
}

/// A running clock changes the game in every frame. The game counts as changed, and so is saved,
/// only when a clock shows another second or stops.
fn tick(
    In(context): In<TickContext>,
    mut game: ResMut<CurrentGame>,
    mut events: MessageWriter<GameEvent>,
) {
    let display_before = game.clock_display();
    let mut new_events = Vec::new();
    game.bypass_change_detection().tick(context, &mut new_events);
    if game.clock_display() != display_before {
        game.set_changed();
    }
    events.write_batch(new_events);
}

fn wake_for_next_second(
    game: Res<CurrentGame>,
    time: Res<Time<Real>>,
    mut timer: ResMut<WakeTimer>,
) {
    if let Some(wait) = game.time_to_next_second() {
        timer.wake_at(time.elapsed() + wait);
    }
}

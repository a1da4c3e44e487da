//! The resources between the game and the board's drawing, which never reads the game itself.

use bevy::prelude::*;

use super::{
    board_view_param::BoardViewParam, clip_playback::ClipPlayback, pages::on_title,
    schedule::AppSystems,
};
use crate::{
    game::{BoardActivity, CurrentGame},
    onboarding,
    progress::{Profile, itinerary},
    rules::{BySide, Side},
    storage::Settings,
    view::BoardScene,
};

/// The pieces and marks to draw.
#[derive(Resource, Deref, PartialEq)]
pub struct CurrentScene(BoardScene);

/// Whether the board is still animating a turn.
#[derive(Resource, Default, Deref)]
pub struct Animating(pub bool);

/// Whether the board is dealing the pieces, or celebrating the end of a game.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum BoardPhase {
    #[default]
    None,
    Deal,
    Finale,
}

/// How many of each side's pieces are in the trays. It lags behind the scene during a turn.
#[derive(Resource, Default, Deref)]
pub struct TrayCounts(pub(in crate::app) BySide<usize>);

/// The systems that set [`CurrentScene`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SceneSystems;

pub(super) fn plugin(app: &mut App) {
    let scene = app.world().resource::<CurrentGame>().scene(Side::White);
    app.insert_resource(CurrentScene(scene))
        .init_resource::<BoardPhase>()
        .init_resource::<TrayCounts>()
        .add_systems(
            Update,
            (show_title_scene.run_if(on_title), show_activity_scene.run_if(not(on_title)))
                .in_set(SceneSystems)
                .in_set(AppSystems::Derive),
        );
}

fn show_title_scene(
    game: Res<CurrentGame>,
    settings: Res<Settings>,
    profile: Res<Profile>,
    mut scene: ResMut<CurrentScene>,
) {
    let setup = &settings.new_game;
    scene.set_if_neq(CurrentScene(itinerary::title_scene(game.session(), setup, &profile)));
}

fn show_activity_scene(
    board: BoardViewParam,
    clip: Res<ClipPlayback>,
    settings: Res<Settings>,
    profile: Res<Profile>,
    mut scene: ResMut<CurrentScene>,
) {
    let of_activity = || onboarding::scene(board.view(), &settings, &profile);
    scene.set_if_neq(CurrentScene(clip.scene.clone().unwrap_or_else(of_activity)));
}

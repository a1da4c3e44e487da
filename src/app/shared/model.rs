//! The game as a resource, the only system that changes it, and the resources derived from it.

use bevy::prelude::*;

use super::{
    menus::{Cover, PageStack},
    schedule::{AppSystems, Screen},
    wake_timer::WakeTimer,
};
use crate::{
    game::TickContext,
    house::{House, Order},
    platform,
    rules::BySide,
    storage::Settings,
    view::{BoardScene, GameEvent, Msg},
};

/// It derefs for reading only, and its field is private: other modules have to send an [`Ask`].
#[derive(Resource, Deref)]
pub struct Model(House);

/// The queue that pointers, keys, menus and the engine all write to.
#[derive(Message)]
pub struct Ask(pub Order);

#[derive(Message)]
pub struct Happened(pub GameEvent);

/// The model's settings. Unlike the model, it counts as changed only when it has.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Preferences(Settings);

/// All that the board knows of the game.
#[derive(Resource, Deref, PartialEq)]
pub struct CurrentScene(BoardScene);

/// The colour of the journey's stop that is on show.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Tint(Option<[u8; 3]>);

/// Whether the board is still showing a turn.
#[derive(Resource, Default, Deref)]
pub struct Animating(pub(in crate::app) bool);

/// What the board is marking, if anything.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum BoardPhase {
    #[default]
    None,
    Deal,
    Finale,
}

/// How many of each side's pieces have been sent to the trays. It lags the scene during a turn.
#[derive(Resource, Default, Deref)]
pub struct TrayCounts(pub(in crate::app) BySide<usize>);

/// Where [`BoardScene`] is set.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SceneSystems;

#[derive(Message)]
struct Told(Msg);

impl Model {
    pub(in crate::app) fn new(house: House) -> Self {
        Self(house)
    }
}

impl Preferences {
    pub(in crate::app) fn reduced_motion(&self) -> bool {
        self.reduces_motion(platform::prefers_reduced_motion())
    }
}

pub(super) fn plugin(app: &mut App) {
    let scene = app.world().resource::<Model>().table().scene();
    app.add_message::<Ask>()
        .add_message::<Happened>()
        .add_message::<Told>()
        .insert_resource(CurrentScene(scene))
        .init_resource::<Preferences>()
        .init_resource::<Tint>()
        .init_resource::<Animating>()
        .init_resource::<BoardPhase>()
        .init_resource::<TrayCounts>()
        .add_systems(Update, apply_orders.in_set(AppSystems::Apply))
        .add_systems(
            Update,
            (
                copy_settings,
                choose_dye,
                queue_notices,
                set_alarm,
                stage_title.run_if(in_state(Screen::Title)).in_set(SceneSystems),
                stage_table.run_if(in_state(Screen::Game)).in_set(SceneSystems),
            )
                .in_set(AppSystems::Derive),
        );
}

fn apply_orders(
    mut asked: MessageReader<Ask>,
    time: Res<Time<Real>>,
    cover: Cover,
    animating: Res<Animating>,
    mut model: ResMut<Model>,
    mut happened: MessageWriter<Happened>,
    mut told: MessageWriter<Told>,
) {
    let (now, is_covered, is_animating) = (time.elapsed(), cover.hides_board(), **animating);
    let mut events = model.0.tick(TickContext { now, is_covered, is_animating });
    for Ask(order) in asked.read() {
        events.extend(model.0.apply(order.clone()));
    }
    happened.write_batch(events.into_iter().map(Happened));
    told.write_batch(model.0.take_notices().into_iter().map(Told));
}

fn copy_settings(model: Res<Model>, mut preferences: ResMut<Preferences>) {
    preferences.set_if_neq(Preferences(model.settings().clone()));
}

fn choose_dye(model: Res<Model>, screen: Res<State<Screen>>, mut dye: ResMut<Tint>) {
    dye.set_if_neq(Tint(model.stop_on_show(*screen == Screen::Title).map(|stop| stop.tint)));
}

fn queue_notices(mut told: MessageReader<Told>, mut menus: ResMut<PageStack>) {
    menus.notices.extend(told.read().map(|Told(notice)| notice.clone()));
}

fn set_alarm(model: Res<Model>, mut alarm: ResMut<WakeTimer>) {
    if let Some(at) = model.next_tick() {
        alarm.wake_at(at);
    }
}

fn stage_title(model: Res<Model>, mut scene: ResMut<CurrentScene>) {
    scene.set_if_neq(CurrentScene(model.title_scene()));
}

fn stage_table(model: Res<Model>, mut scene: ResMut<CurrentScene>) {
    scene.set_if_neq(CurrentScene(model.scene()));
}

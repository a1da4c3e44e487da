//! The game as a resource, the only system that changes it, and the resources derived from it.

use bevy::prelude::*;

use super::{
    alarm::Alarm,
    menus::{Cover, Menus},
    schedule::{Phase, Screen},
};
use crate::{
    house::{House, Order},
    platform,
    play::Moment,
    rules::BySide,
    store::Settings,
    view::{Event, Msg, Scene},
};

/// It derefs for reading only, and its field is private: other modules have to send an [`Ask`].
#[derive(Resource, Deref)]
pub struct Model(House);

/// The queue that pointers, keys, menus and the engine all write to.
#[derive(Message)]
pub struct Ask(pub Order);

#[derive(Message)]
pub struct Happened(pub Event);

/// The model's settings. Unlike the model, it counts as changed only when it has.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Preferences(Settings);

/// All that the board knows of the game.
#[derive(Resource, Deref, PartialEq)]
pub struct BoardScene(Scene);

/// The colour of the journey's stop that is on show.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Dye(Option<[u8; 3]>);

/// Whether the board is still showing a turn.
#[derive(Resource, Default, Deref)]
pub struct Animating(pub(in crate::app) bool);

/// What the board is marking, if anything.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Ceremony {
    #[default]
    None,
    Deal,
    Finale,
}

/// How many of each side's pieces have been sent to the trays. It lags the scene during a turn.
#[derive(Resource, Default, Deref)]
pub struct Trays(pub(in crate::app) BySide<usize>);

/// Where [`BoardScene`] is set.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Staging;

#[derive(Message)]
struct Told(Msg);

impl Model {
    pub(in crate::app) fn new(house: House) -> Self {
        Self(house)
    }
}

impl Preferences {
    pub(in crate::app) fn is_calm(&self) -> bool {
        self.reduces_motion(platform::prefers_reduced_motion())
    }
}

pub(super) fn plugin(app: &mut App) {
    let scene = app.world().resource::<Model>().table().scene();
    app.add_message::<Ask>()
        .add_message::<Happened>()
        .add_message::<Told>()
        .insert_resource(BoardScene(scene))
        .init_resource::<Preferences>()
        .init_resource::<Dye>()
        .init_resource::<Animating>()
        .init_resource::<Ceremony>()
        .init_resource::<Trays>()
        .add_systems(Update, apply_orders.in_set(Phase::Apply))
        .add_systems(
            Update,
            (
                copy_settings,
                choose_dye,
                queue_notices,
                set_alarm,
                stage_title.run_if(in_state(Screen::Title)).in_set(Staging),
                stage_table.run_if(in_state(Screen::Game)).in_set(Staging),
            )
                .in_set(Phase::Derive),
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
    let mut events = model.0.tick(Moment { now, is_covered, is_animating });
    for Ask(order) in asked.read() {
        events.extend(model.0.apply(order.clone()));
    }
    happened.write_batch(events.into_iter().map(Happened));
    told.write_batch(model.0.take_notices().into_iter().map(Told));
}

fn copy_settings(model: Res<Model>, mut preferences: ResMut<Preferences>) {
    preferences.set_if_neq(Preferences(model.settings().clone()));
}

fn choose_dye(model: Res<Model>, screen: Res<State<Screen>>, mut dye: ResMut<Dye>) {
    dye.set_if_neq(Dye(model.stop_on_show(*screen == Screen::Title).map(|stop| stop.dye)));
}

fn queue_notices(mut told: MessageReader<Told>, mut menus: ResMut<Menus>) {
    menus.notices.extend(told.read().map(|Told(notice)| notice.clone()));
}

fn set_alarm(model: Res<Model>, mut alarm: ResMut<Alarm>) {
    if let Some(at) = model.next_tick() {
        alarm.set(at);
    }
}

fn stage_title(model: Res<Model>, mut scene: ResMut<BoardScene>) {
    scene.set_if_neq(BoardScene(model.title_scene()));
}

fn stage_table(model: Res<Model>, mut scene: ResMut<BoardScene>) {
    scene.set_if_neq(BoardScene(model.scene()));
}

//! The game as a resource, and the only system that changes it.

use bevy::prelude::*;

use super::{Opening, Phase, Screen, board::BoardScene};
use crate::{
    platform,
    play::{Event, Intent, Scene, Settings, Table},
    rules::Position,
};

/// It derefs for reading only, and its field is private: other modules have to send an [`Ask`].
#[derive(Resource, Deref)]
pub struct GameTable(Table);

#[derive(Resource, Default, Deref, DerefMut, PartialEq)]
pub struct Preferences(pub Settings);

impl Preferences {
    pub fn is_calm(&self) -> bool {
        self.reduces_motion(platform::prefers_reduced_motion())
    }
}

/// The queue that pointers, keys, menus and the engine all write to.
#[derive(Message)]
pub(super) struct Ask(pub Intent);

#[derive(Message)]
pub(super) struct Happened(pub Event);

pub(super) fn plugin(opening: Opening) -> impl Plugin {
    move |app: &mut App| {
        let preferences = Preferences::default();
        let session = match opening.clone() {
            Opening::Given(game) => {
                preferences.new_game.session_from(*game, platform::fresh_seed())
            }
            Opening::Title | Opening::Play => preferences.new_game.session(platform::fresh_seed()),
        };
        let table = Table::new(session);
        app.insert_resource(BoardScene(Scene::of_table(&table)))
            .insert_resource(GameTable(table))
            .insert_resource(preferences)
            .add_message::<Ask>()
            .add_message::<Happened>()
            .add_systems(
                Update,
                (apply_intents, mark_beaten_level, fill_scene).chain().in_set(Phase::Apply),
            );
    }
}

fn apply_intents(
    mut asked: MessageReader<Ask>,
    mut table: ResMut<GameTable>,
    mut happened: MessageWriter<Happened>,
) {
    for Ask(intent) in asked.read() {
        happened.write_batch(table.0.apply(intent.clone()).into_iter().map(Happened));
    }
}

fn mark_beaten_level(table: Res<GameTable>, mut preferences: ResMut<Preferences>) {
    if table.is_changed()
        && let Some(level) = table.session().beaten_level()
    {
        preferences.beaten.insert(level);
    }
}

fn fill_scene(
    table: Res<GameTable>,
    screen: Res<State<Screen>>,
    mut scene: ResMut<BoardScene>,
    mut happened: MessageWriter<Happened>,
) {
    if screen.is_changed() {
        happened.write(Happened(if screen.is_added() {
            Event::Started
        } else {
            Event::Rearranged
        }));
    } else if !table.is_changed() {
        return;
    }
    scene.set_if_neq(BoardScene(match screen.get() {
        Screen::Title => Scene::of_position(&Position::start(default()), table.viewpoint()),
        Screen::Game => Scene::of_table(&table),
    }));
}

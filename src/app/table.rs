//! The game as a resource, and the only system that changes it.

use bevy::prelude::*;

use super::{
    Opening, Phase, Screen,
    board::{BoardScene, Playback},
    saving::Saves,
};
use crate::{
    archive::Archive,
    platform::{self, Storage},
    play::{
        Event, Intent, Players, Scene, Settings, Table,
        study::{Progress, Study},
    },
    rules::{Position, Side},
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

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ask>().add_message::<Happened>().add_systems(
        Update,
        (apply_intents, note_achievements, fill_scene).chain().in_set(Phase::Apply),
    );
}

/// Reads what was saved, and sets out the first game.
pub(super) fn seat_players(app: &mut App, opening: Opening, storage: Storage) {
    let (mut archive, settings, unfinished) = Archive::open(storage);
    let session = match (opening, unfinished) {
        (Opening::Title | Opening::Play, Some(session)) => session,
        (opening, _) => {
            let session = match opening {
                Opening::Given(game) => {
                    settings.new_game.session_from(*game, platform::fresh_seed())
                }
                _ => settings
                    .new_game
                    .with_players(Players::AgainstComputer)
                    .session(platform::fresh_seed()),
            };
            archive.decline_to_continue();
            archive.begin(&session);
            session
        }
    };
    let table = Table::new(session);
    app.insert_resource(BoardScene(Scene::of_table(&table)))
        .insert_resource(GameTable(table))
        .insert_resource(Preferences(settings))
        .insert_resource(Saves(archive));
}

fn apply_intents(
    mut asked: MessageReader<Ask>,
    (time, screen, playback): (Res<Time<Real>>, Res<State<Screen>>, Res<Playback>),
    mut table: ResMut<GameTable>,
    mut happened: MessageWriter<Happened>,
) {
    // A ticking clock counts as a change, and so is saved, only every few seconds.
    let coarse_time = |table: &Table| {
        table
            .session()
            .clock()
            .map(|clock| Side::BOTH.map(|side| clock.millis_left(side).div_ceil(5000)))
    };
    let before = coarse_time(&table);
    let mut events = table.bypass_change_detection().0.tick(
        time.elapsed(),
        *screen == Screen::Game,
        playback.is_playing(),
    );
    if !events.is_empty() || coarse_time(&table) != before {
        table.set_changed();
    }
    for Ask(intent) in asked.read() {
        events.extend(table.0.apply(intent.clone()));
    }
    happened.write_batch(events.into_iter().map(Happened));
}

fn note_achievements(table: Res<GameTable>, mut preferences: ResMut<Preferences>) {
    if table.is_changed()
        && let Some(level) = table.session().beaten_level()
    {
        preferences.beaten.insert(level);
    }
    if let Some(Study::Exercise(exercise)) = table.study().filter(|_| table.is_changed())
        && exercise.progress() == Progress::Done
    {
        preferences.solved.insert(exercise.script.id.clone());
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

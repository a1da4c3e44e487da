//! The plugins that run the game, apart from input and drawing. They need no window, so
//! `tests/play` runs them in a headless `App`.
//!
//! | plugin | reads | changes |
//! |---|---|---|
//! | `play` | `PlayCommand`, `GameCommand` | `CurrentGame`, `Activity` |
//! | `engine` | `Reply`, `RetryEngine` | `EngineStatus`, and plays the engine's answer |
//! | `studies` | `OpenStudy`, `OpenReplay` | the study in `Activity` |
//! | `start_game` | `StartGame`, `ConfirmAbandon` | triggers `ReplaceGame` |
//! | `by_link` | `OpenLink`, `ShareFinished` | triggers `ReplaceGame` |
//! | `caravan` | `CaravanCommand`, changes to `CurrentGame` | the runs in `Profile`; writes `StartGame` |
//! | `replace_game` | `ReplaceGame` | which game `CurrentGame` holds |
//! | `navigation` | `Navigate` | `PageStack` |
//! | `settings` | `ChangeSettings` | `Settings` |
//! | `progress` | `GameRecordChanged`, changes to `Activity` | `Profile` |
//! | `library` | `LibraryCommand` | `Library` |
//! | `saving` | changes to the resources above | `Store`, and loads what storage has read |

mod by_link;
mod caravan;
mod engine;
mod events;
mod library;
mod navigation;
mod play;
mod progress;
mod replace_game;
mod rng;
mod saving;
mod schedule;
mod settings;
mod start_game;
mod studies;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub use self::{
    by_link::PendingLinks,
    saving::{RefreshFromStorage, is_current_game_saved},
};
use super::shared::{Animating, Notice, Page, PageStack, WakeTimer};
use crate::{
    platform::backend::StorageBackend, record::GameRecord, start::StartupData, view::GameEvent,
};

/// What the app is started with.
pub struct LaunchOptions {
    pub storage: Box<dyn StorageBackend>,
    /// The game from a link or the command line.
    pub requested_game: Option<GameRecord>,
    /// The page to open if no game was requested and no study was left open.
    pub first_page: Page,
    /// Whether a newcomer's first game is the journey's first encounter, and not a free game.
    pub starts_journey: bool,
    pub seed: u64,
}

/// Loads the stored data into resources, and adds the gameplay plugins.
pub fn add_gameplay(app: &mut App, options: LaunchOptions) {
    let was_game_requested = options.requested_game.is_some();
    let mut rng = ChaCha8Rng::seed_from_u64(options.seed);
    let data = StartupData::load(
        options.storage,
        options.requested_game,
        options.starts_journey,
        rng.random(),
    );
    let first_page = if data.activity.study().is_some() {
        Page::Study
    } else if was_game_requested {
        app.insert_resource(saving::GameWasRequested);
        Page::Game
    } else {
        options.first_page
    };
    app.insert_resource(data.game)
        .insert_resource(data.activity)
        .insert_resource(data.settings)
        .insert_resource(data.profile)
        .insert_resource(data.store)
        .insert_resource(PageStack::new(first_page))
        .insert_resource(rng::GameRng(rng))
        .init_resource::<Animating>()
        .init_resource::<WakeTimer>()
        .add_message::<GameEvent>()
        .add_message::<Notice>()
        .add_plugins((
            schedule::plugin,
            play::plugin,
            engine::plugin,
            studies::plugin,
            start_game::plugin,
            by_link::plugin,
            caravan::plugin,
            replace_game::plugin,
            navigation::plugin,
            settings::plugin,
            progress::plugin,
            library::plugin,
            saving::plugin,
        ));
    if let Some(link) = data.friends_link {
        app.world_mut().trigger(events::OpenLink(link));
        app.world_mut().flush();
    }
}

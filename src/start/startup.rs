//! What the app starts with.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{default_session, first_encounter};
use crate::{
    game::{Activity, CurrentGame},
    onboarding,
    platform::backend::StorageBackend,
    progress::Profile,
    record::GameRecord,
    storage::{Settings, Store},
};

/// The first values of the app's resources.
pub struct StartupData {
    pub store: Store,
    pub settings: Settings,
    pub profile: Profile,
    pub game: CurrentGame,
    pub activity: Activity,
    /// A friend's link, which has to be compared with the library before it is opened.
    pub friends_link: Option<GameRecord>,
}

impl StartupData {
    /// The current game is the `requested` one (from a link or the command line), or else the last
    /// one that was played, or else a new one: with `starts_journey`, a newcomer's first encounter.
    pub fn load(
        backend: Box<dyn StorageBackend>,
        requested: Option<GameRecord>,
        starts_journey: bool,
        seed: u64,
    ) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (mut store, settings, profile) = Store::open(backend, rng.random());
        let last = store.continue_game(rng.random(), &profile);
        let activity = Activity::restore(store.read_studies(), requested.is_none());

        let mut friends_link = None;
        let mut session = None;
        match requested {
            Some(record) if record.info.remote_side().is_some() => friends_link = Some(record),
            Some(record) => {
                session = settings.new_game.session_for_playing_on(record, rng.random()).ok()
            }
            None if starts_journey && last.is_none() => {
                session = first_encounter(&settings.new_game, &profile, rng.random())
            }
            None => {}
        }
        let game =
            match (session, last) {
                (None, Some(last)) => {
                    let mut game = CurrentGame::new(last);
                    if onboarding::is_coached(game.session(), &settings) {
                        game.restore_coach();
                    }
                    game
                }
                (session, _) => {
                    store.set_current(None);
                    CurrentGame::placeholder(session.unwrap_or_else(|| {
                        default_session(&settings.new_game, &profile, rng.random())
                    }))
                }
            };
        Self { store, settings, profile, game, activity, friends_link }
    }
}

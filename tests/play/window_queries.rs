//! What a test can read from a [`Window`].

use alquerque::{
    app::gameplay::is_current_game_saved,
    game::{BoardView, Session, labels},
    journey::Opponent,
    onboarding,
    progress::{Profile, itinerary, rewards},
    record::{GameRecord, GameTextError, Level},
    rules::{Game, Preset},
    start::{self, AbandonWarning, StartGame},
    storage::{Settings, Store},
    text::Translator,
    transfer::{self, FileContents, SharePayload},
    view::{BoardScene, Msg, Narration},
};
use bevy::{ecs::system::RunSystemOnce, prelude::*};

use crate::window::{Window, shown, text_of};

impl Window {
    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn board(&self) -> BoardView<'_> {
        BoardView { game: self.resource(), activity: self.resource(), engine: self.resource() }
    }

    pub fn settings(&self) -> &Settings {
        self.resource()
    }

    pub fn profile(&self) -> &Profile {
        self.resource()
    }

    /// Whether a restart would bring back the current game as it is now.
    pub fn is_saved(&mut self) -> bool {
        self.app.world_mut().run_system_once(is_current_game_saved).unwrap()
    }

    pub fn abandon_warning(&self, request: &StartGame) -> Option<AbandonWarning> {
        start::abandon_warning(request, self.session(), self.resource())
    }

    pub fn session_of(&self, record: &GameRecord) -> Result<Session, GameTextError> {
        self.resource::<Store>().session_of(record, self.profile())
    }

    pub fn describe_kind(&self, session: &Session) -> Msg {
        rewards::describe_kind(session, self.profile())
    }

    pub fn reward_of_game(&self) -> Option<Msg> {
        rewards::describe_game(self.session(), self.profile())
    }

    pub fn would_aid_cost_star(&self) -> bool {
        rewards::would_aid_cost_star(self.board(), self.profile())
    }

    pub fn next_encounter(&self) -> Option<&'static Opponent> {
        itinerary::next_encounter(self.session(), self.profile())
    }

    pub fn title_encounter(&self) -> Option<&'static Opponent> {
        itinerary::title_encounter(self.session(), &self.settings().new_game, self.profile())
    }

    pub fn scene(&self) -> BoardScene {
        onboarding::scene(self.board(), self.settings(), self.profile())
    }

    pub fn should_explain_huffing(&self) -> bool {
        onboarding::should_explain_huffing(self.board(), self.settings(), self.profile())
    }

    pub fn share(&self, payload: SharePayload) -> String {
        payload.text(self.board(), self.settings(), &Translator::english())
    }

    pub fn read_file(&self, bytes: &[u8]) -> Result<FileContents, Msg> {
        transfer::read_file(bytes, self.game().start().rules())
    }

    pub fn is_backup_due(&self, now: u64) -> bool {
        transfer::is_backup_due(self.settings(), self.profile(), now)
    }

    pub fn session(&self) -> &Session {
        self.board().session()
    }

    pub fn game(&self) -> &Game {
        self.board().shown().game()
    }

    pub fn turns(&self) -> String {
        text_of(self.game().history().iter().map(|report| report.turn()))
    }

    pub fn words(&self) -> Narration<String> {
        let words = Translator::english();
        self.board().narration().map(|message| words.plain_text(message))
    }

    /// What a screen reader says.
    pub fn status(&self) -> String {
        Vec::from_iter(
            onboarding::status(self.board(), self.settings(), self.profile()).iter().map(shown),
        )
        .join(" ")
    }

    /// What the game on the board counts for, as it is shown.
    pub fn kind(&self) -> String {
        shown(&self.describe_kind(self.session()))
    }

    /// The result and the kind of each game in the library, sorted.
    pub fn library_rows(&mut self) -> Vec<String> {
        let games = self.library();
        let mut rows = Vec::from_iter(games.iter().map(|game| {
            let session = self.session_of(&game.record).unwrap();
            shown(&labels::result(&session).beside(self.describe_kind(&session)))
        }));
        rows.sort();
        rows
    }

    /// Wins, draws and losses that the rating of Dama is made from.
    pub fn rated(&self) -> [u32; 3] {
        let tally = self.achievements().tally(Preset::Dama);
        [tally.won, tally.drawn, tally.lost]
    }

    pub fn beaten(&self) -> Vec<u8> {
        self.profile().beaten_levels().into_iter().map(Level::number).collect()
    }

    /// Wins, draws and losses, at all levels together.
    pub fn results(&self) -> [u32; 3] {
        let rows = self.profile().statistics();
        rows.iter().fold([0; 3], |[won, drawn, lost], (_, _, tally)| {
            [won + tally.won, drawn + tally.drawn, lost + tally.lost]
        })
    }
}

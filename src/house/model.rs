//! Carries out orders, and saves after each.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    exercises,
    library_tasks::LibraryTask,
    order::{Order, StartGame},
    starting::evened,
};
use crate::{
    game::{
        GameMode, PlayCommand, Session, Table, TickContext,
        activity::{AttemptState, GameCommand, Study},
        announcer,
        script::Course,
    },
    platform::backend::StorageBackend,
    progress::{DailyAttempt, ProfileEvent},
    record::{GameRecord, Offer},
    rules::{Position, Side},
    storage::{Coaching, RestorePreview, Settings, Slot, Store},
    view::{BoardScene, GameEvent, Mark, Msg},
};

/// Dropping it waits for what has yet to be written.
pub struct House {
    pub(super) table: Table,
    pub(super) store: Store,
    pub(super) random: ChaCha8Rng,
    now: Duration,
    /// The game that the house set out by itself, until somebody touches it. It is not saved,
    /// so that merely opening a window or a link does not change what Continue opens.
    pub(super) untouched: Option<GameRecord>,
    /// Whether the window was opened on a game, by a link or the command line.
    was_game_given: bool,
    pub(super) library_tasks: Vec<LibraryTask>,
    pub(super) restore_preview: Option<RestorePreview>,
    pub(super) notices: Vec<Msg>,
}

impl House {
    /// Sets out the `given` game, or else the last one, or else a new one.
    pub fn open(storage: Box<dyn StorageBackend>, given: Option<GameRecord>, seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut store = Store::open(storage, random.random());
        let (last, choices) =
            (store.continue_game(random.random()), store.settings().new_game.clone());
        let was_game_given = given.is_some();
        let (link, given) = match given {
            Some(record) if record.info.remote_side().is_some() => (Some(record), None),
            given => (None, given),
        };
        let given =
            given.and_then(|record| choices.session_for_playing_on(record, random.random()).ok());
        let is_continued = given.is_none() && last.is_some();
        let session = given.or(last).unwrap_or_else(|| {
            evened(
                choices.with_mode(GameMode::AgainstComputer).new_session(random.random()),
                &store,
            )
        });
        let untouched = (!is_continued).then(|| {
            store.clear_current();
            session.record()
        });
        let mut table = Table::new(session);
        if is_continued && is_coached(table.session(), store.settings()) {
            table.recall_coach();
        }
        table.resume_studies(store.read_studies(), !was_game_given);
        let mut house = Self {
            table,
            store,
            random,
            now: Duration::ZERO,
            untouched,
            was_game_given,
            library_tasks: Vec::new(),
            restore_preview: None,
            notices: Vec::new(),
        };
        if let Some(link) = link {
            house.after_reading_library(LibraryTask::OpenLink(link.into()));
        }
        house
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    /// The table's scene. Someone who has finished nothing yet is also shown their first jump.
    pub fn scene(&self) -> BoardScene {
        let mut scene = self.table.scene();
        if self.should_explain_huffing() {
            // One thing at a time.
            scene.marks.retain(|mark| !matches!(mark, Mark::MustCapture(_)));
        } else if self.store.profile().is_empty() && self.table.study().is_none() {
            scene.demonstration = self.table.first_jump();
        }
        if scene.demonstration.is_some() {
            // The hand would be lost among them.
            scene.marks.retain(|mark| !matches!(mark, Mark::Path(_) | Mark::Moved(_)));
        }
        scene
    }

    /// The game to continue, or else the start of the one that Play would begin.
    pub fn title_scene(&self) -> BoardScene {
        let (session, choices) = (self.table.session(), &self.settings().new_game);
        match session.can_continue() {
            true => BoardScene::from_position(session.game().position(), session.info().viewpoint),
            false => match self.title_encounter() {
                Some(it) => {
                    BoardScene::from_position(&Position::start(it.stop().rules), it.side.opponent())
                }
                None => {
                    let rules = choices.options_for(GameMode::AgainstComputer).rules;
                    BoardScene::from_position(&Position::start(rules), choices.side)
                }
            },
        }
    }

    /// What a screen reader says of the board and of the words beside it.
    pub fn status(&self) -> Vec<Msg> {
        let mut status = announcer::status(&self.table);
        status.extend(self.should_explain_huffing().then_some(Msg::HuffCard));
        status
    }

    /// Whether huffing matters now, and has never been explained.
    pub fn should_explain_huffing(&self) -> bool {
        let is_known = self.settings().knows_huffing || self.store.profile().has_solved("huffing");
        !is_known && self.table.study().is_none() && self.table.involves_huffing()
    }

    /// Whether a restart would bring back the game on the board, as it is now.
    pub fn would_continue(&self) -> bool {
        let is_undecided = self.is_opening_link() || self.table.playing().has_unconfirmed_link();
        self.untouched.is_none()
            && self.store.is_saved()
            && !self.store.is_current_deleted()
            && !is_undecided
    }

    pub fn is_opening_link(&self) -> bool {
        self.library_tasks.iter().any(|task| matches!(task, LibraryTask::OpenLink(_)))
    }

    pub fn apply(&mut self, order: impl Into<Order>) -> Vec<GameEvent> {
        let mut events = Vec::new();
        match order.into() {
            Order::Table(intent) => events = self.hand_to_table(intent),
            Order::Start(launch) => events = self.start(launch),
            Order::Prefer(settings) => *self.store.settings_mut() = *settings,
            Order::ReadLibrary => self.store.read_library(),
            Order::CatchUp => self.store.refresh(self.store.current_slot().cloned()),
            Order::Replay(slot) => events = self.replay(&slot).unwrap_or_default(),
            Order::Delete(slot) => events = self.delete(&slot),
            Order::PreviewRestore(backup) => {
                self.restore_preview = None;
                self.after_reading_library(LibraryTask::PreviewRestore(backup));
            }
            Order::Restore(backup) => self.after_reading_library(LibraryTask::Restore(backup)),
        }
        self.keep();
        events.extend(self.pump());
        events
    }

    /// Brings the clocks and the store up to this moment.
    pub fn tick(&mut self, moment: TickContext) -> Vec<GameEvent> {
        // A clock is saved each time that it shows another second, and when it stops.
        let clock_faces = |table: &Table| {
            let faces =
                table.session().clock().map(|clock| Side::BOTH.map(|it| clock.display_time(it)));
            (faces, table.playing().running_clock().is_some())
        };
        let before = clock_faces(&self.table);
        let mut events = self.table.tick(moment);
        if clock_faces(&self.table) != before {
            self.keep_game();
        }
        self.now = moment.now;
        events.extend(self.pump());
        events
    }

    /// What storage has read is acted on at once, before anything can make it stale.
    fn pump(&mut self) -> Vec<GameEvent> {
        self.store.poll_storage(self.now);
        let has_tasks = !self.library_tasks.is_empty();
        let mut events = self.follow_other_window();
        events.extend(self.run_library_tasks());
        if has_tasks || !events.is_empty() {
            self.keep();
            self.store.poll_storage(self.now);
        }
        self.store.sync_session(self.table.session_mut());
        events.extend(self.table.cover_clock(self.should_explain_huffing()));
        events
    }

    /// When the house next needs a tick: a clock shows another second, or a failed write is due.
    pub fn next_tick(&self) -> Option<Duration> {
        let running = self.table.playing().running_clock().zip(self.table.session().clock());
        let to_next_second =
            running.map(|(side, clock)| clock.millis_left(side).saturating_sub(1) % 1000 + 1);
        let second = to_next_second.map(|millis| self.now + Duration::from_millis(millis.into()));
        second.into_iter().chain(self.store.next_retry()).min()
    }

    /// What the player has to be told.
    pub fn take_notices(&mut self) -> Vec<Msg> {
        [std::mem::take(&mut self.notices), self.store.take_notices()].concat()
    }

    fn hand_to_table(&mut self, intent: PlayCommand) -> Vec<GameEvent> {
        let is_engines = matches!(intent, PlayCommand::Engine(_));
        let agrees_to_restart = intent == PlayCommand::Game(GameCommand::AnswerOffer(true))
            && matches!(self.table.session().offer(), Some((Offer::Restart, _)))
            && self.table.study().is_none();
        if matches!(intent, PlayCommand::Study(topic) if topic.is_engine_help()) {
            self.count_help_in_replayed_game();
        }
        let (before, attempt_before) = (self.table.session().info().clone(), self.attempt());
        let is_touch = matches!(intent, PlayCommand::Touch(_));
        self.table.set_coaching(is_coached(self.table.session(), self.settings()));
        let events = self.table.apply(intent);
        if agrees_to_restart {
            return self.start(StartGame::Restart);
        }
        let session = self.table.session();
        if let Some(untouched) = self.untouched.as_mut().filter(|_| is_engines) {
            *untouched = session.record();
        }
        self.store.settings_mut().new_game.remember_changes(&before, session.info());
        if before.link_sync.is_side_unconfirmed && !session.is_side_unconfirmed() {
            self.name_own_seat();
        }
        self.log_exercise(is_touch && attempt_before == Some(AttemptState::InProgress));
        events
    }

    fn attempt(&self) -> Option<AttemptState> {
        let Some(Study::Exercise(exercise)) = self.table.study() else { return None };
        Some(exercise.attempt())
    }

    /// `was_trying` says that a wrong turn on the board has only just been made.
    fn log_exercise(&mut self, was_trying: bool) {
        let Some(Study::Exercise(exercise)) = self.table.study() else { return };
        let mut deeds = exercises::deeds(exercise);
        if let Course::Daily(day) = exercise.course() {
            if was_trying && exercise.attempt() == AttemptState::Wrong {
                deeds.push(ProfileEvent::Daily(day, DailyAttempt::Failed(self.random.random())));
            }
            // A second go at it changes nothing.
            if self.store.profile().achievements().daily.get(day).is_solved {
                return;
            }
        }
        for deed in deeds {
            self.store.log_event(deed);
        }
    }

    fn keep(&mut self) {
        self.keep_game();
        self.store.save_studies(self.table.saved_studies());
    }

    fn keep_game(&mut self) {
        let session = self.table.session();
        // A link stays in the address until its game is saved, and a reload would open it over the study.
        let is_studying =
            self.was_game_given && self.table.study().is_some_and(|it| it.kind().is_some());
        self.untouched.take_if(|untouched| is_studying || *untouched != session.record());
        if self.untouched.is_none() {
            self.store.save_game(session);
        }
    }

    /// Save first: the confirmation promised that this game stays in the library.
    pub(super) fn keep_if_begun(&mut self) {
        if self.table.session().is_worth_saving() {
            self.store.save_game(self.table.session());
        }
    }

    fn replay(&mut self, slot: &Slot) -> Option<Vec<GameEvent>> {
        let game = self.store.library()?.game(slot)?.clone();
        let session = self.store.restore_session(&game)?;
        Some(self.table.replay(&session))
    }
}

fn is_coached(session: &Session, settings: &Settings) -> bool {
    match settings.coach {
        Coaching::FirstStop => session.journey_opponent().is_some_and(|it| it.stop().index() == 0),
        coaching => coaching == Coaching::Always,
    }
}

impl Drop for House {
    fn drop(&mut self) {
        self.keep();
        self.store.flush();
    }
}

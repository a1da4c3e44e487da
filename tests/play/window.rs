//! One running copy of the game: a headless `App` with the gameplay plugins, over storage in memory.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use alquerque::{
    app::{
        gameplay::{LaunchOptions, add_gameplay},
        shared::{
            ChangeSettings, ConfirmAbandon, Confirmation, LibraryCommand, Navigate, Notice, Page,
            PageStack,
        },
    },
    engine::{Answer, Assessment, Engine, Outlook, Reply},
    game::{
        GameCommand, GameMode, GameSetup, OpenStudy, PlayCommand,
        activity::{AttemptState, Exercise, Study},
        script::Course,
    },
    platform::backend::StorageBackend,
    progress::Achievements,
    record::{Assist, GameRecord, Level, MatchGoal, Seat, TimeControl, link},
    rules::{Game, Side, Turn},
    start::StartGame,
    storage::{Library, Settings, Slot, Store, StoredGame},
    text::Translator,
    transfer::{self, FileContents},
    view::{GameEvent, Msg},
};

use bevy::{
    ecs::{
        message::MessageCursor,
        schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
    },
    prelude::*,
};

use crate::memory_storage::MemoryStorage;

pub struct Window {
    pub app: App,
    pub storage: MemoryStorage,
    notices: Vec<Msg>,
    event_cursor: MessageCursor<GameEvent>,
    engine: Engine,
    is_killed: Arc<AtomicBool>,
}

pub fn level(number: u8) -> Level {
    Level::try_from(number).unwrap()
}

pub fn choices(
    players: GameMode,
    clock: Option<TimeControl>,
    goal: Option<MatchGoal>,
) -> GameSetup {
    let mut choices = GameSetup::default().with_mode(players);
    (choices.options_mut().clock, choices.options_mut().goal) = (clock, goal);
    choices
}

pub fn shown(message: &Msg) -> String {
    Translator::english().display_text(message)
}

pub fn text_of(turns: impl IntoIterator<Item = Turn>) -> String {
    turns.into_iter().map(|turn| turn.to_string()).collect::<Vec<_>>().join(" ")
}

/// The turns that Guide allows.
pub fn whole_turns(game: &Game) -> Vec<Turn> {
    let mut turns = game.turns();
    turns.retain(|&turn| game.position().play(turn).unwrap().offenders().is_empty());
    turns
}

impl Window {
    pub fn new() -> Self {
        Self::on(&MemoryStorage::default())
    }

    pub fn on(storage: &MemoryStorage) -> Self {
        static SEED: AtomicU64 = AtomicU64::new(0);
        Self::seeded(storage, None, SEED.fetch_add(1, Ordering::Relaxed))
    }

    pub fn from_link(storage: &MemoryStorage, fragment: &str) -> Self {
        Self::seeded(storage, link::read(fragment).unwrap(), u64::MAX)
    }

    pub fn seeded(storage: &MemoryStorage, given: Option<GameRecord>, seed: u64) -> Self {
        let connection = storage.connect();
        let is_killed = connection.is_killed.clone();
        Self {
            storage: storage.clone(),
            is_killed,
            ..Self::over(Box::new(connection), given, seed)
        }
    }

    pub fn over(
        storage: Box<dyn StorageBackend>,
        requested_game: Option<GameRecord>,
        seed: u64,
    ) -> Self {
        let mut app = App::new();
        // Time passes only in `wait`.
        app.init_resource::<Time<Real>>();
        add_gameplay(
            &mut app,
            LaunchOptions {
                storage,
                requested_game,
                first_page: Page::Game,
                starts_journey: false,
                seed,
            },
        );
        app.edit_schedule(Update, |schedule| {
            // The systems must have one order, or a seed would not always give the same run.
            let ambiguity_detection = LogLevel::Error;
            schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection, ..default() });
            schedule.set_executor(SingleThreadedExecutor::new());
        });
        let mut window = Self {
            app,
            storage: MemoryStorage::default(),
            notices: Vec::new(),
            event_cursor: default(),
            engine: Engine::default(),
            is_killed: default(),
        };
        window.wait(0);
        window
    }

    pub fn started(choices: GameSetup) -> Self {
        let mut window = Self::new();
        window.start(StartGame::New(choices.into()));
        window
    }

    /// The player has the move, against level 1.
    pub fn at(position: &str) -> Self {
        Self::from_link(&MemoryStorage::default(), &format!("#position={position}"))
    }

    /// A full game against the fisher, as release 0.1 stored it before the first move.
    pub fn against_released_fisher() -> Self {
        let mut record = serde_json::to_value(Self::new().session().record()).unwrap();
        record["particulars"]["seats"][0]["persona"] =
            serde_json::json!({ "strength": 30, "opponent": "fisher" });
        let file =
            serde_json::json!({ "version": 4, "saved_at": 0, "data": { "Unbegun": record } });
        let storage = MemoryStorage::default();
        storage.state().texts.insert("current".into(), file.to_string());
        Self::on(&storage)
    }

    pub fn two_players() -> Self {
        Self::started(GameSetup::default().with_mode(GameMode::TwoHumans))
    }

    /// Nothing more reaches storage from it, as when a tab is closed.
    pub fn kill(&self) {
        self.is_killed.store(true, Ordering::Relaxed);
    }

    pub fn reload(mut self) -> Self {
        self.settle();
        self.kill();
        Self::on(&self.storage)
    }

    /// Runs one frame, this much later than the last.
    pub fn wait(&mut self, seconds: u64) -> Vec<GameEvent> {
        self.frame(Duration::from_secs(seconds))
    }

    pub fn frame(&mut self, delta: Duration) -> Vec<GameEvent> {
        self.app.world_mut().resource_mut::<Time<Real>>().advance_by(delta);
        self.app.update();
        let world = self.app.world_mut();
        self.notices
            .extend(world.resource_mut::<Messages<Notice>>().drain().map(|notice| notice.0));
        self.event_cursor.read(world.resource()).cloned().collect()
    }

    /// Lets storage answer, and answer the answers.
    pub fn settle(&mut self) -> Vec<GameEvent> {
        (0..8).flat_map(|_| self.wait(0)).collect()
    }

    /// Opens or closes a dialog over the board.
    pub fn cover(&mut self, is_covered: bool) {
        self.send(if is_covered { Navigate::Open(Page::Menu) } else { Navigate::CloseDialogs });
    }

    /// Writes a message, as a button does. Returns the events that follow from it.
    pub fn send(&mut self, message: impl Message) -> Vec<GameEvent> {
        self.app.world_mut().write_message(message).expect("a message that the app knows");
        self.settle()
    }

    /// Says yes if the game asks whether to abandon the current one.
    pub fn start(&mut self, request: StartGame) {
        let warning = self.abandon_warning(&request);
        self.send(request.clone());
        if let Some(warning) = warning {
            let question = Page::Confirm(Confirmation::Start(request, warning));
            assert_eq!(self.resource::<PageStack>().dialog(), Some(&question));
            self.send(ConfirmAbandon);
        }
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.send(ChangeSettings(settings));
    }

    pub fn seat_computer(&mut self, side: Side, number: u8) {
        self.send(GameCommand::SetSeat(side, Seat::computer(level(number))));
    }

    pub fn click(&mut self, points: &str) {
        for point in points.split(' ') {
            let point = self.board().scene().board.parse_point(point).unwrap();
            self.send(PlayCommand::Tap(point));
        }
    }

    /// Enters a turn for a person, or answers with it for the computer.
    pub fn play(&mut self, turn: Turn) {
        let played = self.game().history().len();
        if self.board().engine.awaited_reply().is_some() && self.board().game.is_thinking() {
            self.answer_with(turn, Outlook::Open);
            return;
        }
        let mover = self.session().seat(self.session().side_to_move());
        if turn.huff().is_some() && self.board().study().is_none() && mover.assist == Assist::Off {
            self.send(PlayCommand::ClaimHuff);
        }
        for point in turn.huff().into_iter().chain(turn.path()) {
            self.send(PlayCommand::TypePoint(point));
        }
        // Once to stop a chain, and once to miss a capture.
        for _ in 0..2 {
            if self.game().history().len() == played {
                self.send(PlayCommand::ConfirmTurn);
            }
        }
    }

    /// Answers for the computer.
    pub fn answer_with(&mut self, turn: Turn, outlook: Outlook) {
        let id = self.board().engine.awaited_reply().unwrap();
        let answer = Ok(Answer::Turn(turn, Assessment { outlook, ..default() }));
        self.send(Reply { id, answer, millis: 0 });
    }

    pub fn play_all(&mut self, turns: &str) {
        for turn in turns.split(' ') {
            self.play(self.board().scene().board.parse_turn(turn).unwrap());
            assert!(self.turns().ends_with(turn), "{turn}: {:?}", self.words());
        }
    }

    /// Plays a fair game as Black to a win on the board, with White's turns chosen to lose.
    pub fn win(&mut self) {
        while self.game().outcome().is_none() {
            let (game, clock) = (self.game().clone(), Instant::now());
            let whole = whole_turns(&game);
            let turn = if game.position().side_to_move() == Side::White {
                *game.turns().iter().min_by_key(|it| (it.jumps(), it.huff().is_some())).unwrap()
            } else {
                let best =
                    Engine::default().best_among(&game, 5_000, &clock, |it| whole.contains(&it));
                best.unwrap().turn
            };
            self.play(turn);
        }
        assert_eq!(self.words().headline, "You win");
    }

    /// Lets the real engine answer for as long as it is asked.
    pub fn await_engine(&mut self) {
        while let Some(request) = self.board().engine.request() {
            let reply = self.engine.answer(&request, &Instant::now());
            self.send(reply);
        }
    }

    /// Lets the board play what it is showing. Returns how many turns that was.
    pub fn watch(&mut self) -> usize {
        let mut turns = 0;
        while self.board().shown().wants_autoplay_step() {
            turns += self.send(PlayCommand::AutoplayStep).len();
        }
        turns
    }

    pub fn study(&mut self, course: impl Into<Course>) {
        self.send(OpenStudy::Exercise(course.into()));
    }

    pub fn exercise(&self) -> &Exercise {
        let Some(Study::Exercise(exercise)) = self.board().study() else { panic!("no exercise") };
        exercise
    }

    pub fn solve(&mut self) {
        while self.exercise().attempt() != AttemptState::Solved {
            assert_eq!(
                self.exercise().attempt(),
                AttemptState::InProgress,
                "{:?}",
                self.exercise().script()
            );
            self.play(self.exercise().correct_turn().unwrap());
        }
    }

    pub fn achievements(&self) -> &Achievements {
        self.profile().achievements()
    }

    /// As a dropped file.
    pub fn receive(&mut self, text: &str) {
        match self.read_file(text.as_bytes()).unwrap() {
            FileContents::Game(launch) => self.start(launch),
            FileContents::Backup(backup) => drop(self.send(LibraryCommand::Restore(backup))),
            FileContents::Games(_) | FileContents::Run(_) => panic!("no single game"),
        }
    }

    pub fn back_up(&mut self) -> String {
        self.library();
        self.backup_text().unwrap()
    }

    /// None until the library has been read.
    pub fn backup_text(&self) -> Option<String> {
        let library = self.resource::<Library>();
        let backup =
            || self.resource::<Store>().create_backup(library, self.settings(), self.profile());
        library.is_loaded().then(|| backup().unwrap())
    }

    pub fn export(&self, slot: &Slot) -> String {
        let game = self.resource::<Library>().game(slot).unwrap();
        transfer::pdn_file(&game.record, game.saved_at).1
    }

    pub fn library(&mut self) -> Vec<StoredGame> {
        self.send(LibraryCommand::Load);
        assert!(self.resource::<Library>().is_loaded());
        self.resource::<Library>().games().to_vec()
    }

    /// The turns of each stored game, sorted.
    pub fn stored_turns(&mut self) -> Vec<String> {
        let mut games: Vec<_> =
            self.library().into_iter().map(|it| text_of(it.record.game.turns)).collect();
        games.sort();
        games
    }

    pub fn slot_of(&mut self, turns: &str) -> Slot {
        let is_it = |game: &StoredGame| text_of(game.record.game.turns.clone()) == turns;
        self.library().into_iter().find(is_it).unwrap().slot
    }

    /// The computer, as White, and the player make a move each.
    pub fn make_a_move(&mut self) {
        self.play_all("d2-c3 d4xd2");
    }

    pub fn take_notices(&mut self) -> Vec<Msg> {
        std::mem::take(&mut self.notices)
    }

    pub fn notices(&mut self) -> Vec<String> {
        self.notices.drain(..).map(|notice| Translator::english().plain_text(&notice)).collect()
    }
}

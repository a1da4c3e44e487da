//! One running copy of the game, worked as a player would.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use alquerque::{
    engine::{Answer, Engine, Reply},
    game::{
        GameMode, GameSetup, OpenStudy, PlayCommand, Session, Table, TickContext, Touch,
        activity::{AttemptState, Exercise, GameCommand, Study},
        labels,
        script::Course,
    },
    house::{Arrived, Export, House, Order, StartGame},
    progress::Achievements,
    record::{Assist, GameRecord, Level, MatchGoal, Seat, TimeControl, link},
    rules::{Game, Preset, Side, Turn},
    storage::{Settings, Slot, StoredGame},
    text::Translator,
    view::{GameEvent, Msg, Narration},
};

use crate::medium::Medium;

pub struct Window {
    pub house: House,
    pub medium: Medium,
    pub moment: TickContext,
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
        Self::on(&Medium::default())
    }

    pub fn on(medium: &Medium) -> Self {
        static SEED: AtomicU64 = AtomicU64::new(0);
        Self::seeded(medium, None, SEED.fetch_add(1, Ordering::Relaxed))
    }

    pub fn from_link(medium: &Medium, fragment: &str) -> Self {
        Self::seeded(medium, link::read(fragment).unwrap(), u64::MAX)
    }

    pub fn seeded(medium: &Medium, given: Option<GameRecord>, seed: u64) -> Self {
        let connection = medium.connect();
        let is_killed = connection.is_killed.clone();
        let house = House::open(Box::new(connection), given, seed);
        Self {
            house,
            medium: medium.clone(),
            moment: TickContext::default(),
            engine: Engine::default(),
            is_killed,
        }
    }

    pub fn started(choices: GameSetup) -> Self {
        let mut window = Self::new();
        window.start(StartGame::New(choices.into()));
        window
    }

    /// The player has the move, against level 1.
    pub fn at(position: &str) -> Self {
        Self::from_link(&Medium::default(), &format!("#position={position}"))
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
        Self::on(&self.medium)
    }

    pub fn wait(&mut self, seconds: u64) -> Vec<GameEvent> {
        self.moment.now += Duration::from_secs(seconds);
        self.house.tick(self.moment)
    }

    /// Lets storage answer, and answer the answers.
    pub fn settle(&mut self) {
        for _ in 0..8 {
            self.wait(0);
        }
    }

    pub fn cover(&mut self, is_covered: bool) {
        self.moment.is_covered = is_covered;
        self.wait(0);
    }

    pub fn order(&mut self, order: impl Into<Order>) -> Vec<GameEvent> {
        let events = self.house.apply(order);
        self.settle();
        events
    }

    pub fn game_order(&mut self, intent: GameCommand) {
        self.order(PlayCommand::Game(intent));
    }

    pub fn start(&mut self, launch: StartGame) {
        self.order(Order::Start(launch));
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.house.settings().clone();
        change(&mut settings);
        self.order(Order::Prefer(settings.into()));
    }

    pub fn seat_computer(&mut self, side: Side, number: u8) {
        self.game_order(GameCommand::SetSeat(side, Seat::computer(level(number))));
    }

    pub fn click(&mut self, points: &str) {
        for point in points.split(' ') {
            let point = self.table().scene().board.parse_point(point).unwrap();
            self.order(PlayCommand::Touch(Touch::Choose(point)));
        }
    }

    /// Enters a turn for a person, or answers with it for the computer.
    pub fn play(&mut self, turn: Turn) {
        let played = self.game().history().len();
        if let Some(id) =
            self.table().awaited_reply().filter(|_| self.table().playing().is_thinking())
        {
            self.order(PlayCommand::Engine(Reply {
                id,
                answer: Ok(Answer::Turn(turn)),
                millis: 0,
            }));
            return;
        }
        let mover = self.session().seat(self.session().side_to_move());
        if turn.huff().is_some() && self.table().study().is_none() && mover.assist == Assist::Off {
            self.order(PlayCommand::Touch(Touch::ClaimHuff));
        }
        for point in turn.huff().into_iter().chain(turn.path()) {
            self.order(PlayCommand::Touch(Touch::Name(point)));
        }
        // Once to stop a chain, and once to miss a capture.
        for _ in 0..2 {
            if self.game().history().len() == played {
                self.order(PlayCommand::Touch(Touch::Confirm));
            }
        }
    }

    pub fn play_all(&mut self, turns: &str) {
        for turn in turns.split(' ') {
            self.play(self.table().scene().board.parse_turn(turn).unwrap());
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
        while let Some(request) = self.table().engine_request() {
            let reply = self.engine.answer(&request, &Instant::now());
            self.order(PlayCommand::Engine(reply));
        }
    }

    /// Lets the board play what it is showing. Returns how many turns that was.
    pub fn watch(&mut self) -> usize {
        let mut turns = 0;
        while self.table().activity().wants_autoplay_step() {
            turns += self.order(PlayCommand::AutoplayStep).len();
        }
        turns
    }

    pub fn study(&mut self, course: impl Into<Course>) {
        self.order(PlayCommand::Study(OpenStudy::Exercise(course.into())));
    }

    pub fn exercise(&self) -> &Exercise {
        let Some(Study::Exercise(exercise)) = self.table().study() else { panic!("no exercise") };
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

    pub fn honours(&self) -> &Achievements {
        self.house.store().profile().achievements()
    }

    /// As a dropped file.
    pub fn receive(&mut self, text: &str) {
        match self.house.read(text.as_bytes()).unwrap() {
            Arrived::Game(launch) => self.start(launch),
            Arrived::Backup(backup) => drop(self.order(Order::Restore(backup))),
            Arrived::Games(_) => panic!("several games"),
        }
    }

    pub fn back_up(&mut self) -> String {
        self.library();
        self.house.export(&Export::Backup).unwrap().unwrap().1
    }

    pub fn library(&mut self) -> Vec<StoredGame> {
        self.order(Order::ReadLibrary);
        self.house.store().library().unwrap().games().to_vec()
    }

    /// The turns of each stored game, sorted.
    pub fn shelved(&mut self) -> Vec<String> {
        let mut games: Vec<_> =
            self.library().into_iter().map(|it| text_of(it.record.game.turns)).collect();
        games.sort();
        games
    }

    pub fn slot_of(&mut self, turns: &str) -> Slot {
        let is_it = |game: &StoredGame| text_of(game.record.game.turns.clone()) == turns;
        self.library().into_iter().find(is_it).unwrap().slot
    }

    pub fn table(&self) -> &Table {
        self.house.table()
    }

    pub fn session(&self) -> &Session {
        self.table().session()
    }

    pub fn game(&self) -> &Game {
        self.table().activity().game()
    }

    pub fn turns(&self) -> String {
        text_of(self.game().history().iter().map(|report| report.turn()))
    }

    pub fn words(&self) -> Narration<String> {
        let words = Translator::english();
        self.table().narration().map(|message| words.plain_text(message))
    }

    pub fn notices(&mut self) -> Vec<String> {
        self.house
            .take_notices()
            .iter()
            .map(|notice| Translator::english().plain_text(notice))
            .collect()
    }

    /// What a screen reader says.
    pub fn status(&self) -> String {
        Vec::from_iter(self.house.status().iter().map(shown)).join(" ")
    }

    /// What the game on the board counts for, as it is shown.
    pub fn kind(&self) -> String {
        shown(&self.house.describe_kind(self.session()))
    }

    /// The result and the kind of each game in the library, sorted.
    pub fn library_rows(&mut self) -> Vec<String> {
        let games = self.library();
        let mut rows = Vec::from_iter(games.iter().map(|game| {
            let session = self.house.store().session_of(&game.record).unwrap();
            shown(&labels::result(&session).beside(self.house.describe_kind(&session)))
        }));
        rows.sort();
        rows
    }

    /// Wins, draws and losses that the rating of Dama is made from.
    pub fn rated(&self) -> [u32; 3] {
        let tally = self.honours().tally(Preset::Dama);
        [tally.won, tally.drawn, tally.lost]
    }

    /// The computer, as White, and the player make a move each.
    pub fn make_a_move(&mut self) {
        self.play_all("d2-c3 d4xd2");
    }

    pub fn beaten(&self) -> Vec<u8> {
        self.house.store().profile().beaten_levels().into_iter().map(Level::number).collect()
    }

    /// Wins, draws and losses, at all levels together.
    pub fn results(&self) -> [u32; 3] {
        let rows = self.house.store().profile().statistics();
        rows.iter().fold([0; 3], |[won, drawn, lost], (_, _, tally)| {
            [won + tally.won, drawn + tally.drawn, lost + tally.lost]
        })
    }
}

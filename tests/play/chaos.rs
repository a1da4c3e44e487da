//! Random players at two windows, over storage that stalls and fails, with reloads and kills.
//!
//! After every step: a game keeps its players, its kind and its ending, a match keeps its points,
//! and neither of two people acts for the other. In storage: nothing confirmed is lost, and the
//! library agrees with the ratings.
//!
//! `CHAOS_SEEDS=N` runs more seeds.

use std::collections::{HashMap, HashSet};

use alquerque::{
    app::shared::{LibraryCommand, Navigate, RetryEngine},
    engine::{Answer, EngineTask, Reply, is_played_out},
    game::{
        GameCommand, GameMode, GameSetup, OpenStudy, PlayCommand, Session, activity::StudyKind,
    },
    journey,
    progress::ProfileEvent,
    record::{GameId, GameKind, GameRecord, MatchGoal, Seat, TimeControl},
    rules::{Ending, Preset, Side, Turn},
    start::StartGame,
    storage::{Library, Slot, StoredGame},
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;

use crate::{
    memory_storage::MemoryStorage,
    progress::solve_first_lesson,
    window::{Window, choices, level, shown, whole_turns},
};

const STEPS: usize = 1500;

struct World {
    random: ChaCha8Rng,
    storage: MemoryStorage,
    windows: [Window; 2],
    backup: Option<String>,
    ledger: Ledger,
}

/// What the players have seen, kept apart from anything that the game stores.
#[derive(Default)]
struct Ledger {
    /// Games and events as they were when their window had everything confirmed.
    confirmed: Vec<GameRecord>,
    events: HashSet<ProfileEvent>,
    /// Lines that a player gave up, by undoing and then playing or ending differently.
    given_up: Vec<GameRecord>,
    /// Each deleted game, and the window that has yet to have that confirmed.
    deleted: Vec<(Slot, GameId, Option<usize>)>,
    /// Every fair game that has ended, or been deleted. Its seed is the same in every copy of it.
    seeds: HashMap<GameId, (u64, Vec<Turn>)>,
    /// The points that storage has had for each match's games.
    points: HashMap<GameId, Vec<[u8; 2]>>,
    /// How often a finished game was undone, and a stand-in played, so that neither goes untested.
    second_tries: usize,
    stand_in_turns: usize,
}

impl World {
    fn new(seed: u64) -> Self {
        let (mut random, storage) = (ChaCha8Rng::seed_from_u64(seed), MemoryStorage::default());
        let windows = [0, 1].map(|_| Window::seeded(&storage, None, random.random()));
        Self { random, storage, windows, backup: None, ledger: Ledger::default() }
    }

    fn step(&mut self) {
        let which = usize::from(self.random.random_bool(0.3));
        let session_before = self.windows[which].session().clone();
        let before = session_before.record();
        let is_same_run = self.act(which);
        let (window, ledger) = (&mut self.windows[which], &mut self.ledger);
        let record = window.session().record();
        if is_same_run && record.id == before.id {
            check_same_game(&session_before, window.session());
            ledger.stand_in_turns +=
                usize::from(record.info.substitute_played && !before.info.substitute_played);
        }
        ledger.second_tries +=
            usize::from(window.session().is_second_try() && !session_before.is_second_try());
        if is_same_run && record.id != before.id && session_before.would_abandoning_lose() {
            // It may have been resigned on leaving the board.
            ledger.seeds.insert(before.id, (before.info.seed, before.game.turns.clone()));
        }
        if is_same_run && record.id == before.id && !record.includes(&before) {
            ledger.given_up.push(before);
        }
        if record.outcome.is_some() && record.info.fair_pairing(&record.game.start).is_some() {
            ledger.seeds.insert(record.id, (record.info.seed, record.game.turns.clone()));
        }
        if window.is_saved() {
            ledger.events.extend(window.profile().log().into_iter().map(|it| it.event));
            for (.., pending) in &mut ledger.deleted {
                pending.take_if(|window| *window == which);
            }
            if window.session().is_worth_saving() && ledger.confirmed.last() != Some(&record) {
                ledger.confirmed.push(record);
            }
        }
    }

    /// Returns false if the window now shows a game that it has loaded.
    fn act(&mut self, which: usize) -> bool {
        let Self { random, storage, windows, backup, ledger } = self;
        let window = &mut windows[which];
        let side = *Side::BOTH.choose(random).unwrap();
        match random.random_range(0..100) {
            0..40
                if window
                    .board()
                    .engine
                    .request()
                    .is_some_and(|it| it.task == EngineTask::Coach) =>
            {
                let turns = window.game().turns().into_iter().take(random.random_range(0..2));
                let (id, answer) = (
                    window.board().engine.awaited_reply().unwrap(),
                    Ok(Answer::Continuation(turns.collect())),
                );
                window.send(Reply { id, answer, millis: 0 });
            }
            0..40 => {
                if let Some(&turn) =
                    whole_turns(&window.board().shown().game_shown()).choose(random)
                {
                    window.play(turn);
                }
            }
            40..65 => {
                let before = window.session().clone();
                let input = any_input(random, window);
                input.clone().send_to(window);
                check_consent(&before, &input, window.session());
            }
            65..68 => drop(window.send(GameCommand::Resign(side))),
            68..72 => drop(window.wait(*[1, 7, 70].choose(random).unwrap())),
            72..74 => window.cover(random.random_bool(0.3)),
            74..79 => window.start(any_start(random)),
            79..82 => {
                let Some(game) = any_stored(random, window) else { return true };
                window.start(StartGame::Stored(game.slot));
                return false;
            }
            82 => {
                if let Some(StoredGame { slot, record, .. }) = any_stored(random, window) {
                    ledger.deleted.push((slot.clone(), record.id, Some(which)));
                    ledger.seeds.insert(record.id, (record.info.seed, record.game.turns));
                    window.send(LibraryCommand::Delete(slot));
                }
            }
            83 => *backup = window.backup_text(),
            84 => {
                if let Some(backup) = backup {
                    window.receive(backup);
                    return false;
                }
            }
            85 => solve_first_lesson(window),
            86 => window.prefer(|settings| settings.volume = random.random_range(1..=10)),
            87..90 => {
                if random.random_bool(0.5) {
                    window.kill();
                }
                drop(std::mem::replace(window, Window::new()));
                *window = Window::seeded(storage, None, random.random());
                // A deletion that was never confirmed may or may not have happened.
                for (.., pending) in ledger.deleted.iter_mut().filter(|it| it.2 == Some(which)) {
                    *pending = Some(usize::MAX);
                }
                return false;
            }
            90..93 => {
                let mut state = storage.state();
                (state.room, state.fails_late) = (Some(random.random_range(0..3)), random.random());
            }
            93..95 => storage.state().is_stalled = true,
            _ => {
                let mut state = storage.state();
                (state.room, state.is_stalled) = (None, false);
            }
        }
        true
    }

    /// Looks at storage as a new window would after a power cut.
    fn check(&mut self) {
        let (mut window, ledger) = (Window::on(&self.storage.copy()), &mut self.ledger);
        let stored = window.library();
        assert_eq!(window.notices(), [""; 0]);
        for record in &ledger.confirmed {
            let has_it = |other: &GameRecord| other.id == record.id && other.includes(record);
            assert!(
                stored.iter().any(|game| has_it(&game.record))
                    || ledger.given_up.iter().any(has_it)
                    || ledger.deleted.iter().any(|(_, id, _)| *id == record.id),
                "lost: {record:?}"
            );
        }
        for (slot, ..) in ledger.deleted.iter().filter(|(.., pending)| pending.is_none()) {
            assert!(stored.iter().all(|game| game.slot != *slot), "came back: {slot:?}");
        }
        let profile = window.profile();
        let events: HashSet<ProfileEvent> =
            profile.log().into_iter().map(|logged| logged.event).collect();
        assert!(ledger.events.is_subset(&events), "progress was lost");
        let counted: HashSet<_> =
            profile.results().iter().map(|it| &ledger.seeds[&it.game]).collect();
        assert_eq!(profile.results().len(), counted.len(), "counted twice");

        for StoredGame { record, .. } in &stored {
            let session = window.session_of(record).unwrap();
            let counted = profile.result_of(record.id).map(|result| result.outcome);
            let is_shown_as_rated =
                ["Rated", "Journey"].contains(&&*shown(&window.describe_kind(&session)));
            assert!(!is_shown_as_rated || counted == record.outcome, "disagree: {record:?}");
            if let Some(match_record) = session.match_record() {
                let points = Vec::from_iter(match_record.results());
                let earlier = ledger.points.insert(match_record.id, points.clone());
                assert!(points.starts_with(&earlier.unwrap_or_default()), "forked: {record:?}");
            }
            if record.info.kind(&record.game.start) == GameKind::Rated
                && let Some(outcome) = counted.filter(|&it| Some(it) == record.outcome)
            {
                let (side, _) = record.info.fair_pairing(&record.game.start).unwrap();
                assert!(record.has_moved(side), "rated without a move: {record:?}");
                assert!(outcome.ending() != Ending::Agreement || is_played_out(session.game()));
            }
        }
    }
}

/// One step has been taken in one game.
fn check_same_game(before: &Session, after: &Session) {
    let (old, new) = (before.record(), after.record());
    let players = |record: &GameRecord| {
        let seats = record.info.original_players();
        Side::BOTH.map(|side| (seats[side].player, seats[side].persona.clone()))
    };
    if before.has_ever_ended() {
        assert_eq!((&old.game, old.outcome), (&new.game, new.outcome), "a finished game changed");
    }
    // Until the game has begun, choosing other players is setting it up.
    if before.is_worth_saving() && after.is_worth_saving() && old.all_turns().count() > 1 {
        assert_eq!(players(&old), players(&new), "its players changed");
        let kinds = [&old, &new].map(|record| record.info.kind(&record.game.start));
        let had_stand_in = Side::BOTH.iter().any(|&it| before.info().has_substitute(it));
        let is_explained = had_stand_in || new.info.is_second_try;
        assert!(
            kinds[0] == kinds[1] || (kinds[1] == GameKind::Practice && is_explained),
            "{kinds:?}"
        );
    }
}

/// Between two people, only an answer of yes takes a turn back, or changes the terms.
fn check_consent(before: &Session, input: &Input, after: &Session) {
    let is_guarded = before.kind() == GameKind::TwoPlayers
        && before.human_count() == 2
        && before.info().asks_before_undo
        && !before.game().history().is_empty();
    if is_guarded
        && before.id() == after.id()
        && *input != Input::Game(GameCommand::AnswerOffer(true))
    {
        assert!(after.game().history().starts_with(before.game().history()), "{input:?}");
        assert!(after.info().asks_before_undo && after.human_count() == 2, "{input:?}");
        assert!(after.is_over() || !before.is_over(), "{input:?}");
    }
}

/// A message of any of the kinds that a player or the engine can send during a game.
#[derive(Clone, Debug, PartialEq)]
enum Input {
    Play(PlayCommand),
    Game(GameCommand),
    Study(OpenStudy),
    Engine(Reply),
    Back,
    Retry,
}

impl Input {
    fn send_to(self, window: &mut Window) {
        match self {
            Self::Play(command) => window.send(command),
            Self::Game(command) => window.send(command),
            Self::Study(request) => window.send(request),
            Self::Engine(reply) => window.send(reply),
            Self::Back => window.send(Navigate::Back),
            Self::Retry => window.send(RetryEngine),
        };
    }
}

fn any_input(random: &mut ChaCha8Rng, window: &Window) -> Input {
    use Input::{Game, Play};
    let points = window.board().scene().board.points();
    let (side, point) =
        (*Side::BOTH.choose(random).unwrap(), points.into_iter().choose(random).unwrap());
    let seat = if random.random() {
        Seat::default()
    } else {
        Seat::computer(level(random.random_range(1..=8)))
    };
    let id = window.board().engine.awaited_reply().unwrap_or(0);
    let topic = *[
        OpenStudy::Analysis,
        OpenStudy::Editor,
        OpenStudy::Review,
        OpenStudy::Resume(StudyKind::Review),
    ]
    .choose(random)
    .unwrap();
    let turn_step =
        [PlayCommand::CancelLastInput, PlayCommand::ConfirmTurn, PlayCommand::ClaimHuff];
    let common = [
        Play(PlayCommand::Undo),
        Play(PlayCommand::Redo),
        Input::Back,
        Input::Retry,
        Game(GameCommand::Pause(false)),
    ];
    let rare = [
        Play(PlayCommand::Tap(point)),
        Play(*turn_step.choose(random).unwrap()),
        Play(PlayCommand::Hint),
        Play(PlayCommand::AutoplayStep),
        Game(GameCommand::IgnoreCoach),
        Play(PlayCommand::Flip),
        Play(PlayCommand::Browse(random.random_range(0..12))),
        Input::Study(topic),
        Play(PlayCommand::SetEditorRules(Preset::ALL.choose(random).unwrap().rules())),
        Game(GameCommand::Pause(true)),
        Game(GameCommand::SetSeat(side, seat)),
        Game(GameCommand::OfferDraw(side)),
        Game(GameCommand::AskUndo(side)),
        Game(GameCommand::AskRedo(side)),
        Game(GameCommand::AskRestart(side)),
        Game(GameCommand::AskBeforeUndo(side, random.random())),
        Game(GameCommand::WithdrawOffer),
        Game(GameCommand::AnswerOffer(random.random())),
        Input::Engine(Reply { id, answer: Ok(Answer::AcceptsDraw(random.random())), millis: 9 }),
    ];
    if random.random() { common.choose(random) } else { rare.choose(random) }.unwrap().clone()
}

fn any_start(random: &mut ChaCha8Rng) -> StartGame {
    let players =
        if random.random_bool(0.7) { GameMode::AgainstComputer } else { GameMode::TwoHumans };
    let clock = random.random_bool(0.4).then_some(TimeControl { minutes: 1, increment: 1 });
    let goal = random.random_bool(0.3).then_some(MatchGoal::BestOf(3));
    let preset =
        if random.random_bool(0.3) { *Preset::ALL.choose(random).unwrap() } else { Preset::Dama };
    let encounter = StartGame::Encounter(journey::opponents().take(8).choose(random).unwrap());
    let is_even = random.random_bool(0.2);
    let new = GameSetup {
        is_even_match: is_even,
        ..choices(players, clock, goal).with_rules(preset.rules())
    };
    let new = StartGame::New(new.into());
    let launches = [
        new.clone(),
        new,
        encounter,
        StartGame::Restart,
        StartGame::Rematch,
        StartGame::NextLevel,
        StartGame::PlayOn,
        StartGame::Retry(random.random_range(0..6)),
    ];
    launches.choose(random).unwrap().clone()
}

fn any_stored(random: &mut ChaCha8Rng, window: &mut Window) -> Option<StoredGame> {
    window.send(LibraryCommand::Load);
    let mut games = window.resource::<Library>().games().to_vec();
    // Not by the time of saving, which differs from run to run.
    games.sort_by_key(|game| format!("{:?}", game.slot));
    let on_board = games.iter().find(|game| game.record.id == window.session().id());
    on_board.filter(|_| random.random_bool(0.3)).or(games.choose(random)).cloned()
}

#[test]
fn nothing_confirmed_is_lost_nothing_counts_twice_and_nothing_deleted_returns() {
    let seeds = std::env::var("CHAOS_SEEDS").map_or(20, |text| text.parse().unwrap());
    let (mut confirmed, mut deleted, mut ended) = (0, 0, 0);
    let (mut matches, mut second_tries, mut stand_in_turns) = (0, 0, 0);
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut world = World::new(seed);
        for step in 1..=STEPS {
            world.step();
            if step % 50 == 0 {
                world.check();
            }
        }
        confirmed += world.ledger.confirmed.len();
        deleted += world.ledger.deleted.iter().filter(|(.., pending)| pending.is_none()).count();
        ended += world.ledger.seeds.len();
        matches += world.ledger.points.values().filter(|points| !points.is_empty()).count();
        second_tries += world.ledger.second_tries;
        stand_in_turns += world.ledger.stand_in_turns;
    }
    println!("{confirmed} confirmed states, {deleted} deletions, {ended} results");
    println!("{matches} matches, {second_tries} second tries, {stand_in_turns} turns by stand-ins");
    assert!(matches.min(second_tries).min(stand_in_turns) > seeds as usize / 2);
    assert!(confirmed > 100 * seeds as usize && deleted.min(ended) > 4 * seeds as usize);
}

//! Runs of the Caravan: playing them, and what reloads, other windows and updates do to them.

use alquerque::{
    app::{
        gameplay::RefreshFromStorage,
        shared::{CaravanCommand, LibraryCommand, Page, PageStack},
    },
    caravan::{PLAYER, Run, RunEnding, RunPhase, RunStep, STAGES},
    cli::caravan::SimulatedPlayer,
    engine::{EngineError, Reply},
    game::{GameCommand, OpenStudy, PlayCommand},
    platform,
    progress::{Profile, StoredRun},
    record::{RunId, RunSeed, Seat, StartEdit, pdn},
    rules::Side,
    start::{StartGame, caravan},
    transfer::{FileContents, SharePayload},
    view::{Mark, Msg, caravan_text},
};

use crate::window::{Window, level};

const FREE: RunSeed = RunSeed { number: 7, grade: 1 };

fn today() -> RunSeed {
    RunSeed::of_day(platform::today())
}

fn player(seed: RunSeed) -> SimulatedPlayer {
    SimulatedPlayer::new(level(6).into(), seed.number.into())
}

impl Window {
    fn on_run(seed: RunSeed) -> Self {
        let mut window = Self::new();
        window.open_run(seed);
        window
    }

    fn open_run(&mut self, seed: RunSeed) {
        self.send(CaravanCommand::Open(seed));
        self.await_engine();
    }

    fn run_id(&self) -> RunId {
        self.session().skirmish().unwrap().run
    }

    fn stored_run(&self) -> &StoredRun {
        self.profile().caravans().get(self.run_id()).unwrap()
    }

    fn run(&self) -> &Run {
        self.stored_run().run.as_ref().unwrap()
    }

    /// Does what a player would for this step. The engine takes the opponent's and the composer's.
    fn enter(&mut self, step: RunStep) {
        match step {
            RunStep::Turn(turn) if self.session().side_to_move() == PLAYER => self.play(turn),
            RunStep::Turn(_) | RunStep::SetUp(_) => self.await_engine(),
            RunStep::Prepare(edits) => {
                for edit in edits {
                    match edit {
                        StartEdit::Move(from, to) => self.click(&format!("{from} {to}")),
                        StartEdit::Take(point) => self.click(&point.to_string()),
                    }
                }
                self.send(PlayCommand::ConfirmTurn);
            }
            RunStep::TakeBack => drop(self.send(PlayCommand::Undo)),
            RunStep::Hint => {
                self.send(PlayCommand::Hint);
                self.await_engine();
            }
            choice => drop(self.send(CaravanCommand::Choose(self.run_id(), choice))),
        }
    }

    /// Plays as a strong level would, and checks after each step that the app's run is the same.
    fn play_run_until(&mut self, is_done: impl Fn(&Run) -> bool) {
        let mut run = self.run().clone();
        let mut player = player(run.seed());
        while !is_done(&run) && !matches!(run.phase(), RunPhase::Over(_)) {
            self.enter(player.advance(&mut run));
            let last_game = |run: &Run| run.skirmishes().last().map(|it| it.game.clone());
            assert_eq!((self.run().phase(), last_game(self.run())), (run.phase(), last_game(&run)));
            assert_eq!(Some(self.game()), last_game(&run).as_ref());
        }
    }

    fn play_one_move(&mut self) {
        self.play(self.game().turns()[0]);
        self.await_engine();
    }

    /// In the second skirmish of the first run that offers this gift after its first.
    fn with_gift(id: &str) -> Self {
        let offers_it = |seed: &RunSeed| {
            let mut run = Run::new(*seed);
            let mut player = player(*seed);
            while matches!(run.phase(), RunPhase::SettingUp(_) | RunPhase::Playing) {
                player.advance(&mut run);
            }
            run.market().gifts.iter().any(|gift| gift.id == id)
        };
        let seed = (0..).map(|number| RunSeed { number, grade: 1 }).find(offers_it).unwrap();
        let mut window = Self::new();
        window.send(CaravanCommand::Open(seed));
        let mut run = Run::new(seed);
        let mut player = player(seed);
        while run.phase() != RunPhase::ChoosingGift {
            window.enter(player.advance(&mut run));
        }
        for step in
            [RunStep::Gift(id.into()), RunStep::LeaveMarket, RunStep::Road(0), RunStep::SetUp(None)]
        {
            window.enter(step);
        }
        window
    }
}

/// The first free run that the simulated player finishes.
fn finished_run() -> Window {
    let play = |number| {
        let mut window = Window::on_run(RunSeed { number, grade: 1 });
        window.play_run_until(|_| false);
        window
    };
    (0..).map(play).find(|window| window.run().wins() == STAGES).unwrap()
}

#[test]
fn a_whole_run_is_seven_ordinary_games_and_opens_a_grade_but_nothing_else() {
    let mut window = finished_run();
    let caravans = window.profile().caravans();
    assert_eq!((caravans.highest_open_grade(), caravans.best_score(1)), (2, window.run().score()));
    assert_eq!(caravans.best_score(2), 0);
    assert_eq!((window.rated(), window.achievements().stars.total()), ([0; 3], 0));
    assert!(window.profile().results().is_empty() && !window.session().can_continue());
    assert_eq!(window.achievements().daily.streak(platform::today()), 0);
    assert_eq!(window.kind(), "Caravan");

    let games = window.library();
    assert_eq!(games.len(), STAGES);
    for skirmish in window.run().skirmishes() {
        let is_it = |it: &&_| *it == &skirmish.game;
        let exported = Vec::from_iter(games.iter().map(|stored| {
            let file = pdn::read(window.export(&stored.slot).as_bytes()).unwrap();
            file[0].to_record(Default::default()).unwrap().replay().unwrap()
        }));
        assert_eq!(exported.iter().filter(is_it).count(), 1);
    }
}

#[test]
fn a_reload_after_any_step_changes_nothing() {
    let mut window = Window::on_run(FREE);
    let mut run = window.run().clone();
    let mut player = player(FREE);
    while run.wins() < 3 && !matches!(run.phase(), RunPhase::Over(_)) {
        let step = player.advance(&mut run);
        if matches!(step, RunStep::SetUp(_)) {
            window.send(CaravanCommand::Continue(window.run_id()));
        }
        window.enter(step);
        window = window.reload();
        window.settle();
        assert_eq!((window.run().phase(), window.run().score()), (run.phase(), run.score()));
        assert_eq!(*window.game(), run.skirmishes().last().unwrap().game);
        assert!(window.session().can_continue());
    }
    assert_eq!((run.wins(), window.library().len()), (3, 3));
}

#[test]
fn only_the_first_try_of_today_counts_for_the_streak() {
    let day = platform::today();
    let mut window = Window::on_run(today());
    let first = window.run_id();
    window.play_one_move();
    assert_eq!(window.achievements().daily.streak(day), 0);
    window.send(GameCommand::Resign(PLAYER));
    assert_eq!(window.achievements().daily.streak(day), 1);
    assert!(!window.achievements().daily.get(day).is_solved);

    window.open_run(today());
    assert_eq!(window.resource::<PageStack>().dialog(), Some(&Page::Run(first)));
    window.send(CaravanCommand::Retry(first));
    window.send(CaravanCommand::Retry(first));
    window.await_engine();
    assert_eq!((window.run_id().attempt, window.stored_run().is_daily), (1, false));
    assert_eq!(window.profile().caravans().first(today()).unwrap().result().unwrap().run, first);
}

#[test]
fn giving_up_without_a_move_is_no_day_of_the_streak() {
    let mut window = Window::on_run(today());
    window.send(GameCommand::Resign(PLAYER));
    assert_eq!(window.run().phase(), RunPhase::Over(RunEnding::Lost));
    assert_eq!(window.achievements().daily.streak(platform::today()), 0);
}

#[test]
fn a_run_counts_for_the_day_on_which_it_began() {
    let yesterday = platform::today().add_days(-1);
    let mut window = Window::new();
    let mut profile = window.app.world_mut().resource_mut::<Profile>();
    let id = caravan::begin(RunSeed::of_day(yesterday), yesterday, &mut profile, 0);
    window.settle();
    let mut window = window.reload();
    assert_eq!(window.profile().caravans().unfinished()[0].id, id);
    window.open_run(id.seed);
    window.play_one_move();
    window.send(GameCommand::Resign(PLAYER));
    let daily = &window.achievements().daily;
    assert!(daily.get(yesterday).counts() && !daily.get(platform::today()).counts());

    // A link to an earlier day is a free run.
    assert!(!Window::on_run(RunSeed::of_day(yesterday)).stored_run().is_daily);
}

#[test]
fn a_second_window_gets_no_second_try() {
    let mut first = Window::on_run(today());
    let mut second = Window::on(&first.storage);
    first.play_one_move();
    first.send(GameCommand::Resign(PLAYER));
    // The second window has not heard of that, and plays another turn.
    second.play(*second.game().turns().last().unwrap());
    second.send(RefreshFromStorage);
    assert_eq!(second.game(), first.game());
    assert_eq!(second.run().phase(), RunPhase::Over(RunEnding::Lost));
    let mut third = Window::on(&first.storage);
    third.settle();
    assert_eq!(third.game(), first.game());
}

#[test]
fn the_first_of_two_windows_chooses_the_gift() {
    let mut first = Window::on_run(FREE);
    first.play_run_until(|run| run.wins() == 1);
    let mut second = Window::on(&first.storage);
    let offered = first.run().market().gifts.clone();
    first.enter(RunStep::Gift(offered[0].id.clone()));
    // Two windows order their steps by the system's clock.
    std::thread::sleep(std::time::Duration::from_millis(50));
    second.enter(RunStep::Gift(offered[1].id.clone()));
    second.send(RefreshFromStorage);
    first.send(RefreshFromStorage);
    assert_eq!(
        [&first, &second].map(|it| it.run().gifts().0.clone()),
        [[offered[0]], [offered[0]]]
    );
}

#[test]
fn another_game_or_a_deletion_does_not_restart_a_skirmish() {
    let mut window = Window::on_run(FREE);
    window.play_one_move();
    let game = window.game().clone();
    for request in [StartGame::Restart, StartGame::Rematch, StartGame::Retry(0)] {
        window.start(request);
        assert_eq!(*window.game(), game);
    }
    window.start(StartGame::EvenMatch(alquerque::rules::Preset::Dama));
    window.open_run(FREE);
    assert_eq!(*window.game(), game);
    let slot = window.slot_of(&window.turns());
    assert_eq!(window.library().len(), 1);
    window.send(LibraryCommand::Delete(slot));
    window.open_run(FREE);
    assert_eq!(*window.game(), game);
    window.play_one_move();
    assert_eq!(window.notices(), [""; 0]);
    assert_eq!(window.reload().game().history().len(), 4);
}

#[test]
fn a_skirmish_gives_no_help_without_a_gift() {
    let mut window = Window::on_run(FREE);
    assert!(window.status().contains("Give one man now, and you can take"), "{}", window.status());
    window.play_one_move();
    let game = window.game().clone();
    window.send(PlayCommand::Undo);
    window.send(GameCommand::OfferDraw(PLAYER));
    window.send(GameCommand::SetSeat(PLAYER, Seat::computer(level(8))));
    window.send(OpenStudy::Analysis);
    assert_eq!(window.words().alert.unwrap(), "Not until the skirmish is over");
    window.send(PlayCommand::Hint);
    assert_eq!(window.words().alert.unwrap(), "On the Caravan, only a gift allows that.");
    assert!(window.board().engine.request().is_none() && window.board().study().is_none());
    assert_eq!(*window.game(), game);
}

#[test]
fn the_hourglass_takes_back_two_turns_even_across_a_reload() {
    let mut window = Window::with_gift("hourglass");
    let mut lengths = Vec::new();
    for _ in 0..3 {
        window.play_one_move();
        window.send(PlayCommand::Undo);
        window = window.reload();
        lengths.push(window.game().history().len());
    }
    assert_eq!(lengths, [0, 0, 2]);
    assert_eq!(window.run().current().unwrap().game, *window.game());
}

#[test]
fn the_lantern_gives_three_hints() {
    let mut window = Window::with_gift("lantern");
    let mut hinted = Vec::new();
    for _ in 0..4 {
        window.enter(RunStep::Hint);
        hinted.push(window.board().shown().hint().is_some());
        window = window.reload();
    }
    assert_eq!(hinted, [true, true, true, false]);
}

#[test]
fn the_falcon_marks_the_man_to_give() {
    let window = Window::with_gift("falcon");
    let bait =
        alquerque::engine::bait::best_bait(window.game(), window.session().info().goal.unwrap())
            .unwrap();
    let point = bait.step.origin().unwrap();
    assert!(window.scene().marks.contains(&Mark::Hinted(point)));
    assert!(window.status().contains(&format!("Start with {point}")), "{}", window.status());
}

#[test]
fn the_sling_removes_one_enemy_once_that_is_confirmed() {
    let mut window = Window::with_gift("sling");
    let enemies = Vec::from_iter(window.game().start().pieces(Side::Black));
    assert!(window.status().contains("Choose an enemy to remove."), "{}", window.status());
    window.send(PlayCommand::Tap(enemies[0]));
    window.send(PlayCommand::Tap(enemies[1]));
    assert_eq!(window.words().alert.unwrap(), "Your gifts do not allow that now.");
    window.send(PlayCommand::Undo);
    window.send(PlayCommand::Tap(enemies[1]));
    window.send(PlayCommand::ConfirmTurn);
    let window = window.reload();
    let left = window.game().start().pieces(Side::Black);
    assert_eq!((left.len(), left.contains(enemies[1])), (enemies.len() - 1, false));
    assert!(!window.board().game.is_preparing());
}

#[test]
fn the_map_places_a_man_by_dragging() {
    let mut window = Window::with_gift("map");
    let start = *window.game().start();
    let from = start.pieces(PLAYER).first().unwrap();
    let to = (window.session().skirmish().unwrap().camp - start.occupied()).first().unwrap();
    window.send(PlayCommand::Tap(from));
    window.send(PlayCommand::Drop { from, to });
    window.send(PlayCommand::ConfirmTurn);
    let prepared = *window.run().current().unwrap().game.start();
    assert_eq!([from, to].map(|it| prepared.pieces(PLAYER).contains(it)), [false, true]);
}

#[test]
fn a_run_of_another_edition_keeps_its_score_and_says_why() {
    let mut window = Window::on_run(FREE);
    window.play_run_until(|run| run.skirmishes().len() == 2);
    let score = window.run().score();
    window.kill();
    // The hashes of the later steps depend on the first, so change the run under them instead.
    for text in window.storage.state().texts.values_mut() {
        *text = text.replace(&window.run_id().to_string(), "8-5-0");
    }
    let mut window = Window::on(&window.storage);
    window.settle();
    let result = window.stored_run().result().unwrap();
    assert_eq!((result.ending, result.score), (RunEnding::Outdated, score));
    assert_eq!(window.profile().caravans().best_score(5), score);
    assert_eq!(window.take_notices(), [Msg::RunOutdated]);
}

#[test]
fn a_failed_engine_leaves_the_run_to_be_continued() {
    let mut window = Window::new();
    window.send(CaravanCommand::Open(FREE));
    let id = window.board().engine.awaited_reply().unwrap();
    window.send(Reply { id, answer: Err(EngineError::ThreadStopped), millis: 0 });
    assert_eq!(window.take_notices(), [EngineError::ThreadStopped.into()]);
    window.open_run(FREE);
    assert_eq!((window.run().phase(), window.run_id().attempt), (RunPhase::Playing, 0));
}

#[test]
fn a_backup_carries_a_run_to_another_device() {
    let mut window = Window::on_run(FREE);
    window.play_run_until(|run| run.player_turns() == 2);
    let mut other = Window::new();
    other.receive(&window.back_up());
    other.open_run(FREE);
    window.await_engine();
    assert_eq!(other.game(), window.game());
}

#[test]
fn a_shared_result_leads_to_the_same_run() {
    let seed = RunSeed { number: 123_456_789, grade: 2 };
    let mut window = Window::on_run(seed);
    window.send(GameCommand::Resign(PLAYER));
    let lines = caravan_text::shared_lines(seed, Some(window.run()), 40, 900);
    let text = window.share(SharePayload::Run(lines, seed));
    let expected = "Alquerque’s Caravan: Run 123456789 · Grade 2\n❌⬜⬜⬜⬜⬜⬜ · Won 0 of 7\n\
        40 coins · Best chain: 0 · My best: 900\n#caravan=123456789&grade=2";
    assert_eq!(text, expected);
    assert!(
        matches!(window.read_file(text.as_bytes()), Ok(FileContents::Run(read)) if read == seed)
    );
    for link in ["#caravan=abc", "#caravan=1&grade=6", "#caravan=99999999999"] {
        let refusal = crate::window::shown(&window.read_file(link.as_bytes()).unwrap_err());
        assert!(refusal.contains("is not a run"), "{refusal}");
    }
}

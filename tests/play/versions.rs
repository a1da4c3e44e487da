//! Opens the samples of every format version in `tests/data/saves` and `tests/data/backups`.

use std::{fs, path::Path};

use alquerque::{
    app::shared::LibraryCommand,
    game::{GameMode, GameOptions, GameSetup, OpenStudy, PlayCommand, activity::StudyKind},
    journey,
    platform::backend::StorageBackend,
    progress::DailyResult,
    record::{Assist, MatchGoal, Seat, TimeControl},
    rules::{Ending, Preset, Side},
    start::StartGame,
    storage::{AnimationSpeed, Coaching, MotionPreference, Settings, Store},
};

use crate::{
    matches::{open, score},
    memory_storage::MemoryStorage,
    window::{Window, level},
};

fn sample(version: &str) -> MemoryStorage {
    let (storage, home) = (
        MemoryStorage::default(),
        format!("{}/tests/data/saves/{version}", env!("CARGO_MANIFEST_DIR")),
    );
    for folder in ["", "games/", "playing/", "profile/", "matches/", "studies/"] {
        for file in fs::read_dir(Path::new(&home).join(folder)).into_iter().flatten().flatten() {
            if let Some(name) = file.file_name().to_str().unwrap().strip_suffix(".json") {
                let text = fs::read_to_string(file.path()).unwrap();
                storage.state().texts.insert(format!("{folder}{name}"), text);
            }
        }
    }
    storage
}

/// A browser loads only the games that `games_read_at_startup` names.
#[test]
fn every_version_starts_the_same_from_only_the_games_that_a_browser_preloads() {
    let saves = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/saves")).unwrap();
    let mut games_left_out = 0;
    for version in saves.map(|it| it.unwrap().file_name().into_string().unwrap()) {
        let whole = sample(&version);
        let preloaded = whole.copy();
        preloaded.state().texts.retain(|key, _| !key.starts_with("games/"));
        for _ in 0..2 {
            let path = Store::games_read_at_startup(&preloaded.connect());
            let entries = path.map(|path| whole.connect().read_now(&path));
            preloaded.state().texts.extend(entries.unwrap_or_default());
        }
        games_left_out += whole.state().texts.len() - preloaded.state().texts.len();
        let [whole, preloaded] = [whole, preloaded].map(|it| Window::seeded(&it, None, 1));
        assert_eq!(preloaded.session().record(), whole.session().record(), "{version}");
        assert_eq!(preloaded.profile().results(), whole.profile().results(), "{version}");
    }
    assert!(games_left_out > 0);
}

fn assert_whole(window: &mut Window) {
    let rules = "bell,captures=forced".parse().unwrap();
    let mut new_game = GameSetup {
        mode: GameMode::TwoHumans,
        side: Side::White,
        level: level(4),
        watched_levels: [level(4), level(6)].into(),
        journey_assist: Assist::Warn,
        names: ["Zoë", "Ali"].map(String::from).into(),
        odds: [0, 2].into(),
        asks_before_undo: false,
        options: [GameOptions { rules, assist: Assist::Warn, ..GameOptions::default() }; 4],
        ..GameSetup::default()
    };
    new_game.options_mut().clock = Some(TimeControl { minutes: 5, increment: 3 });
    new_game.options_mut().goal = Some(MatchGoal::FirstTo(15));
    let settings = Settings {
        backup_offered_at: 0,
        language: None,
        knows_huffing: false,
        coach: Coaching::FirstStop,
        remarks: true,
        new_game,
        theme: "Comoros".into(),
        pieces: None,
        marker_stop: 0,
        speed: AnimationSpeed::Fast,
        motion: MotionPreference::Reduced,
        // Some tests change the volume, to make the settings be rewritten.
        volume: window.settings().volume,
        muted: true,
        music_volume: 8,
        vibration: true,
        text_percent: 120,
        face_to_face: true,
        site_address: "https://example.org/alquerque/".into(),
    };
    assert_eq!(*window.settings(), settings);
    assert_eq!((window.beaten(), window.results()), (vec![1, 2], [0, 0, 1]));
    assert!(window.profile().has_solved("steps"));

    let (session, record) = (window.session(), window.session().record());
    assert_eq!((&*window.turns(), record.undone[0].to_string()), ("c2-c3 c4xc2", "c1xc3".into()));
    let zoe = Seat { name: "Zoë".into(), assist: Assist::Off, ..Seat::default() };
    assert_eq!(record.info.seats, [zoe, Seat::computer(level(3))].into());
    assert_eq!(
        Side::BOTH.map(|side| session.clock().unwrap().millis_left(side)),
        [291_500, 302_900]
    );
    assert_eq!(score(window), "Game 2 of 3: Zoë 0, Apprentice 6.");
    assert!(session.is_paused() && record.info.seed == 7);

    let endings: Vec<_> =
        window.library().iter().map(|it| it.record.outcome.map(|it| it.ending())).collect();
    assert_eq!(
        endings,
        [None, Some(Ending::Resignation), Some(Ending::Timeout), Some(Ending::NoPieces)]
    );
}

#[test]
fn versions_1_and_2_open_whole() {
    for version in ["1", "2"] {
        let mut window = Window::on(&sample(version));
        for _ in 0..2 {
            assert_whole(&mut window);
            assert_eq!((window.settings().volume, window.notices()), (5, vec![]));
            window = window.reload();
        }
    }
}

#[test]
fn version_3_has_the_journey_ratings_and_puzzles_too() {
    let mut window = Window::on(&sample("3"));
    for _ in 0..2 {
        let achievements = window.achievements();
        let settings = window.settings();
        let fisher = journey::opponents().next().unwrap();
        assert_eq!(
            (window.session().journey_opponent(), achievements.stars.for_opponent(fisher)),
            (Some(fisher), [true; 3])
        );
        assert_eq!(
            (achievements.ratings(Preset::Dama).len(), achievements.best_run(Preset::Dama)),
            (2, 1)
        );
        let daily =
            DailyResult { wrong_tries: 1, is_hinted: true, is_solved: true, has_ended_run: false };
        assert_eq!(achievements.daily.get("2027-01-04".parse().unwrap()), daily);
        assert_eq!(
            (settings.coach, settings.remarks, settings.new_game.is_even_match),
            (Coaching::Always, false, true)
        );
        assert_eq!((window.library().len(), window.notices()), (2, vec![]));
        window = window.reload();
    }
}

#[test]
fn version_4_has_a_game_by_link_and_a_game_with_comments() {
    let mut window = Window::on(&sample("4"));
    for _ in 0..2 {
        let session = window.session();
        assert_eq!(
            (session.friend(), &*session.seat(Side::White).name),
            (Some(Side::White), "Zoë")
        );
        assert!(
            session.awaits_answer_to_draw() && !session.needs_sending() && !session.can_undo(None)
        );
        assert_eq!(window.settings().new_game.by_link.name, "Ali");
        let slot = window.slot_of("e1-e2 Ha1,e4-e3 e2xe4");
        let text = window.export(&slot);
        assert!(text.contains("[Date \"2019.03.02\"]") && text.contains("{A miss} 1. e1-e2? ±"));
        assert_eq!(window.notices(), Vec::<String>::new());
        window = window.reload();
    }
}

#[test]
fn old_wrong_tries_count_once_however_often_they_are_restored() {
    let mut window = Window::on(&sample("4"));
    // Restoring a backup can leave old entries in a file of version 5.
    let relabelled = window.storage.state().texts.clone().into_iter().filter_map(|(key, text)| {
        key.starts_with("profile/").then(|| text.replace("\"version\":4", "\"version\":5"))
    });
    window.storage.state().texts.extend(relabelled.map(|text| ("profile/5".into(), text)));
    for _ in 0..2 {
        let backup = window.back_up();
        window.receive(&backup);
        let daily =
            DailyResult { wrong_tries: 2, is_hinted: false, is_solved: true, has_ended_run: false };
        assert_eq!(window.achievements().daily.get("2027-01-05".parse().unwrap()), daily);
        assert_eq!(window.achievements().best_run(Preset::Dama), 1);
        window = window.reload();
    }
    assert!(window.storage.state().texts.keys().all(|key| !key.starts_with("damaged/")));
}

#[test]
fn an_old_match_that_has_not_begun_keeps_its_goal() {
    let storage = sample("2-unbegun");
    let old_match = r#""match":{"goal":{"BestOf":3},"earlier":[]}"#;
    let current = storage.state().texts["current"].replace(r#""match":null"#, old_match);
    storage.state().texts.insert("current".into(), current);
    let entry = Window::on(&storage).session().record().info.match_entry.unwrap();
    assert_eq!((entry.goal, entry.number), (MatchGoal::BestOf(3), 1));
}

#[test]
fn version_2_has_a_backup_and_a_game_that_has_not_begun() {
    let mut window = Window::on(&sample("2-unbegun"));
    assert_eq!(
        (&*window.turns(), window.session().seat(Side::White).level()),
        ("", Some(level(5)))
    );
    window.receive(include_str!("../data/backups/2.json"));
    let slot = window.slot_of("c2-c3 c4xc2");
    window.start(StartGame::Stored(slot));
    assert_whole(&mut window);
}

#[test]
fn a_migration_that_is_killed_at_any_point_loses_nothing() {
    for (room, fails_late) in (0..8).flat_map(|room| [(room, false), (room, true)]) {
        let storage = sample("1");
        (storage.state().room, storage.state().fails_late) = (Some(room), fails_late);
        let mut window = Window::on(&storage);
        window.prefer(|settings| settings.volume = 9);
        window.kill();
        storage.state().room = None;
        assert_whole(&mut Window::on(&storage));
        assert!(storage.state().texts.keys().all(|key| !key.starts_with("playing/")));
    }
}

#[test]
fn a_first_visit_by_a_link_leaves_the_old_game_to_continue() {
    assert_whole(&mut Window::from_link(&sample("1"), "rules=bell").reload());
}

#[test]
fn a_migrated_game_goes_on_in_its_own_record_and_old_results_outlast_their_games() {
    let mut window = Window::on(&sample("1"));
    window.send(PlayCommand::Redo);
    for game in window.library().into_iter().filter(|game| game.record.outcome.is_some()) {
        window.send(LibraryCommand::Delete(game.slot));
    }
    let mut window = window.reload();
    assert_eq!(
        (window.stored_turns(), window.results()),
        (vec!["c2-c3 c4xc2 c1xc3".into()], [0, 0, 1])
    );
}

#[test]
fn the_last_game_of_a_match_that_was_stored_twice_is_one_game() {
    let storage = sample("1");
    let finished = storage.state().texts["games/1798180000000-0000000b"].clone();
    storage.state().texts.insert("playing/1798180000000-0000000b".into(), finished);
    assert_whole(&mut Window::on(&storage));
}

/// A win on the journey, a game that was resigned and then undone, a decided match between Ann and
/// Bob, and one between Cy and Di that is in its second game.
fn assert_old_matches_whole(window: &mut Window) {
    for turns in ["c2-c3", "b2-c3", "c2-c3 c4xc2"] {
        open(window, turns);
        assert_eq!(score(window), "Bob wins the match, 28–14.");
        assert!(!window.session().can_continue());
    }
    open(window, "d3-c3");
    window.start(StartGame::Rematch);
    assert_eq!((&*window.turns(), &*score(window)), ("d2-c3", "Game 2 of 3: Di 14, Cy 0."));

    let fisher = journey::opponents().next().unwrap();
    assert_eq!(
        (window.achievements().stars.for_opponent(fisher), window.rated()),
        ([true; 3], [1, 0, 1])
    );
    open(window, "d2-c3 d4xd2");
    assert_eq!(window.kind(), "Practice");
    assert_eq!(window.library().len(), 7);
}

#[test]
fn the_games_of_an_old_match_become_one_match() {
    let mut window = Window::on(&sample("4-matches"));
    assert_eq!(score(&window), "Bob wins the match, 28–14.");
    for _ in 0..2 {
        assert_old_matches_whole(&mut window);
        window = window.reload();
    }
    let matches =
        window.storage.state().texts.keys().filter(|it| it.starts_with("matches/")).count();
    assert_eq!((matches, window.notices()), (2, vec![]));

    let mut restored = Window::new();
    restored.receive(include_str!("../data/backups/4.json"));
    assert_old_matches_whole(&mut restored.reload());
}

#[test]
fn an_upgrade_of_matches_that_is_killed_at_any_point_loses_nothing() {
    for (room, fails_late) in (0..6).flat_map(|room| [(room, false), (room, true)]) {
        let storage = sample("4-matches");
        (storage.state().room, storage.state().fails_late) = (Some(room), fails_late);
        let mut window = Window::on(&storage);
        window.send(PlayCommand::Flip);
        window.kill();
        storage.state().room = None;
        assert_old_matches_whole(&mut Window::on(&storage));
    }
}

#[test]
fn version_5_has_matches_offers_substitutes_studies_and_a_deleted_game() {
    let mut window = Window::on(&sample("5"));
    for _ in 0..2 {
        assert_eq!(score(&window), "Game 2 of 3: Player 2 14, Player 1 0.");
        assert_eq!(window.words().prompt.unwrap(), "Black offers a draw.");
        assert_eq!(
            (window.rated(), window.board().activity.suspended_studies().count()),
            ([0, 0, 1], 5)
        );
        assert_eq!(window.achievements().daily.get("2027-01-24".parse().unwrap()).wrong_tries, 1);
        assert_eq!((window.library().len(), window.notices()), (4, vec![]));
        window = window.reload();
    }
    window.send(OpenStudy::Resume(StudyKind::Analysis));
    assert_eq!(window.turns(), "c2-c3 c4xc2");
    window.receive(include_str!("../data/pdn/deleted-from-5.pdn"));
    assert_eq!((&*window.turns(), &*window.kind()), ("d2-c3 d4xd2", "Journey"));
    open(&mut window, "d2-c3 b4xd2");
    assert!(window.session().info().has_substitute(Side::White));

    let mut restored = Window::new();
    restored.receive(include_str!("../data/backups/5.json"));
    assert_eq!(score(&restored), "Game 2 of 3: Player 2 14, Player 1 0.");
}

#[test]
fn a_run_of_the_caravan_keeps_its_score_and_its_games() {
    let mut window = Window::on(&sample("5-caravan"));
    let id = window.session().skirmish().unwrap().run;
    let stored = window.profile().caravans().get(id).unwrap();
    assert_eq!((id.to_string(), stored.score, stored.is_daily), ("20270104-1-0".into(), 400, true));
    if alquerque::caravan::content().edition == 1 {
        let run = stored.run.as_ref().unwrap();
        assert_eq!((run.gifts().ids(), run.men()), (vec!["sling".to_owned()], 7));
        assert_eq!(run.current().unwrap().game, *window.game());
    }
    assert_eq!(window.library().len(), 1);
}

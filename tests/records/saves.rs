use std::{fs, path::Path, time::Instant};

use alquerque::{
    archive::{Archive, Library},
    engine::Level,
    platform::Storage,
    play::{Intent, NewGame, Player, Players, SavedGame, Session, Settings, Table, Theme},
    rules::{Ending, Side},
};
use tempfile::TempDir;

pub fn open(home: &Path) -> (Archive, Settings, Option<Session>) {
    Archive::open(Storage::at(home.into()))
}

/// The library and any notices, once everything asked for so far has been done.
pub fn library(archive: &mut Archive) -> (Library, Vec<String>) {
    let mut notices = Vec::new();
    archive.read_library();
    while archive.library().is_none() {
        std::thread::yield_now();
        notices.extend(archive.poll());
    }
    (archive.library().unwrap().clone(), notices)
}

pub fn two_players() -> Session {
    NewGame::default().with_players(Players::TwoHumans).session(1)
}

fn play(archive: &mut Archive, session: Session, points: &str) -> Table {
    let mut table = Table::new(session);
    for point in points.split(' ') {
        table.apply(Intent::Choose(point.parse().unwrap()));
        archive.keep(table.session());
    }
    table
}

fn sample_home() -> TempDir {
    let (home, samples) =
        (TempDir::new().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/saves/1"));
    for file in [
        "settings.json",
        "playing/1798190000000-0000000a.json",
        "games/1798180000000-0000000b.json",
    ] {
        fs::create_dir_all(home.path().join(file).parent().unwrap()).unwrap();
        fs::copy(samples.join(file), home.path().join(file)).unwrap();
    }
    home
}

fn all_turns(library: &Library) -> Vec<String> {
    let mut games: Vec<String> =
        library.games.iter().map(|game| game.saved.game.turns.join(" ")).collect();
    games.sort();
    games
}

#[test]
fn version_1_opens_whole() {
    let home = sample_home();
    let (mut archive, settings, session) = open(home.path());
    let session = session.unwrap();
    let stored = |file: &str| {
        serde_json::from_slice::<serde_json::Value>(&fs::read(home.path().join(file)).unwrap())
            .unwrap()["data"]
            .take()
    };
    assert_eq!(serde_json::to_value(&settings).unwrap(), stored("settings.json"));
    assert_eq!(
        serde_json::to_value(SavedGame::of(&session)).unwrap(),
        stored("playing/1798190000000-0000000a.json")
    );
    assert_eq!(
        (settings.theme, session.clock().unwrap().face(Side::White).as_str()),
        (Theme::Comoros, "4:52")
    );
    assert_eq!(session.series().unwrap().totals(session.game()), [0, 6]);
    assert!(session.can_redo() && session.is_paused());

    let (library, notices) = library(&mut archive);
    let finished = library.games[1].saved.restore().unwrap();
    assert_eq!(
        (finished.game().outcome().unwrap().ending(), library.games[1].date(), notices),
        (Ending::Resignation, "2026-12-25".into(), vec![])
    );
}

#[test]
fn damaged_files_are_set_aside_and_the_rest_loads() {
    let home = sample_home();
    let illegal = fs::read_to_string(home.path().join("playing/1798190000000-0000000a.json"))
        .unwrap()
        .replace("c4xc2", "c4xc1")
        .replace("1798190100000", "1798190200000");
    let damage = [
        ("settings.json", "{\"version\":1,\"sav"),
        ("games/x.json", "\0\0"),
        ("playing/y.json", &illegal),
    ];
    damage.iter().for_each(|(file, text)| fs::write(home.path().join(file), text).unwrap());
    let (mut archive, settings, session) = open(home.path());
    assert_eq!((&settings, session.unwrap().game().history().len()), (&Settings::default(), 2));
    archive.keep_settings(&Settings { muted: true, ..settings });
    let (library, notices) = library(&mut archive);
    assert_eq!((library.games.len(), notices.len()), (2, 3));
    drop(archive);
    let aside: Vec<String> = fs::read_dir(home.path().join("damaged"))
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    assert!(damage.iter().all(|(_, text)| aside.iter().any(|kept| kept == text)));
}

#[test]
fn newer_data_is_left_untouched() {
    let (home, newer) = (sample_home(), "{\"version\":2,\"data\":[]}");
    let files =
        ["settings.json", "games/new.json", "playing/new.json"].map(|file| home.path().join(file));
    files.iter().for_each(|file| fs::write(file, newer).unwrap());
    let (mut archive, settings, _) = open(home.path());
    archive.keep_settings(&Settings { muted: true, ..settings });
    let notices = library(&mut archive).1;
    assert!(matches!(&notices[..], [only] if only.contains("newer version")));
    drop(archive);
    assert!(files.iter().all(|file| fs::read_to_string(file).unwrap() == newer));
}

#[test]
fn blocked_storage_gets_one_notice() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("playing"), "in the way").unwrap();
    let mut archive = open(home.path()).0;
    play(&mut archive, two_players(), "c2 c3 c4 c2 c1 c3");
    let notices = library(&mut archive).1;
    assert!(matches!(&notices[..], [only] if only.contains("cannot be saved")));
}

#[test]
fn two_windows_that_continue_one_game_keep_both_lines() {
    let home = TempDir::new().unwrap();
    let mut first = open(home.path()).0;
    let table = play(&mut first, two_players(), "d2 c3");
    library(&mut first);
    let (mut second, _, continued) = open(home.path());
    play(&mut first, table.session().clone(), "b4 d2");
    drop(first);
    play(&mut second, continued.unwrap(), "d4 d2");
    assert_eq!(all_turns(&library(&mut second).0), ["d2-c3 b4xd2", "d2-c3 d4xd2"]);
}

#[test]
fn a_game_has_one_record_through_continuing_finishing_and_leaving() {
    let home = TempDir::new().unwrap();
    play(&mut open(home.path()).0, two_players(), "c2 c3");
    let (mut archive, _, continued) = open(home.path());
    let mut table = play(&mut archive, continued.unwrap(), "c4 c2");
    table.apply(Intent::Resign(Side::White));
    archive.keep(table.session());
    archive.begin(&two_players());
    play(&mut archive, two_players(), "d3 c3");
    archive.begin(&two_players());
    assert_eq!(all_turns(&library(&mut archive).0), ["c2-c3 c4xc2", "d3-c3"]);
    drop(archive);
    assert_eq!(open(home.path()).2, None);
}

fn write_results(home: &Path, count: usize, level: u8, loser: Side) {
    let level = Level::try_from(level).unwrap();
    let mut table = Table::new(NewGame { level, ..NewGame::default() }.session(0));
    assert_eq!(table.session().seat(Side::White).player, Player::Computer(level));
    table.apply(Intent::Resign(loser));
    let mut data = serde_json::to_value(SavedGame::of(table.session())).unwrap();
    data["game"]["turns"] = vec!["c2-c3"; 50].into();
    fs::create_dir_all(home.join("games")).unwrap();
    for number in 0..count {
        let text =
            serde_json::json!({ "version": 1, "saved_at": number, "data": data }).to_string();
        fs::write(home.join(format!("games/{}-{number}.json", level.number())), text).unwrap();
    }
}

#[test]
fn statistics_suggest_a_level_up_or_down() {
    let home = TempDir::new().unwrap();
    write_results(home.path(), 4, 2, Side::White);
    write_results(home.path(), 3, 4, Side::White);
    write_results(home.path(), 5, 6, Side::Black);
    let library = library(&mut open(home.path()).0).0;
    assert_eq!(
        library.statistics.values().collect::<Vec<_>>(),
        [&[0, 0, 4], &[0, 0, 3], &[5, 0, 0]]
    );
    let suggested = [2, 4, 6].map(|level| {
        library.suggestion(Default::default(), Level::try_from(level).unwrap()).map(Level::number)
    });
    assert_eq!(suggested, [Some(3), None, Some(5)]);
}

#[test]
#[ignore = "a measurement"]
fn times_with_10_000_games() {
    let home = TempDir::new().unwrap();
    write_results(home.path(), 10_000, 1, Side::White);
    let started = Instant::now();
    let mut archive = open(home.path()).0;
    println!("start-up: {:?}", started.elapsed());
    let started = Instant::now();
    assert_eq!(library(&mut archive).0.games.len(), 10_000);
    println!("library: {:?}", started.elapsed());
    let started = Instant::now();
    play(&mut archive, two_players(), "c2 c3");
    drop(archive);
    println!("a save, to the disk, and closing: {:?}", started.elapsed());
}

//! Saves on a real disk. `tests/play` tests their contents, over storage in memory.

use std::{fs, path::Path, time::Instant};

use alquerque::{
    game::{GameMode, PlayCommand, TickContext, Touch, activity::GameCommand},
    house::{House, Order, StartGame},
    platform::{self, DiskStorage},
    rules::{Side, Turn},
    storage::StoredGame,
    view::Msg,
};
use tempfile::TempDir;

pub fn open(home: &Path) -> House {
    House::open(DiskStorage::new(home.into()), None, platform::random_seed())
}

pub fn wait_until(house: &mut House, is_done: impl Fn(&mut House) -> bool) {
    while !is_done(house) {
        std::thread::yield_now();
        house.tick(TickContext::default());
    }
}

pub fn library(house: &mut House) -> Vec<StoredGame> {
    house.apply(Order::ReadLibrary);
    wait_until(house, |house| house.store().library().is_some());
    house.store().library().unwrap().games().to_vec()
}

pub fn start_two_players(house: &mut House) {
    house.apply(Order::Start(StartGame::Quick(GameMode::TwoHumans)));
}

pub fn play(house: &mut House, turn: Turn) {
    for point in turn.path() {
        house.apply(PlayCommand::Touch(Touch::Choose(point)));
    }
}

fn begun(home: &Path, turn: &str) -> House {
    let mut house = open(home);
    start_two_players(&mut house);
    play(&mut house, turn.parse().unwrap());
    wait_until(&mut house, |house| house.would_continue());
    house
}

#[test]
fn a_write_that_failed_is_made_on_closing() {
    let home = TempDir::new().unwrap();
    let (mut house, games, aside) =
        (begun(home.path(), "c2-c3"), home.path().join("games"), home.path().join("aside"));
    fs::rename(&games, &aside).unwrap();
    fs::write(&games, "in the way").unwrap();
    house.apply(PlayCommand::Game(GameCommand::Resign(Side::Black)));
    wait_until(&mut house, |house| matches!(house.take_notices()[..], [Msg::CannotSave { .. }]));
    fs::remove_file(&games).unwrap();
    fs::rename(&aside, &games).unwrap();
    drop(house);
    assert!(open(home.path()).table().session().is_over());
}

#[test]
fn a_file_that_is_not_text_is_quarantined_unchanged() {
    let home = TempDir::new().unwrap();
    let mut house = begun(home.path(), "c2-c3");
    fs::write(home.path().join("games/x.json"), b"\xff\0").unwrap();
    assert_eq!(library(&mut house).len(), 1);
    drop(house);
    let aside = fs::read_dir(home.path().join("damaged")).unwrap().next().unwrap().unwrap();
    assert_eq!(fs::read(aside.path()).unwrap(), b"\xff\0");
}

#[test]
fn two_windows_that_write_at_once_keep_both_lines() {
    for _ in 0..20 {
        let home = TempDir::new().unwrap();
        let (mut first, mut second) = (begun(home.path(), "d2-c3"), open(home.path()));
        play(&mut first, "b4xd2".parse().unwrap());
        play(&mut second, "d4xd2".parse().unwrap());
        drop((first, second));
        let games = library(&mut open(home.path()));
        assert!(matches!(&games[..], [one, other] if one.record.game != other.record.game));
    }
}

#[test]
#[ignore = "a measurement"]
fn times_with_10_000_games() {
    let home = TempDir::new().unwrap();
    let mut house = open(home.path());
    house.apply(PlayCommand::Game(GameCommand::Resign(Side::Black)));
    let id = house.table().session().id().to_string();
    drop(house);
    let text = fs::read_to_string(home.path().join(format!("games/{id}.json"))).unwrap();
    let text = text.replace("\"turns\":[]", &format!("\"turns\":{:?}", ["c2-c3"; 50]));
    for other in (1..10_000).map(|number| format!("{number:016x}")) {
        fs::write(home.path().join(format!("games/{other}.json")), text.replace(&id, &other))
            .unwrap();
    }
    // Reading the library adds every game's result to the profile.
    library(&mut open(home.path()));

    let started = Instant::now();
    let mut house = open(home.path());
    println!("start-up: {:?}", started.elapsed());
    let started = Instant::now();
    assert_eq!(
        (library(&mut house).len(), house.store().profile().results().len()),
        (10_000, 10_000)
    );
    println!("library: {:?}", started.elapsed());
    start_two_players(&mut house);
    wait_until(&mut house, |house| house.would_continue());
    let started = Instant::now();
    play(&mut house, "c2-c3".parse().unwrap());
    wait_until(&mut house, |house| house.would_continue());
    println!("a save, to the disk: {:?}", started.elapsed());
}

#[cfg(unix)]
#[test]
fn an_export_is_an_ordinary_file_and_follows_a_symbolic_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [usual, export, link] = ["usual", "export", "link"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&usual, "").unwrap();
    alquerque::platform::write_export(&export, "first").unwrap();
    assert_eq!(mode(&export), mode(&usual));

    fs::set_permissions(&export, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("export", &link).unwrap();
    alquerque::platform::write_export(&link, "second").unwrap();
    assert!(link.is_symlink());
    assert_eq!((&*fs::read_to_string(&export).unwrap(), mode(&export)), ("second", 0o640));
}

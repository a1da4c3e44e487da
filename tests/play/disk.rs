//! Saves on a real disk. The other tests check their contents, over storage in memory.

use std::{fs, path::Path};

use alquerque::{
    app::shared::LibraryCommand,
    game::{GameCommand, GameMode, PlayCommand},
    platform::{self, DiskStorage},
    rules::{Side, Turn},
    start::StartGame,
    storage::{Library, Store, StoredGame},
    transfer::FileContents,
    view::Msg,
};
use tempfile::TempDir;

use crate::window::Window;

pub fn open(home: &Path) -> Window {
    Window::over(DiskStorage::new(home.into()), None, platform::random_seed())
}

pub fn wait_until(window: &mut Window, is_done: impl Fn(&mut Window) -> bool) {
    while !is_done(window) {
        std::thread::yield_now();
        window.wait(0);
    }
}

pub fn library(window: &mut Window) -> Vec<StoredGame> {
    window.send(LibraryCommand::Load);
    wait_until(window, |window| window.resource::<Library>().is_loaded());
    window.resource::<Library>().games().to_vec()
}

pub fn start_two_players(window: &mut Window) {
    window.start(StartGame::Quick(GameMode::TwoHumans));
}

/// Plays the turn in one frame, so that its save is still under way on return.
pub fn play(window: &mut Window, turn: Turn) {
    window.app.world_mut().write_message_batch(turn.path().map(PlayCommand::Tap));
    window.wait(0);
}

/// A data folder with this many finished games of 50 turns.
fn home_with_games(count: usize) -> TempDir {
    let home = TempDir::new().unwrap();
    let mut window = open(home.path());
    window.make_a_move();
    window.send(GameCommand::Resign(Side::Black));
    let id = window.session().id().to_string();
    drop(window);
    let text = fs::read_to_string(home.path().join(format!("games/{id}.json"))).unwrap();
    let text =
        text.replace(r#""turns":["d2-c3","d4xd2"]"#, &format!("\"turns\":{:?}", ["c2-c3"; 50]));
    for other in (1..count).map(|number| format!("{number:016x}")) {
        fs::write(home.path().join(format!("games/{other}.json")), text.replace(&id, &other))
            .unwrap();
    }
    home
}

#[test]
fn a_large_library_shows_its_newest_games_and_its_progress_while_it_is_read() {
    let home = home_with_games(3500);
    let mut window = open(home.path());
    assert_eq!(library(&mut window).len(), 3500);
    start_two_players(&mut window);
    play(&mut window, "c2-c3".parse().unwrap());
    let newest = window.session().id();
    drop(window);

    let mut window = open(home.path());
    window.app.world_mut().write_message(LibraryCommand::Load);
    let mut early = Vec::new();
    let mut fractions = Vec::new();
    while !window.resource::<Library>().is_loaded() {
        early = window.resource::<Library>().games().to_vec();
        fractions.extend(window.resource::<Store>().progress().map(|it| it.fraction()));
        window.app.update();
    }
    let whole = window.resource::<Library>().games();
    assert_eq!((whole.len(), whole[0].record.id), (3501, newest));
    assert_eq!(early, whole[..40]);
    fractions.dedup();
    assert!(fractions.len() == 3 && fractions.is_sorted(), "{fractions:?}");
    assert_eq!(window.resource::<Store>().progress(), None);
}

#[test]
fn a_large_restore_shows_its_progress_until_it_is_announced() {
    let (home, elsewhere) = (home_with_games(600), TempDir::new().unwrap());
    let mut window = open(home.path());
    library(&mut window);
    let text = window.backup_text().unwrap();
    let Ok(FileContents::Backup(backup)) = window.read_file(text.as_bytes()) else { panic!() };

    let mut window = open(elsewhere.path());
    window.app.world_mut().write_message(LibraryCommand::Restore(backup));
    let mut done = Vec::new();
    while window.take_notices() != [Msg::Restored { added: 600 }] {
        let progress = window.resource::<Store>().progress();
        done.extend(progress.filter(|it| it.is_restore).map(|it| it.done));
        window.wait(0);
    }
    done.dedup();
    assert_eq!(done[1..3], [256, 512]);
    assert_eq!(window.resource::<Store>().progress(), None);
}

#[test]
fn a_damaged_list_of_recent_games_loses_nothing() {
    let home = home_with_games(3);
    for text in ["{", r#"{"version":5,"saved_at":0,"data":["../settings","abc"]}"#] {
        fs::write(home.path().join("recent.json"), text).unwrap();
        assert_eq!(library(&mut open(home.path())).len(), 3);
    }
}

fn begun(home: &Path, turn: &str) -> Window {
    let mut window = open(home);
    start_two_players(&mut window);
    play(&mut window, turn.parse().unwrap());
    wait_until(&mut window, |window| window.is_saved());
    window
}

#[test]
fn a_write_that_failed_is_made_on_closing() {
    let home = TempDir::new().unwrap();
    let (mut window, games, aside) =
        (begun(home.path(), "c2-c3"), home.path().join("games"), home.path().join("aside"));
    fs::rename(&games, &aside).unwrap();
    fs::write(&games, "in the way").unwrap();
    window.send(GameCommand::Resign(Side::Black));
    wait_until(&mut window, |window| matches!(window.take_notices()[..], [Msg::CannotSave { .. }]));
    fs::remove_file(&games).unwrap();
    fs::rename(&aside, &games).unwrap();
    drop(window);
    assert!(open(home.path()).session().is_over());
}

#[test]
fn a_file_that_is_not_text_is_quarantined_unchanged() {
    let home = TempDir::new().unwrap();
    let mut window = begun(home.path(), "c2-c3");
    fs::write(home.path().join("games/x.json"), b"\xff\0").unwrap();
    assert_eq!(library(&mut window).len(), 1);
    drop(window);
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

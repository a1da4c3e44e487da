//! Prints how long each feature takes, and its longest frame, without rendering:
//! `cargo test --test app speed -- --ignored --nocapture --test-threads 1`.

use std::time::{Duration, Instant};

use alquerque::{
    app::shared::{LastRestorePreview, Navigate},
    storage::{Library, Store},
};
use bevy::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::driver::Driver;

const LONG_GAME: &str = include_str!("../data/pdn/lead-thrown-away.pdn");
const LIBRARY_SIZE: usize = 30_000;

#[derive(Resource)]
struct FrameTimes {
    started: Instant,
    longest: Duration,
}

fn time_frames(app: &mut App) {
    let start = |mut times: ResMut<FrameTimes>| times.started = Instant::now();
    let stop = |mut times: ResMut<FrameTimes>| {
        times.longest = times.longest.max(times.started.elapsed());
    };
    app.insert_resource(FrameTimes { started: Instant::now(), longest: Duration::ZERO });
    app.add_systems(First, start).add_systems(Last, stop);
}

fn measure(driver: &mut Driver, name: &str, action: impl FnOnce(&mut Driver)) {
    driver.app.world_mut().resource_mut::<FrameTimes>().longest = Duration::ZERO;
    let started = Instant::now();
    action(driver);
    let total = started.elapsed().as_millis();
    driver.frames(30);
    let longest = driver.resource::<FrameTimes>().longest.as_millis();
    println!("{name:32} {total:6} ms, longest frame {longest:4} ms");
}

fn measure_presses(driver: &mut Driver, labels: &[&str]) {
    for label in labels {
        measure(driver, label, |driver| driver.activate(&[label]));
    }
}

fn await_reply(driver: &mut Driver) {
    driver.wait_until("the engine", |driver| driver.board().engine.awaited_reply().is_none());
}

fn close_dialogs(driver: &mut Driver) {
    driver.app.world_mut().write_message(Navigate::CloseDialogs);
    driver.frames(30);
}

/// Copies of a finished game with its result, each under an id of its own.
fn large_backup() -> String {
    let mut file: Value = serde_json::from_str(include_str!("../data/backups/5.json")).unwrap();
    let backup = &mut file["data"]["alquerque_backup"];
    let mut game = backup["games"][3].clone();
    game["record"]["particulars"]["seats"][0]["name"] = json!("Zoë");
    let copy = |number: usize| {
        let mut game = game.clone();
        game["slot"] = json!(format!("{number:016x}"));
        game["record"]["id"] = game["slot"].clone();
        game["saved_at"] = json!(1_700_000_000_000 + number * 60_000);
        game
    };
    backup["games"] = (1..=LIBRARY_SIZE).map(copy).collect();
    let result = |number: usize| {
        let mut entry = backup["profile"][0].clone();
        entry["deed"]["Finished"]["game"] = json!(format!("{number:016x}"));
        entry["deed"]["Finished"]["outcome"] = game["record"]["outcome"].clone();
        entry
    };
    backup["profile"] = (1..=LIBRARY_SIZE).map(result).collect();
    backup["current"] = Value::Null;
    file.to_string()
}

#[test]
#[ignore = "a measurement"]
fn pages_and_games() {
    let driver = &mut Driver::with_plugin(None, TempDir::new().unwrap(), time_frames);
    measure_presses(driver, &["Menu", "Settings", "Plain", "140%", "100%"]);
    measure_presses(driver, &["Español", "العربية", "English", "Back", "Learn to play"]);
    measure_presses(driver, &["Lessons", "Back", "Puzzles", "Back", "Rules and history"]);
    close_dialogs(driver);
    measure_presses(driver, &["The journey", "Collection", "Feats", "Back", "Fisher", "Start"]);
    measure_presses(driver, &["I know this game", "Caravan", "Today"]);
    await_reply(driver);
    measure_presses(driver, &["Menu", "Home", "New game", "Peralikatuma", "Start"]);
    driver.await_player();
    measure(driver, "a hint", |driver| {
        driver.activate(&["Hint"]);
        await_reply(driver);
    });
    measure(driver, "a turn", |driver| driver.click_turn(driver.game().turns()[0]));
    driver.await_player();
    measure(driver, "resizing", |driver| driver.resize(800.0, 1100.0));
}

#[test]
#[ignore = "a measurement"]
fn games_from_files() {
    let driver = &mut Driver::with_plugin(None, TempDir::new().unwrap(), time_frames);
    let game = format!("{LONG_GAME} 0-1\n\n");
    measure(driver, "a PDN file of 133 turns", |driver| driver.drop_file(&game));
    driver.settle();
    measure(driver, "its review", |driver| {
        driver.activate(&["Review"]);
        await_reply(driver);
    });
    for count in [100, 15_000] {
        let (name, games) = (format!("a PDN file of {count} games"), game.repeat(count));
        measure(driver, &name, |driver| driver.drop_file(&games));
        close_dialogs(driver);
    }
}

#[test]
#[ignore = "a measurement"]
fn a_large_library() {
    let mut driver = Driver::with_plugin(None, TempDir::new().unwrap(), time_frames);
    let backup = large_backup();
    measure(&mut driver, "opening a backup", |driver| {
        driver.drop_file(&backup);
        driver.wait_until("the preview", |it| it.resource::<LastRestorePreview>().is_some());
    });
    measure(&mut driver, "restoring it", |driver| {
        driver.activate(&["Yes, restore"]);
        while driver.resource::<Library>().games().len() < LIBRARY_SIZE {
            driver.frames(1);
        }
    });
    driver.wait_until("the last save", |driver| driver.resource::<Store>().is_saved());

    drop(driver.app);
    let started = Instant::now();
    let driver = &mut Driver::with_plugin(None, driver.home, time_frames);
    println!("starting again, with 20 frames: {:?}", started.elapsed());
    driver.activate(&["Menu"]);
    measure(driver, "the library's newest games", |driver| {
        driver.activate(&["Library"]);
        driver.wait_until("a game", |driver| !driver.resource::<Library>().games().is_empty());
    });
    driver.await_library();
    driver.activate(&["Back"]);
    measure(driver, "the whole library", |driver| {
        driver.activate(&["Library"]);
        driver.await_library();
    });
    measure_presses(driver, &["Statistics", "Back", "Settings"]);
    close_dialogs(driver);
    measure_presses(driver, &["The journey", "Fisher", "Start"]);
}

//! Autosave, the library, files, clocks and matches, through the real systems.

use std::{fs, time::Duration};

use alquerque::{
    app::{Preferences, saving::Saves, ui::Menus},
    play::Theme,
    rules::{Ending, Side},
};
use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_egui::{EguiOutput, egui::OutputCommand};

use crate::driver::Driver;

fn press(driver: &mut Driver, labels: &[&str]) {
    labels.iter().for_each(|label| driver.press(label));
}

fn drop_file(driver: &mut Driver, text: &str) {
    let path_buf = driver.home.path().join("dropped.pdn");
    fs::write(&path_buf, text).unwrap();
    driver.send(FileDragAndDrop::DroppedFile { window: driver.window, path_buf });
    driver.frames(4);
}

fn open_stored(driver: &mut Driver, label: &str) {
    driver.press("Library");
    driver.wait_until("the library", |driver| {
        driver.app.world().resource::<Saves>().library().is_some()
    });
    driver.frames(3);
    driver.press(label);
}

fn timed_game(choices: &[&str]) -> Driver {
    let mut driver = Driver::at_title();
    press(&mut driver, &[&["New game", "3 + 2"], choices, &["Start"]].concat());
    driver.settle();
    driver
}

/// One frame after a long sleep, as when a tab is hidden.
fn sleep_for(driver: &mut Driver, seconds: u64) {
    for step in [Duration::from_secs(seconds), Duration::from_millis(20)] {
        driver.app.insert_resource(TimeUpdateStrategy::ManualDuration(step));
        driver.frames(1);
    }
}

fn seconds_left(driver: &Driver, side: Side) -> u32 {
    (driver.table().session().clock().unwrap().millis_left(side) + 500) / 1000
}

#[test]
fn continue_brings_back_the_game_its_undo_history_and_the_settings() {
    let mut driver = Driver::two_players("bell", "W:Wa1,b1:Bd5,e5");
    driver.type_text("a1a2 e5e4 b1b2 u");
    press(&mut driver, &["Menu", "Settings", "Plain", "Close"]);
    let before = driver.table().session().clone();
    let mut driver = driver.restart();
    driver.press("Continue");
    assert_eq!(*driver.table().session(), before);
    assert_eq!(driver.app.world().resource::<Preferences>().theme, Theme::Plain);
    driver.press("Redo");
    assert_eq!(driver.turns(), "a1-a2 e5-e4 b1-b2");
}

#[test]
fn a_finished_game_is_replayed_and_deleted_from_the_library() {
    let mut driver = Driver::two_players("dama,captures=forced", "W:Wa1,c1,c2:Bc4");
    driver.type_text("c2c3 c4c2 c1c3");
    let mut driver = driver.restart();
    assert!(driver.controls("Continue").is_empty());
    open_stored(&mut driver, "White – Black");
    driver.press("Replay");
    assert_eq!(driver.words().headline, "The start");
    driver.wait_until("the end of the replay", |driver| driver.words().headline == "White wins");
    driver.settle();
    driver.press("Menu");
    open_stored(&mut driver, "White – Black");
    press(&mut driver, &["Delete", "Yes, delete"]);
    let driver = driver.restart();
    assert_eq!(fs::read_dir(driver.home.path().join("games")).unwrap().count(), 0);
}

#[test]
fn a_dropped_file_opens_and_a_bad_one_changes_nothing() {
    let mut driver = Driver::at_title();
    drop_file(&mut driver, "[White \"Ann\"] d3-c3 * [White \"Bo\"] c2-c3 c4xc2 *");
    driver.press("Bo – Black");
    assert_eq!(
        (driver.turns().as_str(), driver.words().headline.as_str()),
        ("c2-c3 c4xc2", "Bo to move")
    );
    drop_file(&mut driver, "1. c2-c3\nc4-c2");
    assert!(driver.app.world().resource::<Menus>().notice().unwrap().contains("Line 2: turn 2"));
    driver.press("OK");
    assert_eq!(driver.turns(), "c2-c3 c4xc2");
}

#[test]
fn what_is_copied_opens_again() {
    for (label, turns) in [("Copy link", "a1-a2"), ("Copy PDN", "a1-a2"), ("Copy position", "")] {
        let mut driver = Driver::two_players("bell", "W:Wa1,b1:Bd5,e5");
        driver.type_text("a1a2");
        let copied = |output: Single<&EguiOutput>, mut texts: ResMut<Copied>| {
            let commands = output.platform_output.commands.iter();
            texts.0.extend(commands.filter_map(|command| {
                if let OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None }
            }));
        };
        #[derive(Resource, Default)]
        struct Copied(Vec<String>);
        driver.app.init_resource::<Copied>().add_systems(Last, copied);
        press(&mut driver, &["Menu", "Share or open", label]);
        let mut other = Driver::at_title();
        drop_file(&mut other, &driver.app.world().resource::<Copied>().0[0]);
        assert_eq!(
            (other.game().position(), other.turns().as_str()),
            (driver.game().position(), turns)
        );
    }
}

#[test]
fn a_clock_waits_for_animations_and_pauses_and_survives_a_hidden_tab() {
    let mut driver = timed_game(&[]);
    driver.wait_until("White's step", |driver| !driver.turns().is_empty());
    driver.frames(2);
    assert!(driver.is_animating() && driver.table().session().clock().unwrap().running().is_none());
    driver.settle();
    sleep_for(&mut driver, 60);
    assert_eq!(
        (seconds_left(&driver, Side::White), seconds_left(&driver, Side::Black)),
        (182, 120)
    );

    driver.click_turn(driver.game().turns().into_iter().max_by_key(|turn| turn.jumps()).unwrap());
    driver.await_player();
    driver.type_text("p");
    sleep_for(&mut driver, 600);
    let mut driver = driver.restart();
    press(&mut driver, &["Continue", "Resume"]);
    assert!((120..=122).contains(&seconds_left(&driver, Side::Black)));
    sleep_for(&mut driver, 123);
    let outcome = driver.game().outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.ending()), (Some(Side::White), Ending::Timeout));
}

#[test]
fn a_match_alternates_colours_keeps_its_score_and_ends() {
    let mut driver = timed_game(&["Off", "Best of"]);
    press(&mut driver, &["Resign", "Yes, resign"]);
    driver.settle();
    driver.press("Next game");
    let mut driver = driver.restart();
    driver.press("Continue");
    assert_eq!(
        (driver.table().viewpoint(), driver.words().notes),
        (Side::White, vec!["Game 2 of 3: You 0, Beginner (1) 14.".into()])
    );
    press(&mut driver, &["Resign", "Yes, resign"]);
    driver.settle();
    assert_eq!(driver.words().notes, ["Match won by Beginner (1): You 0, Beginner (1) 28."]);
    assert!(!driver.controls("New match").is_empty());
}

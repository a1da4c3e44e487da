//! Autosave, the library, files, clocks and matches, through the real systems.

use std::time::Duration;

use alquerque::{
    app::shared::{ChangeSettings, LastRestorePreview},
    progress::Profile,
    rules::{Ending, Preset, Side},
    storage::{Settings, Store},
};
use bevy::math::Vec2;

use crate::driver::Driver;

fn open_stored(driver: &mut Driver, label: &str) {
    driver.press_all(&["Menu", "Library"]);
    driver.await_library();
    driver.press(label);
}

fn timed_game(choices: &[&str]) -> Driver {
    let mut driver = Driver::at_title();
    // The card about huffing would stop the clock.
    let settings = Settings { knows_huffing: true, ..Settings::default() };
    driver.app.world_mut().write_message(ChangeSettings(settings));
    driver.activate(&[&["New game", "More options", "3 + 2"], choices, &["Start"]].concat());
    driver.settle();
    driver
}

fn sleep_for(driver: &mut Driver, seconds: u64) {
    driver.pass_time(Duration::from_secs(seconds));
}

fn seconds_left(driver: &Driver, side: Side) -> u32 {
    (driver.board().session().clock().unwrap().millis_left(side) + 500) / 1000
}

#[test]
fn continue_brings_back_the_game_its_undo_history_and_the_settings() {
    let mut driver = Driver::two_players("bell", "W:Wa1,b1:Bd5,e5");
    driver.type_text("a1a2 e5e4 b1b2 u");
    driver.press_all(&["Menu", "Settings", "Plain", "Back", "Close"]);
    let before = driver.board().session().clone();
    let mut driver = driver.restart();
    driver.press("Continue");
    assert_eq!(*driver.board().session(), before);
    assert_eq!(driver.resource::<Settings>().theme, "Plain");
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
    driver.press("Leave");
    driver.await_library();
    driver.press_all(&["Delete", "Yes, delete"]);
    let mut driver = driver.restart();
    open_stored(&mut driver, "Games");
    assert!(driver.shows_text("Every game that you play will be kept here."));
}

#[test]
fn a_dropped_file_opens_and_a_bad_one_changes_nothing() {
    let mut driver = Driver::at_title();
    driver.drop_file("[White \"Ann\"] d3-c3 * [White \"Bo\"] c2-c3 c4xc2 *");
    driver.press("Bo – Black");
    assert_eq!(
        (driver.turns().as_str(), driver.words().headline.as_str()),
        ("c2-c3 c4xc2", "Bo to move")
    );
    driver.drop_file("1. c2-c3\nc4-c2");
    assert!(driver.notice().contains("Line 2: turn 2"));
    driver.press("OK");
    assert_eq!(driver.turns(), "c2-c3 c4xc2");
}

#[test]
fn a_dropped_backup_is_merged_in() {
    let mut driver = Driver::two_players("bell", "W:Wa1,b1:Bd5,e5");
    driver.type_text("a1a2");
    driver.press_all(&["Menu", "Home"]);
    open_stored(&mut driver, "Statistics");
    let backup = driver
        .resource::<Store>()
        .create_backup(driver.resource(), driver.resource(), driver.resource())
        .unwrap();
    let mut other = Driver::at_title();
    other.drop_file(&backup);
    other.wait_until("the preview", |other| other.resource::<LastRestorePreview>().is_some());
    other.frames(3);
    assert!(other.shows_text("It adds 1 game."));
    other.press("Yes, restore");
    other.wait_until("the restore", |other| other.dialog().is_some());
    assert!(other.notice().ends_with("added or lengthened 1 game."));
    other.press("OK");
    other.press("Continue");
    assert_eq!(other.turns(), "a1-a2");
}

#[test]
fn the_library_follows_a_change_of_name() {
    let mut driver = Driver::two_players("dama", "W:Wa1,b1:Bd5,e5");
    driver.type_text("a1a2");
    driver.press_all(&["Menu", "Home"]);
    open_stored(&mut driver, "White – Black");
    driver.press("Open");
    driver.in_game_menu(&["Players", "White's name"]);
    driver.type_text("Ann");
    driver.press_all(&["Done", "Menu", "Home", "Menu", "Library"]);
    driver.await_library();
    assert_eq!(driver.controls("Ann – Black").len(), 1);
}

#[test]
fn restarting_a_rated_game_says_that_it_is_a_loss() {
    let mut driver = Driver::at_title();
    driver.activate(&["New game", "Even match", "Start"]);
    driver.await_player();
    driver.click_turn(driver.game().turns().into_iter().max_by_key(|it| it.jumps()).unwrap());
    driver.await_player();
    driver.in_game_menu(&["Restart"]);
    assert!(driver.shows_text("It counts as a loss, just as resigning does."));
    driver.press("Abandon");
    assert_eq!(driver.resource::<Profile>().achievements().tally(Preset::Dama).lost, 1);
}

#[test]
fn a_clock_waits_for_its_player_and_for_dialogs_and_survives_a_hidden_tab() {
    let mut driver = timed_game(&[]);
    driver.await_player();
    sleep_for(&mut driver, 600);
    let turn = driver.game().turns().into_iter().max_by_key(|turn| turn.jumps()).unwrap();
    driver.click(&turn.origin().unwrap().to_string());
    sleep_for(&mut driver, 60);
    assert_eq!(Side::BOTH.map(|side| seconds_left(&driver, side)), [182, 120]);

    driver.click(&turn.destination().unwrap().to_string());
    driver.await_player();
    driver.press("Menu");
    for dialog in [&["Settings"][..], &["Back", "Learn", "Rules and history"]] {
        driver.press_all(dialog);
        sleep_for(&mut driver, 600);
    }
    driver.press_all(&["Back", "Back", "Close"]);
    driver.type_text("p");
    sleep_for(&mut driver, 600);
    let mut driver = driver.restart();
    driver.press_all(&["Continue", "Resume"]);
    assert!((115..=122).contains(&seconds_left(&driver, Side::Black)));
    sleep_for(&mut driver, 123);
    let outcome = driver.game().outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.ending()), (Some(Side::White), Ending::Timeout));
}

/// Windows gives a minimised window no size.
#[test]
fn a_window_without_a_size_keeps_its_clock_running_and_saves() {
    let mut driver = timed_game(&["Two players", "5 + 3"]);
    driver.type_text("c2c3 c4c2");
    driver.resize(0.0, 0.0);
    driver.settle();
    sleep_for(&mut driver, 310);
    assert_eq!(driver.game().outcome().unwrap().ending(), Ending::Timeout);
    driver.wait_until("the save", |driver| driver.resource::<Store>().is_saved());
    driver.frames(200);
    driver.resize(Driver::WINDOW.x, Driver::WINDOW.y);
    driver.settle();
    let mut driver = driver.restart();
    open_stored(&mut driver, "White – Black");
    driver.press("Open");
    assert_eq!(driver.game().outcome().unwrap().ending(), Ending::Timeout);
}

#[test]
fn every_kind_of_page_survives_a_window_without_a_size() {
    let paths: [&[&str]; 6] = [
        &[],
        &["New game"],
        &["The journey"],
        &["Menu", "Settings"],
        &["Menu", "Library"],
        &["Menu", "Learn to play", "Rules and history"],
    ];
    for path in paths {
        let mut driver = Driver::at_title();
        driver.activate(path);
        let before = (driver.screen(), driver.dialog().cloned());
        for size in [Vec2::ZERO, Vec2::new(800.0, 0.0), Vec2::ONE, Driver::WINDOW] {
            driver.resize(size.x, size.y);
        }
        assert!((driver.screen(), driver.dialog().cloned()) == before, "{path:?}");
        assert!(driver.nodes().len() > 3, "{path:?}");
    }
}

#[test]
fn the_computer_does_not_play_behind_a_dialog() {
    let mut driver = Driver::against_computer("dama", "W:Wa1,b1:Bd5,e5");
    driver.type_text("a1a2m");
    driver.frames(3);
    driver.press_all(&["This game", "Players"]);
    driver.frames(200);
    assert_eq!((&*driver.turns(), driver.board().engine.awaited_reply()), ("a1-a2", None));
    driver.press("Done");
    driver.await_player();
}

#[test]
fn a_dialog_tells_two_people_that_both_clocks_have_stopped() {
    let mut driver = timed_game(&["Two players", "5 + 3"]);
    driver.type_text("c2c3 c4c2");
    driver.press("Menu");
    assert!(driver.shows_text("The game is paused for both of you."));
}

#[test]
fn a_match_alternates_colours_keeps_its_score_and_ends() {
    let mut driver = timed_game(&["Off", "Best of"]);
    driver.resign();
    driver.in_game_menu(&["Restart"]);
    assert!(driver.shows_text("Abandon this match?"));
    driver.press_all(&["Cancel", "Back", "Close", "Next game"]);
    let mut driver = driver.restart();
    driver.press("Continue");
    assert_eq!(
        (driver.board().viewpoint(), driver.words().notes),
        (Side::White, vec!["Game 2 of 3: You 0, Beginner 14.".into()])
    );
    driver.resign();
    assert_eq!(driver.words().notes, ["The Beginner wins the match, 28–0."]);
    assert!(!driver.controls("New match").is_empty());
}

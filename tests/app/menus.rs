//! The menus, worked through their accessible names.

use alquerque::{
    app::shared::{LibraryTab, Page},
    record::{Level, PlayerKind},
    rules::Side,
};
use bevy::input::{ButtonState, keyboard::Key};
use bevy_egui::egui::accesskit::Role;

use crate::driver::Driver;

fn on_a_phone() -> Driver {
    let mut driver = Driver::at_title();
    driver.resize(360.0, 640.0);
    driver
}

fn players(driver: &Driver) -> [PlayerKind; 2] {
    Side::BOTH.map(|side| driver.board().session().seat(side).player)
}

#[test]
fn play_and_two_players_are_one_click_each() {
    for (label, white) in
        [("Play", PlayerKind::Computer(Level::FIRST)), ("Two players", PlayerKind::Human)]
    {
        let mut driver = on_a_phone();
        driver.press(label);
        assert_eq!((driver.screen(), players(&driver)), (Page::Game, [white, PlayerKind::Human]));
    }
}

#[test]
fn new_game_chooses_rules_side_and_level() {
    let mut driver = Driver::at_title();
    driver.activate(&[
        "New game",
        "Bell's rules",
        "Sultan",
        "More options",
        "White",
        "House rules",
        "Forbidden",
        "Not at once",
        "Start",
    ]);
    assert_eq!(driver.game().start().rules().to_string(), "bell,captures=forced,return=not-last");
    assert_eq!(players(&driver), [PlayerKind::Human, PlayerKind::Computer(Level::LAST)]);
}

#[test]
fn the_computer_can_play_itself() {
    let mut driver = Driver::at_title();
    driver.activate(&[
        "New game",
        "More options",
        "Computer against computer",
        "Sultan",
        "Start",
        "Pause",
    ]);
    assert_eq!(
        players(&driver),
        [PlayerKind::Computer(Level::FIRST), PlayerKind::Computer(Level::LAST)]
    );
    assert!(driver.board().session().is_paused());
}

#[test]
fn resigning_and_restarting_ask_first_on_a_phone_too() {
    let mut driver = on_a_phone();
    driver.press("Two players");
    driver.click("c2 c3");
    driver.activate(&["Menu", "This game", "Resign", "Cancel", "Restart", "Cancel"]);
    driver.activate(&["Back", "Close", "Moves"]);
    assert!(!driver.board().session().is_over() && !driver.controls("c2-c3").is_empty());
    driver.activate(&["Close", "Menu", "This game", "Resign", "Black"]);
    driver.settle();
    assert!(driver.shows_text("Black resigned."));
}

#[test]
fn every_control_is_a_full_sized_target_on_a_small_phone() {
    let mut driver = on_a_phone();
    for label in [
        "Settings",
        "140%",
        "Close",
        "Library",
        "Statistics",
        "Close",
        "New game",
        "More options",
        "A friend",
        "Start",
        "Menu",
        "This game",
        "Players",
        "Done",
    ] {
        driver.activate(&[label]);
        let roles = [Role::Button, Role::RadioButton, Role::TextInput];
        let controls: Vec<_> =
            driver.nodes().into_iter().filter(|(_, it)| roles.contains(&it.role())).collect();
        assert!(!controls.is_empty());
        for (_, control) in controls {
            let rect = control.bounds().unwrap();
            assert!(
                rect.width().min(rect.height()) >= 43.9 && rect.x0 >= 0.0 && rect.x1 <= 360.0,
                "after {label}: {control:?}"
            );
        }
    }
}

#[test]
fn closing_a_page_returns_to_the_one_that_opened_it() {
    let mut driver = Driver::at_title();
    driver.press_all(&["Learn to play", "Lessons", "Jumps"]);
    assert_eq!((driver.screen(), driver.dialog()), (Page::Study, None));
    driver.key(Key::Escape);
    driver.frames(5);
    assert_eq!((driver.screen(), driver.dialog()), (Page::Title, Some(&Page::Lessons)));
    driver.key(Key::Escape);
    driver.frames(3);
    assert_eq!(driver.dialog(), Some(&Page::Learn));
    driver.press_all(&["Close", "Library", "Open a game", "Back"]);
    assert_eq!(driver.dialog(), Some(&Page::Library(LibraryTab::Games)));
}

#[test]
fn the_menus_list_only_what_applies() {
    let offered = |driver: &mut Driver, labels: [&str; 4]| {
        driver.in_game_menu(&[]);
        let found = labels.map(|label| !driver.controls(label).is_empty());
        driver.press_all(&["Back", "Close"]);
        found
    };
    let labels = ["Resign", "Restart", "Review", "Scoreboard"];
    let mut driver = Driver::at_title();
    driver.press("Two players");
    assert_eq!(offered(&mut driver, labels), [true, false, false, false]);
    driver.click("c2 c3");
    driver.resign();
    assert_eq!(offered(&mut driver, labels), [false, true, true, false]);
}

#[test]
fn enter_dismisses_a_notice() {
    let mut driver = Driver::against_computer("dama", "W:Wa1:Be5");
    driver.drop_file("1. c2-c4");
    assert!(driver.notice().contains("is not legal"));
    driver.key(Key::Enter);
    driver.frames(3);
    assert_eq!((driver.dialog(), &*driver.turns()), (None, ""));
}

#[test]
fn a_click_counts_though_the_banner_leaves_while_the_button_is_down() {
    let mut driver = Driver::at_title();
    driver.press("Two players");
    assert!(driver.is_animating());
    let menu = driver.controls("Menu")[0].center();
    driver.move_mouse(menu);
    driver.mouse_button(ButtonState::Pressed);
    driver.settle();
    driver.mouse_button(ButtonState::Released);
    driver.frames(2);
    assert_eq!(driver.dialog(), Some(&Page::Menu));
}

#[test]
fn escape_leaves_a_study_without_touching_the_turn_under_it() {
    let mut driver = Driver::against_computer("dama", "W:Wa1:Be5");
    driver.click("a1");
    driver.app.world_mut().write_message(alquerque::game::OpenStudy::Editor);
    driver.frames(3);
    driver.key(Key::Escape);
    assert_eq!(driver.screen(), Page::Game);
    assert_eq!(driver.board().scene().selected, "a1".parse().ok());
}

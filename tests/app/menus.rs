//! The menus, worked through their accessible names.

use alquerque::{
    app::shared::Screen,
    record::{Level, Player},
    rules::Side,
};
use bevy::prelude::State;
use bevy_egui::egui::accesskit::Role;

use crate::driver::Driver;

fn on_a_phone() -> Driver {
    let mut driver = Driver::at_title();
    driver.resize(360.0, 640.0);
    driver
}

fn players(driver: &Driver) -> [Player; 2] {
    Side::BOTH.map(|side| driver.table().session().seat(side).player)
}

#[test]
fn play_and_two_players_are_one_click_each() {
    for (label, white) in [("Play", Player::Computer(Level::FIRST)), ("Two players", Player::Human)]
    {
        let mut driver = on_a_phone();
        driver.press(label);
        let screen = *driver.app.world().resource::<State<Screen>>().get();
        assert_eq!((screen, players(&driver)), (Screen::Game, [white, Player::Human]));
    }
}

#[test]
fn new_game_chooses_rules_side_and_level() {
    let mut driver = Driver::at_title();
    driver.activate(&[
        "New game",
        "Bell's rules",
        "White",
        "8",
        "Advanced",
        "Forbidden",
        "Not at once",
        "Start",
    ]);
    assert_eq!(driver.game().start().rules().to_string(), "bell,captures=forced,return=not-last");
    assert_eq!(players(&driver), [Player::Human, Player::Computer(Level::LAST)]);
}

#[test]
fn the_computer_can_play_itself() {
    let mut driver = Driver::at_title();
    driver.activate(&["New game", "Advanced", "Computer against computer", "8", "Start", "Pause"]);
    assert_eq!(players(&driver), [Player::Computer(Level::FIRST), Player::Computer(Level::LAST)]);
    assert!(driver.table().session().is_paused());
}

#[test]
fn resigning_and_restarting_ask_first_on_a_phone_too() {
    let mut driver = on_a_phone();
    driver.press("Two players");
    driver.click("c2 c3");
    driver.activate(&["Menu", "Resign", "Cancel", "Menu", "Restart", "Cancel", "Menu", "Moves"]);
    assert!(!driver.table().session().is_over() && !driver.controls("c2-c3").is_empty());
    driver.activate(&["Close", "Menu", "Resign", "Yes, resign"]);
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
        "Advanced",
        "A friend",
        "Start",
        "Menu",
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

//! The menus, worked through their accessible names.

use std::collections::HashSet;

use alquerque::{
    app::shared::{LibraryTab, Page},
    game::openings,
    record::{Level, PlayerKind},
    rules::{Preset, Side},
    text::Translator,
    view::names,
};
use bevy::input::{ButtonState, keyboard::Key};
use bevy_egui::egui::accesskit::Role;

use crate::{driver::Driver, fit};

fn on_a_phone() -> Driver {
    let mut driver = Driver::at_title();
    driver.resize(360.0, 640.0);
    driver
}

fn players(driver: &Driver) -> [PlayerKind; 2] {
    Side::BOTH.map(|side| driver.board().session().seat(side).player)
}

/// The label and the description of each control with this role.
fn controls_of(driver: &mut Driver, role: Role) -> Vec<(String, String)> {
    let nodes = driver.nodes().into_iter().filter(|(_, node)| node.role() == role);
    let texts =
        nodes.map(|(_, it)| [it.label(), it.description()].map(|it| it.unwrap_or("").into()));
    let mut controls = Vec::from_iter(texts.map(<(String, String)>::from));
    controls.sort();
    controls
}

#[test]
fn play_is_one_click() {
    let mut driver = on_a_phone();
    driver.press("Play");
    let seats = [PlayerKind::Human, PlayerKind::Computer(Level::FIRST)];
    assert_eq!((driver.screen(), players(&driver)), (Page::Game, seats));
}

#[test]
fn home_has_play_and_five_other_buttons_and_the_rest_is_in_its_menu() {
    let mut driver = on_a_phone();
    let (buttons, _): (Vec<_>, Vec<_>) = controls_of(&mut driver, Role::Button).into_iter().unzip();
    assert_eq!(
        buttons,
        ["Caravan", "Menu", "New game", "Play", "Puzzle of the day", "The journey"]
    );
    driver.press("Menu");
    let library = Page::Library(LibraryTab::Games);
    for (label, page) in
        [("Learn to play", Page::Learn), ("Library", library), ("Settings", Page::Settings)]
    {
        driver.press(label);
        assert_eq!(driver.dialog(), Some(&page));
        driver.press("Back");
    }
    assert_eq!(driver.controls("Quit").len(), 1);
}

#[test]
fn on_a_phone_each_game_has_a_large_card_with_a_line_of_its_own() {
    let mut driver = on_a_phone();
    fit::watch(&mut driver);
    driver.press("New game");
    let controls = controls_of(&mut driver, Role::RadioButton);
    let mut painted = fit::painted_texts(&mut driver);
    driver.key(Key::PageDown);
    driver.frames(30);
    painted.extend(fit::painted_texts(&mut driver));
    let mut lines = HashSet::new();
    for &preset in Preset::ALL {
        let name = Translator::english().plain_text(&names::preset(preset));
        let (_, line) = controls.iter().find(|(label, _)| *label == name).unwrap();
        assert!(painted.contains(line) && lines.insert(line), "{name}: {line}");
        assert!(driver.controls(&name)[0].size().min_element() > 140.0, "{name}");
    }
}

#[test]
fn a_varied_opening_is_chosen_in_new_game_and_shown_in_the_summary() {
    let mut driver = Driver::at_title();
    driver.activate(&["New game", "More options", "Varied opening", "Start"]);
    let start = *driver.game().start();
    assert!(openings::positions(start.rules()).any(|it| it == start));
    driver.activate(&["Menu", "New game"]);
    let buttons = controls_of(&mut driver, Role::Button);
    let (_, summary) = buttons.iter().find(|(label, _)| label == "More options").unwrap();
    assert_eq!(summary, "You play Black · Varied opening · No clock");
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
    driver.activate(&["New game", "Two players", "Start"]);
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
        "Menu",
        "Settings",
        "140%",
        "Back",
        "Library",
        "Statistics",
        "Back",
        "Close",
        "New game",
        "More options",
        "Two players",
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
    driver.press_all(&["Menu", "Learn to play", "Lessons", "Jumps"]);
    assert_eq!((driver.screen(), driver.dialog()), (Page::Study, None));
    driver.key(Key::Escape);
    driver.frames(5);
    assert_eq!((driver.screen(), driver.dialog()), (Page::Title, Some(&Page::Lessons)));
    driver.key(Key::Escape);
    driver.frames(3);
    assert_eq!(driver.dialog(), Some(&Page::Learn));
    driver.press_all(&["Back", "Library", "Open a game", "Back"]);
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
    driver.activate(&["New game", "Two players", "Start"]);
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
    driver.activate(&["New game", "Two players", "Start"]);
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

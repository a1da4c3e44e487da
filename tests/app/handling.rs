//! Drag, touch and keyboard.

use alquerque::{
    app::{
        board::{Particle, PointerHighlight, Pose},
        shared::{KeyboardCursor, Page},
    },
    storage::Settings,
    view::Mark,
};
use bevy::{
    input::{ButtonState, keyboard::Key, mouse::MouseButtonInput, touch::TouchPhase},
    prelude::*,
};

use crate::driver::{Driver, point};

const CHAIN: &str = "W:Wa1,e1:Ba2,b3,e5";

fn pick_up(driver: &mut Driver, from: &str, to: Vec2) {
    driver.move_mouse(driver.place_of(point(from)));
    driver.mouse_button(ButtonState::Pressed);
    driver.move_mouse(to);
}

fn drag(driver: &mut Driver, from: &str, to: &str) {
    pick_up(driver, from, driver.place_of(point(to)) + 20.0);
    driver.mouse_button(ButtonState::Released);
}

fn touch(driver: &mut Driver, id: u64, phase: TouchPhase, name: &str) {
    driver.touch(id, phase, driver.place_of(point(name)));
}

fn tap(driver: &mut Driver, id: u64, position: Vec2) {
    driver.touch(id, TouchPhase::Started, position);
    driver.touch(id, TouchPhase::Ended, position);
    driver.frames(4);
}

#[test]
fn a_chain_is_dragged_hop_by_hop_or_in_one_go() {
    for drags in [&[("a1", "a3"), ("a3", "c3")][..], &[("a1", "c3")]] {
        let mut driver = Driver::two_players("dama", CHAIN);
        drags.iter().for_each(|(from, to)| drag(&mut driver, from, to));
        assert_eq!(driver.turns(), "a1xa3xc3");
        driver.settle();
    }
}

#[test]
fn a_dragged_piece_follows_the_pointer_and_returns_from_a_bad_drop() {
    let mut driver = Driver::two_players("dama", "W:Wa1,e1:Bd5,e5");
    let between = driver.place_of(point("b2")).midpoint(driver.place_of(point("c2")));
    pick_up(&mut driver, "a1", between);
    let world = driver.app.world_mut();
    assert!(
        world
            .query::<&Pose>()
            .iter(world)
            .any(|pose| pose.position.distance(Vec2::new(-0.5, -1.0)) < 0.01)
    );
    driver.move_mouse(Vec2::new(2.0, 2.0));
    driver.mouse_button(ButtonState::Released);
    driver.settle();

    // Out of the window, where the release is never heard of.
    pick_up(&mut driver, "a1", between);
    driver.send(CursorLeft { window: driver.window });
    driver.move_mouse(between);
    driver.settle();
    drag(&mut driver, "a1", "e1");
    driver.settle();
    assert_eq!(
        (driver.turns().as_str(), driver.alert().as_str()),
        ("", "The point e1 is occupied.")
    );
}

#[test]
fn a_finger_taps_and_drags() {
    let mut driver = Driver::two_players("dama", CHAIN);
    for name in ["a1", "a3"] {
        touch(&mut driver, 1, TouchPhase::Started, name);
        touch(&mut driver, 1, TouchPhase::Ended, name);
    }
    touch(&mut driver, 2, TouchPhase::Started, "a3");
    touch(&mut driver, 2, TouchPhase::Moved, "c3");
    touch(&mut driver, 2, TouchPhase::Ended, "c3");
    assert_eq!(driver.turns(), "a1xa3xc3");
}

#[test]
fn a_resting_finger_blocks_neither_the_board_nor_the_buttons() {
    let mut driver = Driver::two_players("dama", "W:Wa1,e1:Bd5,e5");
    for thumb in [Vec2::splat(2.0), driver.place_of(point("c3"))] {
        driver.touch(1, TouchPhase::Started, thumb);
        for (id, name) in [(2, "a1"), (3, "a2")] {
            let position = driver.place_of(point(name));
            tap(&mut driver, id, position);
            driver.touch(1, TouchPhase::Moved, thumb + 1.0);
        }
        assert_eq!(driver.turns(), "a1-a2");
        driver.settle();
        let undo = driver.controls("Undo")[0].center();
        tap(&mut driver, 4, undo);
        driver.touch(1, TouchPhase::Ended, thumb);
        driver.settle();
        assert_eq!(driver.turns(), "");
    }
}

#[test]
fn a_right_click_cancels_a_drag() {
    let mut driver = Driver::two_players("dama", "W:Wa1,e1:Bd5,e5");
    let target = driver.place_of(point("a2"));
    pick_up(&mut driver, "a1", target);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        driver.send(MouseButtonInput { button: MouseButton::Right, state, window: driver.window });
    }
    driver.settle();
    driver.mouse_button(ButtonState::Released);
    driver.settle();
    assert_eq!(driver.turns(), "");
}

#[test]
fn in_the_editor_a_dragged_piece_moves_and_undo_puts_it_back() {
    let mut driver = Driver::at_title();
    driver.press_all(&["Menu", "Learn to play", "Analysis board", "Edit"]);
    let pieces = |driver: &Driver| driver.board().scene().pieces;
    let before = pieces(&driver);
    drag(&mut driver, "b2", "c3");
    driver.settle();
    let mut moved = before.clone();
    moved.iter_mut().filter(|(at, _)| *at == point("b2")).for_each(|(at, _)| *at = point("c3"));
    moved.sort_by_key(|&(at, _)| at);
    assert_eq!(pieces(&driver), moved);
    driver.press_all(&["Clear", "Undo"]);
    let mut driver = driver.restart();
    assert_eq!(pieces(&driver), moved);
    driver.press("Undo");
    assert_eq!(pieces(&driver), before);
}

#[test]
fn hovering_lights_only_what_can_be_chosen() {
    let mut driver = Driver::two_players("dama", CHAIN);
    for (name, lit) in [("a1", 1), ("e1", 0), ("c3", 0)] {
        driver.move_mouse(driver.place_of(point(name)));
        assert_eq!(driver.count::<PointerHighlight>(), lit, "{name}");
    }
}

#[test]
fn a_next_hop_means_just_that_and_a_shared_end_shows_its_forks() {
    let mut driver = Driver::two_players("alquerque", "W:Wa1:Bb1,a2,c2,b3,e5");
    driver.click("a1 c3");
    let forks: Vec<Mark> =
        driver.marks().into_iter().filter(|mark| matches!(mark, Mark::SuggestedHop(..))).collect();
    assert_eq!(
        forks,
        [
            Mark::SuggestedHop(point("a1"), point("c1")),
            Mark::SuggestedHop(point("a1"), point("a3"))
        ]
    );
    driver.click("a3");
    assert_eq!(driver.activity().turn_builder().unwrap().draft().hops().len(), 1);
}

#[test]
fn under_bells_rules_a_piece_shows_its_trail() {
    let mut driver = Driver::against_computer("bell", "W:Wb2/a1/a2:Be5");
    driver.click("b2");
    assert!(["a1", "a2"].iter().all(|name| driver.marks().contains(&Mark::Barred(point(name)))));
}

#[test]
fn a_click_hurries_an_animation_and_still_counts() {
    let frames_to_rest = |clicks: &str| {
        let mut driver = Driver::two_players("dama", CHAIN);
        driver.click(clicks);
        let frames = (0..)
            .take_while(|_| {
                driver.frames(1);
                driver.is_animating()
            })
            .count();
        (frames, driver.marks().contains(&Mark::Selected(point("e5"))))
    };
    let ((unhurried, _), (hurried, is_selected)) =
        (frames_to_rest("a1 c3"), frames_to_rest("a1 c3 e5"));
    assert!(hurried < unhurried / 3 && is_selected);
}

#[test]
fn the_cursor_plays_a_turn_from_either_side_of_the_board() {
    let mut driver = Driver::against_computer("dama", "B:Wa1:Bc4,e5");
    [Key::ArrowUp, Key::Enter, Key::ArrowLeft, Key::Space]
        .into_iter()
        .for_each(|key| driver.key(key));
    assert_eq!(driver.turns(), "c4-d4");
    driver.key(Key::Escape);
    assert_eq!(driver.app.world().resource::<KeyboardCursor>().0, None);
}

#[test]
fn turns_can_be_typed() {
    let mut driver = Driver::two_players("dama", "W:Wa1,e1:Ba2,b3,e4,e5:He4");
    driver.type_text("He4,a1xa3xc3 e5-e4 C3d3");
    assert_eq!(driver.turns(), "He4,a1xa3xc3 e5-e4 c3-d3");
}

const SHIFT: (KeyCode, Key) = (KeyCode::ShiftLeft, Key::Shift);
const CTRL: (KeyCode, Key) = (KeyCode::ControlLeft, Key::Control);
const ALT: (KeyCode, Key) = (KeyCode::AltLeft, Key::Alt);

/// The key in this place types this text, with those held.
fn strike(driver: &mut Driver, held: &[(KeyCode, Key)], place: KeyCode, text: &str) {
    driver.chord(&[held, &[(place, Key::Character(text.into()))]].concat());
    driver.frames(3);
}

#[test]
fn turns_can_be_typed_on_a_french_keyboard_with_shift_or_without() {
    let mut driver = Driver::two_players("dama", "W:Wa1:Be5");
    for (place, digit) in [(KeyCode::Digit1, "1"), (KeyCode::Digit2, "2")] {
        strike(&mut driver, &[], KeyCode::KeyQ, "a");
        strike(&mut driver, &[SHIFT], place, digit);
    }
    for (place, sign) in [(KeyCode::Digit5, "("), (KeyCode::Digit4, "'")] {
        strike(&mut driver, &[], KeyCode::KeyE, "e");
        strike(&mut driver, &[], place, sign);
    }
    assert_eq!(driver.turns(), "a1-a2 e5-e4");
}

#[test]
fn a_russian_keyboard_goes_by_the_places_of_its_keys() {
    use KeyCode::{Digit1, Digit2, Digit7, KeyA, KeyV, KeyY, KeyZ};
    let mut driver = Driver::two_players("dama", "W:Wa1:Be5");
    for (place, text) in [(KeyA, "ф"), (Digit1, "1"), (KeyA, "ф"), (Digit2, "2")] {
        strike(&mut driver, &[], place, text);
    }
    assert_eq!(driver.turns(), "a1-a2");
    strike(&mut driver, &[CTRL], KeyZ, "я");
    assert_eq!(driver.turns(), "");
    strike(&mut driver, &[CTRL], KeyY, "н");
    assert_eq!(driver.turns(), "a1-a2");
    strike(&mut driver, &[], KeyV, "м");
    assert!(driver.resource::<Settings>().muted);
    strike(&mut driver, &[SHIFT], Digit7, "?");
    assert_eq!(driver.dialog(), Some(&Page::Keys));
}

#[test]
fn the_systems_combinations_are_neither_turns_nor_shortcuts() {
    let mut driver = Driver::two_players("dama", "W:Wa1:Be5");
    driver.type_text("a1a2");
    let command = (KeyCode::SuperLeft, Key::Super);
    for held in [&[ALT][..], &[CTRL], &[command], &[CTRL, ALT]] {
        strike(&mut driver, held, KeyCode::KeyE, "e");
        driver.type_text("5");
        strike(&mut driver, held, KeyCode::KeyN, "n");
        driver.chord(&[held, &[(KeyCode::ArrowLeft, Key::ArrowLeft)]].concat());
        driver.frames(3);
        assert!(!driver.marks().contains(&Mark::Selected(point("e5"))), "{held:?}");
        assert!(driver.dialog().is_none() && !driver.activity().is_browsing(), "{held:?}");
    }
}

#[test]
fn alt_gr_only_types_though_windows_reports_ctrl_with_it() {
    let mut driver = Driver::two_players("dama", "W:Wa1:Be5");
    driver.type_text("a1a2");
    let alt_gr = [CTRL, (KeyCode::AltRight, Key::AltGraph)];
    strike(&mut driver, &alt_gr, KeyCode::KeyZ, "z");
    strike(&mut driver, &alt_gr, KeyCode::KeyW, "?");
    assert_eq!((&*driver.turns(), driver.dialog()), ("a1-a2", Some(&Page::Keys)));
}

#[test]
fn the_menus_work_without_a_pointer() {
    let mut driver = Driver::at_title();
    for label in ["New game", "Two players", "Start"] {
        let has_focus = |driver: &mut Driver| {
            let focused = crate::fit::context(driver).memory(|memory| memory.focused());
            let focused = focused.map(|id| id.accesskit_id());
            driver.nodes().iter().any(|(id, it)| Some(*id) == focused && it.label() == Some(label))
        };
        let is_reached = (0..30).any(|_| {
            driver.key(Key::Tab);
            driver.frames(3);
            has_focus(&mut driver)
        });
        assert!(is_reached, "{label}");
        driver.key(Key::Enter);
        driver.frames(15);
    }
    assert!(driver.board().session().human_count() == 2);
    driver.type_text("v?");
    driver.frames(2);
    assert!(driver.resource::<Settings>().muted && !driver.controls("Close").is_empty());
    driver.key(Key::Escape);
    driver.type_text("c2c3");
    assert_eq!((driver.turns().as_str(), driver.controls("Close").len()), ("c2-c3", 0));
}

#[test]
fn looking_back_does_not_disturb_the_game() {
    let mut driver = Driver::against_computer("dama", "W:Wa1,b1,c1:Bc5,d5,e5");
    driver.click("a1 a2");
    driver.key(Key::ArrowLeft);
    driver.await_player();
    assert_eq!((driver.words().headline.as_str(), driver.game().history().len()), ("The start", 2));
    driver.key(Key::ArrowRight);
    driver.settle();
    driver.press("Latest position");
    driver.settle();
    driver.press("a1-a2");
    assert_eq!(driver.words().headline, "Turn 1 of 2");
    driver.click("b1");
    driver.settle();
    assert_eq!((driver.activity().is_browsing(), driver.game().history().len()), (false, 2));
}

#[test]
fn reduced_motion_has_no_particles() {
    let mut driver = Driver::against_computer("dama", "W:Wa3:Ba4");
    driver.press_all(&["Menu", "Settings", "Reduced", "Back", "Close"]);
    driver.click("a3 a5");
    while driver.is_animating() {
        assert_eq!(driver.count::<Particle>(), 0);
        driver.frames(1);
    }
    driver.settle();
}

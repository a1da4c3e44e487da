//! The UI does not run ahead of the board, and the result comes only after the finale.

use alquerque::{
    app::{
        audio::PlaySound,
        shared::{BoardPhase, Page},
    },
    game::{
        GameCommand, OpenStudy,
        script::{self, Course},
    },
    journey,
    progress::rewards,
    start::StartGame,
    storage::{Coaching, MotionPreference},
};
use bevy::{input::ButtonState, prelude::*};
use bevy_egui::egui::{Pos2, accesskit::Role};

use crate::{
    driver::Driver,
    fit,
    learning::exercise,
    transitions::{change_settings, is_idle, painted_text},
};

const WINNING_CHAIN: &str = "W:Wa1:Ba2,b3,d3,d4";
const TALLY: &str = "Pieces taken: 4 to 0, in 1 move";

#[derive(Resource, Default)]
struct SoundCount(usize);

/// Every button's name and place, in reading order.
fn buttons(driver: &mut Driver) -> Vec<String> {
    let nodes = driver.nodes().into_iter().filter(|(_, node)| node.label().is_some());
    let controls =
        nodes.filter(|(_, node)| matches!(node.role(), Role::Button | Role::RadioButton));
    let mut buttons =
        Vec::from_iter(controls.map(|(_, node)| format!("{:?} {:?}", node.label(), node.bounds())));
    buttons.sort();
    buttons
}

/// Checks each frame until the animation ends. Returns how many there were.
fn each_frame(driver: &mut Driver, mut check: impl FnMut(&mut Driver)) -> usize {
    let mut frames = 0;
    while driver.is_animating() {
        check(driver);
        driver.frames(1);
        frames += 1;
    }
    frames
}

fn about_to_win(width: f32, height: f32) -> Driver {
    let mut driver = Driver::against_computer("dama", WINNING_CHAIN);
    fit::watch(&mut driver);
    driver.resize(width, height);
    driver
}

/// Ends with the result card's first frame.
fn win(driver: &mut Driver) {
    driver.click("a1 c5");
    driver.wait_until("the end of the finale", |driver| !driver.is_animating());
}

#[test]
fn buttons_stay_and_nothing_tells_the_result_while_the_last_chain_plays() {
    let mut face_to_face = Driver::two_players("dama", WINNING_CHAIN);
    change_settings(&mut face_to_face, |settings| settings.face_to_face = true);
    for mut driver in [about_to_win(360.0, 640.0), about_to_win(1280.0, 720.0), face_to_face] {
        let before = buttons(&mut driver);
        driver.click("a1 c5");
        assert!(driver.board().session().is_over());
        let frames = each_frame(&mut driver, |driver| {
            assert_eq!(buttons(driver), before);
            if *driver.resource::<BoardPhase>() != BoardPhase::Finale {
                assert!(!driver.shows_text("You win") && !driver.shows_text("White wins"));
            }
            assert!(!driver.shows_text("Black has no pieces left."));
        });
        assert!(frames > 100 && driver.shows_text(TALLY));
    }
}

#[test]
fn undo_works_in_mid_chain_however_long_it_is_pressed() {
    for frames_down in [0, 150] {
        let mut driver = about_to_win(360.0, 640.0);
        driver.click("a1 c5");
        driver.frames(20);
        let undo = driver.controls("Undo")[0].center();
        driver.move_mouse(undo);
        driver.mouse_button(ButtonState::Pressed);
        driver.frames(frames_down);
        assert_eq!(driver.is_animating(), frames_down == 0);
        driver.mouse_button(ButtonState::Released);
        driver.settle();
        assert_eq!(driver.turns(), "");
    }
}

#[test]
fn a_held_button_that_no_longer_applies_only_hurries() {
    let mut driver = about_to_win(1280.0, 720.0);
    let hint = driver.controls("Hint")[0].center();
    driver.click("a1 c5");
    driver.move_mouse(hint);
    driver.mouse_button(ButtonState::Pressed);
    driver.frames(100);
    assert!(!driver.is_animating());
    driver.mouse_button(ButtonState::Released);
    driver.frames(3);
    // New game has taken Hint's place.
    assert_eq!((driver.dialog(), driver.alert().as_str()), (None, ""));
    assert!(driver.shows_text(TALLY));
}

#[test]
fn a_chain_entered_hop_by_hop_offers_its_buttons_at_once() {
    let mut driver = Driver::two_players("alquerque", "W:Wa1:Ba2,b3,e5");
    driver.in_players_dialog("Off", 0);
    driver.click("a1 a3");
    assert!(driver.is_animating());
    assert_eq!(["Take back", "Stop here"].map(|label| driver.controls(label).len()), [1, 1]);
    driver.click("c3");
    assert!(driver.is_animating());
    assert_eq!(["Stop here", "Undo"].map(|label| driver.controls(label).len()), [0, 1]);
}

#[test]
fn a_lesson_gives_its_verdict_after_the_finale() {
    let mut driver = Driver::at_title();
    let course = Course::List(&script::lessons()[0]);
    driver.app.world_mut().write_message(OpenStudy::Exercise(course));
    driver.frames(3);
    driver.settle();
    while let Some(turn) = exercise(&driver).correct_turn() {
        driver.click_turn(turn);
        each_frame(&mut driver, |driver| {
            assert!(driver.controls("Next").is_empty() && !driver.shows_text("Well done"));
            assert_eq!(driver.controls("Hint").len(), 1);
        });
    }
    assert!(driver.controls("Hint").is_empty() && driver.shows_text("Well done"));
}

#[test]
fn a_victorys_card_slides_in_from_the_nearest_edge_and_counts_up_in_place() {
    for (width, height) in [(360.0, 640.0), (1280.0, 720.0)] {
        let mut driver = about_to_win(width, height);
        win(&mut driver);
        let first_frame = buttons(&mut driver);
        let start = painted_text(&driver, TALLY).unwrap().pos;
        driver.frames(19);
        let counting = painted_text(&driver, TALLY).unwrap();
        assert!(driver.shows_text(TALLY));
        driver.frames(60);
        let rest = painted_text(&driver, TALLY).unwrap();
        if width < height {
            assert!(start.y > height && start.x == rest.pos.x);
        } else {
            assert!(start.x > width && start.y == rest.pos.y);
        }
        assert_eq!((counting.pos, counting.galley.rect), (rest.pos, rest.galley.rect));
        assert_ne!(counting.galley.rows[0].visuals.mesh, rest.galley.rows[0].visuals.mesh);
        assert_eq!(buttons(&mut driver), first_frame);
        driver.frames(400);
        assert!(is_idle(&driver));
    }
}

#[test]
fn a_tap_and_reduced_motion_show_the_cards_end_at_once() {
    for is_reduced in [false, true] {
        let mut driver = about_to_win(360.0, 640.0);
        if is_reduced {
            change_settings(&mut driver, |settings| settings.motion = MotionPreference::Reduced);
        }
        win(&mut driver);
        if !is_reduced {
            driver.click_at(Vec2::splat(2.0));
        }
        let early = painted_text(&driver, TALLY).unwrap();
        driver.frames(100);
        let rest = painted_text(&driver, TALLY).unwrap();
        assert_eq!(early.pos, rest.pos);
        assert_eq!(early.galley.rows[0].visuals.mesh, rest.galley.rows[0].visuals.mesh);
    }
}

#[test]
fn a_tap_on_the_sliding_card_counts() {
    let mut driver = about_to_win(360.0, 640.0);
    win(&mut driver);
    let review = driver.controls("Review")[0].center();
    driver.click_at(review);
    driver.frames(2);
    assert_eq!(driver.screen(), Page::Study);
}

#[test]
fn face_to_face_the_losers_card_arrives_plainly_and_first() {
    let mut driver = Driver::two_players("dama", WINNING_CHAIN);
    fit::watch(&mut driver);
    change_settings(&mut driver, |settings| settings.face_to_face = true);
    win(&mut driver);
    let places = |driver: &Driver| -> [Pos2; 2] {
        ["You win", "White wins"].map(|title| painted_text(driver, title).unwrap().pos)
    };
    let start = places(&driver);
    driver.frames(11);
    let later = places(&driver);
    driver.frames(30);
    let [winner, loser] = places(&driver);
    assert!(start[0].distance(winner) > 60.0 && later[0] != winner);
    assert!((1.0..30.0).contains(&start[1].distance(loser)) && later[1] == loser);
}

#[test]
fn stars_land_one_by_one_each_with_a_sound() {
    let mut driver = Driver::at_title();
    change_settings(&mut driver, |settings| settings.coach = Coaching::Never);
    let opponent = &journey::stops()[0].opponents[0];
    driver.app.world_mut().write_message(StartGame::Encounter(opponent));
    driver.frames(3);
    driver.await_player();
    driver.click_turn(opponent.guided_turns()[0]);
    driver.await_player();
    driver.app.world_mut().write_message(GameCommand::Resign(opponent.side));
    driver.frames(3);
    driver.wait_until("the end of the finale", |driver| !driver.is_animating());
    let count = |mut sounds: MessageReader<PlaySound>, mut count: ResMut<SoundCount>| {
        count.0 = sounds.read().count();
    };
    driver.app.init_resource::<SoundCount>().add_systems(Last, count).update();
    let mut landings = Vec::new();
    for frame in 0..150 {
        driver.frames(1);
        landings.extend(std::iter::repeat_n(frame, driver.resource::<SoundCount>().0));
    }
    let stars = rewards::stars_of_game(driver.board().session()).unwrap();
    assert_eq!(landings.len(), stars.into_iter().filter(|&is_earned| is_earned).count());
    assert!(landings.len() > 1 && landings.is_sorted_by(|one, next| one + 10 < *next));
}

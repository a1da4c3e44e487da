use alquerque::{
    app::shared::{Page, layout::Layout},
    record::Offer,
    rules::Side,
};
use bevy::math::Vec2;

use crate::driver::Driver;

fn start(choices: &[&str]) -> Driver {
    let mut driver = Driver::at_title();
    driver.press_all(&["New game", "Two players", "White's name"]);
    driver.type_text("Zoë");
    driver.activate(&[&["More options"], choices, &["Start"]].concat());
    driver.settle();
    driver
}

#[test]
fn names_and_odds_go_with_the_player_into_a_rematch() {
    let mut driver = start(&["White gives", "Two men"]);
    let men = |driver: &Driver| Side::BOTH.map(|side| driver.game().position().pieces(side).len());
    assert_eq!((driver.words().headline.as_str(), men(&driver)), ("Zoë to move", [10, 12]));
    driver.in_game_menu(&["Rematch"]);
    driver.settle();
    assert_eq!(
        (driver.board().session().seat(Side::Black).name.as_str(), men(&driver)),
        ("Zoë", [12, 10])
    );
}

#[test]
fn undo_asks_the_other_player() {
    let mut driver = start(&[]);
    driver.click("c2 c3");
    driver.press("Undo");
    assert_eq!(driver.words().prompt.unwrap(), "Zoë asks to take back the last turn.");
    driver.press("Refuse");
    assert_eq!(
        (driver.turns().as_str(), driver.alert().as_str()),
        ("c2-c3", "Black declines the undo.")
    );
    driver.press_all(&["Undo", "Allow undo"]);
    assert_eq!(driver.turns(), "");
    driver.settle();
}

#[test]
fn face_to_face_each_player_has_controls_at_their_own_edge() {
    let mut driver = start(&["Face to face"]);
    let [far, near] = driver.controls("Resign")[..] else {
        panic!("each player has a Resign button")
    };
    assert!(far.center().y < 200.0 && near.center().y > 900.0);
    driver.press_nth("Offer draw", 1);
    assert!(driver.controls("Accept draw")[0].center().y < 200.0);
    driver.press_all(&["Play on", "Resign", "Yes, resign"]);
    assert_eq!(driver.words().headline, "Zoë wins");
}

#[test]
fn side_by_side_the_players_say_who_resigns_or_offers_a_draw() {
    let mut driver = start(&[]);
    driver.click("c2 c3");
    driver.in_game_menu(&["Offer draw"]);
    driver.activate(&["Zoë"]);
    assert_eq!(driver.board().session().offer(), Some((Offer::Draw, Side::White)));
    driver.press("Withdraw");
    assert_eq!(driver.board().session().offer(), None);
    driver.in_game_menu(&["Resign"]);
    driver.activate(&["Zoë"]);
    assert_eq!(driver.words().headline, "Black wins");
}

#[test]
fn face_to_face_a_restart_needs_the_other_player() {
    let mut driver = start(&["Face to face"]);
    driver.click("c2 c3");
    driver.press_nth("Menu", 1);
    driver.press_all(&["This game", "Restart"]);
    let edge_of = |driver: &mut Driver, label| driver.controls(label)[0].center().y > 550.0;
    assert_eq!(["Withdraw", "Agree"].map(|label| edge_of(&mut driver, label)), [true, false]);
    assert_eq!(driver.turns(), "c2-c3");
    driver.press("Agree");
    assert_eq!(driver.turns(), "");
}

#[test]
fn face_to_face_a_move_takes_the_question_of_resigning_away() {
    let mut driver = start(&["Face to face"]);
    driver.press("Resign");
    assert_eq!(driver.controls("Yes, resign").len(), 1);
    driver.click("c2 c3");
    driver.settle();
    assert!(driver.controls("Yes, resign").is_empty());
}

#[test]
fn face_to_face_either_player_can_pause_and_resume() {
    for edge in [0, 1] {
        let mut driver = start(&["Face to face", "3 + 2"]);
        driver.press_nth("Pause", edge);
        assert!(driver.board().session().is_paused());
        driver.press_nth("Resume", edge);
        assert!(!driver.board().session().is_paused());
    }
}

#[test]
fn two_players_are_asked_who_and_what_before_the_game_starts() {
    let mut driver = Driver::at_title();
    driver.resize(360.0, 640.0);
    driver.activate(&["New game", "Two players"]);
    assert_eq!((driver.screen(), driver.board().session().human_count()), (Page::Title, 1));
    for label in ["White's name", "Black's name", "Dama", "Alquerque"] {
        assert!(driver.controls(label)[0].max.y < driver.controls("Start")[0].min.y, "{label}");
    }
    driver.press("Black's name");
    driver.type_text("Omar");
    driver.activate(&["Sholo Guti", "5 + 3", "Start"]);
    let session = driver.board().session();
    assert_eq!((session.human_count(), session.clock().unwrap().control().minutes), (2, 5));
    assert_eq!(session.seat(Side::Black).name, "Omar");
    assert_eq!(session.game().start().rules().to_string(), "sholo-guti");

    // The home screen's Play does not repeat a game for two.
    driver.activate(&["Menu", "Home", "Play"]);
    assert_eq!(driver.board().session().human_count(), 1);
}

#[test]
fn face_to_face_the_menu_acts_for_neither_player() {
    let mut driver = start(&["Face to face"]);
    driver.click("c2 c3");
    let labels = ["Undo", "Resign", "Offer draw"];
    let at_edges = labels.map(|label| driver.controls(label).len());
    driver.in_game_menu(&[]);
    assert_eq!(labels.map(|label| driver.controls(label).len()), at_edges);
}

#[test]
fn face_to_face_undo_leaves_the_other_players_chain() {
    let mut driver = Driver::two_players("dama", "B:Wa1,e1:Ba2,b3,e5");
    driver.in_players_dialog("Face to face", 0);
    driver.type_text("e5e4 a1a3");
    driver.press("Undo");
    assert_eq!(
        (&*driver.turns(), driver.activity().turn_builder().unwrap().draft().hops().len()),
        ("e5-e4", 1)
    );
}

#[test]
fn a_double_tap_on_resign_only_asks() {
    for (width, height) in [(360.0, 640.0), (768.0, 1024.0), (1024.0, 768.0)] {
        let mut driver = start(&["Face to face"]);
        driver.resize(width, height);
        for resign in driver.controls("Resign") {
            for place in [resign.min + 4.0, resign.center(), resign.max - 4.0] {
                driver.click_at(place);
                driver.frames(3);
                driver.click_at(place);
                driver.frames(30);
                assert!(!driver.board().session().is_over());
                // Nor does one that is too slow to be known for what it is.
                driver.click_at(place);
                driver.frames(30);
                assert!(
                    !driver.board().session().is_over() && driver.controls("Cancel").is_empty()
                );
            }
        }
    }
}

#[test]
fn face_to_face_a_dialog_faces_whoever_opened_it() {
    let mut driver = start(&["Face to face"]);
    let window = driver.app.world().resource::<Layout>().window;
    driver.press_nth("Menu", 0);
    // The far player sees it, and so presses it, half-way round from where egui has laid it out.
    let settings = driver.controls("Settings")[0].center();
    driver.click_at(window - settings);
    driver.frames(30);
    assert_eq!(driver.dialog(), Some(&Page::Settings));
    driver.click_at(Vec2::splat(3.0));
    driver.frames(30);
    driver.press_nth("Menu", 1);
    driver.press("Settings");
    assert_eq!(driver.dialog(), Some(&Page::Settings));
}

#[test]
fn face_to_face_each_player_has_a_result_card_of_their_own() {
    let mut driver = start(&["Face to face"]);
    driver.press_all(&["Resign", "Yes, resign"]);
    driver.settle();
    let texts = ["You win", "Black resigned.", "Zoë wins", "You resigned."];
    assert_eq!(texts.map(|text| driver.shows_text(text)), [true; 4]);
    assert_eq!(driver.controls("Rematch").len(), 2);
}

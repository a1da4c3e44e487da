use alquerque::{
    rules::{Piece, Side},
    view::Mark,
};

use crate::driver::{Driver, point};

/// White's a1 can take a2. Stepping it to b1 makes an offender that can no longer jump.
const CAPTURE_DUE: &str = "W:Wa1,e1:Ba2,e5";

fn shows_missed_jump(driver: &Driver, from: &str, to: &str) -> bool {
    let is_it = |mark: &Mark| matches!(mark, Mark::Missed(hop) if (hop.from(), hop.to()) == (point(from), point(to)));
    driver.marks().iter().any(is_it)
}

#[test]
fn guide_rings_the_capturer_and_offers_only_whole_captures() {
    let mut driver = Driver::against_computer("dama", "W:Wa1,e1:Ba2,b3,e5");
    assert_eq!(driver.marks(), [Mark::MustCapture(point("a1"))]);
    driver.click("e1");
    assert_eq!(driver.alert(), "A capture is due: choose a ringed piece.");
    driver.click("a1 b1");
    assert_eq!(driver.alert(), "A capture is due: choose a marked point.");
    driver.click("a3");
    assert!(driver.controls("Stop here").is_empty());
}

#[test]
fn while_a_capture_is_due_only_the_capturers_are_ringed() {
    let mut driver = Driver::two_players("dama", "B:Wa1,e1:Ba3,e5");
    driver.in_players_dialog("Guide", 0);
    driver.click("a3 a2");
    assert!(driver.marks().contains(&Mark::MustCapture(point("a1"))));
    assert!(!driver.marks().contains(&Mark::Moved(point("a2"))));
}

#[test]
fn guide_leaves_free_captures_free() {
    let mut driver = Driver::against_computer("dama,captures=free", CAPTURE_DUE);
    driver.click("e1 e2");
    assert_eq!(driver.turns(), "e1-e2");
}

#[test]
fn warn_asks_first_and_the_computers_huff_is_explained() {
    let mut driver = Driver::against_computer("dama", CAPTURE_DUE);
    driver.in_players_dialog("Scholar", 0);
    driver.in_players_dialog("Warn", 0);
    driver.click("a1 b1");
    assert!(driver.turns().is_empty() && shows_missed_jump(&driver, "a1", "a3"));
    driver.press("Go back");
    driver.click("b1");
    driver.press("Play anyway");
    driver.await_player();
    assert!(driver.turns().starts_with("a1-b1 Hb1,"), "{}", driver.turns());
    driver.click("e1");
    assert_eq!(
        driver.words().notes[0],
        "Black huffed b1: it could have jumped from a1 over a2 to a3, and did not."
    );
    assert!(shows_missed_jump(&driver, "a1", "a3"));
}

#[test]
fn a_tap_huffs_a_marked_offender_and_can_be_cancelled() {
    let mut driver = Driver::two_players("dama", CAPTURE_DUE);
    driver.in_players_dialog("Off", 0);
    driver.click("a1 b1");
    assert!(driver.marks().contains(&Mark::Offender(point("b1"))));
    assert!(driver.marks().contains(&Mark::Ghost(point("a1"), Piece::man(Side::White))));
    driver.click("b1");
    assert_eq!(driver.words().prompt.unwrap(), "Now make your move.");
    driver.settle();
    driver.press("Cancel huff");
    driver.settle();
    driver.click("b1 e5 e4");
    assert_eq!(driver.turns(), "a1-b1 Hb1,e5-e4");
    driver.settle();
}

#[test]
fn with_the_assist_off_a_huff_must_be_claimed_and_a_wrong_claim_is_free() {
    let mut driver = Driver::two_players("dama", CAPTURE_DUE);
    driver.in_players_dialog("Off", 0);
    driver.in_players_dialog("Off", 1);
    assert!(
        driver.marks().is_empty() && driver.activity().turn_builder().unwrap().can_claim_huff()
    );
    driver.click("a1 b1 b1");
    assert!(driver.marks().iter().all(|mark| matches!(mark, Mark::Path(_) | Mark::Moved(_))));
    driver.press("Huff");
    driver.click("e1");
    assert_eq!(driver.alert(), "The piece on e1 did not miss a capture last turn.");
    driver.frames(2);
    driver.press("Huff");
    driver.click("b1 e5 e4");
    assert_eq!(driver.turns(), "a1-b1 Hb1,e5-e4");
}

#[test]
fn huffing_the_last_piece_is_a_whole_turn() {
    let mut driver = Driver::against_computer("dama", "W:Wa1:Bc4:Hc4");
    driver.click("c4");
    driver.settle();
    assert_eq!((driver.turns().as_str(), driver.words().headline.as_str()), ("Hc4", "You win"));
}

use alquerque::rules::Side;

use crate::driver::Driver;

fn start(choices: &[&str]) -> Driver {
    let mut driver = Driver::at_title();
    ["New game", "A friend", "White's name"].into_iter().for_each(|label| driver.press(label));
    driver.type_text("Zoë");
    choices.iter().chain(&["Start"]).for_each(|label| driver.press(label));
    driver.settle();
    driver
}

#[test]
fn names_and_odds_go_with_the_player_into_a_rematch() {
    let mut driver = start(&["White gives", "Two men"]);
    let men = |driver: &Driver| Side::BOTH.map(|side| driver.game().position().pieces(side).len());
    assert_eq!((driver.words().headline.as_str(), men(&driver)), ("Zoë to move", [10, 12]));
    ["Menu", "Rematch"].into_iter().for_each(|label| driver.press(label));
    assert_eq!(
        (driver.table().session().seat(Side::Black).name.as_str(), men(&driver)),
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
    ["Undo", "Allow undo"].into_iter().for_each(|label| driver.press(label));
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
    ["Play on", "Resign", "Yes, resign"].into_iter().for_each(|label| driver.press(label));
    assert_eq!(driver.words().headline, "Zoë wins");
}

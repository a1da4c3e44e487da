//! The other boards, in the window.

use alquerque::rules::{Board, Preset};

use crate::driver::Driver;

#[test]
fn a_card_under_new_game_brings_its_board_and_its_army() {
    let mut driver = Driver::at_title();
    for (card, preset) in
        [("Peralikatuma", Preset::Peralikatuma), ("Sholo Guti", Preset::SholoGuti)]
    {
        driver.type_text("n");
        driver.frames(5);
        driver.activate(&[card, "More options", "White", "Start"]);
        driver.await_player();
        assert_eq!(driver.game().start().rules(), preset.rules());
    }
}

#[test]
fn columns_f_to_i_can_be_typed_and_shift_keeps_their_shortcuts() {
    let mut driver = Driver::two_players("peralikatuma,captures=huff", "B:Wf4,h4,c1:Bf7,i7,c9:Hh4");
    let before = driver.board().viewpoint();
    driver.type_text("hh4,f7-g7");
    driver.type_text("f4-f5");
    driver.settle();
    assert_eq!((&*driver.turns(), driver.board().viewpoint()), ("Hh4,f7-g7 f4-f5", before));
    driver.shift_and("F");
    assert_eq!(driver.board().viewpoint(), before.opponent());
}

#[test]
fn on_a_small_phone_a_tap_beside_a_point_finds_the_one_that_makes_sense() {
    let mut driver = Driver::two_players("peralikatuma", "W:Wd4,c1:Bc9,g9");
    driver.resize(360.0, 640.0);
    let place =
        |driver: &Driver, name| driver.place_of(Board::Peralikatuma.parse_point(name).unwrap());
    // Each tap is nearer to the second point.
    for (meant, beside) in [("d4", "e4"), ("e5", "f5")] {
        let (meant, beside) = (place(&driver, meant), place(&driver, beside));
        driver.click_at(meant.lerp(beside, 0.62));
    }
    driver.settle();
    assert_eq!(driver.turns(), "d4-e5");
}

#[test]
fn turning_the_window_turns_a_long_board_in_the_middle_of_a_chain() {
    let mut driver = Driver::two_players("awithlaknannai", "W:Wa1:Bb2,e2,c3,h3");
    driver.click("a1 b3");
    driver.resize(360.0, 640.0);
    driver.click("d3 e1");
    driver.settle();
    assert_eq!(driver.turns(), "a1xb3xd3xe1");
}

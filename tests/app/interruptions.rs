use alquerque::{
    engine::{Answer, Assessment, Reply},
    rules::Side,
};

use crate::driver::Driver;

const OPEN_GAME: &str = "W:Wa1,b1,c1,d1,e1:Ba5,b5,c5,d5,e5";

#[test]
fn undo_and_restart_drop_the_search() {
    for restart in [false, true] {
        let mut driver = Driver::against_computer("dama", OPEN_GAME);
        driver.in_players_dialog("Sultan", 0);
        driver.click("a1 a2");
        let stale = driver.board().engine.awaited_reply().unwrap();
        if restart {
            driver.in_game_menu(&["Restart", "Abandon"]);
        } else {
            driver.type_text("u");
        }
        driver.settle();
        assert_eq!(driver.turns(), "");

        // It is Black's move once more, and the old answer would even be legal.
        driver.click("e1 e2");
        let answer = Ok(Answer::Turn("a5-a4".parse().unwrap(), Assessment::default()));
        let reply = Reply { id: stale, millis: 0, answer };
        driver.app.world_mut().write_message(reply);
        driver.frames(1);
        assert_eq!(driver.turns(), "e1-e2");
        driver.await_player();
        assert_eq!(driver.game().history().len(), 2);
    }
}

#[test]
fn undo_restart_and_flip_work_at_any_moment_of_an_animation() {
    let mut driver = Driver::two_players("dama", "W:Wa1,e1:Ba2,a4,e4,e5:He4");
    for frames in (0..130).step_by(9) {
        for interruption in ["undo", "restart", "flip"] {
            driver.click("e4 a1 a5");
            driver.frames(frames);
            match interruption {
                "undo" => driver.type_text("u"),
                "restart" => driver.in_game_menu(&["Restart", "White", "Agree"]),
                _ => {
                    driver.type_text("f");
                    driver.settle();
                    driver.type_text("u");
                }
            }
            driver.settle();
            assert_eq!(driver.game().position(), driver.game().start());
        }
    }
}

#[test]
fn undo_and_redo_go_by_the_players_own_turns() {
    let mut driver = Driver::against_computer("dama", OPEN_GAME);
    driver.click("a1 a2");
    driver.await_player();
    let both_turns = driver.turns();
    driver.press("Undo");
    assert_eq!(driver.turns(), "");
    driver.press("Redo");
    assert_eq!(driver.turns(), both_turns);
    driver.settle();
}

#[test]
fn a_seat_changes_hands_and_computers_can_be_paused() {
    let mut driver = Driver::against_computer("dama", OPEN_GAME);
    driver.in_players_dialog("The computer", 0);
    driver.wait_until("three turns", |driver| driver.game().history().len() >= 3);
    driver.press("Pause");
    let paused_at = driver.turns();
    driver.frames(300);
    assert_eq!((driver.turns(), driver.words().headline), (paused_at.clone(), "Paused".into()));
    driver.press("Resume");
    driver.wait_until("another turn", |driver| driver.turns() != paused_at);
}

#[test]
fn the_computer_takes_a_draw_only_late_and_when_it_is_not_winning() {
    for (start, alert) in [
        ("W:Wa1,b1,c1:Be5", ""),
        ("W:Wa1:Bc5,d5,e5", "Black declines the draw."),
        ("W:Wa1,b1,c1,d1,e1:Bd5,e5", "Black declines the draw. The game has not been played out."),
    ] {
        let mut driver = Driver::against_computer("dama", start);
        driver.in_game_menu(&["Offer draw"]);
        driver.wait_until("an answer", |driver| driver.board().session().offer().is_none());
        assert_eq!(driver.words().headline == "Draw", alert.is_empty());
        assert_eq!(driver.alert(), alert);
    }
}

#[test]
fn the_computers_resignation_is_accepted_at_once_or_later_from_the_menu() {
    for plays_on in [false, true] {
        let mut driver = Driver::against_computer("alquerque", "W:Wa1,b1,c1,d1,e1:Bc5");
        driver.click("a1 a2");
        driver.await_player();
        assert_eq!(driver.words().prompt.unwrap(), "The Beginner offers to resign.");
        if plays_on {
            driver.press("Play on");
            assert!(driver.controls("Accept resignation").is_empty());
            driver.in_game_menu(&["Accept resignation"]);
        } else {
            driver.press("Accept resignation");
        }
        assert_eq!(driver.words().headline, "You win");
    }
}

#[test]
fn a_friend_answers_a_draw_offer_and_a_resignation_can_be_undone() {
    let mut driver = Driver::two_players("dama", OPEN_GAME);
    driver.in_game_menu(&["Offer draw", "White", "Play on"]);
    driver.resign();
    assert_eq!(driver.game().outcome().unwrap().winner(), Some(Side::Black));
    driver.press("Undo");
    driver.in_game_menu(&["Offer draw", "White", "Accept draw"]);
    assert_eq!(driver.words().prompt.unwrap(), "The players agreed a draw.");
}

use alquerque::{
    game::{
        OpenStudy, PlayCommand,
        activity::{GameCommand, ReviewIntent, Study},
    },
    house::StartGame,
    rules::Side,
};

use crate::window::Window;

fn analysis() -> Window {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2 c1xc3");
    window.order(PlayCommand::Study(OpenStudy::Analysis));
    window
}

#[test]
fn only_a_different_turn_replaces_the_later_ones_in_analysis() {
    let mut window = analysis();
    window.order(PlayCommand::Browse(0));
    window.click("e5");
    assert_eq!(window.words().alert.unwrap(), "That is not your piece: you are playing White.");
    window.click("d2 a3 c2 c3");
    assert_eq!((&*window.turns(), &*window.words().headline), ("c2-c3 c4xc2 c1xc3", "Turn 1 of 3"));
    window.order(PlayCommand::Browse(0));
    window.click("d2 c3");
    assert_eq!(window.turns(), "d2-c3");
}

#[test]
fn a_study_leaves_the_game_and_its_flip_as_they_were() {
    let mut window = analysis();
    let before = window.session().clone();
    for intent in [
        PlayCommand::Undo,
        PlayCommand::Flip,
        PlayCommand::Game(GameCommand::Resign(Side::White)),
        PlayCommand::LeaveStudy,
    ] {
        window.order(intent);
    }
    assert_eq!((window.session(), window.table().viewpoint()), (&before, Side::White));
}

#[test]
fn pause_does_nothing_to_a_review_and_a_stopped_one_goes_on() {
    let mut window = analysis();
    window.order(PlayCommand::Study(OpenStudy::Review));
    window.game_order(GameCommand::Pause(true));
    assert!(window.table().awaited_reply().is_some());
    window.order(PlayCommand::Review(ReviewIntent::Stop));
    assert_eq!(window.table().awaited_reply(), None);
    window.order(PlayCommand::Review(ReviewIntent::GoOn));
    window.await_engine();
    assert!(matches!(window.table().study(), Some(Study::Review(review)) if review.is_complete()));
    window.order(PlayCommand::Browse(1));
    window.start(StartGame::PlayOn);
    assert_eq!((&*window.turns(), window.session().lone_human()), ("c2-c3", Some(Side::Black)));
}

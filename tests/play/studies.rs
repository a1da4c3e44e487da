use alquerque::{
    app::shared::Navigate,
    game::{GameCommand, OpenStudy, PlayCommand, activity::Study},
    rules::Side,
    start::StartGame,
};

use crate::window::Window;

fn analysis() -> Window {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2 c1xc3");
    window.send(OpenStudy::Analysis);
    window
}

#[test]
fn only_a_different_turn_replaces_the_later_ones_in_analysis() {
    let mut window = analysis();
    window.send(PlayCommand::Browse(0));
    window.click("e5");
    assert_eq!(window.words().alert.unwrap(), "That is not your piece: you are playing White.");
    window.click("d2 a3 c2 c3");
    assert_eq!((&*window.turns(), &*window.words().headline), ("c2-c3 c4xc2 c1xc3", "Turn 1 of 3"));
    window.send(PlayCommand::Browse(0));
    window.click("d2 c3");
    assert_eq!(window.turns(), "d2-c3");
}

#[test]
fn a_study_leaves_the_game_and_its_flip_as_they_were() {
    let mut window = analysis();
    let before = window.session().clone();
    window.send(PlayCommand::Undo);
    window.send(PlayCommand::Flip);
    window.send(GameCommand::Resign(Side::White));
    window.send(Navigate::Back);
    assert_eq!((window.session(), window.board().viewpoint()), (&before, Side::White));
}

#[test]
fn pause_does_nothing_to_a_review_and_a_stopped_one_goes_on() {
    let mut window = analysis();
    window.send(OpenStudy::Review);
    window.send(GameCommand::Pause(true));
    assert!(window.board().engine.awaited_reply().is_some());
    window.send(PlayCommand::StopReview);
    assert_eq!(window.board().engine.awaited_reply(), None);
    window.send(PlayCommand::ResumeReview);
    window.await_engine();
    assert!(matches!(window.board().study(), Some(Study::Review(review)) if review.is_complete()));
    window.send(PlayCommand::Browse(1));
    window.start(StartGame::PlayOn);
    assert_eq!((&*window.turns(), window.session().lone_human()), ("c2-c3", Some(Side::Black)));
}

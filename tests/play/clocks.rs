use alquerque::{
    app::shared::{Animating, Navigate, Page},
    game::{GameCommand, GameMode, OpenStudy, PlayCommand},
    record::TimeControl,
    rules::{Ending, Side},
    start::StartGame,
};

use crate::window::{Window, choices};

fn timed(players: GameMode) -> Window {
    let clock = Some(TimeControl { minutes: 3, increment: 2 });
    Window::started(choices(players, clock, None))
}

fn faces(window: &Window) -> [String; 2] {
    Side::BOTH.map(|side| window.session().clock().unwrap().display_time(side))
}

#[test]
fn opening_the_page_and_walking_away_loses_nothing() {
    let window = timed(GameMode::AgainstComputer);
    window.storage.state().texts.remove("current");
    let mut window = window.reload();
    window.play_all("c2-c3");
    window.wait(3600);
    assert_eq!((faces(&window), window.results()), (["3:02", "3:00"].map(String::from), [0; 3]));
    assert!(window.stored_turns().is_empty());

    window.click("c4");
    window.wait(10);
    window.click("c4");
    window.wait(10);
    assert_eq!(faces(&window)[1], "2:40");
}

#[test]
fn each_of_two_clocks_waits_for_its_own_player() {
    let mut window = timed(GameMode::TwoHumans);
    window.wait(100);
    window.play_all("c2-c3");
    window.wait(100);
    window.play_all("c4xc2");
    window.wait(10);
    assert_eq!(faces(&window), ["2:52", "3:02"]);
}

#[test]
fn whatever_covers_the_board_stops_the_clocks_and_says_so() {
    let mut window = timed(GameMode::TwoHumans);
    window.play_all("c2-c3 c4xc2");
    window.cover(true);
    window.wait(600);
    assert_eq!(window.words().headline, "Paused");
    window.cover(false);
    window.send(OpenStudy::Analysis);
    window.wait(600);
    window.send(Navigate::Open(Page::Game));
    window.wait(1);
    assert_eq!(
        (faces(&window), window.words().headline),
        (["3:01", "3:02"].map(String::from), "White to move".into())
    );
}

#[test]
fn the_computer_waits_while_the_board_is_covered() {
    let mut window = Window::new();
    let asked = window.board().engine.awaited_reply();
    window.cover(true);
    assert_eq!(
        (window.board().engine.awaited_reply(), window.words().headline),
        (None, "Paused".into())
    );
    window.cover(false);
    assert!(window.board().engine.awaited_reply() > asked);
}

#[test]
fn a_clock_waits_while_the_opponents_turn_is_shown() {
    let mut window = timed(GameMode::AgainstComputer);
    window.play_all("c2-c3 c4xc2");
    window.app.insert_resource(Animating(true));
    window.play_all("c1xc3");
    window.wait(30);
    assert_eq!(faces(&window)[1], "3:02");
}

#[test]
fn a_clock_waits_while_its_own_hop_is_shown_unless_that_is_repeated() {
    let mut window = timed(GameMode::TwoHumans);
    window.play_all("d2-c3 b4xd2 e1xc3 d4xd2");
    // The first hop of b2xb4xd4.
    window.click("b2 b4");
    window.app.insert_resource(Animating(true));
    window.wait(0);
    window.wait(10);
    assert_eq!(faces(&window)[0], "3:04");

    window.send(PlayCommand::CancelLastInput);
    window.wait(10);
    assert_eq!(faces(&window)[0], "2:54");
}

#[test]
fn undo_leaves_a_pause_alone() {
    let mut window = timed(GameMode::AgainstComputer);
    window.play_all("c2-c3 c4xc2 c1xc3");
    window.send(GameCommand::Pause(true));
    window.send(PlayCommand::Undo);
    window.wait(60);
    assert_eq!((window.turns(), window.words().headline), ("c2-c3".into(), "Paused".into()));
}

#[test]
fn no_undo_redo_or_repeated_turn_gives_time() {
    let mut window = timed(GameMode::AgainstComputer);
    window.play_all("c2-c3");
    window.click("c4");
    window.wait(60);
    window.play_all("c4xc2 c1xc3");
    window.wait(30);
    for _ in 0..3 {
        window.send(PlayCommand::Undo);
        window.send(PlayCommand::Redo);
        window.send(PlayCommand::Undo);
        window.play_all("c4xc2 c1xc3");
    }
    assert_eq!(faces(&window), ["3:04", "1:32"]);
}

#[test]
fn a_flag_falls_once_and_for_good() {
    let mut window = timed(GameMode::AgainstComputer);
    window.play_all("c2-c3 c4xc2 c1xc3");
    assert_eq!(window.wait(183).len(), 1);
    window.send(PlayCommand::Undo);
    let window = window.reload();
    assert_eq!(window.game().outcome().unwrap().ending(), Ending::Timeout);
    assert_eq!(window.results(), [0, 0, 1]);
}

#[test]
fn no_clock_runs_while_a_finished_game_is_looked_through() {
    let mut window = timed(GameMode::AgainstComputer);
    window.play_all("c2-c3 c4xc2 c1xc3");
    window.send(GameCommand::Resign(Side::Black));
    let slot = window.slot_of("c2-c3 c4xc2 c1xc3");
    window.start(StartGame::Stored(slot));
    let mut window = window.reload();
    window.send(PlayCommand::Undo);
    window.wait(3600);
    assert_eq!((window.session().is_over(), window.stored_turns().len()), (false, 1));
}

#[test]
fn a_running_clock_comes_back_paused_and_a_waiting_one_does_not() {
    let mut window = timed(GameMode::AgainstComputer).reload();
    window.play_all("c2-c3 c4xc2 c1xc3");
    window.wait(42);
    let mut window = window.reload();
    window.wait(600);
    assert_eq!((&*faces(&window)[1], &*window.words().headline), ("2:20", "Paused"));
}

#[test]
fn what_two_people_set_up_stays_theirs() {
    let mut window = timed(GameMode::TwoHumans).reload();
    window.start(StartGame::Quick(GameMode::AgainstComputer));
    assert_eq!(window.session().clock(), None);
    window.start(StartGame::Quick(GameMode::TwoHumans));
    assert_eq!(faces(&window), ["3:00", "3:00"]);
}

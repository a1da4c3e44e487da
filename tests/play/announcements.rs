//! What a screen reader is told.

use alquerque::{
    house::{Launch, Order},
    play::{
        Contest, Intent, Players,
        activity::{GameIntent, ReplayIntent},
        announcer,
        script::{self, Course, Run},
    },
    record::{Assist, Seat, TimeControl},
    rules::{Preset, Side},
};

use crate::window::{Window, choices, shown};

fn status(window: &Window) -> String {
    Vec::from_iter(announcer::status(window.table()).iter().map(shown)).join(" ")
}

fn read(window: &Window, point: &str) -> String {
    shown(&announcer::read_point(window.table(), &window.house.scene(), point.parse().unwrap()))
}

#[test]
fn a_replay_tells_each_turn_as_it_was_and_the_result_only_at_the_end() {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2");
    window.game_order(GameIntent::Resign(Side::White));
    let slot = window.slot_of("c2-c3 c4xc2");
    window.order(Order::Replay(slot));
    assert_eq!(status(&window), "The start. White to move.");
    window.order(Intent::Step);
    assert_eq!(status(&window), "Turn 1 of 2. White played c2-c3. Black to move.");
    window.order(Intent::Replay(ReplayIntent::Stop));
    assert!(status(&window).ends_with("Black to move. Paused."));
    window.order(Intent::Browse(2));
    assert_eq!(status(&window), "Black played c4xc2. Black wins. White resigned.");
}

#[test]
fn a_pause_is_announced_and_a_clock_is_called_out_three_times() {
    let clock = Some(TimeControl { minutes: 2, increment: 0 });
    let mut window = Window::started(choices(Players::TwoHumans, Contest { clock, goal: None }));
    window.click("c2");
    let mut warnings = Vec::from_iter((0..115).map(|_| {
        window.wait(1);
        announcer::clock_warnings(window.table()).next().map(|it| shown(&it))
    }));
    let first = warnings.iter().position(Option::is_some);
    warnings.dedup();
    let expected =
        [60, 20, 10].map(|seconds| Some(format!("White has {seconds} seconds or less.")));
    assert_eq!((first, &warnings[1..]), (Some(59), &expected[..]));

    window.game_order(GameIntent::Pause(true));
    assert_eq!(status(&window), "White to move. Paused.");
    window.game_order(GameIntent::Pause(false));
    assert!(!status(&window).contains("Paused"));
    window.click("c3");
    let standing = announcer::clock_warnings(window.table()).map(|it| shown(&it));
    assert_eq!(Vec::from_iter(standing), ["White has 10 seconds or less."]);
}

#[test]
fn a_point_tells_its_piece_and_what_can_be_done_there() {
    let mut window = Window::new();
    window.start(Launch::Quick(Players::TwoHumans));
    assert_eq!(
        ["a1", "c2", "c3", "c4"].map(|point| read(&window, point)),
        ["a1, White man, cannot move", "c2, White man, can move", "c3, empty", "c4, Black man"]
    );
    window.click("c2");
    assert_eq!(
        ["c2", "c3"].map(|point| read(&window, point)),
        ["c2, White man, picked up", "c3, empty, step here"]
    );
    window.click("c3 c4");
    assert_eq!(
        ["c4", "c2"].map(|point| read(&window, point)),
        ["c4, Black man, picked up, must capture", "c2, empty, jump here"]
    );
    window.order(Intent::Browse(0));
    assert_eq!(read(&window, "c4"), "c4, Black man");
}

#[test]
fn a_piece_that_can_be_huffed_is_named_only_to_whoever_would_see_it_marked() {
    for (assist, expected) in [(Assist::Warn, ", can be huffed"), (Assist::Off, "")] {
        let mut window = Window::at("W:Wa1,e1:Ba2,e5");
        for side in Side::BOTH {
            window.game_order(GameIntent::SetSeat(side, Seat { assist, ..Seat::default() }));
        }
        window.play_all("e1-e2");
        assert_eq!(read(&window, "a1"), format!("a1, White man{expected}"));
    }
}

#[test]
fn the_end_of_a_lesson_or_a_puzzle_is_announced() {
    let mut window = Window::new();
    window.study(Course::List(&script::lessons()[0]));
    assert!(!status(&window).contains("Well done."));
    window.solve();
    assert!(status(&window).contains("Well done."));
    window.study(Course::Run(Run::new(Preset::Dama, 1)));
    window.solve();
    assert!(status(&window).contains("Well done. Score: 1."), "{}", status(&window));
}

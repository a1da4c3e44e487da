//! What a screen reader is told.

use alquerque::{
    app::shared::OpenReplay,
    game::{
        GameCommand, GameMode, OpenStudy, PlayCommand, announcer,
        script::{self, Course, PuzzleRun},
    },
    record::{Assist, Seat, TimeControl},
    rules::{Preset, Side},
    start::StartGame,
    view::Msg,
};

use crate::{
    puzzles::try_wrongly,
    window::{Window, choices, shown},
};

fn read(window: &Window, point: &str) -> String {
    shown(&announcer::describe_point(window.board(), &window.scene(), point.parse().unwrap()))
}

#[test]
fn a_replay_tells_each_turn_as_it_was_and_the_result_only_at_the_end() {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2");
    window.send(GameCommand::Resign(Side::White));
    let slot = window.slot_of("c2-c3 c4xc2");
    window.send(OpenReplay(slot));
    assert_eq!(window.status(), "The start.");
    window.send(PlayCommand::AutoplayStep);
    assert_eq!(window.status(), "Turn 1 of 2. White played c2-c3.");
    window.send(PlayCommand::PauseReplay);
    assert!(window.status().ends_with("c2-c3. Paused."));
    window.send(PlayCommand::Browse(2));
    assert_eq!(window.status(), "Black played c4xc2. Black wins. White resigned.");
}

#[test]
fn a_pause_is_announced_and_a_clock_is_called_out_three_times() {
    let clock = Some(TimeControl { minutes: 2, increment: 0 });
    let mut window = Window::started(choices(GameMode::TwoHumans, clock, None));
    window.click("c2");
    let mut warnings = Vec::from_iter((0..115).map(|_| {
        window.wait(1);
        announcer::clock_warnings(window.board()).next().map(|it| shown(&it))
    }));
    let first = warnings.iter().position(Option::is_some);
    warnings.dedup();
    let expected =
        [60, 20, 10].map(|seconds| Some(format!("White has {seconds} seconds or less.")));
    assert_eq!((first, &warnings[1..]), (Some(59), &expected[..]));

    window.send(GameCommand::Pause(true));
    assert_eq!(window.status(), "White to move. Paused.");
    window.send(GameCommand::Pause(false));
    assert!(!window.status().contains("Paused"));
    window.click("c3");
    let standing = announcer::clock_warnings(window.board()).map(|it| shown(&it));
    assert_eq!(Vec::from_iter(standing), ["White has 10 seconds or less."]);
}

#[test]
fn a_point_tells_its_piece_and_what_can_be_done_there() {
    let mut window = Window::new();
    window.start(StartGame::Quick(GameMode::TwoHumans));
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
    window.send(PlayCommand::Browse(0));
    assert_eq!(read(&window, "c4"), "c4, Black man");
}

#[test]
fn a_piece_that_can_be_huffed_is_named_only_to_whoever_would_see_it_marked() {
    for (assist, expected) in [(Assist::Warn, ", can be huffed"), (Assist::Off, "")] {
        let mut window = Window::at("W:Wa1,e1:Ba2,e5");
        for side in Side::BOTH {
            window.send(GameCommand::SetSeat(side, Seat { assist, ..Seat::default() }));
        }
        window.play_all("e1-e2");
        assert_eq!(read(&window, "a1"), format!("a1, White man{expected}"));
    }
}

#[test]
fn the_end_of_a_lesson_or_a_puzzle_is_announced() {
    let mut window = Window::new();
    window.study(Course::List(&script::lessons()[0]));
    window.play(window.exercise().correct_turn().unwrap());
    assert!(window.status().contains("That is right") && !window.status().contains("Well done."));
    window.solve();
    assert!(window.status().contains("Well done.") && !window.status().contains("to move"));
    window.study(Course::Run(PuzzleRun::new(Preset::Dama, 1)));
    window.solve();
    assert!(window.status().contains("Well done. Score: 1."), "{}", window.status());
}

#[test]
fn a_refutation_and_a_solution_are_spoken_as_the_board_shows_them() {
    let mut window = Window::new();
    window.study(Course::Run(PuzzleRun::new(Preset::Dama, 1)));
    try_wrongly(&mut window);
    let wrong = window.turns();
    window.await_engine();
    assert!(window.status().starts_with("The board shows "), "{}", window.status());
    window.send(PlayCommand::Hint);
    let solution = window.exercise().script().solution();
    let solution = Vec::from_iter(solution.iter().map(|&turn| shown(&Msg::Notation { turn })));
    let spoken = window.status();
    assert!(spoken.starts_with(&format!("The board shows {}.", solution.join(", "))), "{spoken}");
    assert!(
        spoken.ends_with("This is the solution.") && !spoken.contains(&format!("played {wrong}"))
    );
}

#[test]
fn the_best_lines_and_a_review_are_spoken_in_the_words_on_show() {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2 c1xc3");
    window.send(GameCommand::Resign(Side::Black));
    for (topic, turns_shown) in
        [(OpenStudy::Review, None), (OpenStudy::Review, Some(1)), (OpenStudy::Analysis, Some(1))]
    {
        window.send(topic);
        turns_shown.into_iter().for_each(|turns| drop(window.send(PlayCommand::Browse(turns))));
        window.await_engine();
        let (on_show, spoken) = (window.board().narration(), window.status());
        assert!(topic == OpenStudy::Review || matches!(on_show.notes[0], Msg::BestLine { .. }));
        for message in on_show.prompt.iter().chain(&on_show.notes) {
            assert!(spoken.contains(&shown(message)), "{spoken}");
        }
        assert!(
            topic == OpenStudy::Analysis
                || !spoken.contains("Turn 1 of") && !spoken.contains("to move")
        );
    }
}

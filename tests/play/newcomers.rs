//! What is shown once, to someone who has not met it before.

use alquerque::{
    game::{GameCommand, script},
    rules::{Board, Side},
    view::Mark,
};

use crate::window::Window;

fn demonstration(window: &Window) -> Option<String> {
    window.scene().demonstration.map(|(from, to)| format!("{from} {to}"))
}

#[test]
fn a_hand_shows_the_first_jump_and_no_other() {
    let mut window = Window::at("W:Wa1,e1:Ba2,e3,c5");
    assert_eq!(demonstration(&window).unwrap(), "a1 a3");
    window.play_all("a1xa3 e3-e2");
    assert!(!window.game().position().jumpers().is_empty());
    assert_eq!(demonstration(&window), None);
}

#[test]
fn someone_who_has_finished_a_game_is_shown_no_jump() {
    let mut window = Window::started(Default::default());
    window.play_all("c2-c3");
    assert!(demonstration(&window).is_some());
    window.win();
    window.start(alquerque::start::StartGame::Restart);
    window.play_all("c2-c3");
    assert_eq!(demonstration(&window), None);
}

#[test]
fn two_players_are_shown_no_jump() {
    let mut window = Window::two_players();
    window.play_all("c2-c3");
    assert!(!window.game().position().jumpers().is_empty());
    assert_eq!(demonstration(&window), None);
}

#[test]
fn huffing_is_explained_when_it_first_matters_and_never_again() {
    let mut window = Window::at("W:Wa1,e1:Bc5,e5");
    assert!(!window.should_explain_huffing());
    window = Window::at("W:Wa1,e1:Bc4,e5:Hc4");
    assert!(window.should_explain_huffing());
    window.prefer(|settings| settings.knows_huffing = true);
    let later = Window::from_link(&window.storage, "#position=W:Wa1,e1:Bc4,e5:Hc4");
    assert!(!later.should_explain_huffing());
}

#[test]
fn several_offenders_have_rings_and_only_the_chosen_one_an_arrow() {
    let mut window = Window::at("B:Wa4,e4,c1:Ba5,e5,c5");
    let mut seat = window.session().seat(Side::Black).clone();
    seat.assist = alquerque::record::Assist::Off;
    window.send(GameCommand::SetSeat(Side::Black, seat));
    window.send(GameCommand::SetSeat(Side::White, Default::default()));
    window.play_all("c5-c4");
    let rings_and_arrows = |window: &Window| {
        let scene = window.scene();
        let marks = || scene.marks.iter().chain(&scene.huff_marks);
        let rings = marks().filter(|mark| matches!(mark, Mark::Offender(_))).count();
        (rings, marks().filter(|mark| matches!(mark, Mark::Missed(_))).count())
    };
    assert_eq!(rings_and_arrows(&window), (2, 0));
    window.click("a5");
    assert_eq!(rings_and_arrows(&window).1, 1);
}

#[test]
fn every_lesson_is_in_one_chapter_and_the_boards_own_come_early() {
    let chapters = script::chapters(Board::SholoGuti);
    let count: usize = chapters.iter().map(|(_, lessons)| lessons.len()).sum();
    assert_eq!(count, script::lessons().len());
    assert_eq!([0, 1].map(|it| chapters[it].1[0].board()), [Board::Square, Board::SholoGuti]);
}

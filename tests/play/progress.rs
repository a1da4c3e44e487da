use alquerque::{
    app::{
        gameplay::RefreshFromStorage,
        shared::{LibraryCommand, Navigate, Page},
    },
    game::{GameCommand, GameSetup, PlayCommand, script},
    record::{HelpCounts, Level},
    rules::Side,
    start::StartGame,
};

use crate::window::{Window, level};

fn won() -> Window {
    let mut window = Window::new();
    window.win();
    window
}

fn undo_all(window: &mut Window) {
    while window.board().shown().can_undo() {
        window.send(PlayCommand::Undo);
    }
}

fn redo_all(window: &mut Window) {
    while window.board().shown().can_redo() {
        window.send(PlayCommand::Redo);
    }
}

pub fn solve_first_lesson(window: &mut Window) {
    window.study(&script::lessons()[0]);
    window.click("b1 b2 b2 c3");
    window.send(Navigate::Open(Page::Game));
}

#[test]
fn a_result_and_its_next_level_outlast_a_reload() {
    let mut window = won().reload();
    assert_eq!((window.words().headline, window.beaten()), ("You win".into(), vec![1]));
    assert!(window.session().can_continue());
    window.start(StartGame::NextLevel);
    let window = window.reload();
    assert_eq!(window.session().seat(Side::White).level(), Some(level(2)));
}

#[test]
fn redoing_a_win_against_another_level_does_not_beat_that_level() {
    for reloads in [false, true] {
        let mut window = if reloads { won().reload() } else { won() };
        undo_all(&mut window);
        window.seat_computer(Side::White, 8);
        redo_all(&mut window);
        assert!(window.session().is_over());
        let window = window.reload();
        assert_eq!((window.beaten(), window.results()), (vec![1], [1, 0, 0]));
    }
}

#[test]
fn choosing_another_level_before_the_first_move_sets_the_game_up_anew() {
    let mut window = Window::new();
    window.play_all("d2-c3");
    window.seat_computer(Side::White, 3);
    assert_eq!(window.turns(), "");
    window.win();
    assert_eq!(window.beaten(), [3]);
}

#[test]
fn choosing_a_level_after_the_game_leaves_the_game_as_it_was() {
    let mut window = won();
    for number in [4, 8] {
        window.seat_computer(Side::White, number);
    }
    let mut window = window.reload();
    let [game] = &window.library()[..] else { panic!("one game") };
    assert_eq!(
        (game.record.info.seats[Side::White].level(), window.beaten()),
        (Some(Level::FIRST), vec![1])
    );
    window.start(StartGame::Restart);
    assert_eq!(window.session().seat(Side::White).level(), Some(Level::FIRST));
}

#[test]
fn a_won_game_counts_once_however_it_is_opened_undone_and_redone() {
    let mut window = won();
    let turns = window.turns();
    window.start(StartGame::Restart);
    let slot = window.slot_of(&turns);
    window.start(StartGame::Stored(slot));
    window.send(PlayCommand::Undo);
    assert_eq!(window.stored_turns(), [&*turns]);
    window.send(PlayCommand::Redo);
    assert_eq!((window.results(), window.stored_turns()), ([1, 0, 0], vec![turns.clone()]));

    // Ending it differently makes another game, which does not count.
    window.send(PlayCommand::Undo);
    window.send(GameCommand::Resign(Side::Black));
    assert_eq!((window.results(), window.stored_turns().len()), ([1, 0, 0], 2));
}

#[test]
fn a_game_counts_by_its_first_ending_with_the_help_that_it_took() {
    let mut window = Window::new();
    window.play_all("c2-c3");
    window.send(PlayCommand::Hint);
    window.await_engine();
    window.send(PlayCommand::Hint);
    window.play_all("c4xc2");
    window.send(GameCommand::Resign(Side::Black));
    let mut window = window.reload();
    window.send(PlayCommand::Undo);
    window.win();
    let window = window.reload();
    assert_eq!(window.results(), [0, 0, 1]);
    assert_eq!(window.profile().results()[0].aids, Some(HelpCounts { hints: 1, undos: 0 }));
}

#[test]
fn nothing_that_is_done_after_a_win_takes_it_away() {
    let mut window = won();
    let turns = window.turns();
    undo_all(&mut window);
    assert_eq!(window.abandon_warning(&StartGame::Restart), None);
    window.seat_computer(Side::White, 8);
    window.send(PlayCommand::Redo);
    window.send(GameCommand::Resign(Side::Black));
    assert!(window.stored_turns().contains(&turns));
    assert_eq!(window.results(), [1, 0, 0]);
}

#[test]
fn two_windows_that_start_from_one_new_game_play_a_game_each() {
    let mut first = Window::started(GameSetup::default());
    let mut second = Window::on(&first.storage);
    first.win();
    second.make_a_move();
    second.send(GameCommand::Resign(Side::Black));
    assert_eq!(second.reload().results(), [1, 0, 1]);
}

#[test]
fn deleting_a_game_leaves_the_statistics() {
    let mut window = won();
    let slot = window.slot_of(&window.turns());
    window.send(LibraryCommand::Delete(slot));
    let mut window = window.reload();
    assert_eq!(
        (window.stored_turns().len(), window.results(), window.beaten()),
        (0, [1, 0, 0], vec![1])
    );
}

#[test]
fn two_windows_keep_each_others_progress_and_settings() {
    let mut first = Window::new();
    let mut second = Window::on(&first.storage);
    solve_first_lesson(&mut first);
    first.prefer(|settings| settings.theme = "Plain".into());
    second.prefer(|settings| settings.volume = 3);
    second.win();
    first.send(RefreshFromStorage);
    assert_eq!(first.beaten(), [1]);
    let window = first.reload();
    assert!(window.profile().has_solved("steps"));
    assert_eq!((&*window.settings().theme, window.settings().volume), ("Plain", 3));
}

#[test]
fn four_of_five_results_suggest_a_level_up_or_down() {
    let mut window = Window::new();
    for (games, number, loser) in [(4, 2, Side::White), (3, 4, Side::White), (5, 6, Side::Black)] {
        for _ in 0..games {
            window.start(StartGame::New(
                GameSetup { level: level(number), ..GameSetup::default() }.into(),
            ));
            window.make_a_move();
            window.send(GameCommand::Resign(loser));
        }
    }
    let suggest = |number| window.profile().suggested_level(Default::default(), level(number));
    assert_eq!([2, 4, 6].map(suggest), [Some(level(3)), None, Some(level(5))]);
    assert_eq!(window.results(), [7, 0, 5]);
}

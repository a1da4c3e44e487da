use alquerque::{
    house::{Launch, Stake},
    play::{Contest, Players, activity::GameIntent},
    record::Goal,
    rules::Side,
};

use crate::window::{Window, choices};

/// Black has won the first game of three.
fn between_games() -> Window {
    let contest = Contest { clock: None, goal: Some(Goal::BestOf(3)) };
    let mut window = Window::started(choices(Players::TwoHumans, contest));
    window.play_all("c2-c3");
    window.game_order(GameIntent::Resign(Side::White));
    window
}

fn stakes(window: &Window) -> [Option<Stake>; 3] {
    [Launch::Restart, Launch::Rematch, Launch::Quick(Players::TwoHumans)]
        .map(|it| window.house.stake(&it))
}

#[test]
fn whatever_would_drop_the_score_asks_first() {
    let mut window = between_games().reload();
    assert_eq!(stakes(&window), [Some(Stake::Match), None, Some(Stake::Match)]);
    window.start(Launch::Rematch);
    let mut window = window.reload();
    assert_eq!(stakes(&window), [Some(Stake::Game), Some(Stake::Match), Some(Stake::Match)]);
    window.start(Launch::Restart);
    assert_eq!(window.words().notes, ["Game 2 of 3: Player 2 14, Player 1 0."]);
}

#[test]
fn an_abandoned_match_goes_on_from_the_library() {
    let mut window = between_games();
    window.start(Launch::Quick(Players::AgainstComputer));
    assert_eq!(window.session().series(), None);
    let slot = window.slot_of("c2-c3");
    window.start(Launch::Stored(slot));
    window.start(Launch::Rematch);
    assert_eq!(window.words().notes, ["Game 2 of 3: Player 2 14, Player 1 0."]);
}

#[test]
fn a_decided_match_is_left_without_a_question_and_starts_afresh() {
    let mut window = between_games();
    window.start(Launch::Rematch);
    window.game_order(GameIntent::Resign(Side::Black));
    assert_eq!(window.words().notes, ["Match won by Player 2: Player 2 28, Player 1 0."]);
    assert_eq!(stakes(&window), [None; 3]);
    window.start(Launch::Restart);
    assert_eq!(window.words().notes, ["Game 1 of 3: Player 1 0, Player 2 0."]);
}

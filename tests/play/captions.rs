//! The line of words under the board.

use alquerque::{
    app::shared::RetryEngine,
    engine::{EngineError, Reply},
    game::{GameCommand, GameMode, PlayCommand, caption},
    record::MatchGoal,
    rules::Side,
    text::Translator,
    view::{Msg, Narration},
};

use crate::window::{Window, choices};

fn caption(window: &Window, reader: Option<Side>) -> Narration<String> {
    caption::caption(window.board(), reader)
        .map(|message| Translator::english().plain_text(message))
}

fn deed_and_headline(window: &Window, reader: Option<Side>) -> String {
    let words = caption(window, reader);
    Vec::from_iter(words.last_turn.into_iter().chain([words.headline])).join(" ")
}

fn fail_engine(window: &mut Window) {
    let id = window.board().engine.awaited_reply().unwrap();
    window.send(Reply { id, answer: Err(EngineError::ThreadStopped), millis: 0 });
}

#[test]
fn it_tells_captures_in_words_and_names_the_computer() {
    let mut window = Window::at("W:Wa1,e1,d1:Ba2,b3,d4,e5");
    window.seat_computer(Side::Black, 8);
    assert_eq!(deed_and_headline(&window, None), "Your move.");
    window.play_all("a1xa3xc3");
    assert_eq!(deed_and_headline(&window, None), "You took two. The Sultan is thinking…");
    window.play_all("d4xb2");
    assert_eq!(deed_and_headline(&window, None), "The Sultan took one. Your move.");
}

#[test]
fn a_failed_engine_is_not_thinking_until_it_is_tried_again() {
    let mut window = Window::at("W:Wa1:Be5");
    window.play_all("a1-a2");
    fail_engine(&mut window);
    assert_eq!(deed_and_headline(&window, None), "The Beginner to move.");
    assert_eq!(window.words().headline, "Black to move");
    assert!(caption(&window, None).alert.unwrap().contains("its thread stopped"));
    window.send(RetryEngine);
    assert_eq!(deed_and_headline(&window, None), "The Beginner is thinking…");
    assert_eq!(window.words().headline, "Black is thinking");
}

#[test]
fn a_failed_engine_is_not_looking_for_a_hint() {
    let mut window = Window::at("W:Wa1,b1,c1:Bc5,d5,e5");
    window.send(PlayCommand::Hint);
    assert_eq!(caption(&window, None).notes, ["Looking for a hint…"]);
    fail_engine(&mut window);
    assert!(caption(&window, None).notes.is_empty());
    assert!(!alquerque::game::announcer::status(window.board()).contains(&Msg::SeekingHint));
}

#[test]
fn face_to_face_each_edge_speaks_to_its_own_player() {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2");
    let [white, black] = Side::BOTH.map(Some);
    assert_eq!(deed_and_headline(&window, white), "Black took one. Your move.");
    assert_eq!(deed_and_headline(&window, black), "You took one. White to move.");
    assert!(caption(&window, white).prompt.is_some() && caption(&window, black).prompt.is_none());
}

#[test]
fn the_goal_is_stated_until_both_sides_have_moved() {
    let mut window = Window::at("W:Wa1:Be5");
    let goal = |it: &Window| {
        caption::goal(it.session()).map(|goal| Translator::english().plain_text(&goal))
    };
    assert_eq!(goal(&window).unwrap(), "Jump all of Black's pieces to win.");
    window.play_all("a1-a2 e5-e4");
    assert_eq!(goal(&window), None);
}

#[test]
fn a_match_score_has_both_names_whether_shown_or_spoken() {
    let mut window =
        Window::started(choices(GameMode::AgainstComputer, None, Some(MatchGoal::BestOf(3))));
    window.send(GameCommand::Resign(Side::Black));
    assert_eq!(window.words().notes, ["Game 1 of 3: Beginner 14, You 0."]);
    assert_eq!(caption(&window, None).notes, window.words().notes);
}

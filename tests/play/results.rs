//! What the result card has to tell, and to offer.

use alquerque::{
    game::{GameCommand, PlayCommand, activity::LosingMoveSearch, caption, game_stats},
    rules::Side,
    start::StartGame,
    text::Translator,
};

use bevy::prelude::{IntoScheduleConfigs, MessageWriter, PreUpdate, run_once};

use crate::window::Window;

fn verdict_and_reason(window: &Window) -> [String; 2] {
    let (session, outcome) = (window.session(), window.game().outcome().unwrap());
    [
        caption::result_headline(session, outcome, None),
        caption::ending_reason(session, outcome, None),
    ]
    .map(|message| Translator::english().plain_text(&message))
}

#[test]
fn it_names_the_winner_and_counts_the_game() {
    let mut window = Window::at("W:Wa1,e1:Ba2,b3,e5,d5");
    window.play_all("a1xa3xc3 e5-e4 e1-e2");
    let mut won = Window::at("W:Wa1:Ba2,b3");
    won.play_all("a1xa3xc3");
    assert_eq!(verdict_and_reason(&won), ["You win", "The Beginner has no pieces left."]);
    window.send(GameCommand::Resign(Side::White));
    assert_eq!(verdict_and_reason(&window), ["The Beginner wins", "You resigned."]);
    let game = window.game();
    assert_eq!(Side::BOTH.map(|side| game_stats::taken_by(game, side)), [2, 0]);
    assert_eq!((game_stats::move_count(game), game_stats::best_chain(game)), (2, Some(0)));
}

#[test]
fn after_a_loss_the_game_can_be_taken_up_where_it_turned() {
    let mut window = Window::at("W:Wc1:Bc5");
    window.play_all("c1-c2 c5-c4 c2-c3 c4xc2");
    window.await_engine();
    assert_eq!(window.board().game.losing_move_search(), LosingMoveSearch::Found(2));
    assert_eq!(game_stats::move_number(window.game(), 2), 2);
    window.start(StartGame::Retry(2));
    assert_eq!(
        (&*window.turns(), window.session().lone_human()),
        ("c1-c2 c5-c4", Some(Side::White))
    );
    assert_eq!(window.stored_turns(), ["c1-c2 c5-c4", "c1-c2 c5-c4 c2-c3 c4xc2"]);
}

#[test]
fn no_turning_point_is_claimed_where_no_turn_lost_the_game() {
    let mut window = Window::at("W:Wa1,b1,c1,d1,e1:Ba5,b5,c5,d5,e5");
    window.play_all("a1-a2 e5-e4");
    window.send(GameCommand::Resign(Side::White));
    window.await_engine();
    assert_eq!(window.board().game.losing_move_search(), LosingMoveSearch::NotFound);
}

#[test]
fn a_result_is_saved_even_if_one_slow_frame_also_undoes_it_and_plays_on() {
    let mut window = Window::at("W:Wa1,c1:Bb2");
    let tap = |point: &str| PlayCommand::Tap(point.parse().unwrap());
    let commands = [tap("a1"), tap("c3"), PlayCommand::Undo, tap("c1"), tap("a3")];
    let write = move |mut play: MessageWriter<PlayCommand>| _ = play.write_batch(commands);
    window.app.add_systems(PreUpdate, write.run_if(run_once));
    window.settle();
    assert_eq!(window.stored_turns(), ["a1xc3", "c1xa3"]);
}

use alquerque::{
    app::shared::{Navigate, Page},
    game::{
        BoardActivity, GameCommand, OpenStudy, PlayCommand,
        activity::{KeyMomentKind, Review, Study, StudyKind},
    },
    record::{Assist, Seat},
    rules::Side,
    start::StartGame,
    view::Msg,
};

use crate::{
    memory_storage::MemoryStorage,
    window::{Window, level, shown},
};

fn review(window: &Window) -> &Review {
    let Some(Study::Review(review)) = window.board().study() else { panic!("no review") };
    review
}

/// As Black, the player takes two, then passes up a capture, and loses one.
fn reviewed() -> Window {
    let link = "rules=alquerque,captures=free&position=B:Wa1,e1,a4,b3,d4:Ba5,e5,c5";
    let mut window = Window::from_link(&MemoryStorage::default(), link);
    window.seat_computer(Side::White, 3);
    window.play_all("a5xa3xc3 e1-e2 c5-b5 d4xb2");
    window.send(GameCommand::Resign(Side::Black));
    window.send(PlayCommand::Flip);
    window.send(OpenStudy::Review);
    window.await_engine();
    window
}

#[test]
fn a_review_opens_with_three_cards_that_are_played_out() {
    let mut window = reviewed();
    assert_eq!(review(&window).card().unwrap().0, KeyMomentKind::BestTurn);
    let sentences = KeyMomentKind::ALL.map(|kind| {
        window.send(PlayCommand::ShowKeyMoment(kind));
        let before = window.board().scene().pieces;
        window.send(PlayCommand::AutoplayStep);
        assert_ne!(window.board().scene().pieces, before);
        window.watch();
        assert_eq!(window.board().scene().pieces, before, "it rests on the move that it names");
        assert_eq!(review(&window).highlighted_turn(), review(&window).turns_shown() + 1);
        shown(&review(&window).card().unwrap().1)
    });
    assert!(sentences[0].starts_with("On move 1 you played a5xa3xc3 and took "), "{sentences:?}");
    assert!(sentences[1].starts_with("On move 2 you played c5-b5"), "{sentences:?}");
    assert!(sentences[2].starts_with("On move 2 you could have played c5xe3xe1"), "{sentences:?}");
}

#[test]
fn the_list_follows_a_card_for_as_long_as_that_keeps_to_the_game() {
    let mut window = reviewed();
    for (kind, marked) in [(KeyMomentKind::BestTurn, [0, 1]), (KeyMomentKind::MissedChance, [2, 2])]
    {
        window.send(PlayCommand::ShowKeyMoment(kind));
        let before = window.board().shown().highlighted_turn();
        window.send(PlayCommand::AutoplayStep);
        assert_eq!([before, window.board().shown().highlighted_turn()], marked);
    }
}

#[test]
fn it_is_about_the_player_however_the_board_lies() {
    let mut window = reviewed();
    assert_eq!((review(&window).side(), window.board().viewpoint()), (Side::Black, Side::White));
    let leads: Vec<i32> = review(&window).leads().collect();
    // Black's win, which the next move throws away, and then a draw from the endgame tables.
    assert!(leads[1] > 0 && leads[3] == 0, "{leads:?}");
    assert!(shown(&review(&window).accuracy().unwrap()).starts_with("Your accuracy: 50%"));
    assert_eq!(review(&window).next_mistake(), Some(2));
    window.send(PlayCommand::Browse(2));
    assert_eq!(review(&window).next_mistake(), Some(2));
    assert_eq!(
        shown(&review(&window).comment_on_next_turn().unwrap()),
        "On move 2 you played c5-b5. Better was c5xe3xe1, which wins by force."
    );
    // It is the computer's move there, and its turn stays.
    window.send(PlayCommand::Browse(1));
    window.start(StartGame::PlayOn);
    assert_eq!(window.turns(), "a5xa3xc3 e1-e2");
    assert_eq!(window.session().lone_human(), Some(Side::Black));
    assert_eq!(window.session().seat(Side::White).level(), Some(level(3)));
    assert_eq!(window.session().seat(Side::Black).assist, Assist::Guide);
}

#[test]
fn it_is_resumed_without_asking_the_engine_again() {
    let mut window = reviewed();
    window.send(Navigate::Open(Page::Game));
    window.send(OpenStudy::Review);
    assert!(review(&window).is_complete());
    window.send(PlayCommand::Browse(2));
    window.start(StartGame::PlayOn);
    window.send(OpenStudy::Resume(StudyKind::Review));
    assert_eq!((window.board().shown().turns_shown(), window.game().history().len()), (2, 4));
    assert_eq!(window.board().engine.awaited_reply(), None);
}

fn review_of(link: &str, turns: &str) -> Window {
    let mut window = Window::from_link(&MemoryStorage::default(), link);
    let seat = Seat { assist: Assist::Warn, ..window.session().seat(Side::White).clone() };
    window.send(GameCommand::SetSeat(Side::White, seat));
    window.play_all(turns);
    window.send(GameCommand::Resign(Side::Black));
    window.send(OpenStudy::Review);
    window.await_engine();
    window
}

#[test]
fn the_one_capture_that_was_due_is_nobodys_best_turn() {
    let mut window = review_of("rules=dama&position=W:Wa1,e1:Ba2,e5,d5", "a1xa3");
    window.send(PlayCommand::ShowKeyMoment(KeyMomentKind::BestTurn));
    assert_eq!(review(&window).card(), Some((KeyMomentKind::BestTurn, Msg::NoBestTurn)));
}

#[test]
fn a_better_turn_that_is_no_proven_win_is_described_by_what_it_takes() {
    let link = "rules=alquerque&position=W:Wa1,c1,d1,e1,e2:Ba2,a4,e4,c5,d5,e5";
    let mut window = review_of(link, "e2-d2");
    window.send(PlayCommand::Browse(0));
    let comment = shown(&review(&window).comment_on_next_turn().unwrap());
    assert!(comment.ends_with("Better was a1xa3xa5, which takes three for one."), "{comment}");
}

#[test]
fn the_legend_speaks_of_two_arrows_only_where_there_are_two() {
    let mut window =
        review_of("rules=alquerque&position=W:Wa1,d1,e1,c2,e2:Ba2,c4,e4,a5,b5,e5", "c2-c3 c4xc2");
    let legends = [0, 1, 2].map(|turns| {
        window.send(PlayCommand::Browse(turns));
        review(&window).legend()
    });
    assert_eq!(legends, [Some(Msg::ArrowLegend), Some(Msg::HuffLegend), None]);
}

#[test]
fn turns_in_a_hopeless_position_are_neither_praised_nor_counted_as_accurate() {
    let link = "rules=alquerque,captures=free&position=W:Wa1:Ba5,b5,c5,d5,e5,e4";
    let mut window = review_of(link, "a1-b1 a5-a4 b1-a1 a4-a5");
    window.send(PlayCommand::ShowKeyMoment(KeyMomentKind::BestTurn));
    assert_eq!(review(&window).card(), Some((KeyMomentKind::BestTurn, Msg::NoBestTurn)));
    assert_eq!(review(&window).accuracy(), None);
}

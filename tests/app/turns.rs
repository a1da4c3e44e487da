use std::time::Instant;

use alquerque::{
    app::board::{BoardPiece, Particle, PieceLocation},
    engine::{Engine, EngineError, Limit, Reply},
    game::OpenStudy,
    progress::Profile,
    record::{Level, PlayerKind},
    rules::{Position, Side, Turn},
    view::Mark,
};
use bevy::input::keyboard::Key;

use bevy::prelude::Message;

use crate::driver::{Driver, point};

const LOOP: &str = "W:Wa1:Bb1,a2,b2,a4";

#[test]
fn a_whole_game_against_the_computer_starts_with_one_click() {
    let mut driver = Driver::at_title();
    driver.press("Play");
    driver.await_player();
    assert_eq!(
        (driver.board().viewpoint(), driver.words().headline.as_str()),
        (Side::White, "Your move, White")
    );
    while driver.game().outcome().is_none() {
        let played = driver.game().history().len();
        let greediest = driver
            .game()
            .turns()
            .into_iter()
            .max_by_key(|turn| (turn.huff().is_some(), turn.jumps()))
            .unwrap();
        let greediest = driver.board().game.guided_turn().unwrap_or(greediest);
        driver.click_turn(greediest);
        assert_eq!(driver.game().history()[played].turn(), greediest);
        driver.await_engine();
        if driver.board().game.coach_warning().is_some() {
            driver.settle();
            driver.press("Play on");
        }
        driver.await_player();
    }
    assert!(driver.resource::<Profile>().achievements().stars.has_started());
}

#[test]
fn a_rematch_swaps_sides() {
    let mut driver = Driver::at_title();
    driver.activate(&["New game", "Start"]);
    driver.await_player();
    driver.resign();
    driver.await_engine();
    driver.in_game_menu(&[]);
    driver.activate(&["Rematch"]);
    assert_eq!((driver.board().viewpoint(), driver.turns().as_str()), (Side::White, ""));
}

#[test]
fn after_a_game_of_ones_own_choice_play_starts_another_like_it() {
    let mut driver = Driver::at_title();
    driver.activate(&["New game", "Pupil", "Start"]);
    driver.await_player();
    driver.resign();
    driver.activate(&["Menu", "Home", "Play"]);
    let session = driver.board().session();
    assert_eq!(session.seat(Side::White).level(), Level::FIRST.next());
    assert!(session.journey_opponent().is_none() && !session.is_over());
}

#[test]
fn a_beaten_level_is_marked_and_the_next_is_offered() {
    let mut driver = Driver::at_title();
    driver.activate(&["New game", "Start"]);
    driver.await_player();
    while driver.game().outcome().is_none() {
        let strong = Engine::default()
            .best_turn(driver.game(), Limit::Nodes(50_000), 0, &Instant::now())
            .unwrap();
        // Guide refuses a deliberate miss.
        let misses_nothing =
            |turn: &Turn| driver.game().position().play(*turn).unwrap().offenders().is_empty();
        let turn = [strong].into_iter().chain(driver.game().turns()).find(misses_nothing).unwrap();
        driver.click_turn(turn);
        driver.await_player();
        if driver.game().outcome().is_some_and(|outcome| outcome.winner() != Some(Side::Black)) {
            driver.in_game_menu(&["Restart"]);
            driver.await_player();
        }
    }
    let mut driver = driver.restart();
    assert!(driver.resource::<Profile>().beaten_levels().contains(&Level::FIRST));
    driver.press("Continue");
    driver.settle();
    driver.press("Next level");
    assert_eq!(
        driver.board().session().seat(Side::White).player,
        PlayerKind::Computer(Level::FIRST.next().unwrap())
    );
}

#[test]
fn every_route_can_be_entered_including_the_loop() {
    let mut driver = Driver::two_players("alquerque", LOOP);
    driver.in_players_dialog("Off", 0);
    let routes = driver.game().turns();
    assert_eq!(routes.len(), 9);
    assert!(routes.iter().any(|turn| turn.origin() == turn.destination()));
    for route in routes {
        driver.click_turn(route);
        if driver.turns().is_empty() {
            driver.press("Stop here");
        }
        assert_eq!(driver.turns(), route.to_string());
        driver.settle();
        driver.type_text("u");
        driver.settle();
    }
}

#[test]
fn victims_leave_one_by_one_as_they_are_passed() {
    let mut driver = Driver::against_computer("alquerque", "W:Wa1:Ba2,a4,b5");
    driver.click("a1 c5");
    let mut seen = Vec::new();
    while driver.is_animating() {
        let world = driver.app.world_mut();
        let mut pieces = world.query::<&BoardPiece>();
        let mut places: Vec<String> = (pieces.iter(world))
            .filter_map(|piece| {
                if let PieceLocation::On(at) = piece.location { Some(at.to_string()) } else { None }
            })
            .collect();
        places.sort();
        seen.push(places.join(" "));
        driver.frames(1);
    }
    seen.dedup();
    assert_eq!(
        seen,
        ["a1 a2 a4 b5", "a2 a3 a4 b5", "a3 a4 b5", "a4 a5 b5", "a5 b5", "b5 c5", "c5"]
    );
}

#[test]
fn a_chain_keeps_its_piece_and_can_be_taken_back() {
    let mut driver = Driver::against_computer("dama", "W:Wa1,e1:Ba2,b3,e5");
    driver.click("a1 a3 e1");
    assert_eq!(driver.alert(), "Only the piece on a3 may go on jumping.");
    driver.key(Key::Escape);
    driver.settle();
    assert_eq!(driver.turns(), "");
    assert!(driver.marks().contains(&Mark::Selected(point("a1"))));
    driver.click("a3 c3");
    assert_eq!(driver.turns(), "a1xa3xc3");
}

#[test]
fn a_new_king_is_not_told_of_until_its_chain_has_been_played() {
    let mut driver = Driver::two_players("dama", "W:Wa1:Ba2,b3,d3,d4,a5");
    driver.click("a1 c5");
    driver.frames(10);
    assert_eq!(driver.turns(), "a1xa3xc3xe3xc5");
    assert!(!driver.shows_text("White has a new king."));
    driver.settle();
    assert!(driver.shows_text("White has a new king."));
}

#[test]
fn a_crowning_capture_sparkles_explains_itself_and_undoes() {
    let mut driver = Driver::two_players("dama", "W:Wa3:Ba4,e4,c5");
    driver.click("a3 a5");
    assert_eq!(driver.game().position().to_string(), "B:WKa5:Be4,c5");
    assert_eq!(
        driver.words().notes,
        ["Crowning ends the turn, so the new king could not jump on."]
    );
    driver.frames(60);
    assert!(driver.count::<Particle>() > 40);
    driver.settle();
    driver.press("Undo");
    driver.settle();
    assert_eq!(driver.game().position().to_string(), "W:Wa3:Ba4,e4,c5");
    assert_eq!(driver.count::<Particle>(), 0);
}

#[test]
fn either_side_wins_with_a_chain_that_takes_the_last_piece() {
    for (start, clicks, headline, reason) in [
        ("W:Wa1:Ba2,b3", "a1 a3 c3", "White wins", "Black has no pieces left."),
        ("B:We4,d3:Be5", "e5 e3 c3", "Black wins", "White has no pieces left."),
    ] {
        let mut driver = Driver::two_players("dama", start);
        driver.click(clicks);
        driver.settle();
        assert_eq!(
            (driver.words().headline.as_str(), driver.words().prompt.as_deref()),
            (headline, Some(reason))
        );
    }
}

#[test]
fn a_block_is_explained_and_marked() {
    let mut driver = Driver::against_computer("bell", "W:Wa2:Be1");
    driver.click("a2 a3");
    assert_eq!(driver.words().headline, "You win");
    assert!(driver.words().prompt.unwrap().starts_with("Black is blocked"));
    assert!(driver.marks().contains(&Mark::Blocked(point("e1"))));
}

#[test]
fn a_refused_click_says_why() {
    for (rules, start, clicks, reason) in [
        ("dama", "W:Wa3:Ba2", "a3 a1", "Men cannot capture backward."),
        ("dama", "W:Wa3:Ba2", "a3 a2", "Men cannot capture backward."),
        ("bell", "W:Wa2/b2:Be5", "a2 b2", "This piece has already stood there."),
        ("dama", "W:Wb1:Be5", "b1 c2", "No line joins b1 and c2."),
        ("dama", "W:Wa1:Ba2", "a1 a2", "To jump that piece, choose the empty point behind it."),
        ("dama", "W:Wa1:Be5", "e5", "That is not your piece: you are playing White."),
    ] {
        let mut driver = Driver::against_computer(rules, start);
        driver.click(clicks);
        assert_eq!((driver.alert().as_str(), driver.turns().as_str()), (reason, ""));
    }
}

#[test]
fn a_near_draw_is_announced() {
    let mut driver = Driver::two_players("dama", "W:Wa1:Be5");
    driver.click("a1 a2 e5 e4 a2 a1 e4 e5");
    assert_eq!(
        driver.words().notes,
        [
            "This position has stood twice. A third time is a draw.",
            "A draw in 6 turns, unless there is a capture or other progress."
        ]
    );
}

#[test]
fn a_position_with_over_100_000_turns_plays_like_any_other() {
    let crowd = "W:WKc3:BKb1,Kd1,Ka2,Kb2,Kc2,Kd2,Ke2,Kb3,Kb4,Kc4,Kd4,Kb5:Hb3,b4";
    let turns = Position::parse(Default::default(), crowd).unwrap().turns();
    let longest =
        turns.into_iter().max_by_key(|turn| (turn.huff().is_some(), turn.jumps())).unwrap();
    let mut driver = Driver::against_computer("dama", crowd);
    driver.click("c3 e4");
    assert_eq!(driver.alert(), "More than one route leads there: choose the next jump.");
    driver.click_turn(longest);
    assert_eq!(driver.turns(), longest.to_string());
    driver.await_player();
}

#[test]
fn the_analysis_board_stops_thinking_when_the_engine_fails() {
    let mut driver = Driver::against_computer("dama", "W:Wa1:Be5");
    // A frame for each, which leaves the real engine no time to be heard first.
    fn send(driver: &mut Driver, message: impl Message) {
        driver.app.world_mut().write_message(message);
        driver.frames(1);
    }
    send(&mut driver, OpenStudy::Analysis);
    assert!(driver.shows_text("Thinking…"));
    let (id, answer) =
        (driver.board().engine.awaited_reply().unwrap(), Err(EngineError::ThreadStopped));
    send(&mut driver, Reply { id, answer, millis: 0 });
    assert!(driver.shows_text("The computer could not move: its thread stopped."));
    assert!(!driver.shows_text("Thinking…"));
}

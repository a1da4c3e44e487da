//! The games on the other boards, through everything that the house does with a game.

use alquerque::{
    game::{GameMode, GameSetup, OpenStudy, PlayCommand, activity::Study},
    record::{link, pdn},
    rules::{Board, Preset},
};

use crate::{
    memory_storage::MemoryStorage,
    window::{Window, whole_turns},
};

const CROWD: &str = "rules=peralikatuma&position=W:Wb4,a5,g5,b6,e8,c9,g9:Be1,d2,e2,f2,d3,f3,c4,d4,e4,f4,g4,h4,d5,f5,i5,c6,d6,e6,f6,g6,h6,d7,f7";

#[test]
fn a_game_on_any_board_comes_back_from_a_save_a_link_and_pdn() {
    for rules in ["sholo-guti", "peralikatuma,captures=huff,return=never", "awithlaknannai"] {
        let two = GameSetup::default().with_mode(GameMode::TwoHumans);
        let mut window = Window::started(two.with_rules(rules.parse().unwrap()));
        for _ in 0..24 {
            window.play(*whole_turns(window.game()).iter().max_by_key(|it| it.jumps()).unwrap());
        }
        window.send(PlayCommand::Undo);
        let (game, record) = (window.game().clone(), window.session().record());
        assert_eq!(*window.reload().game(), game);
        let linked = link::write("", &record);
        assert_eq!(*Window::from_link(&MemoryStorage::default(), &linked).game(), game);
        let mut reader = Window::new();
        reader.receive(&pdn::write(&record, Default::default()));
        assert_eq!(*reader.game(), game);
    }
}

#[test]
fn a_pasted_position_finds_a_board_that_it_fits() {
    let mut window = Window::new();
    assert!(window.read_file(b"W:Wc3:Bc6").is_err(), "one slip is no change of game");
    window.receive("W:Wc1,a3:Bi7,h6");
    assert_eq!(window.game().start().rules(), Preset::Peralikatuma.rules());
}

#[test]
fn in_a_crowd_a_far_landing_is_declined_and_the_chain_can_still_be_entered() {
    let mut window = Window::from_link(&MemoryStorage::default(), CROWD);
    window.click("g5 c3");
    assert!(window.words().alert.unwrap().contains("too many routes"));
    window.click("e5 c3 e3");
    assert_eq!(window.board().shown().turn_builder().unwrap().draft().hops().len(), 3);
}

#[test]
fn pdn_does_not_guess_among_a_crowds_routes() {
    let (_, position) = CROWD.split_once("position=").unwrap();
    let text = format!("[Rules \"peralikatuma\"]\n[FEN \"{position}\"]\n1. g5xc3");
    let error = pdn::read(text.as_bytes()).unwrap()[0].to_record(Default::default()).unwrap_err();
    assert!(error.to_string().contains("too many routes"), "{error}");
}

#[test]
fn far_landings_make_sense_to_tap() {
    let mut window =
        Window::from_link(&MemoryStorage::default(), "rules=sholo-guti&position=W:Wa1:Bc1,d2,e9");
    window.click("a1");
    assert_eq!(format!("{:?}", window.board().scene().selectable), "{a1, e1, b2, c3}");
}

#[test]
fn the_editor_keeps_what_was_set_up_on_each_board() {
    let mut window = Window::two_players();
    window.send(OpenStudy::Editor);
    window.click("a1");
    window.send(PlayCommand::SetEditorRules(Preset::Peralikatuma.rules()));
    assert_eq!(window.board().scene().board, Board::Peralikatuma);
    window.click("e5");
    assert_eq!(window.words().alert.unwrap(), "White has 24 pieces, and 23 is the most.");
    window.click("a7 e5");
    window.send(PlayCommand::SetEditorRules(Preset::Bell.rules()));
    assert_eq!(window.board().scene().pieces.len(), 23);
    window.send(PlayCommand::SetEditorRules(Preset::Peralikatuma.rules()));
    window.send(OpenStudy::Analysis);
    assert!(matches!(window.board().study(), Some(Study::Analysis(_))));
    assert!(window.board().shown().game().start().to_string().contains("c5,e5,b6:B"));
}

#[test]
fn pdn_names_the_board_that_a_point_is_off_and_takes_hi5_for_a_title() {
    let read = |text: &str| pdn::read(text.as_bytes()).unwrap()[0].to_record(Default::default());
    assert_eq!(read("hi5 there\n1. c2-c3").unwrap().game.turns.len(), 1);
    assert_eq!(
        read("1. C2-C6").unwrap_err().to_string(),
        "line 1: turn 1, \"C2-C6\", cannot be read: \"C6\" is off the board, which runs from a1 to e5"
    );
    let elsewhere = read("[Rules \"sholo-guti\"]\n1. c4-f5").unwrap_err().to_string();
    assert!(elsewhere.ends_with("\"f5\" is not a point of this board"), "{elsewhere}");
}

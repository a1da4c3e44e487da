//! What a file says of a game besides its turns, from opening it to exporting it.

use alquerque::{
    game::{GameCommand, PlayCommand},
    transfer::SharePayload,
};

use crate::window::Window;

const FILE: &str = r#"[Event "Club cup"]
[Site "Moroni"]
[Date "2019.03.02"]
[Round "4"]
[White "Zoë"]
[Black "Ali"]
[Result "*"]
[Rules "dama"]
[Termination "adjourned"]
[AlquerqueId "00000000000000ab"]
[Annotator "The \"Owl\""]

{Before the game} 1. c2-c3 {a
note} (1. d3-c3 {or} (1. b2-c3)) 1... c4xc2! ± $3 ; to the line's end
2. c1xc3* *
"#;

fn exported(window: &Window) -> String {
    window.share(SharePayload::Pdn)
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

#[test]
fn tags_comments_and_variations_outlast_a_reload_and_a_backup() {
    let mut window = Window::new();
    window.receive(FILE);
    let mut window = window.reload();
    let text = exported(&window);
    assert_eq!(words(&text), words(FILE));

    window.receive(&text);
    assert_eq!((exported(&window), window.library().len()), (text.clone(), 1));
    let mut other = Window::new();
    other.receive(&window.back_up());
    let slot = other.slot_of("c2-c3 c4xc2 c1xc3");
    assert_eq!(other.export(&slot), text);
}

#[test]
fn remarks_on_the_result_are_kept() {
    let mut window = Window::new();
    window.receive("[Result \"1-0, by phone\"] 1. c2-c3 1-0 {Well played}\n{The end}");
    let text = exported(&window);
    assert!(text.ends_with("1. c2-c3 {Well played} {The end} {by phone} 1-0\n"), "{text}");
}

#[test]
fn what_was_said_of_a_turn_goes_when_another_is_played_in_its_place() {
    let mut window = Window::new();
    window.receive("[Rules \"dama,captures=free\"] [Termination \"adjourned\"] [Site \"Fez\"] c2-c3 {a} c4xc2 {b} c1xc3 {c}");
    let take_back = |window: &mut Window| {
        window.send(PlayCommand::Undo);
        window.send(GameCommand::AnswerOffer(true));
    };
    take_back(&mut window);
    window.send(PlayCommand::Redo);
    window.send(GameCommand::AnswerOffer(true));
    assert!(exported(&window).contains("{c}"));
    take_back(&mut window);
    window.play_all("d3-c3");
    let text = exported(&window);
    assert!(text.ends_with("1. c2-c3 {a} 1... c4xc2 {b} 2. d3-c3 *\n"), "{text}");
    assert!(text.contains("Fez") && !text.contains("adjourned"), "{text}");
}

#[test]
fn a_game_that_comes_back_with_comments_gains_them() {
    let mut window = Window::new();
    window.receive("1. c2-c3 c4xc2 *");
    window.receive("1. c2-c3 {bold} c4xc2 *");
    let mut window = window.reload();
    assert!(exported(&window).contains("{bold}") && window.library().len() == 1);
}

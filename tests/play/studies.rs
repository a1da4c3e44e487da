use alquerque::{
    house::Launch,
    play::{
        Intent, Topic,
        activity::{Attempt, GameIntent, ReviewIntent, Study},
        script,
    },
    rules::Side,
    text::Words,
    view::LessonPart,
};

use crate::window::Window;

fn analysis() -> Window {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2 c1xc3");
    window.order(Intent::Study(Topic::Analysis));
    window
}

#[test]
fn only_a_different_turn_replaces_the_later_ones_in_analysis() {
    let mut window = analysis();
    window.order(Intent::Browse(0));
    window.click("e5");
    assert_eq!(window.words().alert.unwrap(), "That is not your piece: you are playing White.");
    window.click("d2 a3 c2 c3");
    assert_eq!((&*window.turns(), &*window.words().headline), ("c2-c3 c4xc2 c1xc3", "Turn 1 of 3"));
    window.order(Intent::Browse(0));
    window.click("d2 c3");
    assert_eq!(window.turns(), "d2-c3");
}

#[test]
fn a_study_leaves_the_game_and_its_flip_as_they_were() {
    let mut window = analysis();
    let before = window.session().clone();
    for intent in [
        Intent::Undo,
        Intent::Flip,
        Intent::Game(GameIntent::Resign(Side::White)),
        Intent::LeaveStudy,
    ] {
        window.order(intent);
    }
    assert_eq!((window.session(), window.table().viewpoint()), (&before, Side::White));
}

#[test]
fn pause_does_nothing_to_a_review_and_a_stopped_one_goes_on() {
    let mut window = analysis();
    window.order(Intent::Study(Topic::Review));
    window.game_order(GameIntent::Pause(true));
    assert!(window.table().awaited_reply().is_some());
    window.order(Intent::Review(ReviewIntent::Stop));
    assert_eq!(window.table().awaited_reply(), None);
    window.order(Intent::Review(ReviewIntent::GoOn));
    window.await_engine();
    assert!(window.words().prompt.unwrap().starts_with("Reviewed 3 of 3 turns."));
    window.order(Intent::Browse(1));
    window.start(Launch::PlayOn);
    assert_eq!((&*window.turns(), window.session().lone_human()), ("c2-c3", Some(Side::Black)));
}

#[test]
fn every_lesson_and_puzzle_can_be_solved_and_has_its_words() {
    let (mut window, words) = (Window::new(), Words::english());
    for script in script::lessons().iter().chain(script::puzzles()) {
        window.order(Intent::Study(Topic::Exercise(script)));
        for step in 0.. {
            let Some(Study::Exercise(exercise)) = window.table().study() else { panic!() };
            if exercise.attempt() == Attempt::Done {
                break;
            }
            for part in [
                LessonPart::Title,
                LessonPart::Task(step),
                LessonPart::IfWrong(step),
                LessonPart::Moral,
            ] {
                assert!(!words.say(&script.words(part)).starts_with("Lesson-"), "{}", script.id);
            }
            assert_eq!(exercise.attempt(), Attempt::Trying, "{}", script.id);
            window.play(exercise.right_turn().unwrap());
        }
    }
    assert_eq!(window.reload().house.store().profile().solved(), 17 + 99 + 90);
}

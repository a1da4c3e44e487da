//! Lessons, puzzles, hints, review and analysis, through the real systems.

use alquerque::{
    app::shared::Page,
    engine::value::{PositionValue, Proof},
    game::{
        Hint, OpenStudy,
        activity::{AttemptState, Exercise, Study},
        script::{self, Course, PuzzleRun},
    },
    progress::Profile,
    rules::{Board, Preset, Side},
    text::Translator,
    view::{LessonPart, Mark},
};

use crate::driver::{Driver, point};

pub fn exercise(driver: &Driver) -> Exercise {
    let Some(Study::Exercise(exercise)) = driver.board().study() else { panic!("no exercise") };
    exercise.clone()
}

pub fn solve(driver: &mut Driver) {
    while exercise(driver).attempt() != AttemptState::Solved {
        let (played, turn) = (driver.game().history().len(), exercise(driver).correct_turn());
        driver.click_turn(
            turn.unwrap_or_else(|| panic!("no right turn in {}", exercise(driver).script().id)),
        );
        for label in ["Stop here", "Play anyway"] {
            if driver.game().history().len() == played && !driver.controls(label).is_empty() {
                driver.press(label);
            }
        }
        assert!(
            driver.game().history().len() > played && driver.alert().is_empty(),
            "{:?}",
            driver.words()
        );
        driver.settle();
    }
}

#[test]
fn every_lesson_plays_through_and_progress_is_saved() {
    let mut driver = Driver::at_title();
    driver.press_all(&["Menu", "Learn to play", "Lessons", "Lines and steps"]);
    assert!(script::lessons().len() >= 10);
    let words = Translator::english();
    for lesson in script::lessons() {
        if lesson.number_in_group().0 == 1 && lesson.board() != Board::Square {
            driver.activate(&[&words.plain_text(&lesson.message(LessonPart::Title))]);
            driver.settle();
        }
        assert_eq!(driver.words().headline, words.plain_text(&lesson.message(LessonPart::Title)));
        solve(&mut driver);
        let played = driver.game().history()[lesson.start.turns.len()..].iter().map(|it| it.turn());
        assert!(played.collect::<Vec<_>>().starts_with(&lesson.solution()));
        assert_eq!(
            driver.words().prompt.unwrap(),
            words.plain_text(&lesson.message(LessonPart::Conclusion))
        );
        driver.press(if lesson.next().is_some() { "Next" } else { "Leave" });
    }
    let mut driver = driver.restart();
    assert_eq!(driver.resource::<Profile>().solved_count(), script::lessons().len());
    assert!(driver.controls("Continue").is_empty());
}

#[test]
fn a_wrong_try_is_explained_and_the_players_game_waits() {
    let mut driver = Driver::two_players("dama", "W:Wa1,b1:Bd5,e5");
    driver.click("a1 a2");
    driver.press_all(&["Menu", "Learn", "Lessons", "Chains"]);
    driver.click("a1 a3");
    driver.press("Stop here");
    assert!(driver.words().prompt.unwrap().starts_with("There was more to take"));
    driver.press("Try again");
    solve(&mut driver);
    driver.press_all(&["Leave", "Back", "Back", "Close"]);
    driver.settle();
    assert_eq!(driver.turns(), "a1-a2");
}

#[test]
fn puzzles_are_chosen_by_number_or_by_the_day() {
    let mut driver = Driver::at_title();
    let hard = script::packs(Preset::Bell)[0].len().to_string();
    driver.press_all(&["Menu", "Learn to play", "Puzzles", "Bell's rules"]);
    driver.activate(&[&hard]);
    driver.settle();
    assert_eq!(
        (driver.words().headline.as_str(), driver.game().start().rules().to_string()),
        ("Hard puzzle", "bell".into())
    );
    solve(&mut driver);
    driver.press_all(&["Leave", "Back", "Back", "Close", "Puzzle of the day"]);
    solve(&mut driver);
    driver.press("Your result");
    assert!(driver.shows_text("Streak: 1 day") && driver.screen() == Page::Study);
}

#[test]
fn a_hint_gives_the_piece_and_then_the_route() {
    let mut driver = Driver::against_computer("dama", "W:Wa1,e1:Ba2,b3,e2,e5");
    driver.type_text("t");
    driver.await_engine();
    assert!(
        matches!(driver.activity().hint(), Some(Hint::Piece(_)))
            && driver.marks().contains(&Mark::Hinted(point("a1")))
    );
    driver.type_text("t");
    assert!(
        [("a1", "a3"), ("a3", "c3")]
            .iter()
            .all(|(from, to)| driver.marks().contains(&Mark::SuggestedHop(point(from), point(to))))
    );
}

#[test]
fn a_review_finds_the_mistake_and_offers_another_try() {
    let mut driver = Driver::two_players("dama,captures=free", "W:Wa1:Ba2,a4");
    driver.type_text("a1b1 a4a3");
    driver.resign();
    driver.press("Review");
    driver.await_engine();
    driver.press("Next mistake");
    assert_eq!(
        driver.words().prompt.unwrap(),
        "On move 1 White played a1-b1. Better was a1xa3xa5, which wins by force."
    );
    assert!(driver.marks().contains(&Mark::SuggestedHop(point("a3"), point("a5"))));
    driver.press("Try again from here");
    assert_eq!(
        (driver.turns().as_str(), driver.board().session().lone_human()),
        ("", Some(Side::White))
    );
}

#[test]
fn a_review_can_be_cancelled() {
    let mut driver = Driver::two_players("dama", "W:Wa1,b1,c1,d1,e1:Ba5,b5,c5,d5,e5");
    driver.type_text(
        "a1a2 a5a4 b1b2 b5b4 c1c2 c5c4 d1d2 d5d4 e1e2 e5e4 a2a1 a4a5 b2b1 b4b5 c2c1 c4c5 d2d1 d4d5",
    );
    driver.resign();
    driver.activate(&["Review", "Cancel"]);
    assert!(
        matches!(driver.board().study(), Some(Study::Review(review)) if !review.is_running() && !review.is_complete())
    );
    assert_eq!(driver.board().engine.awaited_reply(), None);
}

#[test]
fn a_position_is_set_up_analysed_exactly_and_played_on() {
    let mut driver = Driver::at_title();
    driver.press_all(&["Menu", "Learn to play", "Analysis board", "Edit"]);
    driver.click("c3");
    assert_eq!(driver.alert(), "White has 13 pieces, and 12 is the most.");
    driver.press("Clear");
    driver.click("c5");
    assert!(driver.alert().contains("stands on its far row"));
    driver.press("White king");
    driver.click("c5 e5");
    driver.press("Black king");
    driver.click("a1");
    driver.press("Analyse");
    driver.await_engine();
    let Some(Study::Analysis(analysis)) = driver.board().study() else { panic!("no analysis") };
    let lines = analysis.best_lines().unwrap();
    assert_eq!(
        (lines.len(), &*lines[0].turns[0].to_string(), lines[0].value),
        (3, "c5-c3", PositionValue::Proven(Proof::Win(3)))
    );

    // Both sides move, and a move from an earlier position starts another line.
    driver.type_text("c5c4 a1a2");
    driver.press("Previous turn");
    driver.click("a1 b1");
    if !driver.controls("Play anyway").is_empty() {
        driver.press("Play anyway");
    }
    driver.press("Play on");
    assert_eq!(
        (driver.turns().as_str(), driver.board().session().lone_human()),
        ("c5-c4 a1-b1", Some(Side::White))
    );
}

#[test]
fn a_run_that_was_left_goes_on_after_a_restart() {
    let mut driver = Driver::at_title();
    driver
        .app
        .world_mut()
        .write_message(OpenStudy::Exercise(Course::Run(PuzzleRun::new(Preset::Dama, 1))));
    driver.frames(3);
    driver.settle();
    solve(&mut driver);
    driver.activate(&["Next"]);
    let before = driver.words();
    driver.activate(&["Leave"]);
    assert_eq!((driver.screen(), driver.dialog()), (Page::Title, None));
    let mut driver = driver.restart();
    driver.activate(&["Menu", "Learn", "Puzzles", "Continue"]);
    assert!(matches!(exercise(&driver).course(), Course::Run(run) if run.score() == 1));
    assert_eq!(driver.words(), before);
}

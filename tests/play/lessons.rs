use alquerque::{
    game::{PlayCommand, activity::AttemptState, script},
    rules::Turn,
    text::Translator,
    view::{LessonPart, Mark, Msg},
};

use crate::window::{Window, shown};

fn lesson(id: &str) -> Window {
    let mut window = Window::new();
    window.study(script::lessons().iter().find(|lesson| lesson.id == id).unwrap());
    window
}

#[test]
fn every_lesson_can_be_solved_and_uses_no_word_before_it_is_taught() {
    let mut untaught = vec![
        ("jump", "jumps"),
        ("captur", "jumps"),
        ("chain", "chains"),
        ("huff", "huffing"),
        ("king", "crowning"),
        ("crown", "crowning"),
    ];
    let mut window = Window::new();
    for script in script::lessons() {
        untaught.retain(|&(_, lesson)| lesson != script.id);
        window.study(script);
        let steps = 0..window.exercise().progress().1;
        let parts = steps.flat_map(|step| [LessonPart::Task(step), LessonPart::IfWrong(step)]);
        let parts = parts.chain([LessonPart::Title, LessonPart::Conclusion]);
        let mut texts: Vec<String> = parts.map(|part| shown(&script.message(part))).collect();
        // Whatever is said on the way to any first turn.
        for turn in window.game().turns() {
            window.study(script);
            for point in turn.huff().into_iter().chain(turn.path()) {
                window.click(&point.to_string());
                let words = window.words();
                texts.extend(words.prompt.into_iter().chain(words.alert).chain(words.notes));
            }
        }
        for text in texts {
            let uses = |stem| text.to_lowercase().split(' ').any(|word| word.starts_with(stem));
            assert!(
                !text.starts_with("Lesson-") && !untaught.iter().any(|it| uses(it.0)),
                "{text}"
            );
        }
        window.study(script);
        window.solve();
    }
    assert_eq!(window.reload().profile().solved_count(), 18);
}

#[test]
fn a_lesson_accepts_any_turn_that_does_its_task() {
    let accepted = |id| {
        let is_right = |&turn: &Turn| {
            let mut window = lesson(id);
            window.play(turn);
            window.exercise().attempt() == AttemptState::Solved
        };
        lesson(id).game().turns().into_iter().filter(is_right).collect::<Vec<_>>()
    };
    let mut of_three = lesson("king").game().turns();
    of_three.retain(|turn| turn.jumps() == 3);
    assert!(of_three.iter().any(|turn| !turn.to_string().starts_with("a1xe5")));
    assert_eq!(accepted("king"), of_three);
    assert!(accepted("huffing").len() > 3);
}

#[test]
fn a_hint_points_at_the_huff_first_and_spells_it_out() {
    let mut window = lesson("huffing");
    window.send(PlayCommand::Hint);
    assert!(window.board().scene().marks.contains(&Mark::Hinted("c3".parse().unwrap())));
    assert_eq!(window.words().notes[0], "Hint: huff c3 first. It missed a capture.");
    window.click("c3");
    assert!(window.words().notes[0].starts_with("Hint: after the huff, look at"));
    window.send(PlayCommand::Hint);
    assert!(shown(&window.board().narration().notes[0]).starts_with("Hint: huff c3, "));

    let notation = |text: &str| Msg::Notation { turn: text.parse().unwrap() };
    assert_eq!(["Hd3,c4xc2", "Hd3"].map(|it| shown(&notation(it))), ["huff d3, c4xc2", "huff d3"]);
    assert_eq!(Translator::english().plain_text(&notation("Hd3,c4xc2")), "Hd3,c4xc2");
}

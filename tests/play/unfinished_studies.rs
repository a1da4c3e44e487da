//! The editor, an analysis, a review, a run and a daily puzzle outlast a reload and a stray key.

use alquerque::{
    house::Launch,
    play::{
        Intent, Players, Topic, Touch,
        activity::{Attempt, Edit, GameIntent, StudyKind},
        script::{Course, Grade, Run, daily_puzzle},
    },
    record::Day,
    rules::{Preset, Side},
};

use crate::window::Window;

fn analysed() -> Window {
    let mut window = Window::new();
    window.order(Intent::Study(Topic::AnalysisOfStart(Preset::Dama.rules())));
    window.play_all("c2-c3 c4xc2 c1xc3");
    window
}

fn edited() -> Window {
    let mut window = analysed();
    window.order(Intent::Study(Topic::Editor));
    window.order(Intent::Edit(Edit::Clear));
    window.click("a1 b2");
    window
}

fn reviewed() -> Window {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2 c1xc3");
    window.game_order(GameIntent::Resign(Side::Black));
    window.order(Intent::Study(Topic::Review));
    window.await_engine();
    window.order(Intent::Browse(1));
    window
}

fn in_a_run() -> Window {
    let mut window = Window::new();
    window.study(Course::Run(Run::new(Preset::Dama, 5)));
    window.solve();
    window.study(window.exercise().course().next().unwrap());
    window.play(window.exercise().right_turn().unwrap());
    window
}

fn sunday() -> Day {
    "2027-01-24".parse().unwrap()
}

fn half_a_daily() -> Window {
    assert_eq!(daily_puzzle(sunday()).unwrap().grade(), Some(Grade::Hard));
    let mut window = Window::new();
    window.study(Course::Daily(sunday()));
    window.play(window.exercise().right_turn().unwrap());
    window
}

fn pieces(window: &Window) -> Vec<String> {
    Vec::from_iter(window.table().scene().pieces.iter().map(|(point, _)| point.to_string()))
}

#[test]
fn each_comes_back_as_it_was() {
    let studies: [(StudyKind, fn() -> Window); 5] = [
        (StudyKind::Analysis, analysed),
        (StudyKind::Editor, edited),
        (StudyKind::Review, reviewed),
        (StudyKind::Run, in_a_run),
        (StudyKind::Daily, half_a_daily),
    ];
    for (kind, begin) in studies {
        let look =
            |it: &Window| (it.table().scene(), it.turns(), it.words().prompt, it.words().notes);
        let window = begin();
        let before = look(&window);
        let mut window = window.reload();
        assert_eq!(look(&window), before, "{kind:?}");
        for way_out in 0..3 {
            match way_out {
                0 => drop(window.order(Intent::LeaveStudy)),
                1 => window.start(Launch::Quick(Players::TwoHumans)),
                _ => window.receive("W:Wa1:Be5"),
            }
            window = window.reload();
            assert!(window.table().study().is_none());
            window.order(Intent::Study(Topic::Resume(kind)));
            assert_eq!(look(&window), before, "{kind:?}");
        }
    }
}

#[test]
fn studying_a_links_game_saves_it_so_that_a_reload_needs_no_link() {
    let mut window = Window::at("W:Wa1,e1:Bd5,e5");
    let start = *window.game().start();
    window.order(Intent::Study(Topic::Analysis));
    window.settle();
    assert!(window.house.would_continue());
    let window = window.reload();
    assert!(window.table().study().is_some());
    assert_eq!(*window.session().game().start(), start);
}

#[test]
fn a_reload_gives_a_run_no_life_back_and_no_point_twice() {
    let mut window = in_a_run();
    window.solve();
    let mut window = window.reload();
    window.study(window.exercise().course().next().unwrap());
    crate::puzzles::try_wrongly(&mut window);
    let window = window.reload();
    let Course::Run(run) = window.exercise().course() else { panic!("no run") };
    assert_eq!((run.score(), run.lives(), window.exercise().attempt()), (2, 2, Attempt::Strayed));
}

#[test]
fn the_days_puzzle_goes_on_from_its_own_button_until_it_is_solved() {
    let mut window = half_a_daily();
    window.order(Intent::LeaveStudy);
    window.study(Course::Daily(sunday()));
    assert_eq!(window.exercise().progress().0, 1);
    window.solve();
    let window = window.reload();
    assert!(window.table().study().is_none() && window.table().suspended_studies().count() == 0);
}

#[test]
fn the_editor_undoes_drags_and_says_what_it_has_placed() {
    let mut window = edited();
    assert!(window.status().starts_with("b2, White man. Black moves."), "{}", window.status());
    let drag = |from: &str, to: &str| {
        Intent::Touch(Touch::Drop { from: from.parse().unwrap(), to: to.parse().unwrap() })
    };
    window.order(drag("b2", "c3"));
    window.order(drag("c3", "a1"));
    assert_eq!(pieces(&window), ["a1", "c3"]);
    for edit in [Edit::Clear, Edit::Reset, Edit::Rules(Preset::SholoGuti.rules())] {
        window.order(Intent::Edit(edit));
        window = window.reload();
        window.order(Intent::Undo);
        assert_eq!(pieces(&window), ["a1", "c3"]);
    }
    window.order(Intent::Undo);
    assert_eq!(pieces(&window), ["a1", "b2"]);
    window.order(Intent::Redo);
    assert_eq!(pieces(&window), ["a1", "c3"]);
}

#[test]
fn the_way_back_to_the_editor_finds_its_work() {
    let mut window = edited();
    window.order(Intent::LeaveStudy);
    window.order(Intent::Study(Topic::AnalysisOfStart(Preset::Dama.rules())));
    window.order(Intent::Study(Topic::Editor));
    assert_eq!(pieces(&window), ["a1", "b2"]);

    window.order(Intent::Study(Topic::AnalysisOfStart(Preset::Bell.rules())));
    window.order(Intent::Study(Topic::Editor));
    assert_eq!(pieces(&window).len(), 24);
    window.order(Intent::Undo);
    assert_eq!(pieces(&window), ["a1", "b2"]);
}

#[test]
fn an_analysis_outlasts_an_edit_that_changes_nothing_and_undoes_the_turn_on_show() {
    let mut window = analysed();
    window.order(Intent::Study(Topic::Editor));
    window.order(Intent::Study(Topic::Analysis));
    assert_eq!(window.turns(), "c2-c3 c4xc2 c1xc3");
    window.order(Intent::Browse(1));
    window.order(Intent::Undo);
    assert_eq!(window.turns(), "");
    for _ in 0..3 {
        window.order(Intent::Redo);
    }
    assert_eq!(window.turns(), "c2-c3 c4xc2 c1xc3");
}

#[test]
fn the_editor_explains_a_king_in_a_players_words() {
    let mut window = edited();
    window.order(Intent::Edit(Edit::Brush(alquerque::rules::Piece::king(Side::Black))));
    window.click("e5");
    window.order(Intent::Edit(Edit::Rules(Preset::Alquerque.rules())));
    assert_eq!(
        window.words().alert.unwrap(),
        "There is a king on e5, but these rules have no kings."
    );
}

//! The editor, an analysis, a review, a run and a daily puzzle outlast a reload and a stray key.

use alquerque::{
    game::{
        GameMode, OpenStudy, PlayCommand, Touch,
        activity::{AttemptState, Edit, GameCommand, StudyKind},
        script::{Course, Grade, PuzzleRun, daily_puzzle},
    },
    house::StartGame,
    record::Day,
    rules::{Preset, Side},
};

use crate::window::Window;

fn analysed() -> Window {
    let mut window = Window::new();
    window.order(PlayCommand::Study(OpenStudy::AnalysisOfStart(Preset::Dama.rules())));
    window.play_all("c2-c3 c4xc2 c1xc3");
    window
}

fn edited() -> Window {
    let mut window = analysed();
    window.order(PlayCommand::Study(OpenStudy::Editor));
    window.order(PlayCommand::Edit(Edit::Clear));
    window.click("a1 b2");
    window
}

fn reviewed() -> Window {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2 c1xc3");
    window.game_order(GameCommand::Resign(Side::Black));
    window.order(PlayCommand::Study(OpenStudy::Review));
    window.await_engine();
    window.order(PlayCommand::Browse(1));
    window
}

fn in_a_run() -> Window {
    let mut window = Window::new();
    window.study(Course::Run(PuzzleRun::new(Preset::Dama, 5)));
    window.solve();
    window.study(window.exercise().course().next().unwrap());
    window.play(window.exercise().correct_turn().unwrap());
    window
}

fn sunday() -> Day {
    "2027-01-24".parse().unwrap()
}

fn half_a_daily() -> Window {
    assert_eq!(daily_puzzle(sunday()).unwrap().grade(), Some(Grade::Hard));
    let mut window = Window::new();
    window.study(Course::Daily(sunday()));
    window.play(window.exercise().correct_turn().unwrap());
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
                0 => drop(window.order(PlayCommand::LeaveStudy)),
                1 => window.start(StartGame::Quick(GameMode::TwoHumans)),
                _ => window.receive("W:Wa1:Be5"),
            }
            window = window.reload();
            assert!(window.table().study().is_none());
            window.order(PlayCommand::Study(OpenStudy::Resume(kind)));
            assert_eq!(look(&window), before, "{kind:?}");
        }
    }
}

#[test]
fn studying_a_links_game_saves_it_so_that_a_reload_needs_no_link() {
    let mut window = Window::at("W:Wa1,e1:Bd5,e5");
    let start = *window.game().start();
    window.order(PlayCommand::Study(OpenStudy::Analysis));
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
    assert_eq!(
        (run.score(), run.lives(), window.exercise().attempt()),
        (2, 2, AttemptState::Wrong)
    );
}

#[test]
fn the_days_puzzle_goes_on_from_its_own_button_until_it_is_solved() {
    let mut window = half_a_daily();
    window.order(PlayCommand::LeaveStudy);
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
        PlayCommand::Touch(Touch::Drop { from: from.parse().unwrap(), to: to.parse().unwrap() })
    };
    window.order(drag("b2", "c3"));
    window.order(drag("c3", "a1"));
    assert_eq!(pieces(&window), ["a1", "c3"]);
    for edit in [Edit::Clear, Edit::Reset, Edit::Rules(Preset::SholoGuti.rules())] {
        window.order(PlayCommand::Edit(edit));
        window = window.reload();
        window.order(PlayCommand::Undo);
        assert_eq!(pieces(&window), ["a1", "c3"]);
    }
    window.order(PlayCommand::Undo);
    assert_eq!(pieces(&window), ["a1", "b2"]);
    window.order(PlayCommand::Redo);
    assert_eq!(pieces(&window), ["a1", "c3"]);
}

#[test]
fn the_way_back_to_the_editor_finds_its_work() {
    let mut window = edited();
    window.order(PlayCommand::LeaveStudy);
    window.order(PlayCommand::Study(OpenStudy::AnalysisOfStart(Preset::Dama.rules())));
    window.order(PlayCommand::Study(OpenStudy::Editor));
    assert_eq!(pieces(&window), ["a1", "b2"]);

    window.order(PlayCommand::Study(OpenStudy::AnalysisOfStart(Preset::Bell.rules())));
    window.order(PlayCommand::Study(OpenStudy::Editor));
    assert_eq!(pieces(&window).len(), 24);
    window.order(PlayCommand::Undo);
    assert_eq!(pieces(&window), ["a1", "b2"]);
}

#[test]
fn an_analysis_outlasts_an_edit_that_changes_nothing_and_undoes_the_turn_on_show() {
    let mut window = analysed();
    window.order(PlayCommand::Study(OpenStudy::Editor));
    window.order(PlayCommand::Study(OpenStudy::Analysis));
    assert_eq!(window.turns(), "c2-c3 c4xc2 c1xc3");
    window.order(PlayCommand::Browse(1));
    window.order(PlayCommand::Undo);
    assert_eq!(window.turns(), "");
    for _ in 0..3 {
        window.order(PlayCommand::Redo);
    }
    assert_eq!(window.turns(), "c2-c3 c4xc2 c1xc3");
}

#[test]
fn the_editor_explains_a_king_in_a_players_words() {
    let mut window = edited();
    window.order(PlayCommand::Edit(Edit::Brush(alquerque::rules::Piece::king(Side::Black))));
    window.click("e5");
    window.order(PlayCommand::Edit(Edit::Rules(Preset::Alquerque.rules())));
    assert_eq!(
        window.words().alert.unwrap(),
        "There is a king on e5, but these rules have no kings."
    );
}

//! The editor, an analysis, a review, a run and a daily puzzle outlast a reload and a stray key.

use alquerque::{
    app::shared::{Navigate, Page},
    game::{
        GameCommand, GameMode, OpenStudy, PlayCommand,
        activity::{AttemptState, StudyKind},
        script::{Course, Grade, PuzzleRun, daily_puzzle},
    },
    record::Day,
    rules::{Preset, Side},
    start::StartGame,
};

use crate::window::Window;

fn analysed() -> Window {
    let mut window = Window::new();
    window.send(OpenStudy::AnalysisOfStart(Preset::Dama.rules()));
    window.play_all("c2-c3 c4xc2 c1xc3");
    window
}

fn edited() -> Window {
    let mut window = analysed();
    window.send(OpenStudy::Editor);
    window.send(PlayCommand::ClearEditor);
    window.click("a1 b2");
    window
}

fn reviewed() -> Window {
    let mut window = Window::two_players();
    window.play_all("c2-c3 c4xc2 c1xc3");
    window.send(GameCommand::Resign(Side::Black));
    window.send(OpenStudy::Review);
    window.await_engine();
    window.send(PlayCommand::Browse(1));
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
    Vec::from_iter(window.board().scene().pieces.iter().map(|(point, _)| point.to_string()))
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
            |it: &Window| (it.board().scene(), it.turns(), it.words().prompt, it.words().notes);
        let window = begin();
        let before = look(&window);
        let mut window = window.reload();
        assert_eq!(look(&window), before, "{kind:?}");
        for way_out in 0..3 {
            match way_out {
                0 => drop(window.send(Navigate::Open(Page::Game))),
                1 => window.start(StartGame::Quick(GameMode::TwoHumans)),
                _ => window.receive("W:Wa1:Be5"),
            }
            window = window.reload();
            assert!(window.board().study().is_none());
            window.send(OpenStudy::Resume(kind));
            assert_eq!(look(&window), before, "{kind:?}");
        }
    }
}

#[test]
fn studying_a_links_game_saves_it_so_that_a_reload_needs_no_link() {
    let mut window = Window::at("W:Wa1,e1:Bd5,e5");
    let start = *window.game().start();
    window.send(OpenStudy::Analysis);
    window.settle();
    assert!(window.is_saved());
    let window = window.reload();
    assert!(window.board().study().is_some());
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
    window.send(Navigate::Open(Page::Game));
    window.study(Course::Daily(sunday()));
    assert_eq!(window.exercise().progress().0, 1);
    window.solve();
    let window = window.reload();
    assert!(
        window.board().study().is_none()
            && window.board().activity.suspended_studies().count() == 0
    );
}

#[test]
fn the_editor_undoes_drags_and_says_what_it_has_placed() {
    let mut window = edited();
    assert!(window.status().starts_with("b2, White man. Black moves."), "{}", window.status());
    let drag = |from: &str, to: &str| PlayCommand::Drop {
        from: from.parse().unwrap(),
        to: to.parse().unwrap(),
    };
    window.send(drag("b2", "c3"));
    window.send(drag("c3", "a1"));
    assert_eq!(pieces(&window), ["a1", "c3"]);
    for edit in [
        PlayCommand::ClearEditor,
        PlayCommand::ResetEditor,
        PlayCommand::SetEditorRules(Preset::SholoGuti.rules()),
    ] {
        window.send(edit);
        window = window.reload();
        window.send(PlayCommand::Undo);
        assert_eq!(pieces(&window), ["a1", "c3"]);
    }
    window.send(PlayCommand::Undo);
    assert_eq!(pieces(&window), ["a1", "b2"]);
    window.send(PlayCommand::Redo);
    assert_eq!(pieces(&window), ["a1", "c3"]);
}

#[test]
fn the_way_back_to_the_editor_finds_its_work() {
    let mut window = edited();
    window.send(Navigate::Open(Page::Game));
    window.send(OpenStudy::AnalysisOfStart(Preset::Dama.rules()));
    window.send(OpenStudy::Editor);
    assert_eq!(pieces(&window), ["a1", "b2"]);

    window.send(OpenStudy::AnalysisOfStart(Preset::Bell.rules()));
    window.send(OpenStudy::Editor);
    assert_eq!(pieces(&window).len(), 24);
    window.send(PlayCommand::Undo);
    assert_eq!(pieces(&window), ["a1", "b2"]);
}

#[test]
fn an_analysis_outlasts_an_edit_that_changes_nothing_and_undoes_the_turn_on_show() {
    let mut window = analysed();
    window.send(OpenStudy::Editor);
    window.send(OpenStudy::Analysis);
    assert_eq!(window.turns(), "c2-c3 c4xc2 c1xc3");
    window.send(PlayCommand::Browse(1));
    window.send(PlayCommand::Undo);
    assert_eq!(window.turns(), "");
    for _ in 0..3 {
        window.send(PlayCommand::Redo);
    }
    assert_eq!(window.turns(), "c2-c3 c4xc2 c1xc3");
}

#[test]
fn the_editor_explains_a_king_in_a_players_words() {
    let mut window = edited();
    window.send(PlayCommand::SetEditorBrush(alquerque::rules::Piece::king(Side::Black)));
    window.click("e5");
    window.send(PlayCommand::SetEditorRules(Preset::Alquerque.rules()));
    assert_eq!(
        window.words().alert.unwrap(),
        "There is a king on e5, but these rules have no kings."
    );
}

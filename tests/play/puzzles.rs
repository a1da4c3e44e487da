use std::collections::HashSet;

use alquerque::{
    game::{
        PlayCommand,
        activity::AttemptState,
        script::{self, Course, Grade, PuzzleRun},
    },
    progress::DailyResult,
    record::Day,
    rules::Preset,
};

use crate::window::{Window, shown, whole_turns};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

pub fn try_wrongly(window: &mut Window) {
    let right = window.exercise().correct_turn();
    window.play(whole_turns(window.game()).into_iter().find(|&it| Some(it) != right).unwrap());
    assert_eq!(window.exercise().attempt(), AttemptState::Wrong);
}

#[test]
fn every_puzzle_is_in_a_pack_and_its_solution_is_explained() {
    let mut window = Window::new();
    let packed = Preset::ALL.iter().flat_map(|&preset| script::packs(preset).concat());
    for puzzle in packed.chain(script::daily_pool()) {
        window.study(puzzle);
        window.solve();
        let explanation = &window.words().notes[0];
        assert!(
            ["You gave", "You took", "The game is won"]
                .iter()
                .any(|it| explanation.starts_with(it))
        );
    }
    let rows = [include_str!("../../assets/puzzles.tsv"), include_str!("../../assets/daily.tsv")];
    assert_eq!(window.reload().profile().solved_count(), rows.concat().lines().count());
}

#[test]
fn a_wrong_try_is_refuted_on_the_board_and_can_be_taken_back() {
    let mut window = Window::new();
    let is_one_for_two =
        |it: &&script::ExerciseScript| it.solution().iter().map(|turn| turn.jumps()).eq([0, 1, 2]);
    window.study(script::puzzles().iter().find(is_one_for_two).unwrap());
    let start = window.board().scene().pieces;
    try_wrongly(&mut window);
    window.await_engine();
    let tried = window.board().scene().pieces;
    assert!(window.watch() > 0 && window.board().scene().pieces != tried);
    assert_eq!(window.words().prompt.unwrap(), "That is not the solution.");
    assert!(window.words().notes[0].starts_with("Play could go on like this"));
    window.send(PlayCommand::Undo);
    assert_eq!(window.board().scene().pieces, start);
    window.solve();
    assert_eq!(window.words().notes[0], "You gave one to take two.");
}

#[test]
fn a_year_of_daily_puzzles_has_no_repeat_and_each_week_grows_harder() {
    for first in ["2026-12-28", "2031-06-02", "1969-12-01"] {
        let year: Vec<_> =
            (0..371).map(|it| script::daily_puzzle(day(first).add_days(it)).unwrap()).collect();
        let ids: HashSet<_> =
            year.iter().copied().chain(script::puzzles()).map(|it| &it.id).collect();
        assert_eq!(ids.len(), 371 + script::puzzles().len());
        for week in year.chunks(7) {
            assert!(week.is_sorted_by_key(|puzzle| puzzle.grade()));
            assert_eq!([0, 6].map(|it| week[it].grade()), [Some(Grade::Easy), Some(Grade::Hard)]);
        }
    }
}

#[test]
fn a_streak_counts_days_in_a_row_and_a_result_stays_as_it_was() {
    let (mut window, monday) = (Window::new(), day("2027-01-25"));
    for offset in [0, 2, 3] {
        window.study(Course::Daily(monday.add_days(offset)));
        if offset == 3 {
            try_wrongly(&mut window);
            window = window.reload();
            window.send(PlayCommand::Undo);
            window.send(PlayCommand::Hint);
        }
        window.solve();
    }
    window.study(Course::Daily(monday));
    try_wrongly(&mut window);
    let window = window.reload();
    let diary = &window.achievements().daily;
    assert_eq!([0, 1, 2, 3, 4, 5].map(|it| diary.streak(monday.add_days(it))), [1, 1, 1, 2, 2, 0]);
    assert_eq!(diary.get(monday), DailyResult { is_solved: true, ..Default::default() });
    assert_eq!(
        shown(&diary.share_message(monday.add_days(3))),
        "Alquerque's daily puzzle, 28 January 2027\nSolved in 2 tries, with a hint.\nStreak: 2 days"
    );
}

#[test]
fn a_run_grows_harder_ends_with_the_third_life_and_keeps_its_best_score() {
    let mut window = Window::new();
    let mut run = |failures: &[usize]| {
        let (mut course, mut grades) =
            (Some(Course::Run(PuzzleRun::new(Preset::Dama, 5))), Vec::new());
        while let Some(next) = course {
            window.study(next);
            window.send(PlayCommand::Hint);
            assert_eq!(window.board().shown().hint(), None);
            if failures.contains(&grades.len()) {
                try_wrongly(&mut window);
                window.send(PlayCommand::Undo);
                assert_eq!(window.exercise().attempt(), AttemptState::Wrong);
                window.send(PlayCommand::Hint);
                assert_eq!(window.words().prompt.unwrap(), "This is the solution.");
                assert_eq!(window.watch(), window.exercise().script().solution().len());
            } else {
                window.solve();
            }
            grades.extend(window.exercise().script().grade());
            course = window.exercise().course().next();
        }
        assert!(grades.is_sorted());
        (grades.len(), window.achievements().best_run(Preset::Dama))
    };
    assert_eq!(run(&[1, 3, 4]), (5, 2));
    assert_eq!(run(&[0, 1, 2]), (3, 2));
    assert_eq!(run(&[7]), (22, 21));
}

#[test]
fn every_other_solution_is_accepted_and_played_on() {
    let rows =
        [include_str!("../../assets/puzzles.tsv"), include_str!("../../assets/daily.tsv")].concat();
    let (mut window, mut played) = (Window::new(), Vec::new());
    for columns in rows.lines().map(|row| Vec::from_iter(row.split('\t'))) {
        let id = format!("{} {}", columns[0], columns[1]);
        let puzzle = script::puzzles().iter().chain(script::daily_pool()).find(|it| it.id == id);
        for line in columns.get(5).into_iter().flat_map(|it| it.split('|')) {
            window.study(puzzle.unwrap());
            for turn in line.split(' ').step_by(2) {
                window.play(window.game().start().board().parse_turn(turn).unwrap());
            }
            assert_eq!(
                (window.exercise().attempt(), &*window.turns()),
                (AttemptState::Solved, line)
            );
            played.push(line);
        }
    }
    assert!(played.iter().any(|line| line.starts_with("e2-e3 d4-c3 Hb3,c2xc4xa4")));
}

#[test]
fn a_days_result_counts_every_try_and_is_final_once_solved() {
    let (mut window, friday) = (Window::new(), day("2027-01-22"));
    let mut older_tab = Window::on(&window.storage);
    older_tab.study(Course::Daily(friday));
    window.study(Course::Daily(friday));
    for _ in 0..3 {
        try_wrongly(&mut window);
        window = window.reload();
        window.send(PlayCommand::Undo);
    }
    window.solve();
    // Deeds are ordered by the time of day.
    std::thread::sleep(std::time::Duration::from_millis(10));
    older_tab.send(PlayCommand::Hint);
    try_wrongly(&mut older_tab);
    assert_eq!(
        shown(&window.reload().achievements().daily.get(friday).message()),
        "Solved in 4 tries, with no hint."
    );
}

#[test]
fn a_turn_typed_after_a_wrong_one_is_played_whole() {
    let mut window = Window::new();
    window.study(&script::lessons()[0]);
    let right = window.exercise().correct_turn().unwrap();
    try_wrongly(&mut window);
    window.play(right);
    assert_eq!(window.exercise().progress().0, 1);
}

//! A lesson or a puzzle.

use bevy_egui::egui::Align;

use crate::app::ui::prelude::*;
use crate::app::ui::{game_buttons, held};
use crate::game::GameMode;
use crate::game::activity::{AttemptState, Exercise};
use crate::game::script::{Course, PuzzleRun};
use crate::platform;
use crate::progress::rewards;

/// The line that gives the exercise's place in its course.
const POSITION_HEIGHT: f32 = 20.0;
/// It wraps rather than shrinks, within this share of the height.
const MAX_POSITION_SHARE: f32 = 0.22;
const MARKS_HEIGHT: f32 = 24.0;
const RESULT_FONT_SIZE: f32 = 27.0;
const SCORE_FONT_SIZE: f32 = 22.0;

pub fn show(ui: &mut Ui, state: &UiState, exercise: &Exercise, area: Rect) {
    let palette = palette(ui);
    let narration = held::narration(ui, state);
    // The verdict waits until the turn, any reply and the finale have been played.
    let exercise = &held::value(ui, state, "exercise", exercise.clone());
    let attempt = exercise.attempt();
    let is_puzzle = exercise.script().grade().is_some();
    let place = fitted_line(course_position(state, exercise), font_size::SMALL, palette.soft_text);
    let wrapped =
        place.fit(ui, vec2(area.width(), MAX_POSITION_SHARE * area.height()), Align::Center);
    let height = wrapped.size().y.ceil().max(POSITION_HEIGHT * text_scale(ui));
    let (top, rest) = area.split_top_bottom_at_y(area.top() + height);
    place.show(ui, top, Align2::CENTER_CENTER);
    let (dots, rest) = rest.split_top_bottom_at_y(rest.top() + MARKS_HEIGHT);
    match exercise.course() {
        Course::Run(run) => paint_lives(ui, dots, run),
        _ if is_puzzle && attempt != AttemptState::Solved => {}
        // A puzzle does not tell how many steps it has.
        _ if is_puzzle => paint_steps(ui, dots, (1, 1), state.award_age(ui)),
        _ => paint_steps(ui, dots, exercise.progress(), state.award_age(ui)),
    }
    let mut text = FittedText::default();
    if let Some(feedback) = exercise.feedback()
        && narration.alert.is_none()
    {
        let is_finished = attempt != AttemptState::InProgress;
        let size = if is_finished { RESULT_FONT_SIZE } else { font_size::HEADING_L };
        text = fitted_heading(feedback, size, palette.accent);
    }
    let score = match exercise.course() {
        Course::Run(run) if exercise.is_course_over() => Some(Msg::RunScore { score: run.score() }),
        _ => None,
    };
    let is_wrong = attempt == AttemptState::Wrong && narration.prompt != Some(Msg::ThisIsSolution);
    let prompt = narration.prompt.filter(|it| *it != Msg::PuzzleGoOn || narration.alert.is_none());
    let todays = todays_puzzle(state, exercise).map(|_| Msg::TodaysPuzzleWaits);
    let feats = if attempt == AttemptState::Solved {
        rewards::describe_exercise(exercise, &state.profile)
    } else {
        None
    };
    let note_colour = if is_puzzle { palette.text } else { palette.accent };
    text.lines(score, SCORE_FONT_SIZE, palette.text)
        .lines(narration.alert, font_size::HEADING_S, palette.alert)
        .lines(prompt, font_size::HEADING_S, if is_wrong { palette.alert } else { palette.text })
        .lines(narration.notes, font_size::LABEL, note_colour)
        .lines(todays, font_size::LABEL, palette.accent)
        .lines(feats, font_size::DETAIL, palette.accent)
        .show(ui, rest, Align2::CENTER_CENTER);
}

/// Offered after solving an earlier day's puzzle, which may have been left open overnight.
fn todays_puzzle(state: &UiState, exercise: &Exercise) -> Option<Button> {
    let is_daily = matches!(exercise.course(), Course::Daily(_));
    let is_solved = exercise.attempt() == AttemptState::Solved;
    if is_daily && is_solved { game_buttons::todays_puzzle(state) } else { None }
}

/// The exercise's position in its course, and the name of its rules.
fn course_position(state: &UiState, exercise: &Exercise) -> Msg {
    let script = exercise.script();
    let done = exercise.attempt() == AttemptState::Solved;
    let rules = names::rules(script.start.start.rules());
    let heading = script.heading();
    match exercise.course() {
        Course::List(_) => {
            let (number, count) = script.number_in_group();
            let place = Msg::LessonPlace { number, count, done, chapter: heading.clone().into() };
            if rules == heading { place } else { place.beside(rules) }
        }
        Course::Encounter(opponent) => names::trade_and_place(opponent).beside(rules),
        Course::Daily(day) => {
            Msg::Weekday { day: day.weekday() }.then(names::date(day)).beside(rules)
        }
        Course::Run(run) => {
            let best = Msg::BestRun { score: state.achievements().best_run(run.preset()) };
            Msg::RunScore { score: run.score() }
                .beside(best)
                .beside(Msg::Lives { count: run.lives() })
        }
    }
}

pub fn buttons(state: &UiState, exercise: &Exercise) -> Vec<Button> {
    let course = exercise.course();
    let attempt = exercise.attempt();
    let primary = |label| button(label).primary();
    let solution = (exercise.is_puzzle_run() && attempt == AttemptState::Wrong)
        .then(|| button(Msg::Solution).icon(Icon::Lamp).on_click(PlayCommand::Hint));
    let onward = match (course, course.next()) {
        (Course::Run(_), _) if attempt == AttemptState::InProgress => return Vec::new(),
        _ if attempt == AttemptState::InProgress => game_buttons::hint(state),
        _ if state.shown().can_undo() => primary(Msg::TryAgain).on_click(PlayCommand::Undo),
        (_, Some(next)) => primary(Msg::Next).on_click(OpenStudy::Exercise(next)),
        (Course::Run(run), None) => primary(Msg::RunAgain).on_click(OpenStudy::Exercise(
            Course::Run(PuzzleRun::new(run.preset(), platform::now())),
        )),
        (Course::Daily(day), None) => {
            let result = button(Msg::YourResult).opens(Page::DailyResult(day));
            if let Some(todays) = todays_puzzle(state, exercise) {
                return vec![result, todays];
            }
            result.primary()
        }
        (Course::Encounter(_), None) => primary(Msg::BackToEncounter).on_click(Navigate::Back),
        (Course::List(_), None) if state.session().is_in_progress() => {
            primary(Msg::BackToGame).opens(Page::Game)
        }
        (Course::List(script), None) => {
            let mut setup = state.settings.new_game.with_mode(GameMode::AgainstComputer);
            if setup.options().rules.board() != script.board() {
                setup = setup.with_rules(script.preset().rules());
            }
            primary(Msg::PlayAGame).on_click(StartGame::New(setup.into()))
        }
    };
    solution.into_iter().chain([onward]).collect()
}

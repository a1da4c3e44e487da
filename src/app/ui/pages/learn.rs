//! The ways to learn, and the lists of lessons and puzzles.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::body::{in_columns, in_grid, list, scrolling};
use crate::{
    app::{
        shared::{
            Action, Page, Screen,
            theme::tokens::{LIST_PICTURE, font_size},
        },
        ui::{
            game_buttons::{daily, engine_help, resume_study},
            view::View,
            widgets::{
                ActionButton, Button, FittedText, Icon, Picture, ReadingDirection, action_row,
                button, paint_progress_bar, palette, preset_buttons, text_scale,
            },
        },
    },
    game::{
        GameMode, OpenStudy,
        activity::StudyKind,
        script::{self, Course, Grade, PuzzleRun, Script},
    },
    platform,
    rules::{Preset, Report},
    view::{LessonPart, Msg},
};

const THUMBNAIL: f32 = 56.0;
const DIAGRAM_HEIGHT: f32 = 44.0;
const SIX_COLUMNS_FROM: f32 = 440.0;
const HEADING_HEIGHT: f32 = 28.0;
const TITLE_SHARE: f32 = 0.55;

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let standing_rules = view.settings().new_game.options_for(GameMode::AgainstComputer).rules;
    let (rules, analysis) = match view.screen() {
        Screen::Game => (view.activity().game().start().rules(), OpenStudy::Analysis),
        Screen::Title if view.session().can_continue() => {
            let rules = view.session().game().start().rules();
            (rules, OpenStudy::AnalysisOfStart(rules))
        }
        Screen::Title => (standing_rules, OpenStudy::AnalysisOfStart(standing_rules)),
    };
    let line =
        |label, detail, picture| button(label).detail(detail).picture_beside(picture, LIST_PICTURE);
    let daily = script::daily_puzzle(platform::today()).map(|today| {
        let ActionButton { button, action } = daily(view);
        button
            .detail(Msg::DailyPuzzleDetail)
            .picture_beside(Picture::of(&today.start.start), LIST_PICTURE)
            .on_click(action)
    });
    let board = line(Msg::AnalysisBoard, Msg::AnalysisDetail, Picture::Icon(Icon::Graph));
    let board = if analysis.is_engine_help() { engine_help(view, board) } else { board };
    // The day's puzzle is resumed from its own line.
    let last_left = view.table().suspended_studies().find(|it| it.kind() != Some(StudyKind::Daily));
    let last_left = last_left.and_then(resume_study).map(|ActionButton { button, action }| {
        button.picture_beside(Picture::Icon(Icon::Play), LIST_PICTURE).on_click(action)
    });
    let choices = [
        last_left,
        Some(
            line(Msg::Lessons, Msg::LessonsDetail, Picture::Icon(Icon::Book))
                .primary()
                .on_click(Page::Lessons),
        ),
        Some(
            line(Msg::RulesAndHistory, Msg::RulesDetail, Picture::Rules(rules))
                .on_click(Page::Rules(rules)),
        ),
        daily,
        Some(
            line(Msg::Puzzles, Msg::PuzzlesDetail, Picture::Icon(Icon::Lamp))
                .on_click(Page::Puzzles(rules.nearest_preset())),
        ),
        Some(board.on_click(analysis)),
    ];
    list(ui, choices.into_iter().flatten())
}

pub fn lessons(ui: &mut Ui, view: &View) -> Option<Action> {
    let chapters = script::chapters(view.layout.orientation.board);
    let mut lessons = chapters.iter().flat_map(|&(_, lessons)| lessons);
    let next = lessons.find(|lesson| !view.profile().has_solved(&lesson.id));
    let choice = |lesson: &'static Script| {
        let line =
            button(lesson.message(LessonPart::Title)).picture_beside(thumbnail(lesson), THUMBNAIL);
        start_script(
            view,
            if next == Some(lesson) { line.primary().detail(Msg::UpNext) } else { line },
            lesson,
        )
    };
    scrolling(ui, 0.0, |ui| {
        let actions = chapters.iter().filter_map(|(title, lessons)| {
            chapter(ui, view, title.clone(), lessons.iter());
            in_columns(ui, lessons.iter().map(choice))
        });
        actions.last()
    })
}

fn thumbnail(lesson: &Script) -> Picture {
    let Ok(game) = lesson.start.replay() else { return Picture::of(&lesson.start.start) };
    let first = lesson.solution().first().and_then(|&turn| Report::new(game.position(), turn).ok());
    Picture::FirstTurn(
        (*game.position()).into(),
        first.map(|it| it.hops().to_vec()).unwrap_or_default(),
    )
}

pub fn puzzles(ui: &mut Ui, view: &View, preset: Preset) -> Option<Action> {
    scrolling(ui, 0.0, |ui| {
        let mut action = preset_buttons(ui, preset).map(|chosen| Page::Puzzles(chosen).into());
        let left = view.table().suspended_studies().find(|it| it.kind() == Some(StudyKind::Run));
        if let Some(ActionButton { button, action: go_on }) = left.and_then(resume_study) {
            let line = button.picture_beside(Picture::Icon(Icon::Play), LIST_PICTURE);
            action = action.or(action_row(ui, [line.on_click(go_on)]));
        }
        let best = Msg::BestRun { score: view.achievements().best_run(preset) };
        let run = button(Msg::Run).detail(Msg::RunDetail).detail(best);
        let run = run.picture_beside(Picture::Icon(Icon::Flame), LIST_PICTURE).primary();
        action = action.or(action_row(
            ui,
            [run.on_click(Course::Run(PuzzleRun::new(preset, platform::now())))],
        ));
        let mut numbers = 1u32..;
        for pack in script::packs(preset) {
            chapter(ui, view, pack[0].heading(), pack.iter().copied());
            let tiles = pack.iter().zip(numbers.by_ref()).map(|(&puzzle, number)| {
                let name = puzzle.grade().map(Grade::name);
                let tile = name.into_iter().fold(button(Msg::verbatim(number)), Button::detail);
                start_script(
                    view,
                    tile.picture_above(Picture::of(&puzzle.start.start), DIAGRAM_HEIGHT),
                    puzzle,
                )
            });
            action = action.or(in_grid(
                ui,
                if ui.available_width() > SIX_COLUMNS_FROM { 6 } else { 4 },
                tiles,
            ));
        }
        action
    })
}

/// A heading, and how much of what follows it has been solved.
fn chapter<'a>(ui: &mut Ui, view: &View, title: Msg, scripts: impl Iterator<Item = &'a Script>) {
    let solved: Vec<bool> = scripts.map(|script| view.profile().has_solved(&script.id)).collect();
    let (done, count) = (solved.iter().filter(|&&is_solved| is_solved).count(), solved.len());
    let (palette, height) = (palette(ui.ctx()), HEADING_HEIGHT * text_scale(ui.ctx()));
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), height));
    let flow = ReadingDirection::of(ui.ctx());
    let (start, end) = flow.split(place, TITLE_SHARE * place.width());
    FittedText::default().heading(title, font_size::HEADING_M, palette.accent).show(
        ui,
        start,
        Align2::LEFT_BOTTOM,
    );
    let share = FittedText::default().line(
        Msg::DoneOf { done, count },
        font_size::SMALL,
        palette.soft_text,
    );
    let written = share.show(ui, end, Align2::RIGHT_BOTTOM);
    paint_progress_bar(ui, written, done, count);
}

fn start_script(view: &View, button: Button, script: &'static Script) -> ActionButton {
    button.ticked(view.profile().has_solved(&script.id)).on_click(Course::List(script))
}

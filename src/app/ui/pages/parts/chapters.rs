//! The parts that the lists of lessons and of puzzles share.

use crate::app::ui::prelude::*;
use crate::game::script::{Course, ExerciseScript};

const HEADING_HEIGHT: f32 = 28.0;
const TITLE_SHARE: f32 = 0.55;

/// A chapter's heading, with the number of its exercises that are solved.
pub fn chapter<'a>(
    ui: &mut Ui,
    state: &UiState,
    title: Msg,
    scripts: impl Iterator<Item = &'a ExerciseScript>,
) {
    let solved: Vec<bool> = scripts.map(|script| state.profile.has_solved(&script.id)).collect();
    let done = solved.iter().filter(|&&is_solved| is_solved).count();
    let count = solved.len();
    let palette = palette(ui);
    let height = HEADING_HEIGHT * text_scale(ui);
    let rect = allocate_row(ui, height);
    let direction = ReadingDirection::of(ui);
    let (start, end) = direction.split(rect, TITLE_SHARE * rect.width());
    let title = fitted_heading(title, font_size::HEADING_M, palette.accent);
    title.show(ui, start, Align2::LEFT_BOTTOM);
    let share = fitted_line(Msg::DoneOf { done, count }, font_size::SMALL, palette.soft_text);
    let written = share.show(ui, end, Align2::RIGHT_BOTTOM);
    paint_progress_bar(ui, written, done, count);
}

pub fn start_script(state: &UiState, button: Button, script: &'static ExerciseScript) -> Button {
    button
        .ticked(state.profile.has_solved(&script.id))
        .on_click(OpenStudy::Exercise(Course::List(script)))
}

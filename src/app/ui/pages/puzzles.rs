//! The puzzles of one game, by pack, and the puzzle run.

use super::parts::body::{in_grid, scrolling};
use super::parts::chapters::{chapter, start_script};
use super::parts::frame::PageFrame;
use crate::app::ui::game_buttons::resume_study;
use crate::app::ui::prelude::*;
use crate::game::activity::StudyKind;
use crate::game::script::{self, Course, Grade, PuzzleRun};
use crate::platform;
use crate::rules::Preset;

const DIAGRAM_HEIGHT: f32 = 44.0;
const SIX_COLUMNS_FROM: f32 = 440.0;
const WIDTH: f32 = 520.0;

pub fn show(ui: &Ui, state: &UiState, preset: Preset) {
    PageFrame::new(Msg::Puzzles, WIDTH).show(ui, state, |ui| contents(ui, state, preset));
}

fn contents(ui: &mut Ui, state: &UiState, preset: Preset) {
    scrolling(ui, 0.0, |ui| {
        if let Some(chosen) = preset_buttons(ui, preset) {
            ui.write_message(Navigate::Open(Page::Puzzles(chosen)));
        }
        let left =
            state.board().activity.suspended_studies().find(|it| it.kind() == Some(StudyKind::Run));
        if let Some(resume) = left.and_then(resume_study) {
            button_row(ui, [resume.picture_beside(Picture::Icon(Icon::Play), LIST_PICTURE)]);
        }
        let best = Msg::BestRun { score: state.achievements().best_run(preset) };
        let run = button(Msg::Run).detail(Msg::RunDetail).detail(best);
        let run = run.picture_beside(Picture::Icon(Icon::Flame), LIST_PICTURE).primary();
        let course = Course::Run(PuzzleRun::new(preset, platform::now()));
        button_row(ui, [run.on_click(OpenStudy::Exercise(course))]);
        let mut numbers = 1u32..;
        for pack in script::packs(preset) {
            chapter(ui, state, pack[0].heading(), pack.iter().copied());
            let tiles = pack.iter().zip(numbers.by_ref()).map(|(&puzzle, number)| {
                let name = puzzle.grade().map(Grade::name);
                let tile = name.into_iter().fold(button(Msg::verbatim(number)), Button::detail);
                let tile = tile.picture_above(Picture::of(&puzzle.start.start), DIAGRAM_HEIGHT);
                start_script(state, tile, puzzle)
            });
            in_grid(ui, if ui.available_width() > SIX_COLUMNS_FROM { 6 } else { 4 }, tiles);
        }
    });
}

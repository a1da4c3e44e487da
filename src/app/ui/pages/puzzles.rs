//! The puzzles of one game, by pack, and the puzzle run.

use bevy_egui::egui::Ui;

use super::parts::{
    body::{in_grid, scrolling},
    chapters::{chapter, start_script},
    frame::PageFrame,
};
use crate::{
    app::{
        shared::{Action, Page, theme::tokens::LIST_PICTURE},
        ui::{
            game_buttons::resume_study,
            view::View,
            widgets::{ActionButton, Button, Icon, Picture, action_row, button, preset_buttons},
        },
    },
    game::{
        activity::StudyKind,
        script::{self, Course, Grade, PuzzleRun},
    },
    platform,
    rules::Preset,
    view::Msg,
};

const DIAGRAM_HEIGHT: f32 = 44.0;
const SIX_COLUMNS_FROM: f32 = 440.0;
const WIDTH: f32 = 520.0;

pub fn show(ui: &Ui, view: &View, preset: Preset) -> Option<Action> {
    PageFrame::new(Msg::Puzzles, WIDTH).show(ui, view, |ui| contents(ui, view, preset))
}

fn contents(ui: &mut Ui, view: &View, preset: Preset) -> Option<Action> {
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

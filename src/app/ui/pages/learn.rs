//! The ways to learn: lessons, rules, puzzles and analysis.

use bevy_egui::egui::Ui;

use super::parts::{
    body::list,
    frame::{self, PageFrame},
};
use crate::{
    app::{
        shared::{Action, Page, Screen, theme::tokens::LIST_PICTURE},
        ui::{
            game_buttons::{daily, engine_help, resume_study},
            view::View,
            widgets::{ActionButton, Icon, Picture, button},
        },
    },
    game::{GameMode, OpenStudy, activity::StudyKind, script},
    platform,
    view::Msg,
};

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    PageFrame::new(Msg::Learn, frame::list_width(ui)).show(ui, view, |ui| contents(ui, view))
}

fn contents(ui: &mut Ui, view: &View) -> Option<Action> {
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
    // The daily puzzle is resumed from its own row.
    let last_left = view.table().suspended_studies().find(|it| it.kind() != Some(StudyKind::Daily));
    let last_left = last_left.and_then(resume_study).map(|ActionButton { button, action }| {
        button.picture_beside(Picture::Icon(Icon::Play), LIST_PICTURE).on_click(action)
    });
    let buttons = [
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
    list(ui, buttons.into_iter().flatten())
}

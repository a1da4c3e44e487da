//! The ways to learn: lessons, rules, puzzles and analysis.

use super::parts::{body::list, frame::PageFrame};
use crate::app::ui::game_buttons::{daily, engine_help, resume_study};
use crate::app::ui::prelude::*;
use crate::game::{GameMode, activity::StudyKind, script};
use crate::platform;

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::for_list(ui, Msg::Learn).show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    let (rules, analysis) = if !state.pages.is_title() {
        (state.shown().game().start().rules(), OpenStudy::Analysis)
    } else if state.session().can_continue() {
        let rules = state.session().game().start().rules();
        (rules, OpenStudy::AnalysisOfStart(rules))
    } else {
        let rules = state.settings.new_game.options_for(GameMode::AgainstComputer).rules;
        (rules, OpenStudy::AnalysisOfStart(rules))
    };
    let line =
        |label, detail, picture| button(label).detail(detail).picture_beside(picture, LIST_PICTURE);
    let daily = script::daily_puzzle(platform::today()).map(|today| {
        daily(state)
            .detail(Msg::DailyPuzzleDetail)
            .picture_beside(Picture::of(&today.start.start), LIST_PICTURE)
    });
    let board = line(Msg::AnalysisBoard, Msg::AnalysisDetail, Picture::Icon(Icon::Graph));
    let board = if analysis.is_engine_help() { engine_help(state, board) } else { board };
    // The daily puzzle is resumed from its own row.
    let last_left =
        state.board().activity.suspended_studies().find(|it| it.kind() != Some(StudyKind::Daily));
    let last_left = last_left
        .and_then(resume_study)
        .map(|button| button.picture_beside(Picture::Icon(Icon::Play), LIST_PICTURE));
    let lessons = line(Msg::Lessons, Msg::LessonsDetail, Picture::Icon(Icon::Book));
    let rulebook = line(Msg::RulesAndHistory, Msg::RulesDetail, Picture::Rules(rules));
    let puzzles = line(Msg::Puzzles, Msg::PuzzlesDetail, Picture::Icon(Icon::Lamp));
    let buttons = [
        last_left,
        Some(lessons.primary().opens(Page::Lessons)),
        Some(rulebook.opens(Page::Rules(rules))),
        daily,
        Some(puzzles.opens(Page::Puzzles(rules.nearest_preset()))),
        Some(board.on_click(analysis)),
    ];
    list(ui, buttons.into_iter().flatten());
}

//! The rules in force, with diagrams, and the game's story.

use super::parts::{body::scrolling, frame::PageFrame};
use crate::app::ui::prelude::*;
use crate::rules::{Game, RuleSet};
use crate::view::rulebook::{self, RulebookSection};
use crate::view::{Orientation, goal_text};

/// Between neighbouring points.
const DIAGRAM_SPACING: f32 = 32.0;
const MAX_DIAGRAM_HEIGHT: f32 = 230.0;

pub fn show(ui: &Ui, state: &UiState, rules: RuleSet) {
    PageFrame::new(Msg::RulesAndHistory, page_width::XL)
        .show(ui, state, |ui| contents(ui, state, rules));
}

fn contents(ui: &mut Ui, state: &UiState, rules: RuleSet) {
    let colour = palette(ui).text;
    scrolling(ui, 0.0, |ui| {
        if let Some(goal) = goal_on_board(state, rules) {
            section_label(ui, Msg::ThisGamesGoal);
            label(ui, &goal, palette(ui).accent);
        }
        label(ui, &Msg::RulesIntroduction { rules: names::rules(rules).into() }, colour);
        for RulebookSection { title, text, example } in rulebook::sections(rules) {
            section_label(ui, title);
            label(ui, &text, colour);
            if let Some(game) = example {
                diagram(ui, &game);
            }
        }
    });
}

/// A goal comes before the usual aim of the rules.
fn goal_on_board(state: &UiState, rules: RuleSet) -> Option<Msg> {
    let start = state.session().game().start();
    let goal = state.session().info().goal?;
    let is_on_board = *state.pages.screen() == Page::Game && start.rules() == rules;
    is_on_board.then(|| goal_text::description(goal, start))
}

/// Draws an example's starting position, with arrows for its turns.
fn diagram(ui: &mut Ui, game: &Game) {
    let board = game.start().board();
    let width = ui.available_width();
    let height = (2.0 * Orientation::upright(board).half_size()[1] * DIAGRAM_SPACING)
        .min(MAX_DIAGRAM_HEIGHT);
    let (rect, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    let diagram = Diagram::within(rect, board, Side::White);
    diagram.paint(ui.painter(), game.start());
    for hop in game.history().iter().flat_map(|report| report.hops()) {
        diagram.paint_hop(ui.painter(), hop);
    }
}

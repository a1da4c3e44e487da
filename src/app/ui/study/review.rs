//! The review of a game: three cards, a graph, and a remark on the turn that comes next.

use crate::app::ui::prelude::*;
use crate::game::BoardActivity;
use crate::game::activity::{KeyMomentKind, Review};

const MIN_GRAPH_HEIGHT: f32 = 36.0;
const COMPACT_TEXT_HEIGHT: f32 = 66.0;
const TEXT_HEIGHT: f32 = 90.0;
const GRAPH_GAP: f32 = 5.0;

pub fn show(ui: &mut Ui, state: &UiState, review: &Review, mut area: Rect) {
    let narration = state.board().narration();
    let palette = palette(ui);
    let card = review.card();
    let text_height =
        if card.is_some() && !state.is_wide() { COMPACT_TEXT_HEIGHT } else { TEXT_HEIGHT }
            * text_scale(ui);
    if card.is_some() || (review.is_complete() && state.is_wide()) {
        let row = area.with_max_y(area.top() + TOUCH_TARGET);
        let tabs = KeyMomentKind::ALL.map(|it| tab(review, it));
        button_row_in(&mut section(ui, "cards", row), row, tabs);
        area.min.y = row.bottom() + space::S;
    }
    let least = if card.is_some() { 0.0 } else { TOUCH_TARGET };
    let height = Some(least.max(area.height() - text_height)).filter(|&it| it >= MIN_GRAPH_HEIGHT);
    let (top, rest) = area.split_top_bottom_at_y(area.top() + height.unwrap_or(-GRAPH_GAP));
    fitted_lines(narration.alert, font_size::BODY, palette.alert)
        .lines(narration.prompt, font_size::PARAGRAPH, palette.text)
        .lines(narration.notes, font_size::NOTE, palette.soft_text)
        .show(ui, rest.with_min_y(rest.top() + GRAPH_GAP), Align2::LEFT_TOP);
    if height.is_some()
        && let Some(turns) = evaluation_graph(ui, review, top)
    {
        ui.write_message(PlayCommand::Browse(turns));
    }
}

fn tab(review: &Review, kind: KeyMomentKind) -> Button {
    let (name, short) = match kind {
        KeyMomentKind::BestTurn => (Msg::BestTurn, Msg::BestTurnShort),
        KeyMomentKind::TurningPoint => (Msg::TurningPoint, Msg::TurningPointShort),
        KeyMomentKind::MissedChance => (Msg::MissedChance, Msg::MissedChanceShort),
    };
    let is_open = review.card().is_some_and(|(open, _)| open == kind);
    button(name).short_label(short).selected(is_open).on_click(PlayCommand::ShowKeyMoment(kind))
}

pub fn buttons(state: &UiState, review: &Review) -> Vec<Button> {
    if review.is_running() {
        return vec![button(Msg::Cancel).on_click(PlayCommand::StopReview)];
    }
    let shown = review.turns_shown();
    let next = review.next_mistake();
    let mistake = button(Msg::NextMistake).short_label(Msg::NextMistakeShort).primary();
    let try_again = button(Msg::TryAgainFromHere).short_label(Msg::TryAgain);
    let go_on = (!review.is_complete())
        .then(|| icon_button(Msg::GoOn, Icon::Play).on_click(PlayCommand::ResumeReview));
    let cards = (review.is_complete() && review.card().is_none() && !state.is_wide()).then(|| {
        let open = PlayCommand::ShowKeyMoment(KeyMomentKind::BestTurn);
        icon_button(Msg::Highlights, Icon::Star).on_click(open)
    });
    let choices = [
        mistake.enabled(next.is_some()).on_click(PlayCommand::Browse(next.unwrap_or(shown))),
        try_again.enabled(state.shown().is_browsing()).on_click(StartGame::PlayOn),
    ];
    go_on.or(cards).into_iter().chain(choices).collect()
}

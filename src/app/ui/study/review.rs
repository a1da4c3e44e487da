//! The review of a game: three cards, a graph, and a remark on the turn that comes next.

use bevy_egui::egui::{Align2, Mesh, Pos2, Rect, Sense, Ui, pos2};

use crate::{
    app::{
        shared::Action,
        ui::{
            view::View,
            widgets::{
                ActionButton, FittedText, Icon, ReadingDirection, TARGET, action_row_in, button,
                palette, section, text_scale,
            },
        },
    },
    engine::value::CLEAR_LEAD,
    game::{
        BoardActivity, PlayCommand,
        activity::{KeyMomentKind, Review, ReviewIntent},
    },
    house::StartGame,
    rules::Side,
    view::Msg,
};

const MIN_GRAPH_HEIGHT: f32 = 36.0;

pub fn show(ui: &mut Ui, view: &View, review: &Review, mut room: Rect) -> Option<Action> {
    let (words, palette, card) = (view.table().narration(), palette(ui.ctx()), review.card());
    let text_height =
        if card.is_some() && !view.is_wide() { 66.0 } else { 90.0 } * text_scale(ui.ctx());
    let mut action = None;
    if card.is_some() || (review.is_complete() && view.is_wide()) {
        let row = room.with_max_y(room.top() + TARGET);
        action = action_row_in(
            &mut section(ui, "cards", row),
            row,
            KeyMomentKind::ALL.map(|it| tab(review, it)),
        );
        room.min.y = row.bottom() + 6.0;
    }
    let least = if card.is_some() { 0.0 } else { TARGET };
    let height = Some(least.max(room.height() - text_height)).filter(|&it| it >= MIN_GRAPH_HEIGHT);
    let (top, rest) = room.split_top_bottom_at_y(room.top() + height.unwrap_or(-5.0));
    (FittedText::default().lines(words.alert, 15.0, palette.alert))
        .lines(words.prompt, 15.5, palette.text)
        .lines(words.notes, 13.5, palette.soft_text)
        .show(ui, rest.with_min_y(rest.top() + 5.0), Align2::LEFT_TOP);
    action.or(height.and_then(|_| graph(ui, review, top)))
}

fn tab(review: &Review, kind: KeyMomentKind) -> ActionButton {
    let (name, short) = match kind {
        KeyMomentKind::BestTurn => (Msg::BestTurn, Msg::BestTurnShort),
        KeyMomentKind::TurningPoint => (Msg::TurningPoint, Msg::TurningPointShort),
        KeyMomentKind::MissedChance => (Msg::MissedChance, Msg::MissedChanceShort),
    };
    let is_open = review.card().is_some_and(|(open, _)| open == kind);
    button(name)
        .short_label(short)
        .selected(is_open)
        .on_click(PlayCommand::Review(ReviewIntent::Open(kind)))
}

fn graph(ui: &mut Ui, review: &Review, rect: Rect) -> Option<Action> {
    let (game, palette) = (review.game(), palette(ui.ctx()));
    let response = ui.interact(rect, ui.id().with("graph"), Sense::CLICK);
    let (painter, plot, turns) =
        (ui.painter(), rect.shrink(7.0), game.history().len().max(1) as f32);
    let flow = ReadingDirection::of(ui.ctx());
    let x = |turns_played: usize| flow.start_of(plot, plot.width() * turns_played as f32 / turns).x;
    let point = |(turns_played, lead): (usize, i32)| {
        pos2(
            x(turns_played),
            plot.center().y - lead as f32 / CLEAR_LEAD as f32 * plot.height() / 2.0,
        )
    };
    painter.rect_filled(rect, 6, palette.sunken());
    painter.hline(plot.x_range(), plot.center().y, (1.0, palette.border));
    let cursor =
        x(game.history().len().min(review.highlighted_turn().max(review.turns_shown() + 1)));
    painter.vline(cursor, rect.y_range(), (1.5, palette.accent));
    let curve: Vec<Pos2> = [0].into_iter().chain(review.leads()).enumerate().map(point).collect();
    let mut lead = Mesh::default();
    for (index, &at) in (0..).step_by(2).zip(&curve) {
        let ink = if at.y < plot.center().y { palette.accent } else { palette.alert };
        lead.colored_vertex(at, ink.gamma_multiply(0.6));
        lead.colored_vertex(pos2(at.x, plot.center().y), ink.gamma_multiply(0.1));
        if index > 0 {
            lead.add_triangle(index - 2, index - 1, index);
            lead.add_triangle(index - 1, index, index + 1);
        }
    }
    painter.add(lead);
    for pair in curve.windows(2) {
        painter.line_segment([pair[0], pair[1]], (1.8, palette.text));
    }
    for side in Side::BOTH {
        let ink = if side == review.side() { palette.alert } else { palette.soft_text };
        for index in review.mistakes_of(side) {
            painter.circle_filled(curve[index + 1], 3.0, ink);
            if review.verdicts()[index].is_turning_point() {
                painter.circle_stroke(curve[index + 1], 6.0, (1.5, ink));
            }
        }
    }
    let at = response.interact_pointer_pos().filter(|_| response.clicked())?;
    Some(PlayCommand::Browse(((at.x - x(0)) / (x(1) - x(0))) as usize).into())
}

pub fn buttons(view: &View, review: &Review) -> Vec<ActionButton> {
    if review.is_running() {
        return vec![button(Msg::Cancel).on_click(PlayCommand::Review(ReviewIntent::Stop))];
    }
    let shown = review.turns_shown();
    let next = review.next_mistake();
    let mistake = button(Msg::NextMistake).short_label(Msg::NextMistakeShort).primary();
    let try_again = button(Msg::TryAgainFromHere).short_label(Msg::TryAgain);
    let go_on = (!review.is_complete()).then(|| {
        button(Msg::GoOn).only_icon(Icon::Play).on_click(PlayCommand::Review(ReviewIntent::GoOn))
    });
    let cards = (review.is_complete() && review.card().is_none() && !view.is_wide()).then(|| {
        let open = ReviewIntent::Open(KeyMomentKind::BestTurn);
        button(Msg::Highlights).only_icon(Icon::Star).on_click(PlayCommand::Review(open))
    });
    let choices = [
        mistake.enabled(next.is_some()).on_click(PlayCommand::Browse(next.unwrap_or(shown))),
        try_again.enabled(view.activity().is_browsing()).on_click(StartGame::PlayOn),
    ];
    go_on.or(cards).into_iter().chain(choices).collect()
}

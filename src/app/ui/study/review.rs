//! The review of a game: a graph, and a remark on the turn that comes next.

use bevy_egui::egui::{Align2, Mesh, Pos2, Rect, Sense, Ui, pos2};

use crate::{
    app::{
        shared::Action,
        ui::{
            view::View,
            widgets::{Choice, Icon, Prose, TARGET, button, palette, text_scale},
        },
    },
    engine::analysis::{CLEAR_LEAD, for_white},
    house::Launch,
    play::{
        Activity, Intent,
        activity::{Review, ReviewIntent},
    },
    rules::Side,
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View, review: &Review, room: Rect) -> Option<Action> {
    let (words, palette) = (view.table().narration(), palette(ui.ctx()));
    let (top, rest) = room.split_top_bottom_at_y(
        room.top() + TARGET.max(room.height() - 84.0 * text_scale(ui.ctx())),
    );
    // Each half of the legend is given while what it explains is what the player is looking at.
    let side = view.table().viewpoint();
    let legend = if review.is_browsing() { Msg::ArrowLegend } else { Msg::GraphLegend { side } };
    (Prose::default().lines(words.alert, 15.0, palette.alert))
        .lines(words.prompt, 15.0, palette.text)
        .line(legend, 13.5, palette.soft_text)
        .show(ui, rest.with_min_y(rest.top() + 5.0), Align2::LEFT_TOP);
    graph(ui, review, side, top)
}

fn graph(ui: &mut Ui, review: &Review, upper: Side, rect: Rect) -> Option<Action> {
    let (game, palette) = (review.game(), palette(ui.ctx()));
    let response = ui.interact(rect, ui.id().with("graph"), Sense::CLICK);
    let (painter, plot, turns) =
        (ui.painter(), rect.shrink(7.0), game.history().len().max(1) as f32);
    let x = |turns_played: usize| plot.left() + plot.width() * turns_played as f32 / turns;
    let point = |(turns_played, score): (usize, i32)| {
        let lead =
            for_white(score, upper).clamp(-CLEAR_LEAD, CLEAR_LEAD) as f32 / CLEAR_LEAD as f32;
        pos2(x(turns_played), plot.center().y - lead * plot.height() / 2.0)
    };
    painter.rect_filled(rect, 6, palette.well());
    painter.hline(plot.x_range(), plot.center().y, (1.0, palette.border));
    let cursor = x(game.history().len().min(review.turns_shown() + 1));
    painter.vline(cursor, rect.y_range(), (1.5, palette.accent));
    let curve: Vec<Pos2> = [0].into_iter().chain(review.scores()).enumerate().map(point).collect();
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
    for index in review.mistakes() {
        painter.circle_filled(curve[index + 1], 3.0, palette.alert);
        if review.verdicts()[index].is_turning_point() {
            painter.circle_stroke(curve[index + 1], 6.0, (1.5, palette.alert));
        }
    }
    let at = response.interact_pointer_pos().filter(|_| response.clicked())?;
    Some(Intent::Browse(((at.x - plot.left()) / plot.width() * turns) as usize).into())
}

pub fn choices(view: &View, review: &Review) -> Vec<Choice> {
    if review.is_running() {
        return vec![button(Msg::Cancel).does(Intent::Review(ReviewIntent::Stop))];
    }
    let shown = review.turns_shown();
    let next = review.mistakes().find(|&index| index > shown).or(review.mistakes().next());
    let mistake = button(Msg::NextMistake).or_shorter(Msg::NextMistakeShort).primary();
    let try_again = button(Msg::TryAgainFromHere).or_shorter(Msg::TryAgain);
    let go_on = (!review.is_complete())
        .then(|| button(Msg::GoOn).only_icon(Icon::Play).does(Intent::Review(ReviewIntent::GoOn)));
    let choices = [
        mistake.enabled(next.is_some()).does(Intent::Browse(next.unwrap_or(shown))),
        try_again.enabled(view.activity().is_browsing()).does(Launch::PlayOn),
    ];
    go_on.into_iter().chain(choices).collect()
}

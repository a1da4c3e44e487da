//! The review of a game: a graph, and a remark on the turn that comes next.

use bevy_egui::egui::{Pos2, Sense, Ui, pos2, vec2};

use super::heading::{alert, heading_if_room};
use crate::{
    app::{
        shared::{Action, layout::Form},
        ui::{
            view::View,
            widgets::{Choice, Icon, TARGET, button, label, note, palette},
        },
    },
    engine::analysis::CLEAR_LEAD,
    house::Launch,
    play::{
        Activity, Intent,
        activity::{Review, ReviewIntent},
    },
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View, review: &Review) -> Option<Action> {
    heading_if_room(ui, view, &Msg::Review);
    let (action, words) = (graph(ui, view, review), view.table().narration());
    alert(ui, &words);
    if let Some(prompt) = &words.prompt {
        label(ui, prompt, palette(ui.ctx()).text);
    }
    note(ui, Msg::ReviewLegend);
    action
}

fn graph(ui: &mut Ui, view: &View, review: &Review) -> Option<Action> {
    let (game, palette) = (review.game(), palette(ui.ctx()));
    let height = if view.layout.form == Form::Tall { TARGET + 6.0 } else { 100.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let (painter, plot, turns) =
        (ui.painter(), rect.shrink(7.0), game.history().len().max(1) as f32);
    let x = |turns_played: usize| plot.left() + plot.width() * turns_played as f32 / turns;
    let point = |(turns_played, score): (usize, i32)| {
        let lead = score.clamp(-CLEAR_LEAD, CLEAR_LEAD) as f32 / CLEAR_LEAD as f32;
        pos2(x(turns_played), plot.center().y - lead * plot.height() / 2.0)
    };
    painter.rect_filled(rect, 6, palette.well());
    painter.hline(plot.x_range(), plot.center().y, (1.0, palette.border));
    let cursor = x(game.history().len().min(review.turns_shown() + 1));
    painter.vline(cursor, rect.y_range(), (1.5, palette.accent));
    let curve: Vec<Pos2> = [0].into_iter().chain(review.scores()).enumerate().map(point).collect();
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

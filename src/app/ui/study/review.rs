//! The review of a game: a graph, and a remark on the turn that comes next.

use bevy_egui::egui::{Pos2, Sense, Ui, pos2, vec2};

use super::heading;
use crate::{
    app::{
        layout::Form,
        ui::{
            Gui,
            style::{TARGET, palette},
            turn_buttons::Choice,
            widgets::{button, note},
        },
    },
    engine::analysis::CLEAR_LEAD,
    play::{Intent, Narration, study::Review},
};

pub fn show(ui: &mut Ui, gui: &mut Gui, review: &Review) {
    if gui.layout.form != Form::Tall {
        heading(ui, gui, "Review");
    }
    graph(ui, gui, review);
    let words = Narration::of(gui.table);
    words.alert.into_iter().for_each(|alert| _ = ui.colored_label(palette(ui.ctx()).alert, alert));
    ui.label(words.prompt.unwrap_or_default());
    note(
        ui,
        "The dashed arrow was played, and a solid one was better. On the graph, up is good for White; dots are either side's mistakes, and rings turning points.",
    );
}

fn graph(ui: &mut Ui, gui: &mut Gui, review: &Review) {
    let (game, palette) = (gui.table.session().game(), palette(ui.ctx()));
    let height = if gui.layout.form == Form::Tall { TARGET + 6.0 } else { 100.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let (painter, plot, turns) =
        (ui.painter(), rect.shrink(7.0), game.history().len().max(1) as f32);
    let x = |turns_played: usize| plot.left() + plot.width() * turns_played as f32 / turns;
    let point = |index: usize| {
        let lead = review.score(game, index).unwrap_or(0).clamp(-CLEAR_LEAD, CLEAR_LEAD) as f32
            / CLEAR_LEAD as f32;
        pos2(x(index + 1), plot.center().y - lead * plot.height() / 2.0)
    };
    painter.rect_filled(rect, 6, palette.well());
    painter.hline(plot.x_range(), plot.center().y, (1.0, palette.border));
    painter.vline(
        x(game.history().len().min(gui.table.turns_shown() + 1)),
        rect.y_range(),
        (1.5, palette.accent),
    );
    let curve: Vec<Pos2> =
        [plot.left_center()].into_iter().chain((0..review.verdicts.len()).map(point)).collect();
    curve
        .windows(2)
        .for_each(|pair| _ = painter.line_segment([pair[0], pair[1]], (1.8, palette.text)));
    for index in review.mistakes() {
        painter.circle_filled(point(index), 3.0, palette.alert);
        if review.is_turning_point(index) {
            painter.circle_stroke(point(index), 6.0, (1.5, palette.alert));
        }
    }
    if let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        gui.ask(Intent::Browse(((at.x - plot.left()) / plot.width() * turns) as usize));
    }
}

pub fn choices(gui: &Gui, review: &Review) -> Vec<Choice> {
    let (game, shown) = (gui.session().game(), gui.table.turns_shown());
    if review.is_running(game) {
        return vec![button("Cancel").asks(Intent::Pause(true))];
    }
    let next = review.mistakes().find(|&index| index > shown).or(review.mistakes().next());
    vec![
        button("Next mistake")
            .or_shorter("Mistake")
            .primary()
            .enabled(next.is_some())
            .asks(Intent::Browse(next.unwrap_or(shown))),
        button("Try again from here")
            .or_shorter("Try again")
            .enabled(gui.table.is_browsing())
            .does(|gui| gui.play_from_here()),
    ]
}

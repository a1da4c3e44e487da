//! The analysis board.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use crate::{
    app::ui::{
        game_buttons,
        view::View,
        widgets::{Choice, Flow, Prose, button, palette, text_scale},
    },
    engine::{
        analysis::BestLine,
        value::{CLEAR_LEAD, Value},
    },
    house::Launch,
    play::{Topic, activity::Analysis},
    view::{Msg, commentary},
};

pub fn show(ui: &mut Ui, view: &View, analysis: &Analysis, room: Rect) {
    let (lines, words, palette) =
        (analysis.best_lines(), view.table().narration(), palette(ui.ctx()));
    let (top, rest) = room.split_top_bottom_at_y(room.top() + 24.0 * text_scale(ui.ctx()));
    let (start, end) = Flow::of(ui.ctx()).split(top, top.width() / 2.0);
    Prose::default().heading(words.headline, 18.0, palette.text).show(
        ui,
        start,
        Align2::LEFT_CENTER,
    );
    bar(ui, lines.and_then(<[BestLine]>::first), end.shrink2(vec2(2.0, 0.27 * top.height())));
    let written = lines.unwrap_or_default().iter().filter_map(|line| {
        let turns = line.turns.iter().map(|&turn| Msg::Notation { turn }).reduce(Msg::beside)?;
        Some(Msg::BestLine { standing: commentary::assess(line.value).into(), turns: turns.into() })
    });
    let remark = match lines {
        None => (!view.table().has_engine_failed()).then_some(Msg::Thinking),
        Some([]) => words.prompt,
        Some([first, ..]) if matches!(first.value, Value::Proven(_)) => Some(Msg::IsProven),
        Some(_) => Some(Msg::LeadInMen),
    };
    (Prose::default().lines(words.alert, 14.0, palette.alert))
        .lines(written, 14.0, palette.text)
        .lines(remark, 13.5, palette.soft_text)
        .show(ui, rest.with_min_y(rest.top() + 4.0), Align2::LEFT_TOP);
}

/// White's share of the bar is its share of the chances.
fn bar(ui: &Ui, best: Option<&BestLine>, rect: Rect) {
    let palette = palette(ui.ctx());
    let share = 0.5 + 0.5 * best.map_or(0, |line| line.value.lead()) as f32 / CLEAR_LEAD as f32;
    ui.painter().rect_filled(rect, 3, palette.black_piece);
    ui.painter().rect_filled(rect.split_left_right_at_fraction(share).0, 3, palette.white_piece);
    ui.painter().rect_stroke(rect, 3, (1.0, palette.soft_text), StrokeKind::Outside);
}

pub fn choices(view: &View) -> Vec<Choice> {
    vec![
        game_buttons::undo(view).icon_only(),
        button(Msg::Edit).does(Topic::Editor),
        button(Msg::PlayOn).enabled(view.activity().entry().is_some()).does(Launch::PlayOn),
    ]
}

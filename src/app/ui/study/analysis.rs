//! The analysis board.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use crate::{
    app::ui::{
        game_buttons,
        view::View,
        widgets::{ActionButton, FittedText, ReadingDirection, button, palette, text_scale},
    },
    engine::{analysis::BestLine, value::CLEAR_LEAD},
    game::{OpenStudy, activity::Analysis},
    house::StartGame,
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View, analysis: &Analysis, room: Rect) {
    let (lines, words, palette) =
        (analysis.best_lines(), view.table().narration(), palette(ui.ctx()));
    let (top, rest) = room.split_top_bottom_at_y(room.top() + 24.0 * text_scale(ui.ctx()));
    let (start, end) = ReadingDirection::of(ui.ctx()).split(top, top.width() / 2.0);
    FittedText::default().heading(words.headline, 18.0, palette.text).show(
        ui,
        start,
        Align2::LEFT_CENTER,
    );
    evaluation_bar(
        ui,
        lines.and_then(<[BestLine]>::first),
        end.shrink2(vec2(2.0, 0.27 * top.height())),
    );
    (FittedText::default().lines(words.alert, 14.0, palette.alert))
        .lines(words.notes, 14.0, palette.text)
        .lines(words.prompt, 13.5, palette.soft_text)
        .show(ui, rest.with_min_y(rest.top() + 4.0), Align2::LEFT_TOP);
}

/// White's share of the bar is its share of the chances.
fn evaluation_bar(ui: &Ui, best: Option<&BestLine>, rect: Rect) {
    let palette = palette(ui.ctx());
    let share =
        0.5 + 0.5 * best.map_or(0, |line| line.value.clamped_lead()) as f32 / CLEAR_LEAD as f32;
    ui.painter().rect_filled(rect, 3, palette.black_piece);
    ui.painter().rect_filled(rect.split_left_right_at_fraction(share).0, 3, palette.white_piece);
    ui.painter().rect_stroke(rect, 3, (1.0, palette.soft_text), StrokeKind::Outside);
}

pub fn buttons(view: &View) -> Vec<ActionButton> {
    vec![
        game_buttons::undo(view).icon_only(),
        button(Msg::Edit).on_click(OpenStudy::Editor),
        button(Msg::PlayOn)
            .enabled(view.activity().turn_builder().is_some())
            .on_click(StartGame::PlayOn),
    ]
}

//! The analysis board.

use crate::app::ui::prelude::*;
use crate::{app::ui::game_buttons, engine::analysis::BestLine, game::activity::Analysis};

const HEADER_HEIGHT: f32 = 24.0;
/// Of the header's height.
const BAR_MARGIN_SHARE: f32 = 0.27;

pub fn show(ui: &mut Ui, state: &UiState, analysis: &Analysis, area: Rect) {
    let lines = analysis.best_lines();
    let words = state.board().narration();
    let palette = palette(ui.ctx());
    let (top, rest) = area.split_top_bottom_at_y(area.top() + HEADER_HEIGHT * text_scale(ui.ctx()));
    let (start, end) = ReadingDirection::of(ui.ctx()).split(top, top.width() / 2.0);
    FittedText::default().heading(words.headline, font_size::HEADING_S, palette.text).show(
        ui,
        start,
        Align2::LEFT_CENTER,
    );
    evaluation_bar(
        ui,
        lines.and_then(<[BestLine]>::first),
        end.shrink2(vec2(space::XXS, BAR_MARGIN_SHARE * top.height())),
    );
    (FittedText::default().lines(words.alert, font_size::DETAIL, palette.alert))
        .lines(words.notes, font_size::DETAIL, palette.text)
        .lines(words.prompt, font_size::NOTE, palette.soft_text)
        .show(ui, rest.with_min_y(rest.top() + space::XS), Align2::LEFT_TOP);
}

pub fn buttons(state: &UiState) -> Vec<Button> {
    vec![
        game_buttons::undo(state).icon_only(),
        button(Msg::Edit).on_click(OpenStudy::Editor),
        button(Msg::PlayOn)
            .enabled(state.board().shown().turn_builder().is_some())
            .on_click(StartGame::PlayOn),
    ]
}

//! The analysis board.

use crate::app::ui::{held, prelude::*};
use crate::{app::ui::game_buttons, game::activity::Analysis};

const HEADER_HEIGHT: f32 = 24.0;
/// Of the header's height.
const BAR_MARGIN_SHARE: f32 = 0.27;

pub fn show(ui: &mut Ui, state: &UiState, analysis: &Analysis, area: Rect) {
    let narration = held::narration(ui, state);
    let palette = palette(ui);
    let (top, rest) = area.split_top_bottom_at_y(area.top() + HEADER_HEIGHT * text_scale(ui));
    let (start, end) = ReadingDirection::of(ui).split(top, top.width() / 2.0);
    let headline = fitted_heading(narration.headline, font_size::HEADING_S, palette.text);
    headline.show(ui, start, Align2::LEFT_CENTER);
    let bar = end.shrink2(vec2(space::XXS, BAR_MARGIN_SHARE * top.height()));
    evaluation_bar(ui, analysis.best_lines().and_then(|lines| lines.first()), bar);
    fitted_lines(narration.alert, font_size::DETAIL, palette.alert)
        .lines(narration.notes, font_size::DETAIL, palette.text)
        .lines(narration.prompt, font_size::NOTE, palette.soft_text)
        .show(ui, rest.with_min_y(rest.top() + space::XS), Align2::LEFT_TOP);
}

pub fn buttons(state: &UiState) -> Vec<Button> {
    vec![
        game_buttons::undo(state).icon_only(),
        button(Msg::Edit).on_click(OpenStudy::Editor),
        button(Msg::PlayOn)
            .enabled(state.shown().turn_builder().is_some())
            .on_click(StartGame::PlayOn),
    ]
}

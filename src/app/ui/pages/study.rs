//! The frame of every study: a header with Leave, the contents, an optional move list, and buttons.

use crate::app::shared::layout::LayoutMode;
use crate::app::ui::prelude::*;
use crate::app::ui::study::{analysis, editor, exercise, replay, review};
use crate::app::ui::{backup_offer, game_buttons, held, move_list};
use crate::game::activity::Study;

const SIDE_PADDING: f32 = 13.0;
const COMPACT_PADDING: f32 = 9.0;
/// The move list gets the height that is left below this.
const CONTENTS_HEIGHT: f32 = 260.0;

pub fn show(ui: &mut Ui, state: &UiState) {
    let Some(study) = state.board().study() else { return };
    header(ui, state, study);
    let rect = state.ui_rect(state.layout.status);
    let has_turns = state.layout.mode == LayoutMode::LongStudy;
    paint_card(ui.painter(), rect);
    let mut area = rect
        .shrink2(vec2(SIDE_PADDING, if state.is_wide() { space::XXL } else { COMPACT_PADDING }));
    let buttons = take_row(&mut area);
    let steps = has_turns.then(|| take_row(&mut area));
    let (own, list) = area.split_top_bottom_at_y(area.top() + CONTENTS_HEIGHT * text_scale(ui));
    let has_list = has_turns && list.height() > TOUCH_TARGET + 2.0 * GAP;

    contents(ui, state, study, if has_list { own } else { area });
    if has_list {
        paint_divider(ui.painter(), list.x_range(), list.top() + GAP);
        let list = UiBuilder::new().max_rect(list.with_min_y(list.top() + 2.0 * GAP));
        move_list::show(&mut ui.new_child(list), state);
    }
    if let Some(row) = steps {
        let browse = game_buttons::browse_and_flip(state).collect();
        let browse = held::buttons(ui, state, "browse", browse);
        button_row_in(ui, row, browse);
    }
    let choices = self::buttons(ui, state, study);
    button_row_in(ui, buttons, choices);
}

/// Cuts the room for a row of buttons off the bottom.
fn take_row(area: &mut Rect) -> Rect {
    let row = area.with_min_y(area.bottom() - TOUCH_TARGET);
    area.max.y = row.top() - space::S;
    row
}

fn header(ui: &mut Ui, state: &UiState, study: &Study) {
    let rect = state.ui_rect(state.layout.header);
    let (corner, rest) = ReadingDirection::of(ui).split(rect, TOUCH_TARGET);
    button_row_in(ui, corner, [icon_button(Msg::Leave, Icon::Left).on_click(Navigate::Back)]);
    let rest = rest.shrink2(vec2(space::XL, 0.0));
    if backup_offer::is_shown(ui, state) {
        return backup_offer::show(ui, state, rest);
    }
    let title = match study {
        Study::Analysis(_) => Msg::Analysis,
        _ => held::narration(ui, state).headline,
    };
    let title = fitted_heading(title, font_size::PANEL_TITLE, palette(ui).on_ground.accent);
    title.show(ui, rest, Align2::LEFT_CENTER);
}

fn contents(ui: &mut Ui, state: &UiState, study: &Study, area: Rect) {
    match study {
        Study::Exercise(exercise) => exercise::show(ui, state, exercise, area),
        Study::Analysis(analysis) => analysis::show(ui, state, analysis, area),
        Study::Replay(replay) => replay::show(ui, state, replay, area),
        Study::Editor(editor) => editor::show(ui, state, editor, area),
        Study::Review(review) => review::show(ui, state, review, area),
    }
}

fn buttons(ctx: &Context, state: &UiState, study: &Study) -> Vec<Button> {
    // An exercise needs the engine only for refutations, and can continue without them.
    if state.board().engine.has_failed() && !matches!(study, Study::Exercise(_)) {
        return vec![game_buttons::retry_engine()];
    }
    let usual = match study {
        Study::Exercise(exercise) => exercise::buttons(state, exercise),
        Study::Analysis(_) => analysis::buttons(state),
        Study::Editor(editor) => editor::buttons(state, editor),
        Study::Review(review) => review::buttons(state, review),
        Study::Replay(replay) => replay::buttons(state, replay),
    };
    let usual = held::buttons(ctx, state, "study's row", usual);
    game_buttons::mid_turn(state).unwrap_or(usual)
}

//! The frame of every study: a header with Leave, the contents, an optional move list, and buttons.

use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::{analysis, editor, exercise, replay, review};
use crate::{
    app::{
        shared::{
            Action,
            layout::LayoutMode,
            theme::tokens::{GAP, TOUCH_TARGET, font_size, space},
        },
        ui::{
            backup_offer, game_buttons, move_list,
            view::View,
            widgets::{
                ActionButton, FittedText, Icon, ReadingDirection, action_row_in, button,
                paint_card, paint_divider, palette, text_scale,
            },
        },
    },
    game::activity::Study,
    view::Msg,
};

const SIDE_PADDING: f32 = 13.0;
const COMPACT_PADDING: f32 = 9.0;
/// The move list gets the height that is left below this.
const CONTENTS_HEIGHT: f32 = 260.0;

pub fn show(ui: &mut Ui, view: &View, study: &Study) -> Option<Action> {
    let mut actions = vec![header(ui, view, study)];
    let rect = view.ui_rect(view.layout.status);
    let has_turns = view.layout.mode == LayoutMode::LongStudy;
    paint_card(ui.painter(), rect);
    let mut area =
        rect.shrink2(vec2(SIDE_PADDING, if view.is_wide() { space::XXL } else { COMPACT_PADDING }));
    let buttons = take_row(&mut area);
    let steps = has_turns.then(|| take_row(&mut area));
    let (own, list) =
        area.split_top_bottom_at_y(area.top() + CONTENTS_HEIGHT * text_scale(ui.ctx()));
    let has_list = has_turns && list.height() > TOUCH_TARGET + 2.0 * GAP;

    actions.push(contents(ui, view, study, if has_list { own } else { area }));
    if has_list {
        paint_divider(ui.painter(), list.x_range(), list.top() + GAP);
        let list = UiBuilder::new().max_rect(list.with_min_y(list.top() + 2.0 * GAP));
        actions.push(move_list::show(&mut ui.new_child(list), view));
    }
    actions.extend(steps.map(|row| action_row_in(ui, row, game_buttons::browse_and_flip(view))));
    actions.push(action_row_in(ui, buttons, self::buttons(view, study)));
    actions.into_iter().flatten().next()
}

/// Cuts the room for a row of buttons off the bottom.
fn take_row(area: &mut Rect) -> Rect {
    let row = area.with_min_y(area.bottom() - TOUCH_TARGET);
    area.max.y = row.top() - space::S;
    row
}

fn header(ui: &mut Ui, view: &View, study: &Study) -> Option<Action> {
    let rect = view.ui_rect(view.layout.header);
    let (corner, rest) = ReadingDirection::of(ui.ctx()).split(rect, TOUCH_TARGET);
    let leave = action_row_in(
        ui,
        corner,
        [button(Msg::Leave).only_icon(Icon::Left).on_click(Action::Back)],
    );
    let rest = rest.shrink2(vec2(space::XL, 0.0));
    if view.menus.offers_backup {
        return leave.or(backup_offer::show(ui, view, rest));
    }
    let title = match study {
        Study::Analysis(_) => Msg::Analysis,
        _ => view.table().narration().headline,
    };
    let title = FittedText::default().heading(
        title,
        font_size::PANEL_TITLE,
        palette(ui.ctx()).on_ground.accent,
    );
    title.show(ui, rest, Align2::LEFT_CENTER);
    leave
}

fn contents(ui: &mut Ui, view: &View, study: &Study, area: Rect) -> Option<Action> {
    match study {
        Study::Exercise(exercise) => exercise::show(ui, view, exercise, area),
        Study::Analysis(analysis) => analysis::show(ui, view, analysis, area),
        Study::Replay(replay) => replay::show(ui, view, replay, area),
        Study::Editor(editor) => return editor::show(ui, view, editor, area),
        Study::Review(review) => return review::show(ui, view, review, area),
    }
    None
}

fn buttons(view: &View, study: &Study) -> Vec<ActionButton> {
    // An exercise needs the engine only for refutations, and can continue without them.
    if view.table().has_engine_failed() && !matches!(study, Study::Exercise(_)) {
        return vec![game_buttons::retry_engine()];
    }
    game_buttons::mid_turn(view).unwrap_or_else(|| match study {
        Study::Exercise(exercise) => exercise::buttons(view, exercise),
        Study::Analysis(_) => analysis::buttons(view),
        Study::Editor(editor) => editor::buttons(view, editor),
        Study::Review(review) => review::buttons(view, review),
        Study::Replay(replay) => replay::buttons(view, replay),
    })
}

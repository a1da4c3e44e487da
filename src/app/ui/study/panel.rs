//! What every study has: a heading with the way out, its own part, perhaps the moves, and buttons.

use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::{analysis, editor, exercise, replay, review};
use crate::{
    app::{
        shared::{Action, layout::LayoutMode},
        ui::{
            backup_offer, game_buttons, move_list,
            view::View,
            widgets::{
                ActionButton, FittedText, GAP, Icon, ReadingDirection, TARGET, action_row_in,
                button, paint_card, paint_divider, palette, text_scale,
            },
        },
    },
    game::activity::Study,
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View, study: &Study) -> Option<Action> {
    let mut actions = vec![header(ui, view, study)];
    let (place, has_turns) =
        (view.ui_rect(view.layout.status), view.layout.mode == LayoutMode::LongStudy);
    paint_card(ui.painter(), place);
    let mut room = place.shrink2(vec2(13.0, if view.is_wide() { 14.0 } else { 9.0 }));
    let buttons = take_row(&mut room);
    let steps = has_turns.then(|| take_row(&mut room));
    let (own, list) = room.split_top_bottom_at_y(room.top() + 260.0 * text_scale(ui.ctx()));
    let has_list = has_turns && list.height() > TARGET + 2.0 * GAP;

    actions.push(contents(ui, view, study, if has_list { own } else { room }));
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
fn take_row(room: &mut Rect) -> Rect {
    let row = room.with_min_y(room.bottom() - TARGET);
    room.max.y = row.top() - 6.0;
    row
}

fn header(ui: &mut Ui, view: &View, study: &Study) -> Option<Action> {
    let place = view.ui_rect(view.layout.header);
    let (corner, rest) = ReadingDirection::of(ui.ctx()).split(place, TARGET);
    let leave = action_row_in(
        ui,
        corner,
        [button(Msg::Leave).only_icon(Icon::Left).on_click(Action::Back)],
    );
    let rest = rest.shrink2(vec2(12.0, 0.0));
    if view.menus.offers_backup {
        return leave.or(backup_offer::show(ui, view, rest));
    }
    let title = match study {
        Study::Analysis(_) => Msg::Analysis,
        _ => view.table().narration().headline,
    };
    let title = FittedText::default().heading(title, 24.0, palette(ui.ctx()).on_ground.accent);
    title.show(ui, rest, Align2::LEFT_CENTER);
    leave
}

fn contents(ui: &mut Ui, view: &View, study: &Study, room: Rect) -> Option<Action> {
    match study {
        Study::Exercise(exercise) => exercise::show(ui, view, exercise, room),
        Study::Analysis(analysis) => analysis::show(ui, view, analysis, room),
        Study::Replay(replay) => replay::show(ui, view, replay, room),
        Study::Editor(editor) => return editor::show(ui, view, editor, room),
        Study::Review(review) => return review::show(ui, view, review, room),
    }
    None
}

fn buttons(view: &View, study: &Study) -> Vec<ActionButton> {
    // A puzzle can go on without its refutation.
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

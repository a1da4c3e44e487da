//! Face to face: a strip for each player of a tablet that lies between them.
//!
//! egui cannot turn a widget round. So the far strip lays its parts out in mirrored places, where
//! egui hit-tests them as usual, and then turns what was painted in each about its own middle.

use std::f32::consts::PI;

use bevy_egui::egui::{Pos2, Rect, Shape, StrokeKind, Ui, UiBuilder, layers::ShapeIdx, vec2};

use super::{
    game_buttons, status,
    view::View,
    widgets::{Choice, GAP, ROUNDING, TARGET, button, cells, palette},
};
use crate::{
    app::shared::Action,
    play::activity::GameIntent,
    rules::Side,
    view::{Msg, Narration, names},
};

/// From this width on, the buttons stand beside the words.
const WIDE_STRIP: f32 = 640.0;
/// Below this width, they take two rows.
const NARROW_STRIP: f32 = 330.0;

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let (room, viewpoint) = (ui.max_rect(), view.table().viewpoint());
    // Each strip keeps to its player's edge.
    let near =
        room.with_min_y(room.top().max(room.bottom() - 300.0 * view.settings().text_scale()));
    let middle = view.to_ui(view.layout.window / 2.0);
    ui.set_clip_rect(Rect::EVERYTHING);
    let of_near = strip(ui, view, viewpoint, near, None);
    of_near.or(strip(ui, view, viewpoint.opponent(), near, Some(middle)))
}

/// `rect` is the near player's strip. With a `pivot`, everything goes half-way round it.
fn strip(ui: &mut Ui, view: &View, side: Side, rect: Rect, pivot: Option<Pos2>) -> Option<Action> {
    let (palette, is_asked) = (palette(ui.ctx()), view.session().side_asked() == side);
    let placed = |rect: Rect| pivot.map_or(rect, |pivot| turned_rect(rect, pivot));
    let is_active = is_asked && !view.session().is_over();
    ui.painter().rect_filled(placed(rect), ROUNDING + 4, palette.panel);
    if is_active {
        ui.painter().rect_stroke(
            placed(rect.shrink(3.0)),
            ROUNDING + 2,
            (2.5, palette.accent),
            StrokeKind::Inside,
        );
    }

    let choices = choices(view, side, is_asked);
    let per_row = match rect.width() < NARROW_STRIP {
        true if is_resigning(view, side) => 1,
        true => 2,
        false => choices.len(),
    };
    let rows_height = choices.len().div_ceil(per_row) as f32 * (TARGET + GAP) - GAP;
    let inner = rect.shrink(10.0);
    let (words_rect, buttons_rect) = if inner.width() >= WIDE_STRIP {
        let (left, right) = inner.split_left_right_at_x(inner.right() - 330.0);
        (
            left.with_max_x(left.right() - GAP),
            Rect::from_center_size(right.center(), vec2(right.width(), TARGET)),
        )
    } else {
        inner.split_top_bottom_at_y(inner.bottom() - rows_height)
    };
    let mut part = |rect: Rect, id: usize, contents: &mut dyn FnMut(&mut Ui)| {
        let mut ui =
            ui.new_child(UiBuilder::new().id_salt((side as usize, id)).max_rect(placed(rect)));
        ui.set_clip_rect(placed(rect));
        let first = ui.painter().add(Shape::Noop);
        contents(&mut ui);
        if pivot.is_some() {
            turn_since(&ui, first, placed(rect).center());
        }
    };
    part(words_rect, 0, &mut |ui| {
        status::clocks(ui, view);
        status::write(ui, view, words(view, side, is_asked), words_rect.height());
    });
    let weights: Vec<f32> = choices.iter().map(|choice| choice.button.weight()).collect();
    let row_at = |row: usize| buttons_rect.translate(vec2(0.0, row as f32 * (TARGET + GAP)));
    let places =
        weights.chunks(per_row).enumerate().flat_map(|(row, weights)| cells(row_at(row), weights));
    let mut chosen = None;
    for (index, (Choice { button, action }, cell)) in choices.into_iter().zip(places).enumerate() {
        let mut clicked = false;
        part(cell, index + 1, &mut |ui| {
            clicked = button.clone().without_spare_icon().one_line_high(TARGET).clicked(ui)
        });
        if clicked {
            chosen = Some(Action::AskToResign(None).and(action));
        }
    }
    chosen
}

fn is_resigning(view: &View, side: Side) -> bool {
    view.menus.resigning == Some(side) && !view.session().is_over()
}

fn words(view: &View, side: Side, is_asked: bool) -> Narration {
    let (words, session) = (status::words(view), view.session());
    let who = names::own_or_side(&session.particulars().seats, side).into();
    if is_resigning(view, side) {
        Narration::headed(Msg::ResignWho { who })
    } else if session.is_over()
        || session.offer().is_some()
        || session.is_paused()
        || view.activity().is_browsing()
        || view.table().playing().is_held()
    {
        words
    } else if is_asked {
        Narration { headline: Msg::YourMove { who }, ..words }
    } else {
        // What explains a huff is for both players. What to do next is not.
        Narration { headline: Msg::YouPlay { side }, prompt: None, ..words }
    }
}

/// Each of these acts for `side` alone.
fn choices(view: &View, side: Side, is_asked: bool) -> Vec<Choice> {
    if is_resigning(view, side) {
        // Cancel lies where Resign was.
        return vec![
            button(Msg::YesResign).primary().does(GameIntent::Resign(side)),
            button(Msg::Cancel).does(Action::AskToResign(None)),
        ];
    }
    let (session, may_undo) = (view.session(), view.table().playing().can_ask_undo(side));
    let undo = game_buttons::undo(view).button.enabled(may_undo).does(GameIntent::AskUndo(side));
    let mut choices = match game_buttons::of_the_moment(view) {
        Some(mut choices) if session.is_over() && session.offer().is_none() => {
            choices.extend(may_undo.then(|| undo.icon_only()));
            choices
        }
        Some(choices) if is_asked => choices,
        _ if is_asked => game_buttons::huff(view).into_iter().collect(),
        _ => vec![undo],
    };
    if choices.len() < 2 {
        let [draw, resign] = game_buttons::draw_resign(view);
        choices.push(draw.button.does(GameIntent::OfferDraw(side)));
        choices.push(resign.button.does(Action::AskToResign(Some(side))));
    }
    choices.push(game_buttons::menu().icon_only());
    choices
}

fn turned_rect(rect: Rect, pivot: Pos2) -> Rect {
    Rect::from_center_size(pivot - (rect.center() - pivot), rect.size())
}

fn turn_since(ui: &Ui, first: ShapeIdx, pivot: Pos2) {
    let last = ui.painter().add(Shape::Noop);
    let turn = |point: &mut Pos2| *point = pivot - (*point - pivot);
    ui.ctx().graphics_mut(|graphics| {
        for index in first.0..last.0 {
            graphics.entry(ui.layer_id()).mutate_shape(
                ShapeIdx(index),
                |painted| match &mut painted.shape {
                    Shape::Text(text) => {
                        turn(&mut text.pos);
                        text.angle = PI;
                    }
                    Shape::Path(path) => path.points.iter_mut().for_each(turn),
                    Shape::Circle(circle) => turn(&mut circle.center),
                    Shape::Rect(shape) => shape.rect = turned_rect(shape.rect, pivot),
                    _ => {}
                },
            );
        }
    });
}

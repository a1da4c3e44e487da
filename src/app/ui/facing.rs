//! Face to face: a strip for each player of a tablet that lies between them.
//!
//! egui cannot turn a widget round. So the far strip lays its parts out in mirrored places, where
//! egui hit-tests them as usual, and then turns what was painted in each about its own middle.

use std::f32::consts::PI;

use bevy_egui::egui::{Pos2, Rect, Shape, StrokeKind, Ui, UiBuilder, layers::ShapeIdx, vec2};

use super::{
    Gui, status,
    style::{GAP, ROUNDING, TARGET, palette},
    turn_buttons::{self, Choice},
    widgets::{button, cells},
};
use crate::{
    play::{Intent, Narration, narration},
    rules::Side,
};

/// From this width on, the buttons stand beside the words.
const WIDE_STRIP: f32 = 640.0;
/// Below this width, they take two rows.
const NARROW_STRIP: f32 = 330.0;

pub fn show(ui: &mut Ui, gui: &mut Gui) {
    let (room, viewpoint) = (ui.max_rect(), gui.table.viewpoint());
    // Each strip keeps to its player's edge.
    let near = room.with_min_y(room.top().max(room.bottom() - 300.0 * gui.settings.text_scale()));
    let middle = gui.to_ui(gui.layout.window / 2.0);
    ui.set_clip_rect(Rect::EVERYTHING);
    strip(ui, gui, viewpoint, near, None);
    strip(ui, gui, viewpoint.opponent(), near, Some(middle));
}

/// `rect` is the near player's strip. With a `pivot`, everything goes half-way round it.
fn strip(ui: &mut Ui, gui: &mut Gui, side: Side, rect: Rect, pivot: Option<Pos2>) {
    let (palette, is_asked) = (palette(ui.ctx()), gui.session().side_asked() == side);
    let placed = |rect: Rect| pivot.map_or(rect, |pivot| turned_rect(rect, pivot));
    let is_active = is_asked && !gui.session().is_over();
    ui.painter().rect_filled(placed(rect), ROUNDING + 4, palette.panel);
    if is_active {
        ui.painter().rect_stroke(
            placed(rect.shrink(3.0)),
            ROUNDING + 2,
            (2.5, palette.accent),
            StrokeKind::Inside,
        );
    }

    let choices = choices(gui, side, is_asked);
    let per_row = if rect.width() < NARROW_STRIP { 2 } else { choices.len() };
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
        status::clocks(ui, gui);
        status::write(ui, gui, words(gui, side, is_asked), words_rect.height());
    });
    let weights: Vec<f32> = choices.iter().map(|choice| choice.button.weight()).collect();
    let row_at = |row: usize| buttons_rect.translate(vec2(0.0, row as f32 * (TARGET + GAP)));
    let places =
        weights.chunks(per_row).enumerate().flat_map(|(row, weights)| cells(row_at(row), weights));
    for (index, (Choice { button, action }, cell)) in choices.into_iter().zip(places).enumerate() {
        let mut clicked = false;
        part(cell, index + 1, &mut |ui| {
            clicked = button.without_spare_icon().one_line_high(TARGET).clicked(ui)
        });
        if clicked {
            gui.menus.resigning = None;
            action(gui);
        }
    }
}

fn words(gui: &Gui, side: Side, is_asked: bool) -> Narration {
    let words = status::words(gui);
    if gui.menus.resigning == Some(side) {
        Narration {
            headline: format!("Resign, {}?", narration::side_name(gui.session(), side)),
            ..Narration::default()
        }
    } else if gui.session().is_over()
        || gui.session().offer().is_some()
        || gui.table.is_browsing()
        || gui.session().is_paused()
    {
        words
    } else if is_asked {
        Narration {
            headline: format!("Your move, {}", narration::side_name(gui.session(), side)),
            ..words
        }
    } else {
        // What explains a huff is for both players. What to do next is not.
        Narration { headline: format!("You play {side}"), prompt: None, ..words }
    }
}

fn choices(gui: &Gui, side: Side, is_asked: bool) -> Vec<Choice> {
    let ([undo, _], [draw, resign]) =
        (turn_buttons::undo_redo(gui), turn_buttons::draw_resign(gui));
    let mut choices = match turn_buttons::of_the_moment(gui) {
        _ if gui.menus.resigning == Some(side) => {
            return vec![
                button("Cancel").does(|_| {}),
                button("Yes, resign").primary().asks(Intent::Resign(side)),
            ];
        }
        Some(choices)
            if is_asked || (gui.session().is_over() && gui.session().offer().is_none()) =>
        {
            choices
        }
        _ if is_asked => turn_buttons::huff(gui).into_iter().collect(),
        _ => vec![undo],
    };
    if choices.len() < 2 {
        choices.push(draw.button.asks(Intent::OfferDraw(side)));
        choices.push(resign.button.does(move |gui| gui.menus.resigning = Some(side)));
    }
    choices.push(turn_buttons::menu().icon_only());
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

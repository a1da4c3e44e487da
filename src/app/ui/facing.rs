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

pub fn show(ui: &mut Ui, gui: &mut Gui) {
    let (near, viewpoint) = (ui.max_rect(), gui.table.viewpoint());
    let middle = gui.to_ui(gui.layout.window / 2.0);
    ui.set_clip_rect(Rect::EVERYTHING);
    strip(ui, gui, viewpoint, near, None);
    strip(ui, gui, viewpoint.opponent(), near, Some(middle));
}

/// `rect` is the near player's strip. With a `pivot`, everything goes half-way round it.
fn strip(ui: &mut Ui, gui: &mut Gui, side: Side, rect: Rect, pivot: Option<Pos2>) {
    let (palette, is_asked) = (palette(ui.ctx()), gui.session().side_asked() == side);
    let placed = |rect: Rect| pivot.map_or(rect, |pivot| turned_rect(rect, pivot));
    let outline = if is_asked && !gui.session().is_over() {
        (2.0, palette.accent)
    } else {
        (1.0, palette.raised)
    };
    ui.painter().rect(placed(rect), ROUNDING + 4, palette.panel, outline, StrokeKind::Inside);

    let inner = rect.shrink(10.0);
    let (words_rect, buttons_rect) = if inner.width() >= WIDE_STRIP {
        let (left, right) = inner.split_left_right_at_x(inner.right() - 330.0);
        (
            left.with_max_x(left.right() - GAP),
            Rect::from_center_size(right.center(), vec2(right.width(), TARGET)),
        )
    } else {
        inner.split_top_bottom_at_y(inner.bottom() - TARGET)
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
        status::write(ui, gui, words(gui, side, is_asked), words_rect.height())
    });
    let choices = choices(gui, side, is_asked);
    let weights: Vec<f32> = choices.iter().map(|choice| choice.button.weight()).collect();
    for (index, (Choice { button, action }, cell)) in
        choices.into_iter().zip(cells(buttons_rect, &weights)).enumerate()
    {
        let mut clicked = false;
        part(cell, index + 1, &mut |ui| clicked = button.clicked(ui));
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
    } else if is_asked || gui.session().is_over() {
        words
    } else {
        // What explains a huff is for both players. What to do next is not.
        Narration { prompt: None, ..words }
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
        _ if is_asked => turn_buttons::aids(gui).into_iter().take(1).collect(),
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

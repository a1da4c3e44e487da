//! Rotates the UI by 180 degrees, for a player at the far edge of the screen.
//!
//! egui has no rotation. For a page, the pointer is rotated before the pass and the output after
//! it. Where both players have controls at once, each part is laid out in its mirrored position,
//! where egui hit-tests it as usual, and is then rotated about its own centre.

use std::{f32::consts::PI, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{CornerRadius, Event, Pos2, Rect, Shape, Ui, epaint::Primitive, pos2};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, EguiRenderOutput};

use super::widgets::PaintSpan;
use crate::app::shared::{PageStack, layout::Layout};

pub(super) fn plugin(app: &mut App) {
    let is_rotated = |pages: Res<PageStack>| pages.is_rotated();
    let input =
        rotate_pointer.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, input.run_if(is_rotated)).add_systems(
        PostUpdate,
        rotate_output.after(EguiPostUpdateSet::ProcessOutput).run_if(is_rotated),
    );
}

fn rotate_pointer(mut input: Single<&mut EguiInput>, layout: Res<Layout>) {
    for event in &mut input.events {
        if let Event::PointerMoved(pos)
        | Event::PointerButton { pos, .. }
        | Event::Touch { pos, .. } = event
        {
            *pos = rotated(*pos, window_centre(&layout));
        }
    }
}

fn rotate_output(mut output: Single<&mut EguiRenderOutput>, layout: Res<Layout>) {
    let pivot = window_centre(&layout);
    for job in &mut output.paint_jobs {
        job.clip_rect = rotated_rect(job.clip_rect, pivot);
        if let Primitive::Mesh(mesh) = &mut job.primitive {
            for vertex in &mut mesh.vertices {
                vertex.pos = rotated(vertex.pos, pivot);
            }
        }
    }
}

/// Rotates everything that `contents` paints about the centre of `ui`.
pub fn upside_down<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let pivot = ui.max_rect().center();
    let span = PaintSpan::begin(ui, ui.layer_id());
    let result = contents(ui);
    span.for_each(ui, &mut |clipped| rotate_shape(&mut clipped.shape, pivot));
    result
}

pub fn rotate_shape(shape: &mut Shape, pivot: Pos2) {
    let turn = |point: &mut Pos2| *point = rotated(*point, pivot);
    match shape {
        Shape::Text(text) => {
            turn(&mut text.pos);
            text.angle = PI - text.angle;
        }
        Shape::Path(path) => path.points.iter_mut().for_each(turn),
        Shape::LineSegment { points, .. } => points.iter_mut().for_each(turn),
        Shape::Mesh(mesh) => {
            Arc::make_mut(mesh).vertices.iter_mut().for_each(|it| turn(&mut it.pos))
        }
        Shape::Circle(circle) => turn(&mut circle.center),
        Shape::Rect(shape) => {
            shape.rect = rotated_rect(shape.rect, pivot);
            let CornerRadius { nw, ne, sw, se } = shape.corner_radius;
            shape.corner_radius = CornerRadius { nw: se, ne: sw, sw: ne, se: nw };
        }
        Shape::Vec(shapes) => shapes.iter_mut().for_each(|shape| rotate_shape(shape, pivot)),
        _ => {}
    }
}

pub fn window_centre(layout: &Layout) -> Pos2 {
    pos2(layout.window.x, layout.window.y) / (2.0 * layout.zoom)
}

pub fn rotated(point: Pos2, pivot: Pos2) -> Pos2 {
    pivot - (point - pivot)
}

pub fn rotated_rect(rect: Rect, pivot: Pos2) -> Rect {
    Rect::from_min_max(rotated(rect.max, pivot), rotated(rect.min, pivot))
}

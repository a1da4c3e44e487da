//! Lets a part of the UI go out gradually. The part's shapes are kept from each pass, and when its
//! contents are replaced, the old shapes are painted again for a moment. They take no input.

use std::sync::Arc;

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Galley, Painter, Shape, epaint::ClippedShape};

use super::rotation::{rotate_shape, rotated_rect, window_centre};
use crate::app::ui::prelude::*;

#[derive(Clone)]
pub struct Transition {
    id: Id,
    /// Identifies the contents.
    key: Id,
    /// When the contents were replaced.
    since: f64,
    pass: u64,
    window: Rect,
    current: PaintedShapes,
    outgoing: PaintedShapes,
    is_starting: bool,
}

#[derive(Clone, Default)]
struct PaintedShapes {
    shapes: Vec<ClippedShape>,
    /// Whether the whole UI was upside down.
    is_rotated: bool,
}

impl Transition {
    /// Call this and [`Self::end`] in every pass in which the part with this name is shown.
    pub fn begin(ctx: &Context, name: &str, key: Id) -> Self {
        let id = Id::new(("transition", name));
        let now = ctx.input(|input| input.time);
        let pass = ctx.cumulative_pass_nr();
        let window = ctx.content_rect();
        let last = ctx.data_mut(|data| data.remove_temp::<Option<Self>>(id)).flatten();
        let mut transition = match last.filter(|last| last.pass + 1 >= pass) {
            Some(last) if last.key == key => Self { is_starting: false, ..last },
            last => Self {
                id,
                key,
                since: now,
                pass,
                window,
                current: PaintedShapes::default(),
                outgoing: last.map(|last| last.current).unwrap_or_default(),
                is_starting: true,
            },
        };
        // Old shapes would be out of place in a window of another size.
        let has_ended = seconds_since(ctx, transition.since) >= duration::PAGE;
        if transition.window != window || has_ended {
            transition.outgoing = PaintedShapes::default();
        }
        Self { pass, window, ..transition }
    }

    /// Whether the contents were replaced in this pass.
    pub fn is_starting(&self) -> bool {
        self.is_starting
    }

    /// The time on egui's clock at which the contents were replaced.
    pub fn since(&self) -> f64 {
        self.since
    }

    /// How far the old contents have gone out, from 0 to 1.
    pub fn eased(&self, ctx: &Context) -> f32 {
        easing::quadratic_out(progress(ctx, seconds_since(ctx, self.since), duration::PAGE))
    }

    /// Paints the old contents on their way to `gone`, in the orientation that they had.
    pub fn paint_outgoing(&self, painter: &Painter, state: &UiState, gone: PaintTransform) {
        let appearance = gone.partly(self.eased(painter.ctx()));
        let pivot = window_centre(&state.layout);
        for mut clipped in self.outgoing.shapes.iter().cloned() {
            if let Shape::Text(text) = &mut clipped.shape {
                refresh_glyphs(painter, Arc::make_mut(&mut text.galley));
            }
            appearance.apply(&mut clipped);
            if self.outgoing.is_rotated != state.pages.is_rotated() {
                clipped.clip_rect = rotated_rect(clipped.clip_rect, pivot);
                rotate_shape(&mut clipped.shape, pivot);
            }
            painter.with_clip_rect(clipped.clip_rect).add(clipped.shape);
        }
    }

    /// Gives the current contents, which are the shapes in `span`, their appearance.
    pub fn end(
        mut self,
        ctx: &Context,
        state: &UiState,
        span: &PaintSpan,
        appearance: PaintTransform,
    ) {
        span.apply(ctx, appearance);
        self.current.is_rotated = state.pages.is_rotated();
        self.current.shapes.clear();
        span.for_each(ctx, &mut |clipped| self.current.shapes.push(clipped.clone()));
        ctx.data_mut(|data| data.insert_temp(self.id, Some(self)));
    }
}

/// Points kept text at its glyphs' current places in the font atlas. egui rebuilds the atlas when
/// a font is added, when the theme changes, and when it is full.
fn refresh_glyphs(painter: &Painter, kept: &mut Galley) {
    let fresh = painter.layout_job(kept.job.as_ref().clone());
    kept.rows.truncate(fresh.rows.len());
    for (row, fresh_row) in kept.rows.iter_mut().zip(&fresh.rows) {
        let mesh = &mut Arc::make_mut(&mut row.row).visuals.mesh;
        let fresh_vertices = &fresh_row.visuals.mesh.vertices;
        if mesh.vertices.len() != fresh_vertices.len() {
            mesh.clear();
        }
        for (vertex, fresh_vertex) in mesh.vertices.iter_mut().zip(fresh_vertices) {
            vertex.uv = fresh_vertex.uv;
        }
    }
}

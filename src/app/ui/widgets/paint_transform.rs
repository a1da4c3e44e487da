//! Moves, scales and fades shapes that have already been painted. Layout, hit rectangles and the
//! accessibility tree are not affected, so a control is in its final place from its first frame.

use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::epaint::{ClippedShape, shape_transform::adjust_colors};
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{Color32, Context, LayerId, Pos2, Shape, Vec2, lerp};

#[derive(Clone, Copy, PartialEq)]
pub struct PaintTransform {
    transform: TSTransform,
    opacity: f32,
}

/// The shapes that are painted on a layer from [`PaintSpan::begin`] on.
pub struct PaintSpan {
    layer: LayerId,
    first: usize,
}

impl PaintTransform {
    pub const AT_REST: Self = Self { transform: TSTransform::IDENTITY, opacity: 1.0 };
    pub const FADED: Self = Self::AT_REST.with_opacity(0.0);

    pub fn shifted(offset: Vec2) -> Self {
        Self { transform: TSTransform::from_translation(offset), opacity: 1.0 }
    }

    pub fn scaled(scale: f32, about: Pos2) -> Self {
        Self { transform: TSTransform::new((1.0 - scale) * about.to_vec2(), scale), opacity: 1.0 }
    }

    pub const fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// This share of the way from [`Self::AT_REST`] to `self`. The opacity lags, so that little
    /// shows through in the middle of a cross-fade.
    pub fn partly(self, share: f32) -> Self {
        let scale = lerp(1.0..=self.transform.scaling, share);
        let transform = TSTransform::new(share * self.transform.translation, scale);
        Self { transform, opacity: lerp(1.0..=self.opacity, share * share) }
    }

    /// Leaves the clip rectangle where it is.
    pub fn apply_to_shape(self, shape: &mut Shape) {
        shape.transform(self.transform);
        let opacity = self.opacity;
        match shape {
            Shape::Text(text) => text.opacity_factor *= opacity,
            _ if opacity < 1.0 => adjust_colors(shape, move |colour: &mut Color32| {
                *colour = colour.gamma_multiply(opacity);
            }),
            _ => {}
        }
    }

    pub fn apply(self, clipped: &mut ClippedShape) {
        clipped.clip_rect = self.transform * clipped.clip_rect;
        self.apply_to_shape(&mut clipped.shape);
    }
}

impl PaintSpan {
    pub fn begin(ctx: &Context, layer: LayerId) -> Self {
        Self { layer, first: ctx.graphics_mut(|graphics| graphics.entry(layer).next_idx().0) }
    }

    pub fn whole(layer: LayerId) -> Self {
        Self { layer, first: 0 }
    }

    /// egui is locked while `change` runs.
    pub fn for_each(&self, ctx: &Context, change: &mut dyn FnMut(&mut ClippedShape)) {
        ctx.graphics_mut(|graphics| {
            let painted = graphics.entry(self.layer);
            for index in self.first..painted.next_idx().0 {
                painted.mutate_shape(ShapeIdx(index), &mut *change);
            }
        });
    }

    pub fn apply(&self, ctx: &Context, appearance: PaintTransform) {
        if appearance != PaintTransform::AT_REST {
            self.for_each(ctx, &mut |clipped| appearance.apply(clipped));
        }
    }
}

/// How far an animation that began `age` seconds ago has come, from 0 to 1. Asks for the next
/// frame until it has ended.
pub fn progress(ctx: &Context, age: f32, duration: f32) -> f32 {
    if age < duration {
        ctx.request_repaint();
    }
    (age / duration).clamp(0.0, 1.0)
}

/// The seconds since a time on egui's clock, which is `Time<Real>`.
pub fn seconds_since(ctx: &Context, time: f64) -> f32 {
    (ctx.input(|input| input.time) - time) as f32
}

//! An award falls into its place, rebounds and glints.
//!
//! `age` is the time in seconds since the fall began. It is negative before then, and infinite if
//! there is to be no animation.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, Ui, Vec2, lerp};

use super::messages::MessageQueue;
use super::paint_transform::{PaintSpan, PaintTransform, progress};
use crate::app::audio::{PlaySound, Sound};
use crate::app::shared::theme::tokens::{duration, stroke_width};

pub(super) const GOLD: Color32 = Color32::from_rgb(0xf2, 0xc1, 0x4e);
const START_SCALE: f32 = 2.6;
/// How much smaller than its final size the award gets, roughly.
const OVERSHOOT: f32 = 0.3;
const RAYS: u8 = 10;

/// Animates what `paint` paints, which should be the award at rest.
pub fn land(ui: &Ui, age: f32, centre: Pos2, radius: f32, paint: &dyn Fn()) {
    let fallen = progress(ui, age, duration::AWARD_FALL);
    let settled = progress(ui, age - duration::AWARD_FALL, duration::AWARD_SETTLE);
    if fallen == 0.0 {
        return;
    }
    let span = PaintSpan::begin(ui, ui.layer_id());
    paint();
    if settled < 1.0 {
        let rebound = OVERSHOOT * (TAU * settled).sin() * (1.0 - settled).powi(2);
        let scale = lerp(START_SCALE..=1.0, easing::quadratic_in(fallen)) - rebound;
        span.apply(
            ui,
            PaintTransform::scaled(scale, centre).with_opacity(easing::cubic_out(fallen)),
        );
        if fallen == 1.0 {
            paint_glint(ui, centre, radius, settled);
        }
    }
}

/// Plays the impact of the award at `centre`, which lands after `earlier` others and sounds higher
/// than they do. An animation that is hurried to its end is silent.
pub fn play_impact(ui: &Ui, age: f32, centre: Pos2, earlier: usize) {
    let id = ui.id().with(("is falling", centre.x as i32, centre.y as i32));
    let is_falling = age < duration::AWARD_FALL;
    let was_falling =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, false), is_falling));
    if was_falling && !is_falling && age.is_finite() {
        ui.write_message(PlaySound(Sound::Star(earlier)));
    }
}

/// Rays that fly outwards, and a sparkle on the award's shoulder.
pub(super) fn paint_glint(ui: &Ui, centre: Pos2, radius: f32, share: f32) {
    let inner = radius * lerp(1.0..=1.9, easing::quadratic_out(share));
    let outer = radius * lerp(1.3..=1.9, easing::cubic_out(share));
    let stroke = Stroke::new(stroke_width::SELECTED, GOLD.gamma_multiply(1.0 - share * share));
    for ray in 0..RAYS {
        let way = Vec2::angled(TAU * f32::from(ray) / f32::from(RAYS));
        ui.painter().line_segment([centre + inner * way, centre + outer * way], stroke);
    }
    let shoulder = centre + radius * Vec2::new(0.35, -0.35);
    let reach = 0.75 * radius * (PI * share).sin();
    for angle in [share, share + PI / 2.0] {
        let long = reach * Vec2::angled(angle);
        let short = -0.16 * long.rot90();
        let corners = [long, short, -long, -short].map(|offset| shoulder + offset);
        ui.painter().add(Shape::convex_polygon(corners.into(), Color32::WHITE, Stroke::NONE));
    }
}

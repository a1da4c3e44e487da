//! A control gives under a press, and springs back.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Context, Id, LayerId, Pos2, Rect, Response};

use super::paint_transform::{PaintSpan, PaintTransform, progress, seconds_since};
use super::style::reduced_motion;
use crate::app::shared::theme::tokens::{duration, space};

/// A pressed control's longer side shrinks by this much, and by no more than `MAX_SHRINK_SHARE`.
const SHRINK: f32 = 9.0;
const MAX_SHRINK_SHARE: f32 = 0.1;
/// A page that opens within this many frames of a click was opened by it.
const FRAMES_TO_OPEN: u64 = 3;

/// The latest press. There is one at a time, since egui follows one pointer.
#[derive(Clone, Copy)]
struct ControlPress {
    control: Id,
    centre: Pos2,
    is_down: bool,
    /// When the control went down, or was released.
    since: f64,
    /// The last frame in which the control was down, or was released.
    frame: u64,
}

fn latest(ctx: &Context) -> Option<ControlPress> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

/// Whether a control was held down in this frame or the one before.
pub fn is_any_down(ctx: &Context) -> bool {
    latest(ctx).is_some_and(|it| it.is_down && it.frame + 1 >= ctx.cumulative_frame_nr())
}

/// The centre of the control that has just been clicked, by any means.
pub fn just_clicked(ctx: &Context) -> Option<Pos2> {
    let press = latest(ctx)?;
    let is_recent = press.frame + FRAMES_TO_OPEN >= ctx.cumulative_frame_nr();
    (is_recent && !press.is_down).then_some(press.centre)
}

/// How far the control is pressed in, up to 1. It is slightly negative during the rebound.
pub fn depth(response: &Response) -> f32 {
    if !response.sense.senses_click() {
        return 0.0;
    }
    let ctx = &response.ctx;
    let is_down = response.is_pointer_button_down_on() && !response.clicked();
    let mut press = latest(ctx).filter(|it| it.control == response.id);
    let was_down = press.is_some() && is_any_down(ctx);
    if is_down || was_down || response.clicked() {
        let since = match press {
            Some(press) if is_down && was_down => press.since,
            _ => ctx.input(|input| input.time),
        };
        let centre = response.rect.center();
        let frame = ctx.cumulative_frame_nr();
        let current = ControlPress { control: response.id, centre, is_down, since, frame };
        ctx.data_mut(|data| data.insert_temp(Id::NULL, current));
        press = Some(current);
    }
    let Some(press) = press else { return 0.0 };
    let age = seconds_since(ctx, press.since);
    if is_down {
        easing::quadratic_out(progress(ctx, age, duration::PRESS))
    } else {
        // The spring starts from the full depth, so that the quickest tap shows too.
        let released = progress(ctx, age, duration::SPRING_BACK);
        if released < 1.0 {
            1.0 - easing::back_out(easing::quadratic_in_out(released))
        } else {
            0.0
        }
    }
}

/// Shrinks what has been painted within `rect`.
pub fn give(ctx: &Context, layer: LayerId, rect: Rect, depth: f32) {
    if depth == 0.0 || reduced_motion(ctx) {
        return;
    }
    let share = (SHRINK / rect.size().max_elem()).min(MAX_SHRINK_SHARE);
    let pressed = PaintTransform::scaled(1.0 - depth * share, rect.center());
    let bounds = rect.expand(space::XXS);
    PaintSpan::whole(layer).for_each(ctx, &mut |clipped| {
        // Another scroll area's hidden shapes can lie at the same coordinates.
        let is_visible = clipped.clip_rect.intersects(rect);
        if is_visible && bounds.contains_rect(clipped.shape.visual_bounding_rect()) {
            pressed.apply_to_shape(&mut clipped.shape);
        }
    });
}

//! Ignores the second tap of a double tap when the first has put a different button under the
//! finger, such as "Yes, resign". The player has not read that button yet.

use bevy_egui::egui::{Id, Pos2, Response};

use crate::{app::shared::theme::tokens::duration, view::Msg};

const MAX_DISTANCE: f32 = 24.0;
/// Taps this few frames apart also count as a double tap, since slow frames distort the timing.
const FRAMES: u64 = 2;

#[derive(Clone)]
struct Tap {
    label: Msg,
    place: Pos2,
    time: f64,
    frame: u64,
}

/// Whether the button was clicked, other than by a stray second tap. Repeated taps on the same
/// button always count.
pub fn is_deliberate_click(response: &Response, label: &Msg) -> bool {
    if !response.clicked() {
        return false;
    }
    // A click from the keyboard has no position.
    let Some(place) = response.interact_pointer_pos() else { return true };
    let ctx = &response.ctx;
    let id = Id::new("last tap");
    let time = ctx.input(|input| input.time);
    let frame = ctx.cumulative_frame_nr();
    let is_second = ctx.data(|data| data.get_temp::<Tap>(id)).is_some_and(|last| {
        last.label != *label
            && last.place.distance(place) < MAX_DISTANCE
            && (time - last.time < duration::DOUBLE_TAP || frame - last.frame <= FRAMES)
    });
    if !is_second {
        ctx.data_mut(|data| data.insert_temp(id, Tap { label: label.clone(), place, time, frame }));
    }
    !is_second
}

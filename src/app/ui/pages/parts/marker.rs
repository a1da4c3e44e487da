//! The map's marker, which travels on when a stop has opened since the map was last seen.

use bevy_egui::egui::{emath::easing, lerp};

use crate::app::ui::prelude::*;
use crate::storage::Settings;

/// The marker waits until the map has faded in.
const DELAY_SECONDS: f32 = 0.4;
const TRAVEL_SECONDS: f32 = 2.2;
const FIRST_STEP: f32 = 0.001;

/// How far along the route the marker is, in stops. Saves its arrival, so that it travels once.
pub fn distance_travelled(ctx: &Context, state: &UiState) -> f32 {
    let goal = state.achievements().stars.furthest_stop().index();
    let start = usize::from(state.settings.marker_stop);
    if start >= goal {
        return goal as f32;
    }
    // Another dialog may be covering the map.
    if !matches!(state.pages.dialog(), Some(Page::Journey(_))) {
        return start as f32;
    }
    let id = Id::new(("marker's departure", start, goal));
    let now = ctx.input(|input| input.time);
    if reduced_motion(ctx) || ctx.input(|input| input.pointer.any_pressed()) {
        ctx.data_mut(|data| data.insert_temp(id, f64::NEG_INFINITY));
    }
    let since = ctx.data_mut(|data| *data.get_temp_mut_or(id, now));
    let age = seconds_since(ctx, since) - DELAY_SECONDS;
    if age >= TRAVEL_SECONDS {
        ctx.write_message(ChangeSettings(Settings {
            marker_stop: goal as u8,
            ..state.settings.clone()
        }));
        return goal as f32;
    }
    let share = progress(ctx, age, TRAVEL_SECONDS);
    // Never exactly at a stop, so that the view is on the marker while it waits.
    lerp(start as f32 + FIRST_STEP..=goal as f32, easing::sin_in_out(share))
}

//! The board's coordinates. egui draws them, so that the build does not need Bevy's text engine.
//!
//! The border's ornament leaves a gap for each coordinate: see `board/bake/scenery.rs` and
//! `board/effects/frame_tiles.rs`. All three take the positions from `Orientation`.

use bevy_egui::egui::{FontId, LayerId};

use crate::app::ui::prelude::*;

const MIN_FONT_SIZE: f32 = 10.0;
/// The font size, and its maximum, as shares of the distance between points.
const SIZE_SHARE: f32 = 0.19;
const MAX_SIZE_SHARE: f32 = 0.32;
/// A close-up pushes the frame out of the board's area, so the coordinates are gone by this zoom.
const HIDDEN_AT_ZOOM: f32 = 1.03;
const NO_ZOOM: f32 = 1.0;

pub fn paint(ctx: &Context, state: &UiState) {
    let layout = &state.layout;
    let mut painter = ctx.layer_painter(LayerId::background());
    painter.set_opacity((HIDDEN_AT_ZOOM - state.zoom.scale) / (HIDDEN_AT_ZOOM - NO_ZOOM));
    let size = (layout.spacing * SIZE_SHARE)
        .max(font_size::SMALL * layout.zoom * state.settings.text_scale().sqrt());
    // The frame of a large board on a phone is narrow.
    let size = (size.min(layout.spacing * MAX_SIZE_SHARE) / layout.zoom).round();
    if size < MIN_FONT_SIZE && state.pages.is_title() {
        return;
    }
    let font = FontId::proportional(size.max(MIN_FONT_SIZE));
    let orientation = layout.orientation;
    let palette = palette(ctx);
    for (labels, colour) in [
        (orientation.frame_coordinates(), palette.coordinates),
        (orientation.inner_coordinates(), palette.inner_coordinates),
    ] {
        for (label, position) in labels {
            let position = state.board_to_ui(position.into());
            painter.text(position, Align2::CENTER_CENTER, label, font.clone(), colour);
        }
    }
}

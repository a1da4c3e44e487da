//! Paints the count of a chain's captures over the board. `board/effects/chain_count.rs` animates it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::{Query, Result};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Color32, LayerId, Shape, emath::TSTransform, epaint::TextShape};

use crate::app::board::ChainCount;
use crate::app::ui::prelude::*;
use crate::app::ui::widgets::fonts;

/// The text is laid out at one size and then scaled, since each new size would fill the font atlas.
const LAYOUT_FONT_SIZE: f32 = 96.0;
/// The outline is copies of the text, this far from it as a share of the font size.
const OUTLINE_WIDTH: f32 = 0.06;
const OUTLINE_COPIES: u8 = 12;
/// More copies, close together, make the letters bold.
const EXTRA_WEIGHT: f32 = 0.018;
const SLANT: f32 = -0.1;

pub fn paint(mut contexts: EguiContexts, state: UiState, counts: Query<&ChainCount>) -> Result {
    let ctx = contexts.ctx_mut()?;
    if counts.is_empty() || !fonts::are_ready(ctx) {
        return Ok(());
    }
    let painter = ctx.layer_painter(LayerId::background());
    for count in counts {
        let font = fonts::heading_font(LAYOUT_FONT_SIZE);
        let text = painter.layout_no_wrap(format!("×{}", count.count), font, Color32::PLACEHOLDER);
        let centre = state.board_to_ui(count.position);
        let is_upside_down = state.board_to_ui(count.position + count.up).y > centre.y;
        let angle = if is_upside_down { SLANT + PI } else { SLANT };
        let size = count.size * state.layout.spacing / state.layout.zoom;
        let to_screen = TSTransform::new(centre.to_vec2(), size / LAYOUT_FONT_SIZE);
        let layers = [(palette(ctx).mark_outline, OUTLINE_WIDTH), (count.colour, EXTRA_WEIGHT)];
        for (colour, spread) in layers {
            for copy in 0..OUTLINE_COPIES {
                let direction = Vec2::angled(TAU * f32::from(copy) / f32::from(OUTLINE_COPIES));
                let corner = direction * spread * LAYOUT_FONT_SIZE - text.size() / 2.0;
                let copy = TextShape::new(corner.to_pos2(), text.clone(), colour);
                let mut shape =
                    Shape::from(copy.with_angle_and_anchor(angle, Align2::CENTER_CENTER));
                shape.transform(to_screen);
                painter.add(shape);
            }
        }
    }
    Ok(())
}

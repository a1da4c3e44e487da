//! The letters and numbers on the board's frame. egui writes them, which spares us Bevy's text engine.

use bevy::math::Vec2;
use bevy_egui::egui::{Align2, Context, FontId, LayerId};

use super::{view::View, widgets::palette};
use crate::{
    app::shared::layout::spot,
    rules::{Point, board::SIZE},
};

/// From the centre to the middle of the frame, in board units.
const FRAME: f32 = 2.645;

pub fn paint(ctx: &Context, view: &View) {
    let painter = ctx.layer_painter(LayerId::background());
    let font = FontId::proportional(
        (view.layout.spacing * 0.19 / view.layout.zoom)
            .max(13.0 * view.settings().text_scale().sqrt())
            .round(),
    );
    for point in (0..SIZE).filter_map(|index| Point::new(index, index)) {
        let at = spot(point, view.table().viewpoint());
        for (label, place) in
            point.to_string().chars().zip([Vec2::new(at.x, -FRAME), Vec2::new(-FRAME, at.y)])
        {
            let place = view.to_ui(view.layout.to_window(place));
            painter.text(
                place,
                Align2::CENTER_CENTER,
                label,
                font.clone(),
                palette(ctx).coordinates,
            );
        }
    }
}

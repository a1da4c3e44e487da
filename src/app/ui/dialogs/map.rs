//! The journey's map: the land as a mosaic, the route, and a marker for each stop.

use bevy_egui::egui::{Align2, Mesh, Pos2, Rect, Shape, Ui, Vec2, vec2};

use super::body;
use crate::{
    app::ui::widgets::{Icon, Prose, TARGET, control, palette},
    journey::{Stop, stops},
    progress::Stars,
    view::{Msg, Part, names},
};

/// A `#` for each tile of land. It was drawn from Natural Earth, which is in the public domain.
const LAND: &str = include_str!("../../../../assets/map.txt");
const TILES: Vec2 = vec2(94.0, 38.0);
const DEGREES_A_TILE: f32 = 2.5;
/// Its upper left corner, in degrees east and north.
const CORNER: Vec2 = vec2(-130.0, 65.0);
/// On a phone. The markers keep their distance from their lands at any other size.
const SMALLEST_TILE: f32 = 3.5;

/// Returns the stop that was clicked.
pub fn show(ui: &mut Ui, stars: &Stars, chosen: &Stop) -> Option<&'static Stop> {
    let tallest = (0.36 * body::height(ui, 0.0) / TILES.y).max(SMALLEST_TILE);
    let tile = (ui.available_width() / TILES.x).min(tallest);
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), tile * TILES.y));
    let (rect, palette) = (Rect::from_center_size(place.center(), tile * TILES), palette(ui.ctx()));
    let in_tiles = |[east, north]: [i16; 2]| {
        (vec2(east.into(), north.into()) - CORNER) * vec2(1.0, -1.0) / DEGREES_A_TILE
    };
    let land_of = |stop: &Stop| rect.min + tile * in_tiles(stop.place);

    ui.painter().rect_filled(place, 8, palette.well());
    paint_land(ui, rect.min, tile);
    for [from, to] in stops().array_windows() {
        let ink =
            if stars.is_open(to) { palette.accent } else { palette.soft_text.gamma_multiply(0.4) };
        ui.painter().extend(Shape::dotted_line(&arc(land_of(from), land_of(to)), ink, 6.0, 1.2));
    }
    let mut clicked = None;
    for stop in stops() {
        let offset = SMALLEST_TILE * (in_tiles(stop.marker) - in_tiles(stop.place));
        let centre = land_of(stop) + offset;
        let ink = if stars.is_open(stop) { palette.accent } else { palette.soft_text };
        ui.painter().line_segment([land_of(stop), centre], (1.2, ink));
        ui.painter().circle(land_of(stop), 3.2, ink, (1.0, palette.panel));
        let (fill, mark) = if stop == chosen { (ink, palette.panel) } else { (palette.panel, ink) };
        ui.painter().circle(centre, 14.0, fill, (1.5, ink));
        let target = Rect::from_center_size(centre, Vec2::splat(TARGET));
        if stars.is_open(stop) {
            let number = Prose::default().line(Msg::verbatim(stop.index() + 1), 15.0, mark);
            number.show(ui, target.shrink(11.0), Align2::CENTER_CENTER);
        } else {
            Icon::Lock.paint_sized(ui.painter(), centre, 14.0, mark);
        }
        if control(ui, target, &names::of_stop(stop, Part::Name)) {
            clicked = Some(stop);
        }
    }
    clicked
}

fn paint_land(ui: &Ui, corner: Pos2, tile: f32) {
    let (palette, mut mesh) = (palette(ui.ctx()), Mesh::default());
    for (y, row) in LAND.lines().enumerate() {
        for (x, _) in row.match_indices('#') {
            let min = corner + tile * vec2(x as f32, y as f32);
            // No two neighbours have quite the same glaze.
            let glaze = 0.1 + 0.05 * ((7 * x + 13 * y + x * y) % 5) as f32;
            let colour = palette.border.lerp_to_gamma(palette.accent, glaze);
            mesh.add_colored_rect(Rect::from_min_size(min, Vec2::splat(0.84 * tile)), colour);
        }
    }
    ui.painter().add(mesh);
}

/// Bowed, as a route is on a chart.
fn arc(from: Pos2, to: Pos2) -> Vec<Pos2> {
    let at = |share: f32| from.lerp(to, share) + 0.3 * share * (1.0 - share) * (to - from).rot90();
    (0..=16).map(|step| at(step as f32 / 16.0)).collect()
}

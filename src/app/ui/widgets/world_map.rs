//! The journey's map, with its route and the marker that travels along it.

use std::f32::consts::PI;

use bevy_egui::egui::epaint::QuadraticBezierShape;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::illustration::{illustration_mesh, paint_illustration};
use crate::journey::{Stop, stops};

/// The colour at the edges of `world.svg`, which goes on beyond them.
const SEA: Color32 = Color32::from_rgb(0x1c, 0x61, 0x85);
pub const ROUTE: Color32 = Color32::from_rgb(0xff, 0xd2, 0x63);
pub const OUTLINE: Color32 = Color32::from_rgb(0x14, 0x1a, 0x24);
const POINTS_PER_LEG: usize = 32;
/// The least and the most egui points for each of the map's units.
const MIN_SCALE: f32 = 0.62;
const MAX_SCALE: f32 = 1.4;
// In the units of `world.svg`.
const WORLD_SIZE: Vec2 = vec2(1500.0, 1000.0);
const VIGNETTE_SIZE: f32 = 150.0;
/// What has to be in view on each side of a stop: its vignette, and its name.
const STOP_MARGIN: Vec2 = vec2(110.0, 130.0);
const MARKER_SIZE: f32 = 76.0;
/// At a stop, the marker stands aside from the vignette.
const MARKER_AT_STOP: Vec2 = vec2(-80.0, 22.0);

pub struct WorldMap {
    corner: Pos2,
    scale: f32,
}

impl WorldMap {
    /// The place to centre in `area`: the nearest one to the middle of the route that keeps
    /// `place` well in view.
    pub fn focus(area: Rect, place: Pos2) -> Pos2 {
        let slack = (area.size() / 2.0 / scale_for(area) - STOP_MARGIN).max(Vec2::ZERO);
        Rect::from_center_size(place, 2.0 * slack).clamp(route_bounds().center())
    }

    pub fn around(area: Rect, focus: Pos2) -> Self {
        let scale = scale_for(area);
        Self { corner: area.center() - scale * focus.to_vec2(), scale }
    }

    /// A place on the route, in the map's units. `distance` counts stops from the first, so 1.5 is
    /// halfway from the second to the third.
    pub fn place_on_route(distance: f32) -> Pos2 {
        let from = &stops()[(distance as usize).min(stops().len() - 1)];
        let Some(to) = stops().get(from.index() + 1) else { return place_of(from) };
        let bend = to.bend.map_or(place_of(to), |[x, y]| pos2(x.into(), y.into()));
        let points = [place_of(from), bend, place_of(to)];
        QuadraticBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE)
            .sample(distance.fract())
    }

    pub fn vignette_rect(&self, stop: &Stop) -> Rect {
        Rect::from_center_size(
            self.on_screen(place_of(stop)),
            Vec2::splat(self.scale * VIGNETTE_SIZE),
        )
    }

    /// The route is a solid line for the distance `travelled`, and dotted from there on.
    pub fn paint(&self, painter: &Painter, travelled: f32) {
        painter.rect_filled(painter.ctx().content_rect(), 0, SEA);
        let world = Rect::from_min_size(self.corner, self.scale * WORLD_SIZE);
        paint_illustration(painter, "world", world, Color32::WHITE);
        let steps = 0..=POINTS_PER_LEG * (stops().len() - 1);
        let distances = steps.map(|step| step as f32 / POINTS_PER_LEG as f32);
        let at = |distance| self.on_screen(Self::place_on_route(distance));
        let route = Vec::from_iter(distances.clone().map(at));
        painter.extend(Shape::dotted_line(&route, OUTLINE, 12.0, 3.6));
        painter.extend(Shape::dotted_line(&route, Color32::WHITE, 12.0, 2.4));
        let behind = distances.take_while(|&distance| distance < travelled).chain([travelled]);
        let behind = Vec::from_iter(behind.map(at));
        painter.line(behind.clone(), (8.0, OUTLINE));
        painter.line(behind, (5.0, ROUTE));
    }

    pub fn paint_marker(&self, painter: &Painter, travelled: f32) {
        let under_way = (3.0 * (PI * travelled.fract()).sin()).min(1.0);
        let place = Self::place_on_route(travelled);
        let centre = self.on_screen(place + (1.0 - under_way) * MARKER_AT_STOP);
        let rect = Rect::from_center_size(centre, Vec2::splat(self.scale * MARKER_SIZE));
        let Some(mut boat) = illustration_mesh(painter.ctx(), "marker", rect, Color32::WHITE)
        else {
            return;
        };
        // The boat is drawn facing right.
        if Self::place_on_route(travelled.ceil()).x < place.x {
            boat.vertices.iter_mut().for_each(|vertex| vertex.uv.x = 1.0 - vertex.uv.x);
        }
        painter.add(boat);
    }

    fn on_screen(&self, place: Pos2) -> Pos2 {
        self.corner + self.scale * place.to_vec2()
    }
}

fn place_of(stop: &Stop) -> Pos2 {
    stop.place.map(f32::from).into()
}

fn route_bounds() -> Rect {
    Rect::from_points(&Vec::from_iter(stops().iter().map(place_of))).expand2(STOP_MARGIN)
}

/// The whole route fits in `area`, unless that would make the vignettes too small.
fn scale_for(area: Rect) -> f32 {
    (area.size() / route_bounds().size()).min_elem().clamp(MIN_SCALE, MAX_SCALE)
}

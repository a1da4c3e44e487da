//! The world map, drawn as a mosaic, with the journey's route on it.

use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, Shape, TextureHandle,
    TextureOptions, Vec2, pos2, vec2,
};

use crate::journey::{Stop, stops, world_map};

/// The sea's colours, from the coast outwards.
const SEA: [Color32; world_map::MAX_DEPTH] = [
    Color32::from_rgb(0x3a, 0x93, 0xa6),
    Color32::from_rgb(0x27, 0x78, 0x95),
    Color32::from_rgb(0x1c, 0x61, 0x85),
    Color32::from_rgb(0x16, 0x4e, 0x74),
];
const SAND: Color32 = Color32::from_rgb(0xe3, 0xcd, 0x9c);
const GROUT: Color32 = Color32::from_rgba_premultiplied(2, 8, 14, 56);
pub const ROUTE: Color32 = Color32::from_rgb(0xff, 0xd2, 0x63);
pub const OUTLINE: Color32 = Color32::from_rgb(0x14, 0x1a, 0x24);
/// How far an open stop's colour spreads over the land, in tiles.
const SPREAD: f32 = 19.0;
const TILES: Vec2 = vec2(world_map::SIZE[0] as f32, world_map::SIZE[1] as f32);

pub struct WorldMap {
    corner: Pos2,
    tile: f32,
}

pub fn stop_colour(stop: &Stop) -> Color32 {
    let [red, green, blue] = stop.tint;
    Color32::from_rgb(red, green, blue)
}

impl WorldMap {
    /// The point, in tiles, to centre in `area`: the nearest one to the middle of the route that
    /// keeps `stop` well in view.
    pub fn focus(ctx: &Context, area: Rect, stop: &Stop) -> Pos2 {
        let route = Rect::from_points(&Vec::from_iter(stops().iter().map(in_tiles)));
        let slack = (area.size() / 2.0 - vec2(130.0, 80.0)).max(Vec2::ZERO) / tile_size(ctx);
        Rect::from_center_size(in_tiles(stop), 2.0 * slack).clamp(route.center())
    }

    pub fn around(ctx: &Context, area: Rect, focus: Pos2) -> Self {
        let tile = tile_size(ctx);
        let window = ctx.content_rect();
        // Only x is clamped: the map's sides cut through land, but above and below it is only sea.
        let mut corner = area.center() - tile * focus.to_vec2();
        corner.x = corner.x.max(window.right() - tile * TILES.x).min(window.left());
        Self { corner: (corner * ctx.pixels_per_point()).round() / ctx.pixels_per_point(), tile }
    }

    pub fn stop_position(&self, stop: &Stop) -> Pos2 {
        self.corner + self.tile * in_tiles(stop).to_vec2()
    }

    /// The first `open` stops are coloured, and the route between them is a solid line.
    pub fn paint(&self, painter: &Painter, open: usize) {
        let ctx = painter.ctx();
        let window = ctx.content_rect();
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.rect_filled(window, 0, SEA[world_map::MAX_DEPTH - 1]);
        let map = Rect::from_min_size(self.corner, self.tile * TILES);
        painter.image(tile_texture(ctx, open).id(), map, whole, Color32::WHITE);
        self.paint_grout(painter, window);
        for [from, to] in stops().array_windows() {
            let start = self.stop_position(from);
            let end = self.stop_position(to);
            let world = map.width();
            // The shorter way round may leave the map on one side and come back on the other.
            let wrap = vec2(world * ((end.x - start.x) / world).round(), 0.0);
            paint_leg(painter, start, end - wrap, to.index() < open);
            if wrap != Vec2::ZERO {
                paint_leg(painter, start + wrap, end, to.index() < open);
            }
        }
    }

    fn paint_grout(&self, painter: &Painter, window: Rect) {
        let mut mesh = Mesh::default();
        let width = 1.0 / painter.pixels_per_point();
        let joints = |corner: f32, end: f32| {
            let places = (0..).map(move |it| corner.rem_euclid(self.tile) + self.tile * it as f32);
            places.take_while(move |&at| at < end).map(|at| at..=at + width)
        };
        for across in joints(self.corner.x, window.right()) {
            mesh.add_colored_rect(Rect::from_x_y_ranges(across, window.y_range()), GROUT);
        }
        for down in joints(self.corner.y, window.bottom()) {
            mesh.add_colored_rect(Rect::from_x_y_ranges(window.x_range(), down), GROUT);
        }
        painter.add(mesh);
    }
}

/// A whole number of pixels, since otherwise the lines between tiles would form a moiré pattern.
fn tile_size(ctx: &Context) -> f32 {
    let least = (ctx.content_rect().size() / TILES).max_elem().max(5.0);
    (least * ctx.pixels_per_point()).ceil() / ctx.pixels_per_point()
}

fn in_tiles(stop: &Stop) -> Pos2 {
    world_map::tile_at(stop.coordinates).map(|index| index as f32 + 0.5).into()
}

/// A texture with one texel for each tile, rebuilt only when another stop opens.
fn tile_texture(ctx: &Context, open: usize) -> TextureHandle {
    let id = Id::new("map tiles");
    if let Some((was_open, texture)) = ctx.data(|data| data.get_temp::<(usize, TextureHandle)>(id))
        && was_open == open
    {
        return texture;
    }
    let [columns, rows] = world_map::SIZE;
    let tiles = (0..rows).flat_map(|y| (0..columns).map(move |x| tile_colour([x, y], open)));
    let image = ColorImage::new(world_map::SIZE, tiles.collect());
    let texture = ctx.load_texture("map tiles", image, TextureOptions::NEAREST);
    ctx.data_mut(|data| data.insert_temp(id, (open, texture.clone())));
    texture
}

fn tile_colour(tile: [usize; 2], open: usize) -> Color32 {
    // Vary each tile's shade a little, as in a real mosaic.
    let noise = (Id::new(tile).value() % 256) as f32 / 256.0;
    let colour = match world_map::sea_depth(tile) {
        0 => {
            let at = Pos2::from(tile.map(|index| index as f32));
            let colours =
                stops().iter().take(open).map(|it| (in_tiles(it).distance(at), stop_colour(it)));
            let (distance, tint) =
                colours.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((SPREAD, SAND));
            SAND.lerp_to_gamma(tint, (1.3 - distance / SPREAD - 0.3 * noise).clamp(0.0, 0.9))
        }
        depth => SEA[depth - 1],
    };
    colour.lerp_to_gamma(OUTLINE, 0.13 * noise)
}

/// Paints one leg of the route as an arc.
fn paint_leg(painter: &Painter, from: Pos2, to: Pos2, is_open: bool) {
    let at = |share: f32| from.lerp(to, share) + 0.4 * share * (1.0 - share) * (to - from).rot90();
    let leg = Vec::from_iter((0..=32).map(|step| at(step as f32 / 32.0)));
    if is_open {
        painter.line(leg.clone(), (7.0, OUTLINE));
        painter.line(leg, (4.0, ROUTE));
    } else {
        painter.extend(Shape::dotted_line(&leg, OUTLINE, 12.0, 3.8));
        painter.extend(Shape::dotted_line(&leg, Color32::WHITE, 12.0, 2.4));
    }
}

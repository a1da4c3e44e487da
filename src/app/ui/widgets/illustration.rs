//! The drawings in `assets/emblems`, `assets/map` and `assets/caravan`. `build/svg.rs` reduces each to a list of
//! paths, which are rasterised here at the size that the screen needs.

use std::{collections::HashMap, sync::Arc, task::Poll};

use bevy::prelude::{Local, ResMut, Result};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Rect, TextureHandle, TextureOptions,
};
use serde::Deserialize;
use vello_cpu::kurbo::{Affine, BezPath, Cap, Join, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources, color::AlphaColor, peniko::Fill};

use super::textures::WHOLE_TEXTURE;
use crate::app::shared::Downloads;

const FILES: [&str; 3] = ["emblems.json", "map.json", "caravan.json"];
/// Widths are rounded up to this many steps for each doubling, so that resizing makes few textures.
const WIDTHS_PER_DOUBLING: f32 = 3.0;
const MIN_WIDTH: f32 = 16.0;
/// The largest texture that every WebGL2 device has.
const MAX_WIDTH: f32 = 2048.0;

#[derive(Deserialize)]
struct Drawing {
    size: [f64; 2],
    shapes: Vec<DrawnShape>,
}

#[derive(Deserialize)]
struct DrawnShape {
    /// SVG path data.
    path: String,
    transform: Option<[f64; 6]>,
    fill: Option<ShapeFill>,
    stroke: Option<ShapeStroke>,
}

#[derive(Deserialize)]
struct ShapeFill {
    colour: [u8; 4],
    is_even_odd: bool,
}

#[derive(Deserialize)]
struct ShapeStroke {
    colour: [u8; 4],
    width: f64,
    cap: String,
    join: String,
    dashes: Vec<f64>,
}

/// Puts the drawings in egui's data as soon as they have been downloaded.
pub(in crate::app::ui) fn load_illustrations(
    mut contexts: EguiContexts,
    mut downloads: ResMut<Downloads>,
    mut loaded: Local<Vec<&'static str>>,
) -> Result {
    for file in FILES {
        if !loaded.contains(&file)
            && let Poll::Ready(Ok(bytes)) = downloads.get(file)
        {
            loaded.push(file);
            let drawings: HashMap<String, Drawing> =
                serde_json::from_slice(bytes).unwrap_or_default();
            contexts.ctx_mut()?.data_mut(|data| {
                for (name, drawing) in drawings {
                    data.insert_temp(Id::new(name.as_str()), Arc::new(drawing));
                }
            });
        }
    }
    Ok(())
}

/// `name` is the SVG file's, without its extension. Paints nothing while that is being downloaded.
pub fn paint_illustration(painter: &Painter, name: &str, rect: Rect, tint: Color32) {
    painter.extend(illustration_mesh(painter.ctx(), name, rect, tint).map(Into::into));
}

/// For a caller that moves the corners, or paints a substitute.
pub fn illustration_mesh(ctx: &Context, name: &str, rect: Rect, tint: Color32) -> Option<Mesh> {
    let pixels = (rect.width() * ctx.pixels_per_point()).clamp(MIN_WIDTH, MAX_WIDTH);
    let width = ((pixels.log2() * WIDTHS_PER_DOUBLING).ceil() / WIDTHS_PER_DOUBLING).exp2() as u16;
    let mut mesh = Mesh::with_texture(texture(ctx, name, width)?.id());
    mesh.add_rect_with_uv(rect, WHOLE_TEXTURE, tint);
    Some(mesh)
}

fn texture(ctx: &Context, name: &str, width: u16) -> Option<TextureHandle> {
    let id = Id::new((name, width));
    if let Some(texture) = ctx.data(|data| data.get_temp(id)) {
        return Some(texture);
    }
    let drawing: Arc<Drawing> = ctx.data(|data| data.get_temp(Id::new(name)))?;
    let texture = ctx.load_texture(name, drawing.rasterise(width), TextureOptions::LINEAR);
    ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
    Some(texture)
}

impl Drawing {
    fn rasterise(&self, width: u16) -> ColorImage {
        let scale = f64::from(width) / self.size[0];
        let height = (scale * self.size[1]).round() as u16;
        let mut context = RenderContext::new(width, height);
        for shape in &self.shapes {
            let transform = shape.transform.map_or(Affine::IDENTITY, Affine::new);
            context.set_transform(transform.then_scale(scale));
            shape.draw(&mut context);
        }
        let mut pixmap = Pixmap::new(width, height);
        context.render(&mut pixmap, &mut Resources::new());
        ColorImage::from_rgba_premultiplied(
            [width.into(), height.into()],
            pixmap.data_as_u8_slice(),
        )
    }
}

impl DrawnShape {
    fn draw(&self, context: &mut RenderContext) {
        let Ok(path) = BezPath::from_svg(&self.path) else { return };
        let paint =
            |[red, green, blue, alpha]: [u8; 4]| AlphaColor::from_rgba8(red, green, blue, alpha);
        if let Some(fill) = &self.fill {
            context.set_paint(paint(fill.colour));
            context.set_fill_rule(if fill.is_even_odd { Fill::EvenOdd } else { Fill::NonZero });
            context.fill_path(&path);
        }
        if let Some(stroke) = &self.stroke {
            context.set_paint(paint(stroke.colour));
            context.set_stroke(stroke.style());
            context.stroke_path(&path);
        }
    }
}

impl ShapeStroke {
    fn style(&self) -> Stroke {
        let cap = match self.cap.as_str() {
            "Round" => Cap::Round,
            "Square" => Cap::Square,
            _ => Cap::Butt,
        };
        let join = match self.join.as_str() {
            "Round" => Join::Round,
            "Bevel" => Join::Bevel,
            _ => Join::Miter,
        };
        Stroke::new(self.width).with_caps(cap).with_join(join).with_dashes(0.0, &self.dashes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{caravan, journey, platform, record::Level};

    fn drawings(file: &str) -> HashMap<String, Drawing> {
        let Poll::Ready(Ok(bytes)) = platform::fetch_extra(file) else { panic!("{file}") };
        serde_json::from_slice(&bytes).unwrap()
    }

    #[test]
    fn every_opponent_level_stop_and_gift_has_a_drawing_of_its_own() {
        let [emblems, map, of_caravan] = FILES.map(drawings);
        let opponents = journey::opponents().map(|it| it.id.clone());
        let levels = Level::all().map(|level| format!("level-{}", level.number()));
        let emblems = opponents.chain(levels).map(|name| (emblems.get(&name), name));
        let vignettes = journey::stops().iter().map(|stop| (map.get(&stop.id), stop.id.clone()));
        let gifts = caravan::content().gifts.iter().map(|gift| format!("gift-{}", gift.id));
        let gifts = gifts.map(|name| (of_caravan.get(&name), name));
        let mut pictures = Vec::new();
        for (drawing, name) in emblems.chain(vignettes).chain(gifts) {
            let picture = drawing.unwrap_or_else(|| panic!("{name}.svg is missing")).rasterise(40);
            let covered = picture.pixels.iter().filter(|pixel| pixel.is_opaque()).count();
            assert!(covered > 40 * 40 / 3 && !pictures.contains(&picture), "{name}");
            pictures.push(picture);
        }
    }

    #[test]
    fn every_path_can_be_read() {
        for (name, drawing) in FILES.into_iter().flat_map(drawings) {
            assert!(drawing.shapes.iter().all(|it| BezPath::from_svg(&it.path).is_ok()), "{name}");
        }
    }
}

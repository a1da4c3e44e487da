//! Text in the system's fonts. egui cannot draw their colours, nor a browser's fonts at all, so such
//! text is a picture, over a gap that is left for it in the galley.

use bevy_egui::egui::{
    Color32, ColorImage, Context, FontId, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions,
    Vec2, vec2,
};

use super::textures::WHOLE_TEXTURE;
use crate::platform::{self, TextImage};
use crate::text::fallback;

/// The font size in pixels at which widths are measured.
const MEASURING_SIZE: f32 = 48.0;
/// Larger text is scaled up.
const MAX_SIZE: f32 = 96.0;

/// A part of a text that none of our fonts has.
pub(super) struct SystemText {
    pub text: String,
    pub size: f32,
    pub colour: Color32,
}

#[derive(Clone)]
struct TextTexture {
    handle: TextureHandle,
    is_coloured: bool,
}

pub(super) fn is_missing(ctx: &Context, letter: char) -> bool {
    fallback::is_missing(letter, |it| ctx.fonts_mut(|all| all.has_glyph(&FontId::default(), it)))
}

impl SystemText {
    pub fn width(&self, ctx: &Context) -> f32 {
        let id = Id::new(("system text", &self.text));
        let ems = ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
            let image = platform::draw_text(&self.text, MEASURING_SIZE as u32);
            let ems = image.width as f32 / MEASURING_SIZE - 2.0 * TextImage::SIDE_MARGIN;
            ctx.data_mut(|data| data.insert_temp(id, ems));
            ems
        });
        ems * self.size
    }

    /// `start` is where the text begins, halfway up its line.
    pub fn paint(&self, painter: &Painter, start: Pos2) {
        let ctx = painter.ctx();
        let scale = ctx.pixels_per_point();
        let pixels = (self.size * scale).round().max(1.0);
        let TextTexture { handle, is_coloured } = self.texture(ctx, pixels.min(MAX_SIZE) as u32);
        let size = handle.size_vec2() * (pixels / MAX_SIZE).max(1.0) / scale;
        let corner = start + vec2(self.width(ctx), 0.0) / 2.0 - size / 2.0;
        // On whole pixels, the picture is not blurred.
        let corner = Vec2::round(corner.to_vec2() * scale) / scale;
        let tint =
            if is_coloured { Color32::from_white_alpha(self.colour.a()) } else { self.colour };
        painter.image(
            handle.id(),
            Rect::from_min_size(corner.to_pos2(), size),
            WHOLE_TEXTURE,
            tint,
        );
    }

    fn texture(&self, ctx: &Context, size: u32) -> TextTexture {
        let id = Id::new(("system text", &self.text, size));
        if let Some(texture) = ctx.data(|data| data.get_temp(id)) {
            return texture;
        }
        let TextImage { width, height, rgba } = platform::draw_text(&self.text, size);
        let is_coloured =
            rgba.as_chunks().0.iter().any(|&[r, g, b, a]| a > 128 && r.min(g).min(b) < 200);
        let image = ColorImage::from_rgba_unmultiplied([width, height], &rgba);
        let handle = ctx.load_texture(&self.text, image, TextureOptions::LINEAR);
        let texture = TextTexture { handle, is_coloured };
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    }
}

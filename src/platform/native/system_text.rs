//! Draws text with the fonts that are installed.

use std::sync::{LazyLock, Mutex, PoisonError};

use cosmic_text::{Attrs, Buffer, Color, FontSystem, Metrics, Shaping, SwashCache};

use crate::platform::TextImage;

/// Listing the system's fonts takes a while, and most players never need them.
static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| FontSystem::new().into());

/// `size` is the font's, in pixels. Without any font, the picture is empty.
pub fn draw_text(text: &str, size: u32) -> TextImage {
    let fonts = &mut *FONTS.lock().unwrap_or_else(PoisonError::into_inner);
    let size = size as f32;
    let mut buffer = Buffer::new_empty(Metrics::new(size, size));
    // cosmic-text panics if it has to shape text with no font at all.
    if !fonts.db().is_empty() {
        buffer.set_text(text, &Attrs::new(), Shaping::Advanced, None);
        buffer.shape_until_scroll(fonts, false);
    }
    let glyphs = Vec::from_iter(buffer.layout_runs().flat_map(|line| line.glyphs));
    let advance: f32 = glyphs.iter().map(|glyph| glyph.w).sum();
    let margin = TextImage::SIDE_MARGIN * size;
    let width = ((advance + 2.0 * margin).ceil() as usize).min(TextImage::MAX_WIDTH);
    let height = (TextImage::HEIGHT * size) as usize;

    let mut pixels = vec![[0; 4]; width * height];
    let mut cache = SwashCache::new();
    for glyph in glyphs {
        let glyph = glyph.physical((margin, TextImage::BASELINE * size), 1.0);
        cache.with_pixels(fonts, glyph.cache_key, Color::rgb(255, 255, 255), |x, y, colour| {
            let (x, y) = (glyph.x + x, glyph.y + y);
            if (0..width as i32).contains(&x) && (0..height as i32).contains(&y) {
                // Where two glyphs overlap, the more opaque one shows.
                let pixel = &mut pixels[y as usize * width + x as usize];
                if colour.a() > pixel[3] {
                    *pixel = colour.as_rgba();
                }
            }
        });
    }
    TextImage { width, height, rgba: pixels.into_flattened() }
}

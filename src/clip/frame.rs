//! A clip's frames, and how they are cut from screenshots.

/// A clip has at most this many pixels, whatever the shape of its board.
const MAX_PIXELS: f32 = 400.0 * 400.0;

pub(super) type Rgb = [u8; 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClipFrame {
    /// Width and height.
    pub size: [u16; 2],
    /// Row by row, from the top.
    pub pixels: Vec<Rgb>,
}

/// A screenshot of the whole window, with four bytes to a pixel.
pub struct WindowPixels<'a> {
    pub size: [usize; 2],
    pub bytes: &'a [u8],
    /// Whether blue comes first in a pixel, and not red.
    pub is_bgra: bool,
}

/// The window's pixels that one pixel of the clip covers, along one axis.
struct PixelWeights {
    first: usize,
    /// They add up to 1.
    weights: Vec<f32>,
}

/// The size of a clip of an area of this many pixels. A small area is not enlarged.
pub fn clip_size([width, height]: [f32; 2]) -> [u16; 2] {
    let scale = (MAX_PIXELS / (width * height)).sqrt().min(1.0);
    [width, height].map(|length| ((length * scale).round() as u16).max(1))
}

impl WindowPixels<'_> {
    /// Scales the area from `min` to `max`, given as shares of the window's size, to `size`.
    /// Returns `None` if the screenshot is empty, as that of a hidden window is.
    pub fn crop(&self, min: [f32; 2], max: [f32; 2], size: [u16; 2]) -> Option<ClipFrame> {
        let [width, height] = self.size;
        let (source, _) = self.bytes.as_chunks::<4>();
        if source.len() != width * height || source.iter().all(|&pixel| pixel == [0; 4]) {
            return None;
        }
        let [columns, rows] =
            [0, 1].map(|axis| pixel_weights(min[axis], max[axis], self.size[axis], size[axis]));
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for row in &rows {
            for column in &columns {
                // Starting from a half makes the cast below round to the nearest value.
                let [mut red, mut green, mut blue] = [0.5; 3];
                for (y, row_weight) in (row.first..).zip(&row.weights) {
                    let line = &source[y * width + column.first..];
                    for (pixel, column_weight) in line.iter().zip(&column.weights) {
                        let weight = row_weight * column_weight;
                        red += weight * f32::from(pixel[0]);
                        green += weight * f32::from(pixel[1]);
                        blue += weight * f32::from(pixel[2]);
                    }
                }
                if self.is_bgra {
                    std::mem::swap(&mut red, &mut blue);
                }
                pixels.push([red as u8, green as u8, blue as u8]);
            }
        }
        Some(ClipFrame { size, pixels })
    }
}

/// Along one axis, divides the window between two shares of its `length` among `count` clip pixels.
fn pixel_weights(from: f32, to: f32, length: usize, count: u16) -> Vec<PixelWeights> {
    let length = length as f32;
    let from = (from * length).round().clamp(0.0, length - 1.0);
    let to = (to * length).round().clamp(from + 1.0, length);
    let step = (to - from) / f32::from(count);
    let weights_for = |index: u16| {
        let start = from + step * f32::from(index);
        let end = (start + step).min(to);
        let weight = |pixel: usize| (end.min(pixel as f32 + 1.0) - start.max(pixel as f32)) / step;
        let first = start as usize;
        PixelWeights { first, weights: (first..end.ceil() as usize).map(weight).collect() }
    };
    (0..count).map(weights_for).collect()
}

impl ClipFrame {
    /// This frame, faded by `share` into another of the same size.
    pub(super) fn mix(&self, other: &Self, share: f32) -> Self {
        let mut mixed = self.clone();
        let channels = mixed.pixels.as_flattened_mut().iter_mut();
        for (from, &to) in channels.zip(other.pixels.as_flattened()) {
            *from = (f32::from(*from) * (1.0 - share) + f32::from(to) * share + 0.5) as u8;
        }
        mixed
    }
}

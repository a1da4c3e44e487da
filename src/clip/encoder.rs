//! Writes a looping GIF one frame at a time, so that memory does not grow with the clip's length.
//!
//! Each frame holds only the pixels that have changed, with a palette made for them. One palette
//! for the whole clip would have to wait for the last frame, and would band the effects' glows.

use std::time::Duration;

use gif::{EncodingError, Repeat};

use super::{
    frame::{ClipFrame, Rgb},
    lossy_lzw::{FramePalette, TRANSPARENT, TargetPixel, distance},
};

/// GIF counts time in hundredths of a second.
const FRAME_DELAY: u16 = 4;
pub const FRAME_TIME: Duration = Duration::from_millis(10 * FRAME_DELAY as u64);
const OPENING_STILL: u16 = 50;
const CLOSING_STILL: u16 = 80;
const FADE_FRAMES: u8 = 5;

/// The eye misses errors in what moves, so a pixel is drawn roughly until it comes to rest.
const MOVING_TOLERANCE: u32 = distance([0; 3], [12; 3]);
const RESTING_TOLERANCE: u32 = distance([0; 3], [4; 3]);
/// When most of the picture moves, as in a zoom, fewer colours are enough and compress better.
const COLOURS_IN_FULL_MOTION: u8 = 64;
const PALETTE_SAMPLES: usize = 8_000;
/// Most pixels of the first frame stay for the whole clip.
const FIRST_PALETTE_SAMPLES: usize = 30_000;

pub struct GifEncoder {
    gif: gif::Encoder<Vec<u8>>,
    first: ClipFrame,
    latest: ClipFrame,
    /// For each pixel, whether `latest` changed it.
    is_moving: Vec<bool>,
    /// What a viewer sees after the frames so far.
    canvas: Vec<Rgb>,
    /// Held back, because frames that change nothing are added to its delay.
    unwritten: gif::Frame<'static>,
    /// The picture that the fade starts from, and how many of its frames are done.
    fade: Option<(ClipFrame, u8)>,
}

impl GifEncoder {
    /// Opens the clip with a still of `first`.
    pub fn new(first: ClipFrame) -> Result<Self, EncodingError> {
        let [width, height] = first.size;
        let mut gif = gif::Encoder::new(Vec::new(), width, height, &[])?;
        gif.set_repeat(Repeat::Infinite)?;
        let goal =
            |&colour| TargetPixel { colour, tolerance: RESTING_TOLERANCE, error_if_kept: u32::MAX };
        let goals: Vec<TargetPixel> = first.pixels.iter().map(goal).collect();
        let mut canvas = first.pixels.clone();
        let learn = |colours: &[Rgb]| FramePalette::learn(colours, u8::MAX, FIRST_PALETTE_SAMPLES);
        let still = draw(&goals, &mut canvas, width, learn).unwrap_or_default();
        Ok(Self {
            gif,
            is_moving: vec![false; canvas.len()],
            canvas,
            unwritten: gif::Frame { delay: OPENING_STILL, ..still },
            latest: first.clone(),
            first,
            fade: None,
        })
    }

    /// Adds a frame of the first one's size. Returns whether it differs from the frame before.
    pub fn push(&mut self, frame: ClipFrame) -> Result<bool, EncodingError> {
        let mut goals = Vec::with_capacity(self.canvas.len());
        for (at, &colour) in frame.pixels.iter().enumerate() {
            let is_moving = colour != self.latest.pixels[at];
            let was_moving = std::mem::replace(&mut self.is_moving[at], is_moving);
            let shown = self.canvas[at];
            goals.push(if is_moving || was_moving {
                let tolerance = if is_moving { MOVING_TOLERANCE } else { RESTING_TOLERANCE };
                TargetPixel { colour, tolerance, error_if_kept: distance(shown, colour) }
            } else {
                TargetPixel { colour: shown, tolerance: 0, error_if_kept: 0 }
            });
        }
        let moving = self.is_moving.iter().filter(|&&is_moving| is_moving).count();
        let size = if moving > goals.len() / 2 { COLOURS_IN_FULL_MOTION } else { u8::MAX };
        let learn = |colours: &[Rgb]| FramePalette::learn(colours, size, PALETTE_SAMPLES);
        match draw(&goals, &mut self.canvas, self.first.size[0], learn) {
            Some(next) => {
                self.gif.write_lzw_pre_encoded_frame(&self.unwritten)?;
                self.unwritten = next;
            }
            None => self.hold(FRAME_DELAY),
        }
        self.latest = frame;
        Ok(moving > 0)
    }

    /// Ends the clip with a still, and then a fade into its first frame. Each call encodes one
    /// frame of the fade, and the last returns true.
    pub fn fade_to_start(&mut self) -> Result<bool, EncodingError> {
        if self.fade.is_none() {
            self.hold(CLOSING_STILL);
        }
        let (last, done) = self.fade.get_or_insert_with(|| (self.latest.clone(), 0));
        *done += 1;
        let is_over = *done >= FADE_FRAMES;
        let frame = last.mix(&self.first, f32::from(*done) / f32::from(FADE_FRAMES));
        self.push(frame)?;
        Ok(is_over)
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodingError> {
        self.gif.write_lzw_pre_encoded_frame(&self.unwritten)?;
        self.gif.into_inner()
    }

    fn hold(&mut self, delay: u16) {
        self.unwritten.delay = self.unwritten.delay.saturating_add(delay);
    }
}

/// Makes the smallest frame that meets the goals, and draws it on `canvas`. Returns `None` if the
/// canvas meets them already.
fn draw(
    goals: &[TargetPixel],
    canvas: &mut [Rgb],
    width: u16,
    learn_palette: impl FnOnce(&[Rgb]) -> FramePalette,
) -> Option<gif::Frame<'static>> {
    let width = usize::from(width);
    let mut colours = Vec::new();
    let [mut left, mut top, mut right, mut bottom] = [usize::MAX, usize::MAX, 0, 0];
    for (at, goal) in goals.iter().enumerate().filter(|(_, goal)| goal.needs_drawing()) {
        colours.push(goal.colour);
        left = left.min(at % width);
        right = right.max(at % width + 1);
        top = top.min(at / width);
        bottom = at / width + 1;
    }
    if colours.is_empty() {
        return None;
    }
    let palette = learn_palette(&colours);
    let rows = (top..bottom).map(|y| y * width + left..y * width + right);
    let inside: Vec<TargetPixel> = rows.clone().flatten().map(|at| goals[at]).collect();
    let (indices, compressed) = palette.compress(&inside);
    for (at, &index) in rows.flatten().zip(&indices) {
        if index != TRANSPARENT {
            canvas[at] = palette.colours[usize::from(index)];
        }
    }
    Some(gif::Frame {
        delay: FRAME_DELAY,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(TRANSPARENT),
        left: left as u16,
        top: top as u16,
        width: (right - left) as u16,
        height: (bottom - top) as u16,
        palette: Some(palette.colours.into_flattened()),
        buffer: compressed.into(),
        ..gif::Frame::default()
    })
}

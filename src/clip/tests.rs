use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    lossy_lzw::{FramePalette, TargetPixel},
    *,
};

const SIZE: [u16; 2] = [120, 80];
const RED: [u8; 3] = [230, 30, 20];

/// A gradient with a grain, moved `shift` pixels sideways, under a red square that starts at `x`.
fn picture(x: usize, shift: usize) -> ClipFrame {
    let width = usize::from(SIZE[0]);
    let pixel = |at: usize| {
        let column = at % width;
        let row = at / width;
        if (x..x + 10).contains(&column) && (30..40).contains(&row) {
            return RED;
        }
        let grain = ((column + shift) * 31 + row * 17).pow(2) % 7;
        [60 + column + grain, 40 + row + grain, 30 + grain].map(|channel| channel as u8)
    };
    ClipFrame { size: SIZE, pixels: (0..width * usize::from(SIZE[1])).map(pixel).collect() }
}

fn encode(frames: &[ClipFrame]) -> Vec<u8> {
    let mut encoder = GifEncoder::new(frames[0].clone()).unwrap();
    for frame in &frames[1..] {
        encoder.push(frame.clone()).unwrap();
    }
    while !encoder.fade_to_start().unwrap() {}
    encoder.finish().unwrap()
}

/// Each frame as it is stored, with the whole picture that a viewer then sees.
fn decode(bytes: &[u8]) -> Vec<(gif::Frame<'static>, ClipFrame)> {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let size = [decoder.width(), decoder.height()];
    let [width, height] = size.map(usize::from);
    let mut canvas = ClipFrame { size, pixels: vec![[0; 3]; width * height] };
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let (palette, _) = frame.palette.as_ref().unwrap().as_chunks::<3>();
        for (at, &index) in frame.buffer.iter().enumerate() {
            let x = usize::from(frame.left) + at % usize::from(frame.width);
            let y = usize::from(frame.top) + at / usize::from(frame.width);
            if Some(index) != frame.transparent {
                canvas.pixels[y * width + x] = palette[usize::from(index)];
            }
        }
        frames.push((frame.clone(), canvas.clone()));
    }
    frames
}

/// The mean and the largest difference in a colour channel.
fn errors(one: &ClipFrame, other: &ClipFrame) -> (f32, u8) {
    assert_eq!(one.size, other.size);
    let pairs = one.pixels.as_flattened().iter().zip(other.pixels.as_flattened());
    let errors: Vec<u8> = pairs.map(|(one, other)| one.abs_diff(*other)).collect();
    let sum: f32 = errors.iter().copied().map(f32::from).sum();
    (sum / errors.len() as f32, errors.into_iter().max().unwrap())
}

#[test]
fn a_clip_shows_every_frame_between_two_stills_and_fades_into_its_start() {
    let frames = [0, 20, 40, 60].map(|x| picture(x, 0));
    let decoded = decode(&encode(&frames));
    let delays: Vec<u16> = decoded.iter().map(|(stored, _)| stored.delay).collect();
    assert_eq!(delays, [50, 4, 4, 84, 4, 4, 4, 4, 4]);
    for (frame, (_, shown)) in frames.iter().zip(&decoded) {
        let (mean, largest) = errors(frame, shown);
        assert!(mean < 2.5 && largest < 24, "{mean}, {largest}");
    }
    let (mean, largest) = errors(&frames[0], &decoded[8].1);
    assert!(mean < 2.5 && largest < 24, "{mean}, {largest}");
}

#[test]
fn a_frame_holds_only_what_has_changed() {
    let decoded = decode(&encode(&[picture(0, 0), picture(20, 0)]));
    let (stored, _) = &decoded[1];
    assert_eq!([stored.left, stored.top, stored.width, stored.height], [0, 30, 30, 10]);
}

#[test]
fn frames_that_change_nothing_lengthen_the_one_before() {
    let mut encoder = GifEncoder::new(picture(0, 0)).unwrap();
    let changes = [0, 0].map(|x| encoder.push(picture(x, 0)).unwrap());
    assert_eq!(changes, [false, false]);
    assert!(encoder.push(picture(20, 0)).unwrap());
    let decoded = decode(&encoder.finish().unwrap());
    assert_eq!(Vec::from_iter(decoded.iter().map(|(stored, _)| stored.delay)), [58, 4]);
}

#[test]
fn a_faint_change_is_drawn_once_it_has_come_to_rest() {
    let plain = |grey| ClipFrame { size: [8, 8], pixels: vec![[grey; 3]; 64] };
    let decoded = decode(&encode(&[plain(100), plain(106), plain(106)]));
    assert_eq!(decoded[0].0.delay, 54);
    assert!(errors(&decoded[1].1, &plain(106)).1 <= 1);
}

#[test]
fn a_tolerance_at_least_halves_a_grainy_picture() {
    let pixels = picture(0, 0).pixels;
    let palette = FramePalette::learn(&pixels, u8::MAX, 8000);
    let [exact, lossy] = [0, lossy_lzw::distance([0; 3], [12; 3])].map(|tolerance| {
        let goal = |&colour| TargetPixel { colour, tolerance, error_if_kept: u32::MAX };
        palette.compress(&Vec::from_iter(pixels.iter().map(goal))).1.len()
    });
    assert!(2 * lossy < exact, "{lossy} of {exact} bytes");
}

/// The lengths cross each change of the codes' width, and the clearing of a full dictionary.
#[test]
fn a_decoder_reads_back_the_chosen_indices_at_every_length() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let pixels: Vec<[u8; 3]> = (0..4200).map(|_| rng.random()).collect();
    let palette = FramePalette::learn(&pixels, u8::MAX, 8000);
    let goal = |&colour| TargetPixel { colour, tolerance: 0, error_if_kept: u32::MAX };
    let goals = Vec::from_iter(pixels.iter().map(goal));
    for width in [1..4, 245..275, 755..800, 1780..1880, 3830..4200].into_iter().flatten() {
        let (indices, compressed) = palette.compress(&goals[..usize::from(width)]);
        let frame =
            gif::Frame { width, height: 1, buffer: compressed.into(), ..Default::default() };
        let colours = palette.colours.as_flattened();
        let mut encoder = gif::Encoder::new(Vec::new(), width, 1, colours).unwrap();
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let bytes = encoder.into_inner().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.check_lzw_end_code(true);
        let mut decoder = options.read_info(&bytes[..]).unwrap();
        assert_eq!(decoder.read_next_frame().unwrap().unwrap().buffer, indices, "{width}");
    }
}

#[test]
fn a_clip_keeps_the_boards_shape_and_is_never_enlarged() {
    assert_eq!(clip_size([2100.0, 2100.0]), [400, 400]);
    assert_eq!(clip_size([1600.0, 400.0]), [800, 200]);
    assert_eq!(clip_size([352.0, 300.0]), [352, 300]);
    assert_eq!(clip_size([0.0, 0.0]), [1, 1]);
}

#[test]
fn a_crop_averages_the_pixels_that_it_covers() {
    let bytes = [[9, 9, 9, 255], [0, 0, 30, 255], [90, 0, 30, 255], [180, 0, 30, 255]].repeat(2);
    let window = |is_bgra| WindowPixels { size: [4, 2], bytes: bytes.as_flattened(), is_bgra };
    let crop = |is_bgra| window(is_bgra).crop([0.25, 0.0], [1.0, 1.0], [2, 1]).unwrap().pixels;
    assert_eq!(crop(false), [[30, 0, 30], [150, 0, 30]]);
    assert_eq!(crop(true), [[30, 0, 30], [30, 0, 150]]);
    let outside = window(false).crop([1.5, -1.0], [2.0, 3.0], [3, 3]).unwrap();
    assert_eq!(outside.pixels, [[180, 0, 30]; 9]);
}

#[test]
fn an_empty_or_short_screenshot_gives_no_frame() {
    for (size, bytes) in [([2, 2], &[0; 16][..]), ([2, 2], &[255; 12]), ([0, 0], &[])] {
        let window = WindowPixels { size, bytes, is_bgra: false };
        assert_eq!(window.crop([0.0; 2], [1.0; 2], [2, 2]), None);
    }
}

//! GIF's LZW compression, made lossy as in gifsicle's `--lossy`.
//!
//! LZW writes one code for the longest run of palette indices that is in its dictionary. Here a run
//! also goes on if a known continuation is only close in colour. The `gif` crate's own compression
//! is exact, and makes much larger files when the camera moves.

use color_quant::NeuQuant;

use super::frame::Rgb;

/// The index that leaves a pixel as the previous frame drew it. The colours have the others.
pub const TRANSPARENT: u8 = 255;
const INDEX_BITS: u8 = 8;
/// The codes below this one stand for single indices.
const CLEAR_CODE: usize = 1 << INDEX_BITS;
const END_CODE: usize = CLEAR_CODE + 1;
const INITIAL_CODES: usize = END_CODE + 1;
const MAX_CODES: usize = 4096;

/// A pixel to encode.
#[derive(Clone, Copy)]
pub struct TargetPixel {
    pub colour: Rgb,
    /// The [`distance`] from `colour` that is acceptable.
    pub tolerance: u32,
    /// The distance from `colour` of what the previous frame left there.
    pub error_if_kept: u32,
}

pub struct FramePalette {
    quantiser: NeuQuant,
    /// Padded to 256 entries, so that [`TRANSPARENT`] is a valid index.
    pub colours: Vec<Rgb>,
}

/// A run of indices in the dictionary. The runs that are one index longer form a linked list.
#[derive(Clone, Copy, Default)]
struct LzwEntry {
    last_index: u8,
    first_child: Option<u16>,
    next_sibling: Option<u16>,
}

/// Packs codes into bytes, lowest bit first.
struct LzwCodeWriter {
    bytes: Vec<u8>,
    pending: usize,
    pending_bits: u32,
}

/// The squared distance between two colours, weighted roughly as the eye weighs them.
pub const fn distance(one: Rgb, other: Rgb) -> u32 {
    let red = one[0].abs_diff(other[0]) as u32;
    let green = one[1].abs_diff(other[1]) as u32;
    let blue = one[2].abs_diff(other[2]) as u32;
    3 * red * red + 4 * green * green + 2 * blue * blue
}

impl TargetPixel {
    pub fn needs_drawing(&self) -> bool {
        self.error_if_kept > self.tolerance
    }
}

impl LzwCodeWriter {
    /// A code takes as many bits as the highest code in the dictionary needs.
    fn write(&mut self, code: usize, dictionary_size: usize) {
        self.pending |= code << self.pending_bits;
        self.pending_bits += (dictionary_size.min(MAX_CODES) - 1).ilog2() + 1;
        while self.pending_bits >= u8::BITS {
            self.bytes.push(self.pending as u8);
            self.pending >>= u8::BITS;
            self.pending_bits -= u8::BITS;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        if self.pending_bits > 0 {
            self.bytes.push(self.pending as u8);
        }
        self.bytes
    }
}

impl FramePalette {
    /// Learns `size` colours from about `samples` of the `colours`, of which there must be at
    /// least one.
    pub fn learn(colours: &[Rgb], size: u8, samples: usize) -> Self {
        let repeated = colours.iter().cycle().take(colours.len().max(samples));
        let rgba: Vec<[u8; 4]> = repeated.map(|&colour| opaque(colour)).collect();
        let stride = (rgba.len() / samples) as i32;
        let quantiser = NeuQuant::new(stride, size.into(), rgba.as_flattened());
        let mut colours = quantiser.color_map_rgb().as_chunks().0.to_vec();
        colours.resize(1 << INDEX_BITS, Rgb::default());
        Self { quantiser, colours }
    }

    fn error(&self, index: u8, goal: &TargetPixel) -> u32 {
        if index != TRANSPARENT {
            distance(self.colours[usize::from(index)], goal.colour)
        } else if goal.needs_drawing() {
            goal.error_if_kept
        } else {
            // Preferring transparency to any colour makes for longer runs.
            0
        }
    }

    fn best_index(&self, goal: &TargetPixel) -> u8 {
        if !goal.needs_drawing() {
            return TRANSPARENT;
        }
        let nearest = self.quantiser.index_of(&opaque(goal.colour)) as u8;
        if self.error(nearest, goal) < goal.error_if_kept { nearest } else { TRANSPARENT }
    }

    /// Returns the index that was chosen for each goal, and a GIF frame's compressed data.
    pub fn compress(&self, goals: &[TargetPixel]) -> (Vec<u8>, Vec<u8>) {
        let Some((first, rest)) = goals.split_first() else { return Default::default() };
        let mut runs = vec![LzwEntry::default(); INITIAL_CODES];
        let mut writer = LzwCodeWriter { bytes: vec![INDEX_BITS], pending: 0, pending_bits: 0 };
        writer.write(CLEAR_CODE, runs.len());
        let mut indices = vec![self.best_index(first)];
        let mut current = usize::from(indices[0]);
        for goal in rest {
            let (index, longer) = self.continuation(&runs, current, goal);
            indices.push(index);
            if let Some(longer) = longer {
                current = longer;
                continue;
            }
            writer.write(current, runs.len());
            let code = runs.len() as u16;
            let next_sibling = runs[current].first_child.replace(code);
            runs.push(LzwEntry { last_index: index, first_child: None, next_sibling });
            if runs.len() > MAX_CODES {
                writer.write(CLEAR_CODE, runs.len());
                runs = vec![LzwEntry::default(); INITIAL_CODES];
            }
            current = index.into();
        }
        writer.write(current, runs.len());
        // A decoder adds to its dictionary after the last run too.
        writer.write(END_CODE, runs.len() + 1);
        (indices, writer.finish())
    }

    /// The index for the pixel after the `current` run, and the run that the two make if the
    /// dictionary has it.
    fn continuation(
        &self,
        runs: &[LzwEntry],
        current: usize,
        goal: &TargetPixel,
    ) -> (u8, Option<usize>) {
        let mut closest = None;
        let mut least_error = u32::MAX;
        let mut child = runs[current].first_child;
        while let Some(code) = child {
            let run = &runs[usize::from(code)];
            let error = self.error(run.last_index, goal);
            if error < least_error {
                closest = Some((run.last_index, Some(code.into())));
                least_error = error;
            }
            child = run.next_sibling;
        }
        if let Some(closest) = closest
            && least_error <= goal.tolerance
        {
            return closest;
        }
        let best = self.best_index(goal);
        match closest {
            Some(closest) if least_error <= self.error(best, goal) => closest,
            _ => (best, None),
        }
    }
}

fn opaque([red, green, blue]: Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}

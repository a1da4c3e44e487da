//! Loudness in LUFS, as in ITU-R BS.1770, but over the loudest 100 ms. The standard's 400 ms would
//! rate a knock far below a chord that seems as loud.

use super::synth::SAMPLE_RATE;

const BLOCK: usize = SAMPLE_RATE as usize / 100;
const BLOCKS_IN_WINDOW: usize = 10;
/// The K-weighting's shelf and high-pass filters at 48 kHz: b0, b1, b2, a1 and a2.
const K_WEIGHTING: [[f32; 5]; 2] = [
    [1.535_124_9, -2.691_696_2, 1.198_392_8, -1.690_659_3, 0.732_480_8],
    [1.0, -2.0, 1.0, -1.990_047_5, 0.990_072_25],
];

pub(super) fn gain_of_decibels(decibels: f32) -> f32 {
    // An amplitude doubles every 6.02 dB.
    (decibels / 6.0206).exp2()
}

/// `channels` have the same length.
pub fn measure(channels: &[&[f32]]) -> f32 {
    let length = channels.first().map_or(0, |channel| channel.len());
    let mut energies = vec![0.0; length / BLOCK + BLOCKS_IN_WINDOW];
    for channel in channels {
        let mut states = [[0.0; 2]; 2];
        for (block, energy) in channel.chunks(BLOCK).zip(&mut energies) {
            for &sample in block {
                let shelved = filter(&K_WEIGHTING[0], &mut states[0], sample);
                let weighted = filter(&K_WEIGHTING[1], &mut states[1], shelved);
                *energy += weighted * weighted;
            }
        }
    }
    let windows = energies.windows(BLOCKS_IN_WINDOW).map(|window| window.iter().sum());
    let loudest = windows.fold(f32::MIN_POSITIVE, f32::max);
    10.0 * (loudest / (BLOCK * BLOCKS_IN_WINDOW) as f32).log10() - 0.691
}

fn filter(&[b0, b1, b2, a1, a2]: &[f32; 5], state: &mut [f32; 2], input: f32) -> f32 {
    let output = b0 * input + state[0];
    *state = [b1 * input - a1 * output + state[1], b2 * input - a2 * output];
    output
}

pub(super) fn normalise(mut samples: Vec<f32>, lufs: f32) -> Vec<f32> {
    let gain = gain_of_decibels(lufs - measure(&[&samples]));
    for sample in &mut samples {
        *sample *= gain;
    }
    samples
}

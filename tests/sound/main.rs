//! Measures the synthesised sound, and checks when the desktop holds the audio device.
//!
//! `SOUND_DIR=/some/folder cargo test --test sound -- --nocapture` also writes what it measures
//! there, as raw samples; see `docs/sound.md`.

mod device;
mod effects;
mod music;

use std::{env, fs, path::Path};

use alquerque::sound::{SAMPLE_RATE, StereoFrame, loudness};

const SECOND: usize = SAMPLE_RATE as usize;

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn channel(frames: &[StereoFrame], index: usize) -> Vec<f32> {
    frames.iter().map(|frame| frame[index]).collect()
}

fn lufs(frames: &[StereoFrame]) -> f32 {
    loudness::measure(&[&channel(frames, 0), &channel(frames, 1)])
}

fn save(name: &str, frames: &[StereoFrame]) {
    if let Some(folder) = env::var_os("SOUND_DIR") {
        let bytes = Vec::from_iter(frames.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
        fs::write(Path::new(&folder).join(format!("{name}.f32")), bytes).unwrap();
    }
}

/// ITU-R BS.1770 gives this figure for a full-scale sine wave of 997 Hz in one channel.
#[test]
fn the_loudness_meter_agrees_with_the_standard() {
    let phase = |index| std::f64::consts::TAU * 997.0 * index as f64 / SECOND as f64;
    let sine = Vec::from_iter((0..SECOND).map(|index| phase(index).sin() as f32));
    assert!((loudness::measure(&[&sine]) + 3.01).abs() < 0.05);
}

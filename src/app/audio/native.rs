//! Plays through rodio, from a thread that opens the device and synthesises the sounds.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{
    ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source,
    cpal::{
        self, BufferSize, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::queue::send_sounds;
use crate::{
    platform,
    sound::{
        AudioCommand, SAMPLE_RATE, StereoFrame,
        output::{AudioOutput, AudioStream, SharedMixer},
    },
};

const UPDATE_INTERVAL: Duration = Duration::from_millis(100);
/// About 20 ms. With rodio's default of twice that, a sound lags behind its picture.
const DEVICE_BUFFER_FRAMES: u32 = 1024;
/// How many frames are mixed each time that the mixer is locked.
const BLOCK_FRAMES: usize = 128;

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    // Without the thread, sending fails and the game is silent.
    _ = thread::Builder::new().name("audio".into()).spawn(move || run_output(&receiver));
    let forward = move |mut commands: MessageReader<AudioCommand>| {
        for &command in commands.read() {
            _ = sender.send(command);
        }
    };
    app.add_systems(Last, forward.after(send_sounds));
}

pub fn can_vibrate() -> bool {
    false
}

fn run_output(commands: &Receiver<AudioCommand>) {
    let mut output = AudioOutput::new(open_device, platform::random_seed());
    loop {
        let timeout = if output.is_idle() { Duration::MAX } else { UPDATE_INTERVAL };
        match commands.recv_timeout(timeout) {
            Ok(command) => output.apply(command, Instant::now()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        output.update(Instant::now());
    }
}

/// Opens the default device, or else the first other one that works.
fn open_device(mixer: SharedMixer) -> Option<Box<dyn AudioStream>> {
    // ALSA prints several lines for each device that it cannot open, unless it has this buffer.
    #[cfg(target_os = "linux")]
    let _alsa_messages = alsa::Output::local_error_handler();
    let host = cpal::default_host();
    let is_real = |device: &cpal::Device| {
        device.description().is_ok_and(|description| description.driver() != Some("null"))
    };
    let stream = (host.default_output_device().and_then(RodioStream::open))
        .or_else(|| host.output_devices().ok()?.filter(is_real).find_map(RodioStream::open))?;
    stream.sink.mixer().add(MixerSource { mixer, block: [[0.0; 2]; BLOCK_FRAMES], position: 0 });
    Some(Box::new(stream))
}

struct RodioStream {
    sink: MixerDeviceSink,
    has_failed: Arc<AtomicBool>,
}

impl RodioStream {
    fn open(device: cpal::Device) -> Option<Self> {
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = has_failed.clone();
        let on_error = move |error| {
            // The stream recovers from an underrun by itself.
            if !matches!(error, StreamError::BufferUnderrun) {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let builder = DeviceSinkBuilder::from_device(device)
            .ok()?
            .with_buffer_size(BufferSize::Fixed(DEVICE_BUFFER_FRAMES))
            .with_error_callback(on_error);
        Some(Self { sink: builder.open_sink_or_fallback().ok()?, has_failed })
    }
}

impl AudioStream for RodioStream {
    fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }
}

struct MixerSource {
    mixer: SharedMixer,
    block: [StereoFrame; BLOCK_FRAMES],
    /// The next sample of the interleaved block.
    position: usize,
}

impl Iterator for MixerSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.position == 0 {
            self.mixer.fill(&mut self.block);
        }
        let samples = self.block.as_flattened();
        let sample = samples[self.position];
        self.position = (self.position + 1) % samples.len();
        Some(sample)
    }
}

impl Source for MixerSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

//! Decides when the desktop holds the audio device. An open device keeps a computer from sleeping,
//! and one that has been unplugged has to be replaced.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use super::{
    command::AudioCommand,
    mixer::Mixer,
    music::MusicPlayer,
    synth::{SAMPLE_RATE, StereoFrame},
    voice::SoundTake,
};

pub const CLOSE_AFTER_SILENCE: Duration = Duration::from_secs(10);
/// The least time between two attempts to open the device.
pub const REOPEN_INTERVAL: Duration = Duration::from_secs(2);
const QUEUED_MUSIC_FRAMES: usize = SAMPLE_RATE as usize / 2;

/// The device's end of the mixer.
#[derive(Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn fill(&self, frames: &mut [StereoFrame]) {
        let mut mixer = self.lock();
        frames.fill_with(|| mixer.next_frame());
    }

    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An open device, which plays a [`SharedMixer`] until it is dropped.
pub trait AudioStream {
    fn has_failed(&self) -> bool;
}

struct DeviceConnection {
    stream: Box<dyn AudioStream>,
    mixer: SharedMixer,
    audible_frames: u64,
    last_heard: Instant,
}

/// `open` opens the device, if there is one.
pub struct AudioOutput<F> {
    open: F,
    connection: Option<DeviceConnection>,
    last_attempt: Option<Instant>,
    takes: HashMap<SoundTake, Arc<[f32]>>,
    music: MusicPlayer,
    music_gain: f32,
}

impl<F: FnMut(SharedMixer) -> Option<Box<dyn AudioStream>>> AudioOutput<F> {
    pub fn new(open: F, seed: u64) -> Self {
        Self {
            open,
            connection: None,
            last_attempt: None,
            takes: HashMap::new(),
            music: MusicPlayer::new(seed),
            music_gain: 0.0,
        }
    }

    pub fn apply(&mut self, command: AudioCommand, now: Instant) {
        match command {
            AudioCommand::Play(voice) => {
                self.connect(now);
                if let Some(connection) = &mut self.connection {
                    connection.last_heard = now;
                    let take = voice.take;
                    let samples = self.takes.entry(take).or_insert_with(|| take.samples().into());
                    connection.mixer.lock().play(voice, samples.clone());
                }
            }
            AudioCommand::SetMusic { score, gain } => {
                self.music.choose(score);
                self.music_gain = gain;
            }
            AudioCommand::ExtendMusic => self.music.extend(),
            AudioCommand::Vibrate { .. } => {}
        }
    }

    /// Whether [`Self::update`] has nothing to do until the next command.
    pub fn is_idle(&self) -> bool {
        self.connection.is_none() && !self.wants_music()
    }

    /// Call several times a second, and after each command.
    pub fn update(&mut self, now: Instant) {
        if self.wants_music() {
            self.connect(now);
        }
        let Some(connection) = &mut self.connection else { return };
        let mut mixer = connection.mixer.lock();
        mixer.wanted_music_gain = self.music_gain;
        let needs_music = self.music_gain > 0.0 && mixer.music.len() < QUEUED_MUSIC_FRAMES;
        if mixer.audible_frames != connection.audible_frames {
            connection.audible_frames = mixer.audible_frames;
            connection.last_heard = now;
        }
        // The device must not wait for the lock while music is synthesised.
        drop(mixer);
        if needs_music && let Some(chunk) = self.music.next_chunk() {
            connection.mixer.lock().music.extend(chunk);
        }
        // A stream that stalls without an error counts as silent, so it is replaced too.
        if connection.stream.has_failed() || now - connection.last_heard >= CLOSE_AFTER_SILENCE {
            self.connection = None;
        }
    }

    fn wants_music(&self) -> bool {
        self.music_gain > 0.0 && self.music.is_playing()
    }

    fn connect(&mut self, now: Instant) {
        let is_too_soon = self.last_attempt.is_some_and(|last| now - last < REOPEN_INTERVAL);
        if self.connection.is_some() || is_too_soon {
            return;
        }
        self.last_attempt = Some(now);
        let mixer = SharedMixer::default();
        match (self.open)(mixer.clone()) {
            Some(stream) => {
                let connection =
                    DeviceConnection { stream, mixer, audible_frames: 0, last_heard: now };
                self.connection = Some(connection);
            }
            // Without a device, the next attempt waits for the player's next input.
            None => self.music.stop(),
        }
    }
}

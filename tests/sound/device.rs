use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::{Duration, Instant},
};

use alquerque::sound::{
    AudioCommand, Sound, VoicePicker,
    output::{AudioOutput, AudioStream, SharedMixer},
};

use crate::{SECOND, peak};

#[derive(Default)]
struct FakeDevice {
    is_missing: Cell<bool>,
    has_failed: Cell<bool>,
    is_stalled: Cell<bool>,
    attempts: Cell<usize>,
    playing: RefCell<Option<SharedMixer>>,
}

struct FakeStream(Rc<FakeDevice>);

impl AudioStream for FakeStream {
    fn has_failed(&self) -> bool {
        self.0.has_failed.get()
    }
}

impl Drop for FakeStream {
    fn drop(&mut self) {
        self.0.playing.take();
    }
}

type OpenDevice = Box<dyn FnMut(SharedMixer) -> Option<Box<dyn AudioStream>>>;

struct Computer {
    device: Rc<FakeDevice>,
    output: AudioOutput<OpenDevice>,
    now: Instant,
}

impl Computer {
    fn new() -> Self {
        let device = Rc::new(FakeDevice::default());
        let shared = device.clone();
        let open: OpenDevice = Box::new(move |mixer| {
            shared.attempts.update(|attempts| attempts + 1);
            if shared.is_missing.get() {
                return None;
            }
            shared.has_failed.set(false);
            shared.is_stalled.set(false);
            shared.playing.replace(Some(mixer));
            Some(Box::new(FakeStream(shared.clone())))
        });
        Self { device, output: AudioOutput::new(open, 0), now: Instant::now() }
    }

    fn send(&mut self, command: AudioCommand) {
        self.output.apply(command, self.now);
        self.output.update(self.now);
    }

    fn click(&mut self) {
        self.send(AudioCommand::Play(VoicePicker::new(0).pick(Sound::Menu.into(), 0, 1.0, 0.0)));
    }

    fn set_music_gain(&mut self, gain: f32) {
        self.send(AudioCommand::SetMusic { score: "comoros", gain });
    }

    /// Lets time pass, and returns whether anything was heard.
    fn listen(&mut self, seconds: usize) -> bool {
        let mut is_heard = false;
        for _ in 0..10 * seconds {
            if let Some(mixer) = &*self.device.playing.borrow()
                && !self.device.is_stalled.get()
            {
                let mut frames = vec![[0.0; 2]; SECOND / 10];
                mixer.fill(&mut frames);
                is_heard |= peak(frames.as_flattened()) > 1e-4;
            }
            self.now += Duration::from_millis(100);
            self.output.update(self.now);
        }
        is_heard
    }

    fn is_open(&self) -> bool {
        self.device.playing.borrow().is_some()
    }
}

#[test]
fn the_device_is_opened_for_a_sound_and_closed_after_silence() {
    let mut computer = Computer::new();
    computer.set_music_gain(1.0);
    assert!(!computer.listen(1) && !computer.is_open() && computer.output.is_idle());
    for attempts in 1..=2 {
        computer.click();
        assert!(computer.listen(9) && computer.is_open());
        assert!(!computer.listen(2) && !computer.is_open() && computer.output.is_idle());
        assert_eq!(computer.device.attempts.get(), attempts);
    }
}

#[test]
fn music_holds_the_device_until_it_is_paused_or_has_faded_out() {
    let mut computer = Computer::new();
    computer.set_music_gain(1.0);
    computer.send(AudioCommand::ExtendMusic);
    assert!(computer.listen(30) && computer.is_open());
    computer.set_music_gain(0.0);
    computer.listen(1);
    assert!(!computer.listen(11) && !computer.is_open() && computer.output.is_idle());
    computer.set_music_gain(1.0);
    assert!(computer.listen(2));
    computer.listen(170);
    assert!(!computer.is_open() && computer.output.is_idle());
    assert_eq!(computer.device.attempts.get(), 2);
}

#[test]
fn a_stream_that_fails_or_stalls_is_replaced() {
    let mut computer = Computer::new();
    computer.set_music_gain(1.0);
    computer.send(AudioCommand::ExtendMusic);
    computer.listen(5);
    computer.device.has_failed.set(true);
    computer.listen(1);
    assert!(computer.listen(1));
    assert_eq!(computer.device.attempts.get(), 2);
    computer.device.is_stalled.set(true);
    assert!(!computer.listen(9));
    assert!(computer.listen(3));
    assert_eq!(computer.device.attempts.get(), 3);
}

#[test]
fn without_a_device_nothing_is_tried_until_the_next_sound() {
    let mut computer = Computer::new();
    computer.device.is_missing.set(true);
    computer.set_music_gain(1.0);
    computer.send(AudioCommand::ExtendMusic);
    (0..20).for_each(|_| computer.click());
    assert!(!computer.listen(60) && computer.output.is_idle());
    assert_eq!(computer.device.attempts.get(), 1);
    computer.device.is_missing.set(false);
    computer.click();
    assert!(computer.listen(1));
}

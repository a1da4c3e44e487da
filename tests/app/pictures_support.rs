//! Drives the real program under Xvfb, and compares its window with the files in `tests/pictures`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    thread::{self, sleep},
    time::{Duration, Instant, SystemTime},
};

use image::{
    Rgb, RgbImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use crate::{
    travellers::write_settings,
    window::{Desktop, Running},
};

/// A pixel differs if red, green or blue is further than this from the stored value, out of 255.
const CHANNEL_TOLERANCE: u8 = 8;
const MAX_DIFFERING_PIXELS: usize = 10;
/// Stored colours are rounded to this step, which more than halves the files.
const COLOUR_STEP: u8 = 8;
/// The program is idle after this long without a frame or a running thread.
/// It exceeds the time of a double tap.
const IDLE: Duration = Duration::from_millis(450);
/// A picture that differs is taken again until the program has been idle this long, in case a timer
/// or a busy X server still has something to add.
const FINAL_IDLE: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(50);
const TIMEOUT: Duration = Duration::from_secs(120);

/// Dropping it fails the test if any picture differed, so that one run reports them all.
pub struct Program {
    process: Running,
    desktop: Desktop,
    size: (u32, u32),
    failures: Vec<String>,
}

impl Program {
    pub fn start(size: (u32, u32), settings: &str, args: &[&str]) -> Self {
        let desktop = Desktop::start();
        write_settings(desktop.home.path(), settings);
        Self::start_on(desktop, size, args)
    }

    pub fn start_on(desktop: Desktop, size: (u32, u32), args: &[&str]) -> Self {
        // A pointer in the middle of the screen would hover over a control.
        desktop.shell("xdotool mousemove 0 0");
        let mut command = desktop.command(env!("CARGO_BIN_EXE_alquerque"));
        command
            .args(args)
            // This also makes the program ignore the system's language.
            .env("ALQUERQUE_INSPECT", desktop.home.path().join("controls"))
            // The same software renderer, with or without a graphics card.
            .envs([("WGPU_BACKEND", "gl"), ("LIBGL_ALWAYS_SOFTWARE", "1")])
            // No sound device, whose thread would never rest.
            .env("ALSA_CONFIG_PATH", "/dev/null")
            // The date chooses the daily puzzle. The dynamic linker expands `$LIB`.
            .env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1")
            .envs([("FAKETIME", "@2027-01-03 12:00:00"), ("TZ", "UTC")])
            .env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
        let process = Running(command.spawn().unwrap());
        let (width, height) = size;
        let resize =
            format!("xdotool search --class alquerque windowsize {width} {height} && echo ok");
        desktop.wait_for(&resize, |output| output == "ok");
        let id = process.0.id();
        let libraries = fs::read_to_string(format!("/proc/{id}/maps")).unwrap();
        assert!(libraries.contains("faketime"), "libfaketime is missing; scripts/test installs it");
        // libfaketime would leave these behind when killed, and fail when the process id recurs.
        fs::remove_file(format!("/dev/shm/faketime_shm_{id}")).ok();
        fs::remove_file(format!("/dev/shm/sem.faketime_sem_{id}")).ok();
        Self { process, desktop, size, failures: Vec::new() }
    }

    /// Clicks each control or point, by its label.
    pub fn press(&mut self, labels: &[&str]) {
        for label in labels {
            let (x, y) = self.wait_until_idle(label, |_| self.find(label));
            self.desktop.shell(&format!("xdotool mousemove {x} {y} click 1"));
        }
    }

    /// Turns the wheel over the middle of the window, until the open page is at its end.
    pub fn scroll_to_end(&mut self) {
        self.wait_until_idle("a page to scroll", |_| Some(()));
        let (x, y) = (self.size.0 / 2, self.size.1 / 2);
        self.desktop.shell(&format!("xdotool mousemove {x} {y} click --repeat 30 --delay 10 5"));
    }

    /// Compares the window with `tests/pictures/NAME.png`. With `UPDATE_SNAPSHOTS=1`, replaces
    /// that file if it differs.
    pub fn compare(&mut self, name: &str) {
        let path = |extension| picture_path(name, extension);
        fs::remove_file(path("new.png")).ok();
        fs::remove_file(path("diff.png")).ok();
        let stored = image::open(path("png")).map(|it| it.into_rgb8()).unwrap_or_default();
        let (actual, differing) = self.wait_until_idle(name, |idle| {
            let is_final = idle >= FINAL_IDLE;
            let actual = self.screenshot();
            let differing = differing_pixels(&stored, &actual);
            (differing.len() <= MAX_DIFFERING_PIXELS || is_final).then_some((actual, differing))
        });
        if differing.len() <= MAX_DIFFERING_PIXELS {
            return;
        }
        if env::var("UPDATE_SNAPSHOTS").is_ok_and(|value| value == "1") {
            store(actual, &path("png"));
            return;
        }
        actual.save(path("new.png")).unwrap();
        highlight(actual, &differing).save(path("diff.png")).unwrap();
        self.failures.push(format!(
            "{} pixels differ: {}",
            differing.len(),
            path("diff.png").display()
        ));
    }

    /// The window, once nothing moves in it.
    pub fn still_picture(&self) -> RgbImage {
        self.wait_until_idle("a picture", |_| Some(self.screenshot()))
    }

    /// The program rewrites this file in every frame, and runs no frames while nothing moves.
    fn controls_file(&self) -> PathBuf {
        self.desktop.home.path().join("controls")
    }

    /// Tells a slow frame or a search from sleep, however busy the machine is.
    fn has_running_thread(&self) -> bool {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap();
        threads.flatten().any(|thread| {
            fs::read_to_string(thread.path().join("status"))
                .is_ok_and(|it| it.contains("State:\tR"))
        })
    }

    fn last_frame(&self) -> Option<SystemTime> {
        fs::metadata(self.controls_file()).and_then(|file| file.modified()).ok()
    }

    pub fn find(&self, label: &str) -> Option<(i32, i32)> {
        let json = fs::read(self.controls_file()).ok()?;
        let (_, controls): (bool, Vec<(String, i32, i32)>) = serde_json::from_slice(&json).ok()?;
        controls.into_iter().rfind(|(name, ..)| name == label).map(|(_, x, y)| (x, y))
    }

    /// Repeats `attempt` while the program is idle, and tells it for how long that has been so.
    fn wait_until_idle<T>(&self, what: &str, attempt: impl Fn(Duration) -> Option<T>) -> T {
        let started = Instant::now();
        let mut frame = None;
        let mut idle = Duration::ZERO;
        loop {
            sleep(POLL);
            let latest = self.last_frame();
            if latest.is_none() || latest != frame || self.has_running_thread() {
                frame = latest;
                idle = Duration::ZERO;
            } else {
                idle += POLL;
            }
            if idle >= IDLE
                && let Some(result) = attempt(idle)
            {
                return result;
            }
            assert!(
                started.elapsed() < TIMEOUT,
                "timed out waiting for {what:?}: {:?}",
                fs::read_to_string(self.controls_file())
            );
        }
    }

    fn screenshot(&self) -> RgbImage {
        let (width, height) = self.size;
        let mut import = self.desktop.command("import");
        import.args(["-silent", "-window", "root", "-depth", "8", "-crop"]);
        let output = import.arg(format!("{width}x{height}+0+0")).arg("rgb:-").output().unwrap();
        RgbImage::from_raw(width, height, output.stdout).expect("no screenshot")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        assert!(
            self.failures.is_empty() || thread::panicking(),
            "{}\nIf that is intended: UPDATE_SNAPSHOTS=1 scripts/test --test app pictures",
            self.failures.join("\n")
        );
    }
}

fn store(mut picture: RgbImage, path: &Path) {
    for channel in picture.iter_mut() {
        *channel = *channel / COLOUR_STEP * COLOUR_STEP + COLOUR_STEP / 2;
    }
    let file = fs::File::create(path).unwrap();
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
    picture.write_with_encoder(encoder).unwrap();
}

fn picture_path(name: &str, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{name}.{extension}"))
}

/// Every pixel differs from a stored picture that is missing or has another size.
fn differing_pixels(stored: &RgbImage, actual: &RgbImage) -> Vec<(u32, u32)> {
    let is_close = |a: &Rgb<u8>, b: &Rgb<u8>| {
        a.0.iter().zip(b.0).all(|(a, b)| a.abs_diff(b) <= CHANNEL_TOLERANCE)
    };
    let is_same_size = stored.dimensions() == actual.dimensions();
    actual
        .enumerate_pixels()
        .filter(|&(x, y, pixel)| !is_same_size || !is_close(pixel, stored.get_pixel(x, y)))
        .map(|(x, y, _)| (x, y))
        .collect()
}

fn highlight(mut picture: RgbImage, pixels: &[(u32, u32)]) -> RgbImage {
    for &(x, y) in pixels {
        picture.put_pixel(x, y, Rgb([255, 0, 255]));
    }
    picture
}

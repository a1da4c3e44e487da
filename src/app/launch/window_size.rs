//! Opens the window at the size that it last had.
//!
//! The size suits this machine's screen only, so it has its own file, which no backup contains.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, WindowResized},
    winit::WINIT_WINDOWS,
};
use serde::{Deserialize, Serialize};

use crate::{app::shared::WakeTimer, platform};

pub(super) const MIN_SIDE: u32 = 360;
/// At a scale factor of 2 this is 8192 pixels, which is the largest texture of some adapters.
const MAX_SIDE: u32 = 4096;
const MAX_FILE_BYTES: usize = 1024;
/// Dragging an edge resizes the window many times a second.
const SAVE_DELAY: Duration = Duration::from_millis(500);

/// In logical pixels. A maximised window keeps the size that it will go back to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct WindowSize {
    width: u32,
    height: u32,
    is_maximized: bool,
}

impl WindowSize {
    const DEFAULT: Self = Self { width: 1280, height: 720, is_maximized: false };

    fn read(path: &Path) -> Option<Self> {
        let size: Self =
            serde_json::from_slice(&platform::read_file(path, MAX_FILE_BYTES).ok()?).ok()?;
        let sides = MIN_SIDE..=MAX_SIDE;
        (sides.contains(&size.width) && sides.contains(&size.height)).then_some(size)
    }

    /// A minimised window has no size on Windows, so a size below the minimum is ignored.
    fn resized(self, size: Vec2, is_maximized: bool) -> Self {
        let size = size.round().as_uvec2().min(UVec2::splat(MAX_SIDE));
        if size.min_element() < MIN_SIDE {
            self
        } else if is_maximized {
            Self { is_maximized, ..self }
        } else {
            Self { width: size.x, height: size.y, is_maximized }
        }
    }
}

#[derive(Resource)]
pub(super) struct WindowSizeFile {
    path: PathBuf,
    saved: WindowSize,
    latest: WindowSize,
}

impl WindowSizeFile {
    pub fn open(folder: &Path) -> Self {
        let path = folder.join("window.json");
        let saved = WindowSize::read(&path).unwrap_or(WindowSize::DEFAULT);
        Self { path, saved, latest: saved }
    }

    pub fn apply_to(&self, window: &mut Window) {
        window.resolution.set(self.saved.width as f32, self.saved.height as f32);
        if self.saved.is_maximized {
            window.set_maximized(true);
        }
    }

    fn save(&mut self) {
        if self.saved != self.latest {
            self.saved = self.latest;
            if let Err(error) = self.write() {
                warn!("cannot write {}: {error}", self.path.display());
            }
        }
    }

    fn write(&self) -> std::io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&self.path, serde_json::to_vec(&self.saved)?)
    }
}

impl Drop for WindowSizeFile {
    fn drop(&mut self) {
        self.save();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, shrink_to_monitor).add_systems(Update, remember_size);
}

/// The size may come from a larger monitor that has since been unplugged.
fn shrink_to_monitor(monitors: Query<&Monitor>, mut window: Single<&mut Window>) {
    let Some(largest) = monitors.iter().map(Monitor::physical_size).reduce(UVec2::max) else {
        return;
    };
    let size = window.physical_size().min(largest);
    if size != window.physical_size() && size.min_element() >= MIN_SIDE {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

/// `NonSendMarker` keeps this system on the main thread, which owns the windows.
fn remember_size(
    _: NonSendMarker,
    mut resizes: MessageReader<WindowResized>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut file: ResMut<WindowSizeFile>,
    mut timer: ResMut<WakeTimer>,
    mut save_at: Local<Option<Duration>>,
) {
    if resizes.read().count() > 0 {
        *save_at = Some(time.elapsed() + SAVE_DELAY);
    }
    let Some(due) = *save_at else { return };
    // Asked in every frame until the save, because a resize can arrive before the state that caused it.
    let fills_screen = WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().any(|window| window.is_maximized() || window.fullscreen().is_some())
    });
    file.latest = file.saved.resized(window.size(), fills_screen);
    if time.elapsed() < due {
        timer.wake_at(due);
    } else {
        file.save();
        *save_at = None;
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const SMALL: WindowSize = WindowSize { width: 800, height: 600, is_maximized: false };

    #[test]
    fn a_size_that_is_still_unsaved_is_written_on_closing() {
        let parent = TempDir::new().unwrap();
        let folder = parent.path().join("new");
        WindowSizeFile::open(&folder).latest = SMALL;
        assert_eq!(WindowSizeFile::open(&folder).saved, SMALL);
    }

    #[test]
    fn a_damaged_or_absurd_size_gives_the_default() {
        let folder = TempDir::new().unwrap();
        let with_width =
            |width| format!(r#"{{"width":{width},"height":600,"is_maximized":false}}"#);
        let open = |text: &str| {
            fs::write(folder.path().join("window.json"), text).unwrap();
            WindowSizeFile::open(folder.path()).saved
        };
        assert_eq!(open(&with_width("800")), SMALL);
        for width in ["0", "359", "4097", "-800", "1e99", "99999999999", "null", "\"wide\""] {
            assert_eq!(open(&with_width(width)), WindowSize::DEFAULT, "{width}");
        }
        for text in ["", "{\"width\":8", "[]", "\0"] {
            assert_eq!(open(text), WindowSize::DEFAULT, "{text:?}");
        }
    }

    #[test]
    fn minimising_and_maximising_keep_the_size_to_go_back_to() {
        let maximized = SMALL.resized(Vec2::new(1920.0, 1080.0), true);
        assert_eq!(maximized, WindowSize { is_maximized: true, ..SMALL });
        assert_eq!(maximized.resized(Vec2::ZERO, false), maximized);
        assert_eq!(maximized.resized(Vec2::new(800.0, 600.0), false), SMALL);
    }
}

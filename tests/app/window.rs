//! The real program in a real window, under Xvfb, clicked by xdotool.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use alquerque::{
    app::shared::layout::{Layout, LayoutMode},
    rules::Board,
    view::Orientation,
};
use bevy::math::Vec2;

use crate::driver::point;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    _server: Running,
    pub home: tempfile::TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped());
        let mut server = Running(xvfb.spawn().expect("Xvfb is missing; scripts/test installs it"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            display: format!(":{number}"),
            _server: server,
            home: tempfile::TempDir::new().unwrap(),
        }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("ALQUERQUE_HOME", self.home.path())
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("LANGUAGE", "en")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn shell(&self, script: &str) -> String {
        let output = self.command("sh").args(["-c", script]).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn wait_for(&self, script: &str, is_right: impl Fn(&str) -> bool) {
        let started = Instant::now();
        while !is_right(&self.shell(script)) {
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "{script} gives {:?}",
                self.shell(script)
            );
            sleep(Duration::from_millis(100));
        }
    }

    pub fn wait_for_title(&self, title: &str) {
        self.wait_for("xdotool search --name Alquerque getwindowname", |found| found == title);
    }

    /// Waits for the screen to show something light, such as a white piece, or something dark.
    pub fn wait_for_shade(&self, name: &str, light: bool) {
        let at = place(name) - 15.0;
        let script = format!(
            "import -silent -window root -crop 30x30+{:.0}+{:.0} -format '%[fx:mean]' info:",
            at.x, at.y
        );
        self.wait_for(&script, |mean| mean.parse::<f32>().is_ok_and(|mean| (mean > 0.62) == light));
    }

    pub fn click(&self, names: &str) {
        for at in names.split(' ').map(place) {
            self.shell(&format!("xdotool mousemove {:.0} {:.0} click 1", at.x, at.y));
        }
    }
}

fn place(name: &str) -> Vec2 {
    let board = Orientation::upright(Board::Square);
    let layout = Layout::new(Vec2::new(1280.0, 720.0), board, LayoutMode::Game, 1.0);
    layout.to_window(layout.point_position(point(name)))
}

#[test]
fn a_short_game_is_drawn_and_played_in_a_real_window() {
    let desktop = Desktop::start();
    let mut game = desktop.command(env!("CARGO_BIN_EXE_alquerque"));
    game.args(["--rules", "dama,captures=forced", "--position", "W:Wa1,c2,c1:Bc4"]);
    let _game = Running(game.spawn().unwrap());
    desktop.wait_for_title("Alquerque: Your move, White");
    desktop.wait_for_shade("c2", true);
    desktop.wait_for_shade("c4", false);
    // A sacrifice: the computer has to take, and is taken in turn.
    desktop.click("c2 c3");
    desktop.wait_for_title("Alquerque: Black is thinking");
    desktop.wait_for_title("Alquerque: Your move, White");
    desktop.click("c1 c3");
    desktop.wait_for_title("Alquerque: You win");
    desktop.wait_for_shade("c3", true);
}

/// On a machine whose software Vulkan driver leaks, this grows by hundreds of megabytes.
#[test]
fn frames_leave_no_memory_behind() {
    let desktop = Desktop::start();
    let mut game = desktop.command(env!("CARGO_BIN_EXE_alquerque"));
    let game = Running(game.args(["--position", "W:Wa1:Be5"]).spawn().unwrap());
    desktop.wait_for_title("Alquerque: Your move, White");
    let megabytes_after_flips = |flips| {
        for is_upright in (0..flips).map(|flip| flip % 2 == 1) {
            desktop.shell("xdotool mousemove 5 5 search --name Alquerque windowfocus key f");
            desktop.wait_for_shade("a1", is_upright);
        }
        let pages = desktop.shell(&format!("cut -d' ' -f2 /proc/{}/statm", game.0.id()));
        pages.parse::<i64>().unwrap() / 256
    };
    desktop.wait_for_shade("a1", true);
    let (before, after) = (megabytes_after_flips(4), megabytes_after_flips(16));
    assert!(after - before < 30, "{before} MB, then {after} MB");
}

#[test]
fn a_missing_graphics_adapter_is_one_clear_line() {
    let desktop = Desktop::start();
    let output = desktop
        .command(env!("CARGO_BIN_EXE_alquerque"))
        .env("WGPU_BACKEND", "metal")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{message}");
    assert!(message.contains("no graphics adapter"));
}

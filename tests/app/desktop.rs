//! The real window's life on a desktop: hidden, resized, reopened, or failing to open.

use std::{fs, process::Command};

use crate::window::{Desktop, Running};

const PROGRAM: &str = env!("CARGO_BIN_EXE_alquerque");
const FIND_WINDOW: &str = "xdotool search --class alquerque";
const SAVED_SIZE: &str = r#"cat "$ALQUERQUE_HOME/window.json""#;

/// Returns once the app has run a frame, which sets the title.
fn open_game(desktop: &Desktop) -> Running {
    let mut game = desktop.command(PROGRAM);
    game.args(["--rules", "dama,captures=forced", "--position", "W:Wa1,c2,c1:Bc4"]);
    let game = Running(game.spawn().unwrap());
    desktop.wait_for_title("Alquerque: Your move, White");
    game
}

fn wait_for_size(desktop: &Desktop, size: &str) {
    let geometry = format!("{FIND_WINDOW} getwindowgeometry");
    desktop.wait_for(&geometry, |found| found.ends_with(&format!("Geometry: {size}")));
}

#[test]
fn a_hidden_or_tiny_window_plays_on_and_saves() {
    for (hide, show) in [("windowunmap", "windowmap"), ("windowsize 1 1", "windowsize 1280 720")] {
        let desktop = Desktop::start();
        let _game = open_game(&desktop);
        desktop.wait_for_shade("c2", true);
        desktop.click("c2 c3");
        desktop.wait_for_title("Alquerque: Black is thinking");
        desktop.shell(&format!("{FIND_WINDOW} {hide}"));
        desktop.wait_for(r#"cat "$ALQUERQUE_HOME"/games/*.json"#, |save| save.contains("c4xc2"));
        desktop.wait_for_title("Alquerque: Your move, White");

        desktop.shell(&format!("{FIND_WINDOW} {show}"));
        desktop.wait_for_shade("c1", true);
        desktop.wait_for_shade("c2", false);
    }
}

#[test]
fn the_window_reopens_at_its_last_size() {
    let desktop = Desktop::start();
    let game = open_game(&desktop);
    desktop.shell(&format!("{FIND_WINDOW} windowsize 700 500"));
    desktop.wait_for(SAVED_SIZE, |saved| saved.contains(r#""width":700,"height":500"#));
    drop(game);
    desktop.wait_for(FIND_WINDOW, str::is_empty);
    let _game = open_game(&desktop);
    wait_for_size(&desktop, "700x500");
}

#[test]
fn a_size_from_a_larger_monitor_shrinks_to_this_one() {
    let desktop = Desktop::start();
    let saved = r#"{"width":2000,"height":500,"is_maximized":false}"#;
    fs::write(desktop.home.path().join("window.json"), saved).unwrap();
    let _game = open_game(&desktop);
    wait_for_size(&desktop, "1280x500");
}

#[test]
fn a_failure_is_shown_in_a_message_box_only_when_the_desktop_file_starts_the_game() {
    let desktop = Desktop::start();
    // The message box is zenity's. This one records its arguments, and waits for no click.
    desktop.shell(
        r#"cd "$ALQUERQUE_HOME" && printf '#!/bin/sh\necho "$@" >"$ALQUERQUE_HOME/shown"' >zenity && chmod +x zenity"#,
    );
    let shown_by = |mut command: Command| {
        command.env("PATH", desktop.home.path()).env("WGPU_BACKEND", "metal");
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("no graphics adapter"));
        fs::read_to_string(desktop.home.path().join("shown")).ok()
    };
    assert_eq!(shown_by(desktop.command(PROGRAM)), None);

    let entry = include_str!("../../packaging/alquerque.desktop");
    let exec = entry.lines().find_map(|line| line.strip_prefix("Exec=env ")).unwrap();
    let mut launcher = desktop.command("/usr/bin/env");
    launcher.args(exec.split(' ').map(|word| if word == "alquerque" { PROGRAM } else { word }));
    let shown = shown_by(launcher).unwrap();
    assert!(shown.contains("--error") && shown.contains("no graphics adapter"), "{shown}");
}

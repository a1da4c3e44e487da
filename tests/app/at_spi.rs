//! The real window as a Linux screen reader finds it: over AT-SPI, on a bus of the test's own.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use crate::window::{Desktop, Running};

const ROOT: &str = "/org/a11y/atspi/accessible/root";
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// A bus's address, a program on it, and an object of that program's.
type Object = [String; 3];

/// The words of the answer, or nothing if the object has gone.
fn call([bus, program, path]: &Object, method: &str, arguments: &[&str]) -> String {
    let mut send = Command::new("dbus-send");
    send.args([&format!("--bus={bus}"), &format!("--dest={program}"), "--print-reply=literal"]);
    let output = send.args([path, method]).args(arguments).output().unwrap();
    String::from_utf8_lossy(&output.stdout).trim().trim_start_matches("variant").trim().into()
}

fn children(parent: &Object) -> Vec<Object> {
    let answer = call(parent, &format!("{ACCESSIBLE}.GetChildren"), &[]);
    let words = answer.split_whitespace().filter(|it| it.starts_with([':', '/']));
    let child = |pair: &[&str]| [&parent[0], pair[0], pair[1]].map(String::from);
    Vec::from_iter(words).chunks_exact(2).map(child).collect()
}

/// Everything below `parent`, each as `role: name`.
fn tree(parent: &Object) -> Vec<(String, Object)> {
    let with_its_own = |child: Object| {
        let role = match &*call(&child, &format!("{ACCESSIBLE}.GetRole"), &[]) {
            "uint32 16" => "dialog",
            "uint32 29" => "label",
            "uint32 39" => "panel",
            "uint32 43" => "button",
            "uint32 44" => "radio button",
            _ => "other",
        };
        let property = [&*format!("string:{ACCESSIBLE}"), "string:Name"].map(String::from);
        let name =
            call(&child, "org.freedesktop.DBus.Properties.Get", &[&property[0], &property[1]]);
        [vec![(format!("{role}: {name}"), child.clone())], tree(&child)].concat()
    };
    children(parent).into_iter().flat_map(with_its_own).collect()
}

fn await_tree(desktop: &Object, with: &str) -> Vec<(String, Object)> {
    let started = Instant::now();
    loop {
        let tree = tree(desktop);
        if tree.iter().any(|(it, _)| it.starts_with(with)) {
            return tree;
        }
        let seen = Vec::from_iter(tree.iter().map(|(it, _)| it));
        assert!(started.elapsed() < Duration::from_secs(120), "no {with:?} in {seen:#?}");
        sleep(Duration::from_millis(200));
    }
}

fn press(desktop: &Object, name: &str) {
    let wanted = format!("button: {name}");
    let found = await_tree(desktop, &wanted).into_iter().find(|(it, _)| it.starts_with(&wanted));
    assert_eq!(
        call(&found.unwrap().1, "org.a11y.atspi.Action.DoAction", &["int32:0"]),
        "boolean true"
    );
}

#[test]
fn a_screen_reader_finds_the_board_and_wins_a_game_in_the_systems_language() {
    let desktop = Desktop::start();
    let mut daemon = desktop.command("dbus-daemon");
    daemon.args(["--session", "--nofork", "--print-address"]).stdout(Stdio::piped());
    daemon.env("XDG_RUNTIME_DIR", desktop.home.path()).env("GSETTINGS_BACKEND", "memory");
    let mut daemon =
        Running(daemon.stderr(Stdio::null()).spawn().expect("scripts/test installs dbus"));
    let session = BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let launcher = [&session, "org.a11y.Bus", "/org/a11y/bus"].map(String::from);
    let registry =
        [&call(&launcher, "org.a11y.Bus.GetAddress", &[]), "org.a11y.atspi.Registry", ROOT];
    let registry = registry.map(String::from);

    let mut game = desktop.command(env!("CARGO_BIN_EXE_alquerque"));
    game.env("DBUS_SESSION_BUS_ADDRESS", &session).env_remove("AT_SPI_BUS_ADDRESS");
    game.env("LANGUAGE", "sw:fr_KM").args(["--position", "W:Wa1,e1:Ba2"]);
    let _game = Running(game.spawn().unwrap());
    desktop.wait_for_title("Alquerque\u{a0}: À vous, avec les Blancs");
    // The reader comes later than the game.
    let switch = ["string:org.a11y.Status", "string:ScreenReaderEnabled", "variant:boolean:true"];
    call(&launcher, "org.freedesktop.DBus.Properties.Set", &switch);

    press(&registry, "Menu");
    await_tree(&registry, "dialog: Menu");
    press(&registry, "Réglages");
    let english = await_tree(&registry, "radio button: English")
        .into_iter()
        .find(|(it, _)| it.ends_with("English"));
    call(&english.unwrap().1, "org.a11y.atspi.Action.DoAction", &["int32:0"]);
    press(&registry, "Back");
    press(&registry, "Close");

    let tree = await_tree(&registry, "panel: Board");
    let board = &tree.iter().find(|(it, _)| it == "panel: Board").unwrap().1;
    assert_eq!(children(board).len(), 25);
    for name in ["button: a2, Black man", "button: e1, White man, cannot move", "button: Hint"] {
        assert!(tree.iter().any(|(it, _)| it == name), "{name}");
    }
    press(&registry, "a1, White man, can move, must capture");
    press(&registry, "a3, empty, jump here");
    await_tree(&registry, "label: White played a1xa3. White wins.");
    await_tree(&registry, "button: Rematch");
}

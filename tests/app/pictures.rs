//! Screens of the real program, compared with stored pictures.
//!
//! `UPDATE_SNAPSHOTS=1 scripts/test --test app pictures` renews those that differ.
//!
//! Each run seeds the computer afresh, so no picture may show a turn that the computer chose.

use crate::{pictures_support::Program, window::Desktop};

const WIDE: (u32, u32) = (1000, 620);
const PHONE: (u32, u32) = (360, 640);

#[test]
fn a_game_in_a_wide_window() {
    let args = ["c2-c3", "c4xc2", "c1xc3", "a3xc1", "c3xa3", "b4-c4"];
    let mut program = Program::start(WIDE, r#""motion": "Reduced""#, &args);
    program.press(&["d2"]);
    program.compare("wide-selected-piece");
    program.press(&["Menu", "Settings", "Plain"]);
    program.compare("wide-settings");
    program.press(&["Back", "Learn", "Analysis board", "Edit"]);
    program.compare("wide-editor");
}

#[test]
fn kings_a_chain_and_a_win() {
    let args = ["--position", "W:WKa1,e1:Ba2,Kb3"];
    let mut program = Program::start(PHONE, r#""coach": "Never""#, &args);
    program.press(&["a1", "a3"]);
    program.compare("phone-kings-in-a-chain");
    program.press(&["c3"]);
    program.compare("phone-win");
    program.press(&["Review"]);
    program.compare("phone-review");
}

#[test]
fn sholo_guti_in_the_comoros_theme() {
    let args = ["--rules", "sholo-guti", "c4-c5", "b6-a5", "c5-b5", "a5xc5", "d4xb6", "a7xc5"];
    let mut program = Program::start(PHONE, r#""theme": "Comoros", "motion": "Reduced""#, &args);
    program.compare("phone-sholo-guti");
    program.press(&["Menu"]);
    program.compare("phone-menu");
    program.press(&["This game", "Resign"]);
    program.compare("phone-resign");
}

#[test]
fn arabic() {
    let settings = r#""language": "ar", "theme": "Plain", "motion": "Reduced""#;
    let mut program = Program::start(PHONE, settings, &["--rules", "awithlaknannai"]);
    program.compare("arabic-awithlaknannai");
    program.press(&["القائمة", "الإعدادات"]);
    program.compare("arabic-settings");
}

#[test]
fn the_pages_of_a_newcomer() {
    let mut program = Program::start(PHONE, r#""motion": "Reduced""#, &[]);
    program.compare("phone-title");
    program.press(&["The journey"]);
    program.compare("phone-journey");
    program.press(&["Close", "Menu", "Learn to play"]);
    program.compare("phone-learn");
    program.press(&["Rules and history"]);
    program.compare("phone-rules");
    program.press(&["Back", "Lessons"]);
    program.compare("phone-lessons");
}

#[test]
fn a_scene_with_flags() {
    let mut program = Program::start(PHONE, r#""motion": "Reduced""#, &[]);
    program.press(&["The journey", "Vanilla grower"]);
    program.compare("phone-encounter");
    program.press(&["Start"]);
    program.compare("phone-scene");
}

#[test]
fn the_caravan() {
    let mut program = Program::start(PHONE, r#""motion": "Reduced""#, &[]);
    program.press(&["Caravan"]);
    program.compare("phone-caravan");
    program.press(&["Today", "Your caravan"]);
    program.compare("phone-run");
}

#[test]
fn the_pages_of_a_returning_player() {
    let desktop = Desktop::start();
    let saves = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/saves/5/.");
    let copied = desktop.command("cp").args(["-r", saves]).arg(desktop.home.path()).status();
    assert!(copied.unwrap().success());
    let mut program = Program::start_on(desktop, WIDE, &[]);
    program.compare("wide-title");
    program.press(&["Menu", "Library"]);
    program.compare("wide-library");
    program.press(&["Statistics"]);
    program.compare("wide-statistics");
}

#[test]
fn two_players_face_to_face() {
    let settings = r#""theme": "Plain", "motion": "Reduced""#;
    let mut program = Program::start(PHONE, settings, &[]);
    program.press(&["New game", "Two players"]);
    program.compare("phone-new-game");
    program.scroll_to_end();
    program.press(&["Peralikatuma", "Face to face", "Start"]);
    program.compare("phone-face-to-face");
}

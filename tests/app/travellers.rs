//! Saves of players who are some way along the journey.

use std::{fs, path::Path};

use alquerque::{journey, rules::Side};
use bevy::prelude::App;
use serde_json::json;
use tempfile::TempDir;

use crate::driver::Driver;

/// `fields` are those of `settings.json`, such as `"theme": "Plain"`.
pub fn write_settings(home: &Path, fields: &str) {
    let json = format!(r#"{{"version": 5, "saved_at": 0, "data": {{{fields}}}}}"#);
    fs::write(home.join("settings.json"), json).unwrap();
}

/// A win over each of the first `wins` opponents, as a release without prizes stored it. With
/// `has_every_star` each win earns three stars, and otherwise two.
pub fn write_profile(home: &Path, wins: usize, has_every_star: bool) {
    let facts = json!({
        "moves": 1, "longest_chain": 5, "huffs": 0, "crownings": 2,
        "pieces_left": 12, "pieces_lost": 0, "deficit": 1,
    });
    let entries = journey::opponents().take(wins).enumerate().flat_map(|(index, opponent)| {
        let game = format!("{:016x}", index + 1);
        let side = if opponent.side == Side::White { "Black" } else { "White" };
        let outcome = json!({ "winner": side, "ending": "Blocked" });
        let result = json!({
            "game": game, "rules": opponent.stop().rules.to_string(), "level": 1,
            "persona": { "strength": opponent.strength, "opponent": opponent.id },
            "side": side, "outcome": outcome, "kind": "Final",
            "aids": { "hints": usize::from(!has_every_star), "undos": 0 },
        });
        let stats = json!({ "game": game, "outcome": outcome, "facts": facts });
        [json!({ "Finished": result }), json!({ "Noted": stats })]
            .map(|event| json!({ "at": index + 1, "deed": event }))
    });
    let file = json!({ "version": 4, "saved_at": 0, "data": Vec::from_iter(entries) });
    fs::create_dir_all(home.join("profile")).unwrap();
    fs::write(home.join("profile/0123456789abcdef.json"), file.to_string()).unwrap();
}

/// At the title, with two stars from each of the first `wins` opponents.
pub fn traveller(wins: usize, settings: &str, plugin: fn(&mut App)) -> Driver {
    let home = TempDir::new().unwrap();
    write_settings(home.path(), settings);
    write_profile(home.path(), wins, false);
    Driver::with_plugin(None, home, plugin)
}

pub fn opponent(id: &str) -> &'static journey::Opponent {
    journey::opponents().find(|opponent| opponent.id == id).unwrap()
}

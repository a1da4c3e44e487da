//! The stored games, and what they say about the player.

use std::collections::BTreeMap;

use super::format::date;
use crate::{
    engine::Level,
    play::{SavedGame, Session},
    record::pdn::{self, NamedGame},
    rules::RuleSet,
};

const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub key: String,
    pub saved_at: u64,
    pub saved: SavedGame,
    /// Exactly what storage held when it was read.
    pub(super) text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    /// The newest first.
    pub games: Vec<StoredGame>,
    /// The player's losses, draws and wins against each level, by the text of the rules.
    pub statistics: BTreeMap<(String, Level), [u32; 3]>,
}

impl StoredGame {
    pub fn date(&self) -> String {
        date(self.saved_at)
    }

    pub fn rules(&self) -> RuleSet {
        self.saved.game.rules.as_deref().and_then(|text| text.parse().ok()).unwrap_or_default()
    }
}

impl Library {
    pub(super) fn new(mut games: Vec<StoredGame>) -> Self {
        games.sort_by_key(|game| std::cmp::Reverse(game.saved_at));
        let mut statistics = BTreeMap::<_, [u32; 3]>::new();
        for game in &games {
            if let Some((level, half_points)) = game.saved.against_computer() {
                statistics
                    .entry((game.saved.game.rules.clone().unwrap_or_default(), level))
                    .or_default()[usize::from(half_points)] += 1;
            }
        }
        Self { games, statistics }
    }

    /// The level to try instead, after four wins or four losses in the last five games at this one.
    pub fn suggestion(&self, rules: RuleSet, level: Level) -> Option<Level> {
        let rules = Some(rules.to_string());
        let results = self
            .games
            .iter()
            .filter(|game| game.saved.game.rules == rules)
            .filter_map(|game| game.saved.against_computer());
        let recent: Vec<u8> = results
            .filter(|&(played, _)| played == level)
            .map(|(_, points)| points)
            .take(RECENT_GAMES)
            .collect();
        let mostly =
            |result| recent.iter().filter(|&&points| points == result).count() >= RECENT_GAMES - 1;
        if mostly(2) {
            level.next()
        } else {
            Level::try_from(level.number() - 1).ok().filter(|_| mostly(0))
        }
    }
}

/// A file name and the PDN to put in it.
pub fn export(session: &Session, saved_at: u64) -> (String, String) {
    let (names, date) = (SavedGame::of(session).names(), date(saved_at));
    // A name is only ever text: nothing in it can reach another folder or upset a file system.
    let safe = |name: &String| {
        name.chars().filter(|letter| letter.is_alphanumeric()).take(20).collect::<String>()
    };
    let parts: Vec<String> = names.iter().map(safe).filter(|name| !name.is_empty()).collect();
    let file_name = [vec!["alquerque".into(), date.clone()], parts].concat().join("-") + ".pdn";
    (file_name, pdn::write(&NamedGame { game: session.game().clone(), names }, &date))
}

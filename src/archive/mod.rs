//! Keeps settings and games in storage, and never loses one.
//!
//! A window writes only under a key that it made up itself, so two windows cannot overwrite each
//! other. A game that is taken up again moves to a new key at its first change.

mod format;
mod library;

use self::format::{Fault, seal, unseal};
pub use self::{
    format::now,
    library::{Library, StoredGame, export},
};
use crate::{
    platform::{self, Job, News, Removal, Storage},
    play::{SavedGame, Session, Settings},
};

const SETTINGS: &str = "settings";
/// Each window's game in progress.
const PLAYING: &str = "playing";
/// Games that were finished or left.
const GAMES: &str = "games";

pub struct Archive {
    storage: Storage,
    /// As last read or written; none if they must not be written.
    settings: Option<Settings>,
    current: Current,
    library: Option<Library>,
    notices: Vec<String>,
    /// What the player has been told of already.
    told: Vec<Topic>,
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Failure,
    Newer,
}

/// The game on the board.
#[derive(Default)]
struct Current {
    /// Made up at the first write.
    id: Option<String>,
    /// As it was opened or last written.
    known: Option<SavedGame>,
    /// The record that it was continued from.
    replaces: Option<Removal>,
}

impl Archive {
    /// Also returns the settings, and the game to continue if there is one.
    pub fn open(storage: Storage) -> (Self, Settings, Option<Session>) {
        let mut texts = storage.first_look();
        let settings = Some(Settings::default());
        let mut archive = Self {
            storage,
            settings,
            current: Current::default(),
            library: None,
            notices: Vec::new(),
            told: Vec::new(),
        };
        if let Some((_, text)) = texts.iter().find(|(key, _)| key == SETTINGS) {
            match unseal(text) {
                Ok(envelope) => archive.settings = Some(envelope.data),
                Err(fault) => {
                    archive.settings.take_if(|_| fault == Fault::Newer);
                    archive.deal_with(vec![(SETTINGS.into(), fault)]);
                }
            }
        }
        texts.retain(|(key, _)| key.starts_with(&format!("{PLAYING}/")));
        let in_progress = archive.read_games(texts).games;
        let session = in_progress.iter().find_map(|game| archive.resume(game));
        let settings = archive.settings.clone().unwrap_or_default();
        (archive, settings, session)
    }

    pub fn keep_settings(&mut self, settings: &Settings) {
        if self.settings.as_ref().is_some_and(|known| known != settings) {
            self.settings = Some(settings.clone());
            self.storage.send(Job::Change {
                write: vec![(SETTINGS.into(), seal(settings))],
                remove: Vec::new(),
            });
        }
    }

    /// Another game comes on the board. The last one, if unfinished, goes to the library.
    pub fn begin(&mut self, session: &Session) {
        let Current { id, known, replaces } = std::mem::take(&mut self.current);
        let was_playing = |removal: &Removal| removal.key.starts_with(PLAYING);
        let old = id
            .map(|id| Removal { key: format!("{PLAYING}/{id}"), unchanged_from: None })
            .or(replaces.filter(was_playing));
        // The score of a match is worth keeping before a turn is played.
        let is_mid_match =
            !session.is_over() && session.series().is_some_and(|series| series.game_number() > 1);
        self.current.known = (!is_mid_match).then(|| SavedGame::of(session));
        let Some((old, known)) = old.zip(known) else { return };
        // A finished game is in the library already.
        let shelved =
            (known.result == "*").then(|| (format!("{GAMES}/{}", new_id()), seal(&known)));
        if shelved.is_none() && is_mid_match {
            self.current.replaces = Some(old);
        } else {
            self.storage
                .send(Job::Change { write: shelved.into_iter().collect(), remove: vec![old] });
        }
    }

    /// Leaves the game that [`Self::open`] found where it is. Another window may be playing it.
    pub fn decline_to_continue(&mut self) {
        self.current = Current::default();
    }

    /// Takes a stored game up again, in place of the one on the board.
    pub fn resume(&mut self, stored: &StoredGame) -> Option<Session> {
        let Ok(session) = stored.saved.restore() else {
            self.deal_with(vec![(stored.key.clone(), Fault::Damaged)]);
            return None;
        };
        let is_on_board = self.current.id.as_ref().is_some_and(|id| stored.key.ends_with(id))
            || self.current.replaces.as_ref().is_some_and(|old| old.key == stored.key);
        if !is_on_board {
            self.begin(&session);
            self.current.known = Some(SavedGame::of(&session));
            // A finished game stays in the library, whatever is then done with it.
            let is_spent = !session.is_over() || stored.key.starts_with(PLAYING);
            self.current.replaces = is_spent.then(|| Removal {
                key: stored.key.clone(),
                unchanged_from: Some(stored.text.clone()),
            });
        }
        Some(session)
    }

    /// Saves the game on the board if it has changed. Returns whether it did.
    pub fn keep(&mut self, session: &Session) -> bool {
        let saved = SavedGame::of(session);
        // The computer's first step, before anyone has sat down, is not yet a game.
        let has_begun = session.can_undo()
            || self.current.id.is_some()
            || self.current.replaces.is_some()
            || self.current.known.is_none();
        if !has_begun || self.current.known.as_ref() == Some(&saved) {
            return false;
        }
        let (id, text) = (self.current.id.get_or_insert_with(new_id), seal(&saved));
        let (mut write, mut remove) = (Vec::new(), Vec::from_iter(self.current.replaces.clone()));
        for (folder, belongs) in
            [(PLAYING, !session.is_over() || session.has_next_game()), (GAMES, session.is_over())]
        {
            let key = format!("{folder}/{id}");
            if belongs {
                write.push((key, text.clone()))
            } else {
                remove.push(Removal { key, unchanged_from: None })
            }
        }
        self.storage.send(Job::Change { write, remove });
        self.current.known = Some(saved);
        true
    }

    /// None until it has been read.
    pub fn library(&self) -> Option<&Library> {
        self.library.as_ref()
    }

    pub fn read_library(&mut self) {
        self.library = None;
        self.storage.send(Job::List(vec![GAMES, PLAYING]));
    }

    pub fn delete(&mut self, key: &str) {
        self.storage.send(Job::Change {
            write: Vec::new(),
            remove: vec![Removal { key: key.into(), unchanged_from: None }],
        });
        self.library = self.library.take().map(|library| {
            Library::new(library.games.into_iter().filter(|game| game.key != key).collect())
        });
    }

    /// Takes in what storage has to report, and returns whatever the player should be told.
    pub fn poll(&mut self) -> Vec<String> {
        while let Some(news) = self.storage.poll() {
            match news {
                News::Listed(texts) => {
                    let mut games = self.read_games(texts).games;
                    // Between the games of a match, the last one is in both folders.
                    games.retain(|game| game.key.starts_with(GAMES) || game.saved.result == "*");
                    self.library = Some(Library::new(games));
                }
                News::Failed(cause) => {
                    self.library.get_or_insert_default();
                    self.tell_once(Topic::Failure, format!("Games and settings cannot be saved: {cause}. You can play on, and export the game from the menu."));
                }
            }
        }
        std::mem::take(&mut self.notices)
    }

    fn read_games(&mut self, texts: Vec<(String, String)>) -> Library {
        let (mut games, mut faults) = (Vec::new(), Vec::new());
        for (key, text) in texts {
            match unseal(&text) {
                Ok(envelope) => games.push(StoredGame {
                    key,
                    saved_at: envelope.saved_at,
                    saved: envelope.data,
                    text,
                }),
                Err(fault) => faults.push((key, fault)),
            }
        }
        self.deal_with(faults);
        Library::new(games)
    }

    fn deal_with(&mut self, mut faults: Vec<(String, Fault)>) {
        if faults.iter().any(|(_, fault)| *fault == Fault::Newer) {
            let text = "Some data was saved by a newer version of Alquerque. It has been left untouched; update the game to use it.";
            self.tell_once(Topic::Newer, text.into());
        }
        faults.retain(|(_, fault)| *fault == Fault::Damaged);
        if let Some((first, _)) = faults.first() {
            let others = if faults.len() > 1 {
                format!(", like {} more", faults.len() - 1)
            } else {
                String::new()
            };
            self.notices.push(format!("The saved record “{first}” is damaged{others}. It has been set aside under “damaged”. The rest is unharmed."));
        }
        faults.into_iter().for_each(|(key, _)| self.storage.send(Job::SetAside(key)));
    }

    fn tell_once(&mut self, topic: Topic, text: String) {
        if !self.told.contains(&topic) {
            self.told.push(topic);
            self.notices.push(text);
        }
    }
}

fn new_id() -> String {
    format!("{}-{:08x}", now(), platform::fresh_seed() as u32)
}

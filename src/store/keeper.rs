//! What a window has stored, and what it has yet to.
//!
//! Each part knows what it wants storage to hold, and goes on wanting it until storage confirms it.
//! So a failed write is simply sent again, with whatever has changed since.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet, VecDeque},
    time::Duration,
};

use super::{
    backup::Backup,
    bookmark::{Bookmark, CURRENT, Current},
    courier::Courier,
    filing::{Claim, Fate, Filing},
    format::{Fault, Unread},
    journal::{Journal, PROFILE},
    library::{GAMES, Library, Slot, StoredGame, tombstone},
    settings::Settings,
    settings_file::{SETTINGS, SettingsFile},
    shelf::{Shelf, Ticket},
    version_1::PLAYING,
};
use crate::{
    platform::{
        now,
        storage::{Change, Effect, Expected, Job, News, Receipt, Storage, Texts},
    },
    play::Session,
    progress::{Deed, Profile},
    record::GameId,
    rules::Side,
    view::Msg,
};

/// So that the game on the board does not wait behind a large restore.
const MOST_GAMES_IN_BATCH: usize = 64;

pub struct Store {
    storage: Box<dyn Storage>,
    courier: Courier<Owner>,
    journal: Journal,
    settings: SettingsFile,
    shelf: Shelf,
    bookmark: Bookmark,
    /// Deletions, removals and settings-aside, which nothing follows from.
    chores: Vec<Change>,
    library: Option<Library>,
    /// For each read that is under way, whether it is of the library.
    reads: VecDeque<bool>,
    /// How many games a restore has added so far, and how many it has left deleted.
    restoring: Option<(usize, usize)>,
    /// The keys that could not be read.
    unread: Vec<String>,
    has_met_newer: bool,
    notices: Vec<Msg>,
}

enum Owner {
    Journal(usize),
    Game(Ticket),
    Bookmark(u64),
    Settings(Box<Settings>),
    Chore,
}

impl Store {
    /// Reads the settings and the profile. Nothing is written until [`Self::pump`] is called.
    pub(crate) fn open(storage: Box<dyn Storage>, random: u64) -> Self {
        let mut store = Self {
            storage,
            courier: Courier::new(),
            journal: Journal::new(random),
            settings: SettingsFile::default(),
            shelf: Shelf::default(),
            bookmark: Bookmark::default(),
            chores: Vec::new(),
            library: None,
            reads: VecDeque::new(),
            restoring: None,
            unread: Vec::new(),
            has_met_newer: false,
            notices: Vec::new(),
        };
        let pages = store.storage.read_now(PROFILE);
        // Format 1 had no log: its results are in its games.
        let games = if pages.is_empty() { store.storage.read_now(GAMES) } else { Vec::new() };
        store.take_in([pages, games].concat());
        let settings = store.storage.read_now(SETTINGS).pop();
        store.read_settings(settings.map(|(_, text)| text));
        store
    }

    /// The game that was last on a board. Format 1's games in progress move to the library.
    pub(crate) fn continue_game(&mut self, random: u64) -> Option<Session> {
        let mut in_progress = Vec::new();
        for (key, text) in self.storage.read_now(PLAYING) {
            let Some(game) = self.read_game(&key, &text).flatten() else { continue };
            let expected = Expected::Exactly(Some(text));
            in_progress.push(Filing {
                predecessor: Some(Change { key, expected, effect: Effect::Remove }),
                ..Filing::new(StoredGame { text: None, ..game }, Claim::Known, Fate::Unwritten)
            });
        }
        in_progress.sort_by_key(|filing| filing.game.saved_at);
        let newest = in_progress.last().map(|filing| filing.game.clone());
        for filing in in_progress {
            self.shelf.add(filing);
        }

        let session = match self.storage.read_now(CURRENT).pop() {
            Some((key, text)) => {
                let current = self.bookmark.read(&text);
                let current = current.map_err(|fault| self.deal_with(Unread { key, text, fault }));
                self.open_current(current.ok()?, random)?
            }
            None => {
                self.chores.push(Bookmark::first(newest.as_ref()?.slot.clone(), now()));
                self.take_up(&newest?)?
            }
        };
        self.bookmark.follow(&session);
        Some(session)
    }

    fn open_current(&mut self, current: Current, random: u64) -> Option<Session> {
        let (slot, closed, unbegun) = match current {
            Current::Stored { slot, closed } => (slot, closed, None),
            // It may have begun, and been stored, just before the window was killed.
            Current::Unbegun(record) => (Slot::of(record.id), None, Some(record)),
        };
        let Some((key, text)) = self.storage.read_now(&slot.key()).pop() else {
            // Each window that starts from it plays a game of its own.
            let mut record = *unbegun?;
            (record.id, record.particulars.seed) = (GameId::new(random), random);
            return Session::restore(record).ok();
        };
        let game = self.read_game(&key, &text)??;
        let mut session = self.take_up(&game)?;
        if let Some(seats) = closed.filter(|_| session.is_over()) {
            session.close();
            for side in Side::BOTH {
                session.set_seat(side, seats[side].clone());
            }
        }
        Some(session)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.settings
    }

    pub(crate) fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings.settings
    }

    pub fn profile(&self) -> &Profile {
        &self.journal.profile
    }

    /// None until it has been read.
    pub fn library(&self) -> Option<&Library> {
        self.library.as_ref()
    }

    /// Where the game on the board is stored.
    pub fn slot_on_board(&self) -> Option<&Slot> {
        self.shelf.on_board().map(|game| &game.slot)
    }

    /// Whether another window has deleted the game on the board, which is then no longer saved.
    pub(crate) fn is_board_deleted(&self) -> bool {
        self.shelf.is_board_deleted()
    }

    /// Whether storage has confirmed everything.
    pub fn is_saved(&self) -> bool {
        !self.courier.is_out() && self.batch().is_empty()
    }

    /// The keys of whatever was damaged, or too new to read.
    pub(crate) fn unread(&self) -> &[String] {
        &self.unread
    }

    /// Saves the game on the board and its result, if it has changed.
    pub(crate) fn keep(&mut self, session: &Session) {
        if let Some(record) = self.bookmark.follow(session) {
            self.journal.add_result(&record, now());
            self.shelf.keep(&record, session.has_begun(), now());
            self.bookmark.move_here();
            self.courier.hurry();
        }
    }

    pub(crate) fn note_solved(&mut self, id: &str) {
        self.journal.add(Deed::Solved(id.into()), now());
    }

    /// The next game to be kept is another, even if it has the same id.
    pub(crate) fn clear_board(&mut self) {
        self.shelf.put_on_board(None);
        self.bookmark.forget_board();
    }

    /// Puts a stored game on the board. None, and the player is told, if it is damaged.
    pub(crate) fn take_up(&mut self, game: &StoredGame) -> Option<Session> {
        let session = self.restore_session(game)?;
        self.shelf.take_up(game);
        self.bookmark.forget_board();
        Some(session)
    }

    /// None, and the player is told, if its turns are not legal.
    pub(crate) fn restore_session(&mut self, game: &StoredGame) -> Option<Session> {
        let session = Session::restore(game.record.clone()).ok();
        if let (None, Some(text)) = (&session, game.text.clone()) {
            self.deal_with(Unread { key: game.slot.key(), text, fault: Fault::Damaged });
        }
        session
    }

    pub(crate) fn delete(&mut self, slot: &Slot) {
        let effect = Effect::Put(tombstone(now()));
        self.chores.push(Change { key: slot.key(), expected: Expected::Anything, effect });
        self.chores.extend(self.shelf.forget(slot));
        self.courier.hurry();
        if let Some(library) = &mut self.library {
            library.games.retain(|game| game.slot != *slot);
            library.deleted.push(slot.clone());
        }
    }

    pub(crate) fn read_library(&mut self) {
        self.library = None;
        self.reads.push_back(true);
        self.storage.send(Job::Read(vec![PROFILE, GAMES]));
    }

    /// For a command, which has nothing else to do meanwhile.
    pub(crate) fn read_library_now(&mut self) -> Result<(), String> {
        self.continue_game(0);
        self.storage.send(Job::Read(vec![GAMES]));
        if let Some(News::Read(texts)) = self.storage.wait() {
            self.library = Some(self.library_from(texts?));
        }
        Ok(())
    }

    /// Catches up with what has been achieved in other windows.
    pub(crate) fn read_profile(&mut self) {
        self.reads.push_back(false);
        self.storage.send(Job::Read(vec![PROFILE]));
    }

    /// The text of a backup, once the library has been read.
    pub(crate) fn back_up(&self) -> Option<Result<String, Msg>> {
        let Library { games, deleted, .. } = self.library.clone()?;
        let (settings, profile) = (self.settings().clone(), self.profile().log());
        Some(Backup { settings, profile, games, deleted }.write(now()))
    }

    /// Adds what the backup has and this device has not. It takes nothing away.
    pub(crate) fn restore(&mut self, backup: Backup) {
        for logged in backup.profile {
            self.journal.add(logged.deed, logged.at);
        }
        *self.settings_mut() = self.settings().merged(&Settings::default(), &backup.settings);
        for game in backup.games {
            self.shelf.add(Filing::new(game, Claim::Restored, Fate::Unwritten));
        }
        self.chores.extend(backup.deleted.iter().map(|slot| Change {
            key: slot.key(),
            expected: Expected::Exactly(None),
            effect: Effect::Put(tombstone(now())),
        }));
        self.restoring.get_or_insert_default();
        self.courier.hurry();
    }

    /// Takes in storage's news, and sends what is due. `time` is on any clock that never goes back.
    pub(crate) fn pump(&mut self, time: Duration) {
        while let Some(news) = self.storage.poll() {
            self.hear(news, time);
        }
        self.conclude_restore();
        if self.courier.is_ready(time) {
            self.courier.send(self.batch(), &mut *self.storage);
        }
    }

    /// When a failed write is to be tried again.
    pub(crate) fn next_try(&self) -> Option<Duration> {
        self.courier.next_try()
    }

    /// Waits until everything is written, or has failed once more.
    pub(crate) fn flush(&mut self) {
        let mut has_tried = false;
        loop {
            if !self.courier.is_out() {
                if has_tried && self.courier.is_failing() {
                    return;
                }
                self.courier.send(self.batch(), &mut *self.storage);
                has_tried = true;
            }
            let Some(news) = self.courier.is_out().then(|| self.storage.wait()).flatten() else {
                return;
            };
            self.hear(news, Duration::ZERO);
        }
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Msg> {
        std::mem::take(&mut self.notices)
    }

    /// In an order in which stopping anywhere loses nothing.
    fn batch(&self) -> Vec<(Owner, Change)> {
        let chores = |sets_aside: bool| {
            let due =
                self.chores.iter().filter(move |it| (it.effect == Effect::SetAside) == sets_aside);
            due.map(|chore| (Owner::Chore, chore.clone()))
        };
        let journal = self.journal.change(now());
        let bookmark = self.bookmark.change(self.slot_on_board(), now());
        let settings = self.settings.change(now());
        let games = self.shelf.board_change().into_iter().chain(self.shelf.other_changes());
        chores(true)
            .chain(journal.map(|(deeds, change)| (Owner::Journal(deeds), change)))
            .chain(games.take(MOST_GAMES_IN_BATCH).map(|(it, change)| (Owner::Game(it), change)))
            .chain(bookmark.map(|(number, change)| (Owner::Bookmark(number), change)))
            .chain(settings.map(|change| (Owner::Settings(self.settings().clone().into()), change)))
            .chain(chores(false))
            .collect()
    }

    fn hear(&mut self, news: News, time: Duration) {
        match news {
            News::Changed { receipts, failure } => {
                if let Some(detail) = failure.clone().filter(|_| !self.courier.is_failing()) {
                    self.notices.push(Msg::CannotSave { detail });
                }
                let heard = self.courier.come_back(receipts, failure.is_some(), time);
                self.take_receipts(heard);
            }
            News::Read(texts) => match (texts, self.reads.pop_front() == Some(true)) {
                (Ok(texts), true) => self.library = Some(self.library_from(texts)),
                (Err(detail), true) => {
                    self.notices.push(Msg::CannotRead { detail });
                    self.library = Some(Library { is_partial: true, ..self.library_from(vec![]) });
                }
                (texts, false) => drop(self.take_in(texts.unwrap_or_default())),
            },
        }
    }

    fn take_receipts(&mut self, heard: Vec<((Owner, Change), Receipt)>) {
        let (slot, mut set_aside, mut done) = (self.slot_on_board().cloned(), vec![], vec![]);
        for ((owner, change), receipt) in heard {
            match (owner, receipt) {
                (Owner::Journal(deeds), _) => self.journal.confirm(deeds),
                (Owner::Bookmark(number), _) => self.bookmark.confirm(number),
                (Owner::Settings(sent), Receipt::Done) => {
                    self.settings.confirm(*sent, change.effect)
                }
                (Owner::Settings(_), Receipt::Found(text)) => self.read_settings(text),
                (Owner::Game(ticket), receipt) => self.file(ticket, change.effect, receipt),
                (Owner::Chore, receipt) => {
                    if change.effect == Effect::SetAside && receipt == Receipt::Done {
                        set_aside.push(change.key.clone());
                    }
                    done.push(change);
                }
            }
        }
        for change in done {
            self.chores.iter().position(|it| *it == change).map(|index| self.chores.remove(index));
        }
        if self.slot_on_board() != slot.as_ref() {
            self.bookmark.move_here();
        }
        if let Some(key) = set_aside.first().cloned() {
            self.notices.push(Msg::SetAside { key, others: set_aside.len() - 1 });
        }
    }

    fn file(&mut self, ticket: Ticket, sent: Effect, receipt: Receipt) {
        let Some((claim, fate, predecessor)) = self.shelf.hear(ticket, sent, receipt) else {
            return;
        };
        match (claim, fate, &mut self.restoring) {
            (Claim::Restored, Fate::Written, Some((added, _))) => *added += 1,
            (Claim::Restored, Fate::Deleted, Some((_, deleted))) => *deleted += 1,
            (_, Fate::Deleted, _) if predecessor.is_none() => {
                self.notices.push(Msg::DeletedElsewhere)
            }
            _ => {}
        }
        self.chores.extend(predecessor);
    }

    fn conclude_restore(&mut self) {
        let is_done = self.journal.is_written()
            && self.shelf.unwritten().all(|filing| filing.claim != Claim::Restored);
        if let Some((added, deleted)) = self.restoring.take_if(|_| is_done) {
            let restored = Msg::Restored { added };
            self.notices.push(match deleted {
                0 => restored,
                _ => restored.then(Msg::StayDeleted { deleted }),
            });
            self.read_library();
        }
    }

    fn read_settings(&mut self, text: Option<String>) {
        if let (Err(fault), Some(text)) =
            (self.settings.read(text.as_deref(), &mut self.journal), text)
        {
            self.deal_with(Unread { key: SETTINGS.into(), text, fault });
        }
    }

    /// None if it cannot be read, and then none again if it was deleted.
    fn read_game(&mut self, key: &str, text: &str) -> Option<Option<StoredGame>> {
        let unread = |fault| Unread { key: key.into(), text: text.into(), fault };
        StoredGame::read(key, text).map_err(|fault| self.deal_with(unread(fault))).ok()
    }

    /// Adds pages of the profile, and the results of games, to the profile. Returns the games.
    fn take_in(&mut self, texts: Texts) -> Library {
        let (pages, games): (Texts, Texts) =
            texts.into_iter().partition(|(key, _)| key.starts_with(PROFILE));
        for (key, text) in pages {
            if let Err(fault) = self.journal.read_page(&text) {
                self.deal_with(Unread { key, text, fault });
            }
        }
        let mut library = Library::default();
        for (key, text) in games {
            match self.read_game(&key, &text) {
                Some(Some(game)) => {
                    self.journal.add_result(&game.record, game.saved_at);
                    library.games.push(game);
                }
                Some(None) => library.deleted.push(Slot::in_key(&key)),
                None => library.is_partial = true,
            }
        }
        library
    }

    /// The library as it will be once everything has been written.
    fn library_from(&mut self, texts: Texts) -> Library {
        let Library { games, mut deleted, is_partial } = self.take_in(texts);
        let deletions = self.chores.iter().filter(|chore| chore.expected == Expected::Anything);
        deleted.extend(deletions.map(|chore| Slot::in_key(&chore.key)));
        let gone: HashSet<&Slot> = deleted.iter().collect();
        let stored = games.into_iter().filter(|game| !gone.contains(&game.slot));
        let mut games: HashMap<Slot, StoredGame> = stored.map(|it| (it.slot.clone(), it)).collect();
        for Filing { game, .. } in self.shelf.unwritten() {
            let is_behind = games.get(&game.slot).is_some_and(|it| it.text != game.text);
            if !is_behind && !gone.contains(&game.slot) {
                games.insert(game.slot.clone(), game.clone());
            }
        }
        let mut games: Vec<StoredGame> = games.into_values().collect();
        games.sort_by_key(|game| (Reverse(game.saved_at), game.slot.key()));
        Library { games, deleted, is_partial }
    }

    fn deal_with(&mut self, Unread { key, text, fault }: Unread) {
        if !self.unread.contains(&key) {
            self.unread.push(key.clone());
        }
        let expected = Expected::Exactly(Some(text));
        let chore = Change { key, expected, effect: Effect::SetAside };
        match fault {
            Fault::Damaged if !self.chores.contains(&chore) => self.chores.push(chore),
            Fault::Newer if !std::mem::replace(&mut self.has_met_newer, true) => {
                self.notices.push(Msg::NewerData);
            }
            _ => {}
        }
    }
}

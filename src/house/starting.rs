//! Putting another game on the board, and what that costs.

use rand::RngExt;

use super::{
    library_tasks::LibraryTask,
    model::House,
    order::{AbandonWarning, StartGame},
};
use crate::{
    game::{GameMode, Session, activity::Study},
    journey::Character,
    record::GameRecord,
    storage::{Slot, Store, StoredGame},
    view::{GameEvent, Msg},
};

impl House {
    /// What the player should be asked about before this launch.
    pub fn stake(&self, launch: &StartGame) -> Option<AbandonWarning> {
        let session = self.table.session();
        let is_replaced = matches!(launch, StartGame::Restart | StartGame::Rematch);
        let stays = match launch {
            StartGame::Stored(slot) => self.store.current_slot() == Some(slot),
            StartGame::Rematch => session.is_over(),
            _ => false,
        };
        // A game by link is mostly spent waiting, and its next link brings it back.
        let waits_for_link = session.friend().is_some() && !is_replaced;
        if stays || waits_for_link || self.store.is_current_deleted() {
            None
        } else if is_replaced && session.would_abandoning_lose() {
            Some(AbandonWarning::Loss)
        } else if session.is_mid_match() {
            Some(AbandonWarning::Match)
        } else {
            (session.is_in_progress() && !session.has_ever_ended()).then_some(AbandonWarning::Game)
        }
    }

    pub(super) fn start(&mut self, launch: StartGame) -> Vec<GameEvent> {
        let session = self.table.session();
        let goes_on_with_match = session.is_over() && session.is_mid_match();
        if self.stake(&launch) == Some(AbandonWarning::Loss) {
            self.table.session_mut().abandon();
        }
        self.keep_if_begun();
        match launch {
            StartGame::Imported(link) if link.info.remote_side().is_some() => {
                self.after_reading_library(LibraryTask::OpenLink(link));
            }
            StartGame::PdnGame(record) => self.after_reading_library(LibraryTask::OpenFile(record)),
            StartGame::Stored(slot) => {
                let game = self.store.library().and_then(|library| library.game(&slot)).cloned();
                return game.map(|game| self.open_stored(&game)).unwrap_or_default();
            }
            StartGame::Rematch if goes_on_with_match => {
                let record = self.table.session().match_record();
                if record.is_some_and(|it| it.games.len() == it.results().count()) {
                    return self.start_next_in_match();
                }
                self.after_reading_library(LibraryTask::ResumeMatch);
            }
            launch => {
                if let Some(session) = self.set_up(launch) {
                    return self.start_session(evened(session, &self.store));
                }
            }
        }
        Vec::new()
    }

    /// For a game that is not stored yet.
    pub(super) fn start_session(&mut self, session: Session) -> Vec<GameEvent> {
        self.store.clear_current();
        self.put_on_table(session)
    }

    pub(super) fn open_stored(&mut self, game: &StoredGame) -> Vec<GameEvent> {
        self.store.open_game(game).map(|session| self.put_on_table(session)).unwrap_or_default()
    }

    pub(super) fn start_next_in_match(&mut self) -> Vec<GameEvent> {
        let next = self.table.session().next_in_match(self.random.random());
        next.map(|next| self.start_session(evened(next, &self.store))).unwrap_or_default()
    }

    pub(super) fn put_on_table(&mut self, session: Session) -> Vec<GameEvent> {
        self.untouched = None;
        self.table.start(session)
    }

    fn set_up(&mut self, launch: StartGame) -> Option<Session> {
        let (random, session) = (self.random.random(), self.table.session());
        let choices = &mut self.store.settings_mut().new_game;
        let given = match launch {
            StartGame::New(chosen) => {
                *choices = *chosen;
                return Some(choices.new_session(random));
            }
            StartGame::Quick(players) => {
                return Some(choices.with_mode(players).new_session(random));
            }
            StartGame::EvenMatch(preset) => {
                return Some(choices.even_match(preset.rules()).new_session(random));
            }
            StartGame::Encounter(opponent) => {
                let session = Session::new_encounter(opponent, choices.journey_assist, random);
                let stars = &self.store.profile().achievements().stars;
                return stars.can_play(opponent).then_some(session);
            }
            StartGame::Restart => return Some(session.restarted(random)),
            StartGame::Rematch => return Some(session.rematch(random)),
            StartGame::Retry(_) if session.friend().is_some() => return None,
            StartGame::Retry(turns) => {
                let game = session.game().truncated(turns);
                return Some(Session::second_try(game, session.info(), random));
            }
            StartGame::NextLevel => {
                choices.level = session.next_level()?;
                return session.against_next_level(random);
            }
            StartGame::Stored(_) | StartGame::PdnGame(_) => return None,
            StartGame::PlayOn => {
                if let Some(Study::Review(review)) = self.table.study()
                    && let Some(earlier) = review.against_computer()
                {
                    return Some(Session::second_try(review.game_to_retry(), earlier, random));
                }
                GameRecord::imported(&self.table.activity().game_shown(), Default::default())
            }
            StartGame::Imported(record) => *record,
        };
        let session = choices.session_for_playing_on(given, random);
        session.map_err(|error| self.notices.push(Msg::CannotOpen.then(error.into()))).ok()
    }

    /// A deleted game leaves the board too, or the next save would bring it back.
    pub(super) fn delete(&mut self, slot: &Slot) -> Vec<GameEvent> {
        let is_on_board = self.store.current_slot() == Some(slot);
        self.store.delete(slot);
        if !is_on_board {
            return Vec::new();
        }
        let choices = self.settings().new_game.with_mode(GameMode::AgainstComputer);
        let session = evened(choices.new_session(self.random.random()), &self.store);
        let record = session.record();
        let events = self.start_session(session);
        self.untouched = Some(record);
        events
    }
}

/// An even match that is about to start takes the player's latest rating.
pub(super) fn evened(session: Session, store: &Store) -> Session {
    if session.game().history().is_empty()
        && matches!(session.opposing_character(), Some(Character::Even(_)))
    {
        let preset = session.game().start().rules().nearest_preset();
        return session
            .with_player_rating(store.profile().achievements().rating(preset).strength());
    }
    session
}

//! Putting another game on the board, and what that costs.

use rand::RngExt;

use super::{
    library_tasks::LibraryTask,
    model::House,
    order::{Launch, Stake},
};
use crate::{
    journey::Character,
    play::{Players, Session, activity::Study},
    record::GameRecord,
    store::{Slot, Store, StoredGame},
    view::{Event, Msg},
};

impl House {
    /// What the player should be asked about before this launch.
    pub fn stake(&self, launch: &Launch) -> Option<Stake> {
        let session = self.table.session();
        let is_replaced = matches!(launch, Launch::Restart | Launch::Rematch);
        let stays = match launch {
            Launch::Stored(slot) => self.store.slot_on_board() == Some(slot),
            Launch::Rematch => session.is_over(),
            _ => false,
        };
        // A game by link is mostly spent waiting, and its next link brings it back.
        let waits_for_link = session.friend().is_some() && !is_replaced;
        if stays || waits_for_link || self.store.is_board_deleted() {
            None
        } else if is_replaced && session.would_abandoning_lose() {
            Some(Stake::Loss)
        } else if session.is_mid_match() {
            Some(Stake::Match)
        } else {
            (session.is_under_way() && !session.is_finished()).then_some(Stake::Game)
        }
    }

    pub(super) fn start(&mut self, launch: Launch) -> Vec<Event> {
        let session = self.table.session();
        let goes_on_with_match = session.is_over() && session.is_mid_match();
        if self.stake(&launch) == Some(Stake::Loss) {
            self.table.session_mut().abandon();
        }
        self.keep_if_begun();
        match launch {
            Launch::Given(link) if link.particulars.friend().is_some() => {
                self.after_reading_library(LibraryTask::OpenLink(link));
            }
            Launch::File(record) => self.after_reading_library(LibraryTask::OpenFile(record)),
            Launch::Stored(slot) => {
                let game = self.store.library().and_then(|library| library.game(&slot)).cloned();
                return game.map(|game| self.open_stored(&game)).unwrap_or_default();
            }
            Launch::Rematch if goes_on_with_match => {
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
    pub(super) fn start_session(&mut self, session: Session) -> Vec<Event> {
        self.store.clear_board();
        self.put_on_table(session)
    }

    pub(super) fn open_stored(&mut self, game: &StoredGame) -> Vec<Event> {
        self.store.take_up(game).map(|session| self.put_on_table(session)).unwrap_or_default()
    }

    pub(super) fn start_next_in_match(&mut self) -> Vec<Event> {
        let next = self.table.session().next_in_match(self.random.random());
        next.map(|next| self.start_session(evened(next, &self.store))).unwrap_or_default()
    }

    pub(super) fn put_on_table(&mut self, session: Session) -> Vec<Event> {
        self.untouched = None;
        self.table.start(session)
    }

    fn set_up(&mut self, launch: Launch) -> Option<Session> {
        let (random, session) = (self.random.random(), self.table.session());
        let choices = &mut self.store.settings_mut().new_game;
        let given = match launch {
            Launch::New(chosen) => {
                *choices = *chosen;
                return Some(choices.session(random));
            }
            Launch::Quick(players) => return Some(choices.with_players(players).session(random)),
            Launch::EvenMatch(preset) => {
                return Some(choices.even_match(preset.rules()).session(random));
            }
            Launch::Encounter(opponent) => {
                let session = Session::encounter(opponent, choices.journey_assist, random);
                let stars = &self.store.profile().honours().stars;
                return stars.may_meet(opponent).then_some(session);
            }
            Launch::Restart => return Some(session.restarted(random)),
            Launch::Rematch => return Some(session.rematch(random)),
            Launch::Retry(_) if session.friend().is_some() => return None,
            Launch::Retry(turns) => {
                let game = session.game().truncated(turns);
                return Some(Session::second_try(game, session.particulars(), random));
            }
            Launch::NextLevel => {
                choices.level = session.next_level()?;
                return session.promoted(random);
            }
            Launch::Stored(_) | Launch::File(_) => return None,
            Launch::PlayOn => {
                if let Some(Study::Review(review)) = self.table.study()
                    && let Some(earlier) = review.against_computer()
                {
                    return Some(Session::second_try(review.game_to_retry(), earlier, random));
                }
                GameRecord::given(&self.table.activity().game_shown(), Default::default())
            }
            Launch::Given(record) => *record,
        };
        let session = choices.play_on(given, random);
        session.map_err(|error| self.notices.push(Msg::CannotOpen.then(error.into()))).ok()
    }

    /// A deleted game leaves the board too, or the next save would bring it back.
    pub(super) fn delete(&mut self, slot: &Slot) -> Vec<Event> {
        let is_on_board = self.store.slot_on_board() == Some(slot);
        self.store.delete(slot);
        if !is_on_board {
            return Vec::new();
        }
        let choices = self.settings().new_game.with_players(Players::AgainstComputer);
        let session = evened(choices.session(self.random.random()), &self.store);
        let record = session.record();
        let events = self.start_session(session);
        self.untouched = Some(record);
        events
    }
}

/// An even match that is about to start takes the player's latest rating.
pub(super) fn evened(session: Session, store: &Store) -> Session {
    if session.game().history().is_empty() && matches!(session.rival(), Some(Character::Even(_))) {
        let preset = session.game().start().rules().nearest_preset();
        return session.evened(store.profile().honours().rating(preset).strength());
    }
    session
}

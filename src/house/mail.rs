//! Links from a friend. Each is held against the library before it may change anything.

use super::model::House;
use crate::{
    play::{Letter, Refusal, Session, counts},
    record::GameRecord,
    store::{Library, StoredGame},
    view::{Event, Msg},
};

impl House {
    /// Each link opens a new window, which may have taken the game on the board further.
    pub(super) fn catch_up(&mut self) {
        let is_by_link = self.table.session().friend().is_some();
        self.store.catch_up(self.store.slot_on_board().filter(|_| is_by_link).cloned());
    }

    pub(super) fn check_link(&mut self, link: Box<GameRecord>) {
        self.unchecked_link = Some(link);
        self.store.reread_library();
    }

    /// Acts on whatever storage has answered.
    pub(super) fn sort_mail(&mut self) -> Vec<Event> {
        let mut events = self.follow_other_window().unwrap_or_default();
        if let Some(link) = self.unchecked_link.take_if(|_| !self.store.is_reading_library()) {
            events.extend(self.open_link(*link));
        }
        events
    }

    fn open_link(&mut self, link: GameRecord) -> Vec<Event> {
        self.keep_if_begun();
        let Some(kept) = self.kept_copy(&link) else { return self.join(link) };
        let letter = Letter::read(&link, &kept.record);
        let Some(session) = self.store.take_up(&kept) else { return self.join(link) };
        if let Letter::Refused(refusal) = letter {
            self.notices.push(explain(refusal, &session).then(Msg::NothingChanged));
        }
        let mut events = self.put_on_table(session);
        events.extend(self.table.receive(letter));
        events
    }

    /// The first link of a game, or the first that this device has seen.
    fn join(&mut self, mut link: GameRecord) -> Vec<Event> {
        if self.store.library().is_some_and(Library::is_partial) && link.game.turns.len() > 1 {
            self.notices.push(Msg::LinkUnchecked);
        }
        let choices = &self.store.settings().new_game;
        if let Some(side) = link.particulars.lone_human() {
            let seat = &mut link.particulars.seats[side];
            seat.assist = choices.assist;
            if seat.name.is_empty() {
                seat.name = choices.by_link.name.trim().into();
            }
        }
        let Ok(session) = Session::restore(link) else { return Vec::new() };
        self.store.clear_board();
        let mut events = self.put_on_table(session);
        events.extend(self.table.receive(Letter::Again));
        events
    }

    /// Two windows can have played a game differently. The friend's link shows which line was sent.
    fn kept_copy(&self, link: &GameRecord) -> Option<StoredGame> {
        let is_copy = |game: &&StoredGame| {
            game.record.id == link.id && game.record.particulars.friend().is_some()
        };
        let likeness = |game: &&StoredGame| {
            let sealed = game.record.particulars.post.sealed;
            (game.record.game.shared_turns(&link.game), sealed.map(|it| it.turns), game.saved_at)
        };
        let library = self.store.library()?;
        let on_board = self.store.game_on_board().filter(|_| library.is_partial());
        library.games().iter().chain(on_board).filter(is_copy).max_by_key(likeness).cloned()
    }

    fn follow_other_window(&mut self) -> Option<Vec<Event>> {
        let kept = self.store.take_reread_game()?;
        self.store.slot_on_board().filter(|&slot| *slot == kept.slot)?;
        let ours = self.table.session().record();
        let state =
            |record: &GameRecord| (record.game.clone(), record.stage(), record.particulars.post);
        if ours.particulars.friend().is_none() || state(&kept.record) == state(&ours) {
            return None;
        }
        let session = self.store.take_up(&kept)?;
        Some(self.put_on_table(session))
    }
}

fn explain(refusal: Refusal, session: &Session) -> Msg {
    match refusal {
        Refusal::Mine => Msg::LinkIsMine,
        Refusal::Old => Msg::LinkIsOld,
        Refusal::OtherStart => Msg::LinkHasOtherStart,
        Refusal::Rewrites(index) => {
            Msg::LinkRewrites { number: counts::move_number(session.game(), index) }
        }
        Refusal::FalseEnding => Msg::LinkEndsFalsely,
        Refusal::AfterTheEnd => Msg::LinkAfterTheEnd,
    }
}

//! Games that have gone on elsewhere: in a friend's link, in another window or in a backup.

use super::model::House;
use crate::{
    play::{Letter, Players, Refusal, Session, counts},
    record::{GameRecord, Seat},
    rules::Side,
    store::{Library, StoredGame},
    view::{Event, Msg},
};

impl House {
    pub(super) fn open_link(&mut self, link: GameRecord) -> Vec<Event> {
        self.keep_if_begun();
        let Some(kept) = self.kept_copy(&link) else { return self.join(link) };
        let letter = Letter::read(&link, &kept.record);
        if let Letter::Refused(refusal) = letter
            && let Ok(session) = self.store.session_of(&kept.record)
        {
            self.notices.push(explain(refusal, &session).then(Msg::NothingChanged));
            if self.table.session().can_continue() {
                return Vec::new();
            }
        }
        let Some(session) = self.store.take_up(&kept) else { return self.join(link) };
        let mut events = self.put_on_table(session);
        events.extend(self.table.receive(letter));
        events
    }

    /// The first link of a game, or the first that this device has seen.
    fn join(&mut self, mut link: GameRecord) -> Vec<Event> {
        if self.store.library().is_some_and(Library::is_partial) && link.game.turns.len() > 1 {
            self.notices.push(Msg::LinkUnchecked);
        }
        for side in Side::BOTH {
            link.particulars.seats[side].assist =
                self.settings().new_game.options_for(Players::ByLink).assist;
        }
        link.particulars.post.is_side_unconfirmed = true;
        let Ok(session) = Session::restore(link) else { return Vec::new() };
        let mut events = self.start_session(session);
        events.extend(self.table.receive(Letter::Again));
        events
    }

    /// Once it is known which side is the player's, that seat gets their name.
    pub(super) fn name_own_seat(&mut self) {
        let name = self.settings().new_game.by_link.name.trim().to_owned();
        let session = self.table.session_mut();
        if let Some(side) = session.lone_human().filter(|&it| session.seat(it).name.is_empty()) {
            session.set_seat(side, Seat { name, ..session.seat(side).clone() });
        }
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

    /// Another window may have taken the game on the board further. Each link opens a new one.
    pub(super) fn follow_other_window(&mut self) -> Vec<Event> {
        let Some(stored) = self.store.take_reread_game() else { return Vec::new() };
        if self.store.slot_on_board() != Some(&stored.slot) {
            return Vec::new();
        }
        let (ours, theirs) = (self.table.session().record(), &stored.record);
        let has_gone_on = if ours.particulars.friend().is_some() {
            let state = |it: &GameRecord| (it.game.clone(), it.stage(), it.particulars.post);
            state(theirs) != state(&ours)
        } else {
            theirs.covers(&ours) && !ours.covers(theirs)
        };
        if has_gone_on { self.show_longer_game(&stored) } else { Vec::new() }
    }

    /// Puts a game that has been played on elsewhere on the board, under any study that is open.
    pub(super) fn show_longer_game(&mut self, game: &StoredGame) -> Vec<Event> {
        let Some(session) = self.store.take_up(game) else { return Vec::new() };
        self.untouched = None;
        self.table.replace_game(session)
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

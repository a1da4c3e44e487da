//! Games that have gone on elsewhere: in a friend's link, in another window or in a backup.

use super::model::House;
use crate::{
    game::{GameMode, LinkRefusal, LinkUpdate, Session, game_stats},
    record::{GameRecord, Seat},
    rules::Side,
    storage::{Library, StoredGame},
    view::{GameEvent, Msg},
};

impl House {
    pub(super) fn open_link(&mut self, link: GameRecord) -> Vec<GameEvent> {
        self.keep_if_begun();
        let Some(kept) = self.kept_copy(&link) else { return self.join(link) };
        let letter = LinkUpdate::compare(&link, &kept.record);
        if let LinkUpdate::Refused(refusal) = letter
            && let Ok(session) = self.store.session_of(&kept.record)
        {
            self.notices.push(explain(refusal, &session).then(Msg::NothingChanged));
            if self.table.session().can_continue() {
                return Vec::new();
            }
        }
        let Some(session) = self.store.open_game(&kept) else { return self.join(link) };
        let mut events = self.put_on_table(session);
        events.extend(self.table.receive(letter));
        events
    }

    /// The first link of a game, or the first that this device has seen.
    fn join(&mut self, mut link: GameRecord) -> Vec<GameEvent> {
        if self.store.library().is_some_and(Library::is_partial) && link.game.turns.len() > 1 {
            self.notices.push(Msg::LinkUnchecked);
        }
        for side in Side::BOTH {
            link.info.seats[side].assist =
                self.settings().new_game.options_for(GameMode::ByLink).assist;
        }
        link.info.link_sync.is_side_unconfirmed = true;
        let Ok(session) = Session::restore(link) else { return Vec::new() };
        let mut events = self.start_session(session);
        events.extend(self.table.receive(LinkUpdate::Duplicate));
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
            game.record.id == link.id && game.record.info.remote_side().is_some()
        };
        let likeness = |game: &&StoredGame| {
            let sealed = game.record.info.link_sync.locked;
            (
                game.record.game.common_prefix_len(&link.game),
                sealed.map(|it| it.turns),
                game.saved_at,
            )
        };
        let library = self.store.library()?;
        let on_board = self.store.current_game().filter(|_| library.is_partial());
        library.games().iter().chain(on_board).filter(is_copy).max_by_key(likeness).cloned()
    }

    /// Another window may have taken the game on the board further. Each link opens a new one.
    pub(super) fn follow_other_window(&mut self) -> Vec<GameEvent> {
        let Some(stored) = self.store.take_reread_game() else { return Vec::new() };
        if self.store.current_slot() != Some(&stored.slot) {
            return Vec::new();
        }
        let (ours, theirs) = (self.table.session().record(), &stored.record);
        let has_gone_on = if ours.info.remote_side().is_some() {
            let state =
                |it: &GameRecord| (it.game.clone(), it.link_checkpoint(), it.info.link_sync);
            state(theirs) != state(&ours)
        } else {
            theirs.includes(&ours) && !ours.includes(theirs)
        };
        if has_gone_on { self.show_longer_game(&stored) } else { Vec::new() }
    }

    /// Puts a game that has been played on elsewhere on the board, under any study that is open.
    pub(super) fn show_longer_game(&mut self, game: &StoredGame) -> Vec<GameEvent> {
        let Some(session) = self.store.open_game(game) else { return Vec::new() };
        self.untouched = None;
        self.table.replace_game(session)
    }
}

fn explain(refusal: LinkRefusal, session: &Session) -> Msg {
    match refusal {
        LinkRefusal::OwnLink => Msg::LinkIsMine,
        LinkRefusal::Outdated => Msg::LinkIsOld,
        LinkRefusal::OtherStart => Msg::LinkHasOtherStart,
        LinkRefusal::RewritesTurn(index) => {
            Msg::LinkRewrites { number: game_stats::move_number(session.game(), index) }
        }
        LinkRefusal::FalseEnding => Msg::LinkEndsFalsely,
        LinkRefusal::AfterTheEnd => Msg::LinkAfterTheEnd,
    }
}

//! Changing who plays a side. Once play has begun, the game remembers its original players, and a
//! replacement is a substitute.

use super::Session;
use crate::{
    game::undo_history::UndoHistory,
    journey::Character,
    record::{Clock, GameKind, Offer, PlayerKind, Seat, Strength},
    rules::{Game, Side},
};

impl Session {
    /// Sets the computer's strength if this is an even match. Call this before play begins.
    #[must_use]
    pub(crate) fn with_player_rating(mut self, strength: Strength) -> Self {
        for side in Side::BOTH {
            let seat = &mut self.info.seats[side];
            if matches!(Character::from_seat(seat), Character::Even(_)) {
                *seat = seat.with_player_of(&Seat::even_match(strength));
            }
        }
        self
    }

    /// Players are fixed in a game by link, whose other copy could not follow a change, and in a
    /// match or a run, whose score belongs to its players.
    pub fn can_change_players(&self) -> bool {
        let is_in_match = self.match_entry().is_some() && !self.is_being_set_up();
        !self.is_over() && self.friend().is_none() && !is_in_match && self.skirmish().is_none()
    }

    /// Whether a change of player would replace the original player instead of adding a substitute.
    fn is_being_set_up(&self) -> bool {
        let has_persona = |side: Side| self.info.original_players()[side].persona.is_some();
        !self.has_play_begun() && !Side::BOTH.into_iter().any(has_persona)
    }

    /// Whether `seat` would be this side's first substitute in a game that is not practice.
    fn is_first_substitute(&self, side: Side, seat: &Seat) -> bool {
        self.can_change_players()
            && !self.is_being_set_up()
            && self.kind() != GameKind::Practice
            && !seat.has_same_player(&self.info.original_players()[side])
            && !self.info.has_substitute(side)
    }

    /// Whether to confirm before [`Self::set_seat`], because the game stops counting for ratings
    /// and stars once the new player moves.
    pub fn would_risk_practice(&self, side: Side, seat: &Seat) -> bool {
        self.is_first_substitute(side, seat) && self.kind() != GameKind::TwoPlayers
    }

    /// Whether [`Self::set_seat`] would only propose the change.
    pub fn would_ask_other_player(&self, side: Side, seat: &Seat) -> bool {
        self.is_first_substitute(side, seat)
            && self.kind() == GameKind::TwoPlayers
            && self.human_count() == 2
    }

    pub(crate) fn set_seat(&mut self, side: Side, seat: Seat) {
        let may_change = self.can_change_players() && seat.player != PlayerKind::Remote;
        if may_change && !seat.has_same_player(self.seat(side)) {
            if self.would_ask_other_player(side, &seat) {
                self.propose(Offer::Substitute(seat.player), side);
            } else {
                self.change_player(side, &seat);
            }
        }
        self.info.seats[side] = seat.with_player_of(self.seat(side));
    }

    pub(super) fn change_player(&mut self, side: Side, seat: &Seat) {
        if self.is_being_set_up() {
            // Discard the computer's opening turn, which was played under the previous seating.
            if self.history.total_turns() > 0 {
                self.history = UndoHistory::new(Game::new(*self.game().start()), &[]);
                self.info.clock = self.clock().map(|clock| Clock::new(clock.control()));
            }
        } else if self.info.original_seats.is_none() {
            self.info.original_seats = Some(self.info.seats.clone());
        }
        self.info.seats[side] = self.seat(side).with_player_of(seat);
        if !Side::BOTH.into_iter().any(|side| self.info.has_substitute(side)) {
            self.info.original_seats = None;
        }
        self.info.offer = None;
        self.info.computer_offer = None;
        self.paused &= self.can_pause();
    }

    /// Whether this side has a substitute, but no substitute has acted yet, so that the game still
    /// counts.
    pub(in crate::game) fn has_unplayed_substitute(&self, side: Side) -> bool {
        self.info.has_substitute(side) && !self.info.substitute_played
    }
}

//! A game together with its players: seats, undo and redo, pauses and offers.

mod by_link;
mod sequel;

use super::{line::Line, odds};
use crate::{
    journey::{Character, Opponent},
    record::{
        Annotations, Assist, Clock, GameId, GameRecord, GameTextError, Level, Particulars, Player,
        Seat, Series, Strength,
    },
    rules::{BySide, Ending, Game, Illegal, Outcome, Position, Report, Side, Turn},
};

/// A page opens with the computer's first step already played, before anyone could choose seats.
const TURNS_BEFORE_SEATING: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    id: GameId,
    line: Line,
    particulars: Particulars,
    annotations: Annotations,
    paused: bool,
    /// What one side has put to the other, who has yet to answer.
    offer: Option<(Offer, Side)>,
    /// A finished game that stays as it ended, whatever is done with it here: a fair win, or one
    /// that has been taken up again. Playing it differently makes another game.
    closed: Option<Box<GameRecord>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Undo,
}

impl Session {
    pub(super) fn new(id: GameId, game: Game, particulars: Particulars) -> Self {
        let (line, annotations) = (Line::new(game, &[]), Annotations::default());
        Self { id, line, particulars, annotations, paused: false, offer: None, closed: None }
    }

    pub(crate) fn encounter(opponent: &Opponent, assist: Assist, random: u64) -> Self {
        let seats = BySide::from_fn(|side| match side == opponent.side {
            true => Seat { assist, ..Seat::of_persona(opponent.persona()) },
            false => Seat { assist, ..Seat::default() },
        });
        let game = Game::new(Position::start(opponent.stop().rules));
        Self::new(GameId::new(random), game, Particulars::new(seats, random))
    }

    /// If this is an even match, sets its strength. That is for a game that is yet to be played.
    #[must_use]
    pub(crate) fn evened(mut self, strength: Strength) -> Self {
        for side in Side::BOTH {
            let seat = &mut self.particulars.seats[side];
            if matches!(Character::of(seat), Character::Even(_)) {
                *seat = Seat { assist: seat.assist, ..Seat::even_match(strength) };
            }
        }
        self
    }

    /// Paused, if it would otherwise go on by itself.
    pub fn restore(record: GameRecord) -> Result<Self, GameTextError> {
        let line = Line::new(record.replay()?, &record.undone);
        let GameRecord { id, particulars, annotations, .. } = record;
        let mut session =
            Self { id, line, particulars, annotations, paused: false, offer: None, closed: None };
        session.close_if_won();
        let is_ticking = Side::BOTH.into_iter().any(|side| session.has_started_clock(side));
        session.paused = !session.is_over() && (is_ticking || session.humans() == 0);
        Ok(session)
    }

    /// If the game is over, it now stays as it ended. By link, sending the end does that.
    pub(crate) fn close(&mut self) {
        if self.is_over() && !self.is_closed() && self.friend().is_none() {
            self.closed = Some(self.record().into());
        }
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.closed.is_some()
    }

    fn close_if_won(&mut self) {
        if self.is_fair_win() {
            self.close();
        }
    }

    pub fn record(&self) -> GameRecord {
        let Some(closed) = &self.closed else {
            let record = GameRecord::new(self.id, self.game(), self.particulars.clone());
            let annotations = self.annotations.clone();
            return GameRecord { undone: self.line.undone(), annotations, ..record };
        };
        let mut record = GameRecord::clone(closed);
        record.particulars.viewpoint = self.particulars.viewpoint;
        for side in Side::BOTH {
            if record.particulars.seats[side].has_same_player(self.seat(side)) {
                record.particulars.seats[side] = self.seat(side).clone();
            }
        }
        record
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.is_over()
    }

    pub fn is_won_by_human(&self) -> bool {
        let winner = self.game().outcome().and_then(|outcome| outcome.winner());
        winner.is_some_and(|side| self.seat(side).is_human())
    }

    pub(super) fn would_opponent_resign(&self) -> bool {
        let is_to_move = |opponent: &&Opponent| opponent.side == self.side_to_move();
        self.opponent().filter(is_to_move).is_some_and(|it| it.would_resign(self.game()))
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.line.game
    }

    pub fn particulars(&self) -> &Particulars {
        &self.particulars
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.particulars.seats[side]
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.particulars.clock.as_ref()
    }

    pub fn series(&self) -> Option<&Series> {
        self.particulars.series.as_ref()
    }

    pub fn humans(&self) -> usize {
        self.particulars.humans()
    }

    pub fn lone_human(&self) -> Option<Side> {
        self.particulars.lone_human()
    }

    /// The human's side, in a game against the computer.
    pub fn solo_side(&self) -> Option<Side> {
        self.lone_human().filter(|_| self.friend().is_none())
    }

    /// Whom the lone human is playing.
    pub fn rival(&self) -> Option<Character> {
        self.lone_human().map(|side| Character::of(self.seat(side.opponent())))
    }

    /// The same, if it is someone on the journey.
    pub fn opponent(&self) -> Option<&'static Opponent> {
        let Character::Opponent(opponent) = self.rival()? else { return None };
        Some(opponent)
    }

    pub fn is_fair(&self) -> bool {
        self.particulars.fair_pairing(self.game().start()).is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn offer(&self) -> Option<(Offer, Side)> {
        self.offer.or(self.friends_offer())
    }

    pub fn side_to_move(&self) -> Side {
        self.game().position().side_to_move()
    }

    /// Who has to answer an offer, or else to move.
    pub fn side_asked(&self) -> Side {
        self.offer().map_or(self.side_to_move(), |(_, by)| by.opponent())
    }

    /// Who is taken to be pressing Resign or Offer draw, where both share the buttons.
    pub fn acting_side(&self) -> Side {
        self.lone_human().unwrap_or(self.side_to_move())
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn is_mid_match(&self) -> bool {
        self.series().is_some_and(|series| series.is_mid_match(self.game()))
    }

    /// Whether it belongs in the library: it is more than a start that one click would bring back.
    pub fn has_begun(&self) -> bool {
        let computer_opens =
            self.solo_side() == Some(self.game().start().side_to_move().opponent());
        self.line.length() > usize::from(computer_opens)
            || self.particulars.changed_hands
            || self.particulars.post.sealed.is_some()
            || self.is_over()
            || self.is_closed()
            || self.is_mid_match()
            || !odds::is_on_offer(self.game().start(), self.humans())
    }

    /// Whether there is anything to come back to.
    pub fn can_continue(&self) -> bool {
        self.is_under_way() || self.is_mid_match() || self.next_level().is_some()
    }

    /// The level above the one that the human has just beaten in a fair game.
    pub fn next_level(&self) -> Option<Level> {
        let Character::Level(level) = self.rival()? else { return None };
        level.next().filter(|_| self.is_fair_win())
    }

    fn is_fair_win(&self) -> bool {
        self.is_fair() && self.is_won_by_human()
    }

    /// Whether anything goes on by itself, and so could be paused.
    pub fn can_pause(&self) -> bool {
        (self.humans() == 0 || self.clock().is_some()) && !self.is_over()
    }

    /// A loss on time stands, because an undo gives no time back.
    pub fn can_undo(&self) -> bool {
        if self.friend().is_some() {
            return self.has_unsealed_news();
        }
        let is_timeout = self.game().outcome().is_some_and(|it| it.ending() == Ending::Timeout);
        let awaits_answer = self.offer.is_some() && self.humans() == 2;
        (self.game().is_declared() || self.undo_point().is_some()) && !is_timeout && !awaits_answer
    }

    /// The turn that a redo would play.
    pub(super) fn next_undone(&self) -> Option<Turn> {
        self.line.next_undone().filter(|_| !self.is_over())
    }

    /// A clock waits for its player's first act.
    pub(super) fn has_started_clock(&self, side: Side) -> bool {
        let first_turn = usize::from(side != self.game().start().side_to_move());
        let has_acted = |clock: &Clock| clock.has_run_for(side) || self.line.length() > first_turn;
        self.seat(side).is_human() && self.clock().is_some_and(has_acted)
    }

    pub(super) fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        let (side, undone) = (self.side_to_move(), self.line.next_undone());
        self.line.play(turn)?;
        let (is_new, played) = (undone != Some(turn), self.line.played());
        if is_new {
            self.annotations.depart_after(played - 1);
        }
        if is_new || self.closed.as_ref().is_some_and(|closed| played > closed.game.turns.len()) {
            self.depart_from_closed();
        }
        // Nothing is left of what others played.
        if is_new && undone.is_some() && played <= TURNS_BEFORE_SEATING + 1 {
            self.particulars.changed_hands = false;
        }
        if let Some(clock) = &mut self.particulars.clock {
            clock.end_turn(side, played);
        }
        self.offer = None;
        self.close_if_won();
        Ok(())
    }

    /// Takes time from a side, which loses if that is all it had.
    pub(super) fn charge(&mut self, side: Side, millis: u64) {
        let Some(clock) = &mut self.particulars.clock else { return };
        clock.charge(side, millis);
        if clock.millis_left(side) == 0 {
            let _already_over = self.end(|game| game.time_out(side));
        }
    }

    pub(super) fn resign(&mut self, side: Side) -> Result<(), Illegal> {
        match self.friend() == Some(side) {
            true => Ok(()),
            false => self.end(|game| game.resign(side)),
        }
    }

    fn end(&mut self, how: impl FnOnce(&mut Game) -> Result<(), Illegal>) -> Result<(), Illegal> {
        how(&mut self.line.game)?;
        self.offer = None;
        let ending = (self.game().outcome(), self.line.played());
        if self.closed.as_ref().is_some_and(|it| (it.outcome, it.game.turns.len()) != ending) {
            self.depart_from_closed();
        }
        self.close_if_won();
        Ok(())
    }

    fn depart_from_closed(&mut self) {
        if self.closed.take().is_some() {
            let record = self.record();
            let departure = format!("{} {:?} {:?}", self.id, record.game.turns, record.outcome);
            self.id = GameId::derived_from(&departure);
            (self.particulars.seed, self.particulars.changed_hands) = (self.id.seed(), true);
        }
    }

    /// In a game by link, the other end could not follow a change of player.
    pub(crate) fn set_seat(&mut self, side: Side, seat: Seat) {
        if !seat.has_same_player(self.seat(side)) {
            if self.friend().is_some() || seat.player == Player::Distant {
                return;
            }
            self.close();
            self.particulars.changed_hands |=
                self.line.length() > TURNS_BEFORE_SEATING || self.is_over();
            self.offer = None;
        }
        self.particulars.seats[side] = seat;
        self.paused &= self.can_pause();
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        self.paused = paused && self.can_pause();
    }

    pub(super) fn set_asks_before_undo(&mut self, asks: bool) {
        self.particulars.asks_before_undo = asks;
    }

    pub(super) fn flip(&mut self) {
        self.particulars.viewpoint = self.particulars.viewpoint.opponent();
    }

    pub(super) fn count_hint(&mut self) {
        if let Some(aids) = &mut self.particulars.aids {
            aids.hints = aids.hints.saturating_add(1);
        }
    }

    pub(super) fn offer_draw(&mut self, side: Side) {
        match self.friend() {
            _ if !self.can_offer_draw() => {}
            Some(_) => self.offer_draw_by_link(),
            None => self.offer = Some((Offer::Draw, side)),
        }
    }

    /// Undoes, or first puts it to the other player. Without a side, the one who would gain asks.
    pub(super) fn request_undo(&mut self, by: Option<Side>) {
        if !self.can_undo() {
            return;
        }
        if self.friend().is_some() {
            self.undo_unsealed();
        } else if self.particulars.asks_before_undo && self.humans() == 2 {
            let winner = self.game().outcome().and_then(Outcome::winner);
            let asked = winner.filter(|_| self.game().is_declared()).unwrap_or(self.side_to_move());
            self.offer = Some((Offer::Undo, by.unwrap_or(asked.opponent())));
        } else {
            self.undo();
        }
    }

    pub(super) fn answer(&mut self, accepted: bool) -> Result<(), Illegal> {
        if self.friend().is_some() {
            return self.answer_friend(accepted);
        }
        match self.offer.take().filter(|_| accepted) {
            Some((Offer::Draw, _)) => self.end(Game::agree_draw)?,
            Some((Offer::Undo, _)) => self.undo(),
            None => {}
        }
        Ok(())
    }

    /// Withdraws a resignation or an agreed draw, or else goes back to a human's last turn.
    fn undo(&mut self) {
        self.offer = None;
        self.paused |= self.humans() == 0;
        if !self.line.game.reopen()
            && let Some(turns) = self.undo_point()
        {
            self.line.rewind_to(turns);
        }
        if let Some(aids) = &mut self.particulars.aids {
            aids.undos = aids.undos.saturating_add(1);
        }
    }

    /// How many turns an undo would leave.
    fn undo_point(&self) -> Option<usize> {
        let stops_here =
            |report: &Report| self.seat(report.side()).is_human() || self.humans() == 0;
        self.game().history().iter().rposition(stops_here)
    }
}

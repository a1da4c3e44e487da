//! A game together with its players, from its first turn to its result.

mod by_link;
mod matches;
mod offers;
mod seats;
mod sequel;

use super::{line::Line, odds};
use crate::{
    journey::{Character, Opponent},
    record::{
        Annotations, Assist, Clock, GameId, GameKind, GameRecord, GameTextError, Level,
        MatchRecord, Particulars, Seat,
    },
    rules::{BySide, Game, Illegal, Outcome, Position, Side, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    id: GameId,
    line: Line,
    particulars: Particulars,
    annotations: Annotations,
    paused: bool,
    /// The match that the game is part of, as far as it is known.
    match_record: Option<MatchRecord>,
    /// The game as it ended. That stays, whatever is undone here: playing on makes a second try,
    /// with another id. A game by link has none, since its ending can be undone until it is sent.
    finished: Option<Box<GameRecord>>,
}

impl Session {
    pub(super) fn new(id: GameId, game: Game, particulars: Particulars) -> Self {
        Self::with_line(id, Line::new(game, &[]), particulars, Annotations::default())
    }

    fn with_line(
        id: GameId,
        line: Line,
        particulars: Particulars,
        annotations: Annotations,
    ) -> Self {
        let match_record = particulars.match_entry.map(MatchRecord::new);
        let mut session = Self {
            id,
            line,
            particulars,
            annotations,
            paused: false,
            match_record,
            finished: None,
        };
        session.note_ending();
        session
    }

    pub(crate) fn encounter(opponent: &Opponent, assist: Assist, random: u64) -> Self {
        let seats = BySide::from_fn(|side| match side == opponent.side {
            true => Seat { assist, ..Seat::of_persona(opponent.persona()) },
            false => Seat { assist, ..Seat::default() },
        });
        let game = Game::new(Position::start(opponent.stop().rules));
        Self::new(GameId::new(random), game, Particulars::new(seats, random))
    }

    /// Paused, if it would otherwise go on by itself.
    pub fn restore(record: GameRecord) -> Result<Self, GameTextError> {
        let line = Line::new(record.replay()?, &record.undone);
        let GameRecord { id, particulars, annotations, .. } = record;
        let mut session = Self::with_line(id, line, particulars, annotations);
        let is_ticking = Side::BOTH.into_iter().any(|side| session.has_started_clock(side));
        session.paused = !session.is_over() && (is_ticking || session.humans() == 0);
        Ok(session)
    }

    /// Whether the game has had its ending, even if that has been undone on the board.
    pub fn is_finished(&self) -> bool {
        self.finished.is_some()
    }

    /// How the game ended, even if that has been undone on the board.
    pub fn ending(&self) -> Option<Outcome> {
        self.finished.as_ref().map_or(self.game().outcome(), |finished| finished.outcome)
    }

    /// Call it after anything that may have ended the game.
    fn note_ending(&mut self) {
        if self.is_over() && !self.is_finished() && self.friend().is_none() {
            if !self.particulars.changed_hands {
                self.particulars.dismiss_stand_ins();
            }
            self.finished = Some(self.record().into());
        } else if let Some(finished) = self.finished.as_ref().filter(|_| self.is_over()) {
            // The same ending has been redone.
            let (ended, seats) = (&finished.particulars, &self.particulars.seats);
            let seats = BySide::from_fn(|side| seats[side].with_player_of(&ended.seats[side]));
            let viewpoint = self.particulars.viewpoint;
            self.particulars = Particulars { seats, viewpoint, ..ended.clone() };
        }
        self.enter_in_match();
    }

    /// What is to be stored.
    pub fn record(&self) -> GameRecord {
        let Some(finished) = &self.finished else {
            let record = GameRecord::new(self.id, self.game(), self.particulars.clone());
            let annotations = self.annotations.clone();
            return GameRecord { undone: self.line.undone(), annotations, ..record };
        };
        let mut record = GameRecord::clone(finished);
        record.particulars.viewpoint = self.particulars.viewpoint;
        for side in Side::BOTH {
            let seat = &mut record.particulars.seats[side];
            *seat = self.seat(side).with_player_of(seat);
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

    pub fn kind(&self) -> GameKind {
        self.particulars.kind(self.game().start())
    }

    pub fn is_second_try(&self) -> bool {
        self.particulars.is_second_try
    }

    /// The player's side, if the game is rated and they have made a move in it.
    fn rated_side(&self) -> Option<Side> {
        let (side, _) = self.particulars.fair_pairing(self.game().start())?;
        (!self.is_second_try() && self.has_moved(side)).then_some(side)
    }

    /// Whether this side has played a turn, even one that has been taken back.
    fn has_moved(&self, side: Side) -> bool {
        self.line.length() > usize::from(side != self.game().start().side_to_move())
    }

    /// Whether giving the game up for good would cost what resigning does.
    pub fn would_abandoning_lose(&self) -> bool {
        self.rated_side().is_some() && !self.is_over()
    }

    /// Resigns for the player, if [`Self::would_abandoning_lose`].
    pub(crate) fn abandon(&mut self) {
        if let Some(side) = self.rated_side().filter(|_| !self.is_over()) {
            self.particulars.dismiss_stand_ins();
            let _not_over = self.resign(side);
        }
    }

    /// For a copy of a game that has already had its result elsewhere.
    pub(crate) fn demote_to_second_try(&mut self) {
        let finished = self.finished.as_mut().map(|record| &mut record.particulars);
        for particulars in finished.into_iter().chain([&mut self.particulars]) {
            (particulars.is_second_try, particulars.match_entry) = (true, None);
        }
        self.match_record = None;
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn side_to_move(&self) -> Side {
        self.game().position().side_to_move()
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    /// Whether it belongs in the library: it is more than a start that one click would bring back.
    pub fn has_begun(&self) -> bool {
        self.has_play_begun()
            || self.particulars.post.sealed.is_some()
            || !odds::is_on_offer(self.game().start(), self.humans())
    }

    /// Whether there is more to the game or its match than the computer's opening step.
    fn has_play_begun(&self) -> bool {
        let opener = self.game().start().side_to_move();
        let players = self.particulars.players();
        let computer_opens =
            players[opener].level().is_some() && players[opener.opponent()].is_human();
        self.line.length() > usize::from(computer_opens)
            || self.particulars.changed_hands
            || self.is_over()
            || self.is_finished()
            || self.is_mid_match()
    }

    /// Whether there is anything to come back to.
    pub fn can_continue(&self) -> bool {
        self.is_under_way()
            || self.is_mid_match()
            || self.is_due_to_send()
            || self.next_level().is_some()
    }

    /// The level above the one that the human has just beaten in a rated game.
    pub fn next_level(&self) -> Option<Level> {
        let Character::Level(level) = self.rival()? else { return None };
        level.next().filter(|_| self.rated_side().is_some() && self.is_won_by_human())
    }

    /// Whether anything goes on by itself, and so could be paused.
    pub fn can_pause(&self) -> bool {
        (self.humans() == 0 || self.clock().is_some()) && !self.is_over()
    }

    /// The turn that a redo would play.
    pub(super) fn next_undone(&self) -> Option<Turn> {
        self.line.next_undone().filter(|_| !self.is_over())
    }

    /// A clock waits for its player's first act.
    pub(super) fn has_started_clock(&self, side: Side) -> bool {
        let has_acted = |clock: &Clock| clock.has_run_for(side) || self.has_moved(side);
        self.seat(side).is_human() && self.clock().is_some_and(has_acted)
    }

    pub(super) fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        let (side, undone) = (self.side_to_move(), self.line.next_undone());
        self.line.play(turn)?;
        let (is_new, played) = (undone != Some(turn), self.line.played());
        if is_new {
            self.annotations.depart_after(played - 1);
        }
        let is_stand_ins = self.particulars.has_stand_in(side);
        let is_past_the_end = self.finished.as_ref().is_some_and(|it| played > it.game.turns.len());
        self.particulars.changed_hands |= is_stand_ins;
        self.particulars.post.is_side_unconfirmed = false;
        self.particulars.offer = None;
        if is_new || is_stand_ins || is_past_the_end {
            self.leave_finished_game();
        }
        if let Some(clock) = &mut self.particulars.clock {
            clock.end_turn(side, played);
        }
        self.note_ending();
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
        let outcome = self.game().outcome();
        // A draw is the act of both sides, and any other declared ending is the loser's.
        let has_acted = |side| outcome.and_then(Outcome::winner) != Some(side);
        let is_stand_ins = Side::BOTH
            .into_iter()
            .any(|side| has_acted(side) && self.particulars.has_stand_in(side));
        self.particulars.changed_hands |= is_stand_ins;
        self.particulars.post.is_side_unconfirmed = false;
        self.particulars.offer = None;
        let ending = (outcome, self.line.played());
        if self.finished.as_ref().is_some_and(|it| (it.outcome, it.game.turns.len()) != ending) {
            self.leave_finished_game();
        }
        self.note_ending();
        Ok(())
    }

    /// The finished game stays in the library, and this becomes a game of its own. Its id is
    /// derived, so that the same departure twice is stored once.
    fn leave_finished_game(&mut self) {
        if self.finished.take().is_some() {
            let record = self.record();
            let departure = format!("{} {:?} {:?}", self.id, record.game.turns, record.outcome);
            self.id = GameId::derived_from(&departure);
            self.particulars.seed = self.id.seed();
            self.demote_to_second_try();
        }
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        self.paused = paused && self.can_pause();
    }

    pub(super) fn flip(&mut self) {
        self.particulars.viewpoint = self.particulars.viewpoint.opponent();
    }

    pub(super) fn count_hint(&mut self) {
        self.particulars.count_hint();
    }
}

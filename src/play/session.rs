//! A game together with its players: seats, undo and redo, pauses and draw offers.

use super::{Clock, Player, Seat, Series, new_game::start_for_rematch};
use crate::{
    engine::{Level, Limit, Task},
    rules::{BySide, Game, Illegal, Outcome, Position, Report, Side, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(super) game: Game,
    pub(super) seats: BySide<Seat>,
    /// Turns taken back, the next to redo last.
    pub(super) undone: Vec<Turn>,
    pub(super) seed: u64,
    pub(super) paused: bool,
    /// Whether some turns were not played by those who now have the seats.
    pub(super) changed_hands: bool,
    /// What one side has put to the other, who has yet to answer.
    pub(super) offer: Option<(Offer, Side)>,
    /// Whether, between two people, an undo needs the other's consent.
    pub(super) asks_before_undo: bool,
    pub(super) clock: Option<Clock>,
    pub(super) series: Option<Series>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Undo,
}

impl Session {
    pub fn new(game: Game, seats: BySide<Seat>, seed: u64) -> Self {
        let changed_hands = !game.history().is_empty();
        Self {
            game,
            seats,
            undone: Vec::new(),
            seed,
            paused: false,
            changed_hands,
            offer: None,
            asks_before_undo: true,
            clock: None,
            series: None,
        }
    }

    /// The same start and players once more.
    pub fn restarted(&self, seed: u64) -> Self {
        Self {
            asks_before_undo: self.asks_before_undo,
            clock: self.clock.as_ref().map(|clock| Clock::new(clock.control())),
            series: self.series.clone(),
            ..Self::new(Game::new(*self.game.start()), self.seats.clone(), seed)
        }
    }

    /// The same again, with colours swapped. In a match, that is its next game.
    pub fn rematch(&self, seed: u64) -> Self {
        let mut next = self.restarted(seed);
        next.seats.swap();
        next.series = self.series.as_ref().map(|series| series.after(&self.game));
        next.game = Game::new(start_for_rematch(self.game.start()));
        next
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side]
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn series(&self) -> Option<&Series> {
        self.series.as_ref()
    }

    /// Whether this game is over but its match is not.
    pub fn has_next_game(&self) -> bool {
        self.is_over() && self.series.as_ref().is_some_and(|series| !series.is_decided(&self.game))
    }

    /// Whether anything goes on by itself, and so could be paused.
    pub fn can_pause(&self) -> bool {
        !self.has_human() || self.clock.is_some()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn offer(&self) -> Option<(Offer, Side)> {
        self.offer
    }

    pub fn asks_before_undo(&self) -> bool {
        self.asks_before_undo
    }

    /// Who has to answer an offer, or else to move.
    pub fn side_asked(&self) -> Side {
        self.offer.map_or(self.side_to_move(), |(_, by)| by.opponent())
    }

    pub fn has_two_humans(&self) -> bool {
        self.has_human() && self.lone_human().is_none()
    }

    pub fn side_to_move(&self) -> Side {
        self.game.position().side_to_move()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whether leaving would abandon a game that has begun.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && !self.game.history().is_empty()
    }

    /// Whether there is anything to come back to.
    pub fn can_continue(&self) -> bool {
        let is_mid_match =
            !self.is_over() && self.series.as_ref().is_some_and(|series| series.game_number() > 1);
        self.is_under_way() || self.can_redo() || self.has_next_game() || is_mid_match
    }

    pub fn has_human(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.seats[side].is_human())
    }

    /// The human's side, in a game against the computer.
    pub fn lone_human(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.seats[side].is_human() && !self.seats[side.opponent()].is_human())
    }

    /// Who is taken to be pressing Resign or Offer draw.
    pub fn acting_side(&self) -> Side {
        self.lone_human().unwrap_or(self.side_to_move())
    }

    pub fn awaits_human(&self) -> bool {
        self.seats[self.side_to_move()].is_human() && !self.is_over() && !self.paused
    }

    /// What the game is waiting for the computer to do.
    pub fn computer_task(&self) -> Option<Task> {
        let side = self.side_asked();
        match self.seats[side].player {
            _ if self.is_over() => None,
            Player::Human => None,
            Player::Computer(_) if self.offer.is_some() => {
                Some(Task::JudgeDraw { for_white: side == Side::White })
            }
            Player::Computer(level) => (!self.paused).then(|| Task::Play(self.limit(level))),
        }
    }

    /// Only the top level thinks long enough for a clock to matter.
    fn limit(&self, level: Level) -> Limit {
        match self.clock.as_ref().map(|clock| clock.allowance(self.side_to_move())) {
            Some(millis) if level == Level::LAST && millis < 2500 => Limit::Millis(millis.into()),
            _ => Limit::Level(level),
        }
    }

    /// The level that a human has just beaten, in a whole game against that level alone.
    pub fn beaten_level(&self) -> Option<Level> {
        let human = self
            .lone_human()
            .filter(|&side| self.game.outcome().and_then(Outcome::winner) == Some(side))?;
        let is_fair =
            !self.changed_hands && *self.game.start() == Position::start(self.game.start().rules());
        match self.seats[human.opponent()].player {
            Player::Computer(level) if is_fair => Some(level),
            _ => None,
        }
    }

    /// The same again, against the level above the one just beaten.
    pub fn promoted(&self, seed: u64) -> Option<Self> {
        let mut next = self.restarted(seed);
        next.series = self.series.as_ref().map(|series| Series::new(series.goal()));
        next.seats[self.lone_human()?.opponent()].player =
            Player::Computer(self.beaten_level()?.next()?);
        Some(next)
    }

    pub fn can_undo(&self) -> bool {
        self.game.is_declared() || self.undo_point().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.is_over()
    }

    pub(super) fn play(&mut self, turn: Turn) -> Result<&Report, Illegal> {
        let report = self.game.play(turn)?;
        self.clock.iter_mut().for_each(|clock| clock.end_turn(report.side()));
        if self.undone.pop() != Some(turn) {
            self.undone.clear();
        }
        self.offer = None;
        Ok(report)
    }

    /// Withdraws a resignation or an agreed draw, or else goes back to a human's last turn.
    fn undo(&mut self) {
        self.offer = None;
        self.paused = !self.has_human();
        if !self.game.reopen()
            && let Some(turns) = self.undo_point()
        {
            self.rewind_to(turns);
        }
        self.clock.iter_mut().for_each(|clock| clock.rewind(self.game.history().len()));
    }

    pub(super) fn rewind_to(&mut self, turns: usize) {
        while self.game.history().len() > turns {
            self.undone.extend(self.game.undo());
        }
    }

    pub(super) fn with_clock_stopped(&self) -> Self {
        Self { clock: self.clock.as_ref().map(Clock::stopped), ..self.clone() }
    }

    /// How many turns an undo would leave.
    fn undo_point(&self) -> Option<usize> {
        let stops_here =
            |report: &Report| self.seats[report.side()].is_human() || !self.has_human();
        self.game.history().iter().rposition(stops_here)
    }

    /// The turn that a redo would play.
    pub(super) fn next_undone(&self) -> Option<Turn> {
        self.undone.last().copied()
    }

    pub(super) fn set_seat(&mut self, side: Side, seat: Seat) {
        self.changed_hands |=
            seat.player != self.seats[side].player && self.game.history().len() > 1;
        self.seats[side] = seat;
        self.paused &= self.can_pause();
        self.offer = None;
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        self.paused = paused && self.can_pause();
    }

    /// Ends the game if the side to move has no time left, and returns whether it did.
    pub(super) fn check_flag(&mut self) -> bool {
        let side = self.side_to_move();
        self.clock.as_ref().is_some_and(|clock| clock.millis_left(side) == 0)
            && self.game.time_out(side).is_ok()
    }

    pub(super) fn resign(&mut self, side: Side) -> Result<(), Illegal> {
        self.offer = None;
        self.game.resign(side)
    }

    pub(super) fn set_asks_before_undo(&mut self, asks: bool) {
        self.asks_before_undo = asks;
    }

    pub(super) fn offer_draw(&mut self, side: Side) {
        self.offer = (!self.is_over()).then_some((Offer::Draw, side));
    }

    /// Undoes, or first puts it to the player who would lose the move.
    pub(super) fn request_undo(&mut self) {
        if self.asks_before_undo && self.has_two_humans() {
            let outcome = self.game.outcome().filter(|_| self.game.is_declared());
            let answering = outcome.and_then(Outcome::winner).unwrap_or(self.side_to_move());
            self.offer = Some((Offer::Undo, answering.opponent()));
        } else {
            self.undo();
        }
    }

    pub(super) fn answer(&mut self, accepted: bool) -> Result<(), Illegal> {
        match self.offer.take().filter(|_| accepted) {
            Some((Offer::Draw, _)) => self.game.agree_draw()?,
            Some((Offer::Undo, _)) => self.undo(),
            None => {}
        }
        Ok(())
    }
}

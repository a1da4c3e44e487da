//! A game together with its players, clock and match, from its first turn to its result.

mod by_link;
mod computer_offers;
mod goal;
mod matches;
mod next_game;
mod offers;
mod seats;
mod skirmish;

use super::{odds, undo_history::UndoHistory};
use crate::{
    journey::{Character, Opponent},
    record::{
        Annotations, Clock, GameId, GameInfo, GameKind, GameRecord, GameTextError, Level,
        MatchRecord, Persona, Seat,
    },
    rules::{BySide, Game, Illegal, Outcome, Side, Turn},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    id: GameId,
    history: UndoHistory,
    info: GameInfo,
    annotations: Annotations,
    paused: bool,
    /// The match that the game is part of, as last read from storage.
    match_record: Option<MatchRecord>,
    /// The game as it first ended. Undo does not change this record: playing on makes a second try
    /// with a new id. Always `None` in a game by link, whose ending can be undone until it is sent.
    finished_record: Option<Box<GameRecord>>,
}

impl Session {
    pub(super) fn new(id: GameId, game: Game, info: GameInfo) -> Self {
        Self::with_history(id, UndoHistory::new(game, &[]), info, Annotations::default())
    }

    fn with_history(
        id: GameId,
        history: UndoHistory,
        info: GameInfo,
        annotations: Annotations,
    ) -> Self {
        let match_record = info.match_entry.map(MatchRecord::new);
        let mut session = Self {
            id,
            history,
            info,
            annotations,
            paused: false,
            match_record,
            finished_record: None,
        };
        session.record_ending();
        session
    }

    /// Restores a stored game, paused if a clock or two computers would otherwise run at once.
    pub fn restore(record: GameRecord) -> Result<Self, GameTextError> {
        let history = UndoHistory::new(record.replay()?, &record.undone);
        let GameRecord { id, info, annotations, .. } = record;
        let mut session = Self::with_history(id, history, info, annotations);
        let is_ticking = Side::BOTH.into_iter().any(|side| session.has_started_clock(side));
        session.paused = !session.is_over() && (is_ticking || session.human_count() == 0);
        Ok(session)
    }

    /// Whether the game has ended, even if the ending has since been undone.
    pub fn has_ever_ended(&self) -> bool {
        self.finished_record.is_some()
    }

    /// How the game ended, even if the ending has since been undone.
    pub fn final_outcome(&self) -> Option<Outcome> {
        self.finished_record.as_ref().map_or(self.game().outcome(), |finished| finished.outcome)
    }

    /// Call this after any change that may have ended the game.
    fn record_ending(&mut self) {
        if self.is_over() && !self.has_ever_ended() && self.friend().is_none() {
            if !self.info.substitute_played {
                self.info.remove_substitutes();
            }
            self.finished_record = Some(self.record().into());
        } else if let Some(finished) = &self.finished_record
            && self.is_over()
        {
            // The same ending has been redone.
            let ended = &finished.info;
            let seats = &self.info.seats;
            let seats = BySide::from_fn(|side| seats[side].with_player_of(&ended.seats[side]));
            let viewpoint = self.info.viewpoint;
            self.info = GameInfo { seats, viewpoint, ..ended.clone() };
        }
        self.record_in_match();
    }

    /// The record to store. Once the game has ended, this keeps the original ending.
    pub fn record(&self) -> GameRecord {
        let Some(finished) = &self.finished_record else {
            let record = GameRecord::new(self.id, self.game(), self.info.clone());
            let annotations = self.annotations.clone();
            return GameRecord { undone: self.history.undone(), annotations, ..record };
        };
        let mut record = GameRecord::clone(finished);
        record.info.viewpoint = self.info.viewpoint;
        for side in Side::BOTH {
            let seat = &mut record.info.seats[side];
            *seat = self.seat(side).with_player_of(seat);
        }
        record
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_worth_saving() && !self.is_over()
    }

    pub fn is_won_by_human(&self) -> bool {
        let winner = self.game().outcome().and_then(|outcome| outcome.winner());
        winner.is_some_and(|side| self.seat(side).is_human())
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.history.game
    }

    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.info.seats[side]
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.info.clock.as_ref()
    }

    pub fn human_count(&self) -> usize {
        self.info.human_count()
    }

    pub fn lone_human(&self) -> Option<Side> {
        self.info.lone_human()
    }

    /// The human's side, in a game against the computer.
    pub fn side_against_computer(&self) -> Option<Side> {
        if self.friend().is_some() { None } else { self.lone_human() }
    }

    /// The opponent of the only human player.
    pub fn opposing_character(&self) -> Option<Character> {
        self.lone_human().map(|side| Character::from_seat(self.seat(side.opponent())))
    }

    /// The opponent of the only human player, if that is a journey opponent.
    pub fn journey_opponent(&self) -> Option<&'static Opponent> {
        Opponent::from_persona(self.opposing_persona()?)
    }

    pub fn kind(&self) -> GameKind {
        self.info.kind(self.game().start())
    }

    pub fn is_second_try(&self) -> bool {
        self.info.is_second_try
    }

    /// The player's side, if the game is rated and they have made a move in it.
    fn rated_side(&self) -> Option<Side> {
        let (side, _) = self.info.fair_pairing(self.game().start())?;
        let opponent = &self.info.original_players()[side.opponent()];
        let is_rated = opponent.persona.as_ref().is_none_or(Persona::is_rated);
        (is_rated && !self.is_second_try() && self.has_moved(side)).then_some(side)
    }

    /// Whether this side has played a turn, even one that has been taken back.
    fn has_moved(&self, side: Side) -> bool {
        self.history.total_turns() > usize::from(side != self.game().start().side_to_move())
    }

    /// Whether abandoning the game counts as a rated loss.
    pub fn would_abandoning_lose(&self) -> bool {
        self.rated_side().is_some() && !self.is_over()
    }

    /// Resigns for the player, if [`Self::would_abandoning_lose`].
    pub(crate) fn abandon(&mut self) {
        if let Some(side) = self.rated_side()
            && !self.is_over()
        {
            self.info.remove_substitutes();
            // Resigning fails only in a game that is over.
            let _ = self.resign(side);
        }
    }

    /// Makes this an unrated second try, because another copy of the game already has a result.
    pub(crate) fn demote_to_second_try(&mut self) {
        let finished = self.finished_record.as_mut().map(|record| &mut record.info);
        for info in finished.into_iter().chain([&mut self.info]) {
            info.is_second_try = true;
            info.match_entry = None;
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

    /// Whether the game belongs in the library: play has begun, a link to it has been sent, or it
    /// starts from a custom position.
    pub fn is_worth_saving(&self) -> bool {
        let is_custom = !self.info.has_journey_opponent()
            && !self.info.has_varied_opening
            && self.info.skirmish.is_none()
            && !odds::is_standard_start(self.game().start(), self.human_count());
        self.has_play_begun() || self.info.link_sync.locked.is_some() || is_custom
    }

    /// Whether anything has happened in the game or its match, apart from the computer's opening
    /// turn.
    fn has_play_begun(&self) -> bool {
        let opener = self.game().start().side_to_move();
        let players = self.info.original_players();
        let computer_opens =
            players[opener].level().is_some() && players[opener.opponent()].is_human();
        self.history.total_turns() > usize::from(computer_opens)
            || self.info.substitute_played
            || self.is_over()
            || self.has_ever_ended()
            || self.is_mid_match()
    }

    /// Whether the home page should offer Continue.
    pub fn can_continue(&self) -> bool {
        self.is_in_progress()
            || self.is_mid_match()
            || self.is_mid_run()
            || self.needs_sending()
            || self.next_level().is_some()
    }

    /// The level above the one that the human has just beaten in a rated game.
    pub fn next_level(&self) -> Option<Level> {
        let Character::Level(level) = self.opposing_character()? else { return None };
        if self.rated_side().is_some() && self.is_won_by_human() { level.next() } else { None }
    }

    /// Whether a clock or two computers are running, so that there is something to pause.
    pub fn can_pause(&self) -> bool {
        (self.human_count() == 0 || self.clock().is_some()) && !self.is_over()
    }

    /// The turn that a redo would play.
    pub(super) fn next_undone(&self) -> Option<Turn> {
        if self.is_over() { None } else { self.history.next_undone() }
    }

    /// Whether this side's clock has started. It starts at the player's first action.
    pub(super) fn has_started_clock(&self, side: Side) -> bool {
        let has_acted = |clock: &Clock| clock.has_run_for(side) || self.has_moved(side);
        self.seat(side).is_human() && self.clock().is_some_and(has_acted)
    }

    pub(super) fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        let side = self.side_to_move();
        let is_new = self.history.next_undone() != Some(turn);
        self.history.play(turn)?;
        if let Some(goal) = self.info.goal {
            goal.adjudicate(&mut self.history.game);
        }
        let played = self.history.played();
        if is_new {
            self.annotations.truncate_after(played - 1);
        }
        let is_by_substitute = self.info.has_substitute(side);
        let is_past_the_end =
            self.finished_record.as_ref().is_some_and(|it| played > it.game.turns.len());
        self.info.substitute_played |= is_by_substitute;
        self.info.link_sync.is_side_unconfirmed = false;
        self.info.offer = None;
        if is_new || is_by_substitute || is_past_the_end {
            self.branch_from_finished_game();
        }
        if let Some(clock) = &mut self.info.clock {
            clock.end_turn(side, played);
        }
        self.record_ending();
        Ok(())
    }

    /// Takes time from a side's clock. The side loses if the time runs out.
    pub(super) fn charge_time(&mut self, side: Side, millis: u64) {
        let Some(clock) = &mut self.info.clock else { return };
        clock.deduct(side, millis);
        if clock.millis_left(side) == 0 {
            // A game that is already over keeps its result.
            let _ = self.end_with(|game| game.time_out(side));
        }
    }

    pub(super) fn resign(&mut self, side: Side) -> Result<(), Illegal> {
        // The friend's resignation can arrive only in a link.
        if self.friend() == Some(side) {
            return Ok(());
        }
        self.end_with(|game| game.resign(side))
    }

    fn end_with(
        &mut self,
        how: impl FnOnce(&mut Game) -> Result<(), Illegal>,
    ) -> Result<(), Illegal> {
        how(&mut self.history.game)?;
        let outcome = self.game().outcome();
        // Both sides act in an agreed draw. In any other declared ending, only the loser does.
        let has_acted = |side| outcome.and_then(Outcome::winner) != Some(side);
        let is_by_substitute =
            Side::BOTH.into_iter().any(|side| has_acted(side) && self.info.has_substitute(side));
        self.info.substitute_played |= is_by_substitute;
        self.info.link_sync.is_side_unconfirmed = false;
        self.info.offer = None;
        let ending = (outcome, self.history.played());
        if self
            .finished_record
            .as_ref()
            .is_some_and(|it| (it.outcome, it.game.turns.len()) != ending)
        {
            self.branch_from_finished_game();
        }
        self.record_ending();
        Ok(())
    }

    /// Leaves the finished game in the library, and continues as a second try. The new id is
    /// derived from the turns, so that the same branch made twice is stored once.
    fn branch_from_finished_game(&mut self) {
        if self.finished_record.take().is_some() {
            let record = self.record();
            let branch = format!("{} {:?} {:?}", self.id, record.game.turns, record.outcome);
            self.id = GameId::derived_from(&branch);
            self.info.seed = self.id.seed();
            self.demote_to_second_try();
        }
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        self.paused = paused && self.can_pause();
    }

    pub(super) fn flip(&mut self) {
        self.info.viewpoint = self.info.viewpoint.opponent();
    }

    pub(super) fn count_hint(&mut self) {
        self.info.count_hint();
    }
}

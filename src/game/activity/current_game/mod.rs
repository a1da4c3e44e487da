//! The game that the player is playing, as opposed to a study.

mod by_link;
mod consent;
mod engine_requests;
mod guide;
mod narration;
mod on_board;
mod skirmish;

use std::time::Duration;

use super::{
    board_activity::BoardActivity, coach::Coach, link_status::LinkStatus,
    losing_move_search::LosingMoveSearch,
};
use crate::{
    game::{
        commands::GameCommand,
        history_cursor::HistoryCursor,
        move_input::MoveInput,
        preparation_input::PreparationInput,
        session::Session,
        stopwatch::{Stopwatch, TickContext},
    },
    record::GameRecord,
    rules::{Illegal, Side, Turn},
    view::{GameEvent, Mover, Msg, Timeline},
};

/// The player's game and the turn that is being entered. Both are kept while a study is open.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct CurrentGame {
    session: Session,
    input: MoveInput,
    /// Takes the place of `input` until a skirmish has been prepared.
    preparation: Option<PreparationInput>,
    cursor: HistoryCursor,
    stopwatch: Stopwatch,
    is_covered: bool,
    /// Whether the finale has been played.
    is_ending_shown: bool,
    turns_when_loaded: usize,
    losing_move_search: LosingMoveSearch,
    coach: Coach,
    link_status: LinkStatus,
    /// The game as the app set it up, for as long as it is a [placeholder](Self::placeholder).
    placeholder: Option<GameRecord>,
}

impl CurrentGame {
    pub fn new(session: Session) -> Self {
        Self {
            input: new_input(&session),
            preparation: PreparationInput::of(&session),
            cursor: HistoryCursor::default(),
            stopwatch: Stopwatch::default(),
            is_covered: false,
            placeholder: None,
            is_ending_shown: session.is_over(),
            turns_when_loaded: session.game().history().len(),
            losing_move_search: LosingMoveSearch::start(&session),
            coach: Coach::default(),
            link_status: LinkStatus::default(),
            session,
        }
    }

    /// A game that the player did not ask for. It is not saved until they change it, so that
    /// merely opening a window or a link does not change what Continue opens.
    pub fn placeholder(session: Session) -> Self {
        Self { placeholder: Some(session.record()), ..Self::new(session) }
    }

    pub fn is_placeholder(&self) -> bool {
        self.placeholder.as_ref().is_some_and(|record| *record == self.session.record())
    }

    /// Makes a placeholder an ordinary game for good, even if a change to it is reversed.
    pub fn end_placeholder(&mut self) {
        self.placeholder = None;
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// For changes that are not the player's commands, such as a result from another window.
    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn losing_move_search(&self) -> LosingMoveSearch {
        self.losing_move_search
    }

    /// The coach's warning, while the board previews a blunder's refutation.
    pub fn coach_warning(&self) -> Option<Msg> {
        self.coach.warning_message(&self.session)
    }

    /// The side whose clock is running.
    pub fn running_clock(&self) -> Option<Side> {
        self.stopwatch.running()
    }

    /// A value that changes when a displayed time changes, or when the clocks start or stop.
    pub fn clock_display(&self) -> impl PartialEq + use<> {
        let times = self.session.clock().map(|it| Side::BOTH.map(|side| it.display_time(side)));
        (times, self.running_clock().is_some())
    }

    pub fn time_to_next_second(&self) -> Option<Duration> {
        let millis_left = self.session.clock()?.millis_left(self.running_clock()?);
        Some(Duration::from_millis((millis_left.saturating_sub(1) % 1000 + 1).into()))
    }

    pub fn set_coach_enabled(&mut self, is_enabled: bool) {
        self.coach.is_enabled = is_enabled;
    }

    /// The coach's warning is not saved, so after a restart the coach checks the last turn again.
    pub(crate) fn restore_coach(&mut self) {
        self.coach.is_enabled = true;
        if !self.is_humans_turn() {
            self.coach.check_last_turn(&self.session);
        }
    }

    pub(in crate::game) fn apply(
        &mut self,
        command: GameCommand,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), Msg> {
        self.stop_browsing(events);
        let answers_coach = match &command {
            GameCommand::SetSeat(side, seat) => !seat.has_same_player(self.session.seat(*side)),
            GameCommand::IgnoreCoach
            | GameCommand::Resign(_)
            | GameCommand::OfferDraw(_)
            | GameCommand::AcceptStandingOffer => true,
            _ => false,
        };
        if answers_coach {
            self.dismiss_coach(events);
        }
        match command {
            GameCommand::Pause(paused) => self.session.set_paused(paused),
            GameCommand::SetSeat(side, seat) => self.session.set_seat(side, seat),
            GameCommand::AskBeforeUndo(side, asks) => self.session.request_undo_setting(asks, side),
            GameCommand::Resign(side) => self.session.resign(side)?,
            GameCommand::OfferDraw(side) => self.session.offer_draw(side)?,
            GameCommand::AcceptStandingOffer => self.session.accept_standing_offer()?,
            GameCommand::AskUndo(side) => self.request_undo(Some(side), events),
            GameCommand::AskRedo(side) => self.request_redo(Some(side), events)?,
            GameCommand::AskRestart(side) => self.request_restart(side),
            GameCommand::WithdrawOffer => self.session.withdraw_offer(),
            GameCommand::AnswerOffer(accepted) => self.answer_offer(accepted, events)?,
            GameCommand::IgnoreCoach => self.coach.start_cooldown(self.session.game()),
            GameCommand::LockForSending => self.lock_for_sending(),
            GameCommand::CancelSending => self.cancel_sending(),
            GameCommand::ConfirmSide { is_own_link } => {
                self.session.confirm_side(is_own_link);
                events.push(GameEvent::BoardChanged);
            }
            GameCommand::MarkSent(sent_via) => self.mark_sent(sent_via),
            GameCommand::TrustLink(is_trusted) => self.resolve_unconfirmed_link(is_trusted, events),
            GameCommand::ShowAgain if self.session.friend().is_some() => {
                self.rewind_friends_turn(events)
            }
            GameCommand::ShowAgain => {
                self.coach.warning.iter_mut().for_each(|it| it.rewind(events))
            }
        }
        if self.session.is_over() && self.preparation.take().is_some() {
            events.push(GameEvent::BoardChanged);
        }
        self.reset_stale_input(events);
        Ok(())
    }

    /// Updates the clocks and starts the finale. A person's clock runs while it is their move, they
    /// can see the position and the clock, and they are not waiting for an answer or being asked by
    /// the computer.
    pub fn tick(&mut self, context: TickContext, events: &mut Vec<GameEvent>) {
        self.is_covered = context.is_covered;
        if let Some((side, millis)) = self.stopwatch.lap(context.now) {
            self.session.charge_time(side, millis);
            self.reset_stale_input(events);
        }
        let side = self.session.side_to_move();
        let builder = &self.input.builder;
        let runs = self.session.clock().is_some()
            && self.awaits_human()
            && !context.is_covered
            && !context.is_clock_covered
            && self.session.side_to_act() == side
            && !self.session.is_computer_asking()
            && !self.session.has_unplayed_substitute(side)
            && !self.session.has_ever_ended()
            && (self.session.has_started_clock(side) || !builder.is_untouched())
            // Otherwise, repeating a hop and taking it back would give time to think.
            && (!context.is_animating || self.input.has_taken_back);
        self.stopwatch.run(runs.then_some(side), context.now);

        let outcome = self.game().outcome();
        if std::mem::replace(&mut self.is_ending_shown, outcome.is_some()) != outcome.is_some() {
            self.losing_move_search = LosingMoveSearch::start(&self.session);
            if let Some(outcome) = outcome {
                self.animate(Timeline::finale(self.finale_kind(outcome)), events);
            }
        }
    }

    fn is_humans_turn(&self) -> bool {
        self.session.seat(self.session.side_to_move()).is_human() && !self.session.is_over()
    }

    fn awaits_human(&self) -> bool {
        self.is_humans_turn() && !self.session.is_paused()
    }

    fn check_awaits_human(&self) -> Result<(), Msg> {
        if self.session.is_over() {
            Err(Illegal::GameOver.into())
        } else if self.session.is_paused() {
            Err(Msg::GameIsPaused)
        } else if self.has_unconfirmed_link() {
            Err(Msg::UseButtons)
        } else if self.is_humans_turn() {
            Ok(())
        } else if self.session.friend().is_some() {
            Err(Msg::FriendsTurn)
        } else if self.coach.warning.is_some() {
            Err(Msg::UseButtons)
        } else {
            Err(Msg::ComputersTurn)
        }
    }

    fn dismiss_coach(&mut self, events: &mut Vec<GameEvent>) {
        events.extend(self.coach.dismiss().then_some(GameEvent::BoardChanged));
    }

    /// Returns whether an earlier position was being shown.
    fn stop_browsing(&mut self, events: &mut Vec<GameEvent>) -> bool {
        self.link_status.is_friends_turn_unseen = false;
        let was_browsing = std::mem::take(&mut self.cursor).is_browsing();
        events.extend(was_browsing.then_some(GameEvent::BoardChanged));
        was_browsing
    }

    /// Discards a partly entered turn if its position, its player or its assist level has changed.
    fn reset_stale_input(&mut self, events: &mut Vec<GameEvent>) {
        let builder = &self.input.builder;
        let fresh = new_input(&self.session);
        let has_moved = builder.position() != fresh.builder.position();
        if has_moved || builder.assist() != fresh.builder.assist() || !self.is_humans_turn() {
            events.extend((has_moved || builder.has_begun()).then_some(GameEvent::BoardChanged));
            self.input = fresh;
        }
    }

    fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        self.session.play(turn)?;
        self.input = new_input(&self.session);
        Ok(())
    }

    /// Plays a turn that was not entered on the board, and so has not been animated yet.
    fn play_and_animate(&mut self, turn: Turn, events: &mut Vec<GameEvent>) -> Result<(), Illegal> {
        let side = self.session.side_to_move();
        let is_opponents = self.session.lone_human() == Some(side.opponent());
        let mover = if is_opponents { Mover::Opponent } else { Mover::Other };
        self.play(turn)?;
        self.animate(Timeline::of_turn(self.game(), self.game().history().len(), mover), events);
        Ok(())
    }

    /// Queues an animation, unless the player is browsing earlier positions.
    fn animate(&self, timeline: Timeline, events: &mut Vec<GameEvent>) {
        if !self.cursor.is_browsing() {
            events.push(GameEvent::Animate(timeline));
        }
    }
}

fn new_input(session: &Session) -> MoveInput {
    MoveInput::new(session.game().position(), session.seat(session.side_to_move()).assist)
}

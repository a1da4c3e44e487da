//! The player's own game.

mod by_link;
mod consent;
mod engine_requests;
mod narration;

use super::{
    board_activity::{BoardActivity, EngineQuery},
    coach::Coach,
    link_status::{LinkStatus, SentVia},
    losing_move_search::LosingMoveSearch,
};
use crate::{
    engine::{Answer, EngineError},
    game::{
        history_cursor::HistoryCursor,
        line_preview::LinePreview,
        move_input::{Hint, MoveInput, Touch},
        session::Session,
        stopwatch::{Stopwatch, TickContext},
        turn_builder::TurnBuilder,
    },
    record::Seat,
    rules::{Game, Illegal, Side, Turn},
    view::{BoardScene, GameEvent, Mark, Msg, Narration, Timeline},
};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct CurrentGame {
    session: Session,
    input: MoveInput,
    cursor: HistoryCursor,
    stopwatch: Stopwatch,
    is_covered: bool,
    pub(in crate::game) is_clock_covered: bool,
    /// Whether the game's ending has had its fanfare.
    is_ending_shown: bool,
    /// How many turns the game had when it was put on the board.
    turns_when_loaded: usize,
    losing_move_search: LosingMoveSearch,
    coach: Coach,
    link_status: LinkStatus,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameCommand {
    Pause(bool),
    SetSeat(Side, Seat),
    /// This side wants undo to need consent, or to be free.
    AskBeforeUndo(Side, bool),
    Resign(Side),
    OfferDraw(Side),
    /// Undo, where it is known who pressed it.
    AskUndo(Side),
    /// Redo, where it is known who pressed it.
    AskRedo(Side),
    /// Between two people.
    AskRestart(Side),
    /// To an offer.
    AnswerOffer(bool),
    WithdrawOffer,
    /// To the coach. Undo takes its advice.
    IgnoreCoach,
    /// What the coach has warned of, or else the friend's last turn.
    ShowAgain,
    /// A link to the friend is being made.
    LockForSending,
    /// The player has cancelled sending that link.
    CancelSending,
    /// That link has left the game.
    MarkSent(SentVia),
    /// Whether a doubtful link is to be believed.
    TrustLink(bool),
    /// Whether the link that brought the game here was the player's own.
    ConfirmSide {
        is_own_link: bool,
    },
}

impl CurrentGame {
    pub(in crate::game) fn new(session: Session) -> Self {
        Self {
            input: new_input(&session),
            cursor: HistoryCursor::default(),
            stopwatch: Stopwatch::default(),
            is_covered: false,
            is_clock_covered: false,
            is_ending_shown: session.is_over(),
            turns_when_loaded: session.game().history().len(),
            losing_move_search: LosingMoveSearch::start(&session),
            coach: Coach::default(),
            link_status: LinkStatus::default(),
            session,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// For what storage has to tell the game: its match, or a result that it has had elsewhere.
    pub(in crate::game) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn losing_move_search(&self) -> LosingMoveSearch {
        self.losing_move_search
    }

    /// What the coach says, while it has the board.
    pub fn coach_warning(&self) -> Option<Msg> {
        self.coach.warning_message(&self.session)
    }

    /// Whose clock is running.
    pub fn running_clock(&self) -> Option<Side> {
        self.stopwatch.running()
    }

    pub(in crate::game) fn flip(&mut self) {
        self.session.flip();
    }

    pub(in crate::game) fn set_coach_enabled(&mut self, is_wanted: bool) {
        self.coach.is_enabled = is_wanted;
    }

    pub(in crate::game) fn restore_coach(&mut self) {
        self.coach.is_enabled = true;
        if !self.is_humans_turn() {
            self.coach.check_last_turn(&self.session);
        }
    }

    pub(in crate::game) fn apply(
        &mut self,
        intent: GameCommand,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), Msg> {
        self.stop_browsing(events);
        let answers_coach = match &intent {
            GameCommand::SetSeat(side, seat) => !seat.has_same_player(self.session.seat(*side)),
            GameCommand::IgnoreCoach | GameCommand::Resign(_) | GameCommand::OfferDraw(_) => true,
            _ => false,
        };
        if answers_coach {
            self.dismiss_coach(events);
        }
        match intent {
            GameCommand::Pause(paused) => self.session.set_paused(paused),
            GameCommand::SetSeat(side, seat) => self.session.set_seat(side, seat),
            GameCommand::AskBeforeUndo(side, asks) => self.session.request_undo_setting(asks, side),
            GameCommand::Resign(side) => self.session.resign(side)?,
            GameCommand::OfferDraw(side) => self.session.offer_draw(side),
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
            GameCommand::MarkSent(handover) => self.mark_sent(handover),
            GameCommand::TrustLink(is_trusted) => self.resolve_unconfirmed_link(is_trusted, events),
            GameCommand::ShowAgain if self.session.friend().is_some() => {
                self.rewind_friends_turn(events)
            }
            GameCommand::ShowAgain => {
                self.coach.warning.iter_mut().for_each(|it| it.rewind(events))
            }
        }
        self.reset_stale_input(events);
        Ok(())
    }

    /// A person's clock runs while it is their move, they can see the position and the clock, and
    /// they are not waiting for an answer.
    pub(in crate::game) fn tick(&mut self, moment: TickContext, events: &mut Vec<GameEvent>) {
        self.is_covered = moment.is_covered;
        if let Some((side, millis)) = self.stopwatch.lap(moment.now) {
            self.session.charge_time(side, millis);
            self.reset_stale_input(events);
        }
        let (side, entry) = (self.session.side_to_move(), &self.input.builder);
        let runs = self.session.clock().is_some()
            && self.awaits_human()
            && !moment.is_covered
            && !self.is_clock_covered
            && self.session.side_to_act() == side
            && !self.session.has_unplayed_stand_in(side)
            && !self.session.has_ever_ended()
            && (self.session.has_started_clock(side) || !entry.is_untouched())
            && (!moment.is_animating || entry.has_begun());
        self.stopwatch.run(runs.then_some(side), moment.now);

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
        match (self.session.is_over(), self.session.is_paused()) {
            (true, _) => Err(Illegal::GameOver.into()),
            (_, true) => Err(Msg::GameIsPaused),
            _ if self.has_unconfirmed_link() => Err(Msg::UseButtons),
            _ if self.is_humans_turn() => Ok(()),
            _ if self.session.friend().is_some() => Err(Msg::FriendsTurn),
            _ if self.coach.warning.is_some() => Err(Msg::UseButtons),
            _ => Err(Msg::ComputersTurn),
        }
    }

    fn dismiss_coach(&mut self, events: &mut Vec<GameEvent>) {
        events.extend(self.coach.dismiss().then_some(GameEvent::BoardChanged));
    }

    /// Returns whether the player had been looking back.
    fn stop_browsing(&mut self, events: &mut Vec<GameEvent>) -> bool {
        self.link_status.is_friends_turn_unseen = false;
        let was_browsing = std::mem::take(&mut self.cursor).is_browsing();
        events.extend(was_browsing.then_some(GameEvent::BoardChanged));
        was_browsing
    }

    /// A half-made turn survives everything but a change of its position, its player or its assist.
    fn reset_stale_input(&mut self, events: &mut Vec<GameEvent>) {
        let (entry, fresh) = (&self.input.builder, new_input(&self.session));
        let has_moved = entry.position() != fresh.builder.position();
        if has_moved || entry.assist() != fresh.builder.assist() || !self.is_humans_turn() {
            events.extend((has_moved || entry.has_begun()).then_some(GameEvent::BoardChanged));
            self.input = fresh;
        }
    }

    fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        self.session.play(turn)?;
        self.input = new_input(&self.session);
        Ok(())
    }

    /// Plays a turn that nobody has entered, and so has yet to be shown.
    fn play_and_animate(&mut self, turn: Turn, events: &mut Vec<GameEvent>) -> Result<(), Illegal> {
        self.play(turn)?;
        self.animate(Timeline::of_turn(self.game(), self.game().history().len(), true), events);
        Ok(())
    }

    /// Shows something that has happened in the game, unless the player is looking at the past.
    fn animate(&self, timeline: Timeline, events: &mut Vec<GameEvent>) {
        if !self.cursor.is_browsing() {
            events.push(GameEvent::Animate(timeline));
        }
    }
}

fn new_input(session: &Session) -> MoveInput {
    MoveInput::new(session.game().position(), session.seat(session.side_to_move()).assist)
}

impl BoardActivity for CurrentGame {
    fn game(&self) -> &Game {
        self.session.game()
    }

    fn scene(&self, viewpoint: Side) -> BoardScene {
        if let Some(warning) = self.coach.warning.as_ref().filter(|_| !self.is_browsing()) {
            return warning.scene(viewpoint);
        } else if self.cursor.is_browsing() || !self.is_humans_turn() {
            let mut scene = BoardScene::after_turns(self.game(), self.turns_shown(), viewpoint);
            // A loser wants to see what happened. A winner knows.
            if self.session.is_won_by_human() && !self.cursor.is_browsing() {
                scene.marks.retain(|mark| !matches!(mark, Mark::Path(_) | Mark::Moved(_)));
                scene.huff_marks.clear();
            }
            return scene;
        }
        let scene = self.input.scene(self.game(), viewpoint);
        if self.session.is_paused() {
            BoardScene { selectable: Default::default(), ..scene }
        } else {
            scene
        }
    }

    fn narration(&self) -> Narration {
        self.narrate()
    }

    fn turns_shown(&self) -> usize {
        self.cursor.turns_shown(self.game())
    }

    fn turn_builder(&self) -> Option<&TurnBuilder> {
        (self.awaits_human() && !self.has_unconfirmed_link()).then_some(&self.input.builder)
    }

    fn hint(&self) -> Option<Hint> {
        self.input.hint
    }

    fn can_undo(&self) -> bool {
        self.input.builder.has_begun() || self.session.can_undo(None)
    }

    fn can_redo(&self) -> bool {
        let awaits_answer = self.session.offer().is_some() && self.session.human_count() == 2;
        !self.input.builder.has_begun() && self.session.next_undone().is_some() && !awaits_answer
    }

    fn handle_input(&mut self, touch: Touch, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        // A click on the old position was not aimed at the present one.
        if self.stop_browsing(events) && touch.point().is_some() {
            return Ok(());
        }
        if touch != Touch::TakeBack {
            self.check_awaits_human()?;
        }
        if let Some(turn) = self.input.handle(touch, events)? {
            self.play(turn)?;
            self.coach.check_last_turn(&self.session);
        }
        Ok(())
    }

    fn undo(&mut self, events: &mut Vec<GameEvent>) {
        self.stop_browsing(events);
        self.request_undo(None, events);
    }

    fn redo(&mut self, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        self.stop_browsing(events);
        Ok(self.request_redo(None, events)?)
    }

    fn give_hint(&mut self, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        self.stop_browsing(events);
        self.check_awaits_human()?;
        if self.session.friend().is_some() {
            return Err(Msg::NoHintsByLink);
        } else if self.input.hint.is_none() {
            self.session.count_hint();
        }
        self.input.advance_hint(Hint::Requested);
        Ok(())
    }

    fn browse(&mut self, turns: usize, events: &mut Vec<GameEvent>) {
        self.link_status.is_friends_turn_unseen = false;
        let event = self.cursor.move_to(turns, self.session.game());
        // A turn that is half entered is not where the last one's animation would end.
        let is_mid_turn = !self.cursor.is_browsing() && self.input.builder.has_begun();
        let is_elsewhere = is_mid_turn || self.coach.warning.is_some();
        events
            .extend(event.map(|event| if is_elsewhere { GameEvent::BoardChanged } else { event }));
    }

    fn wants_autoplay_step(&self) -> bool {
        self.has_unseen_turn()
            || (!self.is_browsing()
                && self.coach.warning.as_ref().is_some_and(LinePreview::is_running))
    }

    fn autoplay_step(&mut self, events: &mut Vec<GameEvent>) {
        if self.has_unseen_turn() {
            self.browse(usize::MAX, events);
            self.is_ending_shown = false;
        }
        self.coach.warning.iter_mut().for_each(|warning| warning.step(events));
    }

    fn engine_query(&self) -> Option<EngineQuery> {
        self.next_engine_query()
    }

    fn on_engine_answer(
        &mut self,
        answer: Answer,
        millis: u64,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), EngineError> {
        self.apply_engine_answer(answer, millis, events)
    }
}

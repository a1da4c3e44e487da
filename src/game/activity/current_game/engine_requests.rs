//! What the player's game asks of the engine, and what it does with the answers.

use super::CurrentGame;
use crate::{
    engine::{Answer, EngineError, EngineTask, Limit, is_played_out},
    game::{
        activity::{BoardActivity, board_activity::EngineQuery},
        move_input::Hint,
    },
    journey::Character,
    record::{Level, Scoresheet},
    view::{GameEvent, Msg},
};

impl CurrentGame {
    /// Whether a clock or the computer is waiting only because the board is covered.
    pub fn is_paused_by_overlay(&self) -> bool {
        let goes_on = self.session.clock().is_some() || self.computer_task().is_some();
        self.is_covered && goes_on && !self.session.is_over()
    }

    pub fn is_thinking(&self) -> bool {
        !self.is_covered && self.computer_task().is_some()
    }

    pub(super) fn next_engine_query(&self) -> Option<EngineQuery> {
        if self.session.is_over() {
            return self.losing_move_search.engine_query(self.game()).filter(|_| !self.is_covered);
        }
        let task = self.input.hint_task().or(self.computer_task().filter(|_| !self.is_covered))?;
        let seed = self.session.info().seed;
        Some(EngineQuery { game: Scoresheet::from_game(self.game()), task, seed })
    }

    pub(super) fn apply_engine_answer(
        &mut self,
        answer: Answer,
        millis: u64,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), EngineError> {
        match answer {
            Answer::Hint(turn) => self.input.hint = Some(Hint::Piece(turn)),
            Answer::AcceptsDraw(accepted) => {
                self.answer_offer(accepted, events).map_err(|_| EngineError::InvalidMessage)?;
                if let Some(GameEvent::Alert(declined)) = events.last_mut()
                    && !is_played_out(self.session.game())
                {
                    *declined = declined.clone().then(Msg::TooEarlyForDraw);
                }
                self.reset_stale_input(events);
            }
            Answer::Turn(_) if self.session.would_opponent_resign() => {
                let side = self.session.side_to_move();
                self.session.resign(side).map_err(|_| EngineError::InvalidMessage)?;
            }
            Answer::Turn(turn) => {
                self.session.charge_time(self.session.side_to_move(), millis);
                if !self.session.is_over() {
                    self.play_and_animate(turn, events).map_err(|_| EngineError::InvalidMessage)?;
                }
            }
            Answer::Verdict(verdict) => self.losing_move_search.on_verdict(&verdict, &self.session),
            Answer::Continuation(turns) => self.coach.on_refutation(self.session.game(), &turns),
            Answer::Lines(_) => return Err(EngineError::InvalidMessage),
        }
        Ok(())
    }

    /// What the game is waiting for the computer to do.
    fn computer_task(&self) -> Option<EngineTask> {
        let (session, side) = (&self.session, self.session.side_to_act());
        let usual = Character::from_seat(session.seat(side))
            .search_limit()
            .filter(|_| !session.is_over())?;
        if session.offer().is_some() {
            return Some(EngineTask::JudgeDraw(side));
        } else if self.coach.is_judging() {
            return Some(EngineTask::Coach);
        }
        // Only the top level thinks long enough for a clock to matter.
        let limit = match session.clock().map(|clock| clock.turn_budget(side)) {
            Some(millis @ ..2500) if usual == Level::LAST.into() => Limit::Millis(millis.into()),
            _ => usual,
        };
        (!session.is_paused() && self.coach.warning.is_none()).then_some(EngineTask::Play(limit))
    }
}

//! The current game's engine queries, and the handling of their answers.

use super::CurrentGame;
use crate::{
    engine::{Answer, EngineError, EngineTask, Limit, is_played_out},
    game::{
        activity::{BoardActivity, board_activity::EngineQuery},
        move_input::Hint,
    },
    record::{Level, Scoresheet},
    view::{GameEvent, Msg},
};

impl CurrentGame {
    /// Whether a clock or the computer is waiting only because the board is covered.
    pub fn is_paused_by_overlay(&self) -> bool {
        let would_run = self.session.clock().is_some() || self.computer_task().is_some();
        self.is_covered && would_run && !self.session.is_over()
    }

    pub fn is_thinking(&self) -> bool {
        !self.is_covered && self.computer_task().is_some()
    }

    pub(super) fn next_engine_query(&self) -> Option<EngineQuery> {
        let is_over = self.session.is_over();
        if is_over && self.is_covered {
            return None;
        } else if is_over {
            return self.losing_move_search.engine_query(self.game());
        }
        let computer_task = if self.is_covered { None } else { self.computer_task() };
        let task = self.input.hint_task().or(computer_task)?;
        let seed = self.session.info().seed;
        let goal = self.session.info().goal;
        Some(EngineQuery { game: Scoresheet::from_game(self.game()), goal, task, seed })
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
            Answer::Turn(turn, assessment) => {
                self.session.charge_time(self.session.side_to_move(), millis);
                if !self.session.is_over() {
                    let turn = self.session.guided_turn().unwrap_or(turn);
                    self.play_and_animate(turn, events).map_err(|_| EngineError::InvalidMessage)?;
                    self.session.offer_for_computer(assessment.outlook);
                }
            }
            Answer::Verdict(verdict) => self.losing_move_search.on_verdict(&verdict, &self.session),
            Answer::Continuation(turns) => self.coach.on_refutation(self.session.game(), &turns),
            Answer::Lines(_) | Answer::Composed(_) => return Err(EngineError::InvalidMessage),
        }
        Ok(())
    }

    /// The engine task that the game is waiting for.
    fn computer_task(&self) -> Option<EngineTask> {
        let session = &self.session;
        let side = session.side_to_act();
        let default_limit = session.search_limit(side)?;
        if session.is_over() {
            return None;
        } else if session.offer().is_some() {
            return Some(EngineTask::JudgeDraw(side));
        } else if self.coach.is_judging() {
            return Some(EngineTask::Coach);
        }
        // Only the top level thinks long enough for a clock to matter.
        let limit = match session.clock().map(|clock| clock.turn_budget(side)) {
            Some(millis @ ..1000) if default_limit == Level::LAST.into() => {
                Limit::Millis(millis.into())
            }
            _ => default_limit,
        };
        (!session.is_paused() && self.coach.warning.is_none()).then_some(EngineTask::Play(limit))
    }
}

//! What the player's game asks of the engine, and what it does with the answers.

use super::Playing;
use crate::{
    engine::{Answer, Failure, Limit, Task, is_played_out},
    journey::Character,
    play::{
        activity::{Activity, contract::Question},
        hand::Hint,
    },
    record::{Level, Scoresheet},
    view::{Event, Msg},
};

impl Playing {
    /// Whether a clock or the computer is waiting only because the board is covered.
    pub fn is_held(&self) -> bool {
        let goes_on = self.session.clock().is_some() || self.computer_task().is_some();
        self.is_covered && goes_on && !self.session.is_over()
    }

    pub fn is_thinking(&self) -> bool {
        !self.is_covered && self.computer_task().is_some()
    }

    pub(super) fn ask_engine(&self) -> Option<Question> {
        if self.session.is_over() {
            return self.inquest.question(self.game()).filter(|_| !self.is_covered);
        }
        let task = self.hand.hint_task().or(self.computer_task().filter(|_| !self.is_covered))?;
        let seed = self.session.particulars().seed;
        Some(Question { game: Scoresheet::of(self.game()), task, seed })
    }

    pub(super) fn hear_engine(
        &mut self,
        answer: Answer,
        millis: u64,
        events: &mut Vec<Event>,
    ) -> Result<(), Failure> {
        match answer {
            Answer::Hint(turn) => self.hand.hint = Some(Hint::Piece(turn)),
            Answer::AcceptsDraw(accepted) => {
                self.answer(accepted, events).map_err(|_| Failure::Misunderstood)?;
                if let Some(Event::Alert(declined)) = events.last_mut()
                    && !is_played_out(self.session.game())
                {
                    *declined = declined.clone().then(Msg::TooEarlyForDraw);
                }
                self.drop_stale_entry(events);
            }
            Answer::Turn(_) if self.session.would_opponent_resign() => {
                let side = self.session.side_to_move();
                self.session.resign(side).map_err(|_| Failure::Misunderstood)?;
            }
            Answer::Turn(turn) => {
                self.session.charge(self.session.side_to_move(), millis);
                if !self.session.is_over() {
                    self.play_unseen(turn, events).map_err(|_| Failure::Misunderstood)?;
                }
            }
            Answer::Verdict(verdict) => self.inquest.hear(&verdict, &self.session),
            Answer::Sequel(turns) => self.coach.hear(self.session.game(), &turns),
            Answer::Lines(_) => return Err(Failure::Misunderstood),
        }
        Ok(())
    }

    /// What the game is waiting for the computer to do.
    fn computer_task(&self) -> Option<Task> {
        let (session, side) = (&self.session, self.session.side_asked());
        let usual = Character::of(session.seat(side)).limit().filter(|_| !session.is_over())?;
        if session.offer().is_some() {
            return Some(Task::JudgeDraw(side));
        } else if self.coach.is_judging() {
            return Some(Task::Coach);
        }
        // Only the top level thinks long enough for a clock to matter.
        let limit = match session.clock().map(|clock| clock.allowance(side)) {
            Some(millis @ ..2500) if usual == Level::LAST.into() => Limit::Millis(millis.into()),
            _ => usual,
        };
        (!session.is_paused() && self.coach.warning.is_none()).then_some(Task::Play(limit))
    }
}

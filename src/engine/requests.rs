//! Answers the app's requests.

use std::time::Duration;

use super::{Answer, Engine, EngineError, EngineTask, Limit, Reply, Request, SearchHost};
use crate::rules::Game;

const NODES_FOR_LINE: u64 = 250_000;
/// The most of a timed turn that is set aside for its assessment.
const MILLIS_FOR_ASSESSMENT: u64 = 50;

impl Engine {
    pub fn answer(&mut self, request: &Request, host: &dyn SearchHost) -> Reply {
        let answer = self.run_task(request, host);
        Reply { id: request.id, answer, millis: host.elapsed().as_millis() as u64 }
    }

    fn run_task(
        &mut self,
        request: &Request,
        host: &dyn SearchHost,
    ) -> Result<Answer, EngineError> {
        let mut game = request.game.replay().map_err(|_| EngineError::InvalidMessage)?;
        self.set_goal(request.goal);
        if let Some(goal) = request.goal {
            goal.adjudicate(&mut game);
        }
        let answer = match request.task {
            EngineTask::Play(limit) => self.play(&game, limit, request.seed, host),
            EngineTask::Hint { whole_captures_only } => {
                self.hint(&game, whole_captures_only, host).map(Answer::Hint)
            }
            EngineTask::BestLines { count } => {
                Some(Answer::Lines(self.best_lines(&game, count.into(), NODES_FOR_LINE, host)))
            }
            EngineTask::JudgeLastTurn => self.judge_last_turn(&game, host).map(Answer::Verdict),
            EngineTask::Refute => Some(Answer::Continuation(self.refutation(&game, host))),
            EngineTask::Coach => {
                Some(Answer::Continuation(self.blunder_refutation(&game, host).unwrap_or_default()))
            }
            EngineTask::Compose(recipe) => {
                let composition = self.compose(game.start().rules(), recipe, request.seed, host);
                Some(Answer::Composed(composition.map(Box::new)))
            }
            EngineTask::JudgeDraw(side) => {
                self.accepts_draw(&game, side, host).map(Answer::AcceptsDraw)
            }
        };
        answer.ok_or(EngineError::InvalidMessage)
    }

    fn play(&self, game: &Game, limit: Limit, seed: u64, host: &dyn SearchHost) -> Option<Answer> {
        let (limit, deadline) = match limit {
            Limit::Millis(millis) => {
                let set_aside = (millis / 5).min(MILLIS_FOR_ASSESSMENT);
                (Limit::Millis(millis - set_aside), Duration::from_millis(millis))
            }
            _ => (limit, Duration::MAX),
        };
        let turn = self.best_turn(game, limit, seed, host)?;
        Some(Answer::Turn(turn, self.assess(game, turn, &HostWithDeadline { host, deadline })))
    }
}

/// Cancels searches that have a node limit when the time for the turn runs out.
struct HostWithDeadline<'a> {
    host: &'a dyn SearchHost,
    deadline: Duration,
}

impl SearchHost for HostWithDeadline<'_> {
    fn elapsed(&self) -> Duration {
        self.host.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.host.is_cancelled() || self.elapsed() >= self.deadline
    }
}

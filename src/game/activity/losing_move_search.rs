//! After a loss to the computer, looks for the turn on which the game was lost.

use super::board_activity::EngineQuery;
use crate::{
    engine::{EngineTask, verdict::Verdict},
    game::session::Session,
    record::Scoresheet,
    rules::{Game, Outcome},
};

/// The search runs backwards from the end, so it finds the last turn that could have saved the
/// game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LosingMoveSearch {
    /// The index of the turn that the engine is judging.
    Judging(usize),
    /// The index of the turn that lost.
    Found(usize),
    /// The game was not lost to the computer, or no single turn lost it.
    NotFound,
}

impl LosingMoveSearch {
    /// Games of a match are not searched, because the match continues with its next game. Nor are
    /// games with a goal, which are short enough to start again.
    pub(super) fn start(session: &Session) -> Self {
        let game = session.game();
        let human = session.side_against_computer();
        let loser = game.outcome().and_then(Outcome::winner).map(|winner| winner.opponent());
        let is_plain = session.match_entry().is_none() && session.info().goal.is_none();
        if human.is_some() && loser == human && is_plain {
            Self::judge_turn_before(game.history().len(), session)
        } else {
            Self::NotFound
        }
    }

    pub(super) fn engine_query(self, game: &Game) -> Option<EngineQuery> {
        let Self::Judging(index) = self else { return None };
        let game = Scoresheet::from_first_turns(game, index + 1);
        Some(EngineQuery { game, goal: None, task: EngineTask::JudgeLastTurn, seed: 0 })
    }

    pub(super) fn on_verdict(&mut self, verdict: &Verdict, session: &Session) {
        if let Self::Judging(index) = *self {
            *self = if verdict.is_losing_turn() {
                Self::Found(index)
            } else {
                Self::judge_turn_before(index, session)
            };
        }
    }

    fn judge_turn_before(index: usize, session: &Session) -> Self {
        let earlier = &session.game().history()[..index];
        let own = earlier.iter().rposition(|report| Some(report.side()) == session.lone_human());
        own.map_or(Self::NotFound, Self::Judging)
    }
}

//! After a loss to the computer, looks for the turn on which the game was lost.

use super::contract::Question;
use crate::{
    engine::{Task, verdict::Verdict},
    play::session::Session,
    record::Scoresheet,
    rules::{Game, Outcome},
};

/// It goes back from the end, so the first turn that it finds is the last that could have been mended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inquest {
    /// The index of the turn that the engine is looking at.
    Judging(usize),
    /// The index of the turn that lost.
    Found(usize),
    /// The game was not lost to the computer, or no single turn lost it.
    Nothing,
}

impl Inquest {
    /// A match goes on to its next game instead.
    pub(super) fn open(session: &Session) -> Self {
        let (game, human) = (session.game(), session.solo_side());
        let loser = game.outcome().and_then(Outcome::winner).map(|winner| winner.opponent());
        match human.is_some() && loser == human && session.match_entry().is_none() {
            true => Self::before(game.history().len(), session),
            false => Self::Nothing,
        }
    }

    pub(super) fn question(self, game: &Game) -> Option<Question> {
        let Self::Judging(index) = self else { return None };
        let game = Scoresheet::of_first(game, index + 1);
        Some(Question { game, task: Task::JudgeLastTurn, seed: 0 })
    }

    pub(super) fn hear(&mut self, verdict: &Verdict, session: &Session) {
        if let Self::Judging(index) = *self {
            *self = match verdict.is_losing_turn() {
                true => Self::Found(index),
                false => Self::before(index, session),
            };
        }
    }

    fn before(index: usize, session: &Session) -> Self {
        let earlier = &session.game().history()[..index];
        let own = earlier.iter().rposition(|report| Some(report.side()) == session.lone_human());
        own.map_or(Self::Nothing, Self::Judging)
    }
}

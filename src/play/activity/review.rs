//! Going over a game with the engine, one turn at a time.

use super::contract::{Activity, Question};
use crate::{
    engine::{
        Answer, Failure, Task,
        analysis::{Verdict, for_white},
    },
    play::lookback::Lookback,
    record::Scoresheet,
    rules::{Game, Side},
    view::{Event, Mark, Msg, Narration, Scene, commentary, names},
};

#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    lookback: Lookback,
    /// For as many of the turns as have been judged.
    verdicts: Vec<Verdict>,
    is_stopped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewIntent {
    Stop,
    GoOn,
}

impl Review {
    pub(in crate::play) fn new(game: Game) -> Self {
        Self { game, lookback: Lookback::default(), verdicts: Vec::new(), is_stopped: false }
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn is_complete(&self) -> bool {
        self.verdicts.len() == self.game.history().len()
    }

    pub fn is_running(&self) -> bool {
        !self.is_stopped && !self.is_complete()
    }

    /// White's score after each turn that has been judged.
    pub fn scores(&self) -> impl Iterator<Item = i32> {
        let judged = self.verdicts.iter().zip(self.game.history());
        judged.map(|(verdict, report)| for_white(verdict.score, report.side()))
    }

    /// The indices of the turns that were mistakes.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.verdicts.len()).filter(|&index| self.verdicts[index].regret().is_some())
    }

    pub(in crate::play) fn apply(&mut self, intent: ReviewIntent) {
        self.is_stopped = intent == ReviewIntent::Stop;
    }
}

/// A review speaks of the turn that comes next.
impl Activity for Review {
    fn game(&self) -> &Game {
        &self.game
    }

    fn scene(&self, viewpoint: Side) -> Scene {
        let shown = self.turns_shown();
        let mut scene = Scene::after(&self.game, shown, viewpoint);
        if let Some(next) = self.game.history().get(shown) {
            scene.marks = next.hops().iter().copied().map(Mark::Missed).collect();
            scene.accusation.clear();
        }
        if let Some(verdict) = self.verdicts.get(shown).filter(|it| it.regret().is_some()) {
            scene.suggest(verdict.best);
        }
        scene
    }

    fn narration(&self) -> Narration {
        let (shown, history) = (self.turns_shown(), self.game.history());
        let prompt = match self.verdicts.get(shown) {
            Some(verdict) => commentary::judge(shown, &history[shown], verdict),
            None => Msg::Reviewed {
                judged: self.verdicts.len(),
                turns: history.len(),
                mistakes: self.mistakes().count(),
            },
        };
        Narration { prompt: Some(prompt), ..commentary::narrate(&self.game, shown, names::side) }
    }

    fn turns_shown(&self) -> usize {
        self.lookback.shown(&self.game)
    }

    fn browse(&mut self, turns: usize, events: &mut Vec<Event>) {
        events.extend(self.lookback.go(turns, &self.game));
    }

    fn question(&self) -> Option<Question> {
        let task = self.is_running().then_some(Task::JudgeLastTurn)?;
        let game = Scoresheet::of_first(&self.game, self.verdicts.len() + 1);
        Some(Question { game, task, seed: 0 })
    }

    fn hear(&mut self, answer: Answer, _: u64, _: &mut Vec<Event>) -> Result<(), Failure> {
        let Answer::Verdict(verdict) = answer else { return Err(Failure::Misunderstood) };
        self.verdicts.push(verdict);
        Ok(())
    }
}

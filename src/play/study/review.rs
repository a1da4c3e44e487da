//! Going over a game, one turn at a time.

use crate::{
    engine::{
        analysis::{Verdict, describe, for_white},
        score::MAN,
    },
    rules::Game,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// For as many of the turns as have been judged.
    pub verdicts: Vec<Verdict>,
    pub is_cancelled: bool,
}

impl Review {
    pub fn is_running(&self, game: &Game) -> bool {
        !self.is_cancelled && self.verdicts.len() < game.history().len()
    }

    /// White's score after the turn with this index.
    pub fn score(&self, game: &Game, index: usize) -> Option<i32> {
        Some(for_white(self.verdicts.get(index)?.score, game.history()[index].side()))
    }

    /// The indices of the turns that were mistakes.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.verdicts.len()).filter(|&index| self.verdicts[index].regret().is_some())
    }

    /// Whether this mistake changed who stands to win.
    pub fn is_turning_point(&self, index: usize) -> bool {
        let standing = |score: i32| (score / (3 * MAN / 4)).signum();
        self.verdicts.get(index).is_some_and(|verdict| {
            verdict.regret().is_some() && standing(verdict.score) != standing(verdict.best_score)
        })
    }

    /// The turn, White's score after it, and what was wrong with it if anything was.
    pub fn remark(&self, game: &Game, index: usize) -> Option<String> {
        let (report, score) =
            (game.history().get(index)?, describe(self.score(game, index)?, false));
        let kind = if self.is_turning_point(index) { "Turning point" } else { "Mistake" };
        let regret = self.verdicts[index]
            .regret()
            .map(|regret| format!(" {kind}: {regret}."))
            .unwrap_or_default();
        Some(format!("{}. {} {} ({score}).{regret}", index + 1, report.side(), report.turn()))
    }
}

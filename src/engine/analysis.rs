//! The engine as a teacher: the best lines in a position, and what a turn was worth.

use serde::{Deserialize, Serialize};

use super::{
    Budget, Engine, Host,
    score::{MAN, WIN, is_decided, postponed, turns_to_end},
    search::Found,
};
use crate::rules::{Game, Side, Turn};

const TURNS_IN_LINE: usize = 5;
const REVIEW_NODES: u64 = 400_000;
const HINT_NODES: u64 = 500_000;
/// Beyond this lead a game is as good as won, and more or less makes no difference.
pub const CLEAR_LEAD: i32 = 4 * MAN;
const MISTAKE: i32 = 7 * MAN / 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// For White.
    pub score: i32,
    /// Whether the score comes from the endgame tables.
    pub is_exact: bool,
    pub turns: Vec<String>,
}

/// A turn beside the best one. Scores are for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub score: i32,
    pub best: String,
    pub best_score: i32,
}

impl Engine {
    /// The best of the turns that are `allowed`, judged without contempt or chance.
    pub fn best_among(
        &mut self,
        game: &Game,
        nodes: u64,
        host: &dyn Host,
        allowed: impl Fn(Turn) -> bool,
    ) -> Option<Found> {
        let has_tables = self.finish_tables(game, host);
        self.search(game, Budget::nodes(nodes, host), has_tables).among(allowed).run()
    }

    pub fn hint(
        &mut self,
        game: &Game,
        whole_captures_only: bool,
        host: &dyn Host,
    ) -> Option<Turn> {
        let is_allowed =
            |turn| !whole_captures_only || game.position().after(turn).offenders().is_empty();
        self.best_among(game, HINT_NODES, host, is_allowed).map(|found| found.turn)
    }

    pub fn best_lines(
        &mut self,
        game: &Game,
        count: usize,
        nodes: u64,
        host: &dyn Host,
    ) -> Vec<Line> {
        let (mut firsts, mut lines) = (Vec::new(), Vec::new());
        let is_exact = self.finish_tables(game, host)
            && self.endgames.score(game.position(), game.quiet_turns() as i32).is_some();
        while lines.len() < count
            && let Some(found) = self.best_among(game, nodes, host, |turn| !firsts.contains(&turn))
        {
            firsts.push(found.turn);
            let (mut ahead, mut turns, mut next) = (game.clone(), Vec::new(), Some(found.turn));
            while let Some(turn) =
                next.filter(|&turn| turns.len() < TURNS_IN_LINE && ahead.play(turn).is_ok())
            {
                turns.push(turn.to_string());
                next = self
                    .search(&ahead, Budget::nodes(nodes / 16, host), is_exact)
                    .run()
                    .map(|found| found.turn);
            }
            lines.push(Line {
                score: for_white(found.score, game.position().side_to_move()),
                is_exact,
                turns,
            });
        }
        lines.sort_by_key(|line| -for_white(line.score, game.position().side_to_move()));
        lines
    }

    pub fn judge_last_turn(&mut self, game: &Game, host: &dyn Host) -> Option<Verdict> {
        let mut before = game.clone();
        let played = before.undo()?;
        let best = self.best_among(&before, REVIEW_NODES, host, |_| true)?;
        // Among a crowd's chains the search may not have kept this one, so it judges the position after it.
        let score = match game.outcome() {
            _ if best.turn == played => best.score,
            Some(outcome) => outcome.winner().map_or(0, |_| WIN - 1),
            None => postponed(-self.best_among(game, REVIEW_NODES, host, |_| true)?.score, 1),
        };
        Some(Verdict { score, best: best.turn.to_string(), best_score: best.score.max(score) })
    }
}

impl Verdict {
    /// What the best turn would have done, if this one was a mistake.
    pub fn regret(&self) -> Option<String> {
        let [played, best] =
            [self.score, self.best_score].map(|score| score.clamp(-CLEAR_LEAD, CLEAR_LEAD));
        (best - played >= MISTAKE).then(|| {
            match (is_decided(self.best_score), is_decided(self.score)) {
                (true, _) => format!("{} would have won the game", self.best),
                (_, true) => format!("{} would have avoided a forced loss", self.best),
                _ => format!(
                    "{} was better by {:.1} men",
                    self.best,
                    f64::from(self.best_score - self.score) / f64::from(MAN)
                ),
            }
        })
    }
}

pub fn for_white(score: i32, side: Side) -> i32 {
    if side == Side::White { score } else { -score }
}

/// White's score in words: who is ahead by how many men, or who wins in how many turns.
pub fn describe(score: i32, is_exact: bool) -> String {
    let leader = if score > 0 { Side::White } else { Side::Black };
    match score {
        0 if is_exact => "Draw".into(),
        -4..=4 => "Level".into(),
        _ if !is_decided(score) => {
            format!("{leader} +{:.1}", f64::from(score.abs()) / f64::from(MAN))
        }
        _ if turns_to_end(score) == 1 => format!("{leader} wins"),
        _ => format!("{leader} wins in {} turns", turns_to_end(score)),
    }
}

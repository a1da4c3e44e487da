//! The engine as a teacher: the best lines in a position, and what a turn was worth.

use serde::{Deserialize, Serialize};

use super::{
    Budget, Engine, Host,
    score::{MAN, WIN, is_decided, postponed, turns_to_end},
    search::Found,
};
use crate::{
    record::codec,
    rules::{Game, Side, Turn},
};

const TURNS_IN_LINE: usize = 5;
const REVIEW_NODES: u64 = 400_000;
const HINT_NODES: u64 = 500_000;
/// Beyond this lead a game is as good as won, and more or less makes no difference.
pub const CLEAR_LEAD: i32 = 4 * MAN;
const MISTAKE: i32 = 7 * MAN / 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestLine {
    /// For White.
    pub score: i32,
    /// Whether the score comes from the endgame tables.
    pub is_exact: bool,
    #[serde(with = "codec::turns")]
    pub turns: Vec<Turn>,
}

/// A turn beside the best one. Scores are for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub score: i32,
    #[serde(with = "codec::turn")]
    pub best: Turn,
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
        let is_allowed = |turn| !whole_captures_only || game.position().leaves_no_offender(turn);
        self.best_among(game, HINT_NODES, host, is_allowed).map(|found| found.turn)
    }

    pub fn best_lines(
        &mut self,
        game: &Game,
        count: usize,
        nodes: u64,
        host: &dyn Host,
    ) -> Vec<BestLine> {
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
                turns.push(turn);
                next = self
                    .search(&ahead, Budget::nodes(nodes / 16, host), is_exact)
                    .run()
                    .map(|found| found.turn);
            }
            lines.push(BestLine {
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
        Some(Verdict { score, best: best.turn, best_score: best.score.max(score) })
    }
}

/// What the best turn would have done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regret {
    MissedWin,
    ForcedLoss,
    /// By this many hundredths of a man.
    Worse(i32),
}

/// What a score for White comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    Draw,
    Level,
    /// By this many hundredths of a man.
    Leads(Side, i32),
    /// In this many turns.
    Wins(Side, i32),
}

/// Ahead, level or behind.
fn standing(score: i32) -> i32 {
    (score / (3 * MAN / 4)).signum()
}

impl Verdict {
    /// None unless the turn was a mistake.
    pub fn regret(&self) -> Option<Regret> {
        let [played, best] =
            [self.score, self.best_score].map(|score| score.clamp(-CLEAR_LEAD, CLEAR_LEAD));
        (best - played >= MISTAKE).then(|| {
            match (is_decided(self.best_score), is_decided(self.score)) {
                (true, _) => Regret::MissedWin,
                (_, true) => Regret::ForcedLoss,
                _ => Regret::Worse(self.best_score - self.score),
            }
        })
    }

    /// Whether this was a mistake that changed who stands to win.
    pub fn is_turning_point(&self) -> bool {
        self.regret().is_some() && standing(self.score) != standing(self.best_score)
    }

    /// Whether this was a turning point after which its player stood to lose.
    pub fn is_losing_turn(&self) -> bool {
        self.is_turning_point() && standing(self.score) < 0
    }
}

impl Assessment {
    pub fn of(score: i32, is_exact: bool) -> Self {
        let leader = if score > 0 { Side::White } else { Side::Black };
        match score {
            0 if is_exact => Self::Draw,
            -4..=4 => Self::Level,
            _ if is_decided(score) => Self::Wins(leader, turns_to_end(score)),
            _ => Self::Leads(leader, score.abs()),
        }
    }
}

pub fn for_white(score: i32, side: Side) -> i32 {
    if side == Side::White { score } else { -score }
}

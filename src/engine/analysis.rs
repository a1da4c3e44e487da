//! Analysis for hints, reviews and the coach: best lines, verdicts on turns, and refutations.

use serde::{Deserialize, Serialize};

use super::{
    Budget, Engine, SearchHost,
    proof::Prover,
    score::{MAN, is_decided},
    search::SearchResult,
    value::{PositionValue, Proof},
    verdict::{MISTAKE, Verdict},
};
use crate::{
    record::codec,
    rules::{Game, Position, Side, Turn},
};

const TURNS_IN_LINE: usize = 5;
const REVIEW_NODES: u64 = 60_000;
const HINT_NODES: u64 = 100_000;
const PROOF_NODES: u64 = 300_000;
/// The coach is asked after every turn, and must not keep the game waiting.
const COACH_NODES: u64 = 40_000;
const BLUNDER: i32 = 9 * MAN / 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestLine {
    /// From White's point of view.
    pub value: PositionValue,
    #[serde(with = "codec::turns")]
    pub turns: Vec<Turn>,
}

impl Engine {
    /// The best of the `allowed` turns, searched without random noise. Does not wait
    /// for the endgame tables.
    pub fn best_among(
        &mut self,
        game: &Game,
        nodes: u64,
        host: &dyn SearchHost,
        allowed: impl Fn(Turn) -> bool,
    ) -> Option<SearchResult> {
        let has_tables = self.tables_for_turn(game).is_some();
        self.search(game, Budget::nodes(nodes, host), has_tables).restricted_to(allowed).run()
    }

    pub fn hint(
        &mut self,
        game: &Game,
        whole_captures_only: bool,
        host: &dyn SearchHost,
    ) -> Option<Turn> {
        let is_allowed = |turn| !whole_captures_only || game.position().leaves_no_offender(turn);
        self.best_among(game, HINT_NODES, host, is_allowed).map(|found| found.turn)
    }

    pub fn best_lines(
        &mut self,
        game: &Game,
        count: usize,
        nodes: u64,
        host: &dyn SearchHost,
    ) -> Vec<BestLine> {
        let mut first_turns = Vec::new();
        let mut lines = Vec::new();
        let has_tables = self.finish_tables(game, host);
        let side = game.position().side_to_move();
        while lines.len() < count
            && let Some(found) = self
                .search(game, Budget::nodes(nodes, host), has_tables)
                .restricted_to(|turn| !first_turns.contains(&turn))
                .run()
            && let Some(next) = self.after(game, found.turn)
        {
            first_turns.push(found.turn);
            let value = self.value_of_last_turn(&next, found.score, has_tables, host);
            let is_long_enough =
                |ahead: &Game| ahead.history().len() - game.history().len() >= TURNS_IN_LINE;
            let rest = self.play_out(&next, nodes / 16, has_tables, None, host, is_long_enough);
            lines.push(BestLine { value, turns: [vec![found.turn], rest].concat() });
        }
        lines.sort_by_key(|line| -line.value.sort_key());
        lines.iter_mut().for_each(|line| line.value = for_white(line.value, side));
        lines
    }

    pub fn judge_last_turn(&mut self, game: &Game, host: &dyn SearchHost) -> Option<Verdict> {
        let mut before = game.clone();
        let played = before.undo()?;
        let has_tables = self.finish_tables(&before, host) || self.finish_tables(game, host);
        let search = |game| {
            self.search(game, Budget::nodes(REVIEW_NODES, host), has_tables)
                .restricted_to(|_| true)
                .run()
        };
        let best = search(&before)?;
        // With very many chains the search may have dropped the played turn, so search the position
        // after that turn instead.
        let score = if best.turn == played {
            best.score
        } else {
            search(game).map_or(0, |reply| -reply.score)
        };
        let value = self.value_of_last_turn(game, score, has_tables, host);
        let mut verdict = Verdict {
            value,
            best: played,
            best_value: value,
            continuation: Vec::new(),
            best_continuation: Vec::new(),
            pieces_lost: 0,
        };
        if best.turn != played {
            let instead = self.after(&before, best.turn)?;
            let best_value = self.value_of_last_turn(&instead, best.score, has_tables, host);
            let wins_sooner = value.looks_won() && best_value.looks_won() && best.score > score;
            if best_value.sort_key() > value.sort_key() || wins_sooner {
                verdict.best = best.turn;
                verdict.best_value = best_value;
            }
            if best_value.sort_key() - value.sort_key() >= MISTAKE || wins_sooner {
                verdict.continuation = self.continuation(game, has_tables, None, host);
                verdict.best_continuation = self.continuation(&instead, has_tables, None, host);
                let side = before.position().side_to_move();
                let mut kept = piece_lead(
                    self.after_all(&instead, &verdict.best_continuation)?.position(),
                    side,
                );
                if value.looks_won() {
                    // A turn that still wins need not take as much, but must give nothing away.
                    kept = kept.min(piece_lead(before.position(), side));
                }
                verdict.pieces_lost = kept
                    - piece_lead(self.after_all(game, &verdict.continuation)?.position(), side);
            }
        }
        Some(verdict)
    }

    /// The best reply to the last turn, with its continuation.
    pub fn refutation(&mut self, game: &Game, host: &dyn SearchHost) -> Vec<Turn> {
        self.continuation(game, self.tables_for_turn(game).is_some(), None, host)
    }

    /// Like `refutation`, but only if the last turn was a blunder and the line shows the loss of a
    /// piece or the game.
    pub fn blunder_refutation(&mut self, game: &Game, host: &dyn SearchHost) -> Option<Vec<Turn>> {
        let mut before = game.clone();
        let played = before.undo()?;
        let side = before.position().side_to_move();
        let search = |game| {
            self.search(game, Budget::nodes(COACH_NODES, host), false).restricted_to(|_| true).run()
        };
        let best = search(&before).filter(|best| best.turn != played)?;
        let best_score = best.score;
        let played_score = -search(game)?.score;
        let looks_worse = if is_decided(played_score) && played_score > 0 {
            // Between two wins, the scores differ only by how long each takes. The quickest way to a
            // goal often gives men away, so there a lost man says nothing.
            best_score > played_score && self.goal.is_none()
        } else {
            best_score - played_score >= BLUNDER
        };
        let line = looks_worse.then(|| self.continuation(game, false, Some(side), host))?;
        let end = self.after_all(game, &line)?;
        // A line that only uses up the goal's moves has nothing to show.
        if self.goal.and_then(|it| it.moves_left(end.start(), end.history().len())) == Some(0) {
            return None;
        }
        let is_lost = end.outcome().is_some_and(|it| it.winner() == Some(side.opponent()));
        let has_cost = piece_lead(end.position(), side) < piece_lead(before.position(), side);
        // The turn was not a blunder if the best turn would have lost as much.
        let instead = self.after(&before, best.turn)?;
        let other_end =
            self.after_all(&instead, &self.continuation(&instead, false, Some(side), host))?;
        let is_worse = piece_lead(end.position(), side) < piece_lead(other_end.position(), side);
        let is_avoidable_loss = is_lost && other_end.outcome() != end.outcome();
        (is_avoidable_loss || (has_cost && is_worse)).then_some(line)
    }

    /// The value of the last turn for the side that played it. The search's `score` decides which
    /// result to try to prove.
    fn value_of_last_turn(
        &self,
        game: &Game,
        score: i32,
        has_tables: bool,
        host: &dyn SearchHost,
    ) -> PositionValue {
        let position = game.position();
        let tables = has_tables.then_some(&self.endgames);
        let exact = tables.and_then(|it| it.score(position, game.quiet_turns() as i32));
        let to_move = position.side_to_move();
        let suspected = exact.unwrap_or(-score);
        let prove = |side| Prover::prove(game, side, tables, Budget::nodes(PROOF_NODES, host));
        let proof = match game.outcome() {
            Some(outcome) => Some(match outcome.winner() {
                None => Proof::Draw,
                Some(winner) if winner == to_move => Proof::Win(0),
                Some(_) => Proof::Loss(0),
            }),
            None if exact == Some(0) => Some(Proof::Draw),
            // The prover knows nothing of goals.
            None if self.goal.is_some() || !is_decided(suspected) => None,
            None if suspected > 0 => prove(to_move).map(Proof::Win),
            None => prove(to_move.opponent()).map(Proof::Loss),
        };
        proof.map_or(PositionValue::estimate(score), |proof| {
            PositionValue::Proven(proof.before_last_turn())
        })
    }

    /// Best play after the last turn, until one side has gained material and the captures are over.
    /// If neither side soon gains, the line is cut to the reply and the captures that follow it.
    /// The `careful` side misses no capture, as a player with the Guide assist cannot.
    fn continuation(
        &self,
        game: &Game,
        has_tables: bool,
        careful: Option<Side>,
        host: &dyn SearchHost,
    ) -> Vec<Turn> {
        let played = game.history().len();
        let start = piece_lead(game.position_after(played.saturating_sub(1)), Side::White);
        let is_at_rest = |ahead: &Game| {
            let position = ahead.position();
            ahead.history().len() > played && (position.jumpers() | position.offenders()).is_empty()
        };
        let has_gain_or_end = |ahead: &Game| {
            ahead.outcome().is_some()
                || (is_at_rest(ahead) && piece_lead(ahead.position(), Side::White) != start)
        };
        let is_enough = |ahead: &Game| {
            let turns = ahead.history().len() - played;
            has_gain_or_end(ahead)
                || (turns >= TURNS_IN_LINE && is_at_rest(ahead))
                || turns >= 2 * TURNS_IN_LINE
        };
        let mut line = self.play_out(game, COACH_NODES, has_tables, careful, host, is_enough);
        let mut ahead = game.clone();
        let mut first_rest = None;
        for (index, &turn) in line.iter().enumerate() {
            if self.advance(&mut ahead, turn) && is_at_rest(&ahead) {
                first_rest.get_or_insert(index + 1);
            }
        }
        if let Some(length) = first_rest
            && !has_gain_or_end(&ahead)
        {
            line.truncate(length);
        }
        line
    }

    fn play_out(
        &self,
        game: &Game,
        nodes: u64,
        has_tables: bool,
        careful: Option<Side>,
        host: &dyn SearchHost,
        is_enough: impl Fn(&Game) -> bool,
    ) -> Vec<Turn> {
        let mut ahead = game.clone();
        let mut turns = Vec::new();
        let best_turn = |game: &Game| {
            let search = self.search(game, Budget::nodes(nodes, host), has_tables);
            let position = game.position();
            if careful == Some(position.side_to_move()) && !position.jumpers().is_empty() {
                search.restricted_to(|turn| position.leaves_no_offender(turn)).run()
            } else {
                search.run()
            }
        };
        while !is_enough(&ahead)
            && let Some(found) = best_turn(&ahead)
            && self.advance(&mut ahead, found.turn)
        {
            turns.push(found.turn);
        }
        turns
    }

    fn after(&self, game: &Game, turn: Turn) -> Option<Game> {
        self.after_all(game, &[turn])
    }

    fn after_all(&self, game: &Game, turns: &[Turn]) -> Option<Game> {
        let mut next = game.clone();
        turns.iter().all(|&turn| self.advance(&mut next, turn)).then_some(next)
    }
}

/// How many more pieces `side` has than its opponent.
pub fn piece_lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(side.opponent()).len() as i32
}

pub fn for_white(value: PositionValue, side: Side) -> PositionValue {
    if side == Side::White { value } else { -value }
}

//! The weak levels: a shallow search with a beginner's oversights.

use std::ops::ControlFlow;

use rand::{Rng, RngExt};

use super::{
    Budget, SearchHost,
    evaluation::distances,
    score::{INFINITE, MAN, WIN},
    search::candidate_turns,
};
use crate::rules::{
    Captures, Game, Position, Side, Turn,
    kernel::{Bit, Bits, State},
};

/// These two limits are reached only in positions with very many chains.
const MAX_NODES: u64 = 300_000;
const MAX_CHAINS_FORESEEN: usize = 64;
const KING: i32 = 2 * MAN;
const ROW: i32 = 5;
/// The penalty for each step between a man and the nearest enemy.
const DISTANCE_PENALTY: i32 = 8;
/// The bonus for each piece that leaves the board.
const TRADE_BONUS: i32 = 9;
/// Added to `TRADE_BONUS` for each turn without progress beyond `PATIENT_TURNS`, until even losing
/// a piece is preferred.
const TRADE_BONUS_GROWTH: i32 = 4;
const PATIENT_TURNS: u32 = 8;
const REPETITION_PENALTY: i32 = 3 * MAN / 2;

#[derive(Clone, Copy)]
pub struct Novice {
    /// How many turns the novice looks ahead.
    pub depth: u8,
    /// How many captures the novice follows beyond `depth`.
    pub exchanges: u8,
    /// The most jumps that the novice foresees in a future turn.
    pub longest_chain: u8,
    /// The chance of overlooking a capture, a huff or the rest of a chain.
    pub oversight_percent: u32,
    /// The largest random error in a turn's score. Well under a man, so that noise never gives a
    /// man away.
    pub noise: i32,
}

struct NoviceSearch<'a> {
    novice: Novice,
    side: Side,
    trade_bonus: i32,
    /// Distances to the enemy at the root. They stay fixed, so that a capture is not penalised for
    /// removing the nearest enemy.
    distances: [i32; Bit::COUNT],
    budget: Budget<'a>,
}

impl Novice {
    pub fn choose(
        self,
        game: &Game,
        style_bonus: impl Fn(Turn) -> i32,
        random: &mut impl Rng,
        host: &dyn SearchHost,
    ) -> Option<Turn> {
        let position = game.position();
        let state = game.position().state();
        let trade_bonus = TRADE_BONUS
            + TRADE_BONUS_GROWTH * game.quiet_turns().saturating_sub(PATIENT_TURNS) as i32;
        // Choose the first turn of a game almost at random.
        let noise =
            if *position == Position::start(position.rules()) { 3 * MAN } else { self.noise };
        let mut novice_search = NoviceSearch {
            novice: self,
            side: position.side_to_move(),
            trade_bonus,
            distances: distances(state.geometry(), state.enemies()),
            budget: Budget::nodes(MAX_NODES, host),
        };
        let turns = game
            .outcome()
            .is_none()
            .then(|| candidate_turns(position, &mut Budget::nodes(u64::MAX, host)))?;
        let (turns, is_unaware) = self.noticed_turns(position, turns, random);
        turns.into_iter().max_by_key(|&turn| {
            let next = position.after(turn);
            let mut imagined = *if is_unaware { next.without_offenders() } else { next }.state();
            let score = -novice_search.search(
                &mut imagined,
                i32::from(self.depth) - 1,
                -INFINITE,
                INFINITE,
            );
            let repeats =
                game.positions_since_progress().filter(|&earlier| *earlier == next).count() as i32;

            score + style_bonus(turn) - repeats * REPETITION_PENALTY
                + random.random_range(0..=noise)
        })
    }

    /// The turns that the novice notices, and whether it has overlooked a jump of its own.
    fn noticed_turns(
        self,
        position: &Position,
        mut turns: Vec<Turn>,
        random: &mut impl Rng,
    ) -> (Vec<Turn>, bool) {
        let mut overlook = |is_noticed: &dyn Fn(&Turn) -> bool| {
            let is_overlooked = random.random_range(0..100) < self.oversight_percent
                && turns.iter().any(is_noticed);
            turns.retain(|turn| !is_overlooked || is_noticed(turn));
            is_overlooked
        };
        overlook(&|turn| turn.huff().is_none());
        // A compulsory capture cannot be overlooked.
        let may_miss = position.rules().captures() != Captures::Forced;
        let is_unaware = may_miss
            && (overlook(&|turn| turn.jumps() == 0)
                || overlook(&|turn| turn.jumps() <= self.longest_chain.into()));
        // A novice that follows no captures cannot foresee a huff, so make it take the captures
        // that it has noticed.
        let is_whole = |turn: &Turn| position.leaves_no_offender(*turn);
        if !is_unaware && self.exchanges == 0 && turns.iter().any(is_whole) {
            turns.retain(is_whole);
        }
        (turns, is_unaware)
    }
}

impl NoviceSearch<'_> {
    /// Alpha-beta over the game as the novice imagines it, in which whoever can capture does.
    fn search(&mut self, state: &mut State, depth: i32, alpha: i32, beta: i32) -> i32 {
        if !state.has_turn() {
            return -WIN - depth;
        }
        if self.budget.spend(1) || depth <= -i32::from(self.novice.exchanges) {
            return self.evaluate(state);
        }
        let offenders = state.offenders();
        if let Some(offender) = (offenders & state.kings()).first().or(offenders.first()) {
            return state.with_huff(Some(offender), |after| {
                if after.enemies().is_empty() {
                    WIN + depth
                } else {
                    self.search(after, depth, alpha, beta)
                }
            });
        }
        let mut moves = Vec::new();
        let _ = state.try_for_each_chain(state.jumpers(), &mut |chain, landings| {
            let foreseen = landings.iter().copied().take(self.novice.longest_chain.into());
            moves.extend((!chain.stops_short).then(|| state.move_along(chain.from, foreseen)));
            match moves.len() {
                MAX_CHAINS_FORESEEN => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        });
        self.budget.spend(moves.len() as u64 / 2);
        moves.dedup();
        let mut best = -INFINITE;
        if moves.is_empty() || state.rules().captures() == Captures::Free {
            match depth {
                1.. => state.for_each_step(|step| moves.push(step)),
                _ => best = self.evaluate(state),
            }
        }
        for next in moves {
            if best >= beta {
                break;
            }
            let search =
                |after: &mut State| -self.search(after, depth - 1, -beta, -alpha.max(best));
            best =
                best.max(state.with_move(next, Bits::EMPTY, |after| after.with_huff(None, search)));
        }
        best
    }

    /// A novice counts pieces, likes to go forward, and goes after the enemy.
    fn evaluate(&self, state: &State) -> i32 {
        let geometry = state.geometry();
        let per_row = if state.rules().board().has_forward() { ROW } else { 0 };
        let worth = |side: Side| -> i32 {
            let rows_gone = |man| i32::from(geometry.point(geometry.seen_by(side, man)).row());
            let value = |piece| {
                if state.kings().contains(piece) { KING } else { MAN + per_row * rows_gone(piece) }
            };
            state.pieces(side).into_iter().map(value).sum()
        };
        let steps_away = |piece: Bit| (self.distances[piece.index()] - 1).max(0);
        let total_distance: i32 = state.pieces(self.side).into_iter().map(steps_away).sum();
        let aggression =
            -self.trade_bonus * state.occupied().len() as i32 - DISTANCE_PENALTY * total_distance;
        let score = worth(self.side) - worth(self.side.opponent()) + aggression;
        if state.side_to_move() == self.side { score } else { -score }
    }
}

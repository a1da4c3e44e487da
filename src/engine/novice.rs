//! The weak levels. They always play what looks best to them, but they see as a beginner sees.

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

/// Only a crowd ever gets near these.
const MAX_NODES: u64 = 300_000;
const MAX_CHAINS_FORESEEN: usize = 64;
const KING: i32 = 2 * MAN;
const ROW: i32 = 5;
/// For each step that a man is from the enemy.
const DISTANCE_PENALTY: i32 = 8;
/// What a novice gives, for each piece gone, to get on with the game.
const TRADE_BONUS: i32 = 9;
/// How much that grows with each idle turn after the first few, until it would sooner lose a piece.
const TRADE_BONUS_GROWTH: i32 = 4;
const PATIENT_TURNS: u32 = 8;
const REPETITION_PENALTY: i32 = 3 * MAN / 2;

#[derive(Clone, Copy)]
pub struct Novice {
    /// How many turns it looks ahead.
    pub depth: u8,
    /// How many captures it follows beyond that.
    pub exchanges: u8,
    /// The most jumps that it foresees in a future turn.
    pub longest_chain: u8,
    /// How often, in a hundred, it overlooks a capture, a huff or the rest of a chain.
    pub oversight_percent: u32,
    /// How far it can misjudge a turn. Well under a man, so that it never gives one away for this.
    pub noise: i32,
}

struct NoviceSearch<'a> {
    novice: Novice,
    side: Side,
    trade_bonus: i32,
    /// From the enemy as it stands now, so that no capture looks bad for ending a chase.
    distances: [i32; Bit::COUNT],
    budget: Budget<'a>,
}

impl Novice {
    pub fn choose(
        self,
        game: &Game,
        liking: impl Fn(Turn) -> i32,
        random: &mut impl Rng,
        host: &dyn SearchHost,
    ) -> Option<Turn> {
        let (position, state) = (game.position(), game.position().state());
        let love_of_trades = TRADE_BONUS
            + TRADE_BONUS_GROWTH * game.quiet_turns().saturating_sub(PATIENT_TURNS) as i32;
        // The first step of a game is a matter of taste.
        let vagueness =
            if *position == Position::start(position.rules()) { 3 * MAN } else { self.noise };
        let mut thought = NoviceSearch {
            novice: self,
            side: position.side_to_move(),
            trade_bonus: love_of_trades,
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
            let score =
                -thought.search(&mut imagined, i32::from(self.depth) - 1, -INFINITE, INFINITE);
            let repeats =
                game.positions_since_progress().filter(|&earlier| *earlier == next).count() as i32;

            score + liking(turn) - repeats * REPETITION_PENALTY + random.random_range(0..=vagueness)
        })
    }

    /// The turns that occur to it, and whether it has overlooked a jump of its own.
    fn noticed_turns(
        self,
        position: &Position,
        mut turns: Vec<Turn>,
        random: &mut impl Rng,
    ) -> (Vec<Turn>, bool) {
        let mut overlook = |is_noticed: &dyn Fn(&Turn) -> bool| {
            let lapses = random.random_range(0..100) < self.oversight_percent
                && turns.iter().any(is_noticed);
            turns.retain(|turn| !lapses || is_noticed(turn));
            lapses
        };
        overlook(&|turn| turn.huff().is_none());
        // Where the rules insist on a capture, somebody would point it out.
        let may_miss = position.rules().captures() != Captures::Forced;
        let is_unaware = may_miss
            && (overlook(&|turn| turn.jumps() == 0)
                || overlook(&|turn| turn.jumps() <= self.longest_chain.into()));
        // Even one who looks no further knows that a capture in plain sight must be made.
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
            return state.with_huff(Some(offender), |after| match after.enemies().is_empty() {
                true => WIN + depth,
                false => self.search(after, depth, alpha, beta),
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
            let look = |after: &mut State| -self.search(after, depth - 1, -beta, -alpha.max(best));
            best =
                best.max(state.with_move(next, Bits::EMPTY, |after| after.with_huff(None, look)));
        }
        best
    }

    /// A novice counts pieces, likes to go forward, and goes after the enemy.
    fn evaluate(&self, state: &State) -> i32 {
        let geometry = state.geometry();
        let per_row = if state.rules().board().has_forward() { ROW } else { 0 };
        let worth = |side: Side| -> i32 {
            let rows_gone = |man| i32::from(geometry.point(geometry.seen_by(side, man)).row());
            let value = |piece| match state.kings().contains(piece) {
                true => KING,
                false => MAN + per_row * rows_gone(piece),
            };
            state.pieces(side).into_iter().map(value).sum()
        };
        let steps_away = |piece: Bit| (self.distances[piece.index()] - 1).max(0);
        let aloofness: i32 = state.pieces(self.side).into_iter().map(steps_away).sum();
        let eagerness =
            -self.trade_bonus * state.occupied().len() as i32 - DISTANCE_PENALTY * aloofness;
        let score = worth(self.side) - worth(self.side.opponent()) + eagerness;
        if state.side_to_move() == self.side { score } else { -score }
    }
}

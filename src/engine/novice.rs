//! The weak levels. They always play what looks best to them, but they see as a beginner sees.

use rand::{Rng, RngExt};

use super::{
    Budget, Host,
    score::{INFINITE, MAN, WIN},
};
use crate::rules::{Captures, Game, Point, PointSet, Position, Side, Turn};

/// Only a crowd of kings ever gets near this.
const MOST_NODES: u64 = 300_000;
const KING: i32 = 2 * MAN;
const ROW: i32 = 5;
/// What a novice gives, for each piece gone, to get on with the game.
const LOVE_OF_TRADES: i32 = 9;
/// How much that grows with each idle turn after the first few, until it would sooner lose a piece.
const IMPATIENCE: i32 = 4;
const PATIENT_TURNS: u32 = 8;
const DISLIKE_OF_REPEATING: i32 = 3 * MAN / 2;

#[derive(Clone, Copy)]
pub struct Novice {
    /// How many turns it looks ahead.
    pub depth: u8,
    /// How many captures it follows beyond that.
    pub exchanges: u8,
    /// The most jumps that it foresees in a future turn.
    pub longest_chain: u8,
    /// How often, in a hundred, it overlooks a capture, a huff or the rest of a chain.
    pub lapses: u32,
    /// How far it can misjudge a turn. Well under a man, so that it never gives one away for this.
    pub vagueness: i32,
}

struct Thought<'a> {
    novice: Novice,
    side: Side,
    love_of_trades: i32,
    budget: Budget<'a>,
}

impl Novice {
    pub fn choose(self, game: &Game, random: &mut impl Rng, host: &dyn Host) -> Option<Turn> {
        let position = game.position();
        let love_of_trades =
            LOVE_OF_TRADES + IMPATIENCE * game.quiet_turns().saturating_sub(PATIENT_TURNS) as i32;
        // The first step of a game is a matter of taste.
        let vagueness =
            if *position == Position::start(position.rules()) { 3 * MAN } else { self.vagueness };
        let mut thought = Thought {
            novice: self,
            side: position.side_to_move(),
            love_of_trades,
            budget: Budget::nodes(MOST_NODES, host),
        };
        let (turns, is_unaware) = self.noticed_turns(game, random);
        turns.into_iter().max_by_key(|&turn| {
            let next = position.after(turn);
            let imagined = if is_unaware { next.forgiven() } else { next };
            let score = -thought.look(&imagined, i32::from(self.depth) - 1, -INFINITE, INFINITE);
            let repeats =
                game.positions_since_progress().filter(|&earlier| *earlier == next).count() as i32;

            score - repeats * DISLIKE_OF_REPEATING + random.random_range(0..=vagueness)
        })
    }

    /// The turns that occur to it, and whether it has overlooked a jump of its own.
    fn noticed_turns(self, game: &Game, random: &mut impl Rng) -> (Vec<Turn>, bool) {
        let mut turns = game.turns();
        let mut overlook = |is_noticed: &dyn Fn(&Turn) -> bool| {
            let lapses = random.random_range(0..100) < self.lapses && turns.iter().any(is_noticed);
            turns.retain(|turn| !lapses || is_noticed(turn));
            lapses
        };
        overlook(&|turn| turn.huff().is_none());
        // Where the rules insist on a capture, somebody would point it out.
        let may_miss = game.position().rules().captures() != Captures::Forced;
        let is_unaware = may_miss
            && (overlook(&|turn| turn.jumps() == 0)
                || overlook(&|turn| turn.jumps() <= self.longest_chain.into()));
        // Even one who looks no further knows that a capture in plain sight must be made.
        let position = game.position();
        let is_whole = |turn: &Turn| position.leaves_no_offender(*turn);
        if !is_unaware && self.exchanges == 0 && turns.iter().any(is_whole) {
            turns.retain(is_whole);
        }
        (turns, is_unaware)
    }
}

impl Thought<'_> {
    /// Alpha-beta over the game as the novice imagines it, in which whoever can capture does.
    fn look(&mut self, position: &Position, depth: i32, alpha: i32, beta: i32) -> i32 {
        if !position.has_turn() {
            return -WIN - depth;
        }
        if self.budget.spend(1) || depth <= -i32::from(self.novice.exchanges) {
            return self.judge(position);
        }
        if let Some(offender) =
            (position.offenders() & position.kings()).first().or(position.offenders().first())
        {
            let after = position.without(offender);
            return if after.enemies().is_empty() {
                WIN + depth
            } else {
                self.look(&after, depth, alpha, beta)
            };
        }
        let mut turns = Vec::new();
        position.for_each_chain(position.jumpers(), &mut |turn, is_whole| {
            turns.extend(is_whole.then(|| turn.shortened(self.novice.longest_chain)));
        });
        self.budget.spend(turns.len() as u64 / 2);
        turns.dedup();
        let mut best = -INFINITE;
        if turns.is_empty() || position.rules().captures() == Captures::Free {
            match depth {
                1.. => position.for_each_step(&mut |turn| turns.push(turn)),
                _ => best = self.judge(position),
            }
        }
        for turn in turns {
            if best >= beta {
                break;
            }
            best = best.max(-self.look(
                &position.after(turn).forgiven(),
                depth - 1,
                -beta,
                -alpha.max(best),
            ));
        }
        best
    }

    /// A novice counts pieces, likes to go forward, and goes after the enemy.
    fn judge(&self, position: &Position) -> i32 {
        let worth = |side: Side| -> i32 {
            let rows_gone = |point: Point| {
                i32::from(if side == Side::White { point.row() } else { 4 - point.row() })
            };
            let value = |point| {
                if position.kings().contains(point) { KING } else { MAN + ROW * rows_gone(point) }
            };
            position.pieces(side).into_iter().map(value).sum()
        };
        let (own, enemies) = (position.pieces(self.side), position.pieces(self.side.opponent()));
        let aloofness: i32 = own.into_iter().map(|point| distance(point, enemies)).sum();
        let eagerness =
            -self.love_of_trades * position.occupied().len() as i32 - (ROW + 3) * aloofness;
        let score = worth(self.side) - worth(self.side.opponent()) + eagerness;
        if position.side_to_move() == self.side { score } else { -score }
    }
}

/// How many empty rows or columns lie between `point` and the nearest of `others`.
fn distance(point: Point, others: PointSet) -> i32 {
    let apart = |other: Point| {
        point.row().abs_diff(other.row()).max(point.column().abs_diff(other.column()))
    };
    others.into_iter().map(apart).min().map_or(0, |steps| i32::from(steps) - 1)
}

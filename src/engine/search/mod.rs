//! The full-strength search. This file has the iterative deepening and the choice at the root.

mod bias;
mod chains;
mod moves;
mod quiescence;
mod transposition;
mod tree;

use rand::{Rng, RngExt};

pub(super) use self::moves::candidate_turns;
use self::{
    bias::SearchBias,
    moves::MoveStack,
    transposition::TranspositionTable,
    tree::{FADE_SCALE, SearchNode},
};
use super::{
    Budget,
    endgame::EndgameTables,
    evaluation::{Evaluator, Weights},
    hash,
    score::{INFINITE, MAN, is_decided, turns_to_end},
};
use crate::rules::{
    Game, Turn,
    kernel::{KernelTurn, State},
};

const MAX_DEPTH: i32 = 100;
const MAX_PLY: usize = 160;
/// The largest random bonus for a turn in the opening, so that games differ.
const OPENING_VARIETY: i32 = MAN / 3;
const OPENING_TURNS: usize = 6;

/// The best turn found, with its score for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub turn: Turn,
    pub score: i32,
    pub depth: i32,
    pub nodes: u64,
}

pub struct Search<'a> {
    game: &'a Game,
    evaluator: Evaluator,
    endgames: Option<&'a EndgameTables>,
    budget: Budget<'a>,
    bias: SearchBias,
    pieces_at_root: i32,
    fade_per_turn: i32,
    /// Whether the score matters even when there is only one turn.
    wants_score: bool,
    roots: Vec<RootTurn>,
    table: TranspositionTable,
    moves: MoveStack,
    /// The hashes of the game's positions since the last progress, followed by those of the current
    /// line.
    line: Vec<u64>,
    /// The root's index in `line`.
    root_index: usize,
}

#[derive(Clone, Copy)]
struct RootTurn {
    turn: Turn,
    play: KernelTurn,
    bonus: i32,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game, weights: &Weights, mut budget: Budget<'a>) -> Self {
        let mut line: Vec<u64> =
            game.positions_since_progress().map(|it| hash::position_hash(it.state())).collect();
        let root_index = line.len() - 1;
        line.resize(line.len() + MAX_PLY + 1, 0);
        let position = game.position();
        let turns = if game.outcome().is_none() {
            candidate_turns(position, &mut budget)
        } else {
            Vec::new()
        };
        let roots = turns
            .into_iter()
            .map(|turn| RootTurn { turn, play: position.kernel_turn(turn), bonus: 0 })
            .collect();
        let table = TranspositionTable::for_nodes(budget.estimated_nodes());
        Self {
            game,
            evaluator: Evaluator::new(weights, position),
            endgames: None,
            budget,
            bias: SearchBias::default(),
            pieces_at_root: position.occupied().len() as i32,
            fade_per_turn: FADE_SCALE * 2 / 5 / position.board().quiet_limit() as i32,
            wants_score: false,
            roots,
            table,
            moves: MoveStack::default(),
            line,
            root_index,
        }
    }

    #[must_use]
    pub fn with_tables(self, endgames: &'a EndgameTables) -> Self {
        Self { endgames: endgames.are_for(self.game.start().rules()).then_some(endgames), ..self }
    }

    /// Biases the search against draws. Analysis leaves this off, to get neutral scores.
    #[must_use]
    pub fn with_contempt(self) -> Self {
        Self { bias: SearchBias::for_game(self.game), ..self }
    }

    /// Searches only the `allowed` turns, and uses the whole budget even if only one is left.
    #[must_use]
    pub fn restricted_to(mut self, allowed: impl Fn(Turn) -> bool) -> Self {
        self.roots.retain(|root| allowed(root.turn));
        Self { wants_score: true, ..self }
    }

    /// Adds a small random bonus to each turn, to vary the choice among nearly equal turns.
    #[must_use]
    pub fn with_noise(mut self, random: &mut impl Rng) -> Self {
        let position = self.game.position();
        let is_opening = self.game.history().len() < OPENING_TURNS
            && 2 * position.occupied().len() > 3 * position.board().pieces_per_side();
        let max_noise = if is_opening { OPENING_VARIETY } else { 2 };
        self.roots.iter_mut().for_each(|root| root.bonus = random.random_range(0..=max_noise));
        self
    }

    /// Adds `bonus` to each turn's score, unless the score is a win or a loss.
    #[must_use]
    pub fn with_bonus(mut self, bonus: impl Fn(Turn) -> i32) -> Self {
        self.roots.iter_mut().for_each(|root| root.bonus += bonus(root.turn));
        self
    }

    /// Searches until the budget is spent or the result is certain. A finished game has no result.
    pub fn run(mut self) -> Option<SearchResult> {
        let mut found =
            SearchResult { turn: self.roots.first()?.turn, score: 0, depth: 0, nodes: 0 };
        let is_dead_draw = self.keep_drawing_turns();
        found.turn = self.roots[0].turn;
        for depth in 1..=MAX_DEPTH {
            if let Some(score) = self.search_root(depth) {
                found = SearchResult { turn: self.roots[0].turn, score, depth, nodes: 0 };
            }
            // Reductions can hide a quicker win, so search a few turns deeper than the result
            // before stopping.
            let is_certain =
                is_decided(found.score) && depth >= (turns_to_end(found.score) + 4).min(24);
            let has_no_choice = self.roots.len() == 1 && !self.wants_score && depth >= 8;
            if is_certain
                || has_no_choice
                || self.budget.is_spent()
                || self.budget.is_mostly_spent()
            {
                break;
            }
        }
        let score = if is_dead_draw { 0 } else { found.score };
        Some(SearchResult { score, nodes: self.budget.nodes_spent(), ..found })
    }

    /// If the endgame tables say that the position is drawn, keeps only the drawing turns and
    /// returns true. The tables score all those turns alike, so they are switched off to let the
    /// search pick the most testing one.
    fn keep_drawing_turns(&mut self) -> bool {
        let position = self.game.position();
        let quiet = self.game.quiet_turns() as i32;
        let Some(endgames) =
            self.endgames.filter(|endgames| endgames.score(position, quiet) == Some(0))
        else {
            return false;
        };
        let draws = |root: &RootTurn| {
            let quiet = if position.is_progress(root.turn) { 0 } else { quiet + 1 };
            endgames.score(&position.after(root.turn), quiet) == Some(0)
        };
        if !self.roots.iter().any(draws) {
            return false;
        }
        self.roots.retain(draws);
        self.endgames = None;
        true
    }

    /// Moves the best turn to the front of `roots`. If the budget runs out, the turns searched so
    /// far still count.
    fn search_root(&mut self, depth: i32) -> Option<i32> {
        let mut state = *self.game.position().state();
        let root = SearchNode { depth, ply: 0, quiet: self.game.quiet_turns() as i32 };
        let mut best = None;
        let mut best_with_bonus = -INFINITE;
        for index in 0..self.roots.len() {
            let RootTurn { play, bonus, .. } = self.roots[index];
            let node = root.child(state.makes_progress(play));
            let alpha =
                if is_decided(best_with_bonus) { best_with_bonus } else { best_with_bonus - bonus };
            let score = state.with_turn(play, |next: &mut State| {
                let is_in_doubt =
                    index == 0 || -self.search_turn(next, node, -alpha - 1, -alpha) > alpha;
                if is_in_doubt { -self.search_turn(next, node, -INFINITE, -alpha) } else { alpha }
            });
            if self.budget.is_spent() {
                break;
            } else if score > alpha {
                best = Some(score);
                best_with_bonus = if is_decided(score) { score } else { score + bonus };
                self.roots[..=index].rotate_right(1);
            }
        }
        best
    }
}

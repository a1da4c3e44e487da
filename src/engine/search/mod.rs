//! The full-strength search. This file has the iterative deepening and the choice at the root.

mod chains;
mod evaluation_cache;
mod moves;
mod quiescence;
mod transposition;
mod tree;

pub(super) use self::moves::candidate_turns;
use self::{
    evaluation_cache::EvaluationCache, moves::MoveStack, transposition::TranspositionTable,
    tree::SearchNode,
};
use super::{
    Budget, SearchHost,
    endgame::EndgameTables,
    evaluation::{material, network::Network},
    exchanges::Exchanges,
    hash,
    score::{INFINITE, MAN, is_decided, turns_to_end},
};
use crate::rules::{
    Game, Turn,
    kernel::{KernelTurn, State},
};

const MAX_DEPTH: i32 = 100;
const MAX_PLY: usize = 160;
/// The fewest turns after which a position can stand again.
const SHORTEST_REPETITION: u32 = 4;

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
    evaluations: EvaluationCache<'a>,
    endgames: Option<&'a EndgameTables>,
    budget: Budget<'a>,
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
    /// Whether the turn loses material in the exchange that follows. Only `preferring_draws` sets it.
    is_sacrifice: bool,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game, network: &'a Network, mut budget: Budget<'a>) -> Self {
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
            .map(|turn| RootTurn {
                turn,
                play: position.kernel_turn(turn),
                bonus: 0,
                is_sacrifice: false,
            })
            .collect();
        let table = TranspositionTable::for_nodes(budget.estimated_nodes());
        Self {
            game,
            evaluations: EvaluationCache::new(network, budget.estimated_nodes()),
            endgames: None,
            budget,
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

    /// Searches only the `allowed` turns, and uses the whole budget even if only one is left.
    #[must_use]
    pub fn restricted_to(mut self, allowed: impl Fn(Turn) -> bool) -> Self {
        self.roots.retain(|root| allowed(root.turn));
        Self { wants_score: true, ..self }
    }

    /// Adds `bonus` to each turn's score, unless the score is a win or a loss.
    #[must_use]
    pub fn with_bonus(mut self, mut bonus: impl FnMut(Turn) -> i32) -> Self {
        self.roots.iter_mut().for_each(|root| root.bonus = bonus(root.turn));
        self
    }

    /// Takes a draw in preference to giving up material that the search does not win back.
    #[must_use]
    pub fn preferring_draws(mut self, host: &dyn SearchHost) -> Self {
        if self.game.quiet_turns() >= SHORTEST_REPETITION {
            let position = self.game.position();
            let mut exchanges = Exchanges::new(host);
            for root in &mut self.roots {
                root.is_sacrifice = exchanges.gain(position, root.turn) < 0;
            }
        }
        self
    }

    /// Searches until the budget is spent or the result is certain. A finished game has no result.
    pub fn run(mut self) -> Option<SearchResult> {
        let mut found =
            SearchResult { turn: self.roots.first()?.turn, score: 0, depth: 0, nodes: 0 };
        let is_dead_draw = self.keep_drawing_turns();
        found.turn = self.roots[0].turn;
        for depth in 1..=MAX_DEPTH {
            if let Some(score) = self.search_root(depth, |_| true)
                && let Some(score) = self.reconsider_sacrifice(depth, score)
            {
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

    /// If the best turn is a sacrifice that gains nothing but to put off a draw, moves the drawing
    /// turn to the front of `roots`. Returns the front turn's score, unless the budget ran out.
    fn reconsider_sacrifice(&mut self, depth: i32, score: i32) -> Option<i32> {
        if !self.roots[0].is_sacrifice {
            return Some(score);
        }
        let state = self.game.position().state();
        let at_stake = self.evaluations.evaluate(state).max(material(state)).max(0);
        if score > at_stake + MAN / 2 {
            return Some(score);
        }
        let roots = self.roots.clone();
        let safe_score = self.search_root(depth, |root| !root.is_sacrifice);
        if self.budget.is_spent() {
            None
        } else if safe_score == Some(0) {
            safe_score
        } else {
            self.roots = roots;
            Some(score)
        }
    }

    /// Moves the best of the wanted turns to the front of `roots`. If the budget runs out, the turns
    /// searched so far still count.
    fn search_root(&mut self, depth: i32, is_wanted: fn(&RootTurn) -> bool) -> Option<i32> {
        let mut state = *self.game.position().state();
        let root = SearchNode { depth, ply: 0, quiet: self.game.quiet_turns() as i32 };
        let mut best = None;
        let mut best_with_bonus = -INFINITE;
        for index in 0..self.roots.len() {
            if !is_wanted(&self.roots[index]) {
                continue;
            }
            let RootTurn { play, bonus, .. } = self.roots[index];
            let node = root.child(state.makes_progress(play));
            let alpha =
                if is_decided(best_with_bonus) { best_with_bonus } else { best_with_bonus - bonus };
            let score = state.with_turn(play, |next: &mut State| {
                let is_in_doubt =
                    best.is_none() || -self.search_turn(next, node, -alpha - 1, -alpha) > alpha;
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

//! The full-strength search. This file has its options and the iterative deepening.

mod chains;
mod evaluation_cache;
mod moves;
mod quiescence;
mod root;
mod transposition;
mod tree;

pub(super) use self::moves::candidate_turns;
use self::{
    evaluation_cache::EvaluationCache, moves::MoveStack, transposition::TranspositionTable,
};
use super::{
    Budget,
    endgame::EndgameTables,
    evaluation::network::Network,
    exchanges::Exchanges,
    hash,
    score::{is_decided, turns_to_end},
};
use crate::{
    record::Goal,
    rules::{Game, Turn, kernel::KernelTurn},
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
    goal: Option<Goal>,
    budget: Budget<'a>,
    /// Whether the score matters even when there is only one turn.
    wants_score: bool,
    /// `None` if the bonuses are too alike to cost this much.
    max_loss: Option<i32>,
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
            goal: None,
            budget,
            wants_score: false,
            max_loss: None,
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

    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Searches only the `allowed` turns, and uses the whole budget even if only one is left.
    #[must_use]
    pub fn restricted_to(mut self, allowed: impl Fn(Turn) -> bool) -> Self {
        self.roots.retain(|root| allowed(root.turn));
        Self { wants_score: true, ..self }
    }

    /// Chooses by each turn's score plus its `bonus`, among the turns that score at most `max_loss`
    /// below the best.
    #[must_use]
    pub fn with_bonus(mut self, mut bonus: impl FnMut(Turn) -> i32, max_loss: i32) -> Self {
        self.roots.iter_mut().for_each(|root| root.bonus = bonus(root.turn));
        let bonuses = self.roots.iter().map(|root| root.bonus);
        let spread = bonuses.clone().max().unwrap_or(0) - bonuses.min().unwrap_or(0);
        Self { max_loss: (spread > max_loss).then_some(max_loss), ..self }
    }

    /// Takes a draw in preference to giving up material that the search does not win back.
    #[must_use]
    pub fn preferring_draws(mut self) -> Self {
        if self.game.quiet_turns() >= SHORTEST_REPETITION {
            let position = self.game.position();
            let mut exchanges = self.exchanges();
            for root in &mut self.roots {
                root.is_sacrifice = exchanges.gain(position, root.turn) < 0;
            }
        }
        self
    }

    /// For judging the root's turns within the search's time.
    pub fn exchanges(&self) -> Exchanges<'a> {
        Exchanges::within(&self.budget)
    }

    /// Searches until the budget is spent or the result is certain. A finished game has no result.
    pub fn run(mut self) -> Option<SearchResult> {
        let mut found =
            SearchResult { turn: self.roots.first()?.turn, score: 0, depth: 0, nodes: 0 };
        let is_dead_draw = self.keep_drawing_turns();
        found.turn = self.roots[0].turn;
        for depth in 1..=MAX_DEPTH {
            if let Some(score) = self.choose_turn(depth, |_| true)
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
}

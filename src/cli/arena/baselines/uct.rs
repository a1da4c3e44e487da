//! Monte Carlo tree search with UCB1 and uniformly random playouts.

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use crate::rules::{Game, Position, Side, Turn};

const EXPLORATION: f32 = std::f32::consts::SQRT_2;

#[derive(Default)]
struct Node {
    children: Vec<(Turn, Node)>,
    /// Listed at the second visit.
    untried: Option<Vec<Turn>>,
    visits: f32,
    /// For the side that moved into this node.
    points: f32,
}

/// A position with its count towards a draw. Playouts ignore repetition.
#[derive(Clone, Copy)]
struct State {
    position: Position,
    quiet: u32,
}

/// The most visited turn after this many playouts.
pub fn uct(game: &Game, playouts: u32, random: &mut impl Rng) -> Option<Turn> {
    let mut root = Node { untried: Some(game.turns()), visits: 1.0, ..Node::default() };
    root.untried.iter_mut().for_each(|turns| turns.shuffle(random));
    let start = State { position: *game.position(), quiet: game.quiet_turns() };
    let mut scratch = Vec::new();
    for _ in 0..playouts.max(1) {
        root.visit(start, &mut scratch, random);
    }
    root.children
        .iter()
        .max_by(|(_, a), (_, b)| a.visits.total_cmp(&b.visits))
        .map(|&(turn, _)| turn)
}

impl Node {
    /// Makes one playout through this node, and returns its winner.
    fn visit(
        &mut self,
        state: State,
        scratch: &mut Vec<Turn>,
        random: &mut impl Rng,
    ) -> Option<Side> {
        let child = if self.visits == 0.0 || state.is_drawn() {
            None
        } else {
            self.choose_child(&state, random)
        };
        let winner = match child {
            Some((turn, child)) => child.visit(state.after(*turn), scratch, random),
            None => state.play_out(scratch, random),
        };
        self.visits += 1.0;
        self.points +=
            winner.map_or(0.5, |winner| f32::from(winner != state.position.side_to_move()));
        winner
    }

    fn choose_child(&mut self, state: &State, random: &mut impl Rng) -> Option<&mut (Turn, Node)> {
        let untried = self.untried.get_or_insert_with(|| {
            let mut turns = state.position.turns();
            turns.shuffle(random);
            turns
        });
        if let Some(turn) = untried.pop() {
            return Some(self.children.push_mut((turn, Node::default())));
        }
        let log_visits = self.visits.ln();
        let promise = |node: &Node| {
            node.points / node.visits + EXPLORATION * (log_visits / node.visits).sqrt()
        };
        self.children.iter_mut().max_by(|(_, a), (_, b)| promise(a).total_cmp(&promise(b)))
    }
}

impl State {
    fn after(&self, turn: Turn) -> Self {
        let quiet = if self.position.is_progress(turn) { 0 } else { self.quiet + 1 };
        Self { position: self.position.after(turn), quiet }
    }

    fn is_drawn(&self) -> bool {
        self.quiet >= self.position.quiet_limit()
    }

    fn play_out(mut self, turns: &mut Vec<Turn>, random: &mut impl Rng) -> Option<Side> {
        loop {
            turns.clear();
            self.position.for_each_turn(|turn| turns.push(turn));
            match turns.choose(random) {
                None => return Some(self.position.side_to_move().opponent()),
                Some(_) if self.is_drawn() => return None,
                Some(&turn) => self = self.after(turn),
            }
        }
    }
}

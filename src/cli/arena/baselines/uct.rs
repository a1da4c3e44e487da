//! Monte Carlo tree search with UCB1 and uniformly random playouts.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{legal_turns, list_turns};
use crate::rules::{
    Game, Side, Turn,
    kernel::{Bits, KernelTurn, Move, State, keep_visiting},
};

const EXPLORATION: f32 = std::f32::consts::SQRT_2;

#[derive(Default)]
struct UctNode {
    children: Vec<(KernelTurn, UctNode)>,
    /// The turns without a child node yet. `None` until the node's second visit.
    untried: Option<Vec<KernelTurn>>,
    visits: f32,
    /// The playouts' points for the side that moved into this node.
    points: f32,
}

/// A position with its count of turns without progress. Playouts ignore repetition.
#[derive(Clone, Copy)]
struct Playout {
    state: State,
    quiet: u32,
}

/// The most visited turn after this many playouts.
pub fn uct(game: &Game, playouts: u32, random: &mut impl Rng) -> Option<Turn> {
    let position = game.position();
    let turns = game.turns();
    let mut untried: Vec<KernelTurn> =
        turns.iter().map(|&turn| position.kernel_turn(turn)).collect();
    untried.shuffle(random);
    let mut root = UctNode { untried: Some(untried), visits: 1.0, ..UctNode::default() };
    let start = Playout { state: *position.state(), quiet: game.quiet_turns() };
    let mut scratch = Vec::new();
    for _ in 0..playouts.max(1) {
        root.visit(&mut { start }, &mut scratch, random);
    }
    let (best, _) = root.children.iter().max_by(|(_, a), (_, b)| a.visits.total_cmp(&b.visits))?;
    turns.into_iter().find(|&turn| position.kernel_turn(turn) == *best)
}

impl UctNode {
    /// Makes one playout through this node, and returns its winner.
    fn visit(
        &mut self,
        playout: &mut Playout,
        scratch: &mut Vec<KernelTurn>,
        random: &mut impl Rng,
    ) -> Option<Side> {
        let mover = playout.state.side_to_move();
        let child = if self.visits == 0.0 || playout.is_drawn() {
            None
        } else {
            self.choose_child(&playout.state, random)
        };
        let winner = match child {
            Some((turn, child)) => child.visit(playout.play(*turn), scratch, random),
            None => playout.play_out(scratch, random),
        };
        self.visits += 1.0;
        self.points += winner.map_or(0.5, |winner| f32::from(winner != mover));
        winner
    }

    fn choose_child(
        &mut self,
        state: &State,
        random: &mut impl Rng,
    ) -> Option<&mut (KernelTurn, UctNode)> {
        let untried = self.untried.get_or_insert_with(|| {
            let mut turns = legal_turns(state);
            turns.shuffle(random);
            turns
        });
        if let Some(turn) = untried.pop() {
            return Some(self.children.push_mut((turn, UctNode::default())));
        }
        let log_visits = self.visits.ln();
        let promise = |node: &UctNode| {
            node.points / node.visits + EXPLORATION * (log_visits / node.visits).sqrt()
        };
        self.children.iter_mut().max_by(|(_, a), (_, b)| promise(a).total_cmp(&promise(b)))
    }
}

impl Playout {
    fn play(&mut self, turn: KernelTurn) -> &mut Self {
        self.quiet = if self.state.makes_progress(turn) { 0 } else { self.quiet + 1 };
        self.state.play(turn);
        self
    }

    fn is_drawn(&self) -> bool {
        self.quiet >= self.state.quiet_limit()
    }

    fn play_out(&mut self, turns: &mut Vec<KernelTurn>, random: &mut impl Rng) -> Option<Side> {
        loop {
            match random_turn(&self.state, turns, random) {
                None => return Some(self.state.side_to_move().opponent()),
                Some(_) if self.is_drawn() => return None,
                Some(turn) => _ = self.play(turn),
            }
        }
    }
}

/// A random legal turn. Listing the steps would take most of a playout's time, so they are only
/// counted.
fn random_turn(
    state: &State,
    listed: &mut Vec<KernelTurn>,
    random: &mut impl Rng,
) -> Option<KernelTurn> {
    if !state.offenders().is_empty() || state.enemies().is_empty() {
        list_turns(state, listed);
        return listed.choose(random).copied();
    }
    let jumpers = state.jumpers();
    let play = |next| KernelTurn { huff: None, movement: Some(next) };
    listed.clear();
    let _ = state.try_for_each_chain(jumpers, &mut |chain, _| {
        listed.push(play(chain));
        keep_visiting()
    });
    let steppers = if state.may_step(jumpers) { state.own() } else { Bits::EMPTY };
    let targets = |from| state.steps_from(from, state.side_to_move());
    let count = listed.len() + steppers.into_iter().map(|from| targets(from).len()).sum::<usize>();
    let index = (count > 0).then(|| random.random_range(..count))?;
    let Some(mut index) = index.checked_sub(listed.len()) else { return Some(listed[index]) };
    steppers.into_iter().find_map(|from| {
        if index < targets(from).len() {
            return Some(play(Move::step(from, targets(from).into_iter().nth(index)?)));
        }
        index -= targets(from).len();
        None
    })
}

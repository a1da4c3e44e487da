//! A position's legal turns.

use std::ops::ControlFlow;

use super::{
    Point, Position, Turn,
    kernel::{Bit, Jumper, KernelTurn, keep_visiting},
};

/// Keeps a search for chains to a few milliseconds.
const MAX_CHAINS_EXAMINED: usize = 200_000;

/// A piece has more chains than `MAX_CHAINS_EXAMINED`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooManyChains;

impl Position {
    /// Every legal turn, in an unspecified order. Only a [`Game`](super::Game) knows about draws.
    ///
    /// On the larger boards there can be millions: see [`Self::try_for_each_turn`].
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.for_each_turn(|turn| turns.push(turn));
        turns
    }

    /// Calls `visit` with every legal turn.
    pub fn for_each_turn(&self, mut visit: impl FnMut(Turn)) {
        let _ = self.try_for_each_turn(|turn| {
            visit(turn);
            keep_visiting()
        });
    }

    /// Calls `visit` with one legal turn after another, until it breaks.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// use alquerque::rules::{Position, Preset};
    ///
    /// let crowd = "W:Wc5:Bb3,d3,a4,b4,c4,d4,e4,b5,d5,a6,b6,c6,d6,e6,b7,d7";
    /// let position = Position::parse(Preset::SholoGuti.rules(), crowd)?;
    /// let found = position.try_for_each_turn(|turn| match turn.jumps() {
    ///     10.. => Break(turn),
    ///     _ => Continue(()),
    /// });
    /// assert!(found.is_break());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn try_for_each_turn<B>(
        &self,
        mut visit: impl FnMut(Turn) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.state
            .try_for_each_turn(&mut |turn, landings| visit(self.turn_from_kernel(turn, landings)))
    }

    /// Whether any turn is legal, huffs included.
    pub fn has_turn(&self) -> bool {
        self.state.has_turn()
    }

    /// The number of different sequences of `depth` turns from here, with draws ignored.
    ///
    /// ```
    /// use alquerque::rules::{Position, Preset, RuleSet};
    ///
    /// assert_eq!(Position::start(RuleSet::default()).perft(4), 696);
    /// assert_eq!(Position::start(Preset::Peralikatuma.rules()).perft(3), 310);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        { self.state }.perft(depth)
    }

    /// Visits the legal chains that start with `path`. Fails after `MAX_CHAINS_EXAMINED` chains.
    pub(crate) fn for_each_chain_along(
        &self,
        path: &[Point],
        mut visit: impl FnMut(&[Point]),
    ) -> Result<(), TooManyChains> {
        let state = &self.state;
        let geometry = self.state.geometry();
        let origin = geometry.bits_of(path.iter().copied().take(1).collect());
        let mut is_on_path = |jumper: &Jumper| {
            let jumps = (state.enemies() - jumper.enemies).len();
            path.get(jumps).is_none_or(|&point| point == geometry.point(jumper.at))
        };
        let mut examined = 0;
        let mut points = Vec::new();
        let mut visit = |_, landings: &[Bit]| {
            if landings.len() + 1 >= path.len() {
                points.clear();
                points.extend(landings.iter().map(|&landing| geometry.point(landing)));
                visit(&points);
            }
            examined += 1;
            if examined < MAX_CHAINS_EXAMINED {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(TooManyChains)
            }
        };
        let walked =
            state.try_for_each_chain_where(origin & state.own(), &mut is_on_path, &mut visit);
        walked.break_value().map_or(Ok(()), Err)
    }

    /// Converts a kernel turn, which does not keep its route, into the turn through `landings`.
    pub(crate) fn turn_from_kernel(&self, turn: KernelTurn, landings: &[Bit]) -> Turn {
        let point = |bit| self.state.geometry().point(bit);
        let huff = turn.huff.map(point);
        match turn.movement {
            None => Turn::huff_alone(point(turn.huff.unwrap_or_default())),
            Some(next) if next.is_step() => Turn::step(point(next.from), point(next.to)),
            Some(next) => (landings.iter())
                .fold(Turn::chain_from(point(next.from)), |turn, &to| turn.then_jump(point(to))),
        }
        .with_huff(huff)
    }

    /// Converts a turn that is known to be legal.
    pub(crate) fn kernel_turn(&self, turn: Turn) -> KernelTurn {
        let bit = |point| self.state.geometry().bit(point);
        let huff = turn.huff().and_then(bit);
        let movement = turn.origin().and_then(bit).map(|from| {
            let landings = turn.landings().filter_map(bit);
            { self.state }.with_huff(huff, |state| state.move_along(from, landings))
        });
        KernelTurn { huff, movement }
    }
}

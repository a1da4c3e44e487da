//! Counts turn sequences, to check and to time the generator.

use super::Position;

impl Position {
    /// The number of different sequences of `depth` turns from here, with draws ignored.
    ///
    /// ```
    /// use alquerque::rules::{Position, RuleSet};
    ///
    /// assert_eq!(Position::start(RuleSet::default()).perft(4), 696);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_turns(),
            _ => {
                let mut sequences = 0;
                self.for_each_turn(|turn| sequences += self.after(turn).perft(depth - 1));
                sequences
            }
        }
    }

    #[inline]
    fn count_turns(&self) -> u64 {
        if self.own().is_empty() || self.enemies().is_empty() {
            return 0;
        }
        let after_huff = |offender| match self.enemies().len() {
            1 => 1,
            _ => self.without(offender).count_moves(),
        };
        self.count_moves() + self.offenders.into_iter().map(after_huff).sum::<u64>()
    }

    #[inline]
    fn count_moves(&self) -> u64 {
        let jumpers = self.jumpers();
        let mut moves = 0;
        self.for_each_chain(jumpers, &mut |_, _| moves += 1);
        if self.may_step(jumpers) {
            for from in self.own() {
                moves += self.steps_from(from, self.side_to_move).len() as u64;
            }
        }
        moves
    }
}

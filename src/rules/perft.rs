//! Counts turn sequences, to check and to time the generator.

use super::{PointSet, Position};

impl Position {
    /// The number of different sequences of `depth` turns from here, with draws ignored.
    ///
    /// ```
    /// use alquerque::rules::{Position, RuleSet};
    ///
    /// assert_eq!(Position::start(RuleSet::default()).perft(4), 696);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        } else if self.own().is_empty() || self.enemies().is_empty() {
            return 0;
        }
        let after_huff = |offender| match self.enemies().len() {
            1 => u64::from(depth == 1),
            _ => self.without(offender).sequences_without_huff(depth),
        };
        self.sequences_without_huff(depth) + self.offenders.into_iter().map(after_huff).sum::<u64>()
    }

    #[inline]
    fn sequences_without_huff(&self, depth: u32) -> u64 {
        let (jumpers, mut sequences) = (self.jumpers(), 0);
        if depth == 1 {
            self.for_each_chain(jumpers, &mut |_, _| sequences += 1);
            let steppers = if self.may_step(jumpers) { self.own() } else { PointSet::EMPTY };
            // Men and kings go apart, so that the processor guesses each loop's branches right.
            for group in [steppers - self.kings, steppers & self.kings] {
                sequences += group
                    .into_iter()
                    .map(|from| self.steps_from(from, self.side_to_move).len() as u64)
                    .sum::<u64>();
            }
        } else {
            self.for_each_move(&mut |turn| {
                let mut next = *self;
                next.make_move(turn, jumpers);
                sequences += next.perft(depth - 1);
            });
        }
        sequences
    }
}

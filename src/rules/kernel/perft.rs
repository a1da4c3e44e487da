//! Counts turn sequences, to check and to time the generator.

use super::{Move, State, keep_visiting};

impl State {
    pub(in crate::rules) fn perft(&mut self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        } else if self.own().is_empty() || self.enemies().is_empty() {
            return 0;
        }
        let mut sequences = self.sequences_without_huff(depth);
        for offender in self.offenders() {
            sequences += match self.enemies().len() {
                1 => u64::from(depth == 1),
                _ => self.with_huff(Some(offender), |after| after.sequences_without_huff(depth)),
            };
        }
        sequences
    }

    #[inline]
    fn sequences_without_huff(&self, depth: u32) -> u64 {
        let jumpers = self.jumpers();
        let mut sequences = 0;
        if depth == 1 {
            let _ = self.try_for_each_chain(jumpers, &mut |_, _| {
                sequences += 1;
                keep_visiting()
            });
            if self.may_step(jumpers) {
                // Men and kings are counted in separate loops, for better branch prediction.
                for group in [self.steppers() - self.kings(), self.own() & self.kings()] {
                    let steps = |from| self.steps_from(from, self.side_to_move()).len() as u64;
                    sequences += group.into_iter().map(steps).sum::<u64>();
                }
            }
        } else {
            let mut scratch = *self;
            let mut follow = |next: Move| {
                sequences += scratch.with_move(next, jumpers, |after| after.perft(depth - 1));
            };
            let _ = self.try_for_each_chain(jumpers, &mut |chain, _| {
                follow(chain);
                keep_visiting()
            });
            if self.may_step(jumpers) {
                self.for_each_step(follow);
            }
        }
        sequences
    }
}

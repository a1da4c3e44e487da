//! Steps and hops for a whole set of men at once.
//!
//! All pairs of points that are the same distance apart in the numbering are handled by one bit
//! rotation, so the cost depends on how regular the board is, not on the number of men.

use super::{Bit, Bits};
use crate::rules::Side;

const MAX_SHIFTS: usize = 16;

pub struct Shifts {
    steps: [StepShift; MAX_SHIFTS],
    step_count: usize,
    /// Indexed by who is hopping: White's forward-only men, Black's forward-only men, then men that
    /// may jump in any direction.
    hops: [[HopShift; MAX_SHIFTS]; 3],
    hop_count: usize,
}

#[derive(Clone, Copy)]
struct StepShift {
    starts: u64,
    length: u32,
}

/// Three points in a line. `before` is the bit distance from the first to the middle, and `after`
/// from the middle to the last.
#[derive(Clone, Copy)]
struct HopShift {
    before: u32,
    after: u32,
    /// The middle points that may be hopped from the first point to the last. `descending` has
    /// those for the opposite direction.
    ascending: u64,
    descending: u64,
}

impl Shifts {
    /// Every point next to one of `points`.
    #[inline]
    pub fn neighbours(&self, Bits(points): Bits) -> Bits {
        Bits(self.steps[..self.step_count].iter().fold(0, |near, &StepShift { starts, length }| {
            near | (points & starts).rotate_left(length) | points.rotate_right(length) & starts
        }))
    }

    /// The points from which a man could hop one of `victims` and land on one of `landings`. If
    /// `forward` is a side, that side's backward hops are excluded.
    #[inline]
    pub fn hop_origins(&self, victims: Bits, Bits(landings): Bits, forward: Option<Side>) -> Bits {
        Bits(self.hops(forward).iter().fold(0, |origins, hop| {
            let ascending = victims.0 & hop.ascending & landings.rotate_right(hop.after);
            let descending = victims.0 & hop.descending & landings.rotate_left(hop.before);
            origins | ascending.rotate_right(hop.before) | descending.rotate_left(hop.after)
        }))
    }

    /// For each set of `landings`, the points on which a piece could be hopped by one of `men`.
    #[inline]
    pub fn exposed(
        &self,
        Bits(men): Bits,
        landings: [Bits; 2],
        forward: Option<Side>,
    ) -> [Bits; 2] {
        let mut exposed = [Bits::EMPTY; 2];
        for hop in self.hops(forward) {
            let ascending = hop.ascending & men.rotate_left(hop.before);
            let descending = hop.descending & men.rotate_right(hop.after);
            for (exposed, Bits(landings)) in exposed.iter_mut().zip(landings) {
                exposed.0 |= ascending & landings.rotate_right(hop.after)
                    | descending & landings.rotate_left(hop.before);
            }
        }
        exposed
    }

    #[inline]
    fn hops(&self, forward: Option<Side>) -> &[HopShift] {
        &self.hops[forward.map_or(2, |side| side as usize)][..self.hop_count]
    }

    pub(super) const EMPTY: Self = Self {
        steps: [StepShift { starts: 0, length: 0 }; MAX_SHIFTS],
        step_count: 0,
        hops: [[HopShift { before: 0, after: 0, ascending: 0, descending: 0 }; MAX_SHIFTS]; 3],
        hop_count: 0,
    };

    pub(super) const fn add_step(&mut self, from: Bit, to: Bit) {
        let length = distance(from, to);
        let mut kind = 0;
        while kind < self.step_count && self.steps[kind].length != length {
            kind += 1;
        }
        self.step_count += (kind == self.step_count) as usize;
        self.steps[kind] = StepShift { starts: self.steps[kind].starts | from.mask(), length };
    }

    /// `rises` tells whether the last point is in a higher row than the first.
    pub(super) const fn add_hop(&mut self, [first, middle, last]: [Bit; 3], rises: bool) {
        let before = distance(first, middle);
        let after = distance(middle, last);
        let mut kind = 0;
        while kind < self.hop_count
            && (self.hops[0][kind].before != before || self.hops[0][kind].after != after)
        {
            kind += 1;
        }
        self.hop_count += (kind == self.hop_count) as usize;
        let always = middle.mask();
        let if_level = if rises { 0 } else { middle.mask() };
        let ways = [(always, if_level), (if_level, always), (always, always)];
        let mut way = 0;
        while way < ways.len() {
            let HopShift { ascending, descending, .. } = self.hops[way][kind];
            self.hops[way][kind] = HopShift {
                before,
                after,
                ascending: ascending | ways[way].0,
                descending: descending | ways[way].1,
            };
            way += 1;
        }
    }
}

const fn distance(from: Bit, to: Bit) -> u32 {
    ((to.index() + Bit::COUNT - from.index()) % Bit::COUNT) as u32
}

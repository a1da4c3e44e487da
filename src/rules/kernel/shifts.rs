//! Steps and hops for a whole set of men at once.
//!
//! Points that lie the same distance apart in the numbering are handled by one rotation, so the
//! work depends on how regular a board is, and not on how many men it has.

use super::{Bit, Bits};
use crate::rules::Side;

const MAX_SHIFTS: usize = 16;

pub struct Shifts {
    steps: [StepShift; MAX_SHIFTS],
    step_count: usize,
    /// For White's men when they may not go back, for Black's, and for men that may.
    hops: [[HopShift; MAX_SHIFTS]; 3],
    hop_count: usize,
}

#[derive(Clone, Copy)]
struct StepShift {
    starts: u64,
    length: u32,
}

/// Three points in a line: the middle one is `before` from the first, and the last `after` more.
#[derive(Clone, Copy)]
struct HopShift {
    before: u32,
    after: u32,
    /// The middles that may be hopped from the first point to the last, and the other way.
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

    /// The points from which a man could hop one of `victims` and land on one of `landings`.
    /// A `forward` side rules out its backward hops.
    #[inline]
    pub fn hop_origins(&self, victims: Bits, Bits(landings): Bits, forward: Option<Side>) -> Bits {
        Bits(self.hops(forward).iter().fold(0, |origins, hop| {
            let onward = victims.0 & hop.ascending & landings.rotate_right(hop.after);
            let back = victims.0 & hop.descending & landings.rotate_left(hop.before);
            origins | onward.rotate_right(hop.before) | back.rotate_left(hop.after)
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
            let onward = hop.ascending & men.rotate_left(hop.before);
            let back = hop.descending & men.rotate_right(hop.after);
            for (exposed, Bits(landings)) in exposed.iter_mut().zip(landings) {
                exposed.0 |= onward & landings.rotate_right(hop.after)
                    | back & landings.rotate_left(hop.before);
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
        let (length, mut kind) = (distance(from, to), 0);
        while kind < self.step_count && self.steps[kind].length != length {
            kind += 1;
        }
        self.step_count += (kind == self.step_count) as usize;
        self.steps[kind] = StepShift { starts: self.steps[kind].starts | from.mask(), length };
    }

    /// `rises` tells whether the last point is in a higher row than the first.
    pub(super) const fn add_hop(&mut self, [first, middle, last]: [Bit; 3], rises: bool) {
        let (before, after, mut kind) = (distance(first, middle), distance(middle, last), 0);
        while kind < self.hop_count
            && (self.hops[0][kind].before != before || self.hops[0][kind].after != after)
        {
            kind += 1;
        }
        self.hop_count += (kind == self.hop_count) as usize;
        let (always, if_level) = (middle.mask(), if rises { 0 } else { middle.mask() });
        let (ways, mut way) = ([(always, if_level), (if_level, always), (always, always)], 0);
        while way < ways.len() {
            let HopShift { ascending: onward, descending: back, .. } = self.hops[way][kind];
            self.hops[way][kind] = HopShift {
                before,
                after,
                ascending: onward | ways[way].0,
                descending: back | ways[way].1,
            };
            way += 1;
        }
    }
}

const fn distance(from: Bit, to: Bit) -> u32 {
    ((to.index() + Bit::COUNT - from.index()) % Bit::COUNT) as u32
}

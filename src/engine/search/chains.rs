//! Lists chains in bounded time and memory, although a crowded position can have millions.

use std::{cmp::Reverse, ops::ControlFlow};

use crate::{
    engine::{Budget, hash::mix},
    rules::kernel::{Bit, Bits, Jumper, Move, State},
};

/// Beyond this many chains, only the highest ranked are kept.
const MAX_KEPT: usize = 1024;
/// After this many jumps, routes that reach the same state are followed only once.
const DEDUP_AFTER_JUMPS: u32 = 256;
const SEEN_SLOTS: usize = 1 << 16;
const JUMPS_PER_CHECK: u32 = 4096;

/// A move, or a turn, and how promising it is.
#[derive(Clone, Copy)]
pub struct Ranked<T> {
    pub item: T,
    pub rank: i32,
}

#[derive(Default)]
pub struct ChainCollector {
    /// Hashes of the jumper states seen. A collision overwrites the older hash, which only repeats
    /// work.
    seen: Vec<u64>,
    /// Mixed into each hash, so that `seen` need not be cleared between pieces.
    walks: u64,
}

impl ChainCollector {
    /// Adds the chains of `jumpers` to `list`, trying about `max_jumps` jumps in all.
    #[inline]
    pub fn add<T>(
        &mut self,
        list: &mut Vec<Ranked<T>>,
        (state, jumpers): (&State, Bits),
        max_jumps: u32,
        budget: &mut Budget,
        mut ranked: impl FnMut(Move, &[Bit]) -> Ranked<T>,
    ) {
        let first = list.len();
        let mut least_rank = i32::MIN;
        let mut all = 0;
        for origin in jumpers {
            let mut tried = 0;
            let mut found = 0;
            self.walks += 1;
            let mut is_new = |jumper: &Jumper| {
                tried += 1;
                tried < DEDUP_AFTER_JUMPS || self.is_new(jumper)
            };
            let _ =
                state.try_for_each_chain_where(origin.into(), &mut is_new, &mut |chain, route| {
                    let next = ranked(chain, route);
                    if next.rank > least_rank {
                        list.push(next);
                    }
                    if list.len() - first == 2 * MAX_KEPT {
                        least_rank = keep_best(list, first);
                    }
                    found += 1;
                    let is_late = found % JUMPS_PER_CHECK == 0 && budget.is_out_of_time();
                    if is_late || found * jumpers.len() as u32 >= max_jumps {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
            all += u64::from(tried);
        }
        budget.spend(all / 8);
    }

    #[cold]
    fn is_new(&mut self, jumper: &Jumper) -> bool {
        self.seen.resize(SEEN_SLOTS, 0);
        let barred = if jumper.king { jumper.barred.0 } else { 0 };
        let parts = [jumper.enemies.0, jumper.trail.0, barred];
        let key = parts
            .into_iter()
            .fold(self.walks << 8 | jumper.at.index() as u64, |key, part| mix(mix(key) ^ part));
        std::mem::replace(&mut self.seen[key as usize % SEEN_SLOTS], key) != key
    }
}

/// Keeps the `MAX_KEPT` best of `list[first..]`, and returns the lowest rank kept.
#[cold]
fn keep_best<T>(list: &mut Vec<Ranked<T>>, first: usize) -> i32 {
    list[first..].sort_by_key(|next| Reverse(next.rank));
    list.truncate(first + MAX_KEPT);
    list[first + MAX_KEPT - 1].rank
}

//! Remembers evaluations, because a search reaches most positions more than once.

use crate::{
    engine::{
        evaluation::{evaluate, network::Network},
        hash::position_hash,
    },
    rules::kernel::State,
};

/// 256 kB, which stays in the processor's cache.
const MAX_SLOTS: u64 = 1 << 15;
const KEY_BITS: u64 = !0 << 16;

pub struct EvaluationCache<'a> {
    network: &'a Network,
    /// Each slot has the top 48 bits of a hash, and the score in the rest.
    slots: Vec<u64>,
}

impl<'a> EvaluationCache<'a> {
    /// A cache for a search of about this many nodes.
    pub fn new(network: &'a Network, nodes: u64) -> Self {
        Self { network, slots: vec![0; nodes.clamp(64, MAX_SLOTS).next_power_of_two() as usize] }
    }

    #[inline]
    pub fn evaluate(&mut self, state: &State) -> i32 {
        let key = position_hash(state);
        let index = key as usize & (self.slots.len() - 1);
        let slot = &mut self.slots[index];
        if (*slot ^ key) & KEY_BITS != 0 {
            *slot = key & KEY_BITS | u64::from(evaluate(self.network, state) as u16);
        }
        i32::from(*slot as i16)
    }
}

//! The transposition table.

use crate::engine::score::add_distance;

/// Limits the table to 16 MB.
const MAX_BUCKETS: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The best move's `move_key`.
    pub best_move: u16,
}

/// Each bucket has two slots: one keeps the deepest result, the other the latest. From its lowest
/// bit, a slot has 16 bits of score, 12 of move, 2 of bound, 7 of depth and the top 27 of the hash.
pub struct TranspositionTable(Vec<[u64; 2]>);

const KEY_BITS: u64 = !0 << 37;

impl TranspositionTable {
    /// Small searches get a small table, which is quicker to clear.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![[0; 2]; (nodes / 8).clamp(64, MAX_BUCKETS).next_power_of_two() as usize])
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: i32) -> Option<TableEntry> {
        let slot = self.0[self.index(key)].into_iter().find(|slot| (slot ^ key) & KEY_BITS == 0)?;
        let bound = [None, Some(Bound::AtLeast), Some(Bound::AtMost), Some(Bound::Exact)]
            [(slot >> 28 & 3) as usize]?;
        let score = add_distance(i32::from(slot as i16), ply);
        Some(TableEntry {
            score,
            bound,
            depth: depth_of(slot),
            best_move: (slot >> 16 & 0xfff) as u16,
        })
    }

    /// Stores a win as its distance from this position, not from the root, so that the entry is
    /// valid at any ply.
    #[inline]
    pub fn store(
        &mut self,
        key: u64,
        ply: i32,
        TableEntry { score, bound, depth, best_move }: TableEntry,
    ) {
        let index = self.index(key);
        let [deepest, latest] = &mut self.0[index];
        let replaces_deepest = depth >= depth_of(*deepest);
        let details = u64::from(add_distance(score, -ply) as u16)
            | u64::from(best_move) << 16
            | (bound as u64) << 28;
        *(if replaces_deepest { deepest } else { latest }) =
            key & KEY_BITS | (depth as u64) << 30 | details;
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as u32 as usize & (self.0.len() - 1)
    }
}

impl TableEntry {
    #[inline]
    pub fn causes_cutoff(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
        }
    }
}

#[inline]
fn depth_of(slot: u64) -> i32 {
    (slot >> 30 & 0x7f) as i32
}

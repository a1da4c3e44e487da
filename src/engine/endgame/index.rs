//! Maps a position to its entry in a table. Symmetric positions share an entry.
//!
//! A table has a row for each class of symmetric placements of the larger army, and a column for
//! each rank of the smaller army. A second half follows, in which the smaller army is to move,
//! unless the materials are equal. Entries whose armies overlap are unused.

use super::army::{Army, ArmyRanker, Material};
use crate::{engine::Budget, rules::kernel::Bits};

/// Every army of one material, by rank.
#[derive(Default)]
pub struct ArmyIndex {
    material: Material,
    men_count: u32,
    armies: Vec<Army>,
    /// For each symmetry, the rank to which it takes each rank.
    images: Vec<Vec<u32>>,
    classes: Vec<SymmetryClass>,
    /// The lowest rank in each class.
    representatives: Vec<u32>,
}

#[derive(Clone, Copy)]
struct SymmetryClass {
    number: u32,
    /// A bit for each symmetry that takes the army to the representative of its class.
    symmetries: u8,
}

#[derive(Clone, Copy)]
pub struct RankedArmy<'a> {
    index: &'a ArmyIndex,
    rank: u32,
}

impl ArmyIndex {
    /// Lists more armies, and returns whether all are listed.
    pub fn fill(&mut self, material: Material, ranking: &ArmyRanker, budget: &mut Budget) -> bool {
        self.material = material;
        self.men_count = ranking.count_men(material);
        self.images.resize(ranking.symmetries.len(), Vec::new());
        for rank in self.armies.len() as u32..ranking.count(material) as u32 {
            if budget.spend(1) {
                return false;
            }
            self.add(rank, ranking);
        }
        true
    }

    #[inline]
    pub fn find(&self, army: Army, ranking: &ArmyRanker) -> RankedArmy<'_> {
        RankedArmy { index: self, rank: ranking.rank(army, self.men_count) }
    }

    fn add(&mut self, rank: u32, ranking: &ArmyRanker) {
        let army = ranking.unrank(self.material, rank);
        let mut lowest = rank;
        for (symmetry, images) in ranking.symmetries.iter().zip(&mut self.images) {
            let image = ranking.rank(army.map(|points| symmetry.apply(points)), self.men_count);
            images.push(image);
            lowest = lowest.min(image);
        }
        let number = if lowest == rank {
            self.representatives.push(rank);
            self.representatives.len() as u32 - 1
        } else {
            self.classes[lowest as usize].number
        };
        let mut symmetries = 0;
        for (bit, images) in self.images.iter().enumerate() {
            symmetries |= u8::from(images[rank as usize] == lowest) << bit;
        }
        self.armies.push(army);
        self.classes.push(SymmetryClass { number, symmetries });
    }
}

impl RankedArmy<'_> {
    #[inline]
    pub fn army(self) -> Army {
        self.index.armies[self.rank as usize]
    }

    /// Another army of the same material.
    #[inline]
    pub fn replaced_by(self, army: Army, ranking: &ArmyRanker) -> Self {
        self.index.find(army, ranking)
    }
}

pub fn table_len([larger, smaller]: [&ArmyIndex; 2]) -> usize {
    let halves = if larger.material == smaller.material { 1 } else { 2 };
    halves * half_len(larger, smaller)
}

/// The entry of the position in which `own` is to move.
#[inline]
pub fn entry_index(own: RankedArmy, enemies: RankedArmy) -> usize {
    if own.index.material >= enemies.index.material {
        index_in_half(own, enemies)
    } else {
        half_len(enemies.index, own.index) + index_in_half(enemies, own)
    }
}

/// The army to move and its enemies, at an entry.
#[inline]
pub fn armies_at([larger, smaller]: [&ArmyIndex; 2], index: usize) -> [RankedArmy<'_>; 2] {
    let half_len = half_len(larger, smaller);
    let in_half = if index < half_len { index } else { index - half_len } as u32;
    let columns = smaller.armies.len() as u32;
    let row =
        RankedArmy { index: larger, rank: larger.representatives[(in_half / columns) as usize] };
    let column = RankedArmy { index: smaller, rank: in_half % columns };
    if index < half_len { [row, column] } else { [column, row] }
}

#[inline]
fn half_len(larger: &ArmyIndex, smaller: &ArmyIndex) -> usize {
    larger.representatives.len() * smaller.armies.len()
}

#[inline]
fn index_in_half(larger: RankedArmy, smaller: RankedArmy) -> usize {
    let class = larger.index.classes[larger.rank as usize];
    let mut column = u32::MAX;
    for symmetry in Bits(class.symmetries.into()) {
        column = column.min(smaller.index.images[symmetry.index()][smaller.rank as usize]);
    }
    class.number as usize * smaller.index.armies.len() + column as usize
}

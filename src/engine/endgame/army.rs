//! One side's pieces, and their rank in the combinatorial number system.

use super::symmetry::Symmetry;
use crate::rules::{
    FarRow, RuleSet, Side,
    kernel::{Bit, Bits, Geometry, Move},
};

/// The most pieces that one side can have in a table.
pub const MAX_ARMY: usize = 7;

/// How many pieces one side has, and how many of them are kings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Material {
    pub pieces: usize,
    pub kings: usize,
}

/// One side's pieces. An army is ranked as its owner sees the board, so that both colours share a
/// table.
#[derive(Clone, Copy)]
pub struct Army {
    pub men: Bits,
    pub kings: Bits,
}

/// Numbers the armies of each material from 0. Men and kings are ranked separately, so a few ranks
/// put both on one point.
pub struct ArmyRanker {
    men: SubsetRanker,
    kings: SubsetRanker,
    pub symmetries: Vec<Symmetry>,
}

/// Ranks the sets of equally many points among `points`.
struct SubsetRanker {
    points: Bits,
    /// What each point adds to the rank if it is the first, the second, … of the set.
    terms: [[u32; Bit::COUNT]; MAX_ARMY],
}

impl Material {
    pub const SLOTS: usize = (MAX_ARMY + 1) * (MAX_ARMY + 1);

    /// Every material of this many pieces.
    pub fn all(rules: RuleSet, pieces: usize) -> impl Iterator<Item = Self> {
        let max_kings = if rules.far_row() == FarRow::Crown { pieces } else { 0 };
        (0..=max_kings).map(move |kings| Self { pieces, kings })
    }

    #[inline]
    pub fn slot(self) -> usize {
        self.pieces * (MAX_ARMY + 1) + self.kings
    }

    pub fn men(self) -> usize {
        self.pieces - self.kings
    }

    /// Whether captures and crownings can turn this material into `later`.
    pub fn leads_to(self, later: Self) -> bool {
        later.pieces <= self.pieces && later.men() <= self.men()
    }
}

impl Army {
    #[inline]
    pub fn new(pieces: Bits, kings: Bits) -> Self {
        Self { men: pieces - kings, kings: pieces & kings }
    }

    #[inline]
    pub fn pieces(self) -> Bits {
        self.men | self.kings
    }

    #[inline]
    pub fn material(self) -> Material {
        Material { pieces: self.pieces().len(), kings: self.kings.len() }
    }

    /// The army after a step that does not crown.
    #[inline]
    pub fn after(self, Move { from, to, .. }: Move) -> Self {
        if self.kings.contains(from) {
            Self { kings: (self.kings - from) | to, ..self }
        } else {
            Self { men: (self.men - from) | to, ..self }
        }
    }

    /// Rotates the army if `side` is Black.
    #[inline]
    pub fn seen_by(self, side: Side, geometry: &Geometry) -> Self {
        if side == Side::White {
            return self;
        }
        self.map(|points| points.into_iter().map(|point| geometry.seen_by(side, point)).collect())
    }

    #[inline]
    pub fn map(self, change: impl Fn(Bits) -> Bits) -> Self {
        Self { men: change(self.men), kings: change(self.kings) }
    }
}

impl ArmyRanker {
    pub fn new(rules: RuleSet) -> Self {
        let geometry = rules.board().geometry();
        let crowning_points = match rules.far_row() {
            FarRow::Crown => geometry.far_row(Side::White),
            _ => Bits::EMPTY,
        };
        Self {
            men: SubsetRanker::new(geometry.all - crowning_points),
            kings: SubsetRanker::new(geometry.all),
            symmetries: Symmetry::all(rules),
        }
    }

    /// How many ranks the material has.
    pub fn count(&self, material: Material) -> u64 {
        self.men.count(material.men()) * self.kings.count(material.kings)
    }

    /// How many ways there are to place the men, which is the weight of the kings' rank.
    pub fn count_men(&self, material: Material) -> u32 {
        self.men.count(material.men()) as u32
    }

    #[inline]
    pub fn rank(&self, army: Army, men_count: u32) -> u32 {
        self.kings.rank(army.kings) * men_count + self.men.rank(army.men)
    }

    pub fn unrank(&self, material: Material, rank: u32) -> Army {
        let men_count = self.count_men(material);
        Army {
            men: self.men.unrank(material.men(), rank % men_count),
            kings: self.kings.unrank(material.kings, rank / men_count),
        }
    }
}

impl SubsetRanker {
    fn new(points: Bits) -> Self {
        let mut terms = [[0; Bit::COUNT]; MAX_ARMY];
        for (place, terms) in terms.iter_mut().enumerate() {
            for (number, point) in points.into_iter().enumerate() {
                terms[point.index()] = binomial(number, place + 1) as u32;
            }
        }
        Self { points, terms }
    }

    fn count(&self, size: usize) -> u64 {
        binomial(self.points.len(), size)
    }

    #[inline]
    fn rank(&self, set: Bits) -> u32 {
        set.into_iter().zip(&self.terms).map(|(point, terms)| terms[point.index()]).sum()
    }

    fn unrank(&self, size: usize, mut rank: u32) -> Bits {
        let mut set = Bits::EMPTY;
        for terms in self.terms[..size].iter().rev() {
            let fitting = self.points.into_iter().take_while(|point| terms[point.index()] <= rank);
            let point = fitting.last().unwrap_or_default();
            rank -= terms[point.index()];
            set |= point;
        }
        set
    }
}

fn binomial(total: usize, chosen: usize) -> u64 {
    (0..chosen)
        .fold(1, |ways, taken| ways * total.saturating_sub(taken) as u64 / (taken + 1) as u64)
}

//! Indexing of the endgame tables: the material chooses a table, and the placement an entry.

use crate::rules::{
    FarRow, RuleSet, Side,
    kernel::{Bits, State},
};

/// The square numbers its points from 0 without a gap, row by row.
const POINTS: usize = 25;
const ALL: Bits = Bits((1 << POINTS) - 1);

/// How many men and kings the side to move has, then how many the other side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material([u8; 4]);

/// The pieces, turned so that the side to move is White.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    own: Bits,
    enemies: Bits,
    kings: Bits,
}

impl Material {
    /// Two bits are enough for each count.
    pub const SLOTS: usize = 256;

    /// Every material of up to `max_pieces` pieces, each listed after all the materials that it can
    /// turn into.
    pub fn all(rules: RuleSet, max_pieces: usize) -> Vec<Self> {
        let every =
            (0..Self::SLOTS).map(|slot| Self([0, 2, 4, 6].map(|shift| (slot >> shift & 3) as u8)));
        let mut all: Vec<Self> = every
            .filter(|Self([men, kings, enemy_men, enemy_kings])| {
                let allowed = rules.far_row() == FarRow::Crown || kings + enemy_kings == 0;
                allowed && men + kings > 0 && enemy_men + enemy_kings > 0
            })
            .filter(|material| material.pieces() <= max_pieces)
            .collect();
        all.sort_by_key(|material| (material.pieces(), material.0[0] + material.0[2]));
        all
    }

    #[inline]
    pub fn slot(self) -> usize {
        self.0.into_iter().rev().fold(0, |slot, count| slot << 2 | usize::from(count))
    }

    /// One entry for every tuple of points. Most entries are unused, but indexing is fast.
    pub fn table_size(self) -> usize {
        POINTS.pow(self.pieces() as u32)
    }

    pub fn swapped(self) -> Self {
        let [men, kings, enemy_men, enemy_kings] = self.0;
        Self([enemy_men, enemy_kings, men, kings])
    }

    /// Whether captures and crownings can turn this material into `later`, with either side to
    /// move.
    pub fn leads_to(self, later: Self) -> bool {
        let side_leads =
            |now: &[u8], then: &[u8]| then[0] <= now[0] && then[0] + then[1] <= now[0] + now[1];
        [later, later.swapped()].iter().any(|later| {
            side_leads(&self.0[..2], &later.0[..2]) && side_leads(&self.0[2..], &later.0[2..])
        })
    }

    /// Visits one of each mirrored pair of placements.
    pub fn for_each_placement(self, rules: RuleSet, visit: &mut impl FnMut(Placement)) {
        let crowning = |side| {
            if rules.far_row() == FarRow::Crown {
                rules.board().geometry().far_row(side)
            } else {
                Bits::EMPTY
            }
        };
        let [men, kings, enemy_men, enemy_kings] = self.0;
        for_each_subset(ALL - crowning(Side::White), men, &mut |men| {
            for_each_subset(ALL - men, kings, &mut |kings| {
                let own = men | kings;
                for_each_subset(ALL - (own | crowning(Side::Black)), enemy_men, &mut |enemy_men| {
                    for_each_subset(ALL - (own | enemy_men), enemy_kings, &mut |enemy_kings| {
                        let placement = Placement {
                            own,
                            enemies: enemy_men | enemy_kings,
                            kings: kings | enemy_kings,
                        };
                        if placement == placement.canonical() {
                            visit(placement);
                        }
                    });
                });
            });
        });
    }

    #[inline]
    pub fn pieces(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }
}

fn for_each_subset(mut points: Bits, size: u8, visit: &mut dyn FnMut(Bits)) {
    if size == 0 {
        return visit(Bits::EMPTY);
    }
    while let Some(first) = points.first() {
        points -= first;
        for_each_subset(points, size - 1, &mut |rest| visit(rest | first));
    }
}

impl Placement {
    #[inline]
    pub fn of(state: &State) -> Self {
        Self::without(state, Bits::EMPTY)
    }

    #[inline]
    pub fn without(state: &State, huffed: Bits) -> Self {
        let enemies = state.enemies() - huffed;
        let kings = state.kings() - huffed;
        let placement = Self { own: state.own(), enemies, kings };
        if state.side_to_move() == Side::White { placement } else { placement.map(rotated) }
    }

    #[inline]
    pub fn state(self, rules: RuleSet) -> State {
        State::new(rules, Side::White, self.own, self.enemies, self.kings)
    }

    #[inline]
    pub fn material(self) -> Material {
        Material(self.groups().map(|group| group.len() as u8))
    }

    #[inline]
    pub fn index(self) -> usize {
        let mut index = 0;
        for group in self.groups() {
            for point in group {
                index = index * POINTS + point.index();
            }
        }
        index
    }

    #[inline]
    pub fn mirrored(self) -> Self {
        self.map(mirrored)
    }

    /// The one of this placement and its mirror image that represents both.
    #[inline]
    pub fn canonical(self) -> Self {
        let order = |placement: Self| (placement.own.0, placement.enemies.0, placement.kings.0);
        if order(self) <= order(self.mirrored()) { self } else { self.mirrored() }
    }

    /// Visits the placements from which the other side could have stepped to this one without
    /// crowning. Assumes that every step is reversible.
    #[inline]
    pub fn for_each_predecessor(self, rules: RuleSet, mut visit: impl FnMut(Self)) {
        // The placement from the point of view of the side that stepped.
        let stepped = Self { own: self.enemies, enemies: self.own, kings: self.kings }.map(rotated);
        let state = stepped.state(rules);
        for to in stepped.own {
            let is_king = stepped.kings.contains(to);
            let barred = if is_king { Bits::EMPTY } else { state.crowning_points() };
            for from in state.steps_from(to, Side::White) - barred {
                let kings = if is_king { (stepped.kings - to) | from } else { stepped.kings };
                visit(Self { own: (stepped.own - to) | from, enemies: stepped.enemies, kings });
            }
        }
    }

    #[inline]
    fn groups(self) -> [Bits; 4] {
        [
            self.own - self.kings,
            self.own & self.kings,
            self.enemies - self.kings,
            self.enemies & self.kings,
        ]
    }

    #[inline]
    fn map(self, change: impl Fn(Bits) -> Bits) -> Self {
        Self { own: change(self.own), enemies: change(self.enemies), kings: change(self.kings) }
    }
}

/// The same points as the other player sees them.
#[inline]
fn rotated(Bits(points): Bits) -> Bits {
    Bits(((points as u32).reverse_bits() >> (32 - POINTS)).into())
}

/// The same points with left and right swapped, which no rule can tell apart.
#[inline]
fn mirrored(Bits(bits): Bits) -> Bits {
    const A: u64 = 0b00001_00001_00001_00001_00001;
    Bits(
        (bits & A) << 4 | (bits & A << 1) << 2 | bits & A << 2 | bits >> 2 & A << 1 | bits >> 4 & A,
    )
}

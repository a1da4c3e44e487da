//! How endings are sorted into tables, and found in them.

use crate::rules::{
    BySide, FarRow, PointSet, Position, RuleSet, Side,
    board::{self, POINTS},
};

/// How many men and kings the side to move has, then how many the other side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material([u8; 4]);

/// The pieces, turned so that the side to move is White.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    own: PointSet,
    enemies: PointSet,
    kings: PointSet,
}

impl Material {
    /// Two bits are enough for each count.
    pub const SLOTS: usize = 256;

    /// Every material of up to `most` pieces, each after all that it can turn into.
    pub fn all(rules: RuleSet, most: usize) -> Vec<Self> {
        let every =
            (0..Self::SLOTS).map(|slot| Self([0, 2, 4, 6].map(|shift| (slot >> shift & 3) as u8)));
        let mut all: Vec<Self> = every
            .filter(|Self([men, kings, enemy_men, enemy_kings])| {
                let allowed = rules.far_row() == FarRow::Crown || kings + enemy_kings == 0;
                allowed && men + kings > 0 && enemy_men + enemy_kings > 0
            })
            .filter(|material| material.pieces() <= most)
            .collect();
        all.sort_by_key(|material| (material.pieces(), material.0[0] + material.0[2]));
        all
    }

    #[inline]
    pub fn slot(self) -> usize {
        self.0.into_iter().rev().fold(0, |slot, count| slot << 2 | usize::from(count))
    }

    /// A byte for every way to number the pieces' points. Most go unused, but finding one is quick.
    pub fn table_size(self) -> usize {
        POINTS.pow(self.pieces() as u32)
    }

    pub fn swapped(self) -> Self {
        let [men, kings, enemy_men, enemy_kings] = self.0;
        Self([enemy_men, enemy_kings, men, kings])
    }

    /// Whether captures and crownings can lead from here to `later`, with either side to move.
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
            if rules.far_row() == FarRow::Crown { board::far_row(side) } else { PointSet::EMPTY }
        };
        let [men, kings, enemy_men, enemy_kings] = self.0;
        for_each_subset(!crowning(Side::White), men, &mut |men| {
            for_each_subset(!men, kings, &mut |kings| {
                let own = men | kings;
                for_each_subset(!(own | crowning(Side::Black)), enemy_men, &mut |enemy_men| {
                    for_each_subset(!(own | enemy_men), enemy_kings, &mut |enemy_kings| {
                        let placement = Placement {
                            own,
                            enemies: enemy_men | enemy_kings,
                            kings: kings | enemy_kings,
                        };
                        if placement == placement.or_mirrored() {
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

fn for_each_subset(mut points: PointSet, size: u8, visit: &mut dyn FnMut(PointSet)) {
    if size == 0 {
        return visit(PointSet::EMPTY);
    }
    while let Some(first) = points.first() {
        points -= first;
        for_each_subset(points, size - 1, &mut |rest| visit(rest | first));
    }
}

impl Placement {
    #[inline]
    pub fn of(position: &Position) -> Self {
        let placement =
            Self { own: position.own(), enemies: position.enemies(), kings: position.kings() };
        if position.side_to_move() == Side::White {
            placement
        } else {
            placement.map(board::rotated)
        }
    }

    #[inline]
    pub fn position(self, rules: RuleSet) -> Position {
        let pieces =
            BySide::from_fn(|side| if side == Side::White { self.own } else { self.enemies });
        Position::unchecked(rules, Side::White, pieces, self.kings)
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
        self.map(board::mirrored)
    }

    /// Whichever of this and its mirror image stands for both.
    #[inline]
    pub fn or_mirrored(self) -> Self {
        let order = |placement: Self| {
            (placement.own.bits(), placement.enemies.bits(), placement.kings.bits())
        };
        if order(self) <= order(self.mirrored()) { self } else { self.mirrored() }
    }

    /// Visits the placements from which the other side could have stepped to this one, uncrowned.
    /// It takes every step to be reversible.
    #[inline]
    pub fn for_each_earlier(self, rules: RuleSet, mut visit: impl FnMut(Self)) {
        // Seen by the side that stepped.
        let stepped =
            Self { own: self.enemies, enemies: self.own, kings: self.kings }.map(board::rotated);
        let position = stepped.position(rules);
        for to in stepped.own {
            let is_king = stepped.kings.contains(to);
            let barred = if is_king { PointSet::EMPTY } else { position.crowning_points() };
            for from in position.steps_from(to, Side::White) - barred {
                let kings = if is_king { (stepped.kings - to) | from } else { stepped.kings };
                visit(Self { own: (stepped.own - to) | from, enemies: stepped.enemies, kings });
            }
        }
    }

    #[inline]
    fn groups(self) -> [PointSet; 4] {
        [
            self.own - self.kings,
            self.own & self.kings,
            self.enemies - self.kings,
            self.enemies & self.kings,
        ]
    }

    #[inline]
    fn map(self, change: impl Fn(PointSet) -> PointSet) -> Self {
        Self { own: change(self.own), enemies: change(self.enemies), kings: change(self.kings) }
    }
}

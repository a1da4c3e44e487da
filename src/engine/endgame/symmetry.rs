//! The rotations and reflections of a board that its rules cannot tell apart.

use crate::rules::{
    Directions, FarRow, RuleSet, Side,
    kernel::{Bit, Bits},
};

/// The point to which each point is mapped.
pub struct Symmetry([Bit; Bit::COUNT]);

impl Symmetry {
    /// Every symmetry, the identity included. There are at most eight.
    pub fn all(rules: RuleSet) -> Vec<Self> {
        let board = rules.board();
        let geometry = board.geometry();
        let lines: Vec<Bits> = board.lines().map(|line| geometry.bits_of(line)).collect();
        let has_forward = rules.jumps() == Directions::Forward || rules.far_row() != FarRow::Plain;
        let far_row = geometry.far_row(Side::White);
        let keeps_rules = |symmetry: &Self| {
            lines.iter().all(|&line| lines.contains(&symmetry.apply(line)))
                && (!has_forward || symmetry.apply(far_row) == far_row)
        };
        let mut symmetries = Vec::new();
        for across in [1.0, -1.0] {
            for up in [1.0, -1.0] {
                symmetries.extend(Self::of_drawing(rules, |[x, y]| [across * x, up * y]));
                symmetries.extend(Self::of_drawing(rules, |[x, y]| [across * y, up * x]));
            }
        }
        symmetries.retain(keeps_rules);
        symmetries
    }

    pub fn apply(&self, points: Bits) -> Bits {
        points.into_iter().map(|point| self.0[point.index()]).collect()
    }

    /// `None` unless `transform` takes every point of the board's drawing to another.
    fn of_drawing(rules: RuleSet, transform: impl Fn([f32; 2]) -> [f32; 2]) -> Option<Self> {
        let board = rules.board();
        let geometry = board.geometry();
        let place = |bit| board.place(geometry.point(bit));
        let mut images = [Bit::default(); Bit::COUNT];
        for point in geometry.all {
            let target = transform(place(point));
            images[point.index()] = geometry.all.into_iter().find(|&it| place(it) == target)?;
        }
        Some(Self(images))
    }
}

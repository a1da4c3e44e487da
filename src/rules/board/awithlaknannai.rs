//! The long board of the Zuni: rows of 8, 9 and 8 points.

use super::spec::BoardSpec;

// The cell at each end is wider than the rest, so that men on a2 and b2 do not touch.
const OUTER_ROW: [f32; 9] = [-4.6, -3.0, -1.8, -0.6, 0.6, 1.8, 3.0, 4.6, 4.6];
const MIDDLE_ROW: [f32; 9] = [-4.6, -3.8, -2.4, -1.2, 0.0, 1.2, 2.4, 3.8, 4.6];

#[rustfmt::skip]
pub(super) const SPEC: BoardSpec = BoardSpec {
    lines: &[
        "a1 b1 c1 d1 e1 f1 g1 h1", "a2 b2 c2 d2 e2 f2 g2 h2 i2", "a3 b3 c3 d3 e3 f3 g3 h3",
        "a1 b2 b3", "b1 c2 c3", "c1 d2 d3", "d1 e2 e3", "e1 f2 f3", "f1 g2 g3", "g1 h2 h3",
        "b1 b2 a3", "c1 c2 b3", "d1 d2 c3", "e1 e2 d3", "f1 f2 e3", "g1 g2 f3", "h1 h2 g3",
        "a1 a2 a3", "h1 i2 h3",
    ],
    white: "a1 b1 c1 d1 e1 f1 g1 h1 a2 b2 c2 d2",
    odds: "a2 h1 e1",
    has_forward: false,
    quiet_limit: 50,
    place: |point| {
        let across = if point.row() == 1 { MIDDLE_ROW } else { OUTER_ROW };
        [across[usize::from(point.column())], 1.15 * (f32::from(point.row()) - 1.0)]
    },
    frame: &[[5.24, 1.79]],
};

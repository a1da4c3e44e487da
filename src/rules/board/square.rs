//! The five-by-five board of Alquerque.

use super::spec::{BoardSpec, grid_position};

#[rustfmt::skip]
pub(super) const SPEC: BoardSpec = BoardSpec {
    lines: &[
        "a1 b1 c1 d1 e1", "a2 b2 c2 d2 e2", "a3 b3 c3 d3 e3", "a4 b4 c4 d4 e4", "a5 b5 c5 d5 e5",
        "a1 a2 a3 a4 a5", "b1 b2 b3 b4 b5", "c1 c2 c3 c4 c5", "d1 d2 d3 d4 d5", "e1 e2 e3 e4 e5",
        "a1 b2 c3 d4 e5", "e1 d2 c3 b4 a5", "c1 b2 a3", "c1 d2 e3", "a3 b4 c5", "e3 d4 c5",
    ],
    white: "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 d3 e3",
    odds: "e3 d3 e1",
    has_forward: true,
    quiet_limit: 50,
    place: |point| grid_position(point, 2, 2),
    frame: &[[2.64, 2.64]],
};

//! The square, a3 to e7, with a triangle at each end.

use super::spec::{BoardSpec, grid_position};

#[rustfmt::skip]
pub(super) const SPEC: BoardSpec = BoardSpec {
    lines: &[
        "a1 c1 e1", "b2 c2 d2", "a3 b3 c3 d3 e3", "a4 b4 c4 d4 e4", "a5 b5 c5 d5 e5",
        "a6 b6 c6 d6 e6", "a7 b7 c7 d7 e7", "b8 c8 d8", "a9 c9 e9",
        "a3 a4 a5 a6 a7", "b3 b4 b5 b6 b7", "c1 c2 c3 c4 c5 c6 c7 c8 c9", "d3 d4 d5 d6 d7",
        "e3 e4 e5 e6 e7",
        "a3 b4 c5 d6 e7", "e3 d4 c5 b6 a7", "a1 b2 c3 d4 e5", "e1 d2 c3 b4 a5", "a5 b6 c7 d8 e9",
        "e5 d6 c7 b8 a9",
    ],
    white: "a1 c1 e1 b2 c2 d2 a3 b3 c3 d3 e3 a4 b4 c4 d4 e4",
    odds: "a1 e1 c1",
    has_forward: true,
    quiet_limit: 100,
    place: |point| grid_position(point, 2, 4),
    frame: &[[2.64, 2.64], [1.94, 2.64], [1.94, 2.98], [2.64, 3.68], [2.64, 4.64]],
};

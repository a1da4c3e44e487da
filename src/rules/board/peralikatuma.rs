//! The square, c3 to g7, with a triangle on each side.

use super::spec::{BoardSpec, grid_position};

#[rustfmt::skip]
pub(super) const SPEC: BoardSpec = BoardSpec {
    lines: &[
        "c1 e1 g1", "d2 e2 f2", "c3 d3 e3 f3 g3", "c4 d4 e4 f4 g4", "a5 b5 c5 d5 e5 f5 g5 h5 i5",
        "c6 d6 e6 f6 g6", "c7 d7 e7 f7 g7", "d8 e8 f8", "c9 e9 g9",
        "a3 a5 a7", "b4 b5 b6", "c3 c4 c5 c6 c7", "d3 d4 d5 d6 d7", "e1 e2 e3 e4 e5 e6 e7 e8 e9",
        "f3 f4 f5 f6 f7", "g3 g4 g5 g6 g7", "h4 h5 h6", "i3 i5 i7",
        "c3 d4 e5 f6 g7", "g3 f4 e5 d6 c7", "c1 d2 e3 f4 g5 h6 i7", "g1 f2 e3 d4 c5 b6 a7",
        "a3 b4 c5 d6 e7 f8 g9", "i3 h4 g5 f6 e7 d8 c9",
    ],
    white: "c1 e1 g1 d2 e2 f2 a3 c3 d3 e3 f3 g3 b4 c4 d4 e4 f4 g4 a5 b5 c5 b6 a7",
    odds: "c1 g1 e1",
    has_forward: false,
    quiet_limit: 100,
    place: |point| grid_position(point, 4, 4),
    frame: &[[4.64, 2.64], [2.64, 2.64], [2.64, 4.64]],
};

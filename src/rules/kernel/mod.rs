//! The rules on bitboards, once for all boards. The public types and the engine stand on this.
//!
//! Outside, a point is its name, and the 81 names do not fit in a word. In here a board's own
//! points are numbered so that they do, and its [`Geometry`] translates.

mod bits;
mod generate;
mod geometry;
mod perft;
mod reach;
mod shifts;
mod state;

pub use self::{
    bits::{Bit, Bits},
    generate::{KernelTurn, keep_visiting},
    geometry::Geometry,
    reach::Jumper,
    state::{Move, State},
};

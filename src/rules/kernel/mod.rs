//! The rules on bitboards, for all boards. The public types and the engine are built on this
//! module.
//!
//! A `Point` is one of 81 names, which do not fit in a `u64`. The kernel therefore numbers each
//! board's own points from 0 to 63, and [`Geometry`] translates between names and numbers.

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

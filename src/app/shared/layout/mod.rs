//! Divides the window between the board, the seats and the text, which never overlap.

mod arrangement;
mod fit;
mod geometry;
mod props;

pub(super) use self::fit::plugin;
pub use self::geometry::{Layout, LayoutMode, LayoutShape, PIECE_RADIUS, SeatRects};
pub use self::props::{PROP_REACH, PropSpot, prop_spots};

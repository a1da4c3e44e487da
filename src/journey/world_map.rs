//! The world map in tiles of one degree, with its origin at 180° west and 84° north.

use std::sync::LazyLock;

/// Columns and rows.
pub const SIZE: [usize; 2] = [360, 140];
/// Tiles this far from land, or farther, are open sea.
pub const MAX_DEPTH: usize = 4;

/// A `#` for each tile of land.
static ROWS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../assets/map.txt").lines().collect());

/// The tile whose upper left corner is at these degrees east and north.
pub fn tile_at([east, north]: [i16; 2]) -> [usize; 2] {
    [east + 180, 84 - north].map(|index| index.max(0) as usize)
}

/// The distance in tiles to the nearest land: from 0, on land, to [`MAX_DEPTH`].
pub fn sea_depth([x, y]: [usize; 2]) -> usize {
    let has_land_within = |reach: usize| {
        let rows = ROWS.iter().take(y + reach + 1).skip(y.saturating_sub(reach));
        rows.flat_map(|row| row.bytes().take(x + reach + 1).skip(x.saturating_sub(reach)))
            .any(|tile| tile == b'#')
    };
    (0..MAX_DEPTH).find(|&reach| has_land_within(reach)).unwrap_or(MAX_DEPTH)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::journey::stops;

    #[test]
    fn every_stop_is_on_land_and_the_oceans_are_deep() {
        assert!(ROWS.len() == SIZE[1] && ROWS.iter().all(|row| row.len() <= SIZE[0]));
        for stop in stops() {
            assert_eq!(sea_depth(tile_at(stop.coordinates)), 0, "{}", stop.id);
        }
        assert_eq!([[44, -11], [-40, 30]].map(tile_at).map(sea_depth), [1, MAX_DEPTH]);
    }
}

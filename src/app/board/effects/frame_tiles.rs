//! The positions of the ornamental tiles in the board's frame.

use bevy::prelude::*;

use crate::view::Orientation;

// `scenery.wgsl` places the tiles with the same two numbers.
const TILE_PITCH: f32 = 0.33;
const COORDINATE_CLEARANCE: f32 = 0.22;

#[derive(Clone, Copy, Debug)]
pub(super) struct FrameTile {
    pub position: Vec2,
    /// Whether a coordinate is written here.
    pub has_coordinate: bool,
}

/// All tiles, in anticlockwise order.
pub(super) fn tiles(orientation: Orientation) -> Vec<FrameTile> {
    let (corners, coordinates) = (corners(orientation), orientation.coordinates());
    let has_coordinate = |at: Vec2| {
        coordinates.iter().any(|&(_, label)| at.distance(label.into()) < COORDINATE_CLEARANCE)
    };
    let strips = corners.iter().zip(corners.iter().cycle().skip(1));
    let tiles_of = |(&start, &end): (&Vec2, &Vec2)| {
        let count = (start.distance(end) / TILE_PITCH).round_ties_even().max(1.0);
        let positions =
            (0..count as u8).map(move |index| start.lerp(end, f32::from(index) / count));
        positions.map(move |at| FrameTile { position: at, has_coordinate: has_coordinate(at) })
    };
    strips.flat_map(tiles_of).collect()
}

fn corners(orientation: Orientation) -> Vec<Vec2> {
    let frame = orientation.frame();
    let quarter = frame[1..frame.len() - 1].iter().copied().map(Vec2::from);
    let mirrored = quarter.clone().rev().map(|corner| corner * Vec2::new(-1.0, 1.0));
    let half = quarter.chain(mirrored);
    half.clone().chain(half.map(|corner| -corner)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    #[test]
    fn the_tiles_make_one_unbroken_loop_round_every_board() {
        for (preset, is_turned) in Preset::ALL.iter().flat_map(|it| [(it, false), (it, true)]) {
            let upright = Orientation::upright(preset.rules().board());
            let orientation = Orientation { is_rotated: is_turned, ..upright };
            let (tiles, mut winding) = (tiles(orientation), 0.0);
            for (tile, next) in tiles.iter().zip(tiles.iter().cycle().skip(1)) {
                assert!(
                    (0.25..0.4).contains(&tile.position.distance(next.position)),
                    "{orientation:?}"
                );
                assert!(tile.position.abs().cmplt(orientation.half_size().into()).all());
                winding += tile.position.angle_to(next.position);
            }
            assert!((winding - std::f32::consts::TAU).abs() < 0.001, "{orientation:?}");
        }
    }
}

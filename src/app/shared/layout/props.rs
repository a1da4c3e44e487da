//! Finds room for the things that lie around the board, clear of the board and of any text.

use bevy::prelude::*;

use super::geometry::{Layout, LayoutMode};

/// Each theme has this many.
const MAX_PROPS: usize = 4;
// In egui points.
const MIN_RADIUS: f32 = 24.0;
const MAX_RADIUS: f32 = 72.0;
const SEARCH_STEP: f32 = 12.0;
/// Distance beyond this does not make a spot any better.
const FAR_APART: f32 = 500.0;
// In radii. A prop may lie partly outside the window.
const CLEARANCE: f32 = 1.1;
const CLEARANCE_FROM_WINDOW_EDGE: f32 = 0.9;
/// How far from its centre `prop.wgsl` draws a prop and its shadow.
pub const PROP_REACH: f32 = 1.4;
/// From the centre line of the board's frame, in board units.
const BOARD_MARGIN: f32 = 0.25;

/// In the window's logical pixels.
#[derive(Clone, Copy, Debug)]
pub struct PropSpot {
    pub centre: Vec2,
    pub radius: f32,
}

/// Large spots that are far apart, the best first. A small window may have none.
pub fn prop_spots(layout: &Layout) -> Vec<PropSpot> {
    let mut candidates = free_spots(layout);
    let mut spots = Vec::<PropSpot>::new();
    while spots.len() < MAX_PROPS {
        let score = |candidate: &PropSpot| {
            let distances = spots.iter().map(|spot| spot.centre.distance(candidate.centre));
            candidate.radius * distances.fold(FAR_APART * layout.zoom, f32::min).sqrt()
        };
        // Of equal spots, the first is taken.
        let Some(&best) = candidates.iter().min_by(|a, b| score(b).total_cmp(&score(a))) else {
            break;
        };
        candidates
            .retain(|it| it.centre.distance(best.centre) > PROP_REACH * (it.radius + best.radius));
        spots.push(best);
    }
    spots
}

/// The points of a grid that have room for a prop, from the left, each with the largest that fits.
fn free_spots(layout: &Layout) -> Vec<PropSpot> {
    let occupied = occupied_rects(layout);
    let frame = Vec::from_iter(layout.orientation.frame().into_iter().map(Vec2::from));
    let spot_at = |centre: Vec2| {
        let to_board = distance_to_frame(&frame, layout.to_board(centre)) - BOARD_MARGIN;
        let to_rects =
            occupied.iter().map(|rect| centre.distance(centre.clamp(rect.min, rect.max)));
        let room = to_rects.fold(to_board * layout.spacing, f32::min);
        let to_edge = centre.min(layout.window - centre).min_element();
        let radius = (room / CLEARANCE).min(to_edge / CLEARANCE_FROM_WINDOW_EDGE);
        PropSpot { centre, radius: radius.min(MAX_RADIUS * layout.zoom) }
    };
    let step = SEARCH_STEP * layout.zoom;
    let counts = (layout.window / step).as_uvec2();
    let grid = (0..counts.x).flat_map(|x| (0..counts.y).rev().map(move |y| UVec2::new(x, y)));
    let spots = grid.map(|cell| spot_at(cell.as_vec2() * step));
    spots.filter(|spot| spot.radius >= MIN_RADIUS * layout.zoom).collect()
}

fn occupied_rects(layout: &Layout) -> Vec<Rect> {
    let Layout { header, near_seat, far_seat, status, buttons, board_area, .. } = *layout;
    let mut rects = vec![header, near_seat, far_seat, status, buttons];
    match layout.mode {
        LayoutMode::Title => rects.push(board_area),
        LayoutMode::FaceToFace => rects.extend([status, buttons].map(|it| layout.opposite(it))),
        _ => {}
    }
    rects.retain(|rect| !rect.is_empty());
    rects
}

/// 0 inside the frame. `frame` is its upper right quarter, from `Orientation::frame`.
fn distance_to_frame(frame: &[Vec2], position: Vec2) -> f32 {
    let point = position.abs();
    let is_crossed_to_the_right = |&&[from, to]: &&[Vec2; 2]| {
        (from.y > point.y) != (to.y > point.y)
            && point.x < from.x.lerp(to.x, f32::inverse_lerp(from.y, to.y, point.y))
    };
    if frame.array_windows().filter(is_crossed_to_the_right).count() % 2 == 1 {
        return 0.0;
    }
    let distance =
        |&[from, to]: &[Vec2; 2]| Segment2d::new(from, to).closest_point(point).distance(point);
    frame.array_windows().map(distance).fold(f32::MAX, f32::min)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::shared::layout::PIECE_RADIUS, rules::Preset, view::Orientation};

    #[test]
    fn props_keep_clear_of_the_pieces_and_the_text() {
        let windows = [(360.0, 640.0), (640.0, 360.0), (768.0, 1024.0), (1280.0, 720.0)];
        let modes = [LayoutMode::Title, LayoutMode::Game, LayoutMode::FaceToFace];
        for board in Preset::ALL.iter().map(|preset| preset.rules().board()) {
            for (window, mode) in windows.into_iter().flat_map(|it| modes.map(|mode| (it, mode))) {
                let layout = Layout::new(window.into(), Orientation::upright(board), mode, 1.0);
                let spots = prop_spots(&layout);
                if window.0 == 1280.0 && mode == LayoutMode::Game {
                    assert!(spots.len() >= 3, "{board:?}: {spots:?}");
                }
                for PropSpot { centre, radius } in spots {
                    for point in board.points() {
                        let gap = layout.to_window(layout.point_position(point)).distance(centre);
                        assert!(gap > radius + 2.0 * PIECE_RADIUS * layout.spacing, "{layout:?}");
                    }
                    for rect in [layout.header, layout.status, layout.near_seat, layout.far_seat] {
                        let gap = centre.distance(centre.clamp(rect.min, rect.max));
                        assert!(rect.is_empty() || gap > radius, "{layout:?}");
                    }
                }
            }
        }
    }
}

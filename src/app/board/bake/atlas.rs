//! One texture with a picture of every kind of piece, at a size to suit the screen.

use bevy::prelude::*;

use super::{
    baker::BakeInput,
    images::{BakeRequests, BakedImageKey},
};
use crate::{
    app::{
        board::{ordering::BoardSystems, shaders::ThemeShaders},
        shared::{
            CurrentTable,
            layout::{Layout, PIECE_RADIUS},
        },
    },
    rules::Piece,
    theme::PieceSet,
};

// These four constants must match those in `atlas_layout.wgsl`.
const CELLS_ACROSS: u32 = 4;
pub(in crate::app) const CELL_IN_RADII: f32 = 2.5;
const CELLS_PER_SIDE: u32 = 8;
const MEN_PER_SIDE: u32 = 6;
/// The menus show pieces as large as those of a board with this spacing.
const SPACING_IN_MENUS: f32 = 96.0;
/// The largest texture that every WebGL2 device has.
const MAX_TEXTURE_SIZE: u32 = 2048;
/// A cell's size in the last mip level. A piece in a tray is about this size.
const MIN_CELL_SIZE: u32 = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_atlas.in_set(BoardSystems::Prepare));
}

/// Where a piece is in an atlas.
pub(in crate::app) fn uv_rect(piece: Piece) -> Rect {
    let place = if piece.is_king() { MEN_PER_SIDE } else { 0 };
    let index = piece.side() as u32 * CELLS_PER_SIDE + place;
    let corner = UVec2::new(index % CELLS_ACROSS, index / CELLS_ACROSS).as_vec2();
    Rect { min: corner / CELLS_ACROSS as f32, max: (corner + 1.0) / CELLS_ACROSS as f32 }
}

fn update_atlas(
    window: Single<&Window>,
    layout: Res<Layout>,
    table: Res<CurrentTable>,
    mut shaders: ThemeShaders,
    mut requests: BakeRequests,
) {
    let spacing = layout.spacing.max(SPACING_IN_MENUS * layout.zoom);
    let pixels_per_unit = spacing * window.scale_factor();
    request_atlas(BakedImageKey::Atlas, table.pieces, pixels_per_unit, &mut shaders, &mut requests);
}

pub(super) fn request_atlas(
    key: BakedImageKey,
    pieces: PieceSet,
    pixels_per_unit: f32,
    shaders: &mut ThemeShaders,
    requests: &mut BakeRequests,
) {
    let Some(shaders) = shaders.get(pieces.theme) else { return };
    let input = BakeInput::new(shaders.atlas, &Vec4::splat(pieces.is_fine.into()));
    let cell_size = cell_size_for(pixels_per_unit);
    requests.request(key, UVec2::splat(cell_size * CELLS_ACROSS), cell_size / MIN_CELL_SIZE, input);
}

/// Cells have somewhat more pixels than the screen needs, because a piece grows as it is lifted.
fn cell_size_for(pixels_per_unit: f32) -> u32 {
    let wanted = 1.25 * CELL_IN_RADII * PIECE_RADIUS * pixels_per_unit;
    (wanted as u32).clamp(MIN_CELL_SIZE, MAX_TEXTURE_SIZE / CELLS_ACROSS).next_power_of_two()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_are_as_sharp_as_the_screen_up_to_4k() {
        for pixels_per_unit in (20..=400).map(|it| it as f32) {
            let on_screen = CELL_IN_RADII * PIECE_RADIUS * pixels_per_unit;
            assert!(cell_size_for(pixels_per_unit) as f32 >= on_screen, "{pixels_per_unit}");
        }
    }

    #[test]
    fn the_atlas_fits_any_device_and_halves_down_to_its_smallest_cells() {
        for cell_size in [0.0, 1.0, 120.0, 400.0, 1e9].map(cell_size_for) {
            assert!(cell_size * CELLS_ACROSS <= MAX_TEXTURE_SIZE);
            assert!((cell_size / MIN_CELL_SIZE).is_power_of_two());
        }
    }
}

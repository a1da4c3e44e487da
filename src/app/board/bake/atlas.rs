//! One texture with a picture of every kind of piece, at a size to suit the screen.

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_asset::RenderAssets,
        render_resource::TextureId,
        texture::GpuImage,
    },
};

use super::oven::{Oven, blank_image};
use crate::{
    app::{
        board::{order::BoardStep, shaders},
        shared::{
            Preferences,
            layout::{Layout, PIECE_RADIUS},
        },
    },
    rules::Piece,
    store::Theme,
};

/// These four are also in `cells.wgsl`.
const CELLS_ACROSS: u32 = 4;
const CELL_IN_RADII: f32 = 2.5;
const CELLS_PER_SIDE: u32 = 8;
const MEN_PER_SIDE: u32 = 6;
/// The menus show pieces as large as those of a board with this spacing.
const SPACING_IN_MENUS: f32 = 96.0;
/// The largest texture that every WebGL2 device has.
const LARGEST_SIDE: u32 = 2048;
/// In the last mip level. A piece in a tray is about this size.
const SMALLEST_CELL: u32 = 16;

#[derive(Resource, ExtractResource, Clone, Default)]
pub(in crate::app) struct Atlas {
    pub image: Handle<Image>,
    /// In pixels.
    cell: u32,
    theme: Theme,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>()
        .add_plugins(ExtractResourcePlugin::<Atlas>::default())
        .add_systems(Update, fit_atlas.in_set(BoardStep::Direct));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, bake_atlas.in_set(RenderSystems::PrepareBindGroups));
    }
}

impl Atlas {
    pub const CELL_IN_RADII: f32 = CELL_IN_RADII;

    /// Where a piece is in the image, from 0 to 1.
    pub fn cell_of(piece: Piece) -> Rect {
        let place = if piece.is_king() { MEN_PER_SIDE } else { 0 };
        let index = piece.side() as u32 * CELLS_PER_SIDE + place;
        let corner = UVec2::new(index % CELLS_ACROSS, index / CELLS_ACROSS).as_vec2();
        Rect { min: corner / CELLS_ACROSS as f32, max: (corner + 1.0) / CELLS_ACROSS as f32 }
    }
}

fn fit_atlas(
    window: Single<&Window>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    mut atlas: ResMut<Atlas>,
    mut images: ResMut<Assets<Image>>,
) {
    let spacing = layout.spacing.max(SPACING_IN_MENUS * layout.zoom);
    let cell = cell_for(spacing * window.scale_factor());
    if atlas.cell != cell {
        (atlas.cell, atlas.image) = (cell, images.add(blank_atlas(cell)));
    }
    atlas.map_unchanged(|atlas| &mut atlas.theme).set_if_neq(preferences.theme);
}

/// Somewhat finer than the screen, since a piece grows as it is lifted.
fn cell_for(pixels_per_unit: f32) -> u32 {
    let wanted = 1.25 * CELL_IN_RADII * PIECE_RADIUS * pixels_per_unit;
    (wanted as u32).clamp(SMALLEST_CELL, LARGEST_SIDE / CELLS_ACROSS).next_power_of_two()
}

fn blank_atlas(cell: u32) -> Image {
    blank_image(UVec2::splat(cell * CELLS_ACROSS), cell / SMALLEST_CELL)
}

fn bake_atlas(
    atlas: If<Res<Atlas>>,
    images: Res<RenderAssets<GpuImage>>,
    mut oven: Oven,
    mut baked: Local<Option<(TextureId, Theme)>>,
) {
    let Some(GpuImage { texture, .. }) = images.get(&atlas.image) else { return };
    let wanted = Some((texture.id(), atlas.theme));
    // The shader needs nothing from its uniform.
    if *baked != wanted && oven.bake(shaders::ATLAS, atlas.theme, Vec4::ZERO, texture) {
        *baked = wanted;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_are_as_sharp_as_the_screen_up_to_4k() {
        for pixels_per_unit in (20..=400).map(|it| it as f32) {
            let on_screen = CELL_IN_RADII * PIECE_RADIUS * pixels_per_unit;
            assert!(cell_for(pixels_per_unit) as f32 >= on_screen, "{pixels_per_unit}");
        }
    }

    #[test]
    fn the_atlas_fits_any_device_and_ends_in_its_smallest_cells() {
        for pixels_per_unit in [0.0, 1.0, 120.0, 400.0, 1e9] {
            let image = blank_atlas(cell_for(pixels_per_unit));
            let last_level = image.width() >> (image.texture_descriptor.mip_level_count - 1);
            assert!(image.width() <= LARGEST_SIDE);
            assert_eq!(last_level, SMALLEST_CELL * CELLS_ACROSS);
        }
    }
}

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

use super::baker::{TextureBaker, blank_image};
use crate::{
    app::{
        board::{ordering::BoardSystems, shaders},
        shared::layout::{Layout, PIECE_RADIUS},
    },
    rules::Piece,
    storage::Settings,
    storage::Theme,
};

// These four constants must match those in `atlas_layout.wgsl`.
const CELLS_ACROSS: u32 = 4;
const CELL_IN_RADII: f32 = 2.5;
const CELLS_PER_SIDE: u32 = 8;
const MEN_PER_SIDE: u32 = 6;
/// The menus show pieces as large as those of a board with this spacing.
const SPACING_IN_MENUS: f32 = 96.0;
/// The largest texture that every WebGL2 device has.
const MAX_TEXTURE_SIZE: u32 = 2048;
/// A cell's size in the last mip level. A piece in a tray is about this size.
const MIN_CELL_SIZE: u32 = 16;

#[derive(Resource, ExtractResource, Clone, Default)]
pub(in crate::app) struct PieceAtlas {
    pub image: Handle<Image>,
    /// In pixels.
    cell_size: u32,
    theme: Theme,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PieceAtlas>()
        .add_plugins(ExtractResourcePlugin::<PieceAtlas>::default())
        .add_systems(Update, resize_atlas.in_set(BoardSystems::Prepare));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, bake_atlas.in_set(RenderSystems::PrepareBindGroups));
    }
}

impl PieceAtlas {
    pub const CELL_IN_RADII: f32 = CELL_IN_RADII;

    pub fn uv_rect(piece: Piece) -> Rect {
        let place = if piece.is_king() { MEN_PER_SIDE } else { 0 };
        let index = piece.side() as u32 * CELLS_PER_SIDE + place;
        let corner = UVec2::new(index % CELLS_ACROSS, index / CELLS_ACROSS).as_vec2();
        Rect { min: corner / CELLS_ACROSS as f32, max: (corner + 1.0) / CELLS_ACROSS as f32 }
    }
}

fn resize_atlas(
    window: Single<&Window>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut atlas: ResMut<PieceAtlas>,
    mut images: ResMut<Assets<Image>>,
) {
    let spacing = layout.spacing.max(SPACING_IN_MENUS * layout.zoom);
    let cell_size = cell_size_for(spacing * window.scale_factor());
    if atlas.cell_size != cell_size {
        (atlas.cell_size, atlas.image) = (cell_size, images.add(blank_atlas(cell_size)));
    }
    atlas.map_unchanged(|atlas| &mut atlas.theme).set_if_neq(settings.theme);
}

/// Cells have somewhat more pixels than the screen needs, because a piece grows as it is lifted.
fn cell_size_for(pixels_per_unit: f32) -> u32 {
    let wanted = 1.25 * CELL_IN_RADII * PIECE_RADIUS * pixels_per_unit;
    (wanted as u32).clamp(MIN_CELL_SIZE, MAX_TEXTURE_SIZE / CELLS_ACROSS).next_power_of_two()
}

fn blank_atlas(cell_size: u32) -> Image {
    blank_image(UVec2::splat(cell_size * CELLS_ACROSS), cell_size / MIN_CELL_SIZE)
}

fn bake_atlas(
    atlas: If<Res<PieceAtlas>>,
    images: Res<RenderAssets<GpuImage>>,
    mut baker: TextureBaker,
    mut baked: Local<Option<(TextureId, Theme)>>,
) {
    let Some(GpuImage { texture, .. }) = images.get(&atlas.image) else { return };
    let wanted = Some((texture.id(), atlas.theme));
    // The shader needs nothing from its uniform.
    if *baked != wanted && baker.bake(shaders::ATLAS, atlas.theme, Vec4::ZERO, texture) {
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
            assert!(cell_size_for(pixels_per_unit) as f32 >= on_screen, "{pixels_per_unit}");
        }
    }

    #[test]
    fn the_atlas_fits_any_device_and_ends_in_its_smallest_cells() {
        for pixels_per_unit in [0.0, 1.0, 120.0, 400.0, 1e9] {
            let image = blank_atlas(cell_size_for(pixels_per_unit));
            let last_level = image.width() >> (image.texture_descriptor.mip_level_count - 1);
            assert!(image.width() <= MAX_TEXTURE_SIZE);
            assert_eq!(last_level, MIN_CELL_SIZE * CELLS_ACROSS);
        }
    }
}

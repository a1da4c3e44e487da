//! Shares the board's baked textures with egui, so that a diagram looks like the game itself.

use bevy::prelude::{AssetId, DetectChangesMut, Image, Local, MessageWriter, Res, ResMut, Result};
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Color32, Context, Id, Mesh, Painter, Pos2, Rect, TextureId, Vec2, pos2};
use bevy_egui::{EguiContexts, EguiTextureHandle};

use crate::app::board::thumbnails::{self, WantedThumbnails};
use crate::app::board::{BakedImageKey, BakedImages, atlas};
use crate::rules::Piece;
use crate::view::Orientation;

pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub(in crate::app::ui) fn register_textures(
    mut contexts: EguiContexts,
    images: Res<BakedImages>,
    mut registered: Local<Vec<AssetId<Image>>>,
) -> Result {
    // The other images keep their ids, because a page that is fading out still uses them.
    let is_gone = |id: &mut AssetId<Image>| images.iter().all(|(_, image)| image.id() != *id);
    for image in registered.extract_if(.., is_gone) {
        contexts.remove_image(image);
    }
    for (key, image) in images.iter() {
        if !registered.contains(&image.id()) {
            let texture = contexts.add_image(EguiTextureHandle::Weak(image.id()));
            contexts.ctx_mut()?.data_mut(|data| data.insert_temp(Id::new(key), texture));
            registered.push(image.id());
        }
    }
    Ok(())
}

/// Passes on the boards that [`paint_board`] has found missing.
pub(in crate::app::ui) fn request_thumbnails(
    mut contexts: EguiContexts,
    mut wanted: ResMut<WantedThumbnails>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    let boards = contexts.ctx_mut()?.data(|data| data.get_temp(Id::NULL));
    if wanted.set_if_neq(boards.unwrap_or_default()) {
        redraw.write(RequestRedraw);
    }
    Ok(())
}

/// `None` until the image has been baked.
pub fn baked_texture(ctx: &Context, key: BakedImageKey) -> Option<TextureId> {
    ctx.data(|data| data.get_temp(Id::new(key)))
}

pub fn paint_board(painter: &Painter, orientation: Orientation, centre: Pos2, spacing: f32) {
    let key = BakedImageKey::Thumbnail(orientation.board);
    let Some(texture) = baked_texture(painter.ctx(), key) else {
        painter.ctx().data_mut(|data| {
            let WantedThumbnails(boards) = data.get_temp_mut_or_default(Id::NULL);
            if !boards.contains(&orientation.board) {
                boards.push(orientation.board);
            }
        });
        return;
    };
    let size = 2.0 * spacing * Vec2::from(thumbnails::half_size(orientation.board).to_array());
    let mut mesh = Mesh::with_texture(texture);
    mesh.add_rect_with_uv(Rect::from_center_size(centre, size), WHOLE_TEXTURE, Color32::WHITE);
    // Boards are symmetric, so swapping x and y rotates one without changing the light's direction.
    if orientation.is_rotated {
        for vertex in &mut mesh.vertices {
            vertex.pos = centre + (vertex.pos - centre).yx();
        }
    }
    painter.add(mesh);
}

pub fn paint_from_atlas(
    painter: &Painter,
    atlas: TextureId,
    centre: Pos2,
    radius: f32,
    piece: Piece,
) {
    let cell = atlas::uv_rect(piece);
    let cell = Rect::from_x_y_ranges(cell.min.x..=cell.max.x, cell.min.y..=cell.max.y);
    let rect = Rect::from_center_size(centre, Vec2::splat(atlas::CELL_IN_RADII * radius));
    painter.image(atlas, rect, cell, Color32::WHITE);
}

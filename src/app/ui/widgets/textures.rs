//! Shares the board's baked textures with egui, so that a diagram looks like the game itself.

use bevy::prelude::{AssetId, Image, Local, Res, Result};
use bevy_egui::egui::{Color32, Id, Mesh, Painter, Pos2, Rect, TextureId, Vec2, pos2, vec2};
use bevy_egui::{EguiContexts, EguiTextureHandle};

use crate::app::board::{BoardThumbnails, PieceAtlas};
use crate::rules::{Board, Piece};
use crate::view::Orientation;

/// `None` is the key of the piece atlas.
fn key(board: Option<Board>) -> Id {
    Id::new(("board texture", board))
}

pub(in crate::app::ui) fn register_textures(
    mut contexts: EguiContexts,
    atlas: Res<PieceAtlas>,
    thumbnails: Res<BoardThumbnails>,
    mut registered: Local<Vec<AssetId<Image>>>,
) -> Result {
    for image in registered.drain(..) {
        contexts.remove_image(image);
    }
    let boards = thumbnails.images.iter().map(|(board, image)| (Some(*board), image.id()));
    for (board, image) in boards.chain([(None, atlas.image.id())]) {
        let texture = contexts.add_image(EguiTextureHandle::Weak(image));
        contexts.ctx_mut()?.data_mut(|data| data.insert_temp(key(board), texture));
        registered.push(image);
    }
    Ok(())
}

pub fn paint_board(painter: &Painter, orientation: Orientation, centre: Pos2, spacing: f32) {
    let reach = Vec2::from(BoardThumbnails::half_size(orientation.board).to_array()) * spacing;
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    let mut mesh = textured_mesh(painter, Some(orientation.board), centre, reach, whole);
    // Boards are symmetric, so swapping x and y rotates one without changing the light's direction.
    if orientation.is_rotated {
        for vertex in &mut mesh.vertices {
            vertex.pos = centre + (vertex.pos - centre).yx();
        }
    }
    painter.add(mesh);
}

pub fn paint_piece_texture(painter: &Painter, centre: Pos2, radius: f32, piece: Piece) {
    let cell = PieceAtlas::uv_rect(piece);
    let cell = Rect::from_x_y_ranges(cell.min.x..=cell.max.x, cell.min.y..=cell.max.y);
    let reach = vec2(0.5, 0.5) * PieceAtlas::CELL_IN_RADII * radius;
    painter.add(textured_mesh(painter, None, centre, reach, cell));
}

fn textured_mesh(
    painter: &Painter,
    of: Option<Board>,
    centre: Pos2,
    reach: Vec2,
    part: Rect,
) -> Mesh {
    let Some(texture) = painter.ctx().data(|data| data.get_temp::<TextureId>(key(of))) else {
        return Mesh::default();
    };
    let mut mesh = Mesh::with_texture(texture);
    mesh.add_rect_with_uv(Rect::from_center_size(centre, 2.0 * reach), part, Color32::WHITE);
    mesh
}

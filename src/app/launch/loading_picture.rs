//! Describes the board on screen to the page, which shows that picture while the next visit loads.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    app::shared::{CurrentTable, PageStack, layout::Layout},
    platform::page,
    view::Orientation,
};

/// `Picture` in `web/loading-picture.js`.
#[derive(Serialize)]
struct LoadingPicture {
    window: [f32; 2],
    centre: [f32; 2],
    spacing: f32,
    /// In board units, as are the lines.
    frame: Vec<[f32; 2]>,
    lines: Vec<[[f32; 2]; 2]>,
    /// The ground, the frame, the field and the lines.
    colours: [String; 4],
}

/// A visit opens on the game or a study, so the title screen and the dialogs are left out.
pub(super) fn send_picture(layout: Res<Layout>, table: Res<CurrentTable>, pages: Res<PageStack>) {
    if pages.blocks_board_input() {
        return;
    }
    let palette = &table.theme.palette;
    let orientation = layout.orientation;
    let ends = orientation.board.line_ends();
    let picture = LoadingPicture {
        window: layout.window.into(),
        centre: layout.board_centre.into(),
        spacing: layout.spacing,
        frame: whole_frame(orientation),
        lines: ends.map(|ends| ends.map(|point| orientation.position_of(point))).collect(),
        colours: [palette.ground, palette.tray, palette.field, palette.lines].map(|it| it.to_hex()),
    };
    page::set_loading_picture(&serde_json::to_string(&picture).unwrap_or_default());
}

/// The frame's corners in all four quadrants, anticlockwise.
fn whole_frame(orientation: Orientation) -> Vec<[f32; 2]> {
    let mut corners = orientation.frame();
    corners.retain(|&[x, y]| x >= 0.0 && y >= 0.0);
    corners.extend(corners.clone().into_iter().rev().map(|[x, y]| [-x, y]));
    corners.extend(corners.clone().into_iter().rev().map(|[x, y]| [x, -y]));
    corners
}

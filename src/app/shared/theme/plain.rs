//! Ink on paper, for the highest contrast.

use super::{
    palette::{Palette, hex, text_colours},
    style::{Ornament, SparkShape, ThemeStyle},
};
use crate::view::Msg;

pub(super) static STYLE: ThemeStyle = ThemeStyle {
    name: Msg::Plain,
    shader_module: "plain",
    shaders: [
        include_str!("../../../../assets/shaders/plain.wgsl"),
        include_str!("../../../../assets/shaders/plain_pieces.wgsl"),
    ],
    sound_material: "wood",
    music: "string",
    has_frame: true,
    ornament: Ornament::Dot,
    sparks: [(SparkShape::Glint, 0.9), (SparkShape::Drop, 0.35)],
    frame_spark: (SparkShape::Glint, 0.15),
    swatch_rounding: 0.03,
    palette: Palette {
        ground: hex(0xe9edf2),
        on_ground: text_colours([0x0d1015, 0x3f4753, 0x0a45c2, 0xad1600]),
        panel: hex(0xffffff),
        raised: hex(0xdde3eb),
        border: hex(0x77808d),
        text: hex(0x0d1015),
        soft_text: hex(0x3f4753),
        accent: hex(0x0a45c2),
        on_accent: hex(0xffffff),
        alert: hex(0xad1600),
        white_piece: hex(0xffffff),
        black_piece: hex(0x14171c),
        coordinates: hex(0xffffff),
        inner_coordinates: hex(0x14171c),
        tray: hex(0xcfd8e3),
        field: hex(0xb9c5d4),
        lines: hex(0x3f4753),
        choice: hex(0x0a45c2),
        target: hex(0x0a45c2),
        danger: hex(0xc81e00),
        path: hex(0xa84a00),
        cursor: hex(0x14171c),
        mark_outline: hex(0xffffff),
        sparks: [hex(0xf08c00), hex(0x14171c), hex(0x0a45c2)],
        ripple: hex(0x3f4753),
        frame_light: hex(0x7db4ff),
    },
};

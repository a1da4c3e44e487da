//! Walnut, brass and star tiles, on leather.

use super::{
    palette::{Palette, hex, text_colours},
    style::{Ornament, SparkShape, ThemeStyle},
};
use crate::view::Msg;

pub(super) static STYLE: ThemeStyle = ThemeStyle {
    name: Msg::Andalus,
    shader_module: "andalus",
    shaders: [
        include_str!("../../../../assets/shaders/andalus.wgsl"),
        include_str!("../../../../assets/shaders/andalus_pieces.wgsl"),
    ],
    sound_material: "wood",
    music: "courtyard",
    has_frame: true,
    ornament: Ornament::Star,
    sparks: [(SparkShape::Star, 0.55), (SparkShape::Glint, 1.0)],
    frame_spark: (SparkShape::Star, 0.12),
    swatch_rounding: 0.03,
    palette: Palette {
        ground: hex(0x172523),
        on_ground: text_colours([0xf3ead6, 0xc2c6b8, 0xe9c36e, 0xffa58c]),
        panel: hex(0x1a2629),
        raised: hex(0x27383b),
        border: hex(0x3e5457),
        text: hex(0xf3ead6),
        soft_text: hex(0xb4bcb0),
        accent: hex(0xe2b962),
        on_accent: hex(0x21170a),
        alert: hex(0xffa58c),
        white_piece: hex(0xf0e4c8),
        black_piece: hex(0x171315),
        coordinates: hex(0xecd9a8),
        inner_coordinates: hex(0xf8efdc),
        tray: hex(0x5e4229),
        field: hex(0x8a5c38),
        lines: hex(0xd9b56a),
        choice: hex(0xffcb57),
        target: hex(0x62ecd2),
        danger: hex(0xff7a5c),
        path: hex(0xf8efdc),
        cursor: hex(0xffffff),
        mark_outline: hex(0x1c1008),
        sparks: [hex(0xffd66e), hex(0xfff6d8), hex(0xf0923c)],
        ripple: hex(0xfff1c4),
        frame_light: hex(0xffc85a),
    },
};

//! Grooves in sand, by shallow water.

use super::{
    palette::{Palette, hex, text_colours},
    style::{Ornament, SparkShape, ThemeStyle},
};
use crate::view::Msg;

pub(super) static STYLE: ThemeStyle = ThemeStyle {
    name: Msg::Comoros,
    shader_module: "comoros",
    shaders: [
        include_str!("../../../../assets/shaders/comoros.wgsl"),
        include_str!("../../../../assets/shaders/comoros_pieces.wgsl"),
    ],
    sound_material: "stone",
    music: "shore",
    has_frame: false,
    ornament: Ornament::Wave,
    sparks: [(SparkShape::Bubble, 0.7), (SparkShape::Drop, 0.35)],
    frame_spark: (SparkShape::Glint, 0.15),
    swatch_rounding: 0.2,
    palette: Palette {
        ground: hex(0x74cdc9),
        on_ground: text_colours([0x06222b, 0x17424a, 0x073c78, 0x7f1400]),
        panel: hex(0xf7eeda),
        raised: hex(0xe9d9b6),
        border: hex(0xb9a273),
        text: hex(0x22303a),
        soft_text: hex(0x4d5558),
        accent: hex(0x0a6068),
        on_accent: hex(0xffffff),
        alert: hex(0xa42a12),
        white_piece: hex(0xf8f7f2),
        black_piece: hex(0x2b2f35),
        coordinates: hex(0x3b2810),
        inner_coordinates: hex(0x3b2810),
        tray: hex(0xdcc08e),
        field: hex(0xc39d66),
        lines: hex(0x775630),
        choice: hex(0x006b7a),
        target: hex(0x006b7a),
        danger: hex(0xc41e10),
        path: hex(0x8f3a14),
        cursor: hex(0x0b2540),
        mark_outline: hex(0xfff8ea),
        sparks: [hex(0xffffff), hex(0xff8a50), hex(0x0a98a8)],
        ripple: hex(0xffffff),
        frame_light: hex(0xffffff),
    },
};

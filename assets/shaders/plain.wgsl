// High in contrast: pale tiles in a frame of ink, on dotted paper.
#define_import_path alquerque::plain
#import alquerque::common::{rgb, coverage, falloff, bump, slope_light}
#import alquerque::geometry::{BoardGeometry, TrayGeometry}

const INK: u32 = 0x1c2637u;
const TILE: u32 = 0xb4c6dcu;

fn paper(geo: BoardGeometry) -> vec3<f32> {
    let colour = mix(rgb(0xf6f8fau), rgb(0xdfe5edu), smoothstep(0.1, 0.75, length(geo.window_position - vec2(-0.05, 0.1))));
    let in_grid = (fract(geo.ground_position / 0.24 + 0.5) - 0.5) * 24.0;
    return colour * (1.0 - 0.15 * falloff(0.6, 1.7, length(in_grid)));
}

fn board_colour(geo: BoardGeometry) -> vec3<f32> {
    let pixel = geo.pixel;
    let line = length(geo.line) - max(0.016, 0.6 * pixel);
    let field = geo.mitred_distance + 0.19;
    // The lines part the field into tiles, each with a slight bevel.
    var colour = rgb(TILE) * (1.06 + 0.07 * dot(geo.board_uv, vec2(-0.6, 0.8)));
    colour *= 1.0 + (0.05 - 0.26 * slope_light(geo.line)) * falloff(0.012, 0.04, line);
    // The margin round the lines lies a step lower.
    colour *= 1.0 - (0.2 + 0.14 * slope_light(geo.outward)) * smoothstep(-0.16, 0.0, field);
    colour = mix(colour, rgb(INK), coverage(min(line, length(geo.point) - 0.082), pixel));
    colour = mix(colour, vec3(1.0), coverage(length(geo.point) - 0.04, pixel));

    var frame = rgb(INK) * (1.25 + 0.35 * dot(geo.board_uv, vec2(-0.6, 0.8)));
    frame *= 1.0 + (0.9 + 1.3 * slope_light(geo.outward)) * smoothstep(0.165, 0.2, geo.dist);
    frame = mix(frame, rgb(0x62748fu), coverage(distance(geo.p, geo.tile) - 0.02, pixel) * f32(!geo.has_coordinate));
    colour = mix(colour, frame, coverage(-field, pixel));
    return mix(colour, vec3(0.9), coverage(abs(field) - 0.007, pixel));
}

fn tray_colour(tray: TrayGeometry) -> vec3<f32> {
    let r = length(tray.dimple);
    var colour = rgb(TILE) * (1.1 - 0.3 * slope_light(tray.dimple) * bump(r - 1.05, 0.2));
    colour = mix(colour, rgb(TILE) * (0.68 - 0.26 * slope_light(tray.dimple) * r * r), coverage(r - 1.0, tray.dimple_pixel));
    return mix(colour, rgb(INK), coverage(-tray.edge - 0.06, tray.pixel));
}

// The signed distance to the outline along which a thumbnail is cut out.
fn cut_out_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    return geo.dist - 0.2;
}

fn scenery_colour(geo: BoardGeometry, tray: TrayGeometry) -> vec3<f32> {
    let shadow = geo.shadow_distance - 0.2;
    var colour = paper(geo) * (1.0 - 0.27 * max(falloff(-0.1, 0.24, shadow), falloff(-0.15, 0.3, tray.shadow)));
    colour = mix(colour, board_colour(geo), coverage(cut_out_distance(geo, tray), geo.pixel));
    return mix(colour, tray_colour(tray), coverage(tray.edge, tray.pixel));
}

// High in contrast: slate-blue tiles in a frame of ink, on dotted paper.
#import alquerque::common::{rgb, coverage, falloff, bump, slope_light}
#import alquerque::geometry::{BoardGeometry, TrayGeometry}

const LINE_WOBBLE: f32 = 0.0;
const PROP_SHADOW: vec2<f32> = vec2(0.05, -0.08);
const INK: u32 = 0x1c2637u;
// Midway between white and black in contrast, so both sides stand out equally.
const TILE: u32 = 0x5f789bu;

fn paper(geo: BoardGeometry) -> vec3<f32> {
    let colour = mix(rgb(0xf6f8fau), rgb(0xdfe5edu), smoothstep(0.1, 0.75, length(geo.window_position - vec2(-0.05, 0.1))));
    let in_grid = (fract(geo.ground_position / 0.24 + 0.5) - 0.5) * 24.0;
    return colour * (1.0 - 0.15 * falloff(0.6, 1.7, length(in_grid)));
}

fn board_colour(geo: BoardGeometry) -> vec3<f32> {
    let pixel = geo.pixel;
    let line = length(geo.line) - max(0.017, 0.95 * pixel);
    let field = geo.mitred_distance + 0.19;
    // The lines part the field into flat tiles, each with a pale edge that sharpens the ink.
    let marks = min(line, length(geo.point) - max(0.082, 3.6 * pixel));
    var colour = mix(rgb(TILE), rgb(0xa9bedau), 0.45 * coverage(marks - 0.009, pixel) * falloff(0.01, 0.025, pixel));
    colour = mix(colour, rgb(0x080c14u), coverage(marks, pixel));
    colour = mix(colour, vec3(1.0), coverage(length(geo.point) - max(0.04, 1.6 * pixel), pixel));

    var frame = rgb(INK) * (1.25 + 0.35 * dot(geo.board_uv, vec2(-0.6, 0.8)));
    frame *= 1.0 + (0.9 + 1.3 * slope_light(geo.outward)) * smoothstep(0.165, 0.2, geo.dist);
    frame = mix(frame, rgb(0x62748fu), coverage(distance(geo.p, geo.tile) - 0.02, pixel) * f32(!geo.has_coordinate));
    colour = mix(colour, frame, coverage(-field, pixel));
    return mix(colour, vec3(0.9), coverage(abs(field) - 0.007, pixel));
}

fn tray_colour(tray: TrayGeometry) -> vec3<f32> {
    let r = length(tray.dimple);
    var colour = rgb(TILE) * (1.1 - 0.3 * slope_light(tray.dimple) * bump(r - 1.05, 0.2));
    colour = mix(colour, rgb(TILE) * (0.75 - 0.26 * slope_light(tray.dimple) * r * r), coverage(r - 1.0, tray.dimple_pixel));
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

fn prop_colour(p: vec2<f32>, index: u32, pixel: f32) -> vec4<f32> {
    return vec4(0.0);
}

// Bakes the ground, the board and the trays for the whole window, or the board alone for a thumbnail.
// One unit is the distance between neighbouring points on the square board.
#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput
#import alquerque::common::{TAU, coverage, rotate, from_segment, rounded_box, noise}
#import alquerque::geometry::{BoardGeometry, TrayGeometry, board_edge}
// src/app/board/shaders.rs prepends the imports from the theme's table.wgsl, which docs/tables.md lists.

// Every board is its own mirror image, so only what touches its upper right quarter is listed.
struct Board {
    // Both ends of each line.
    lines: array<vec4<f32>, 32>,
    // Points, corners and coordinates use only x and y.
    points: array<vec4<f32>, 32>,
    corners: array<vec4<f32>, 32>,
    // Labels are listed for the whole board.
    coordinates: array<vec4<f32>, 32>,
    // The lengths of the four lists above.
    counts: vec4<u32>,
}

struct Trays {
    // The centre of each tray, and the direction of its long axis.
    axes: array<vec4<f32>, 2>,
    // The first and the last slot of each tray.
    end_slots: array<vec4<f32>, 2>,
    size: vec2<f32>,
    pitch: f32,
    count: u32,
}

struct Scenery {
    board: Board,
    trays: Trays,
    // The window's corners.
    upper_left: vec2<f32>,
    lower_right: vec2<f32>,
    // The range of ground luminance on which text is legible.
    luminance_range: vec2<f32>,
    // Pixels per board unit, and how much the ground is enlarged on a large screen.
    spacing: f32,
    zoom: f32,
    // 1 for a thumbnail, which has no ground.
    is_cut_out: u32,
}

@group(0) @binding(0) var<uniform> scenery: Scenery;

fn quadrant_sign(p: vec2<f32>) -> vec2<f32> {
    return select(vec2(1.0), vec2(-1.0), p < vec2(0.0));
}

fn shorter(a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    return select(a, b, dot(b, b) < dot(a, a));
}

fn from_line(p: vec2<f32>) -> vec2<f32> {
    var offset = vec2(9.0);
    for (var index = 0u; index < scenery.board.counts.x; index++) {
        offset = shorter(offset, from_segment(abs(p), scenery.board.lines[index].xy, scenery.board.lines[index].zw));
    }
    return offset * quadrant_sign(p);
}

fn from_point(p: vec2<f32>) -> vec2<f32> {
    var offset = vec2(9.0);
    for (var index = 0u; index < scenery.board.counts.y; index++) {
        offset = shorter(offset, abs(p) - scenery.board.points[index].xy);
    }
    return offset * quadrant_sign(p);
}

fn is_at_coordinate(p: vec2<f32>) -> bool {
    var offset = vec2(9.0);
    for (var index = 0u; index < scenery.board.counts.w; index++) {
        offset = shorter(offset, p - scenery.board.coordinates[index].xy);
    }
    return length(offset) < 0.22;
}

// Fills in the fields that depend on the nearest strip of the frame.
fn frame_geometry(p: vec2<f32>) -> BoardGeometry {
    let q = abs(p);
    var geo: BoardGeometry;
    var nearest = 1u;
    var best_rank = 9999.0;
    var half_size = vec2(0.0);
    for (var index = 1u; index < scenery.board.counts.z; index++) {
        let a = scenery.board.corners[index - 1u].xy;
        let b = scenery.board.corners[index].xy;
        half_size = max(half_size, b);
        let along = normalize(b - a);
        let across = dot(q - a, vec2(along.y, -along.x));
        let dist = length(from_segment(q, a, b));
        // Past a corner two strips are equally near, and the mitre decides.
        let rank = dist - 0.01 * abs(across);
        if rank < best_rank {
            best_rank = rank;
            nearest = index;
            geo.mitred_distance = across;
            geo.dist = dist * sign(across);
        }
    }
    let start = scenery.board.corners[nearest - 1u].xy;
    let end = scenery.board.corners[nearest].xy;
    let along = normalize(end - start);
    let tiles = max(round(distance(start, end) / 0.33), 1.0);
    let index = clamp(round(dot(q - start, along) / distance(start, end) * tiles), 0.0, tiles);
    geo.p = p;
    geo.board_uv = p / (half_size + 0.2);
    geo.outward = vec2(along.y, -along.x) * quadrant_sign(p);
    geo.corner = min(distance(q, start), distance(q, end));
    geo.tile = mix(start, end, index / tiles) * quadrant_sign(p);
    return geo;
}

// Averaging the distance round a circle rounds the corners, and leaves straight edges in place.
fn smooth_distance(p: vec2<f32>) -> f32 {
    var sum = 0.0;
    for (var index = 0.0; index < 7.0; index += 1.0) {
        sum += frame_geometry(p + rotate(vec2(0.55, 0.0), 0.3 + index * TAU / 7.0)).dist;
    }
    return sum / 7.0;
}

fn board_geometry(p: vec2<f32>, pixel: f32) -> BoardGeometry {
    var geo = frame_geometry(p);
    geo.pixel = pixel;
    geo.ground_position = p * scenery.spacing / (100.0 * scenery.zoom);
    geo.window_position = p / distance(scenery.upper_left, scenery.lower_right);
    geo.smooth_distance = smooth_distance(p);
    geo.shadow_distance = frame_geometry(p - vec2(0.03, -0.06)).dist;
    geo.line = vec2(9.0);
    geo.point = vec2(9.0);
    if geo.dist < 0.3 {
        let wobble = vec2(noise(p * 1.9 + 3.0), noise(p * 1.9 + 41.0)) - 0.5;
        geo.line = from_line(p + wobble * LINE_WOBBLE);
        geo.point = from_point(p);
        geo.has_coordinate = is_at_coordinate(geo.tile);
    }
    return geo;
}

fn tray_position(p: vec2<f32>, index: u32) -> vec2<f32> {
    let axis = scenery.trays.axes[index];
    let along = vec2(dot(p - axis.xy, axis.zw), dot(p - axis.xy, vec2(-axis.w, axis.z)));
    return along / scenery.trays.size.y;
}

fn tray_edge(p: vec2<f32>, index: u32) -> f32 {
    let ends = scenery.trays.end_slots[index];
    // However closely the pieces lie, the tray encloses the first and the last.
    let size = scenery.trays.size;
    let extent = max(size.x / size.y, distance(ends.xy, ends.zw) / size.y + 1.04);
    return rounded_box(tray_position(p, index), vec2(extent, 1.0) / 2.0, 0.36);
}

fn tray_geometry(p: vec2<f32>, pixel: f32) -> TrayGeometry {
    if scenery.trays.count == 0u {
        return TrayGeometry(vec2(0.0), 99.0, 99.0, vec2(1.0), vec2(9.0), 1.0, 1.0, 1.0);
    }
    let index = u32(tray_edge(p, 1u) < tray_edge(p, 0u));
    let width = scenery.trays.size.y;
    let pitch = scenery.trays.pitch;
    let ends = scenery.trays.end_slots[index];
    let on_axis = p - from_segment(p, ends.xy, ends.zw);
    let slot = ends.xy + normalize(ends.zw - ends.xy) * pitch * round(distance(on_axis, ends.xy) / pitch);
    let radius = min(0.31 * width, 0.43 * pitch);
    let edge = tray_edge(p, index);
    let nearby = vec2(tray_edge(p + vec2(pixel, 0.0), index), tray_edge(p + vec2(0.0, pixel), index));
    let shadow = tray_edge(p - vec2(0.04, -0.09) * width, index);
    return TrayGeometry(tray_position(p, index), edge, shadow, nearby - edge, (p - slot) / radius, pixel / radius, pixel / width, width);
}

// Text may be drawn anywhere on the ground, so the ground must never be too light or too dark.
fn clamp_luminance(colour: vec3<f32>) -> vec3<f32> {
    let luminance = max(dot(colour, vec3(0.2126, 0.7152, 0.0722)), 0.0001);
    return colour * clamp(luminance, scenery.luminance_range.x, scenery.luminance_range.y) / luminance;
}

@fragment
fn fragment(screen: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let p = mix(scenery.upper_left, scenery.lower_right, screen.uv);
    // Lines are kept a few pixels wide, and without a limit they would fill a small thumbnail.
    let pixel = min(fwidth(p.x), 0.03);
    let geo = board_geometry(p, pixel);
    let tray = tray_geometry(p, pixel);
    let colour = saturate(scenery_colour(geo, tray));
    if scenery.is_cut_out != 0u {
        return vec4(colour, 1.0) * coverage(cut_out_distance(geo, tray), pixel);
    }
    let is_covered = coverage(min(board_edge(geo), tray.edge * tray.width) - 0.5 * pixel, pixel);
    return vec4(mix(clamp_luminance(colour), colour, is_covered), 1.0);
}

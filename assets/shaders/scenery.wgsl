// The ground, the board and the trays, baked once for the whole window, or the board for a diagram.
// One unit is the distance between neighbouring points on the square.
#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput
#import alquerque::common::{TAU, cover, turned, from_segment, rounded_box}
#import alquerque::site::{Site, Tray, board_edge}
// `paint` and `silhouette` are the theme's: src/app/board/shaders.rs imports them.
#ifdef COMOROS
#import alquerque::comoros::wobble
#endif

// Every board is its own mirror image, so only what touches its upper right quarter is listed.
struct Board {
    // Both ends of each.
    lines: array<vec4<f32>, 32>,
    // These three use x and y alone.
    points: array<vec4<f32>, 32>,
    corners: array<vec4<f32>, 32>,
    // All over the board.
    labels: array<vec4<f32>, 32>,
    // How many there are of each of the four.
    counts: vec4<u32>,
}

struct Trays {
    // The middle of each, and the way along it.
    places: array<vec4<f32>, 2>,
    // The first and the last slot of each.
    end_slots: array<vec4<f32>, 2>,
    size: vec2<f32>,
    pitch: f32,
    count: u32,
}

struct Scenery {
    board: Board,
    trays: Trays,
    dye: vec4<f32>,
    // The window's corners.
    upper_left: vec2<f32>,
    lower_right: vec2<f32>,
    // The least and the greatest luminance on which words can be read.
    legible: vec2<f32>,
    // The pixels in a unit, and how much the ground is enlarged on a large screen.
    spacing: f32,
    zoom: f32,
    // Whether the ground is left out.
    is_cut_out: u32,
}

@group(0) @binding(0) var<uniform> scenery: Scenery;

fn quarter_of(p: vec2<f32>) -> vec2<f32> {
    return select(vec2(1.0), vec2(-1.0), p < vec2(0.0));
}

fn shorter(a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    return select(a, b, dot(b, b) < dot(a, a));
}

fn from_line(p: vec2<f32>) -> vec2<f32> {
    var away = vec2(9.0);
    for (var index = 0u; index < scenery.board.counts.x; index++) {
        away = shorter(away, from_segment(abs(p), scenery.board.lines[index].xy, scenery.board.lines[index].zw));
    }
    return away * quarter_of(p);
}

fn from_point(p: vec2<f32>) -> vec2<f32> {
    var away = vec2(9.0);
    for (var index = 0u; index < scenery.board.counts.y; index++) {
        away = shorter(away, abs(p) - scenery.board.points[index].xy);
    }
    return away * quarter_of(p);
}

fn is_at_label(p: vec2<f32>) -> bool {
    var away = vec2(9.0);
    for (var index = 0u; index < scenery.board.counts.w; index++) {
        away = shorter(away, p - scenery.board.labels[index].xy);
    }
    return length(away) < 0.22;
}

// Fills in what concerns the nearest strip of the frame.
fn beside_frame(p: vec2<f32>) -> Site {
    let q = abs(p);
    var site: Site;
    var nearest = 1u;
    var least = 9999.0;
    var reach = vec2(0.0);
    for (var index = 1u; index < scenery.board.counts.z; index++) {
        let a = scenery.board.corners[index - 1u].xy;
        let b = scenery.board.corners[index].xy;
        reach = max(reach, b);
        let along = normalize(b - a);
        let across = dot(q - a, vec2(along.y, -along.x));
        let gap = length(from_segment(q, a, b));
        // Past a corner two strips are equally near, and the mitre decides.
        let rank = gap - 0.01 * abs(across);
        if rank < least {
            least = rank;
            nearest = index;
            site.outside = across;
            site.gap = gap * sign(across);
        }
    }
    let start = scenery.board.corners[nearest - 1u].xy;
    let end = scenery.board.corners[nearest].xy;
    let along = normalize(end - start);
    let tiles = max(round(distance(start, end) / 0.33), 1.0);
    let index = clamp(round(dot(q - start, along) / distance(start, end) * tiles), 0.0, tiles);
    site.p = p;
    site.part = p / (reach + 0.2);
    site.outward = vec2(along.y, -along.x) * quarter_of(p);
    site.corner = min(distance(q, start), distance(q, end));
    site.tile = mix(start, end, index / tiles) * quarter_of(p);
    return site;
}

// The mean round a circle, which leaves a straight edge where it is.
fn worn_gap(p: vec2<f32>) -> f32 {
    var sum = 0.0;
    for (var index = 0.0; index < 7.0; index += 1.0) {
        sum += beside_frame(p + turned(vec2(0.55, 0.0), 0.3 + index * TAU / 7.0)).gap;
    }
    return sum / 7.0;
}

fn survey(p: vec2<f32>, pixel: f32) -> Site {
    var site = beside_frame(p);
    site.pixel = pixel;
    site.dye = scenery.dye;
    site.on_ground = p * scenery.spacing / (100.0 * scenery.zoom);
    site.in_window = p / distance(scenery.upper_left, scenery.lower_right);
#ifdef COMOROS
    site.worn_gap = worn_gap(p);
#else
    site.shadow_gap = beside_frame(p - vec2(0.03, -0.06)).gap;
#endif
    site.line = vec2(9.0);
    site.point = vec2(9.0);
    if site.gap < 0.3 {
#ifdef COMOROS
        site.line = from_line(p + wobble(p));
#else
        site.line = from_line(p);
#endif
        site.point = from_point(p);
        site.has_label = is_at_label(site.tile);
    }
    return site;
}

fn along_tray(p: vec2<f32>, index: u32) -> vec2<f32> {
    let place = scenery.trays.places[index];
    let along = vec2(dot(p - place.xy, place.zw), dot(p - place.xy, vec2(-place.w, place.z)));
    return along / scenery.trays.size.y;
}

fn tray_edge(p: vec2<f32>, index: u32) -> f32 {
    let ends = scenery.trays.end_slots[index];
    // However closely the pieces lie, the first and the last are inside.
    let size = scenery.trays.size;
    let extent = max(size.x / size.y, distance(ends.xy, ends.zw) / size.y + 1.04);
    return rounded_box(along_tray(p, index), vec2(extent, 1.0) / 2.0, 0.36);
}

fn nearer_tray(p: vec2<f32>, pixel: f32) -> Tray {
    if scenery.trays.count == 0u {
        return Tray(vec2(0.0), 99.0, 99.0, vec2(1.0), vec2(9.0), 1.0, 1.0, 1.0);
    }
    let index = u32(tray_edge(p, 1u) < tray_edge(p, 0u));
    let width = scenery.trays.size.y;
    let pitch = scenery.trays.pitch;
    let ends = scenery.trays.end_slots[index];
    let foot = p - from_segment(p, ends.xy, ends.zw);
    let slot = ends.xy + normalize(ends.zw - ends.xy) * pitch * round(distance(foot, ends.xy) / pitch);
    let radius = min(0.31 * width, 0.43 * pitch);
    let edge = tray_edge(p, index);
    let nearby = vec2(tray_edge(p + vec2(pixel, 0.0), index), tray_edge(p + vec2(0.0, pixel), index));
    let shadow = tray_edge(p - vec2(0.04, -0.09) * width, index);
    return Tray(along_tray(p, index), edge, shadow, nearby - edge, (p - slot) / radius, pixel / radius, pixel / width, width);
}

// Words may be written anywhere on the ground, so it is never too light or too dark for them.
fn kept_legible(colour: vec3<f32>) -> vec3<f32> {
    let luminance = max(dot(colour, vec3(0.2126, 0.7152, 0.0722)), 0.0001);
    return colour * clamp(luminance, scenery.legible.x, scenery.legible.y) / luminance;
}

@fragment
fn fragment(screen: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let p = mix(scenery.upper_left, scenery.lower_right, screen.uv);
    let pixel = fwidth(p.x);
    let site = survey(p, pixel);
    let tray = nearer_tray(p, pixel);
    let colour = saturate(paint(site, tray));
    if scenery.is_cut_out != 0u {
        return vec4(colour, 1.0) * cover(silhouette(site, tray), pixel);
    }
    let is_covered = cover(min(board_edge(site), tray.edge * tray.width) - 0.5 * pixel, pixel);
    return vec4(mix(kept_legible(colour), colour, is_covered), 1.0);
}

// The board. One unit is the distance between neighbouring points on the square.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import alquerque::common::{Site, from_segment}
#import alquerque::andalus
#import alquerque::comoros
#import alquerque::plain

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
    size: vec2<f32>,
    // In the order of `Theme` in settings.rs.
    theme: u32,
    unused: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> board: Board;

fn quarter_of(p: vec2<f32>) -> vec2<f32> {
    return select(vec2(1.0), vec2(-1.0), p < vec2(0.0));
}

fn shorter(a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    return select(a, b, dot(b, b) < dot(a, a));
}

fn from_line(p: vec2<f32>) -> vec2<f32> {
    var away = vec2(9.0);
    for (var index = 0u; index < board.counts.x; index++) {
        away = shorter(away, from_segment(abs(p), board.lines[index].xy, board.lines[index].zw));
    }
    return away * quarter_of(p);
}

fn from_point(p: vec2<f32>) -> vec2<f32> {
    var away = vec2(9.0);
    for (var index = 0u; index < board.counts.y; index++) {
        away = shorter(away, abs(p) - board.points[index].xy);
    }
    return away * quarter_of(p);
}

fn is_at_label(p: vec2<f32>) -> bool {
    var away = vec2(9.0);
    for (var index = 0u; index < board.counts.w; index++) {
        away = shorter(away, p - board.labels[index].xy);
    }
    return length(away) < 0.22;
}

fn bend_at(corner: u32) -> f32 {
    let index = clamp(corner, 1u, board.counts.z - 2u);
    let before = normalize(board.corners[index].xy - board.corners[index - 1u].xy);
    let after = normalize(board.corners[index + 1u].xy - board.corners[index].xy);
    return before.x * after.y - before.y * after.x;
}

// Fills in what concerns the nearest strip of the frame.
fn beside_frame(p: vec2<f32>) -> Site {
    let q = abs(p);
    var site: Site;
    var nearest = 1u;
    var least = 99.0;
    for (var index = 1u; index < board.counts.z; index++) {
        let a = board.corners[index - 1u].xy;
        let b = board.corners[index].xy;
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
    let start = board.corners[nearest - 1u].xy;
    let end = board.corners[nearest].xy;
    let along = normalize(end - start);
    let tiles = max(round(distance(start, end) / 0.33), 1.0);
    let index = clamp(round(dot(q - start, along) / distance(start, end) * tiles), 0.0, tiles);
    site.p = p;
    site.part = p / (board.size * 0.5 - 0.3);
    site.outward = vec2(along.y, -along.x) * quarter_of(p);
    site.corner = min(distance(q, start), distance(q, end));
    site.bend = bend_at(nearest - u32(distance(q, start) < distance(q, end)));
    site.tile = mix(start, end, index / tiles) * quarter_of(p);
    return site;
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let p = (mesh.uv - 0.5) * vec2(1.0, -1.0) * board.size;
    let pixel = fwidth(p.x);
    var site = beside_frame(p);
    var drawn = p;
    if board.theme == 1u {
        drawn += comoros::wobble(p);
    }
    site.line = from_line(drawn);
    site.point = from_point(p);
    switch board.theme {
        case 1u: { return comoros::board(site, pixel); }
        case 2u: { return plain::board(site, pixel); }
        default: { return andalus::board(site, abs(site.outside) < 0.15 && !is_at_label(site.tile), pixel); }
    }
}

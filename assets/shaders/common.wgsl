// Shapes and noise. A shape is a signed distance: negative inside, so its edge is smooth at any size.
#define_import_path alquerque::common

const TAU: f32 = 6.2831853;
// Towards the lamp, which hangs above the upper left of the screen.
const LIGHT: vec3<f32> = vec3(-0.42, 0.56, 0.714);

// A place on the board, and what is near it.
struct Site {
    p: vec2<f32>,
    // The same, with the board running from -1 to 1.
    part: vec2<f32>,
    // To here, from the nearest line and from the nearest point.
    line: vec2<f32>,
    point: vec2<f32>,
    // How far it is outside the middle of the frame: with mitred corners, and with round ones.
    outside: f32,
    gap: f32,
    outward: vec2<f32>,
    // How far the frame's nearest corner is, and its sine: 1 for a square's, and negative in a notch.
    corner: f32,
    bend: f32,
    // The middle of the nearest of the tiles that run round the frame.
    tile: vec2<f32>,
}

// The outer edge of the frame, with its corners eased.
fn board_edge(site: Site) -> f32 {
    return max(site.outside - 0.2, site.gap - 0.245);
}

// A colour written as 0xRRGGBB, in linear light.
fn rgb(hex: u32) -> vec3<f32> {
    let bytes = vec3(f32((hex >> 16u) & 255u), f32((hex >> 8u) & 255u), f32(hex & 255u));
    return pow(bytes / 255.0, vec3(2.2));
}

// How much of a pixel a shape covers.
fn cover(gap: f32, pixel: f32) -> f32 {
    return saturate(0.5 - gap / pixel);
}

// One layer on top of another. Alpha is not premultiplied.
fn over(below: vec4<f32>, colour: vec3<f32>, alpha: f32) -> vec4<f32> {
    let total = alpha + below.a * (1.0 - alpha);
    return vec4(mix(below.rgb, colour, alpha / max(total, 0.0001)), total);
}

fn turned(p: vec2<f32>, angle: f32) -> vec2<f32> {
    return vec2(p.x * cos(angle) - p.y * sin(angle), p.x * sin(angle) + p.y * cos(angle));
}

// From the nearest point of a segment to `p`.
fn from_segment(p: vec2<f32>, a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    let along = b - a;
    return p - a - along * saturate(dot(p - a, along) / max(dot(along, along), 0.000001));
}

fn rounded_box(p: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let q = abs(p) - half_size + radius;
    return length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

// Two squares, one of them turned: the eight-pointed star of Andalusian tiles.
fn star(p: vec2<f32>, half_side: f32) -> f32 {
    let q = abs(p);
    return min(max(q.x, q.y), (q.x + q.y) * 0.70711) - half_side;
}

// A crown with three points, a little over 1 wide.
fn crown(p: vec2<f32>) -> f32 {
    let q = vec2(abs(p.x), p.y);
    let middle = dot(q - vec2(0.0, 0.46), vec2(0.9, 0.436));
    let side = dot(q - vec2(0.56, 0.32), vec2(-0.66, 0.751));
    let flank = dot(q - vec2(0.56, 0.32), vec2(0.968, -0.25));
    let body = max(max(min(middle, side), flank), -0.24 - q.y);
    let pearls = min(length(q - vec2(0.0, 0.46)), length(q - vec2(0.55, 0.31))) - 0.085;
    return min(min(body, pearls), rounded_box(q + vec2(0.0, 0.365), vec2(0.42, 0.065), 0.04));
}

fn hash(cell: vec2<f32>) -> f32 {
    var mixed = fract(cell.xyx * vec3(0.1137, 0.1379, 0.0973));
    mixed += dot(mixed, mixed.yzx + 19.19);
    return fract((mixed.x + mixed.y) * mixed.z);
}

// Smooth noise from 0 to 1, with features about 1 apart.
fn noise(p: vec2<f32>) -> f32 {
    let cell = floor(p);
    let t = smoothstep(vec2(0.0), vec2(1.0), p - cell);
    let low = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), t.x);
    let high = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), t.x);
    return mix(low, high, t.y);
}

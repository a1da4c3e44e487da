// Shapes and noise. A shape is a signed distance: negative inside, so its edge is smooth at any size.
#define_import_path alquerque::common

const TAU: f32 = 6.2831853;
// Towards the lamp, which hangs above the upper left of the screen.
const LIGHT: vec3<f32> = vec3(-0.42, 0.56, 0.714);

// A colour written as 0xRRGGBB, in linear light.
fn rgb(hex: u32) -> vec3<f32> {
    let bytes = vec3(f32((hex >> 16u) & 255u), f32((hex >> 8u) & 255u), f32(hex & 255u));
    return pow(bytes / 255.0, vec3(2.2));
}

// How much of a pixel a shape covers.
fn cover(gap: f32, pixel: f32) -> f32 {
    return saturate(0.5 - gap / pixel);
}

// 1 up to `start`, easing to 0 at `end`.
fn fall(start: f32, end: f32, x: f32) -> f32 {
    return 1.0 - smoothstep(start, end, x);
}

// 1 at 0, easing to 0 at `width` on either side.
fn ridge(x: f32, width: f32) -> f32 {
    return fall(0.0, width, abs(x));
}

// How squarely a slope that falls this way faces the lamp, from -1 to 1.
fn facing(downhill: vec2<f32>) -> f32 {
    return dot(downhill / max(length(downhill), 0.0001), normalize(LIGHT.xy));
}

// The lamp's reflection in a polished surface.
fn gloss(normal: vec3<f32>, polish: f32) -> f32 {
    return pow(max(dot(normal, normalize(LIGHT + vec3(0.0, 0.0, 1.0))), 0.0), polish);
}

// The height of a rounded edge, from 0 at a shape's outline to 1 at `width` inside it.
fn bevel(gap: f32, width: f32) -> f32 {
    let out = saturate(1.0 + gap / width);
    return sqrt(1.0 - out * out);
}

// The union of two shapes, with the angle between them filled in.
fn melt(a: f32, b: f32, fillet: f32) -> f32 {
    let overlap = max(fillet - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * fillet);
}

// Folds the plane into one of `count` equal sectors, which lies along x.
fn sector(p: vec2<f32>, count: f32) -> vec2<f32> {
    let angle = (fract(atan2(p.y, p.x + 0.00001) * count / TAU + 0.5) - 0.5) * TAU / count;
    return length(p) * vec2(cos(angle), abs(sin(angle)));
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

// How far it is to the nearest, and to the second nearest, of seeds scattered about 1 apart.
fn scatter(p: vec2<f32>) -> vec2<f32> {
    var nearest = vec2(9.0);
    for (var index = 0; index < 9; index++) {
        let cell = floor(p) + vec2(f32(index % 3), f32(index / 3)) - 1.0;
        let gap = distance(p, cell + 0.1 + 0.8 * vec2(hash(cell), hash(cell + 57.0)));
        nearest = vec2(min(nearest.x, gap), min(nearest.y, max(nearest.x, gap)));
    }
    return nearest;
}

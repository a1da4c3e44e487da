// Shapes and noise. A shape is a signed distance function (negative inside), so edges are smooth at any size.
#define_import_path alquerque::common

const TAU: f32 = 6.2831853;
// The direction of the light, which is above the upper left of the screen.
const LIGHT: vec3<f32> = vec3(-0.42, 0.56, 0.714);

// Converts an sRGB colour written as 0xRRGGBB to linear RGB.
fn rgb(hex: u32) -> vec3<f32> {
    let bytes = vec3(f32((hex >> 16u) & 255u), f32((hex >> 8u) & 255u), f32(hex & 255u));
    return pow(bytes / 255.0, vec3(2.2));
}

// How much of a pixel a shape covers.
fn coverage(dist: f32, pixel: f32) -> f32 {
    return saturate(0.5 - dist / pixel);
}

// 1 up to `start`, easing to 0 at `end`.
fn falloff(start: f32, end: f32, x: f32) -> f32 {
    return 1.0 - smoothstep(start, end, x);
}

// 1 at 0, easing to 0 at `width` on either side.
fn bump(x: f32, width: f32) -> f32 {
    return falloff(0.0, width, abs(x));
}

// How directly a slope faces the light, from -1 to 1.
fn slope_light(downhill: vec2<f32>) -> f32 {
    return dot(downhill / max(length(downhill), 0.0001), normalize(LIGHT.xy));
}

fn specular(normal: vec3<f32>, shininess: f32) -> f32 {
    return pow(max(dot(normal, normalize(LIGHT + vec3(0.0, 0.0, 1.0))), 0.0), shininess);
}

// The height of a rounded edge, from 0 at a shape's outline to 1 at `width` inside it.
fn bevel(dist: f32, width: f32) -> f32 {
    let out = saturate(1.0 + dist / width);
    return sqrt(1.0 - out * out);
}

// The union of two shapes, with the angle between them filled in.
fn smooth_min(a: f32, b: f32, fillet: f32) -> f32 {
    let overlap = max(fillet - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * fillet);
}

// Folds the plane into one of `count` equal sectors, which lies along x.
fn fold_sector(p: vec2<f32>, count: f32) -> vec2<f32> {
    let angle = (fract(atan2(p.y, p.x + 0.00001) * count / TAU + 0.5) - 0.5) * TAU / count;
    return length(p) * vec2(cos(angle), abs(sin(angle)));
}

// Composites a colour over `below`. Alpha is not premultiplied.
fn over(below: vec4<f32>, colour: vec3<f32>, alpha: f32) -> vec4<f32> {
    let total = alpha + below.a * (1.0 - alpha);
    return vec4(mix(below.rgb, colour, alpha / max(total, 0.0001)), total);
}

fn rotate(p: vec2<f32>, angle: f32) -> vec2<f32> {
    return vec2(p.x * cos(angle) - p.y * sin(angle), p.x * sin(angle) + p.y * cos(angle));
}

// The vector from the nearest point of a segment to `p`.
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

// The distances to the nearest and second nearest of random seeds that are about 1 apart.
fn voronoi(p: vec2<f32>) -> vec2<f32> {
    var nearest = vec2(9.0);
    for (var index = 0; index < 9; index++) {
        let cell = floor(p) + vec2(f32(index % 3), f32(index / 3)) - 1.0;
        let dist = distance(p, cell + 0.1 + 0.8 * vec2(hash(cell), hash(cell + 57.0)));
        nearest = vec2(min(nearest.x, dist), min(nearest.y, max(nearest.x, dist)));
    }
    return nearest;
}

// Noise with `scale` features to a unit, which fades to its average where they are finer than a pixel.
fn grain(p: vec2<f32>, scale: f32, pixel: f32) -> f32 {
    return mix(noise(rotate(p, scale) * scale), 0.5, smoothstep(0.6, 2.0, pixel * scale));
}

// The normal of a rounded thing, where `p` runs from 0 on top to a length of 1 at its side.
fn dome(p: vec2<f32>) -> vec3<f32> {
    return normalize(vec3(p, sqrt(max(1.0 - dot(p, p), 0.02))));
}

// Composites a thing whose outline is at `dist` = 0, with a little shadow on whatever it lies on.
fn lay_over(below: vec4<f32>, colour: vec3<f32>, dist: f32, pixel: f32) -> vec4<f32> {
    return over(vec4(below.rgb * (1.0 - 0.5 * falloff(0.0, 0.07, dist)), below.a), colour, coverage(dist, pixel));
}

fn gold(p: vec2<f32>) -> vec3<f32> {
    return mix(rgb(0xc88c24u), rgb(0xffe590u), 0.5 + 0.5 * sin(dot(p, LIGHT.xy) * 5.0 + 0.6));
}

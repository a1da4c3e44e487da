// Marks and particles: one shape in one colour. The numbers match `Shape` in materials.rs.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import alquerque::common::{TAU, coverage, over, from_segment, rounded_box, star, crown, fold_sector}
#import alquerque::hand::{hand_edge, hand_creases}

struct Shape {
    colour: vec4<f32>,
    // The whole quad, of which MARGIN on every side is left for soft edges.
    size: vec2<f32>,
    kind: u32,
    stroke: f32,
    // A rim that keeps the shape visible on any background.
    outline: vec4<f32>,
}

const MARGIN: f32 = 0.05;

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> shape: Shape;

fn arrow(p: vec2<f32>, half_size: vec2<f32>, dashes: f32) -> f32 {
    let neck = half_size.x - half_size.y * 1.7;
    let head = max(dot(vec2(p.x - half_size.x, abs(p.y)), vec2(0.507, 0.862)), neck - p.x);
    let shaft = length(from_segment(p, vec2(shape.stroke - half_size.x, 0.0), vec2(neck, 0.0))) - shape.stroke;
    let gaps = (abs(fract((neck - p.x) / 0.2 + 0.3) - 0.5) - 0.32) * 0.2;
    return min(head, max(shaft, mix(-1.0, gaps, dashes)));
}

fn chevrons(p: vec2<f32>, half_size: vec2<f32>) -> f32 {
    let count = max(round(half_size.x / 0.105), 1.0);
    let pitch = 2.0 * half_size.x / count;
    let index = clamp(floor((p.x + half_size.x) / pitch), 0.0, count - 1.0);
    let q = vec2(p.x + half_size.x - (index + 0.5) * pitch, abs(p.y));
    return length(from_segment(q, vec2(0.03, 0.0), vec2(-0.03, half_size.y - shape.stroke))) - shape.stroke;
}

fn sun(p: vec2<f32>, radius: f32) -> f32 {
    let point = dot(fold_sector(p, 8.0) - vec2(radius, 0.0), vec2(0.6, 0.8));
    return max(min(point, length(p) - radius * 0.87), radius * 0.79 - length(p));
}

// `taper` is 1 for a triangle, and 0 for a square.
fn flag(p: vec2<f32>, radius: f32, taper: f32) -> f32 {
    let pole_x = -0.6 * radius;
    let pole = length(from_segment(p, vec2(pole_x, shape.stroke - radius), vec2(pole_x, radius - shape.stroke))) - shape.stroke;
    let q = vec2(p.x - pole_x, abs(p.y - 0.45 * radius));
    let width = mix(1.2, 1.6, taper) * radius;
    let cloth = max(q.y - 0.5 * radius * (1.0 - taper * q.x / width), max(-q.x, q.x - width));
    return min(pole, cloth);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let p = (mesh.uv - 0.5) * vec2(1.0, -1.0) * shape.size;
    let pixel = length(dpdx(p));
    let half_size = shape.size * 0.5 - MARGIN;
    let radius = min(half_size.x, half_size.y);
    let q = abs(p);
    let ring = abs(length(p) - radius + shape.stroke) - shape.stroke;
    var dist = rounded_box(p, half_size, radius);
    var fade = 1.0;
    var rim_width = 0.012;
    var fill = shape.colour.rgb;
    switch shape.kind {
        case 1u: { dist = ring; }
        case 6u: { dist = (sqrt(q.x / radius) + sqrt(q.y / radius) - 1.0) * radius * 0.6; }
        case 7u: { fade = pow(saturate(1.0 - length(p / half_size)), 2.0); }
        case 10u: { fade = saturate(0.5 + 0.5 * p.x / half_size.x) * pow(saturate(1.0 - q.y / radius), 1.5); }
        case 15u: {
            let across = saturate(1.0 + dist / radius);
            let core = 1.0 - smoothstep(0.05, 0.22, across);
            fade = max(core, 0.85 * (1.0 - across) * (1.0 - across));
            fill = mix(fill, vec3(1.0), 0.7 * (1.0 - smoothstep(0.0, 0.13, across)));
        }
#ifdef DETAILED
        case 2u: { dist = max(ring, (abs(fract(atan2(p.y, p.x) * 10.0 / TAU) - 0.5) - 0.31) * radius * TAU / 10.0); }
        case 3u: { dist = length(from_segment(q, vec2(0.0), vec2(radius - shape.stroke))) - shape.stroke; }
        case 4u: { dist = arrow(p, half_size, 0.0); }
        case 5u: { dist = arrow(p, half_size, 1.0); }
        case 8u: { dist = star(p, radius * 0.7); }
        case 9u: {
            dist = crown(p / radius * 0.65) * radius / 0.65;
            // A bevel, and a band of light across the face.
            fill *= mix(0.45, 1.0, smoothstep(0.0, 0.14 * radius, -dist)) * (0.85 + 0.25 * p.y / radius);
            fill = mix(fill, vec3(1.0), 0.55 * (1.0 - smoothstep(0.0, 0.22, abs((p.x - 0.6 * p.y) / radius + 0.25))));
        }
        case 11u: { dist = max(abs(rounded_box(p, half_size - shape.stroke, 0.1)) - shape.stroke, radius * 0.55 - min(q.x, q.y)); }
        case 12u: { dist = chevrons(p, half_size); }
        case 13u: { dist = sun(p, radius); }
        case 14u: {
            dist = hand_edge(p);
            rim_width = 0.02;
            fill *= mix(0.62, 1.0, smoothstep(0.0, 0.06, -dist));
            fill = mix(fill, shape.outline.rgb, 0.8 * coverage(hand_creases(p) - 0.006, pixel));
            fade = smoothstep(-0.54, -0.3, p.y);
        }
        case 16u: { dist = max(dot(vec2(p.x - half_size.x, q.y), vec2(0.3, 0.954)), 0.5 * p.y - p.x - 0.6 * half_size.x); }
        case 17u: { dist = q.y - half_size.y * (1.0 - p.x * p.x / (half_size.x * half_size.x)); }
        case 18u: { dist = flag(p, radius, 1.0); }
        case 19u: { dist = flag(p, radius, 0.0); }
#endif
        default: {}
    }
    let rim = vec4(shape.outline.rgb, shape.outline.a * coverage(dist - max(rim_width, 0.7 * pixel), pixel));
    let colour = over(rim, fill, coverage(dist, pixel));
    return vec4(colour.rgb, colour.a * shape.colour.a * fade);
}

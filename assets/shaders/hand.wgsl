// A right hand that points up, in a square of side 1. Its fingertip is at (-0.1, 0.44).
#define_import_path alquerque::hand
#import alquerque::common::{from_segment, smooth_min, rounded_box}

fn capsule(p: vec2<f32>, start: vec2<f32>, end: vec2<f32>, radius: f32) -> f32 {
    return length(from_segment(p, start, end)) - radius;
}

fn hand_edge(p: vec2<f32>) -> f32 {
    let index = capsule(p, vec2(-0.1, 0.42), vec2(-0.09, -0.05), 0.066 - 0.02 * p.y);
    let middle = capsule(p, vec2(0.035, 0.125), vec2(0.035, -0.05), 0.064);
    let ring = capsule(p, vec2(0.155, 0.09), vec2(0.15, -0.05), 0.061);
    let little = capsule(p, vec2(0.268, 0.04), vec2(0.255, -0.12), 0.055);
    let palm = rounded_box(p - vec2(0.075, -0.16), vec2(0.23, 0.19), 0.16);
    let thumb = capsule(p, vec2(-0.3, -0.03), vec2(-0.11, -0.25), 0.058 - 0.08 * p.y);
    let wrist = capsule(p, vec2(0.075, -0.3), vec2(0.08, -0.7), 0.155);
    let fingers = min(min(index, middle), min(ring, little));
    return smooth_min(smooth_min(smooth_min(palm, wrist, 0.06), thumb, 0.03), fingers, 0.02);
}

// The distance to the lines between the fingers.
fn hand_creases(p: vec2<f32>) -> f32 {
    let first = capsule(p, vec2(-0.031, 0.14), vec2(-0.028, 0.0), 0.0);
    let second = capsule(p, vec2(0.097, 0.11), vec2(0.095, -0.01), 0.0);
    return min(min(first, second), capsule(p, vec2(0.214, 0.06), vec2(0.208, -0.04), 0.0));
}

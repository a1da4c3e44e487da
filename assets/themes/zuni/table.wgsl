// Lines scratched into a slab of cross-bedded sandstone, which catches the last sun above a desert floor in dusk.
#import alquerque::common::{TAU, rgb, coverage, falloff, bump, rotate, from_segment, rounded_box, fold_sector, hash, noise, lay_over, grain, dome}
#import alquerque::geometry::{BoardGeometry, TrayGeometry}

const LINE_WOBBLE: f32 = 0.022;
const PROP_SHADOW: vec2<f32> = vec2(0.26, -0.18);
// Towards the sun, along the ground.
const SUN: vec2<f32> = vec2(-0.82, 0.572);
// What the evening sky leaves of a colour in shadow.
const SHADE: vec3<f32> = vec3(0.12, 0.19, 0.72);
const GOLD: vec3<f32> = vec3(0.95, 0.58, 0.24);

fn signed_grain(p: vec2<f32>, scale: f32, pixel: f32) -> f32 {
    return grain(p, scale, pixel) - 0.5;
}

// How a rough surface leans to the sun.
fn raked(p: vec2<f32>, scale: f32, pixel: f32) -> f32 {
    return signed_grain(p, scale, pixel) - signed_grain(p + SUN * 0.4 / scale, scale, pixel);
}

// Noise that is straight between its corners, because stone breaks in facets.
fn facets(p: vec2<f32>) -> f32 {
    let cell = floor(p);
    let t = p - cell;
    let middle = hash(cell + select(vec2(0.0, 1.0), vec2(1.0, 0.0), t.x > t.y));
    return hash(cell) * (1.0 - max(t.x, t.y)) + middle * abs(t.x - t.y) + hash(cell + 1.0) * min(t.x, t.y);
}

fn fracture(p: vec2<f32>) -> f32 {
    return 0.72 * facets(rotate(p, 0.5)) + 0.22 * facets(rotate(p, 1.9) * 3.1) + 0.06 * facets(p * 9.0);
}

// Fossil dunes: each bed cuts off the curved layers of the one below. The colours differ in hue more than in lightness.
fn sandstone(p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let q = rotate(p, -0.3);
    let level = q.y * 0.62 + 0.5 * noise(q * vec2(0.3, 0.35) + 7.0) + 0.012 * noise(q * 6.0);
    let bed = floor(level);
    let up = level - bed;
    let lean = (fract(bed * 0.5) * 4.0 - 1.0) * (0.16 + 0.14 * hash(vec2(bed, 3.0)));
    let layer = 1.1 * sqrt(up + 0.12) + q.x * lean + 0.012 * signed_grain(p, 14.0, pixel);
    let band = noise(vec2(layer * 5.5, bed * 7.0));
    var colour = mix(rgb(0xa46648u), rgb(0xa46e44u), smoothstep(0.2, 0.5, band));
    colour = mix(colour, rgb(0x9c7650u), smoothstep(0.5, 0.8, band));
    let fine = (noise(vec2(layer * 24.0, bed)) - 0.5) + 0.7 * (noise(vec2(layer * 63.0, q.x)) - 0.5) * falloff(0.008, 0.025, pixel);
    colour *= 1.0 + fine * vec3(0.3, 0.44, 0.5) + 0.25 * bump(up - 0.02, 0.03) - 0.2 * bump(up - 0.99, 0.02);
    let rough = 0.3 * raked(p, 5.0, pixel) + 0.3 * raked(p, 17.0, pixel) + 0.55 * raked(p, 43.0, pixel);
    return colour * (1.0 + rough * vec3(0.85, 0.75, 0.35) + 0.3 * signed_grain(p, 85.0, pixel));
}

// Thin sheets have flaked off, and left steps that glint on one side and throw shadows on the other.
fn add_flakes(stone: vec3<f32>, p: vec2<f32>, depth: f32, pixel: f32) -> vec3<f32> {
    let q = vec2(0.5, 0.8);
    let soft = pixel * 1.6;
    let levels = vec3(0.33, 0.52, 0.7);
    let here = saturate((fracture(p * q + 11.0) - levels) / soft * 2.0);
    let sunward = saturate((fracture((p + SUN * (0.025 + 0.05 * depth)) * q + 11.0) - levels) / soft * 2.0);
    let step_up = dot(sunward - here, vec3(1.0));
    let shaded = stone * mix(vec3(1.0), SHADE + 0.1, saturate(step_up) * (0.45 + 0.4 * depth));
    return shaded * (0.94 + 0.04 * dot(here, vec3(1.0))) + GOLD * 0.13 * saturate(-step_up);
}

// Grooves and pecked cups: dark inside, with the wall that faces the sun alight.
fn add_grooves(stone: vec3<f32>, geo: BoardGeometry) -> vec3<f32> {
    let pecks = 0.018 * signed_grain(geo.p, 24.0, geo.pixel) + 0.01 * signed_grain(geo.p, 55.0, geo.pixel);
    let line = length(geo.line) - max(0.026, 1.5 * geo.pixel);
    let point = length(geo.point) - max(0.105, 4.6 * geo.pixel);
    let dist = min(line, point) + pecks;
    let offset = select(geo.line, geo.point, point < line);
    let far_side = -dot(offset / max(length(offset), 0.0001), SUN);
    // The tool slipped beside the groove, and bruised the stone pale.
    let slip = bump(geo.line.x - 0.7 * geo.line.y + 0.2 * (noise(geo.p * 1.4 + 30.0) - 0.5), 0.011) * falloff(0.02, 0.06, line);
    let bruise = falloff(0.0, 0.035, dist + 2.0 * pecks) * 0.2 + 0.35 * slip * falloff(0.01, 0.025, geo.pixel);
    var colour = mix(stone, rgb(0xe0b48au), bruise);
    colour = mix(colour, rgb(0x2a1a34u) * (1.0 + 40.0 * pecks), coverage(dist, geo.pixel));
    let wall = max(0.012, 0.7 * geo.pixel) + select(0.0, 0.02 * saturate(far_side), point < line);
    return mix(colour, rgb(0xffd699u), smoothstep(0.0, 0.5, far_side) * coverage(abs(dist - 0.016 + wall) - wall * 0.9, geo.pixel) * 0.85);
}

// A scatter of stones, one to a cell at most, each with a long shadow. `p` has x running away from the sun.
fn add_stones(ground: vec3<f32>, p: vec2<f32>, size: f32, share: f32, sun: f32, pixel: f32) -> vec3<f32> {
    let pitch = vec2(12.0, 4.5) * size;
    let row = floor(p.y / pitch.y);
    let along = p.x / pitch.x + hash(vec2(row, 1.0)) * 9.0;
    let cell = vec2(floor(along), row);
    let radius = size * (0.4 + 0.6 * hash(cell + 5.0));
    let q = (vec2(fract(along), fract(p.y / pitch.y)) - vec2(0.13 + 0.2 * hash(cell + 2.0), 0.3 + 0.4 * hash(cell + 8.0))) * pitch / radius;
    let is_here = step(hash(cell + 17.0), share);
    let shadow = coverage(length(q * vec2(select(1.0, 0.15, q.x > 0.0), 1.0)) - 0.95, pixel / radius + 0.08 * abs(q.x));
    let chipped = facets(q * 1.1 + cell * 7.0);
    let light = smoothstep(-0.35, 0.5, -q.x + 1.6 * (chipped - facets(q * 1.1 + cell * 7.0 - vec2(0.4, 0.0))));
    let stone = mix(rgb(0x3e3858u), mix(rgb(0x66546eu), rgb(0xac7450u), 0.35 + 0.65 * sun), light) * (0.7 + 0.4 * hash(cell));
    let shaded = mix(ground, min(ground * 0.8, rgb(0x28264cu)), shadow * is_here * 0.9);
    return mix(shaded, stone, is_here * coverage(length(q) - 0.72 - 0.55 * chipped, pixel / radius));
}

// Rippled grit. The sun reaches it only in streaks, between the shadows of bushes far away.
fn desert(position: vec2<f32>, window: vec2<f32>, open: f32, pixel: f32) -> vec3<f32> {
    let p = vec2(-dot(position, SUN), dot(position, vec2(SUN.y, -SUN.x)));
    let wave = p.x * 3.6 + p.y * 1.1 + 2.6 * noise(p * 0.8) + 0.6 * noise(p * 2.7);
    let ripple = (sin(wave * TAU) + 0.35 * sin(wave * 2.0 * TAU)) * smoothstep(0.2, 0.8, noise(p * 0.6 + 20.0));
    let grit = raked(position, 38.0, pixel) + 0.6 * raked(position, 15.0, pixel);
    let streaks = 0.7 * noise(p * vec2(0.09, 0.8) + 3.0) + 0.3 * noise(p * vec2(0.2, 3.0));
    let sun = open * smoothstep(0.25, 0.85, streaks + 0.55 * dot(window, SUN) + 0.09 * ripple + 0.2 * grit + 0.05);
    let dusk = mix(rgb(0x2a2950u), rgb(0x42385au), open) * (1.0 + 0.12 * ripple + 0.45 * grit);
    var colour = mix(dusk, rgb(0x8a573eu) * (1.0 + 0.15 * ripple + 0.5 * grit), sun);
    colour = add_stones(colour, p, 0.026, 0.4, sun, pixel);
    return add_stones(colour, p + 5.0, 0.1, 0.2, max(sun, 0.6 * open), pixel);
}

// The signed distance to a sheet of the slab, from 0 at the top. Lower sheets stick out further.
fn sheet(geo: BoardGeometry, dist: f32, p: vec2<f32>, level: f32) -> f32 {
    let broken = fracture(p * (1.25 - 0.22 * level) + level * 5.3);
    return dist - 0.07 - 0.02 * level - (0.15 + 0.17 * level) * broken;
}

// The frame's distance with its corners knocked off.
fn blunted(geo: BoardGeometry) -> f32 {
    return mix(geo.dist, max(geo.dist, geo.smooth_distance), 0.8);
}

// 1 on the sides that face down and to the right, and -1 on those opposite.
fn lee(geo: BoardGeometry) -> f32 {
    return (geo.dist - geo.shadow_distance) / 0.067;
}

// The shadow of the box round the board, less what falls in the notches of a board that has them.
fn slab_shadow(geo: BoardGeometry) -> f32 {
    let half_size = abs(geo.p) / max(abs(geo.board_uv), vec2(0.000001));
    let across = dot(geo.p, vec2(SUN.y, -SUN.x));
    let reach = 1.5 + 0.7 * facets(vec2(across * 1.7, 0.5));
    let entry = max((geo.p.x - half_size.x) / -SUN.x, (-geo.p.y - half_size.y) / SUN.y);
    let travel = clamp(entry + 0.2, 0.0, reach);
    let swept = rounded_box(geo.p + SUN * travel, half_size + 0.08, 0.3);
    return coverage(max(swept, geo.dist - 0.3 - 2.4 * saturate(lee(geo) * 2.5)), 0.05 + 0.09 * travel);
}

fn add_slab(ground: vec3<f32>, geo: BoardGeometry) -> vec3<f32> {
    let stone = add_flakes(sandstone(geo.p, geo.pixel), geo.p, smoothstep(-0.7, -0.2, geo.dist), geo.pixel);
    let away = lee(geo);
    let drop = 0.1 * max(away, 0.0) + 0.012;
    var colour = ground;
    for (var level = 2.0; level >= 0.0; level -= 1.0) {
        let dist = blunted(geo) - drop * level;
        let p = geo.p + vec2(0.0, 0.1 * level);
        let edge = sheet(geo, dist, p, level);
        let facing = (sheet(geo, dist - 0.03 * away, p + SUN * 0.03, level) - edge) / 0.03;
        let foot = edge - drop - 0.02;
        colour *= mix(vec3(1.0), SHADE + 0.06, falloff(0.0, 0.04 + 0.2 * saturate(away * 2.0), foot) * 0.85);
        let courses = 0.7 + 0.6 * noise(vec2(edge * 55.0, level * 9.0 + 2.0 * (p.x + p.y)));
        let wall = mix(rgb(0x4a3048u), rgb(0xa86a44u), smoothstep(-0.9, 0.5, facing)) * courses;
        colour = mix(colour, wall, coverage(foot, geo.pixel));
        let top = stone * mix(vec3(1.0 + 0.2 * smoothstep(-0.08, 0.08, geo.dist)), vec3(0.68, 0.56, 0.56), min(level, 1.0));
        let rim = smoothstep(-0.045, 0.0, edge) * (0.12 + saturate(facing)) * select(0.08, 0.55, level < 0.5);
        colour = mix(colour, top + GOLD * rim, coverage(edge, geo.pixel));
    }
    return colour;
}

// A splinter of the same stone, with a row of cups ground into it.
fn add_tray(ground: vec3<f32>, tray: TrayGeometry) -> vec3<f32> {
    let edge = tray.edge + 0.13 * fracture(tray.p * 1.3) - 0.03;
    let facing = dot(tray.outward / max(length(tray.outward), 0.00001), SUN);
    var stone = sandstone(tray.p * 0.45 + 3.0, tray.pixel * 0.45) * 0.95;
    let hollow = mix(stone * 1.15, stone * (SHADE + 0.2), falloff(0.85, 1.15, length(tray.dimple - SUN * 0.55)));
    stone = mix(stone, hollow, coverage(length(tray.dimple) - 1.0, tray.dimple_pixel));
    stone = mix(stone, mix(rgb(0x4a3048u), rgb(0xf0b070u), smoothstep(-0.5, 0.6, facing)), smoothstep(-0.1, -0.02, edge) * 0.8);
    let shadow = falloff(-0.05, 0.12, tray.edge + 3.5 * min(tray.shadow - tray.edge, 0.0));
    return mix(mix(ground, min(ground, rgb(0x222044u)), 0.9 * shadow), stone, coverage(edge, tray.pixel));
}

fn cut_out_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    return sheet(geo, blunted(geo), geo.p, 0.0);
}

fn scenery_colour(geo: BoardGeometry, tray: TrayGeometry) -> vec3<f32> {
    var colour = vec3(0.0);
    if geo.dist > -0.2 {
        // The grit keeps its size under a board with many small squares.
        let scale = mix(1.0, 0.86 * length(geo.ground_position) / max(length(geo.p), 0.00001), 0.7);
        colour = desert(geo.p * scale, geo.window_position, 1.0 - slab_shadow(geo), geo.pixel * scale);
    }
    if geo.dist < 1.3 {
        colour = add_slab(colour, geo);
    }
    if geo.dist < 0.0 {
        colour = add_grooves(colour, geo);
    }
    if tray.edge < 0.6 {
        colour = add_tray(colour, tray);
    }
    return colour;
}

// Lights a rounded thing, where `p` runs from 0 on top to a length of 1 at its side.
fn lit(colour: vec3<f32>, p: vec2<f32>, gloss: f32) -> vec3<f32> {
    let sun = max(dot(dome(p), vec3(SUN * 0.85, 0.52)), 0.0);
    return colour * (vec3(0.16, 0.17, 0.32) + vec3(1.2, 0.95, 0.62) * sun) + GOLD * gloss * falloff(0.0, 0.35, length(p - SUN * 0.5));
}

// An ear of blue corn, with its dry husks pulled back.
fn corn(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = rotate(p, -0.7) + vec2(0.25, 0.0);
    var colour = vec4(0.0);
    for (var index = 0.0; index < 5.0; index += 1.0) {
        let side = (2.0 - floor(index / 2.0)) * (fract(index / 2.0) * 4.0 - 1.0);
        let h = rotate(q, side * 0.55) + vec2(0.36, 0.1 * side * q.x * q.x);
        let husk = rgb(0xecd09au) * (0.75 + 0.4 * noise(vec2(h.x * 2.0, h.y * 55.0) + index * 7.0)) * (0.85 + 2.5 * h.y);
        colour = lay_over(colour, husk, length(vec2(h.x, abs(h.y) + 0.66)) - 0.78, pixel);
    }
    let radius = 0.25 - 0.1 * q.x * q.x;
    let offset = from_segment(q, vec2(0.18, 0.0), vec2(1.0, 0.0)) / radius;
    let row = asin(clamp(q.y / radius, -1.0, 1.0)) * 2.2 + 0.5;
    let grid = vec2(q.x * 12.0 + hash(vec2(floor(row), 2.0)), row);
    let kernel = fract(grid) - 0.5;
    let pick = hash(floor(grid) + 9.0);
    let tint = select(mix(rgb(0x4468c8u), rgb(0x8c8ce0u), pick), rgb(0xf0dca8u), pick > 0.93);
    let ear = lit(tint, rotate(offset * 0.6 + kernel, 0.7), 0.5) * (1.15 - 0.95 * smoothstep(0.36, 0.62, length(kernel)));
    return lay_over(colour, ear, (length(offset) - 1.0) * radius, pixel);
}

// A white-slipped bowl, painted with hatched teeth and a red band.
fn bowl(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = (p - vec2(0.0, 0.08)) * vec2(1.0, 1.14);
    let r = length(q);
    let outside = vec4(lit(rgb(0xc06a40u), p / 0.9, 0.0), coverage(length(p + vec2(0.0, 0.04)) - 0.79, pixel));
    let inner = q + vec2(0.0, 0.1 * (1.0 - r * r / 0.64));
    let s = fold_sector(inner, 8.0);
    let ring = length(inner);
    let tooth = (s.x - 0.36 - 1.1 * s.y) * 0.67;
    let hatch = max(abs(fract(tooth / 0.06 + 0.5) - 0.5) * 0.06 - 0.013, max(-tooth - 0.013, ring - 0.64));
    var slip = mix(rgb(0xfaecd2u), rgb(0x2e1c1cu), coverage(min(min(hatch, abs(ring - 0.65) - 0.018), abs(ring - 0.15) - 0.012), pixel));
    slip = mix(slip, rgb(0xb83e1eu), coverage(min(abs(ring - 0.24) - 0.035, abs(ring - 0.72) - 0.018), pixel));
    slip *= mix(vec3(1.0, 0.86, 0.64), vec3(0.26, 0.25, 0.44), smoothstep(0.74, 0.86, length(q + SUN * 0.46)));
    slip = mix(slip, lit(rgb(0xdc9460u), q / max(r, 0.001) * (r - 0.8) / 0.05, 0.2), coverage(0.765 - r, pixel));
    return lay_over(outside, slip, r - 0.84, pixel);
}

// A collared lizard, basking.
fn lizard(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let turned = rotate(p, -2.1);
    let tail = max(-turned.x, 0.0);
    let q = vec2(turned.x, turned.y - 0.08 * sin(turned.x * 5.0) + 0.55 * tail * tail * tail);
    let m = vec2(q.x, abs(q.y));
    let is_front = q.x > 0.24;
    let stride = 0.06 * sign(q.y) * select(-1.0, 1.0, is_front);
    let hip = vec2(select(-0.02, 0.48, is_front), 0.06);
    let knee = hip + select(vec2(0.11, 0.21), vec2(-0.07, 0.17), is_front);
    let foot = knee + vec2(select(-0.17, 0.14, is_front) + stride, 0.08);
    let toe = fold_sector(m - foot, 9.0);
    let toes = max(length(from_segment(toe, vec2(0.0), vec2(0.11, 0.0))) - 0.013, dot(m - foot, knee - foot) * 5.0 - 0.02);
    let leg = min(length(from_segment(m, hip, knee)) - 0.046, length(from_segment(m, knee, foot)) - 0.03);
    let limbs = vec4(rgb(0x58a888u) * (0.35 + 0.8 * falloff(-0.04, 0.01, min(leg, toes))), coverage(min(leg, toes), pixel));
    let radius = 0.012 + 0.07 * smoothstep(-1.1, 0.1, q.x) + 0.075 * bump(q.x - 0.25, 0.42) + 0.045 * bump(q.x - 0.72, 0.15) - 0.04 * smoothstep(0.76, 0.9, q.x);
    let offset = from_segment(q, vec2(-0.9, 0.0), vec2(0.87, 0.0));
    var skin = mix(rgb(0x38c0a4u), rgb(0xf0c850u), max(smoothstep(0.55, 0.68, q.x), 0.7 * smoothstep(0.6, 0.9, sin(q.x * 42.0))));
    skin = mix(skin * (0.8 + 0.5 * noise(q * 50.0)), rgb(0x141218u), coverage(min(abs(abs(q.x - 0.56) - 0.04) - 0.018, length(m - vec2(0.78, 0.075)) - 0.026), pixel));
    return lay_over(limbs, lit(skin, rotate(offset / radius, 2.1), 0.1), length(offset) - radius, pixel);
}

// Nuggets of turquoise, on a sprig of sage.
fn turquoise(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = rotate(p - vec2(-0.05, 0.25), -0.45);
    var colour = vec4(rgb(0x9a7c5cu), coverage(length(from_segment(q, vec2(-0.85, 0.0), vec2(0.4, 0.0))) - 0.018, pixel));
    for (var index = 0.0; index < 9.0; index += 1.0) {
        let h = rotate(q - vec2(index * 0.13 - 0.62, 0.0), (fract(index / 2.0) * 4.0 - 1.0) * (0.9 - 0.012 * index * index)) - vec2(0.25, 0.0);
        let leaf = rgb(0xa8bc98u) * (0.75 + 4.0 * h.y + h.x + 0.3 * bump(h.y, 0.015));
        colour = lay_over(colour, leaf, length(vec2(h.x, abs(h.y) + 0.42)) - 0.49, pixel);
    }
    for (var index = 0.0; index < 2.0; index += 1.0) {
        let size = 0.38 - 0.17 * index;
        let n = (p - mix(vec2(0.22, -0.36), vec2(-0.36, -0.62), index)) / size;
        let lump = n / (0.75 + 0.5 * facets(n * 1.1 + 7.0 * index + 3.0));
        let vein = bump(fracture(n * 1.8 + 9.0) - 0.5, 0.04);
        let stone = mix(rgb(0x30d4e4u) * (0.85 + 0.3 * noise(n * 3.0)), rgb(0x4a3828u), 0.85 * vein);
        colour = lay_over(colour, lit(stone, lump * 0.85, 0.35), (length(lump) - 1.0) * size, pixel);
    }
    return colour;
}

fn prop_colour(p: vec2<f32>, index: u32, pixel: f32) -> vec4<f32> {
    switch index {
        case 0u: { return bowl(p, pixel); }
        case 1u: { return corn(p, pixel); }
        case 2u: { return lizard(p, pixel); }
        default: { return turquoise(p, pixel); }
    }
}

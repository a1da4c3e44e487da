// Lines drawn in the damp sand of a sandbank, in the shallows of a lagoon.
#import alquerque::common::{LIGHT, rgb, coverage, falloff, bump, slope_light, specular, smooth_min, fold_sector, over, rotate}
#import alquerque::common::{from_segment, hash, noise, voronoi}
#import alquerque::geometry::{BoardGeometry, TrayGeometry}

const LINE_WOBBLE: f32 = 0.05;
const PROP_SHADOW: vec2<f32> = vec2(0.05, -0.09);

fn swirl(p: vec2<f32>) -> vec2<f32> {
    let q = rotate(p, 0.6);
    return p + (vec2(noise(q * 1.3), noise(q * 1.3 + 23.0)) - 0.5) * 0.7;
}

// 1 on the upper right, where the waves come in and no coordinates are written, and 0 on the lee side.
fn exposure(geo: BoardGeometry) -> f32 {
    return smoothstep(-0.5, 0.1, min(geo.board_uv.x, geo.board_uv.y));
}

// The signed distance to the shore of the board's sandbank or of a tray's. Positive at sea.
fn shore_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    let q = rotate(geo.p, 0.5);
    let bays = noise(q * 0.85 + 20.0) * 0.75 + noise(q * 2.3) * 0.25;
    let bank = geo.smooth_distance - mix(0.13 + 0.4 * bays, -0.06 + 0.24 * bays, exposure(geo));
    return smooth_min(bank, (tray.edge - 0.02) * tray.width - 0.09 * bays * min(tray.width * 2.0, 1.0), 0.08);
}

// Grains of coral that flash in the sun: at most one in each cell of a grid.
fn glints(p: vec2<f32>, pixel: f32) -> f32 {
    let cell = floor(p * 13.0);
    let q = abs(p - (cell + 0.3 + 0.4 * vec2(hash(cell + 3.0), hash(cell + 17.0))) / 13.0);
    let size = smoothstep(0.8, 1.0, hash(cell));
    return size * falloff(0.0, 0.014 + 0.3 * pixel, length(q) + 1.1 * min(q.x, q.y)) * falloff(0.015, 0.06, pixel);
}

// Golden sand, with low ripples whose wet backs reflect the sky.
fn damp_sand(geo: BoardGeometry, drift: f32, grains: f32) -> vec3<f32> {
    let p = geo.p;
    let phase = p.y * 21.0 + p.x * 8.0 + drift * 20.0 + 5.0 * noise(p * 2.6);
    let ripple = sin(phase + 0.5 * sin(phase));
    let sheen = smoothstep(0.25, 0.8, noise(rotate(p, 0.7) * vec2(0.5, 1.1) + 14.0));
    let colour = mix(rgb(0x8f7249u), rgb(0x887252u), sheen) * (0.74 + 0.52 * grains) * (1.0 + 0.075 * ripple);
    let crests = smoothstep(0.55, 1.0, ripple) * smoothstep(0.35, 0.75, grains);
    return colour + vec3(0.11, 0.12, 0.12) * sheen * crests + glints(p, geo.pixel) * (0.5 + sheen);
}

fn sand(geo: BoardGeometry, tray: TrayGeometry, shore: f32) -> vec3<f32> {
    let p = geo.p;
    let drift = noise(p * 0.7 + 5.0);
    // The grains are never finer than a pixel, so the sand is still gritty on a phone.
    let grit = rotate(p, 0.4) * min(80.0, 0.75 / geo.pixel);
    let grains = 0.55 * noise(grit) + 0.3 * hash(floor(p / geo.pixel)) + 0.15 * noise(p * 17.0);
    let dry = mix(rgb(0xe2c68fu), rgb(0xf3e3bcu), smoothstep(-0.4, -0.1, shore)) * (0.88 + 0.22 * grains);
    // The last wave has left a film of water on the beach.
    let wash = shore + 0.03 + 0.2 * noise(rotate(p, 0.8) * 1.3 + 8.0);
    let film = dry * mix(vec3(0.88, 0.9, 0.9), vec3(0.76, 0.95, 1.12), smoothstep(-0.14, 0.02, shore));
    let beach = mix(dry, film, smoothstep(-0.015, 0.05, wash) * falloff(0.0, 0.2, -tray.edge));
    // The sand dries grain by grain, along a wandering line between the outer points and the coordinates.
    let outline = mix(geo.dist, geo.smooth_distance, select(0.3, 0.8, geo.smooth_distance > geo.dist));
    let drying = outline + 0.13 * (noise(rotate(p, 0.6) * 1.7 + 9.0) - 0.5) + 0.03 * (noise(p * 6.0) - 0.5) + 0.16 * (grains - 0.5);
    let under_label = f32(geo.has_coordinate) * falloff(0.08, 0.17, distance(p, geo.tile));
    let dryness = smoothstep(-0.15, 0.07, drying + 0.12 * under_label - 0.2 * exposure(geo));
    let damp = damp_sand(geo, drift, grains);
    return mix(mix(damp, beach * vec3(0.95, 0.88, 0.72), dryness), beach, dryness * dryness * dryness);
}

// A furrow, with drier sand pushed up on both sides, and a hollow at each point into which the sea has seeped.
fn add_furrows(surface: vec3<f32>, geo: BoardGeometry) -> vec3<f32> {
    let in_hollow = length(geo.point) - 0.08 < length(geo.line);
    let offset = select(geo.line, geo.point, in_hollow);
    let crumbs = noise(geo.p * 31.0) - 0.5;
    let dist = length(offset) - select(0.0, 0.08, in_hollow) + crumbs * 0.009;
    let wall = smoothstep(0.0, 0.025, dist) * falloff(0.03, 0.05, dist);
    let bank = smoothstep(0.035, 0.05, dist) * falloff(0.05, 0.085, dist + 0.03 * crumbs);
    let light = slope_light(offset);
    var colour = mix(surface, surface * vec3(0.24, 0.18, 0.15), falloff(0.014, 0.034 + 0.7 * geo.pixel, dist));
    colour *= 1.0 - 0.4 * max(light, 0.0) * wall;
    colour = mix(colour, rgb(0xeed29au), 0.6 * max(-light, 0.0) * wall * wall + bank * (0.2 + 0.22 * light));
    let pool = mix(rgb(0x3a4a38u), rgb(0x74b8a4u), smoothstep(-0.045, 0.05, -dot(geo.point, LIGHT.xy)));
    return mix(colour, pool, coverage(length(geo.point) - 0.07 + 0.012 * crumbs, geo.pixel + 0.02));
}

fn add_tray_hollows(surface: vec3<f32>, tray: TrayGeometry) -> vec3<f32> {
    let r = length(tray.dimple);
    let hollow = surface * vec3(0.52, 0.42, 0.28) * (1.0 - 0.55 * slope_light(tray.dimple) * min(r * r, 1.0));
    let lip = surface * (1.06 + 0.16 * slope_light(tray.dimple) * bump(r - 1.25, 0.3));
    return mix(surface, mix(lip, hollow, falloff(0.85, 1.1, r)), falloff(-0.15, 0.0, tray.edge));
}

// Water that hides more of the sea bed as it deepens, with caustics.
fn lagoon(geo: BoardGeometry, bed: vec3<f32>, shore: f32) -> vec3<f32> {
    let p = swirl(geo.ground_position);
    let depth = 1.0 - exp(-max(shore, 0.0) * (0.55 + 0.7 * noise(p * 0.35)));
    let water = mix(rgb(0x9fe0d2u), rgb(0x5fc3cdu), depth);
    var colour = mix(bed * vec3(0.95, 1.1, 1.25), water, 1.0 - 0.8 * exp(-max(shore, 0.0) * 6.0));
    colour *= 1.0 + 0.02 * sin(p.y * 17.0 + p.x * 6.0);
    let wide = voronoi(p * vec2(1.25, 1.7));
    let fine = voronoi(swirl(p * 2.6 + 9.0));
    let net = exp(-9.0 * (wide.y - wide.x)) * wide.x + 0.45 * exp(-7.0 * (fine.y - fine.x)) * fine.x;
    return colour + vec3(0.3, 0.24, 0.17) * net * (0.2 + 0.75 * noise(p * 0.5 + 4.0)) * smoothstep(0.0, 0.25, shore);
}

// A thin lip of foam, lace behind it, and the next ripple coming in.
fn foam(geo: BoardGeometry, shore: f32) -> f32 {
    let p = geo.p;
    let surge = noise(rotate(p, 1.0) * 1.4 + 31.0);
    let bubbles = voronoi(swirl(p * 3.0) * 4.5);
    let lace = smoothstep(0.2, 0.75, bubbles.x) * falloff(0.0, 0.04 + 0.2 * surge, shore) * smoothstep(-0.01, 0.01, shore);
    let lip = bump(shore - 0.012 * (bubbles.x - 0.5), 0.012 + 0.026 * surge + geo.pixel * 0.5);
    let ripple = bump(shore - 0.2 - 0.16 * surge, 0.035) * smoothstep(0.3, 0.7, noise(p * 1.1 + 2.0));
    return max(max(0.7 * lace, lip * (0.25 + 0.65 * surge)), 0.28 * ripple);
}

// The signed distance to the outline of a thumbnail, which includes a rim of water.
fn cut_out_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    return max(shore_distance(geo, tray) - 0.16, geo.dist - 0.42);
}

fn scenery_colour(geo: BoardGeometry, tray: TrayGeometry) -> vec3<f32> {
    let shore = shore_distance(geo, tray);
    var colour = sand(geo, tray, shore);
    if shore > -0.06 {
        colour = mix(colour, lagoon(geo, colour, shore), smoothstep(-0.06, 0.03, shore));
    }
    if abs(shore - 0.18) < 0.25 {
        colour = mix(colour, rgb(0xf8fdf8u), foam(geo, shore));
    }
    return add_tray_hollows(add_furrows(colour, geo), tray);
}

// Paints a wet part of a creature, which leans by `tilt` and casts a little shade on the parts below it.
fn add_part(below: vec4<f32>, colour: vec3<f32>, tilt: vec2<f32>, edge: f32, pixel: f32) -> vec4<f32> {
    let normal = normalize(vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.05))));
    let lit = colour * (vec3(0.3, 0.38, 0.42) + 0.8 * max(dot(normal, LIGHT), 0.0)) + 0.16 * specular(normal, 50.0);
    return over(vec4(below.rgb * (1.0 - 0.4 * falloff(0.0, 0.06, edge)), below.a), lit, coverage(edge, pixel));
}

// Paints a part that swells to `width` between its two `ends`. `side` is -1 where `p` has been mirrored.
fn add_limb(below: vec4<f32>, colour: vec3<f32>, p: vec2<f32>, ends: vec4<f32>, width: f32, side: f32, pixel: f32) -> vec4<f32> {
    let offset = from_segment(p, ends.xy, ends.zw);
    let along = distance(p - offset, ends.xy) / distance(ends.xy, ends.zw);
    let radius = width * (0.2 + 0.8 * sin(0.6 + 2.5 * along));
    return add_part(below, colour, offset * vec2(side, 1.0) / radius * 0.8, length(offset) - radius, pixel);
}

fn starfish(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = rotate(p, 0.2 + 0.22 * length(p) * sin(p.x * 2.6 + p.y * 1.7 + 0.6));
    let turn = round(atan2(q.y, q.x + 0.00001) / 1.25664) * 1.25664;
    let arm = rotate(q, -turn);
    let width = 0.27 - 0.23 * arm.x + 0.3 * falloff(0.0, 0.46, arm.x);
    let across = vec2(max(arm.x - 0.9, 0.0), arm.y);
    // Knobs run along the ridge of each arm, and smaller ones along its sides.
    let knob = vec2((fract(arm.x * 6.5) - 0.5) / 6.5, arm.y) / (0.06 - 0.03 * arm.x);
    let stud = length(vec2((fract(arm.x * 12.0) - 0.5) / 12.0, abs(arm.y) - 0.62 * width)) - 0.016;
    var skin = mix(rgb(0xe8452cu), rgb(0xff8f4au), smoothstep(0.1, 1.0, abs(arm.y) / width)) * (0.85 + 0.3 * noise(p * 34.0));
    skin = mix(skin, rgb(0xffdcb0u), coverage(stud, pixel) * smoothstep(0.22, 0.3, arm.x));
    let body = add_part(vec4(0.0), skin, rotate(across / width * 0.85 + vec2(0.15, 0.0), turn), length(across) - width, pixel);
    return add_part(body, rgb(0xffecd0u), rotate(knob, turn) * 0.7, max((length(knob) - 1.0) * 0.045, arm.x - 0.92), pixel);
}

// A young green turtle, swimming.
fn turtle(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let upright = rotate(p, 0.45);
    let side = sign(upright.x);
    let q = vec2(abs(upright.x), upright.y);
    let scales = voronoi(q * 12.0);
    let skin = mix(rgb(0xd0d4a0u), rgb(0x5c7444u), smoothstep(0.02, 0.22, scales.y - scales.x));
    let swept = q + vec2(0.0, 1.9 * (q.x - 0.53) * (q.x - 0.53));
    var colour = add_limb(vec4(0.0), skin, swept, vec4(0.3, 0.4, 0.95, 0.36), 0.15, side, pixel);
    colour = add_limb(colour, skin, q, vec4(0.24, -0.5, 0.44, -0.84), 0.115, side, pixel);
    let head = (upright - vec2(0.0, 0.66)) / vec2(0.165, 0.26);
    colour = add_part(colour, skin, head * 0.8, (length(head) - 1.0) * 0.18, pixel);
    colour = add_part(colour, vec3(0.01), vec2(0.0), distance(q, vec2(0.115, 0.76)) - 0.03, pixel);
    // The shell has a row of plates down its spine, a row on each flank, and a rim of small ones.
    let shell = (upright + vec2(0.0, 0.1)) / vec2(0.47 + 0.1 * upright.y, 0.62);
    let r = length(shell);
    let row = abs(fract(shell.y * 2.2 + 0.5) - 0.5);
    let spine = abs(shell.x) - 0.36 + 0.3 * row;
    let plates = min(abs(spine), select(0.5 - row, row, spine > 0.0) / 2.2);
    let seam = min(abs(r - 0.83), select(plates, fold_sector(shell, 20.0).y, r > 0.83));
    let horn = mix(rgb(0x5a3618u), rgb(0xb58436u), smoothstep(0.0, 0.2, seam) * (0.4 + 0.9 * noise(p * 16.0)));
    return add_part(colour, mix(rgb(0xe2d29au), horn, smoothstep(0.0, 0.02 + pixel, seam)), rotate(shell, -0.45) * 0.8, (r - 1.0) * 0.5, pixel);
}

// A conch shell, with its spire to the upper right and its pink lip flared.
fn conch(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = rotate(p, 0.7);
    let lip = (q - vec2(0.22, -0.17)) / vec2(0.44 + 0.14 * q.y, 0.66);
    let flare = length(lip) + 0.025 * sin(17.0 * atan2(lip.y, lip.x + 0.00001));
    let pink = mix(mix(rgb(0xb8324au), rgb(0xff9c96u), smoothstep(0.0, 0.65, flare)), rgb(0xffe6ccu), smoothstep(0.6, 0.95, flare));
    var colour = add_part(vec4(0.0), pink, rotate(lip, -0.7) * (flare - 0.75), (flare - 1.0) * 0.45, pixel);
    // Each whorl is smaller than the last, and has a row of knobs on its shoulder.
    for (var whorl = 4.0; whorl >= 0.0; whorl -= 1.0) {
        let size = exp(-0.42 * whorl);
        let at = (q - vec2(-0.14, 1.0 - 0.78 * size)) / size;
        let y = at.y + 0.16 * at.x;
        let width = 0.45 * smoothstep(-1.5, 0.15, y) + 0.06 * bump(y, 0.14);
        let knobs = cos(at.x * 21.0);
        let edge = max(max(abs(at.x) - width, y - 0.17 + 0.5 * at.x * at.x - 0.035 * knobs), -y - select(0.5, 1.15, whorl < 0.5));
        let bands = smoothstep(0.0, 1.0, sin(y * 15.0 + 1.2 * sin(at.x * 19.0)));
        let shell = mix(rgb(0xfff0d6u), rgb(0xd98c4au), 0.75 * bands) * (0.95 + 0.05 * sin(y * 70.0));
        let tilt = vec2(0.8 * at.x / max(width, 0.01) + 0.3 * sin(at.x * 21.0) * bump(y, 0.25), 0.6 * smoothstep(-0.05, 0.15, y) - 0.15);
        colour = add_part(colour, shell, rotate(tilt, -0.7), edge * size, pixel);
    }
    return colour;
}

fn crab(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let upright = rotate(p, -0.35);
    let side = sign(upright.x);
    let q = vec2(abs(upright.x), upright.y);
    let red = rgb(0xe85a30u) * (0.85 + 0.3 * noise(p * 22.0));
    var colour = vec4(0.0);
    for (var leg = 3.0; leg >= 0.0; leg -= 1.0) {
        let knee = rotate(vec2(0.68, 0.0), 0.2 - 0.36 * leg) - vec2(0.0, 0.08);
        colour = add_limb(colour, rgb(0xffa860u), q, vec4(knee, knee + rotate(vec2(0.32, 0.0), -0.55 - 0.42 * leg)), 0.045, side, pixel);
        colour = add_limb(colour, red, q, vec4(knee, 0.15, -0.12), 0.062, side, pixel);
    }
    colour = add_limb(colour, red, q, vec4(0.56, 0.37, 0.22, 0.05), 0.08, side, pixel);
    colour = add_limb(colour, rgb(0xffe0b8u), q, vec4(0.42, 0.52, 0.17, 0.6), 0.055, side, pixel);
    colour = add_limb(colour, rgb(0xffe0b8u), q, vec4(0.43, 0.64, 0.16, 0.79), 0.068, side, pixel);
    colour = add_limb(colour, red, q, vec4(0.43, 0.61, 0.57, 0.35), 0.125, side, pixel);
    colour = add_part(colour, vec3(0.01), (q - vec2(0.12, 0.28)) * vec2(side, 1.0) * 16.0, distance(q, vec2(0.12, 0.28)) - 0.048, pixel);
    let back = (upright + vec2(0.0, 0.08)) / vec2(0.45 + 0.2 * upright.y, 0.33);
    let spots = mix(red, rgb(0xffd0a0u), 0.7 * falloff(0.15, 0.3, voronoi(q * 9.0).x));
    return add_part(colour, spots, rotate(back, 0.35) * 0.85, (length(back) - 1.0) * 0.35, pixel);
}

fn prop_colour(p: vec2<f32>, index: u32, pixel: f32) -> vec4<f32> {
    switch index {
        case 0u: { return starfish(p, pixel); }
        case 1u: { return turtle(p, pixel); }
        case 2u: { return conch(p, pixel); }
        default: { return crab(p, pixel); }
    }
}

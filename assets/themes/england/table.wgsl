// Lines burnt with a hot iron into the oak planks of an inn table, by firelight.
#import alquerque::common::{LIGHT, rgb, coverage, falloff, bump, slope_light, specular, smooth_min, over, rotate, from_segment, hash, noise, dome}
#import alquerque::geometry::{BoardGeometry, TrayGeometry, board_edge}

const LINE_WOBBLE: f32 = 0.018;
const PROP_SHADOW: vec2<f32> = vec2(0.13, -0.1);
const PLANK_WIDTH: f32 = 1.55;
const CHARCOAL: vec3<f32> = vec3(0.012, 0.006, 0.004);

// Noise that fades to its average where its features, `size` across, are finer than a pixel.
fn fine_noise(p: vec2<f32>, size: f32, pixel: f32) -> f32 {
    return mix(noise(p), 0.5, smoothstep(0.6, 2.0, pixel / size));
}

// One plank. `p` runs along it and across from its middle, and `seed` tells it from its neighbours. `age` darkens its knots.
fn oak(p: vec2<f32>, seed: f32, age: f32, pixel: f32) -> vec3<f32> {
    let x = p.x + seed * 41.0;
    let stretch = floor(x / 4.6);
    let from_knot = vec2((x - (stretch + 0.5) * 4.6) * 0.66, p.y - (hash(vec2(stretch, seed * 90.0)) - 0.5) * 0.9);
    let knot = length(from_knot) * (0.85 + 0.3 * noise(vec2(x, p.y) * 7.0));
    // The grain parts round a knot, and wanders into arches between knots.
    let parting = from_knot.y * 0.035 / (knot * knot + 0.03) * falloff(0.3, 1.4, knot);
    let grain = p.y - parting + 0.3 * noise(vec2(x * 0.33, p.y * 1.2)) + 0.018 * noise(vec2(x * 3.0, p.y * 6.0)) + seed * 9.0;
    let year = fract(grain * 9.0 + 2.2 * noise(vec2(grain * 3.5, x * 0.12)));
    let ring = mix(smoothstep(0.0, 0.14, year) * falloff(0.14, 0.7, year), 0.35, smoothstep(0.015, 0.05, pixel));
    let pores = smoothstep(0.45, 0.9, fine_noise(vec2(x * 9.0, grain * 95.0), 0.011, pixel));
    let streaks = fine_noise(vec2(x * 0.9, grain * 27.0), 0.035, pixel);
    var colour = mix(rgb(0xa17e4fu), rgb(0x9d8056u), fract(seed * 7.0)) * (0.84 + 0.32 * streaks);
    colour *= mix(vec3(1.0), vec3(0.52, 0.45, 0.38), saturate(0.55 * ring + pores * (0.3 + 0.7 * ring)));
    // Medullary rays, the pale flakes that lie across the grain of oak.
    let flakes = fine_noise(vec2(x * 17.0 + grain * 13.0 + 2.0 * streaks, grain * 6.5 - x * 1.2), 0.04, pixel);
    colour += rgb(0x605032u) * (smoothstep(0.62, 0.88, flakes) - 0.12) * smoothstep(0.45, 0.8, noise(vec2(x * 0.7, grain * 2.4)));
    let heart = falloff(0.02, 0.13 + 0.1 * age, knot) * (0.88 + 0.12 * sin(knot * 170.0 + streaks * 5.0));
    colour *= mix(vec3(1.0), vec3(0.42, 0.3, 0.22), heart);
    // Age has split the wood here and there.
    let split = smoothstep(0.62, 1.0, noise(vec2(x * 0.5, seed * 50.0)));
    return colour * (1.0 - 0.75 * bump(fract(grain * 0.7) - 0.5, 0.012 * split + pixel * 0.6) * saturate(split * 4.0));
}

// The end of a peg, standing a little proud of its plank.
fn add_peg(wood: vec3<f32>, p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let edge = length(p) - 0.085;
    let top = wood * (1.05 + 0.16 * sin(p.x * 130.0 + p.y * 60.0)) * (1.0 + 0.8 * slope_light(p) * smoothstep(-0.03, 0.0, edge));
    return mix(wood * (1.0 - 0.8 * falloff(0.075, 0.115, length(p - vec2(0.008, -0.008)))), top, coverage(edge, pixel));
}

// The planks lie askew, so that their joints are not taken for lines of the board.
fn planks(position: vec2<f32>, outside: f32, pixel: f32) -> vec3<f32> {
    let p = rotate(position, -0.13) + vec2(0.0, 0.72);
    let row = floor(p.y / PLANK_WIDTH);
    let across = p.y - (row + 0.5) * PLANK_WIDTH;
    var colour = oak(vec2(p.x, across), hash(vec2(row, 5.0)), outside, pixel);
    colour *= 1.0 + outside * (hash(vec2(row, 11.0)) - 0.5) * 0.4;
    let joint = PLANK_WIDTH / 2.0 - abs(across) - (0.003 + 0.012 * outside) * (0.5 + noise(p * vec2(2.5, 0.3)));
    colour *= 1.0 - 0.35 * outside * falloff(0.0, 0.2, joint) + (0.22 + 0.55 * outside) * sign(across) * bump(joint - 0.012, 0.026);
    colour = mix(colour, CHARCOAL, coverage(joint, pixel) * (0.68 + 0.32 * outside));
    let from_peg = vec2((fract(p.x / 6.9) - 0.5) * 6.9, abs(across) - 0.42);
    return mix(colour, add_peg(colour, from_peg, pixel), smoothstep(0.9, 1.0, outside));
}

// Broken rings where wet tankards have stood, and the nicks of knives.
fn add_wear(wood: vec3<f32>, p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let spot = floor(p / 2.3);
    let q = p - (spot + 0.3 + 0.4 * vec2(hash(spot + 3.0), hash(spot + 8.0))) * 2.3;
    let wet = noise(p * 2.6);
    let r = length(q);
    let rings = bump(r - 0.4, 0.015 + 0.04 * wet) + 0.6 * bump(length(q - 0.11) - 0.4, 0.025);
    let stain = saturate(rings) * smoothstep(0.15, 0.6, wet) * step(0.42, hash(spot + 21.0));
    let cell = floor(p * 1.3);
    let cut = rotate(fract(p * 1.3) - 0.35 - 0.3 * hash(cell + 4.0), hash(cell) * 40.0) / 1.3;
    let nick = falloff(0.0, 0.05 + 0.2 * hash(cell + 2.0), abs(cut.x)) * step(0.5, hash(cell + 9.0)) * saturate(0.012 / pixel);
    let relief = 0.4 * bump(cut.y + 0.012, 0.012) - 0.55 * bump(cut.y, 0.012);
    return wood * mix(vec3(1.0), vec3(0.45, 0.37, 0.32), 0.8 * stain) * (1.0 + nick * relief);
}

// A charred groove in a brown halo, which is wider where the iron lingered and licks out along the grain.
fn add_burns(wood: vec3<f32>, geo: BoardGeometry) -> vec3<f32> {
    let heat = noise(geo.p * 3.1 + 7.0);
    let fibres = fine_noise(rotate(geo.p, -0.13) * vec2(7.0, 55.0), 0.018, geo.pixel);
    let line = length(geo.line) - max(0.01 + 0.013 * heat, 0.8 * geo.pixel);
    let point = length(geo.point) - max(0.078, 3.6 * geo.pixel);
    let dist = smooth_min(line, point, 0.02) + 0.006 * (fibres - 0.5);
    let halo = exp(-max(dist, 0.0) / (0.008 + 0.042 * heat * heat * (0.6 + fibres) + 0.035 * falloff(0.0, 0.2, point)));
    let wall = saturate(-slope_light(select(geo.line, geo.point, point < line))) * bump(dist + 0.01, 0.014);
    let charred = CHARCOAL * (0.5 + 1.4 * fibres) + rgb(0x69401fu) * wall * 0.55;
    return mix(wood * exp(-halo * vec3(1.1, 1.6, 2.0)), charred, coverage(dist, geo.pixel + 0.005));
}

// The hearth is to the left. The middle of the table is scrubbed pale, and the rest is dark with smoke and ale.
fn firelight(geo: BoardGeometry, scale: f32) -> vec3<f32> {
    let away = max(mix(geo.smooth_distance, geo.dist, 0.5) + 0.36, 0.0) * scale * scale;
    let from_fire = geo.window_position - vec2(-0.42, 0.08);
    let glow = exp(-dot(from_fire, from_fire) * 5.0);
    let room = vec3(0.06, 0.055, 0.075) + vec3(0.76, 0.31, 0.11) * glow;
    let side = smoothstep(-1.1, 1.1, geo.board_uv.x - 0.3 * geo.board_uv.y);
    let pool = mix(vec3(1.26, 0.99, 0.66), vec3(1.1, 1.01, 0.86), side) * mix(0.985, 0.915, smoothstep(-1.5, -0.5, geo.dist));
    // The edge of the light reddens before it dies.
    return mix(room, pool, vec3(0.36, 0.2, 0.12) * exp(-away * away * 0.6) + vec3(0.64, 0.8, 0.88) * exp(-away * away * 4.5));
}

// A row of hollows bored with a hot iron, inside a burnt outline.
fn add_tray(ground: vec3<f32>, wood: vec3<f32>, tray: TrayGeometry) -> vec3<f32> {
    let r = length(tray.dimple);
    var colour = wood * vec3(1.0, 0.72, 0.48) * (1.0 - 0.5 * falloff(0.9, 1.45, r));
    let hollow = wood * vec3(0.5, 0.33, 0.2) * (1.0 - 0.85 * slope_light(tray.dimple) * min(r * r, 1.0));
    colour = mix(ground, mix(colour, hollow, coverage(r - 1.0, tray.dimple_pixel)), coverage(tray.edge, tray.pixel));
    return mix(colour * (1.0 - 0.55 * bump(tray.edge, 0.22)), CHARCOAL, coverage(abs(tray.edge) - 0.03, tray.pixel));
}

fn cut_out_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    return geo.dist - 0.2;
}

fn scenery_colour(geo: BoardGeometry, tray: TrayGeometry) -> vec3<f32> {
    // Planks stay broad under a board with many small squares.
    let scale = mix(1.0, 0.83 * length(geo.ground_position) / max(length(geo.p), 0.00001), 0.6);
    let p = geo.p * scale;
    let wood = add_wear(planks(p, smoothstep(-0.35, 0.15, geo.dist), geo.pixel * scale), p, geo.pixel * scale);
    // Past the board the light eases off, to leave the grain visible on a ground that text can be read on.
    let light = firelight(geo, scale);
    let excess = dot(light, vec3(0.2126, 0.7152, 0.0722)) / 0.6;
    let colour = wood * light / mix(1.0, pow(1.0 + pow(excess, 4.0), 0.25), smoothstep(-0.5, 0.12, board_edge(geo)));
    return add_tray(add_burns(colour, geo), mix(wood, rgb(0x94703fu), 0.5), tray);
}

fn lit(colour: vec3<f32>, normal: vec3<f32>, gloss: f32) -> vec3<f32> {
    let light = vec3(0.13, 0.1, 0.1) + vec3(1.0, 0.86, 0.66) * max(dot(normal, LIGHT), 0.0);
    return colour * light + gloss * (colour * 1.3 * specular(normal, 12.0) + vec3(0.7, 0.55, 0.35) * specular(normal, 70.0));
}

// Adds a round rod or ring, given the vector from its centre line.
fn add_rod(below: vec4<f32>, offset: vec2<f32>, radius: f32, colour: vec3<f32>, gloss: f32, pixel: f32) -> vec4<f32> {
    return over(below, lit(colour, dome(offset / radius), gloss), coverage(length(offset) - radius, pixel));
}

fn from_ring(p: vec2<f32>, radius: f32) -> vec2<f32> {
    return p * (1.0 - radius / max(length(p), 0.001));
}

fn candle(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let brass = rgb(0xb8862eu) * (0.8 + 0.3 * noise(p * 7.0));
    let q = (p - vec2(-0.1, -0.26)) * vec2(1.0, 1.2);
    var colour = add_rod(vec4(0.0), from_ring(p - vec2(0.69, -0.3), 0.17), 0.055, brass, 1.0, pixel);
    let glints = pow(abs(dot(q, vec2(0.7, -0.7))) / max(length(q), 0.01), 10.0);
    let dish = lit(brass * (0.42 + glints), dome(-q * (0.9 + 0.35 * sin(length(q) * 42.0))), 0.8);
    colour = over(colour, dish * (1.0 - 0.6 * falloff(0.2, 0.42, length(q - vec2(0.05, -0.06)))), coverage(length(q) - 0.66, pixel));
    colour = add_rod(colour, from_ring(q, 0.66), 0.05, brass, 1.0, pixel);
    colour = add_rod(colour, from_segment(q, vec2(0.0), vec2(0.0, 0.1)), 0.2, brass, 1.0, pixel);
    colour = add_rod(colour, from_ring(q - vec2(0.0, 0.17), 0.19), 0.06, brass, 1.0, pixel);
    let stick = from_segment(q, vec2(0.0, 0.19), vec2(0.0, 0.68));
    let drip = length(from_segment(q, vec2(-0.15, 0.42), vec2(-0.13, 0.68))) - 0.04;
    let wax = mix(rgb(0xd8c294u), rgb(0xffdf9cu), smoothstep(0.3, 0.7, q.y)) * (0.82 - 2.4 * stick.x + 0.2 * bump(drip + 0.04, 0.05));
    colour = over(colour, wax, coverage(min(length(stick) - 0.15, drip), pixel));
    let melted = length(q - vec2(0.0, 0.68)) / 0.15;
    colour = over(colour, mix(rgb(0xffb648u), rgb(0xfff2c8u), melted), falloff(0.87, 1.0, melted));
    let f = p - vec2(-0.1 + 0.35 * (p.y - 0.4) * (p.y - 0.4), 0.5);
    let flame = length(vec2(f.x * (1.0 + 3.0 * max(f.y, 0.0)), f.y * select(0.75, 0.29, f.y > 0.0))) / 0.115;
    // The host asks for the shadow with a large pixel, and a flame casts none.
    let shines = step(pixel, 0.1);
    colour = over(colour, rgb(0xff9c30u), shines * 0.5 * pow(falloff(0.0, 0.52, length(f)), 2.0));
    colour = over(colour, mix(rgb(0xffffeeu), rgb(0xffa826u), smoothstep(0.4, 1.0, flame)), shines * falloff(0.9, 1.15, flame));
    return over(colour, CHARCOAL, coverage(length(from_segment(p, vec2(-0.1, 0.31), vec2(-0.09, 0.42))) - 0.013, pixel));
}

fn tankard(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let pewter = rgb(0x84837fu) * (0.62 + 0.35 * noise(p * 6.0) + 0.2 * noise(p * 23.0));
    var colour = add_rod(vec4(0.0), from_ring((p - vec2(0.45, -0.06)) * vec2(1.0, 0.9), 0.33), 0.075, pewter, 1.0, pixel);
    let q = (p - vec2(-0.16, 0.32)) * vec2(1.0, 1.3);
    // How far down the side this is, measured from the front of the lip.
    let down = -q.y - sqrt(max(0.34 - q.x * q.x, 0.0));
    let hoops = sin(down * 60.0) * (bump(down - 0.2, 0.1) + bump(down - 0.8, 0.16));
    let firelit = rgb(0xb05c1cu) * bump(q.x + 0.44, 0.16) * (0.7 + 0.3 * hoops);
    let side = lit(pewter, dome(vec2(q.x / 0.6, 0.2 + 0.5 * hoops)), 0.9) * (0.85 - 0.35 * down) + firelit;
    colour = over(colour, side, coverage(length(from_segment(q, vec2(0.0), vec2(0.0, -0.88))) - 0.54 + 0.04 * min(q.y, 0.0), pixel));
    let surface = length(q + vec2(0.0, 0.13));
    let bubbles = noise(rotate(q, 0.6) * 38.0);
    let froth = smoothstep(0.25, 0.4, length(q - vec2(0.08, -0.16)) + 0.14 * noise(q * 7.0) + 0.06 * bubbles - 0.08);
    let ale = mix(rgb(0x8a4a12u) * (0.6 + 1.4 * q.x + bubbles * 0.2), rgb(0xf0dcaeu) * (0.8 + 0.18 * bubbles + 0.4 * q.x), froth);
    colour = over(colour, mix(pewter * (0.3 + 0.45 * q.x), ale, coverage(surface - 0.5, pixel)), coverage(length(q) - 0.52, pixel));
    return add_rod(colour, from_ring(q, 0.53), 0.05, pewter * 1.4, 1.0, pixel);
}

fn clay_pipe(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let clay = rgb(0xe9e0d0u) * (0.88 + 0.14 * noise(p * 14.0));
    let stem = from_segment(p + vec2(0.0, 0.16 * p.x * p.x), vec2(-0.45, -0.36), vec2(0.86, 0.42));
    var colour = add_rod(vec4(0.0), stem, 0.048 - 0.022 * p.x, mix(clay, rgb(0xa8462au), smoothstep(0.6, 0.63, p.x)), 0.1, pixel);
    colour = add_rod(colour, from_segment(p, vec2(-0.48, -0.4), vec2(-0.46, -0.53)), 0.04, clay, 0.1, pixel);
    let bowl = from_segment(p, vec2(-0.53, -0.3), vec2(-0.67, -0.03));
    colour = add_rod(colour, bowl, 0.13 + 0.08 * smoothstep(-0.45, -0.1, p.y), clay, 0.1, pixel);
    let mouth = length(rotate(p - vec2(-0.69, 0.02), -0.45) * vec2(1.0, 1.35));
    let soot = mix(vec3(0.4, 0.22, 0.1), vec3(0.95, 0.82, 0.62), smoothstep(0.13, 0.19, mouth));
    colour = over(colour, clay * soot, coverage(mouth - 0.2, pixel));
    let embers = rgb(0xff6414u) * smoothstep(0.5, 0.9, noise(p * 30.0)) * falloff(0.03, 0.14, mouth);
    return over(colour, CHARCOAL + embers, coverage(mouth - 0.145, pixel));
}

fn apple(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = p - vec2(0.04, 0.24);
    let r = length(q);
    let around = q / max(r, 0.001);
    let streaks = 0.6 * noise(around * 7.0 + r) + 0.4 * noise(around * 19.0 + r * 3.0);
    var skin = mix(rgb(0xa01616u), rgb(0xd8962eu), smoothstep(0.35, 1.1, streaks * 0.8 + 0.4 * q.x + 0.7 * falloff(0.0, 0.35, r)));
    skin *= 1.0 - 0.8 * falloff(0.0, 0.16, r);
    let body = p * vec2(1.0 - 0.1 * p.y, 1.05) / (0.6 + 0.04 * noise(around * 1.8 + 4.0));
    var colour = vec4(lit(skin, dome(body - around * 0.6 * bump(r - 0.08, 0.22)), 0.5), coverage((length(body) - 1.0) * 0.6, pixel));
    let leaf = rotate(p - vec2(0.47, 0.5), -0.2);
    let veins = 1.0 + 0.18 * sin(leaf.x * 45.0 - abs(leaf.y) * 50.0) + 0.8 * bump(leaf.y, 0.02) + 2.5 * leaf.y;
    colour = over(colour, rgb(0x5a7026u) * veins, coverage(length(vec2(leaf.x, abs(leaf.y) + 0.3)) - 0.46, pixel));
    return add_rod(colour, from_segment(q, vec2(0.0), vec2(0.08, 0.3)), 0.03, rgb(0x5c3c1eu), 0.2, pixel);
}

fn prop_colour(p: vec2<f32>, index: u32, pixel: f32) -> vec4<f32> {
    switch index {
        case 0u: { return candle(p, pixel); }
        case 1u: { return tankard(p, pixel); }
        case 2u: { return clay_pipe(p, pixel); }
        default: { return apple(p, pixel); }
    }
}

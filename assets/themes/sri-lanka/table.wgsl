// Lines chiselled in a slab of mossy granite, which lies among ferns on the wet rock of a forest temple.
#import alquerque::common::{LIGHT, TAU, rgb, coverage, falloff, bump, slope_light, smooth_min, over, rotate, from_segment, hash, noise, lay_over, grain, dome}
#import alquerque::geometry::{BoardGeometry, TrayGeometry, board_edge}

const LINE_WOBBLE: f32 = 0.014;
const PROP_SHADOW: vec2<f32> = vec2(0.07, -0.1);

// The vector from the nearest of random seeds that are about 1 apart, and a random number for that seed.
fn nearest_seed(p: vec2<f32>) -> vec3<f32> {
    var nearest = vec3(9.0);
    for (var index = 0; index < 4; index++) {
        let cell = floor(p - 0.5) + vec2(f32(index % 2), f32(index / 2));
        let random = hash(cell);
        let offset = p - cell - 0.15 - 0.7 * fract(random * vec2(17.0, 131.0));
        nearest = select(nearest, vec3(offset, random), length(offset) < length(nearest.xy));
    }
    return nearest;
}

// Crystals of pale feldspar and black mica in grey quartz.
fn granite(p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let grit = grain(p, 71.0, pixel);
    let large = nearest_seed(rotate(p, 0.5) * vec2(21.0, 27.0) + grit).z;
    let small = nearest_seed(rotate(p, 2.0) * vec2(40.0, 52.0)).z;
    var colour = mix(rgb(0x676d70u), rgb(0x848787u), large);
    colour = mix(colour, mix(rgb(0xa39389u), rgb(0xa3a4a0u), fract(large * 37.0)), step(0.76, large) * (0.4 + 0.6 * small));
    colour *= mix(1.0, 0.3 + 2.0 * small, step(small, 0.1 + 0.2 * step(large, 0.25))) + 0.8 * step(0.985, small);
    return mix(colour, rgb(0x787a7au), 0.15 + 0.6 * smoothstep(0.009, 0.03, pixel)) * (0.8 + 0.4 * grit);
}

// Crusts of lichen, which grow outwards and die back in the middle.
fn add_lichen(stone: vec3<f32>, p: vec2<f32>, amount: f32, pixel: f32) -> vec3<f32> {
    let spot = nearest_seed(p * 2.3 + 7.0);
    let crumbs = grain(p, 47.0, pixel);
    let edge = length(spot.xy) + 0.16 * noise(p * 15.0) + 0.1 * crumbs - 0.55 * amount * spot.z * spot.z;
    let tint = select(vec3(1.45, 1.8, 1.45), vec3(1.9, 1.55, 0.5), fract(spot.z * 23.0) < 0.25);
    let crust = mix(stone, vec3(0.15), 0.6) * tint * (0.6 + 0.5 * crumbs + 0.35 * smoothstep(-0.08, 0.0, edge));
    return mix(stone, crust, coverage(edge, 0.03) * (0.45 + 0.45 * smoothstep(-0.16, -0.04, edge)));
}

fn dampness(p: vec2<f32>) -> f32 {
    return 0.68 * noise(rotate(p, 0.6) * 0.85 + 12.3) + 0.32 * noise(rotate(p, 1.9) * 2.4);
}

// Cushions of moss, with their shadows, wherever `growth` is above 0.
fn add_moss(stone: vec3<f32>, p: vec2<f32>, growth: f32, pixel: f32) -> vec3<f32> {
    if growth < -0.3 {
        return stone;
    }
    let fuzz = grain(p, 58.0, pixel);
    let shoot = nearest_seed(p * 19.0);
    let cushion = nearest_seed(p * 4.2 + 0.13 * shoot.xy + 0.5 * noise(p * 5.0));
    let round_off = dot(cushion.xy, cushion.xy);
    let depth = growth + 0.04 - 0.16 * round_off + 0.1 * (fuzz - 0.5) - 0.07 * length(shoot.xy) + 0.02;
    let facing = dot(cushion.xy, LIGHT.xy);
    let tips = (0.5 - length(shoot.xy) + 0.7 * dot(shoot.xy, LIGHT.xy)) * falloff(0.02, 0.05, pixel);
    let light = 0.52 + 0.42 * facing - 0.42 * round_off + 0.55 * tips + 0.9 * (fuzz - 0.5) + 0.5 * (noise(p * 1.7) - 0.5);
    let green = mix(rgb(0x4c7c24u), rgb(0x74882au), smoothstep(0.2, 0.9, noise(p * 1.3 + 5.0) + 0.3 * (cushion.z - 0.5)));
    let moss = mix(rgb(0x10240cu), green * 1.25, saturate(light) * (0.5 + 0.5 * smoothstep(0.0, 0.07, depth)));
    let stained = stone * mix(vec3(1.0), vec3(0.78, 0.9, 0.6), smoothstep(-0.3, -0.02, growth));
    return mix(stained * (1.0 - saturate(0.45 - facing) * smoothstep(-0.06, 0.0, depth)), moss, smoothstep(-0.008, 0.012, depth));
}

// The signed distance to a frond that runs from x = 0 to 1, and how much light falls on it there.
fn frond(p: vec2<f32>) -> vec2<f32> {
    let y = abs(p.y);
    let along = p.x - 0.22 * y - 1.1 * y * y + 0.02 * step(0.0, p.y);
    let root = clamp(round(along / 0.048), 3.0, 20.0) * 0.048;
    let reach = 0.25 * (1.02 - root) * smoothstep(-0.05, 0.32, root) + 0.012;
    let across = along - root;
    let lobes = abs(sin((y - abs(across) * 0.7) * 150.0));
    let leaflet = max(abs(across) - (0.014 + 0.01 * lobes) * sqrt(saturate(1.0 - y * y / (reach * reach))), y - reach);
    let stalk = length(from_segment(p, vec2(0.0), vec2(0.96, 0.0))) - 0.006 + 0.004 * p.x;
    let light = 0.6 + 0.35 * y / reach + 11.0 * across + 0.14 * sign(p.y) + 0.2 * hash(vec2(root * 90.0, sign(p.y)));
    return vec2(min(leaflet, stalk), select(light, 1.1, stalk < 0.0));
}

// One fern in each square of side 2, whose fronds arch out from its crown.
fn add_ferns(ground: vec3<f32>, p: vec2<f32>, green: vec3<f32>, pixel: f32) -> vec3<f32> {
    let cell = floor(p / 2.0);
    let q = p - cell * 2.0 - 1.0;
    let r = length(q);
    let angle = atan2(q.y, q.x + 0.00001) / TAU + hash(cell) + 0.075 * r * r * sign(hash(cell + 4.0) - 0.5);
    let index = floor(fract(angle) * 7.0);
    let random = hash(cell + index * 3.7);
    let turn = (fract(angle * 7.0) - 0.5 + (random - 0.5) * 0.25 * r) * TAU / 7.0;
    let size = 0.72 + 0.26 * fract(random * 13.0);
    let local = r * vec2(cos(turn), sin(turn)) / size;
    let leaf = frond(local);
    let shadow = coverage(frond(local + rotate(vec2(-0.02, 0.03), turn - atan2(q.y, q.x + 0.00001))).x - 0.008, 0.05);
    let colour = green * leaf.y * (0.2 + 0.9 * smoothstep(0.05, 0.8, r)) * mix(vec3(0.7, 0.85, 1.0), vec3(1.3, 1.1, 0.8), random);
    return mix(ground * (1.0 - 0.75 * shadow) * (1.0 - 0.7 * falloff(0.1, 0.75, r)), colour, coverage(leaf.x * size, pixel));
}

// A V-groove along each line and a cup at each point. The wall that faces the light is pale, and the other is in shadow.
fn add_grooves(stone: vec3<f32>, geo: BoardGeometry) -> vec3<f32> {
    let chisel = grain(geo.p, 24.0, geo.pixel);
    let width = max(0.036, 2.1 * geo.pixel);
    let line = length(geo.line) - width;
    let cup = length(geo.point) - max(0.105, 4.4 * geo.pixel);
    let offset = select(geo.line, geo.point, cup < 0.0);
    let dist = smooth_min(line, cup, 0.02) + 0.012 * (chisel - 0.5);
    // The light is turned a little, so that one wall of each diagonal catches it too.
    let facing = smoothstep(-0.05, 0.4, -slope_light(rotate(offset, 0.33)));
    let lit = facing * smoothstep(-select(0.8 * width, 0.075, cup < 0.0), -0.25 * width, dist);
    let floor_tint = mix(vec3(0.06, 0.075, 0.06), vec3(0.1, 0.26, 0.03), smoothstep(0.5, 0.62, dampness(geo.p)));
    let wall = mix(stone * floor_tint, (stone + 0.14) * vec3(1.36, 1.33, 1.2) * (0.6 + 0.8 * chisel), lit);
    return mix(stone * (1.0 - 0.25 * (1.0 - facing) * falloff(0.0, 0.035, dist)), wall, coverage(dist, geo.pixel));
}

// A kerb of granite with a row of cups ground into it.
fn add_tray(ground: vec3<f32>, stone: vec3<f32>, tray: TrayGeometry) -> vec3<f32> {
    let edge = tray.edge + 0.07 * noise(tray.p * 2.5);
    let r = length(tray.dimple);
    var colour = mix(stone, vec3(0.17), 0.3) * vec3(0.92, 1.0, 0.88);
    colour *= mix(1.0, 0.62 - 0.62 * slope_light(tray.dimple) * r * r, coverage(r - 1.0, tray.dimple_pixel));
    colour *= 1.0 + (0.7 * slope_light(tray.outward) - 0.2) * smoothstep(-0.16, 0.0, edge);
    return mix(ground * (1.0 - 0.8 * falloff(-0.1, 0.3, tray.shadow)), colour, coverage(edge, tray.pixel));
}

fn slab_edge(geo: BoardGeometry) -> f32 {
    return board_edge(geo) + 0.05 * noise(geo.p * 2.1) + 0.025 * noise(geo.p * 9.0);
}

fn cut_out_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    return slab_edge(geo);
}

fn scenery_colour(geo: BoardGeometry, tray: TrayGeometry) -> vec3<f32> {
    // Crystals and plants keep their size under a board with many small squares.
    let scale = mix(1.0, 0.86 * length(geo.ground_position) / max(length(geo.p), 0.00001), 0.7);
    let p = geo.p * scale;
    let pixel = geo.pixel * scale;
    let stone = granite(p, pixel);
    let damp = dampness(p);
    let relief = dampness(p * 3.0) - dampness((p + LIGHT.xy * 0.04) * 3.0);
    let edge = slab_edge(geo);
    var colour = mix(stone, vec3(0.18), 0.4) * vec3(0.1, 0.14, 0.135) * (1.0 + 5.0 * relief);
    if edge > -0.05 {
        colour = add_moss(colour * 3.0, p, damp - 0.48, pixel) * 0.36;
        colour = add_ferns(colour, rotate(p, 0.9) / 1.5 + vec2(0.3, 4.7), rgb(0x24482cu), pixel / 1.5);
        colour = add_ferns(colour, rotate(p, -0.35) / 2.1 + vec2(7.0, 3.9), rgb(0x386a34u), pixel / 2.1);
        colour *= 1.0 - 0.85 * falloff(0.15, 0.6, geo.shadow_distance);
        colour *= 1.0 - 0.9 * dot(geo.window_position, geo.window_position) * 2.0;
    }
    let margin = smoothstep(-0.5, 0.0, geo.dist);
    var slab = stone * (1.05 + 0.9 * relief) * mix(vec3(0.93), vec3(0.66, 0.7, 0.66), margin * margin);
    slab = add_lichen(slab, p, 0.42 + 0.58 * margin, pixel);
    if geo.dist < 0.0 {
        slab = add_grooves(slab, geo);
    }
    let broken = smoothstep(-0.02, 0.0, edge + 0.04 + 0.08 * noise(p * 3.7));
    slab *= 1.0 + broken * (0.75 * slope_light(geo.outward) - 0.15 + 3.0 * relief);
    colour = mix(colour, slab, coverage(edge, geo.pixel));
    // Moss climbs over the edge, but leaves the points and the coordinates clear.
    let rim = damp - 0.46 - 1.5 * max(-geo.dist - 0.04, 0.0) - 1.1 * max(geo.dist - 0.2, 0.0);
    let clearing = 0.3 * falloff(0.42, 0.62, length(geo.point));
    let label = f32(geo.has_coordinate) * falloff(0.06, 0.16, distance(geo.p, geo.tile));
    colour = add_moss(colour, p, rim - clearing, pixel) * (1.0 - 0.2 * label);
    if tray.edge < 0.6 {
        colour = add_tray(colour, stone, tray);
    }
    return colour;
}

fn lit(colour: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    return colour * (0.16 + 0.95 * max(dot(normal, LIGHT), 0.0));
}

// Five petals, each lapping the next like the blades of a fan.
fn frangipani(below: vec4<f32>, p: vec2<f32>, tint: vec3<f32>, pixel: f32) -> vec4<f32> {
    var colour = below;
    let first = floor(atan2(p.y, p.x + 0.00001) * 5.0 / TAU) - 1.0;
    for (var index = 0.0; index < 3.0; index += 1.0) {
        let q = rotate(p, -(first + index) * TAU / 5.0);
        let across = q.y + 0.5 * q.x * (1.0 - q.x);
        let dist = (length(vec2((q.x - 0.48) / 0.52, across / (0.15 + 0.24 * saturate(q.x)))) - 1.0) * 0.27;
        var petal = mix(mix(rgb(0xf08c10u), rgb(0xffd83cu), smoothstep(0.0, 0.25, q.x)), tint, smoothstep(0.2, 0.62, length(p)));
        petal *= 0.88 + 0.35 * across + 0.12 * dot(p, LIGHT.xy) + 0.14 * bump(dist + 0.025, 0.04);
        colour = lay_over(colour, petal, dist, pixel);
    }
    return colour;
}

// A pinched saucer of coconut oil, with a wick burning at its lip.
fn lamp(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = (p + vec2(0.0, 0.24)) * vec2(1.0, 1.12);
    let dist = smooth_min(length(q) - 0.6, length(from_segment(q, vec2(0.0), vec2(0.2, 0.62))) - 0.1, 0.3);
    let clay = rgb(0xc8683au) * (0.85 + 0.25 * noise(p * 24.0));
    let out = q / max(length(q), 0.001);
    var colour = vec4(clay * (0.22 - 0.25 * q.x), coverage(length(q + vec2(0.0, 0.13)) - 0.57, pixel));
    var bowl = lit(clay, dome(out * clamp((dist + 0.06) / 0.07, -0.75, 1.0)));
    let f = p - vec2(0.2 + 0.4 * (p.y - 0.35) * (p.y - 0.35), 0.44);
    let oil = rgb(0x4c2608u) * (0.6 - 0.9 * dot(q, LIGHT.xy)) + rgb(0xe89a28u) * bump(length(f * vec2(1.8, 1.0)), 0.75);
    bowl = mix(bowl, oil + 0.35 * bump(length(q) - 0.33, 0.03) * smoothstep(0.7, 1.0, -slope_light(q)), coverage(dist + 0.21, pixel));
    colour = lay_over(colour, bowl, dist, pixel);
    let wick = length(from_segment(q + vec2(0.03 * sin(q.y * 9.0), 0.0), vec2(-0.08, -0.08), vec2(0.18, 0.62))) - 0.04;
    colour = lay_over(colour, mix(rgb(0xe0c48cu), vec3(0.01), smoothstep(0.35, 0.55, q.y)) * (0.8 + 0.2 * sin((q.x + q.y) * 60.0)), wick, pixel);
    let flame = length(vec2(f.x * (1.0 + 2.5 * max(f.y, 0.0)), f.y * select(0.85, 0.29, f.y > 0.0))) / 0.125;
    // The host asks for the shadow with a large pixel, and a flame casts none.
    let glow = falloff(0.0, 0.75, length(f)) * step(pixel, 0.1);
    colour = over(colour, rgb(0xffa030u), 0.5 * glow * glow * glow);
    return over(colour, mix(rgb(0xffffeeu), rgb(0xffa826u), smoothstep(0.4, 1.0, flame)), step(pixel, 0.1) * falloff(0.9, 1.15, flame));
}

// Quills of rolled bark, tied with coir.
fn cinnamon(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    var colour = vec4(0.0);
    for (var index = 0.0; index < 4.0; index += 1.0) {
        let place = select(index - 1.0, 0.3, index > 2.0);
        let q = rotate(p, -0.55 - 0.09 * place + 0.22 * step(3.0, index)) - vec2(0.07 * sin(index * 4.0), 0.21 * place);
        let bark = mix(rgb(0x96522au), rgb(0xd4945au), noise(q * vec2(3.0, 50.0) + index * 9.0));
        let seam = 1.0 - 0.75 * bump(q.y + 0.05 * noise(q * 3.0 + index) - 0.01, 0.02);
        let end = vec2((q.x + 0.68) * 1.5, q.y);
        let body = length(vec2(max(abs(q.x) - 0.68, 0.0) * 1.5, q.y)) - 0.115;
        let roll = rgb(0xd8a068u) * smoothstep(-0.9, 0.7, sin(length(end) * 125.0 + atan2(end.y, end.x + 0.00001)));
        colour = lay_over(colour, mix(lit(bark * seam, dome(rotate(vec2(0.0, q.y / 0.12), 0.55))), roll, coverage(length(end) - 0.11, pixel)), body, pixel);
    }
    let q = rotate(p, -0.55);
    let cord = rgb(0xe0c890u) * (0.35 + 0.65 * abs(sin((q.x - 0.2 * q.y * q.y) * 63.0))) * (0.8 + 0.7 * q.y + 0.12 * sin(q.y * 80.0));
    return lay_over(colour, cord, max(abs(q.x - 0.2 * q.y * q.y - 0.075) - 0.075, abs(q.y) - 0.34), pixel);
}

// The heart-shaped leaf of the bo tree, with its long tip.
fn bo_leaf(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let side = p.x - 0.2 * p.y * p.y * p.y;
    let q = vec2(abs(side), p.y);
    let heart = max(length(q - vec2(0.17, -0.25)) - 0.42, q.y + 0.1);
    let width = 0.58 * exp(-5.2 * (q.y + 0.25) * (q.y + 0.25)) + 0.04 * (1.0 - q.y);
    let dist = select(max((q.x - width + 0.04) * 0.7, q.y - 0.97), heart, q.y < -0.25);
    let rib = fract((q.y - 0.75 * q.x + 0.35 * q.x * q.x) * 6.0) - 0.5;
    let blade = mix(rgb(0x7aa434u), rgb(0xd0b840u), noise(p * 2.5) * 0.7 + q.x * 0.4) * (0.72 - 0.13 * sign(side) + 0.25 * rib + 0.15 * noise(p * 40.0));
    let stalk = vec4(rgb(0xb8b060u), coverage(max(q.x - 0.018, abs(p.y + 0.7) - 0.28), pixel));
    return over(stalk, mix(blade, rgb(0xf0e8a8u), 0.75 * max(bump(q.x, 0.024), 0.7 * bump(rib, 0.09))), coverage(dist, pixel));
}

fn prop_colour(p: vec2<f32>, index: u32, pixel: f32) -> vec4<f32> {
    switch index {
        case 0u: {
            let pink = frangipani(vec4(0.0), (p - vec2(0.45, -0.4)) / 0.46, rgb(0xf890b0u), pixel / 0.46);
            return frangipani(pink, (p - vec2(-0.22, 0.2)) / 0.7, rgb(0xfffcf0u), pixel / 0.7);
        }
        case 1u: { return lamp(p, pixel); }
        case 2u: { return cinnamon(p, pixel); }
        default: { return bo_leaf(rotate(p, 2.2), pixel); }
    }
}

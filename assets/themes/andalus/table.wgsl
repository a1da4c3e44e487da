// Honey-toned walnut inlaid with brass, on tooled leather under a lamp.
#import alquerque::common::{LIGHT, rgb, coverage, falloff, bump, slope_light, specular, fold_sector, over, rotate, star, noise, voronoi}
#import alquerque::geometry::{BoardGeometry, TrayGeometry, board_edge}

const LINE_WOBBLE: f32 = 0.0;
const PROP_SHADOW: vec2<f32> = vec2(0.05, -0.08);

// The grain runs along x.
fn walnut(p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let drift = noise(p * vec2(0.42, 0.8) + 11.0) + 0.16 * noise(p * vec2(1.3, 2.4));
    let rings = fract(p.y * 4.6 + drift * 8.0);
    let late_wood = smoothstep(0.2, 0.85, rings) * falloff(0.85, 1.0, rings);
    let fibres = noise(vec2(p.x * 1.6, p.y * 26.0 + drift * 45.0));
    let pores = mix(noise(vec2(p.x * 9.0, p.y * 90.0 + drift * 150.0)), 0.5, saturate(pixel * 60.0 - 0.3));
    // The figure: ripples across the grain, which catch the light.
    let curl = noise(vec2(p.x * 11.0 + drift * 14.0 + fibres * 0.7, p.y * 1.5));
    let shade = 0.42 * late_wood * late_wood + 0.36 * fibres + 0.24 * pores;
    return mix(rgb(0xb67f42u), rgb(0x5c3019u), saturate(shade)) * (0.94 + 0.2 * curl);
}

fn brass(p: vec2<f32>) -> vec3<f32> {
    return mix(rgb(0xeec468u), rgb(0xffedb0u), 0.5 + 0.5 * sin(p.x * 0.8 - p.y * 1.1 + 0.9));
}

// The height of pebbled hide, with the stars and crosses of a tiled wall pressed into it.
fn leather_height(p: vec2<f32>) -> f32 {
    let seeds = voronoi(p * 15.0);
    let pebbles = smoothstep(0.0, 0.55, seeds.y - seeds.x);
    let tile = (fract(p / 1.3 + 0.5) - 0.5) * 1.3;
    let outline = star(tile, 0.46);
    let tooling = bump(outline, 0.028) + 0.55 * bump(outline + 0.075, 0.02) + 0.7 * bump(star(tile, 0.11), 0.022);
    return 0.24 * pebbles * (1.0 - tooling) - 0.5 * tooling + 0.6 * noise(p * 4.0);
}

fn leather(geo: BoardGeometry) -> vec3<f32> {
    let p = geo.ground_position;
    let height = leather_height(p);
    let slope = height - leather_height(p + LIGHT.xy * 0.012);
    let from_lamp = geo.window_position - vec2(-0.06, 0.1);
    let lamp = exp(-dot(from_lamp, from_lamp) * 4.2);
    let usual = mix(rgb(0x132a2bu), rgb(0x21423au), lamp);
    let tint = usual + rgb(0x553612u) * lamp * lamp * 0.6;
    let patina = 0.6 * noise(p * 0.7 + 3.0) + 0.4 * noise(p * 2.1);
    return tint * (0.7 + 0.36 * patina + 0.26 * height) * (1.0 + 1.25 * slope);
}

fn board_colour(geo: BoardGeometry) -> vec3<f32> {
    let pixel = geo.pixel;
    let p = geo.p;
    let edge = board_edge(geo);
    // The frame's strips meet in mitres, each with its grain along its length.
    let along = vec2(-geo.outward.y, geo.outward.x);
    let strip = vec2(dot(p, along), dot(p, geo.outward));
    let in_frame = geo.mitred_distance > -0.17;
    // The field is two leaves from one log, opened like a book.
    var colour = walnut(select(vec2(p.y, abs(p.x) + 0.6), strip + 7.0, in_frame), pixel);
    colour *= select(vec3(1.0 - 0.3 * smoothstep(-0.22, -0.17, geo.mitred_distance)), vec3(0.13, 0.1, 0.11), in_frame);

    // The brass lies between strings of ebony, which part it from the pale wood.
    let inlay = min(length(geo.line) - max(0.0135, 0.7 * pixel), length(geo.point) - max(0.066, 2.8 * pixel));
    colour = mix(colour, rgb(0x2c170au), 0.92 * coverage(inlay - max(0.01, 0.85 * pixel), pixel));
    colour = mix(colour, brass(p), coverage(inlay, pixel));
    colour *= 1.0 - 0.5 * coverage(abs(star(geo.point, 0.03)) - 0.004, pixel) * falloff(0.012, 0.025, pixel);

    if abs(geo.mitred_distance) < 0.15 && !geo.has_coordinate {
        let in_tile = p - geo.tile;
        let shape = star(in_tile, 0.078);
        let is_at_corner = abs(geo.corner - length(in_tile)) < 0.001;
        let filled = is_at_corner || abs(fract(dot(geo.tile, along) + 0.5) - 0.5) < 0.12;
        colour = mix(colour, select(rgb(0x17504fu), rgb(0xe6d6b0u), filled), coverage(shape, pixel));
        colour = mix(colour, brass(p) * 0.8, coverage(abs(shape) - 0.0065, pixel));
        colour = mix(colour, select(brass(p), rgb(0x2a190fu), filled), coverage(length(in_tile) - 0.024, pixel));
    }
    let stringing = min(abs(geo.mitred_distance + 0.17) - 0.009, abs(edge + 0.035) - 0.005);
    colour = mix(colour, brass(p) * 0.75, coverage(stringing, pixel));

    colour *= 1.0 + 0.9 * slope_light(geo.outward) * smoothstep(-0.028, 0.0, edge);
    let from_lamp = geo.board_uv - vec2(-0.25, 0.32);
    return colour * (1.04 - 0.04 * dot(from_lamp, from_lamp));
}

// A walnut rail with a brass string round it, and a bowl gouged out for each man.
fn tray_colour(tray: TrayGeometry) -> vec3<f32> {
    let wood = walnut(tray.p * tray.width + 3.0, tray.pixel * tray.width);
    var colour = wood * 0.9;
    colour = mix(colour, brass(tray.p * 0.4) * 0.8, coverage(abs(tray.edge + 0.085) - 0.011, tray.pixel));
    colour *= 1.0 + (0.9 * slope_light(tray.outward) - 0.15) * smoothstep(-0.07, 0.0, tray.edge);
    let r = length(tray.dimple);
    colour *= 1.0 - 0.55 * slope_light(tray.dimple) * bump(r - 1.06, 0.16);
    let bowl = wood * (0.72 - 0.6 * slope_light(tray.dimple) * r * r) * (1.0 - 0.3 * pow(r, 8.0));
    return mix(colour, max(bowl, vec3(0.0)), coverage(r - 1.0, tray.dimple_pixel));
}

// The signed distance to the outline along which a thumbnail is cut out.
fn cut_out_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    return board_edge(geo);
}

fn scenery_colour(geo: BoardGeometry, tray: TrayGeometry) -> vec3<f32> {
    var colour = vec3(0.0);
    let edge = board_edge(geo);
    if edge > -geo.pixel {
        let shadow = geo.shadow_distance - 0.2;
        colour = leather(geo) * (1.0 - 0.8 * falloff(-0.08, 0.16, shadow)) * (1.0 - 0.35 * falloff(0.0, 0.6, shadow));
        colour *= 1.0 - 0.8 * falloff(-0.12, 0.24, tray.shadow);
    }
    if edge < geo.pixel {
        colour = mix(colour, board_colour(geo), coverage(edge, geo.pixel));
    }
    if tray.edge < tray.pixel {
        colour = mix(colour, tray_colour(tray), coverage(tray.edge, tray.pixel));
    }
    return colour;
}

// Lights a glossy surface that leans by `tilt`, whose length is 1 where the surface is upright.
fn lamplit(colour: vec3<f32>, tilt: vec2<f32>, gloss: f32) -> vec3<f32> {
    let normal = normalize(vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.02))));
    return colour * (0.2 + 0.92 * max(dot(normal, LIGHT), 0.0)) + gloss * specular(normal, 44.0) * vec3(1.0, 0.92, 0.75);
}

// A leaf that grows along x from the origin, folded along its midrib. `turn` is its direction.
fn add_leaf(below: vec4<f32>, p: vec2<f32>, turn: f32, pixel: f32) -> vec4<f32> {
    let along = rotate(p, -turn) - vec2(0.46, 0.0);
    let q = vec2(along.x, along.y + 0.25 * along.x * along.x);
    let edge = length(vec2(q.x, abs(q.y) + 0.44)) - 0.63;
    let ribs = sin((q.x - abs(q.y)) * 42.0);
    let green = mix(rgb(0x3f8a2cu), rgb(0xaccb62u), max(bump(q.y, 0.012 + pixel), 0.16 * smoothstep(0.7, 1.0, ribs)));
    let colour = lamplit(green, rotate(vec2(0.05 * ribs, 3.4 * q.y - 0.25 * sign(q.y)), turn), 0.14);
    return over(vec4(below.rgb * (1.0 - 0.6 * falloff(-0.02, 0.09, edge)), below.a), colour, coverage(edge, pixel));
}

fn orange(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = (p - vec2(-0.1, -0.24)) / 0.68;
    let stalk = p - vec2(0.02, 0.06);
    let pores = (vec2(noise(q * 24.0), noise(q * 24.0 + 9.0)) - 0.5) * falloff(0.01, 0.06, pixel);
    let peel = mix(rgb(0xffa01eu), rgb(0xf0680au), smoothstep(0.2, 1.6, distance(q, LIGHT.xy)));
    let colour = lamplit(peel, 0.93 * q + 0.16 * pores - 2.0 * stalk * bump(length(stalk), 0.22), 0.3) + vec3(0.07, 0.008, 0.0);
    let fruit = add_leaf(add_leaf(vec4(colour, coverage((length(q) - 1.0) * 0.68, pixel)), stalk, 1.75, pixel), stalk, 0.55, pixel);
    return over(fruit, lamplit(rgb(0x8a9a3cu), stalk * 11.0, 0.1), coverage(length(fold_sector(stalk, 5.0) - vec2(0.03, 0.0)) - 0.04, pixel));
}

// The astrolabe's pierced map of the sky: two rings, the bars that hold them, and a pointer for each star.
fn rete(p: vec2<f32>) -> f32 {
    let rings = min(abs(length(p) - 0.56) - 0.018, abs(distance(p, vec2(0.0, 0.17)) - 0.35) - 0.04);
    let sector = fold_sector(rotate(p, 0.9 * length(p)), 9.0);
    let pointers = max(sector.y - 0.25 * (sector.x - 0.37), sector.x - 0.56);
    return min(min(rings, pointers), min(max(min(abs(p.x), abs(p.y)) - 0.014, length(p) - 0.56), length(p) - 0.1));
}

fn astrolabe(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = rotate(p, 0.45) + vec2(0.0, 0.18);
    let r = length(q);
    let metal = mix(rgb(0xa87428u), rgb(0xf6d684u), saturate(0.5 + 0.7 * dot(p, LIGHT.xy) + 0.25 * sin(p.x * 6.0 + p.y * 3.0)));
    let throne = min(distance(vec2(abs(q.x), q.y), vec2(0.17, 0.76)) - 0.1, distance(q, vec2(0.0, 0.84)) - 0.12);
    let hanger = min(abs(throne + 0.03) - 0.035, abs(distance(q, vec2(0.0, 1.03)) - 0.115) - 0.025);
    var plate = mix(rgb(0x17494du), metal, 0.3 * coverage(abs(fract(distance(q, vec2(0.0, -0.2)) * 9.0) - 0.5) / 9.0, pixel));
    plate *= 1.0 - 0.75 * coverage(rete(q + vec2(-0.03, 0.025)), pixel + 0.03);
    plate = mix(plate, metal * (1.15 - 0.5 * coverage(-rete(q + vec2(0.015, -0.012)), pixel)), coverage(rete(q), pixel));
    let scale = min(max(fold_sector(q, 36.0).y - 0.006, abs(r - 0.68) - 0.04), abs(r - 0.64) - 0.004);
    let limb = metal * (1.0 - 0.7 * coverage(scale, pixel)) * (1.0 + 0.55 * slope_light(p) * (bump(r - 0.78, 0.05) - bump(r - 0.6, 0.04)));
    var colour = mix(limb, plate, coverage(r - 0.6, pixel));
    let arm = rotate(q, -0.75);
    let rule = min(max(abs(arm.y) - 0.05 + 0.05 * abs(arm.x), r - 0.72), r - 0.07);
    colour = mix(colour * (1.0 - 0.6 * falloff(0.0, 0.04, rule)), metal * (1.1 + 0.3 * sign(arm.y)), coverage(rule, pixel));
    return vec4(colour * (1.0 - 0.6 * coverage(r - 0.025, pixel)), coverage(min(r - 0.78, hanger), pixel));
}

// A bowl glazed in white, cobalt and green, heaped with almonds.
fn almond_bowl(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let r = length(p);
    let petal = distance(fold_sector(p, 12.0), vec2(0.71, -0.08)) - 0.155;
    var glaze = mix(rgb(0xf2ead4u), rgb(0x1d479cu), coverage(min(petal, abs(r - 0.91) - 0.035), pixel));
    glaze = mix(glaze, rgb(0x2a8a66u), coverage(distance(fold_sector(rotate(p, 0.262), 12.0), vec2(0.79, 0.0)) - 0.045, pixel));
    var colour = lamplit(glaze, p * mix(-0.7, 0.75, smoothstep(0.83, 0.94, r)), 0.4) * (0.25 + 0.75 * smoothstep(0.35, 0.72, r));
    for (var index = 12.0; index >= 0.0; index -= 1.0) {
        let turn = index * 2.4 + 1.3 + 0.6 * sin(index * 7.0);
        let q = rotate(p - rotate(vec2(0.145 * sqrt(index), 0.0), index * 2.4), -turn) / vec2(0.23, 0.125);
        let nut = vec2(q.x, q.y / max(1.0 - 0.36 * q.x, 0.3));
        let skin = mix(rgb(0xd39452u), rgb(0xa05a28u), 0.45 + 0.25 * sin(nut.y * 11.0 + sin(q.x * 5.0)) + 0.25 * sin(index * 5.0));
        colour *= 1.0 - 0.55 * falloff(0.9, 1.4, length(nut));
        colour = mix(colour, lamplit(skin, rotate(nut * vec2(0.6, 0.85), turn), 0.04), coverage((length(nut) - 1.0) * 0.14, pixel));
    }
    return vec4(colour, coverage(r - 0.94, pixel));
}

// A pomegranate with a slice cut off, to show its chambers of seeds.
fn pomegranate(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = p + vec2(0.08, 0.1);
    let neck = rotate(q, 0.7);
    let sepals = 0.26 * abs(fract(neck.x * 6.0 + 0.5) - 0.5);
    let calyx = max(abs(neck.x) - 0.15 - 0.4 * abs(neck.y - 0.83), abs(neck.y - 0.8) - 0.25 + sepals);
    let body = length(q) - 0.77 - 0.012 * cos(6.0 * atan2(q.y, q.x + 0.00001));
    let rind = mix(rgb(0xc01e2au), rgb(0xe8783cu), smoothstep(0.35, 1.1, noise(q * 2.2 + 3.0) * 0.8 + 0.25 * noise(q * 19.0)));
    var colour = mix(lamplit(rind * 0.7, rotate(vec2(neck.x * 4.0, 0.0), -0.7), 0.1), lamplit(rind, q * 1.2, 0.4), falloff(-0.02, 0.03, body));
    let cut = q - vec2(0.0, -0.12);
    let opening = length(cut) - 0.54 - 0.04 * noise(q * 5.0);
    let seeds = voronoi(q * 7.5);
    var flesh = mix(rgb(0x4a0310u), rgb(0xe6203eu), smoothstep(0.0, 0.25, seeds.y - seeds.x) * (1.0 - 0.9 * seeds.x));
    flesh += vec3(0.9, 0.65, 0.65) * falloff(0.04, 0.19, voronoi(q * 7.5 - LIGHT.xy * 0.25).x);
    let membrane = fold_sector(rotate(cut, 0.5 * noise(q * 4.0)), 5.0).y - 0.01 - 0.06 * bump(length(cut), 0.2);
    let pith = min(-opening - 0.045, membrane);
    colour = mix(colour, mix(flesh, rgb(0xf0d6a0u) * (0.8 + 0.7 * dot(q, LIGHT.xy)), coverage(pith, pixel)), coverage(opening, pixel));
    return vec4(colour, coverage(min(body, calyx), pixel));
}

fn prop_colour(p: vec2<f32>, index: u32, pixel: f32) -> vec4<f32> {
    switch index {
        case 0u: { return orange(p, pixel); }
        case 1u: { return astrolabe(p, pixel); }
        case 2u: { return almond_bowl(p, pixel); }
        default: { return pomegranate(p, pixel); }
    }
}

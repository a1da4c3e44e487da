// Walnut inlaid with brass, and pieces of bone and ebony.
#define_import_path alquerque::andalus
#import alquerque::common::{LIGHT, TAU, Site, board_edge, rgb, cover, over, star, crown, noise}

// The grain runs along x.
fn walnut(p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let drift = noise(p * vec2(0.3, 0.75) + 11.0);
    let rings = fract(p.y * 4.2 + drift * 4.5);
    let late_wood = smoothstep(0.0, 0.8, rings) * (1.0 - smoothstep(0.8, 1.0, rings));
    let fibres = noise(vec2(p.x * 1.6, p.y * 34.0 + drift * 36.0));
    let pores = mix(noise(vec2(p.x * 9.0, p.y * 105.0 + drift * 110.0)), 0.5, saturate(pixel * 60.0 - 0.3));
    let shade = 0.27 * late_wood + 0.3 * fibres + 0.2 * pores + 0.3 * drift;
    return mix(rgb(0x94623cu), rgb(0x452a19u), shade);
}

fn brass(p: vec2<f32>) -> vec3<f32> {
    return mix(rgb(0xbf9040u), rgb(0xf0d48au), 0.5 + 0.5 * sin(p.x * 0.8 - p.y * 1.1 + 0.9));
}

// `has_star` is false off the frame, and where a coordinate takes the star's place.
fn board(site: Site, has_star: bool, pixel: f32) -> vec4<f32> {
    let p = site.p;
    let edge = board_edge(site);
    // The frame's strips meet in mitres, each with its grain along its length.
    let along = vec2(-site.outward.y, site.outward.x);
    let strip = vec2(dot(p, along), dot(p, site.outward));
    let in_frame = site.outside > -0.17;
    var colour = walnut(select(p.yx, strip + 7.0, in_frame), pixel) * select(1.0, 0.3, in_frame);
    colour *= 1.0 - 0.4 * smoothstep(-0.39, -0.17, site.outside) * f32(!in_frame);

    let inlay = min(length(site.line) - max(0.0135, 0.5 * pixel), length(site.point) - 0.062);
    colour *= 1.0 - 0.55 * cover(inlay - 0.009, pixel + 0.008);
    colour = mix(colour, brass(p), cover(inlay, pixel));

    if has_star {
        let in_tile = p - site.tile;
        let shape = star(in_tile, 0.078);
        let is_at_corner = abs(site.corner - length(in_tile)) < 0.001;
        let filled = is_at_corner || abs(fract(dot(site.tile, along) + 0.5) - 0.5) < 0.12;
        colour = mix(colour, select(rgb(0x17504fu), rgb(0xe6d6b0u), filled), cover(shape, pixel));
        colour = mix(colour, brass(p) * 0.8, cover(abs(shape) - 0.0065, pixel));
        colour = mix(colour, select(brass(p), rgb(0x2a190fu), filled), cover(length(in_tile) - 0.024, pixel));
    }
    let stringing = min(abs(site.outside + 0.17) - 0.009, abs(edge + 0.035) - 0.005);
    colour = mix(colour, brass(p) * 0.75, cover(stringing, pixel));

    let facing = clamp(site.outward.y - site.outward.x, -1.0, 1.0);
    colour *= 1.0 + 0.75 * facing * smoothstep(-0.028, 0.0, edge);
    let from_lamp = site.part - vec2(-0.25, 0.32);
    colour *= 1.12 - 0.16 * dot(from_lamp, from_lamp);
    let shadow = 1.0 - smoothstep(-0.1, 0.2, site.gap - 0.2 - dot(site.outward, vec2(0.02, -0.05)));
    return over(vec4(0.0, 0.0, 0.0, 0.75 * shadow), colour, cover(edge, pixel));
}

// The height of a turned piece with a carved rosette.
fn relief(p: vec2<f32>, carving: f32) -> f32 {
    let r = length(p);
    let bevel = 0.3 * sqrt(max(1.0 - pow(saturate((r - 0.76) / 0.25), 2.0), 0.0));
    return bevel - 0.05 * (1.0 - smoothstep(0.62, 0.75, r)) - 0.03 * rosette(p) * carving;
}

// 1 in the cuts of the carving.
fn rosette(p: vec2<f32>) -> f32 {
    let sector = (fract(atan2(p.y, p.x + 0.00001) * 8.0 / TAU + 0.5) - 0.5) * TAU / 8.0;
    let q = length(p) * vec2(cos(sector), abs(sin(sector)));
    let petal = length(q - vec2(0.34, -0.2)) - 0.285;
    return 1.0 - smoothstep(-0.045, 0.02, min(petal, length(p) - 0.075));
}

fn piece_edge(p: vec2<f32>, king: f32) -> f32 {
    return min(length(p) - 1.0, star(p, 0.6 + 0.33 * king) - 0.02);
}

// The piece has radius 1. `king` runs from 0 to 1 as it is crowned.
fn piece(p: vec2<f32>, dark: f32, king: f32, seed: f32, pixel: f32) -> vec4<f32> {
    let r = length(p);
    let apart = max(pixel, 0.015) * 0.6;
    let height = relief(p, 1.0 - king);
    let slope = vec2(relief(p + vec2(apart, 0.0), 1.0 - king), relief(p + vec2(0.0, apart), 1.0 - king)) - height;
    let normal = normalize(vec3(-slope / apart, 1.0));
    let grain = noise(vec2(p.x * 1.5 + p.y, p.y * 9.0 - p.x * 3.0) + seed * 7.3);
    let bone = mix(rgb(0xf6ecd4u), rgb(0xe4d2acu), grain);
    let ebony = mix(rgb(0x1b1719u), rgb(0x2e2624u), grain);
    let cuts = rosette(p) * (1.0 - king);
    var colour = mix(mix(bone, ebony, dark), mix(rgb(0xb9985fu), rgb(0x6e5c48u), dark), cuts * 0.75);
    colour *= 0.36 + 0.82 * max(dot(normal, LIGHT), 0.0);
    let gloss = pow(max(dot(normal, normalize(LIGHT + vec3(0.0, 0.0, 1.0))), 0.0), 36.0);
    colour += gloss * mix(0.16, 0.13, dark) * vec3(1.0, 0.93, 0.82);
    // Light from the board keeps ebony's outline clear on dark wood.
    colour += dark * 0.035 * smoothstep(0.88, 1.0, r) * vec3(1.0, 0.75, 0.5);

    let gold = mix(rgb(0xc98f2au), rgb(0xffe49au), saturate(0.5 + 0.45 * dot(p, LIGHT.xy) / 0.7));
    let emblem = crown(p / max(king, 0.01) * 1.02) * king;
    colour = mix(colour, mix(rgb(0x7a1f1cu), rgb(0x120e0eu), dark), cover(r - 0.74, pixel) * king);
    colour = mix(colour, gold, max(cover(emblem, pixel), cover(abs(r - 0.74) - 0.025, pixel)) * king);
    let collar = piece_edge(p, king);
    let collar_colour = gold * mix(0.45, 1.0, smoothstep(0.0, 0.06, -collar) * smoothstep(1.0, 1.08, r));
    return over(vec4(collar_colour, cover(collar, pixel) * saturate(king * 8.0)), colour, cover(r - 1.0, pixel));
}

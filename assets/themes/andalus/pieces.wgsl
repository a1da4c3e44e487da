// Turned bone and ebony. A man has a carved rosette; a king stands on a fluted foot, under a gilded crown.
// The fine set is mother-of-pearl and polished ebony, inlaid with gold stars and enamel.
#import alquerque::common::{LIGHT, rgb, coverage, falloff, specular, bevel, fold_sector, rotate, star, crown, noise}
#import alquerque::atlas_layout::KING_RADIUS

const KING_TOP: f32 = 0.86;

// 1 in the cuts of the carving. Each man has his own turn and number of petals, and some have drilled dots between them.
fn rosette(p: vec2<f32>, seed: f32) -> f32 {
    let count = 6.0 + floor(seed + 0.5) % 3.0;
    let q = rotate(p, seed * 1.3);
    let petal = length(fold_sector(q, count) - vec2(0.34, -0.2)) - 0.35 + 0.008 * count;
    let drilled = distance(fold_sector(rotate(q, 3.1416 / count), count), vec2(0.48, 0.0)) - 0.045 + floor(seed + 0.5) % 2.0;
    return falloff(-0.045, 0.02, min(min(petal, drilled), length(p) - 0.075));
}

fn crown_emblem(p: vec2<f32>) -> f32 {
    return crown(p / 0.76) * 0.76;
}

fn fluted_foot(p: vec2<f32>) -> f32 {
    return min(length(fold_sector(p, 16.0) - vec2(KING_RADIUS - 0.2, 0.0)) - 0.2, length(p) - 0.9);
}

fn relief(p: vec2<f32>, is_king: bool, is_fine: bool, seed: f32) -> f32 {
    let r = length(p);
    if is_king {
        let top = 0.17 * bevel(r - KING_TOP, 0.14) - 0.04 * falloff(0.66, 0.74, r);
        let cut = 0.035 * smoothstep(0.0, 0.09, -crown_emblem(p)) - 0.025 * falloff(0.0, 0.05, crown_emblem(p));
        return 0.13 * bevel(fluted_foot(p), 0.2) * smoothstep(0.7, 0.84, r) + 0.13 * falloff(0.7, 0.84, r) + top + cut;
    }
    return 0.3 * bevel(r - 1.01, 0.25) - 0.05 * falloff(0.62, 0.75, r) - select(0.03 * rosette(p, seed), 0.0, is_fine);
}

fn material(p: vec2<f32>, dark: f32, is_fine: bool, seed: f32) -> vec3<f32> {
    let q = rotate(p, seed * 2.1);
    let grain = noise(q * vec2(1.5, 9.0) + seed * 7.3);
    if is_fine {
        // The layers of the shell turn from rose through green to blue.
        let layers = 11.0 * noise(q * vec2(1.3, 2.2) + seed * 3.1) + 1.5 * grain;
        let pearl = vec3(0.96, 0.96, 0.96) + vec3(0.085, 0.05, 0.085) * cos(layers + vec3(0.0, 2.4, 4.4));
        return mix(pearl, mix(rgb(0x09080bu), rgb(0x151114u), grain), dark);
    }
    return mix(mix(rgb(0xfffaeau), rgb(0xf6ebd0u), grain), mix(rgb(0x0b090au), rgb(0x1b1513u), grain), dark);
}

fn gold(p: vec2<f32>, dark: f32) -> vec3<f32> {
    return mix(rgb(0xc48a24u), rgb(0xf6d474u), saturate(0.35 + 0.25 * dark + 0.5 * dot(p, LIGHT.xy) + 0.25 * sin(5.0 * p.x - 4.0 * p.y)));
}

// The gold of a fine man: a star, and a ring of beads. Only a king has a gold rim.
fn inlay(p: vec2<f32>) -> f32 {
    return min(star(rotate(p, 0.3927), 0.29), distance(fold_sector(p, 16.0), vec2(0.86, 0.0)) - 0.05);
}

fn piece_colour(p: vec2<f32>, dark: f32, is_king: bool, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    let r = length(p);
    let apart = vec2(max(pixel, 0.015) * 0.5, 0.0);
    let slope = vec2(
        relief(p + apart, is_king, is_fine, seed) - relief(p - apart, is_king, is_fine, seed),
        relief(p + apart.yx, is_king, is_fine, seed) - relief(p - apart.yx, is_king, is_fine, seed),
    );
    let normal = normalize(vec3(-slope / (2.0 * apart.x), 1.0));
    let enamel = mix(rgb(0x1c9a98u), rgb(0xb01c30u), dark);
    var colour = material(p, dark, is_fine, seed);
    var edge = r - 1.0;
    var gilding = 0.0;
    if is_king {
        edge = fluted_foot(p);
        colour = mix(colour, mix(rgb(0x6e4a1cu), rgb(0x080606u), dark), 0.9 * coverage(crown_emblem(p) - 0.025, pixel));
        gilding = max(coverage(crown_emblem(p) + 0.004, pixel), coverage(abs(r - KING_TOP - 0.005) - 0.022, pixel));
        gilding = max(gilding, f32(is_fine) * coverage(KING_TOP - r, pixel));
        colour = mix(colour, gold(p, dark), gilding);
        let jewels = min(distance(fold_sector(p, 16.0), vec2(0.98, 0.0)) - 0.06, length(p + vec2(0.0, 0.03)) - 0.085);
        colour = mix(colour, enamel, f32(is_fine) * coverage(jewels, pixel));
        // A dark edge parts the gold foot from the honey-coloured board.
        colour *= 1.0 - 0.8 * f32(is_fine) * smoothstep(-0.06, -0.01, edge);
        // The top shades the foot.
        let shade = falloff(-0.04, 0.14, length(p - vec2(0.04, -0.06)) - KING_TOP);
        colour *= 1.0 - 0.5 * shade * coverage(KING_TOP + 0.02 - r, pixel);
    } else if is_fine {
        let q = rotate(p, seed * 1.3);
        gilding = coverage(inlay(q), pixel);
        colour = mix(colour * (1.0 - 0.45 * coverage(inlay(q) - 0.012, pixel)), gold(p, dark), gilding);
        colour = mix(colour, enamel * (1.0 + 3.0 * dot(p, LIGHT.xy)), coverage(star(rotate(q, 0.3927), 0.19), pixel));
    } else {
        colour = mix(colour, mix(rgb(0xa8834au), rgb(0x75604au), dark), rosette(p, seed) * 0.75);
    }
    colour *= 0.44 + 0.78 * max(dot(normal, LIGHT), 0.0);
    // The shine falls on slopes only, so the flat of the ebony stays black.
    let polish = select(0.2, 0.45, is_fine) + 0.4 * gilding;
    colour += specular(normal, 44.0) * polish * smoothstep(0.05, 0.3, length(normal.xy)) * vec3(1.0, 0.9, 0.72);
    // The board lights the ebony's rim from below.
    colour += dark * 0.014 * smoothstep(-0.12, 0.0, edge) * vec3(1.0, 0.7, 0.4);
    return vec4(colour, coverage(edge, pixel));
}

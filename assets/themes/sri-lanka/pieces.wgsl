// Terracotta discs with a lotus stamped through their white slip, and wet river stones. A king sits in a ring of lotus petals. The fine set has gold and gems.
#import alquerque::common::{LIGHT, TAU, rgb, coverage, falloff, bump, over, specular, bevel, fold_sector, rotate, crown, hash, noise, gold}
#import alquerque::atlas_layout::KING_RADIUS

// 0 at the centre and 1 on the outline. A disc is nearly round, and a stone is a lopsided oval.
fn outline(p: vec2<f32>, unevenness: f32, seed: f32) -> f32 {
    let angle = atan2(p.y, p.x + 0.00001) + seed * 2.4;
    let lobes = (0.05 + 0.04 * hash(vec2(seed, 3.0))) * cos(2.0 * angle) + 0.035 * sin(3.0 * angle + seed * 1.7) + 0.008 * sin(5.0 * angle);
    return length(p) / (0.99 + unevenness * lobes);
}

// The signed distance to eight pointed petals.
fn petals(p: vec2<f32>) -> f32 {
    return length(fold_sector(p, 8.0) - vec2(0.39, -0.17)) - 0.3;
}

// The distance to the lines of the stamp: a lotus, seen from above.
fn stamp(p: vec2<f32>) -> f32 {
    return min(length(p) - 0.11, max(abs(petals(p / 0.9) * 0.9), 0.15 - length(p)));
}

// A gem that is cut with a flat table and eight facets, and has a radius of 1.
fn sapphire(p: vec2<f32>) -> vec3<f32> {
    let facet = round(atan2(p.y, p.x + 0.00001) * 8.0 / TAU);
    let side = 0.5 + 0.5 * cos(facet * TAU / 8.0 - 2.3);
    let is_table = step(fold_sector(p, 8.0).x, 0.52);
    return mix(mix(rgb(0x0c2490u), rgb(0x70b4ffu), side * side * side + 0.12 * abs(facet % 2.0)), rgb(0x2058e0u) * (1.0 + p.x - p.y), is_table);
}

// A moonstone has a blue light floating in it.
fn moonstone(p: vec2<f32>) -> vec3<f32> {
    return mix(rgb(0xe8f0f8u), rgb(0x6ca8ffu), falloff(0.0, 0.9, length(p + LIGHT.xy * 0.5))) + falloff(0.1, 0.3, length(p - LIGHT.xy * 0.6));
}

fn set_gem(below: vec4<f32>, p: vec2<f32>, radius: f32, dark: f32, pixel: f32) -> vec4<f32> {
    let collet = over(below, gold(p * 3.0) * 0.8, coverage(length(p) - radius - 0.04, pixel));
    return over(collet, mix(sapphire(p / radius), moonstone(p / radius), dark), coverage(length(p) - radius, pixel));
}

fn clay_height(p: vec2<f32>, is_stamped: f32, seed: f32) -> f32 {
    let r = outline(p, 0.25, seed);
    let pressed = 0.02 * falloff(0.66, 0.78, r) + 0.016 * is_stamped * bump(stamp(rotate(p, seed)), 0.05);
    return 0.2 * bevel(r - 1.01, 0.24) - pressed + 0.018 * noise(p * 3.0 + seed * 7.0) + 0.002 * noise(p * 19.0);
}

fn clay(p: vec2<f32>, is_stamped: f32, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    let r = outline(p, 0.25, seed);
    let apart = vec2(max(pixel, 0.012), 0.0);
    let slope = vec2(clay_height(p + apart, is_stamped, seed), clay_height(p + apart.yx, is_stamped, seed)) - clay_height(p, is_stamped, seed);
    let normal = normalize(vec3(-slope / apart.x, 1.0));
    let sand = noise(p * 26.0 + seed);
    let body = mix(rgb(0xb8481eu), rgb(0xdc7038u), 0.6 * noise(p * 4.0 + seed) + 0.4 * sand);
    // A man's rim is bare, and the slip is chipped along it.
    let chips = 0.12 * smoothstep(0.7, 0.9, noise(p * 5.0 + seed * 5.0));
    let bare = is_stamped * coverage(0.83 - r - chips, pixel);
    let slip = mix(rgb(0xfff6e8u), rgb(0xfcead6u), noise(p * 2.6 + seed * 3.0)) * (0.96 + 0.08 * sand);
    var colour = mix(slip, body, bare);
    let line = is_stamped * coverage(stamp(rotate(p, seed)) - 0.022, pixel);
    colour = mix(colour, select(body, gold(p) * vec3(0.85, 0.68, 0.35), is_fine), line);
    colour *= 1.02 + (dot(normal, LIGHT) - LIGHT.z) * vec3(0.5, 0.65, 0.8);
    return vec4(colour, coverage(r - 1.0, pixel));
}

fn stone_height(p: vec2<f32>, unevenness: f32, seed: f32) -> f32 {
    let r = min(outline(p, unevenness, seed), 0.995);
    return 0.5 * sqrt(1.0 - pow(r + 0.0001, 2.6)) + 0.03 * noise(p * 2.0 + seed * 3.0) + 0.0022 * noise(p * 15.0);
}

fn river_stone(p: vec2<f32>, unevenness: f32, seed: f32, pixel: f32) -> vec4<f32> {
    let r = outline(p, unevenness, seed);
    let apart = vec2(max(pixel, 0.012), 0.0);
    let slope = vec2(stone_height(p + apart, unevenness, seed), stone_height(p + apart.yx, unevenness, seed)) - stone_height(p, unevenness, seed);
    let normal = normalize(vec3(-slope / apart.x, 1.0));
    var colour = mix(rgb(0x10161au), rgb(0x191714u), hash(vec2(seed, 8.0))) * (0.5 + noise(p * 5.0 + seed));
    colour += 0.025 * smoothstep(0.72, 0.95, noise(rotate(p, seed) * 21.0));
    // A thread of quartz runs through some of them.
    let q = rotate(p, seed * 1.9);
    let vein = q.y - 0.3 + 0.25 * q.x * q.x + 0.1 * noise(q * 3.0 + seed);
    colour += vec3(0.1, 0.1, 0.09) * (bump(vein, 0.035) + 0.4 * bump(vein + 0.12 + 0.08 * q.x, 0.02)) * noise(q * 6.0) * (seed % 2.0);
    colour *= 0.3 + dot(normal, LIGHT);
    // The film of water mirrors a gap in the trees, and the moss on the far side.
    colour += vec3(0.8, 0.9, 0.95) * (0.6 * smoothstep(0.35, 0.9, specular(normal, 110.0)) + 0.06 * specular(normal, 45.0));
    colour += vec3(0.025, 0.045, 0.028) * bump(r - 0.9, 0.1) * saturate(-dot(p, LIGHT.xy) * 2.0);
    return vec4(colour, coverage(r - 1.0, pixel));
}

// Two rings of petals, pink or of beaten gold.
fn lotus_seat(p: vec2<f32>, is_fine: bool, pixel: f32) -> vec4<f32> {
    var colour = vec4(0.0);
    for (var ring = 0.0; ring < 2.0; ring += 1.0) {
        let q = fold_sector(rotate(p, ring * TAU / 24.0), 12.0);
        let dist = length(q - vec2(KING_RADIUS - 0.33, -0.25)) - 0.5;
        let pink = mix(rgb(0xffd0dcu), rgb(0xf0508cu), smoothstep(0.9, 1.2, q.x + q.y * 0.8));
        let petal = select(pink, gold(p * 1.4), is_fine) * (0.6 + 0.4 * ring) * (1.0 - 0.45 * smoothstep(-0.04, 0.0, dist));
        colour = over(colour, petal, coverage(dist, pixel));
    }
    return vec4(colour.rgb * (0.3 + 0.7 * smoothstep(0.85, 1.0, length(p - vec2(0.02, -0.03)))), colour.a);
}

fn piece_colour(p: vec2<f32>, dark: f32, is_king: bool, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    let size = select(1.0, 0.97, is_king);
    let q = p / size;
    var colour = clay(q, f32(!is_king), is_fine, seed, pixel);
    if dark > 0.5 {
        colour = river_stone(q, select(1.0, 0.25, is_king || is_fine), seed, pixel);
    }
    if is_king {
        colour = over(lotus_seat(p, is_fine, pixel), colour.rgb, colour.a);
        let emblem = crown(p / 0.72) * 0.72;
        let wall = falloff(-0.04, 0.0, crown(p / 0.72 + LIGHT.xy * 0.08));
        let paint = rgb(0x1c48d0u) * (0.45 + 0.65 * wall);
        colour = over(colour, mix(paint, gold(p), dark), coverage(emblem, pixel));
    }
    if is_fine {
        let r = outline(q, 0.25, seed);
        let beads = 0.82 + 0.18 * sin(atan2(p.y, p.x + 0.00001) * 44.0);
        colour = over(colour, gold(p * 1.5) * (0.4 + 0.7 * bump(r - 0.94, 0.1)) * beads, coverage(abs(r - 0.96) - 0.055, pixel));
        let turn = round(atan2(p.y, p.x + 0.00001) * 6.0 / TAU) * TAU / 6.0;
        colour = set_gem(colour, p - rotate(vec2(select(0.96, 1.0, is_king), 0.0), turn), select(0.08, 0.11, is_king), dark, pixel);
        if !is_king {
            colour = over(colour, gold(p), dark * coverage(petals(rotate(p, seed) / 0.6) * 0.6, pixel));
            colour = set_gem(colour, p, 0.17, dark, pixel);
        }
    }
    return colour;
}

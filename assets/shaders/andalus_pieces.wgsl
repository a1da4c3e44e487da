// Turned bone and ebony. A man has a carved rosette; a king stands on a fluted foot, under a gilded crown.
#define_import_path alquerque::andalus_pieces
#import alquerque::common::{LIGHT, rgb, coverage, falloff, bump, specular, bevel, fold_sector, crown, noise}
#import alquerque::atlas_layout::KING_RADIUS

const KING_TOP: f32 = 0.86;

// 1 in the cuts of the carving.
fn rosette(p: vec2<f32>) -> f32 {
    let petal = length(fold_sector(p, 8.0) - vec2(0.34, -0.2)) - 0.285;
    return falloff(-0.045, 0.02, min(petal, length(p) - 0.075));
}

fn crown_emblem(p: vec2<f32>) -> f32 {
    return crown(p / 0.8) * 0.8;
}

fn fluted_foot(p: vec2<f32>) -> f32 {
    return min(length(fold_sector(p, 16.0) - vec2(KING_RADIUS - 0.2, 0.0)) - 0.2, length(p) - 0.9);
}

fn relief(p: vec2<f32>, is_king: bool) -> f32 {
    let r = length(p);
    if is_king {
        let top = 0.17 * bevel(r - KING_TOP, 0.14) - 0.04 * falloff(0.66, 0.74, r);
        let cut = 0.035 * smoothstep(0.0, 0.09, -crown_emblem(p)) - 0.025 * falloff(0.0, 0.05, crown_emblem(p));
        return 0.13 * bevel(fluted_foot(p), 0.2) * smoothstep(0.7, 0.84, r) + 0.13 * falloff(0.7, 0.84, r) + top + cut;
    }
    return 0.3 * bevel(r - 1.01, 0.25) - 0.05 * falloff(0.62, 0.75, r) - 0.03 * rosette(p);
}

fn piece_colour(p: vec2<f32>, dark: f32, is_king: bool, seed: f32, pixel: f32) -> vec4<f32> {
    let r = length(p);
    let apart = vec2(max(pixel, 0.015) * 0.5, 0.0);
    let slope = vec2(
        relief(p + apart, is_king) - relief(p - apart, is_king),
        relief(p + apart.yx, is_king) - relief(p - apart.yx, is_king),
    );
    let normal = normalize(vec3(-slope / (2.0 * apart.x), 1.0));
    let grain = noise(vec2(p.x * 1.5 + p.y, p.y * 9.0 - p.x * 3.0) + seed * 7.3);
    let bone = mix(rgb(0xf8f0dcu), rgb(0xe8d9b8u), grain);
    let ebony = mix(rgb(0x1b1719u), rgb(0x2e2624u), grain);
    var colour = mix(bone, ebony, dark);
    var edge = r - 1.0;
    var gilding = 0.0;
    if is_king {
        edge = fluted_foot(p);
        // The top shades the foot.
        let shade = falloff(-0.04, 0.14, length(p - vec2(0.04, -0.06)) - KING_TOP);
        colour *= 1.0 - 0.5 * shade * coverage(KING_TOP - r, pixel);
        colour = mix(colour, mix(rgb(0x6e4a1cu), rgb(0x080606u), dark), 0.9 * coverage(crown_emblem(p) - 0.03, pixel));
        gilding = max(coverage(crown_emblem(p) + 0.004, pixel), coverage(abs(r - KING_TOP - 0.005) - 0.022, pixel));
        colour = mix(colour, mix(rgb(0xdcab48u), rgb(0xd9ab52u), dark) * (1.0 + 0.5 * dot(p, LIGHT.xy)), gilding);
    } else {
        colour = mix(colour, mix(rgb(0xb9985fu), rgb(0x6e5c48u), dark), rosette(p) * 0.75);
    }
    colour *= 0.38 + 0.82 * max(dot(normal, LIGHT), 0.0);
    colour += specular(normal, 36.0) * (0.14 + 0.4 * gilding) * vec3(1.0, 0.9, 0.72);
    // Light from the board keeps ebony's outline clear on dark wood.
    colour += dark * 0.035 * smoothstep(-0.12, 0.0, edge) * vec3(1.0, 0.75, 0.5);
    return vec4(colour, coverage(edge, pixel));
}

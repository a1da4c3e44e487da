// Draughtsmen turned from boxwood and ebony. A king is two stacked. The fine set is inlaid with a gilded rose.
#import alquerque::common::{LIGHT, rgb, coverage, falloff, bump, over, specular, bevel, fold_sector, rotate, crown, hash, noise, gold}

// The height that the lathe has left at radius `r`: a rounded rim, a cove, two beads and a button.
fn profile(r: f32, is_turned: f32, seed: f32) -> f32 {
    let shift = 0.04 * hash(vec2(seed, 2.0));
    let beads = 0.03 * bump(r - 0.57 + shift, 0.085) + 0.026 * bump(r - 0.4 + shift, 0.075) + 0.06 * falloff(0.0, 0.25, r);
    return 0.16 * bevel(r - 1.01, 0.16) - 0.055 * falloff(0.66, 0.8, r) + beads * is_turned;
}

fn timber(p: vec2<f32>, dark: f32, seed: f32) -> vec3<f32> {
    let q = rotate(p, seed * 2.1);
    let grain = 0.6 * noise(vec2(q.x * 0.9, q.y * 7.0) + seed * 5.0) + 0.4 * noise(vec2(q.x * 2.0, q.y * 26.0) + seed);
    return mix(mix(rgb(0xfff6ceu), rgb(0xf6dea2u), smoothstep(0.52, 1.0, grain)), mix(rgb(0x100d0eu), rgb(0x241a16u), grain * grain), dark);
}

// A ring of five enamelled petals in gold wire, reaching out to radius 1.
fn add_petals(below: vec3<f32>, p: vec2<f32>, enamel: vec3<f32>, pixel: f32) -> vec3<f32> {
    let q = fold_sector(p.yx, 5.0);
    let petal = max(length(q - vec2(0.62, 0.15)) - 0.37, dot(q, vec2(-0.588, 0.809)));
    let edge = min(length(q - vec2(0.62, 0.15)) - 0.37, length(p) - 0.6);
    let colour = mix(enamel * (0.55 + 0.65 * length(p)), gold(p * 0.5), coverage(-petal - 0.035, pixel));
    return mix(below, colour, coverage(edge - 0.035, pixel));
}

fn add_rose(wood: vec3<f32>, p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let leaf = length(fold_sector(-p.yx, 5.0) - vec2(0.33, -0.17)) - 0.24;
    var colour = mix(wood, rgb(0x3f8a48u), coverage(leaf, pixel));
    colour = add_petals(colour, p / 0.4, rgb(0xc4242au), pixel / 0.4);
    colour = add_petals(colour, -p / 0.22, rgb(0xfffaf0u), pixel / 0.22);
    return mix(colour, gold(p * 4.0), coverage(length(p) - 0.08, pixel));
}

fn draughtsman(p: vec2<f32>, dark: f32, is_turned: f32, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    let r = length(p);
    let apart = max(pixel, 0.012) * 0.5;
    let slope = (profile(r + apart, is_turned, seed) - profile(r - apart, is_turned, seed)) / (2.0 * apart);
    let normal = normalize(vec3(-slope * p / max(r, 0.001), 1.0));
    var colour = timber(p, dark, seed);
    // Old wax has gathered in the cuts.
    let shift = 0.04 * hash(vec2(seed, 2.0));
    let cuts = bump(r - 0.68, 0.028) + is_turned * (bump(r - 0.48 + shift, 0.022) + 0.7 * bump(r - 0.28, 0.025));
    colour *= mix(vec3(1.0), vec3(0.55, 0.34, 0.14), saturate(cuts + smoothstep(0.9, 1.02, r)));
    if is_fine {
        // A gilt rim, with a milled edge.
        let inlay = 0.93 + 0.025 * sin(atan2(p.y, p.x + 0.00001) * 24.0) - r;
        colour = mix(colour, gold(p) * mix(vec3(0.8, 0.62, 0.3), vec3(1.0), dark), coverage(inlay, pixel));
    }
    colour *= 1.05 + (dot(normal, LIGHT) - LIGHT.z) * vec3(0.7, 0.9, 1.1);
    // The wall of the rim shades the dish inside it.
    colour *= mix(vec3(1.0), vec3(0.66, 0.5, 0.3), falloff(0.68, 0.76, r) * smoothstep(0.66, 0.76, length(p + LIGHT.xy * 0.11)));
    let sheen = 0.3 * specular(normal, 60.0) + 0.05 * dark * smoothstep(0.75, 0.95, dot(normal, LIGHT));
    colour += sheen * vec3(1.0, 0.74, 0.48) + dark * vec3(0.03, 0.016, 0.007) * smoothstep(0.9, 1.0, r);
    return vec4(colour, coverage(r - 1.0, pixel));
}

// The upper piece sits off centre, so that the lower one shows.
fn king(p: vec2<f32>, dark: f32, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    let lower = draughtsman((p - vec2(0.04, -0.17)) / 1.03, dark, 0.0, is_fine, seed + 9.0, pixel);
    let q = (p - vec2(-0.03, 0.13)) / 0.98;
    let wall = length(q - vec2(0.02, -0.13)) - 1.0;
    var colour = vec4(lower.rgb * (1.0 - 0.8 * falloff(-0.02, 0.08, wall)), lower.a);
    let side = mix(rgb(0xe4c080u), rgb(0x1d1715u), dark) * (0.85 - 0.4 * q.x) + 0.07 * bump(q.x + 0.45, 0.3);
    colour = over(colour, side, coverage(wall, pixel));
    let top = draughtsman(q, dark, 0.0, is_fine, seed, pixel);
    let emblem = crown(q / 0.7) * 0.7;
    let branded = rgb(0x5a2a0eu) * (0.5 + 1.3 * falloff(-0.04, 0.0, crown(q / 0.7 + LIGHT.xy * 0.08)));
    let ruby = rgb(0xb01822u) * (1.0 + dot(q, LIGHT.xy));
    colour = over(colour, top.rgb, top.a);
    return over(colour, mix(select(branded, ruby, is_fine), gold(q), dark), coverage(emblem, pixel));
}

fn piece_colour(p: vec2<f32>, dark: f32, is_king: bool, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    if is_king {
        return king(p, dark, is_fine, seed, pixel);
    }
    let man = draughtsman(p, dark, f32(!is_fine), is_fine, seed, pixel);
    return vec4(select(man.rgb, add_rose(man.rgb, rotate(p, seed) / 0.88, pixel), is_fine), man.a);
}

// Sea-worn quartz and basalt. A king is a small cairn, with a crown cut into its top stone.
#define_import_path alquerque::comoros_pieces
#import alquerque::common::{LIGHT, TAU, rgb, coverage, falloff, bump, over, specular, rotate, crown, hash, noise}
#import alquerque::atlas_layout::KING_RADIUS

// 0 at the centre and 1 on the stone's outline, whose shape depends on the seed.
fn outline(p: vec2<f32>, seed: f32) -> f32 {
    let angle = atan2(p.y, p.x + 0.00001);
    let random = vec2(hash(vec2(seed, 1.0)), hash(vec2(seed, 7.0)));
    let lobes = (0.03 + 0.03 * random.y) * sin(2.0 * angle + random.x * TAU) + 0.026 * sin(3.0 * angle + random.y * TAU);
    return length(p) / (0.98 + lobes);
}

fn mineral(p: vec2<f32>, dark: f32, seed: f32, pixel: f32) -> vec3<f32> {
    let q = rotate(p, seed * 2.4);
    let cloud = 0.65 * noise(q * 1.4 + seed * 3.7) + 0.35 * noise(q * 3.6 + seed);
    let grit = mix(noise(q * 26.0 + seed * 5.0), 0.5, saturate(pixel * 12.0));
    let seam = q.y + 0.22 * q.x * q.x + 0.3 * (cloud - 0.5) + hash(vec2(seed, 3.0)) - 0.5;
    let vein = bump(seam, 0.045 + pixel) + 0.5 * bump(seam - 0.17, 0.025 + pixel) + 0.35 * bump(seam + 0.1, 0.4);
    let quartz = mix(mix(rgb(0xffffffu), rgb(0xe6e9e8u), cloud), rgb(0xaab4b8u), 0.34 * vein);
    let basalt = mix(rgb(0x1b2026u), rgb(0x353c45u), cloud) * (1.0 + 0.55 * vein);
    return mix(quartz * (0.96 + 0.06 * grit), basalt * (0.7 + 0.6 * grit), dark);
}

// `dome` is low for a stone with a flat top.
fn stone(p: vec2<f32>, dark: f32, seed: f32, dome: f32, pixel: f32) -> vec4<f32> {
    let r = outline(p, seed);
    let tilt = p / max(length(p), 0.001) * mix(pow(saturate(r), 6.0), saturate(r), dome) * 0.95;
    let normal = vec3(tilt, sqrt(1.0 - dot(tilt, tilt)));
    let lit = saturate(dot(normal, LIGHT) * 0.85 + 0.15);
    // The sky lights the shaded side blue, and the sand lights the rim from below.
    var colour = mineral(p, dark, seed, pixel) * (vec3(0.26, 0.3, 0.35) + vec3(0.8, 0.76, 0.69) * lit);
    colour += mix(0.13, 0.035, dark) * vec3(1.0, 0.75, 0.42) * smoothstep(0.6, 1.0, r) * (1.0 - lit);
    colour += 0.045 * specular(normal, 12.0) + 0.11 * specular(normal, 90.0);
    let contact = vec4(rgb(0x2a1c0cu), 0.55 * falloff(0.97, 1.07, r));
    return over(contact, colour, coverage(r - 1.0, pixel));
}

fn crown_emblem(p: vec2<f32>) -> f32 {
    return crown(p / 0.8) * 0.8 - 0.01;
}

fn piece_colour(p: vec2<f32>, dark: f32, is_king: bool, seed: f32, pixel: f32) -> vec4<f32> {
    if !is_king {
        return stone(p, dark, seed, 0.55, pixel);
    }
    let base = stone(p / KING_RADIUS, dark, seed, 0.45, pixel);
    let q = p - vec2(-0.02, 0.05);
    let top = stone(q / 0.84, dark, seed + 21.0, 0.2, pixel);
    let shade = falloff(0.85, 1.2, outline((q - vec2(0.05, -0.09)) / 0.84, seed + 21.0));
    let cairn = over(vec4(base.rgb * (1.0 - 0.55 * shade), base.a), top.rgb, top.a);

    // The cut is rubbed with colour. Its near wall is in shade, and its far lip catches the light.
    let dist = crown_emblem(q);
    let in_shade = smoothstep(-0.03, 0.02, crown_emblem(q + LIGHT.xy * 0.08));
    let cut = mix(rgb(0x2b9ba3u), rgb(0xf0e2c0u), dark) * (0.85 + 0.25 * noise(q * 14.0)) * (1.0 - 0.68 * in_shade);
    let lip = mix(0.2, 0.09, dark) * coverage(crown_emblem(q + LIGHT.xy * 0.045), pixel + 0.02);
    return vec4(mix(cairn.rgb + lip, cut, coverage(dist, pixel)), cairn.a);
}

// Sea-worn quartz and basalt. A king is a small cairn, with a crown cut into its top stone.
// The fine set is polished pearl shell and obsidian, with veins of gold.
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
    let quartz = mix(mix(rgb(0xffffffu), rgb(0xfbfaf6u), cloud), rgb(0xb4b4aeu), 0.36 * vein);
    let basalt = mix(rgb(0x111419u), rgb(0x1f242bu), cloud) * (1.0 + 1.6 * vein * vein);
    return mix(quartz * (0.98 + 0.04 * grit), basalt * (0.6 + 0.8 * grit), dark);
}

// Pearl shell and obsidian both shimmer in bands, which follow the layers in which they formed.
fn gem(p: vec2<f32>, dark: f32, seed: f32) -> vec3<f32> {
    let layers = 9.0 * noise(p * 1.2 + seed * 3.7) + 4.0 * length(p);
    let shimmer = cos(layers + vec3(0.0, 2.3, 4.3)) * (0.45 + 0.75 * dot(p, p));
    let pearl = vec3(0.98, 0.97, 0.99) + vec3(0.13, 0.07, 0.11) * shimmer;
    return mix(pearl, vec3(0.004, 0.005, 0.009) + vec3(0.003, 0.003, 0.006) * shimmer, dark);
}

// The signed distance to a vein that crosses the stone, and to a thinner one that forks from it.
fn gold_veins(p: vec2<f32>, seed: f32) -> f32 {
    let q = rotate(p, seed * 2.4) + 0.3 * vec2(noise(p * 2.2 + seed * 5.0), noise(p * 2.2 - seed * 3.0)) - 0.15;
    let trunk = q.y + 0.2 * q.x * q.x - 0.4 * hash(vec2(seed, 3.0)) + 0.05 * noise(q * 8.0) - 0.1;
    let fork = max(abs(q.x + 0.6 * q.y + 0.05 * noise(q * 7.0)) - 0.02, trunk);
    return min(abs(trunk) - 0.014 - 0.04 * noise(q * 3.0 + seed), fork);
}

// The top stone of a cairn is flatter than the others, and in the fine set it has a gold rim instead of veins.
fn stone(p: vec2<f32>, dark: f32, is_fine: bool, is_top: bool, seed: f32, pixel: f32) -> vec4<f32> {
    let r = outline(p, seed);
    let dome = select(0.62, 0.1, is_top);
    let tilt = p / max(length(p), 0.001) * mix(pow(saturate(r), 6.0), saturate(r), dome) * 0.95;
    let normal = vec3(tilt, sqrt(1.0 - dot(tilt, tilt)));
    let facing = saturate(dot(normal, LIGHT) * 0.85 + 0.15);
    // Light soaks into the white stones, so they darken only near the far edge.
    let lit = mix(smoothstep(-0.1, 0.9, facing), facing, dark);
    var colour = mineral(p, dark, seed, pixel);
    if is_fine {
        let gold = mix(rgb(0xc88a1eu), rgb(0xffdc78u), noise(p * 5.0 + seed) * mix(0.6, 1.0, dark));
        let veins = select(gold_veins(p, seed), 0.93 - r, is_top);
        colour = mix(gem(p, dark, seed), gold, coverage(veins, pixel));
    }
    // The sky lights the shaded side blue, and the sand lights the rim from below.
    colour *= vec3(0.28, 0.32, 0.38) + vec3(0.72, 0.68, 0.61) * lit;
    colour += mix(0.13, 0.03, dark) * vec3(1.0, 0.75, 0.42) * smoothstep(0.7, 1.0, r) * (1.0 - lit);
    let shine = select(0.05 * specular(normal, 26.0) + 0.13 * specular(normal, 110.0), 0.06 * specular(normal, 45.0), is_fine);
    let sun = f32(is_fine) * 0.85 * smoothstep(0.25, 0.7, specular(normal, 260.0));
    colour += (shine + sun) * smoothstep(0.1, 0.3, length(tilt)) * vec3(0.85, 0.93, 1.0);
    let contact = vec4(rgb(0x2a1c0cu), 0.55 * falloff(0.97, 1.07, r));
    return over(contact, colour, coverage(r - 1.0, pixel));
}

fn crown_emblem(p: vec2<f32>) -> f32 {
    return crown(p / 0.74) * 0.74;
}

fn piece_colour(p: vec2<f32>, dark: f32, is_king: bool, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    if !is_king {
        return stone(p, dark, is_fine, false, seed, pixel);
    }
    let base = stone(p / KING_RADIUS, dark, is_fine, false, seed, pixel);
    let q = p - vec2(-0.01, 0.03);
    let top = stone(q / 0.92, dark, is_fine, true, seed + 21.0, pixel);
    let shade = falloff(0.85, 1.2, outline((q - vec2(0.05, -0.09)) / 0.92, seed + 21.0));
    let cairn = over(vec4(base.rgb * (1.0 - 0.55 * shade), base.a), top.rgb, top.a);

    // The cut is rubbed with colour. Its near wall is in shade, and its far lip catches the light.
    let dist = crown_emblem(q);
    let in_shade = smoothstep(-0.03, 0.02, crown_emblem(q + LIGHT.xy * 0.08));
    let paint = select(mix(rgb(0x2b9ba3u), rgb(0xf0e2c0u), dark), mix(rgb(0xd89a22u), rgb(0xffd468u), dark), is_fine);
    let cut = paint * (0.85 + 0.25 * noise(q * 14.0)) * (1.0 - 0.68 * in_shade);
    let lip = mix(0.2, 0.09, dark) * coverage(crown_emblem(q + LIGHT.xy * 0.045), pixel + 0.02);
    return vec4(mix(cairn.rgb + lip, cut, coverage(dist, pixel)), cairn.a);
}

// Cowries and tamarind seeds. A king lies on a coil of marigold thread. The fine set is mounted in gold, like jewellery.
#import alquerque::common::{LIGHT, TAU, rgb, coverage, falloff, bump, over, specular, fold_sector, rotate, crown, hash, noise, gold}
#import alquerque::atlas_layout::KING_RADIUS

// 0 at the centre and 1 on the outline: an egg for a cowrie, and a lopsided square for a seed.
fn outline(q: vec2<f32>, dark: f32, seed: f32) -> f32 {
    let angle = atan2(q.y, q.x + 0.00001);
    let random = hash(vec2(seed, 4.0));
    let notch = 0.06 * bump(q.x + 0.07, 0.16) * q.y * q.y;
    let shell = length(q / vec2((0.83 + 0.04 * random) * (1.0 - 0.11 * q.y), 1.1)) + notch;
    let lobes = -0.028 * cos(4.0 * angle + random) + 0.045 * sin(3.0 * angle + random * 2.0) - 0.085 * cos(2.0 * angle);
    return mix(shell, length(q) / (0.96 + lobes), dark);
}

// The distance across from a cowrie's slit, which curves a little.
fn from_slit(q: vec2<f32>) -> f32 {
    return q.x - 0.07 + 0.13 * q.y * q.y;
}

// A cowrie has two plump lips, unless it lies back up. A seed has a flat face with a line round it.
fn height(q: vec2<f32>, dark: f32, has_slit: f32, seed: f32) -> f32 {
    let r = min(outline(q, dark, seed), 0.995);
    let shell = 0.46 * sqrt(1.0 - r * r * r) - 0.12 * has_slit * bump(from_slit(q), 0.3);
    let face = 0.3 * sqrt(1.0 - pow(r, 4.0)) - 0.09 * r * r - 0.005 * bump(r - 0.7, 0.06) + 0.022 * noise(q * 2.6 + seed);
    return mix(shell, face, dark);
}

fn cowrie(q: vec2<f32>, r: f32, has_slit: f32, is_fine: bool, seed: f32, pixel: f32) -> vec3<f32> {
    let shell = mix(rgb(0xfffcf2u), rgb(0xf0d090u), smoothstep(0.6, 1.15, r + 0.2 * noise(q * 2.0 + seed) - 0.1));
    let across = from_slit(q);
    let tooth = 0.5 + 0.5 * sin(q.y * 38.0 + 0.5 * sign(across) + seed);
    let width = 0.045 + 0.04 * bump(q.y + 0.66, 0.4) + 0.04 * tooth * tooth * falloff(0.7, 0.9, abs(q.y));
    let ribs = tooth * tooth * falloff(0.1, 0.34, abs(across)) * falloff(0.7, 0.9, abs(q.y));
    var colour = mix(shell, select(rgb(0xc49a68u), rgb(0xdc9e20u), is_fine), ribs * select(0.7, 1.0, is_fine));
    colour = mix(colour, select(rgb(0x54301au), rgb(0x0a6a58u), is_fine), coverage(abs(across) - width, pixel));
    // The back of a money cowrie has a golden ring.
    return mix(mix(shell, rgb(0xf0b850u), 0.5 * bump(r - 0.86, 0.04)), colour, has_slit);
}

fn tamarind_seed(q: vec2<f32>, r: f32, seed: f32) -> vec3<f32> {
    let mottle = noise(q * 3.5 + seed * 3.0);
    let coat = mix(rgb(0x170806u), rgb(0x2b0f09u), mottle);
    return mix(coat, rgb(0x763014u), 0.5 * smoothstep(0.76, 1.0, r) * (0.5 + mottle) + 0.22 * bump(r - 0.7, 0.035));
}

// Gold leaflets round a ruby, set into the face of a seed.
fn add_inlay(coat: vec3<f32>, q: vec2<f32>, pixel: f32) -> vec3<f32> {
    let leaflet = length(fold_sector(q, 8.0) - vec2(0.32, -0.2)) - 0.256;
    let colour = mix(coat, gold(q), coverage(min(leaflet, length(q) - 0.15), pixel));
    return mix(colour, rgb(0xd01838u), coverage(length(q) - 0.11, pixel));
}

fn man(p: vec2<f32>, dark: f32, is_king: bool, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    let turn = select(sin(seed * 2.4 + 1.0) * (0.8 + dark), 1.5708, is_king);
    let q = rotate(p, turn);
    let r = outline(q, dark, seed);
    let has_slit = f32(!is_king);
    let apart = vec2(max(pixel, 0.012), 0.0);
    let slope = vec2(height(q + apart, dark, has_slit, seed), height(q + apart.yx, dark, has_slit, seed)) - height(q, dark, has_slit, seed);
    let normal = normalize(vec3(rotate(-slope / apart.x, -turn), 1.0));
    var colour = mix(cowrie(q, r, has_slit, is_fine, seed, pixel), tamarind_seed(q, r, seed), dark);
    if is_fine {
        colour = mix(colour, add_inlay(colour, q / 0.85, pixel), dark * has_slit);
    }
    colour *= 1.02 + (dot(normal, LIGHT) - LIGHT.z) * vec3(0.4, 0.48, 0.55);
    colour += 0.7 * smoothstep(0.15, 0.9, specular(normal, 150.0)) + 0.07 * specular(normal, 65.0);
    // The sky is mirrored in the far edge of a seed.
    colour += dark * vec3(0.07, 0.05, 0.045) * bump(r - 0.88, 0.09) * saturate(-dot(p, LIGHT.xy) * 2.0);
    var piece = over(vec4(rgb(0x2a0e06u), 0.5 * falloff(0.98, 1.08, r)), colour, coverage(r - 1.0, pixel));
    if is_fine {
        // A bezel, edged with grains of gold.
        let turned = (fract(atan2(q.y, q.x + 0.00001) * 40.0 / TAU) - 0.5) * TAU / 40.0;
        let grain = vec2(r - 1.0, turned) / 0.07;
        let glint = falloff(0.0, 0.7, length(grain - vec2(0.3 * dot(p, LIGHT.xy), 0.0)));
        piece = over(piece, gold(p * 1.6) * (0.35 + 0.75 * bump(r - 0.92, 0.06)), coverage(abs(r - 0.94) - 0.06, pixel));
        piece = over(piece, gold(p) * vec3(0.7, 0.55, 0.3) + glint * vec3(0.7, 0.6, 0.35), coverage((length(grain) - 1.0) * 0.07, pixel));
    }
    return piece;
}

// Two turns of twisted thread, in marigold and red, or in gold and green for the fine set.
fn coil(p: vec2<f32>, is_fine: bool, pixel: f32) -> vec4<f32> {
    let r = length(p);
    let across = fract((KING_RADIUS + 0.04 - r) / 0.2) * 2.0 - 1.0;
    let twist = sin(atan2(p.y, p.x + 0.00001) * 18.0 + across * 2.0);
    let thread = select(mix(rgb(0xffbe24u), rgb(0xf07814u), step(0.0, twist)), mix(gold(p), rgb(0x0a7a60u), step(-0.5, twist)), is_fine);
    let shade = (1.0 - 0.6 * across * across) * (0.8 + 0.25 * abs(twist)) * (1.0 + 0.3 * dot(p, LIGHT.xy));
    return vec4(thread * shade, coverage(r - KING_RADIUS - 0.04, pixel));
}

fn piece_colour(p: vec2<f32>, dark: f32, is_king: bool, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    if !is_king {
        return man(p, dark, false, is_fine, seed, pixel);
    }
    let top = man(p / 0.97, dark, true, is_fine, seed, pixel);
    let colour = over(coil(p, is_fine, pixel), top.rgb, top.a);
    let emblem = crown(p / 0.72) * 0.72;
    let paint = mix(rgb(0xc0301au), select(rgb(0xffc23cu), gold(p), is_fine), dark) * (0.85 + 0.25 * noise(p * 16.0));
    let edged = over(colour, mix(gold(p), rgb(0xc01830u), dark), f32(is_fine) * coverage(emblem - 0.015, pixel));
    return over(edged, paint, coverage(emblem, pixel));
}

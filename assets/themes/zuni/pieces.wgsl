// Potsherds: white slip with painted lines, and burnished black ware. A king is a larger sherd, edged with ochre.
// The fine set is mounted in silver and inlaid with turquoise.
#import alquerque::common::{LIGHT, TAU, rgb, coverage, falloff, bump, over, specular, rotate, crown, hash, noise}
#import alquerque::atlas_layout::KING_RADIUS

// Seven straight breaks, with their corners ground off.
fn outline(p: vec2<f32>, seed: f32) -> f32 {
    var dist = length(p) - 1.08;
    for (var side = 0.0; side < 7.0; side += 1.0) {
        let turn = (side + 0.62 * hash(vec2(side * 3.0, seed + 2.0))) * TAU / 7.0 + seed * 1.7;
        dist = max(dist, dot(p, vec2(cos(turn), sin(turn))) - 0.8 - 0.17 * hash(vec2(seed + 9.0, side * 5.0)));
    }
    return dist + 0.03 * (noise(p * 5.0 + seed * 3.0) - 0.5);
}

fn zigzag(x: f32) -> f32 {
    return abs(fract(x) - 0.5) * 2.0;
}

// The distance to a flight of steps that climbs along x = y.
fn stairs(p: vec2<f32>, tread: f32) -> f32 {
    let along = (p.x + p.y) * 0.7071;
    return ((p.y - p.x) * 0.7071 - (zigzag(along / (tread * 1.414)) - 0.5) * tread * 0.7071) * 0.7071;
}

// The signed distance to the paint. The bands curve round a pot of which this is only a piece, and run off its edge.
fn pattern(p: vec2<f32>, seed: f32) -> f32 {
    let turned = rotate(p, seed * 2.3 + 0.5);
    let q = vec2(turned.x, length(turned + vec2(0.0, 2.6)) - 2.6);
    let hatch = (zigzag((q.x + q.y) / 0.21) * 0.074) - 0.015;
    switch u32(seed) % 4u {
        case 0u: {
            let teeth = (q.y + 0.1 - 0.52 * zigzag(q.x / 0.9 + 0.5)) * 0.65;
            let border = min(abs(q.y + 0.12) - 0.022, abs(q.y + 0.27) - 0.04);
            return min(min(border, abs(teeth) - 0.02), max(hatch, max(teeth, -0.12 - q.y)));
        }
        case 1u: {
            let steps = stairs(q + vec2(0.1, -0.1), 0.34);
            return min(abs(steps) - 0.045, min(abs(steps + 0.15), abs(steps + 0.26)) - 0.014);
        }
        case 2u: {
            let band = abs(q.y - 0.12) - 0.22;
            return min(min(abs(band) - 0.022, abs(q.y + 0.26) - 0.04), max(hatch, band));
        }
        default: {
            let steps = stairs(vec2(0.55 - abs(q.x), q.y + 0.16), 0.22);
            let terrace = max(steps + 0.06, -0.12 - q.y);
            return min(min(terrace, max(abs(steps - 0.06) - 0.015, -0.12 - q.y)), abs(q.y + 0.24) - 0.02);
        }
    }
}

fn silver(p: vec2<f32>) -> vec3<f32> {
    return mix(rgb(0x8e96acu), rgb(0xffffffu), 0.55 + 0.45 * sin(dot(p, LIGHT.xy) * 6.0 + 0.8));
}

// A polished stone in a silver cup. `local` runs from its middle, and has a length of 1 at its edge.
fn add_turquoise(below: vec3<f32>, local: vec2<f32>, dist: f32, p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let vein = bump(noise(p * 7.0 + 4.0) - 0.5, 0.05);
    var stone = mix(rgb(0x14b0b4u), rgb(0x52e0d4u), noise(p * 5.0)) * (0.9 + 0.6 * dot(local, LIGHT.xy)) * (1.0 - 0.35 * vein);
    stone += 0.6 * falloff(0.0, 0.35, length(local - LIGHT.xy * 0.7));
    var colour = mix(below, rgb(0x2c2c3cu), coverage(dist - 0.06, pixel));
    colour = mix(colour, silver(p * 2.0), coverage(dist - 0.045, pixel));
    return mix(colour, stone, coverage(dist, pixel));
}

// The outside of the pot, which bulges a little. `paint` is how much of the pixel the brush covered.
fn face(p: vec2<f32>, dark: f32, paint: f32, seed: f32) -> vec3<f32> {
    let strokes = noise(rotate(p, seed * 2.3) * vec2(2.0, 13.0) + seed);
    let normal = normalize(vec3(p * 0.5 + 0.07 * (strokes - 0.5), 1.0));
    let slip = mix(rgb(0xfffcf4u), rgb(0xf6e8d0u), smoothstep(0.5, 1.1, noise(p * 2.4 + seed * 7.0)));
    let brushed = mix(rgb(0x2a1a1au), rgb(0x5e3426u), noise(p * 6.0 + seed));
    let white = mix(slip, brushed, paint) * (1.0 + min(dot(p, LIGHT.xy) + 0.25, 0.0) * vec3(0.24, 0.27, 0.2));
    let sheen = vec3(0.2, 0.15, 0.12) * specular(normal, 170.0) + vec3(0.012, 0.014, 0.034) * smoothstep(0.3, 0.75, -dot(p, LIGHT.xy));
    let black = mix(rgb(0x121014u) + sheen, rgb(0x3a363eu) * (0.8 + 0.4 * noise(p * 30.0)) + 0.15 * sheen, paint);
    return mix(white, black, dark);
}

// The fired clay that a break lays bare, speckled with grit.
fn clay(p: vec2<f32>, dark: f32, facing: f32) -> vec3<f32> {
    let body = mix(rgb(0xdc9460u), rgb(0x8a5a42u), dark) * (0.75 + 0.5 * noise(p * 24.0));
    return body * mix(vec3(0.3, 0.25, 0.36), vec3(1.3, 1.25, 1.1), smoothstep(-1.0, 0.8, facing));
}

// A silver band round the edge, set with chips of turquoise.
fn add_mount(below: vec3<f32>, p: vec2<f32>, edge: f32, facing: f32, pixel: f32) -> vec3<f32> {
    let chip = zigzag(atan2(p.y, p.x + 0.00001) * 14.0 / TAU) * 0.19;
    let band = mix(below, silver(p) * (0.9 + 0.2 * facing), coverage(-edge - 0.15, pixel));
    return mix(band, rgb(0x1cbcbcu) * (0.7 + 0.7 * noise(p * 6.0)), coverage(max(abs(edge + 0.075) - 0.045, 0.03 - chip), pixel));
}

fn man(p: vec2<f32>, dark: f32, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    // The face is raised, so that the thickness shows below it.
    let q = p - vec2(-0.02, 0.045);
    let edge = outline(q, seed);
    let facing = (outline(q + LIGHT.xy * 0.03, seed) - edge) / 0.021;
    let foot = min(edge, outline(p - vec2(0.02, -0.06), seed));
    if is_fine {
        let folded = abs(q);
        let stepped = min(max(folded.x, folded.y) - 0.14, min(max(folded.x - 0.26, folded.y - 0.055), max(folded.x - 0.055, folded.y - 0.26)));
        var top = add_turquoise(face(q, dark, 0.0, seed), q / 0.36, stepped, q, pixel);
        top = add_mount(top, q, edge - 0.08, facing, pixel);
        return over(vec4(silver(p * 2.0) * 0.25, coverage(foot - 0.08, pixel)), top, coverage(edge - 0.08, pixel));
    }
    let paint = coverage(pattern(q, seed) + 0.012 * (noise(q * 11.0) - 0.5), pixel);
    // The slip has flaked back from the edge.
    let flaked = edge + 0.045 + 0.1 * smoothstep(0.55, 0.95, noise(q * 4.0 + seed * 5.0));
    let piece = over(vec4(clay(p, dark, -0.65), coverage(foot, pixel)), clay(p, dark, facing * 0.6 + 0.2), coverage(edge, pixel));
    return over(piece, face(q, dark, paint, seed), coverage(flaked, pixel));
}

fn king(p: vec2<f32>, dark: f32, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    let q = p - vec2(-0.01, 0.03);
    let edge = max(outline(q, seed) - 0.24, length(q) - KING_RADIUS - 0.04);
    let ochre = mix(rgb(0xc43a18u), rgb(0xffc257u), dark) * (0.85 + 0.3 * noise(q * 9.0 + seed));
    var top = mix(face(q * 0.9, dark, 0.0, seed), ochre, coverage(crown(q / 0.76) * 0.76, pixel));
    if is_fine {
        top = add_mount(top, q, edge, dot(q, LIGHT.xy), pixel);
    } else {
        top = mix(top, ochre, coverage(abs(edge + 0.16) - 0.03 - 0.03 * noise(q * 5.0), pixel));
        top = mix(top, clay(p, dark, dot(q, LIGHT.xy)), coverage(-edge - 0.06, pixel));
    }
    let side = select(clay(p, dark, -0.65), silver(p * 2.0) * 0.25, is_fine);
    let foot = max(outline(p - vec2(0.02, -0.06), seed) - 0.24, length(p) - KING_RADIUS - 0.06);
    return over(vec4(side, coverage(foot, pixel)), top, coverage(edge, pixel));
}

fn piece_colour(p: vec2<f32>, dark: f32, is_king: bool, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    if is_king {
        return king(p, dark, is_fine, seed, pixel);
    }
    return man(p, dark, is_fine, seed, pixel);
}

// Lines chalked on a courtyard of red earth, in a patch of sun under a tamarind tree.
#import alquerque::common::{LIGHT, TAU, rgb, coverage, falloff, bump, slope_light, over, rotate, from_segment, hash, noise, voronoi, lay_over, grain, dome}
#import alquerque::geometry::{BoardGeometry, TrayGeometry, board_edge}

const LINE_WOBBLE: f32 = 0.05;
const PROP_SHADOW: vec2<f32> = vec2(0.06, -0.09);
const CHALK: vec3<f32> = vec3(0.9, 0.85, 0.76);
// What is left of the daylight in full shade. It comes from the sky, so it is bluer.
const SHADE: vec3<f32> = vec3(0.1, 0.105, 0.24);

// The ridges left by a hand that smoothed the wet mud in arcs, each overlapping the last. From -0.5 to 0.5.
fn sweep_marks(p: vec2<f32>, pixel: f32) -> f32 {
    let q = rotate(p, 0.4) + 0.4 * noise(p * 0.7);
    var arc = vec3(0.0);
    for (var index = 0.0; index < 3.0; index += 1.0) {
        let row = floor(q.y / 0.9) + 1.0 - index;
        let column = round(q.x / 1.9 + row * 0.5);
        let offset = q - vec2((column - row * 0.5) * 1.9, row * 0.9);
        if length(offset) < 1.32 {
            arc = vec3(length(offset), offset.x + column * 7.0, row);
        }
    }
    let ridges = 0.6 * noise(vec2(arc.x * 15.0 + arc.z * 9.0, arc.y)) + 0.4 * noise(vec2(arc.x * 46.0, arc.y * 2.0));
    return (ridges - 0.5) * falloff(0.02, 0.07, pixel) * falloff(1.24, 1.32, arc.x);
}

fn earth(p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let damp = 0.65 * noise(p * 0.8 + 3.0) + 0.35 * noise(p * 2.9);
    var colour = mix(rgb(0xb9613eu), rgb(0xb36843u), smoothstep(0.2, 0.8, damp));
    let lumps = grain(p, 13.0, pixel);
    let relief = lumps - grain(p + LIGHT.xy * 0.025, 13.0, pixel);
    let grit = grain(p, 62.0, pixel);
    colour *= 0.92 + 0.16 * grit + 0.2 * relief + sweep_marks(p, pixel) * vec3(0.46, 0.62, 0.72);
    colour += vec3(0.16, 0.13, 0.08) * smoothstep(0.86, 0.97, grit);
    let plates = voronoi(p * 2.6 + vec2(0.13, -0.1) * lumps + damp);
    let crack = plates.y - plates.x;
    let dry = smoothstep(0.45, 0.8, noise(p * 0.9 + 17.0)) * saturate(0.016 / pixel);
    return colour * (1.0 + dry * (0.1 * bump(crack - 0.06, 0.05) - 0.48 * bump(crack, 0.012 + pixel * 2.6)));
}

// The signed distance to a tamarind leaf, which runs from x = -1 to 1: pairs of oblong leaflets on a curved stalk.
fn frond(p: vec2<f32>, bend: f32) -> f32 {
    let q = vec2(p.x, abs(p.y - bend * (p.x * p.x - 0.4)));
    let root = clamp(round((q.x - 0.7 * q.y) / 0.21), -3.0, 3.0) * 0.21;
    let reach = 0.34 - 0.22 * (root + 0.15) * (root + 0.15);
    let width = 0.062 * sin(0.5 + 2.3 * saturate(q.y / reach));
    let leaflet = length(from_segment(q, vec2(root + 0.03, 0.04), vec2(root + 0.7 * reach, reach))) - width;
    return min(leaflet, length(from_segment(q, vec2(-0.97, 0.0), vec2(0.75, 0.0))) - 0.011);
}

// The share of sunlight that passes the leaves. Each layer hangs higher, so its shadows are softer and further from the board.
fn sunlight(geo: BoardGeometry) -> f32 {
    let away = mix(geo.smooth_distance, geo.dist, 0.5);
    // The leaves keep their size under a board with many small squares.
    let scale = mix(1.0, 0.83 * length(geo.ground_position) / max(length(geo.p), 0.00001), 0.8);
    let p = geo.p * scale;
    var sun = 1.0;
    for (var layer = 0.0; layer < 6.0; layer += 1.0) {
        let size = 1.6 - 0.06 * layer;
        let q = rotate(p, layer * 1.1 + 0.5) / size + layer * 0.37;
        let cell = floor(q) + layer * 13.0;
        let leaf = frond(rotate(fract(q) - 0.5, hash(cell) * 2.0 - layer * 1.1) * 2.1, hash(cell + 5.0) * 0.5 - 0.25) * size / 2.1;
        let depth = max(0.2 * step(layer, 0.0), (0.88 - 0.04 * layer) * smoothstep(-0.5, 0.0, away - 0.1 * layer / scale));
        sun *= 1.0 - depth * coverage(leaf, 0.022 + 0.009 * layer);
    }
    // The crown of the tree closes in round the board, but for round flecks of sun.
    let clumps = noise(p * 1.1 + 9.0);
    let gaps = falloff(0.24, 0.42, voronoi(rotate(p, 0.7) * vec2(2.0, 2.6)).x) * smoothstep(0.35, 0.7, clumps);
    let crown = smoothstep(-0.2, 0.9, away * scale + (0.5 - clumps) * smoothstep(-0.3, 0.4, away));
    return sun * (1.0 - crown * 0.72 * (1.0 - gaps));
}

// Chalk catches on the grit, skips where the hand was light, and leaves dust beside the stroke.
fn chalk(dist: f32, p: vec2<f32>, pixel: f32) -> f32 {
    let tooth = 0.6 * grain(p, 75.0, pixel) + 0.4 * grain(p, 34.0, pixel);
    let pressure = 0.15 + 0.85 * noise(p * 4.0 + 30.0);
    let stroke = coverage(dist + 0.03 * (tooth - 0.5) - 0.012 * (pressure - 0.5), pixel + 0.006);
    let body = max(smoothstep(0.25, 0.62, tooth + 0.35 * (pressure - 0.4)), 0.85 * smoothstep(0.012, 0.026, pixel));
    return max(stroke * (0.3 + 0.64 * body), 0.11 * tooth * falloff(0.0, 0.07, dist));
}

fn chalked_board(geo: BoardGeometry) -> f32 {
    let line = length(geo.line) - max(0.019, 0.75 * geo.pixel);
    let marks = chalk(min(line, length(geo.point) - max(0.08, 3.6 * geo.pixel)), geo.p, geo.pixel);
    // The hand went over some lines twice.
    let again = bump(geo.line.x + 0.6 * geo.line.y - 0.07 * (noise(geo.p * 1.3 + 50.0) - 0.5), 0.009) * falloff(0.01, 0.03, line);
    return max(marks, 0.3 * again * falloff(0.01, 0.02, geo.pixel));
}

// Hollows pressed with a thumb, inside a loop of chalk.
fn add_tray(ground: vec3<f32>, mud: vec3<f32>, tray: TrayGeometry) -> vec3<f32> {
    let r = length(tray.dimple);
    let hollow = falloff(0.85, 1.1, r);
    let relief = slope_light(tray.dimple) * (0.3 * bump(r - 1.2, 0.3) - 0.6 * hollow * r * r);
    let colour = mix(ground, mud * (0.8 - 0.28 * hollow) * (1.0 + relief), coverage(tray.edge + 0.04, tray.pixel));
    let outline = abs(tray.edge + 0.055 + 0.03 * noise(tray.p * 1.7)) - 0.035;
    return mix(colour, CHALK, 0.8 * chalk(outline * 0.3, tray.p * 0.3, tray.pixel * 0.3) * coverage(tray.edge, tray.pixel));
}

// Leaflets that have dropped from the tree, some green and some yellow.
fn add_litter(ground: vec3<f32>, geo: BoardGeometry) -> vec3<f32> {
    let cell = floor(geo.p * 2.2);
    let q = (fract(geo.p * 2.2) - 0.25 - 0.5 * vec2(hash(cell + 1.0), hash(cell + 7.0))) / 2.2;
    let along = rotate(vec2(0.035, 0.0), hash(cell) * 50.0);
    let is_here = step(0.8, hash(cell + 31.0)) * smoothstep(0.15, 0.25, geo.dist);
    let shadow = coverage(length(from_segment(q - vec2(0.008, -0.012), -along, along)) - 0.022, geo.pixel + 0.02);
    let offset = from_segment(q, -along, along);
    let leaflet = mix(rgb(0x789632u), rgb(0xd6a83cu), hash(cell + 3.0)) * (1.0 + 0.25 * slope_light(offset));
    return mix(ground * (1.0 - 0.5 * shadow * is_here), leaflet, is_here * coverage(length(offset) - 0.021, geo.pixel));
}

fn cut_out_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    return geo.smooth_distance - 0.12 - 0.1 * noise(geo.p * 1.5);
}

fn scenery_colour(geo: BoardGeometry, tray: TrayGeometry) -> vec3<f32> {
    let mud = earth(geo.p, geo.pixel);
    var colour = add_litter(mud, geo);
    if geo.dist < 0.0 {
        colour = mix(colour, CHALK, chalked_board(geo));
    }
    // The sun weakens towards the edge of the board, to keep the ground dark enough for text.
    let strength = mix(1.0, 0.58, smoothstep(-0.5, 0.0, board_edge(geo)));
    colour *= mix(SHADE, vec3(1.0), sunlight(geo) * strength);
    if tray.edge < 0.1 {
        colour = add_tray(colour, mud, tray);
    }
    return colour;
}

fn lit(colour: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    return colour * (vec3(0.2, 0.18, 0.22) + 0.9 * max(dot(normal, LIGHT), 0.0));
}

fn add_leaf(below: vec4<f32>, p: vec2<f32>, size: f32, bend: f32, pixel: f32) -> vec4<f32> {
    let q = p / size;
    let dist = frond(q, bend);
    let slope = saturate((frond(q + LIGHT.xy * 0.03, bend) - dist) * 25.0 + 0.5);
    let green = mix(rgb(0x4c8a2cu), rgb(0x9cbc44u), noise(q * 5.0 + bend * 9.0)) * (0.55 + 0.6 * slope);
    return lay_over(below, green, (dist - 0.006) * size, pixel);
}

// A sickle of a pod, which swells over each of its seeds.
fn add_pod(below: vec4<f32>, p: vec2<f32>, turn: f32, seeds: f32, pixel: f32) -> vec4<f32> {
    let turned = rotate(p, turn);
    let q = turned - vec2(0.0, 0.36 * turned.x * turned.x);
    let end = 0.125 * (seeds - 1.0);
    let offset = from_segment(q, vec2(-end, 0.0), vec2(end, 0.0));
    let phase = (clamp(q.x, -end, end) + end) / 0.25 * TAU;
    let radius = 0.135 + 0.014 * cos(phase);
    let husk = mix(rgb(0xb47c46u), rgb(0xdcae74u), 0.6 * noise(q * 6.0) + 0.4 * noise(q * 38.0)) * (1.0 - 0.4 * bump(q.y + 0.05, 0.016));
    let colour = lit(husk, dome(rotate(offset / radius + vec2(0.36 * sin(phase), 0.0), -turn)));
    let stalk = length(from_segment(q, vec2(-end - 0.27, 0.0), vec2(end + 0.15, 0.0))) - 0.02;
    return lay_over(lay_over(below, rgb(0x8c8a3au), stalk, pixel), colour, length(offset) - radius, pixel);
}

fn tamarind_pods(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let leaf = add_leaf(vec4(0.0), rotate(p - vec2(-0.08, 0.44), -0.35), 0.72, -0.2, pixel);
    return add_pod(add_pod(leaf, p - vec2(0.0, -0.08), -0.25, 5.0, pixel), p - vec2(0.06, -0.52), -0.08, 5.0, pixel);
}

// Rings of ruffled petals, each lying on the one outside it.
fn add_marigold(below: vec4<f32>, p: vec2<f32>, size: f32, tint: vec3<f32>, pixel: f32) -> vec4<f32> {
    let r = length(p) / size;
    let angle = atan2(p.y, p.x + 0.00001);
    let ruffle = noise(p * 24.0) - 0.5;
    var colour = below;
    for (var ring = 0.0; ring < 6.0; ring += 1.0) {
        let petal = abs(sin(angle * (8.0 - ring) + ring * 2.3 + ruffle));
        let edge = r - (0.86 - 0.155 * ring) - 0.13 * sqrt(petal) - 0.09 * ruffle;
        let shade = mix(vec3(0.72, 0.42, 0.3), vec3(1.15), smoothstep(-0.2, -0.02, edge) * (0.5 + 0.5 * petal));
        colour = over(colour, tint * shade * (0.9 + 0.5 * dot(p / size, LIGHT.xy)), coverage(edge * size, pixel));
    }
    return colour;
}

fn marigolds(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let leaf = add_leaf(vec4(0.0), rotate(p - vec2(0.22, 0.3), -0.7), 0.55, 0.2, pixel);
    let yellow = add_marigold(leaf, p - vec2(0.4, -0.36), 0.4, rgb(0xffc81eu), pixel);
    let shaded = vec4(yellow.rgb * (1.0 - 0.6 * falloff(0.45, 0.68, length(p - vec2(-0.24, 0.06)))), yellow.a);
    return add_marigold(shaded, p - vec2(-0.28, 0.1), 0.55, rgb(0xff9212u), pixel);
}

// Milky tea in a tapering cup of unglazed clay.
fn tea(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = (p - vec2(0.0, 0.14)) * vec2(1.0, 1.25);
    let r = length(q);
    let clay = rgb(0xc4683au) * (0.88 + 0.2 * noise(p * 22.0));
    let down = saturate(-q.y / 1.1);
    let side = length(from_segment(q, vec2(0.0), vec2(0.0, -0.78))) - 0.6 + 0.24 * down;
    let ribs = 0.13 * sin((q.y - q.x * q.x) * 34.0);
    let cup = vec4(lit(clay, dome(vec2(q.x / (0.64 - 0.24 * down), ribs - 0.15))), coverage(side, pixel));
    let surface = length(q + vec2(0.0, 0.07));
    let froth = smoothstep(0.42, 0.54, surface + 0.12 * noise(q * 25.0) - 0.06);
    let drink = mix(rgb(0xd9a66cu) * (0.92 + 0.16 * noise(q * 5.0 + r * 6.0)), rgb(0xf0dab4u), froth);
    let shadow = 1.0 - 0.45 * smoothstep(0.48, 0.6, length(q - vec2(0.12, -0.14)));
    var inside = mix(clay * (0.5 + 0.6 * q.x), drink * shadow, coverage(surface - 0.53, pixel));
    inside = mix(inside, lit(clay * 1.2, dome(q / max(r, 0.001) * (r - 0.61) / 0.05)), coverage(0.57 - r, pixel));
    let wisp = p.x - 0.08 * sin(p.y * 10.0) - 0.2 * p.y;
    let steam = (bump(wisp + 0.14, 0.08) + bump(wisp - 0.08, 0.06)) * bump(p.y - 0.55, 0.42);
    return over(lay_over(cup, inside, r - 0.65, pixel), CHALK, 0.45 * steam);
}

// A stick of chalk and the stub broken off it, beside a sprig of leaves.
fn chalk_and_sprig(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    var colour = add_leaf(vec4(0.0), rotate(p - vec2(-0.02, 0.26), -0.25), 0.88, -0.22, pixel);
    for (var index = 0.0; index < 2.0; index += 1.0) {
        let turn = -0.3 + 1.3 * index;
        let q = rotate(p - mix(vec2(-0.18, -0.42), vec2(0.52, -0.4), index), turn);
        let end = abs(q.x) - 0.4 + 0.24 * index + 0.05 * noise(q * 14.0);
        let stick = lit(CHALK * (0.95 + 0.2 * noise(q * 40.0)), dome(rotate(vec2(0.0, q.y / 0.125), -turn)));
        colour = lay_over(colour, stick, max(abs(q.y) - 0.105, end), pixel);
    }
    return colour;
}

fn prop_colour(p: vec2<f32>, index: u32, pixel: f32) -> vec4<f32> {
    switch index {
        case 0u: { return marigolds(p, pixel); }
        case 1u: { return tamarind_pods(p, pixel); }
        case 2u: { return tea(p, pixel); }
        default: { return chalk_and_sprig(p, pixel); }
    }
}

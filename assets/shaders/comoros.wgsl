// Lines drawn in sand, and pebbles of coral and basalt.
#define_import_path alquerque::comoros
#import alquerque::common::{LIGHT, TAU, Site, rgb, cover, over, turned, crown, hash, noise}

// No finger draws straight. The lines are looked up this far from where they belong.
fn wobble(p: vec2<f32>) -> vec2<f32> {
    return (vec2(noise(p * 1.9 + 3.0), noise(p * 1.9 + 41.0)) - 0.5) * 0.05;
}

fn board(site: Site, pixel: f32) -> vec4<f32> {
    let p = site.p;
    let drift = noise(p * 0.7 + 5.0);
    let grains = mix(noise(p * 70.0), 0.5, saturate(pixel * 45.0 - 0.25));
    let clumps = noise(p * 17.0);
    var colour = mix(rgb(0xc39d66u), rgb(0xdcbb86u), 0.45 * drift + 0.4 * grains + 0.15 * clumps);
    colour *= 1.0 + 0.045 * sin(p.y * 9.0 + p.x * 2.5 + drift * 9.0);

    // A furrow, with the sand pushed up on both sides, and a hollow at each point.
    let in_hollow = length(site.point) - 0.075 < length(site.line);
    let away = select(site.line, site.point, in_hollow);
    let gap = length(away) - select(0.0, 0.075, in_hollow) + (clumps - 0.5) * 0.012;
    let wall = smoothstep(-0.01, 0.025, gap) * (1.0 - smoothstep(0.03, 0.055, gap));
    let ridge = smoothstep(0.05, 0.07, gap) * (1.0 - smoothstep(0.07, 0.12, gap));
    colour = mix(colour, rgb(0x775630u) * (0.8 + 0.4 * grains), 0.88 * (1.0 - smoothstep(0.012, 0.045, gap)));
    colour *= 1.0 + dot(away / max(length(away), 0.001), LIGHT.xy) * (0.3 * ridge - 0.75 * wall);

    // The patch of sand ends in a wet rim and a line of foam.
    let worn = 0.1 * max(site.bend, 0.0) * (1.0 - smoothstep(0.0, 0.5, site.corner));
    let shore = site.gap - 0.17 + worn + (noise(p * 1.5 + 20.0) - 0.6) * 0.09 + (clumps - 0.5) * 0.012;
    colour *= 1.0 - 0.3 * smoothstep(-0.12, 0.0, shore);
    let shallows = vec4(rgb(0x2a8f92u), 0.55 * pow(1.0 - smoothstep(-0.05, 0.24, shore), 2.0));
    let foam = over(shallows, rgb(0xe8f4eeu), cover(shore - 0.008 - 0.02 * clumps, pixel + 0.008) * 0.75);
    return over(foam, colour, cover(shore, pixel));
}

// Each seed gives a pebble its own outline.
fn pebble(p: vec2<f32>, seed: f32) -> f32 {
    let angle = atan2(p.y, p.x + 0.00001);
    let luck = vec3(hash(vec2(seed, 1.0)), hash(vec2(seed, 7.0)), hash(vec2(seed, 13.0)));
    let lobes = (0.04 + 0.05 * luck.y) * sin(2.0 * angle + luck.x * TAU)
        + 0.045 * sin(3.0 * angle + luck.y * TAU) + 0.012 * sin(5.0 * angle + luck.z * TAU);
    return length(p) / (0.94 + 0.05 * luck.z + lobes);
}

// A king lies on a starfish.
fn starfish(p: vec2<f32>, king: f32) -> f32 {
    let arm = abs(fract(atan2(p.x, p.y + 0.00001) * 5.0 / TAU + 0.5) - 0.5) * TAU / 5.0;
    let q = length(p) * vec2(cos(arm), sin(arm));
    let tip = 0.5 + 0.8 * king;
    return length(vec2(max(q.x - tip, 0.0), q.y)) - 0.11 - 0.5 * max(tip - q.x, 0.0);
}

fn piece_edge(p: vec2<f32>, king: f32, seed: f32) -> f32 {
    return min(pebble(p, seed) - 1.0 + 0.14 * king, starfish(p, king));
}

fn piece(p: vec2<f32>, dark: f32, king: f32, seed: f32, pixel: f32) -> vec4<f32> {
    let r = pebble(p, seed) / (1.0 - 0.14 * king);
    let on_stone = turned(p, seed * 2.4) + seed * 3.7;
    let mottle = noise(on_stone * 2.2);
    let pores = smoothstep(0.72, 0.9, noise(on_stone * mix(8.5, 11.0, dark))) * smoothstep(0.25, 0.7, noise(on_stone * 1.4 + 9.0));
    let coral = mix(rgb(0xfff8efu), rgb(0xf6cdbcu), mottle * (0.35 + 0.65 * hash(vec2(seed, 3.0))));
    let basalt = mix(rgb(0x202429u), rgb(0x3f444bu), mottle);
    var colour = mix(mix(coral, basalt, dark), mix(rgb(0xc98f7cu), rgb(0x0c0e10u), dark), pores * 0.8);
    let tilt = p / max(length(p), 0.001) * pow(saturate(r), 2.2) * 0.92 + (mottle - 0.5) * 0.12;
    let normal = vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
    colour *= 0.34 + 0.8 * max(dot(normal, LIGHT), 0.0);
    colour += 0.05 * pow(max(dot(normal, normalize(LIGHT + vec3(0.0, 0.0, 1.0))), 0.0), 14.0);
    let emblem = crown(p / max(king, 0.01) * 1.1) * king;
    colour = mix(colour, mix(rgb(0xb23a1eu), rgb(0xffd9a0u), dark), cover(emblem, pixel) * king);

    let arms = starfish(p, king);
    let skin = mix(rgb(0xc23f1du), rgb(0xffa060u), smoothstep(0.55, 0.85, noise(p * 12.0)) * 0.7);
    let lit = skin * mix(0.45, 1.0, smoothstep(0.0, 0.14, -arms)) * mix(0.5, 1.0, smoothstep(1.0, 1.2, r));
    return over(vec4(lit, cover(arms, pixel) * saturate(king * 8.0)), colour, cover(r - 1.0, pixel));
}

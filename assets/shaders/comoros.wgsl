// Lines drawn on a sandbank, in the shallows of a lagoon.
#define_import_path alquerque::comoros
#import alquerque::common::{LIGHT, rgb, coverage, falloff, bump, slope_light, smooth_min, rotate, noise, voronoi}
#import alquerque::geometry::{BoardGeometry, TrayGeometry}

// An offset that makes the lines look drawn by a finger.
fn wobble(p: vec2<f32>) -> vec2<f32> {
    return (vec2(noise(p * 1.9 + 3.0), noise(p * 1.9 + 41.0)) - 0.5) * 0.05;
}

fn swirl(p: vec2<f32>) -> vec2<f32> {
    let q = rotate(p, 0.6);
    return p + (vec2(noise(q * 1.3), noise(q * 1.3 + 23.0)) - 0.5) * 0.7;
}

// The signed distance to the shore of the board's sandbank or of a tray's. Positive at sea.
fn shore_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    let q = rotate(geo.p, 0.5);
    let bays = noise(q * 0.85 + 20.0) * 0.75 + noise(q * 2.3) * 0.25;
    let bank = geo.smooth_distance - 0.13 - 0.24 * bays;
    return smooth_min(bank, (tray.edge - 0.02) * tray.width - 0.09 * bays * min(tray.width * 2.0, 1.0), 0.08);
}

fn sand(geo: BoardGeometry, tray: TrayGeometry, shore: f32) -> vec3<f32> {
    let p = geo.p;
    let drift = noise(p * 0.7 + 5.0);
    let grains = mix(noise(rotate(p, 0.4) * 70.0), 0.5, saturate(geo.pixel * 45.0 - 0.4));
    let colour = mix(rgb(0xc7a673u), rgb(0xdec496u), 0.45 * drift + 0.4 * grains + 0.15 * noise(p * 17.0));
    let ripples = 1.0 + 0.04 * sin(p.y * 9.0 + p.x * 2.5 + drift * 9.0);
    // The sand pales towards the sea, and the last wave has left a film of water on it.
    let beach = mix(colour * ripples, rgb(0xecdcb6u) * (0.9 + 0.16 * grains), 0.6 * smoothstep(-0.75, -0.15, shore));
    let wash = shore + 0.03 + 0.2 * noise(rotate(p, 0.8) * 1.3 + 8.0);
    let film = beach * mix(vec3(0.86, 0.89, 0.9), vec3(0.76, 0.95, 1.12), smoothstep(-0.14, 0.02, shore));
    return mix(beach, film, smoothstep(-0.015, 0.05, wash) * falloff(0.0, 0.2, -tray.edge));
}

// A furrow, with the sand pushed up on both sides, and a hollow at each point.
fn add_furrows(surface: vec3<f32>, geo: BoardGeometry) -> vec3<f32> {
    let in_hollow = length(geo.point) - 0.075 < length(geo.line);
    let offset = select(geo.line, geo.point, in_hollow);
    let crumbs = noise(geo.p * 17.0) - 0.5;
    let dist = length(offset) - select(0.0, 0.075, in_hollow) + crumbs * 0.012;
    let wall = smoothstep(-0.01, 0.025, dist) * falloff(0.03, 0.055, dist);
    let bank = smoothstep(0.05, 0.07, dist) * falloff(0.07, 0.12, dist);
    let colour = mix(surface, surface * vec3(0.31, 0.25, 0.19), 0.9 * falloff(0.012, 0.045, dist));
    return colour * (1.0 + slope_light(offset) * (0.2 * bank - 0.52 * wall));
}

fn add_tray_hollows(surface: vec3<f32>, tray: TrayGeometry) -> vec3<f32> {
    let r = length(tray.dimple);
    let hollow = surface * vec3(0.62, 0.56, 0.48) * (1.0 - 0.55 * slope_light(tray.dimple) * min(r * r, 1.0));
    let lip = surface * (1.06 + 0.16 * slope_light(tray.dimple) * bump(r - 1.25, 0.3));
    return mix(surface, mix(lip, hollow, falloff(0.85, 1.1, r)), falloff(-0.15, 0.0, tray.edge));
}

// Water that hides more of the sea bed as it deepens, with caustics.
fn lagoon(geo: BoardGeometry, bed: vec3<f32>, shore: f32) -> vec3<f32> {
    let p = swirl(geo.ground_position);
    let depth = 1.0 - exp(-max(shore, 0.0) * (0.55 + 0.7 * noise(p * 0.35)));
    let water = mix(rgb(0x9fe0d2u), rgb(0x5fc3cdu), depth);
    var colour = mix(bed * vec3(0.95, 1.1, 1.25), water, 1.0 - 0.8 * exp(-max(shore, 0.0) * 6.0));
    colour *= 1.0 + 0.02 * sin(p.y * 17.0 + p.x * 6.0);
    let wide = voronoi(p * vec2(1.25, 1.7));
    let fine = voronoi(swirl(p * 2.6 + 9.0));
    let net = exp(-9.0 * (wide.y - wide.x)) * wide.x + 0.45 * exp(-7.0 * (fine.y - fine.x)) * fine.x;
    return colour + vec3(0.3, 0.24, 0.17) * net * (0.2 + 0.75 * noise(p * 0.5 + 4.0)) * smoothstep(0.0, 0.25, shore);
}

// A thin lip of foam, lace behind it, and the next ripple coming in.
fn foam(geo: BoardGeometry, shore: f32) -> f32 {
    let p = geo.p;
    let surge = noise(rotate(p, 1.0) * 1.4 + 31.0);
    let bubbles = voronoi(swirl(p * 3.0) * 4.5);
    let lace = smoothstep(0.2, 0.75, bubbles.x) * falloff(0.0, 0.04 + 0.2 * surge, shore) * smoothstep(-0.01, 0.01, shore);
    let lip = bump(shore - 0.012 * (bubbles.x - 0.5), 0.012 + 0.026 * surge + geo.pixel * 0.5);
    let ripple = bump(shore - 0.2 - 0.16 * surge, 0.035) * smoothstep(0.3, 0.7, noise(p * 1.1 + 2.0));
    return max(max(0.7 * lace, lip * (0.25 + 0.65 * surge)), 0.28 * ripple);
}

// The signed distance to the outline of a thumbnail, which includes a rim of water.
fn cut_out_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    return max(shore_distance(geo, tray) - 0.16, geo.dist - 0.42);
}

fn scenery_colour(geo: BoardGeometry, tray: TrayGeometry) -> vec3<f32> {
    let shore = shore_distance(geo, tray);
    var colour = sand(geo, tray, shore);
    if shore > -0.06 {
        colour = mix(colour, lagoon(geo, colour, shore), smoothstep(-0.06, 0.03, shore));
    }
    if abs(shore - 0.18) < 0.25 {
        colour = mix(colour, rgb(0xf8fdf8u), foam(geo, shore));
    }
    return add_tray_hollows(add_furrows(colour, geo), tray);
}

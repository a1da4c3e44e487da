// Walnut inlaid with brass, on tooled leather under a lamp.
#define_import_path alquerque::andalus
#import alquerque::common::{LIGHT, rgb, coverage, falloff, bump, slope_light, star, noise, voronoi}
#import alquerque::geometry::{BoardGeometry, TrayGeometry, board_edge}

// The grain runs along x.
fn walnut(p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let drift = noise(p * vec2(0.3, 0.75) + 11.0);
    let rings = fract(p.y * 4.2 + drift * 4.5);
    let late_wood = smoothstep(0.0, 0.8, rings) * (1.0 - smoothstep(0.8, 1.0, rings));
    let fibres = noise(vec2(p.x * 1.6, p.y * 34.0 + drift * 36.0));
    let pores = mix(noise(vec2(p.x * 9.0, p.y * 105.0 + drift * 110.0)), 0.5, saturate(pixel * 60.0 - 0.3));
    let shade = 0.27 * late_wood + 0.3 * fibres + 0.2 * pores + 0.3 * drift;
    return mix(rgb(0x94623cu), rgb(0x452a19u), shade);
}

fn brass(p: vec2<f32>) -> vec3<f32> {
    return mix(rgb(0xbf9040u), rgb(0xf0d48au), 0.5 + 0.5 * sin(p.x * 0.8 - p.y * 1.1 + 0.9));
}

// The height of pebbled hide, with the stars and crosses of a tiled wall pressed into it.
fn leather_height(p: vec2<f32>) -> f32 {
    let seeds = voronoi(p * 15.0);
    let pebbles = smoothstep(0.0, 0.55, seeds.y - seeds.x);
    let tile = (fract(p / 1.3 + 0.5) - 0.5) * 1.3;
    let outline = star(tile, 0.46);
    let tooling = bump(outline, 0.028) + 0.55 * bump(outline + 0.075, 0.02) + 0.7 * bump(star(tile, 0.11), 0.022);
    return 0.24 * pebbles * (1.0 - tooling) - 0.5 * tooling + 0.6 * noise(p * 4.0);
}

fn leather(geo: BoardGeometry) -> vec3<f32> {
    let p = geo.ground_position;
    let height = leather_height(p);
    let slope = height - leather_height(p + LIGHT.xy * 0.012);
    let from_lamp = geo.window_position - vec2(-0.06, 0.1);
    let lamp = exp(-dot(from_lamp, from_lamp) * 4.2);
    let usual = mix(rgb(0x122224u), rgb(0x233b35u), lamp);
    let tint = mix(usual, geo.tint.rgb * mix(0.08, 0.24, lamp), 0.85 * geo.tint.a) + rgb(0x553612u) * lamp * lamp * 0.6;
    let patina = 0.6 * noise(p * 0.7 + 3.0) + 0.4 * noise(p * 2.1);
    return tint * (0.7 + 0.36 * patina + 0.26 * height) * (1.0 + 1.25 * slope);
}

fn board_colour(geo: BoardGeometry) -> vec3<f32> {
    let pixel = geo.pixel;
    let p = geo.p;
    let edge = board_edge(geo);
    // The frame's strips meet in mitres, each with its grain along its length.
    let along = vec2(-geo.outward.y, geo.outward.x);
    let strip = vec2(dot(p, along), dot(p, geo.outward));
    let in_frame = geo.mitred_distance > -0.17;
    var colour = walnut(select(p.yx, strip + 7.0, in_frame), pixel) * select(1.0, 0.3, in_frame);
    colour *= 1.0 - 0.4 * smoothstep(-0.39, -0.17, geo.mitred_distance) * f32(!in_frame);

    let inlay = min(length(geo.line) - max(0.0135, 0.5 * pixel), length(geo.point) - 0.062);
    colour *= 1.0 - 0.55 * coverage(inlay - 0.009, pixel + 0.008);
    colour = mix(colour, brass(p), coverage(inlay, pixel));

    if abs(geo.mitred_distance) < 0.15 && !geo.has_coordinate {
        let in_tile = p - geo.tile;
        let shape = star(in_tile, 0.078);
        let is_at_corner = abs(geo.corner - length(in_tile)) < 0.001;
        let filled = is_at_corner || abs(fract(dot(geo.tile, along) + 0.5) - 0.5) < 0.12;
        colour = mix(colour, select(rgb(0x17504fu), rgb(0xe6d6b0u), filled), coverage(shape, pixel));
        colour = mix(colour, brass(p) * 0.8, coverage(abs(shape) - 0.0065, pixel));
        colour = mix(colour, select(brass(p), rgb(0x2a190fu), filled), coverage(length(in_tile) - 0.024, pixel));
    }
    let stringing = min(abs(geo.mitred_distance + 0.17) - 0.009, abs(edge + 0.035) - 0.005);
    colour = mix(colour, brass(p) * 0.75, coverage(stringing, pixel));

    colour *= 1.0 + 0.9 * slope_light(geo.outward) * smoothstep(-0.028, 0.0, edge);
    let from_lamp = geo.board_uv - vec2(-0.25, 0.32);
    return colour * (1.12 - 0.16 * dot(from_lamp, from_lamp));
}

// A walnut rail with a brass string round it, and a bowl gouged out for each man.
fn tray_colour(tray: TrayGeometry) -> vec3<f32> {
    let wood = walnut(tray.p * tray.width + 3.0, tray.pixel * tray.width);
    var colour = wood * 1.25;
    colour = mix(colour, brass(tray.p * 0.4) * 0.8, coverage(abs(tray.edge + 0.085) - 0.011, tray.pixel));
    colour *= 1.0 + (0.9 * slope_light(tray.outward) - 0.15) * smoothstep(-0.07, 0.0, tray.edge);
    let r = length(tray.dimple);
    colour *= 1.0 - 0.55 * slope_light(tray.dimple) * bump(r - 1.06, 0.16);
    let bowl = wood * (0.72 - 0.6 * slope_light(tray.dimple) * r * r) * (1.0 - 0.3 * pow(r, 8.0));
    return mix(colour, max(bowl, vec3(0.0)), coverage(r - 1.0, tray.dimple_pixel));
}

// The signed distance to the outline along which a thumbnail is cut out.
fn cut_out_distance(geo: BoardGeometry, tray: TrayGeometry) -> f32 {
    return board_edge(geo);
}

fn scenery_colour(geo: BoardGeometry, tray: TrayGeometry) -> vec3<f32> {
    var colour = vec3(0.0);
    let edge = board_edge(geo);
    if edge > -geo.pixel {
        let shadow = geo.shadow_distance - 0.2;
        colour = leather(geo) * (1.0 - 0.8 * falloff(-0.08, 0.16, shadow)) * (1.0 - 0.35 * falloff(0.0, 0.6, shadow));
        colour *= 1.0 - 0.8 * falloff(-0.12, 0.24, tray.shadow);
    }
    if edge < geo.pixel {
        colour = mix(colour, board_colour(geo), coverage(edge, geo.pixel));
    }
    if tray.edge < tray.pixel {
        colour = mix(colour, tray_colour(tray), coverage(tray.edge, tray.pixel));
    }
    return colour;
}

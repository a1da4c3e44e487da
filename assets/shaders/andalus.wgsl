// Walnut inlaid with brass, on tooled leather under a lamp.
#define_import_path alquerque::andalus
#import alquerque::common::{LIGHT, rgb, cover, fall, ridge, facing, star, noise, scatter}
#import alquerque::site::{Site, Tray, board_edge}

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
fn hide(p: vec2<f32>) -> f32 {
    let seeds = scatter(p * 15.0);
    let pebbles = smoothstep(0.0, 0.55, seeds.y - seeds.x);
    let tile = (fract(p / 1.3 + 0.5) - 0.5) * 1.3;
    let outline = star(tile, 0.46);
    let tooling = ridge(outline, 0.028) + 0.55 * ridge(outline + 0.075, 0.02) + 0.7 * ridge(star(tile, 0.11), 0.022);
    return 0.24 * pebbles * (1.0 - tooling) - 0.5 * tooling + 0.6 * noise(p * 4.0);
}

fn leather(site: Site) -> vec3<f32> {
    let p = site.on_ground;
    let height = hide(p);
    let slope = height - hide(p + LIGHT.xy * 0.012);
    let from_lamp = site.in_window - vec2(-0.06, 0.1);
    let lamp = exp(-dot(from_lamp, from_lamp) * 4.2);
    let usual = mix(rgb(0x122224u), rgb(0x233b35u), lamp);
    let dye = mix(usual, site.dye.rgb * mix(0.08, 0.24, lamp), 0.85 * site.dye.a) + rgb(0x553612u) * lamp * lamp * 0.6;
    let patina = 0.6 * noise(p * 0.7 + 3.0) + 0.4 * noise(p * 2.1);
    return dye * (0.7 + 0.36 * patina + 0.26 * height) * (1.0 + 1.25 * slope);
}

fn board(site: Site) -> vec3<f32> {
    let pixel = site.pixel;
    let p = site.p;
    let edge = board_edge(site);
    // The frame's strips meet in mitres, each with its grain along its length.
    let along = vec2(-site.outward.y, site.outward.x);
    let strip = vec2(dot(p, along), dot(p, site.outward));
    let in_frame = site.outside > -0.17;
    var colour = walnut(select(p.yx, strip + 7.0, in_frame), pixel) * select(1.0, 0.3, in_frame);
    colour *= 1.0 - 0.4 * smoothstep(-0.39, -0.17, site.outside) * f32(!in_frame);

    let inlay = min(length(site.line) - max(0.0135, 0.5 * pixel), length(site.point) - 0.062);
    colour *= 1.0 - 0.55 * cover(inlay - 0.009, pixel + 0.008);
    colour = mix(colour, brass(p), cover(inlay, pixel));

    if abs(site.outside) < 0.15 && !site.has_label {
        let in_tile = p - site.tile;
        let shape = star(in_tile, 0.078);
        let is_at_corner = abs(site.corner - length(in_tile)) < 0.001;
        let filled = is_at_corner || abs(fract(dot(site.tile, along) + 0.5) - 0.5) < 0.12;
        colour = mix(colour, select(rgb(0x17504fu), rgb(0xe6d6b0u), filled), cover(shape, pixel));
        colour = mix(colour, brass(p) * 0.8, cover(abs(shape) - 0.0065, pixel));
        colour = mix(colour, select(brass(p), rgb(0x2a190fu), filled), cover(length(in_tile) - 0.024, pixel));
    }
    let stringing = min(abs(site.outside + 0.17) - 0.009, abs(edge + 0.035) - 0.005);
    colour = mix(colour, brass(p) * 0.75, cover(stringing, pixel));

    colour *= 1.0 + 0.9 * facing(site.outward) * smoothstep(-0.028, 0.0, edge);
    let from_lamp = site.part - vec2(-0.25, 0.32);
    return colour * (1.12 - 0.16 * dot(from_lamp, from_lamp));
}

// A walnut rail with a brass string round it, and a bowl gouged out for each man.
fn rail(tray: Tray) -> vec3<f32> {
    let wood = walnut(tray.p * tray.width + 3.0, tray.pixel * tray.width);
    var colour = wood * 1.25;
    colour = mix(colour, brass(tray.p * 0.4) * 0.8, cover(abs(tray.edge + 0.085) - 0.011, tray.pixel));
    colour *= 1.0 + (0.9 * facing(tray.outward) - 0.15) * smoothstep(-0.07, 0.0, tray.edge);
    let r = length(tray.dimple);
    colour *= 1.0 - 0.55 * facing(tray.dimple) * ridge(r - 1.06, 0.16);
    let bowl = wood * (0.72 - 0.6 * facing(tray.dimple) * r * r) * (1.0 - 0.3 * pow(r, 8.0));
    return mix(colour, max(bowl, vec3(0.0)), cover(r - 1.0, tray.dimple_pixel));
}

// How far it is outside the board.
fn silhouette(site: Site, tray: Tray) -> f32 {
    return board_edge(site);
}

fn paint(site: Site, tray: Tray) -> vec3<f32> {
    var colour = vec3(0.0);
    let edge = board_edge(site);
    if edge > -site.pixel {
        let shadow = site.shadow_gap - 0.2;
        colour = leather(site) * (1.0 - 0.8 * fall(-0.08, 0.16, shadow)) * (1.0 - 0.35 * fall(0.0, 0.6, shadow));
        colour *= 1.0 - 0.8 * fall(-0.12, 0.24, tray.shadow);
    }
    if edge < site.pixel {
        colour = mix(colour, board(site), cover(edge, site.pixel));
    }
    if tray.edge < tray.pixel {
        colour = mix(colour, rail(tray), cover(tray.edge, tray.pixel));
    }
    return colour;
}

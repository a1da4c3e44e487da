// High in contrast: pale tiles in a frame of ink, on dotted paper.
#define_import_path alquerque::plain
#import alquerque::common::{rgb, cover, fall, ridge, facing}
#import alquerque::site::{Site, Tray}

const INK: u32 = 0x1c2637u;
const TILE: u32 = 0xb4c6dcu;

fn paper(site: Site) -> vec3<f32> {
    let colour = mix(rgb(0xf6f8fau), rgb(0xdfe5edu), smoothstep(0.1, 0.75, length(site.in_window - vec2(-0.05, 0.1))));
    let in_grid = (fract(site.on_ground / 0.24 + 0.5) - 0.5) * 24.0;
    return colour * (1.0 - 0.15 * fall(0.6, 1.7, length(in_grid)));
}

fn board(site: Site) -> vec3<f32> {
    let pixel = site.pixel;
    let line = length(site.line) - max(0.016, 0.6 * pixel);
    let field = site.outside + 0.19;
    // The lines part the field into tiles, each with a slight bevel.
    var colour = rgb(TILE) * (1.06 + 0.07 * dot(site.part, vec2(-0.6, 0.8)));
    colour *= 1.0 + (0.05 - 0.26 * facing(site.line)) * fall(0.012, 0.04, line);
    // The margin round the lines lies a step lower.
    colour *= 1.0 - (0.2 + 0.14 * facing(site.outward)) * smoothstep(-0.16, 0.0, field);
    colour = mix(colour, rgb(INK), cover(min(line, length(site.point) - 0.082), pixel));
    colour = mix(colour, vec3(1.0), cover(length(site.point) - 0.04, pixel));

    var frame = rgb(INK) * (1.25 + 0.35 * dot(site.part, vec2(-0.6, 0.8)));
    frame *= 1.0 + (0.9 + 1.3 * facing(site.outward)) * smoothstep(0.165, 0.2, site.gap);
    frame = mix(frame, rgb(0x62748fu), cover(distance(site.p, site.tile) - 0.02, pixel) * f32(!site.has_label));
    colour = mix(colour, frame, cover(-field, pixel));
    return mix(colour, vec3(0.9), cover(abs(field) - 0.007, pixel));
}

fn rack(tray: Tray) -> vec3<f32> {
    let r = length(tray.dimple);
    var colour = rgb(TILE) * (1.1 - 0.3 * facing(tray.dimple) * ridge(r - 1.05, 0.2));
    colour = mix(colour, rgb(TILE) * (0.68 - 0.26 * facing(tray.dimple) * r * r), cover(r - 1.0, tray.dimple_pixel));
    return mix(colour, rgb(INK), cover(-tray.edge - 0.06, tray.pixel));
}

// How far it is outside the board.
fn silhouette(site: Site, tray: Tray) -> f32 {
    return site.gap - 0.2;
}

fn paint(site: Site, tray: Tray) -> vec3<f32> {
    let shadow = site.shadow_gap - 0.2;
    var colour = paper(site) * (1.0 - 0.27 * max(fall(-0.1, 0.24, shadow), fall(-0.15, 0.3, tray.shadow)));
    colour = mix(colour, board(site), cover(silhouette(site, tray), site.pixel));
    return mix(colour, rack(tray), cover(tray.edge, tray.pixel));
}

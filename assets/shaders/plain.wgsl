// Flat, and high in contrast.
#define_import_path alquerque::plain
#import alquerque::common::{Site, rgb, cover, star, crown}

const INK: u32 = 0x14171cu;

fn board(site: Site, pixel: f32) -> vec4<f32> {
    let edge = site.gap - 0.2;
    let ink = min(min(length(site.line) - 0.016, length(site.point) - 0.065), abs(edge + 0.012) - 0.012);
    return vec4(mix(rgb(0xcfd8e3u), rgb(INK), cover(ink, pixel)), cover(edge, pixel));
}

fn piece_edge(p: vec2<f32>, king: f32) -> f32 {
    return min(length(p) - 1.0, star(p, 0.6 + 0.33 * king));
}

fn piece(p: vec2<f32>, dark: f32, king: f32, pixel: f32) -> vec4<f32> {
    let edge = piece_edge(p, king);
    let emblem = crown(p / max(king, 0.01) * 0.85) * king / 0.85;
    let marking = max(cover(emblem, pixel) * saturate(king * 8.0), cover(abs(length(p) - 0.58) - 0.03, pixel) * (1.0 - king));
    let is_ink = max(mix(marking, 1.0 - marking, dark), cover(-edge - 0.1, pixel));
    return vec4(mix(vec3(1.0), rgb(INK), is_ink), cover(edge, pixel));
}

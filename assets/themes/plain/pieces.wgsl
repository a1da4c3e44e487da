// Moulded counters in white and ink. A king has a fluted foot, and a crown pressed into its top.
#import alquerque::common::{LIGHT, rgb, coverage, bump, slope_light, fold_sector, crown}
#import alquerque::atlas_layout::KING_RADIUS

const INK: u32 = 0x080a0eu;

fn crown_emblem(p: vec2<f32>) -> f32 {
    return crown(p / 0.78) * 0.78;
}

// A rounded rim, and a shallow dish inside it.
fn counter(p: vec2<f32>, dark: f32, dish: f32) -> vec3<f32> {
    let r = length(p);
    let slope = slope_light(p) * (smoothstep(0.72, 0.98, r) - 0.9 * bump(r - dish, 0.12)) + 0.3 * dot(p, LIGHT.xy);
    let white = mix(vec3(1.0), rgb(0xaab6c8u), saturate(-0.75 * slope - 0.14));
    let black = mix(rgb(INK), rgb(0x566178u), 0.7 * saturate(slope - 0.2));
    return mix(white, black, dark);
}

fn piece_colour(p: vec2<f32>, dark: f32, is_king: bool, is_fine: bool, seed: f32, pixel: f32) -> vec4<f32> {
    let r = length(p);
    let marking = mix(rgb(INK), vec3(1.0), dark);
    var edge = r - 1.0;
    var colour = counter(p, dark, 0.56);
    if is_king {
        edge = min(length(fold_sector(p, 12.0) - vec2(KING_RADIUS - 0.23, 0.0)) - 0.25, r - 0.9);
        colour = mix(counter(p / KING_RADIUS, dark, 9.0), counter(p / 0.92, dark, 9.0), coverage(r - 0.9, pixel));
        colour = mix(colour, marking, coverage(abs(r - 0.9) - 0.02, pixel) * mix(0.9, 0.5, dark));
        let in_shade = smoothstep(-0.02, 0.02, crown_emblem(p + LIGHT.xy * 0.07));
        let cut = mix(mix(rgb(0x33425cu), vec3(1.0), dark), mix(rgb(INK), rgb(0x8e9bb0u), dark), in_shade);
        colour = mix(colour, cut, coverage(crown_emblem(p), pixel));
    } else {
        colour = mix(colour, marking, coverage(abs(r - 0.56) - 0.014, pixel) * mix(0.3, 0.12, dark));
    }
    return vec4(mix(colour, rgb(INK), coverage(-edge - 0.065, pixel)), coverage(edge, pixel));
}

// Bakes one of the things that lie round the board, and its shadow, over the scenery.
#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput
// src/app/board/shaders.rs prepends imports of the theme's `prop_colour` and `PROP_SHADOW`.

// Lengths are in board units.
struct Prop {
    // The corners of the scenery.
    upper_left: vec2<f32>,
    lower_right: vec2<f32>,
    centre: vec2<f32>,
    radius: f32,
    // Which of the theme's four props this is.
    index: u32,
}

@group(0) @binding(0) var<uniform> prop: Prop;

// In radii. It must match `PROP_REACH` in src/app/shared/layout/props.rs.
const REACH: f32 = 1.4;

@fragment
fn fragment(screen: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let p = mix(prop.upper_left, prop.lower_right, screen.uv);
    let pixel = min(fwidth(p.x), 0.03);
    let q = (p - prop.centre) / prop.radius;
    // A large pixel blurs the shadow.
    let shadow = prop_colour(q - PROP_SHADOW, prop.index, 0.14).a;
    let colour = prop_colour(q, prop.index, pixel / prop.radius);
    let ground_share = (1.0 - 0.6 * shadow) * (1.0 - colour.a);
    return select(vec4(0.0), vec4(saturate(colour.rgb) * colour.a, 1.0 - ground_share), length(q) < REACH);
}

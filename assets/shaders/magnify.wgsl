// The board's part of the backdrop, magnified and dimmed outside a spotlight.
// Lengths are in the window's logical pixels.

struct Magnify {
    // The upper left and lower right corners of the part that is drawn.
    area: vec4<f32>,
    window: vec2<f32>,
    // The position that does not move.
    focus: vec2<f32>,
    // The spotlight, before it is magnified.
    spot: vec2<f32>,
    spot_radii: vec2<f32>,
    scale: f32,
    darkness: f32,
}

// Over this distance from the area's edge, the picture blends into the backdrop round it.
const FEATHER: f32 = 7.0;

@group(0) @binding(0) var<uniform> magnify: Magnify;
@group(0) @binding(1) var backdrop: texture_2d<f32>;
@group(0) @binding(2) var backdrop_sampler: sampler;

@fragment
fn fragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let seen = uv * magnify.window;
    let p = magnify.focus + (seen - magnify.focus) / magnify.scale;
    let colour = textureSampleLevel(backdrop, backdrop_sampler, p / magnify.window, 0.0).rgb;
    let shade = magnify.darkness * smoothstep(magnify.spot_radii.x, magnify.spot_radii.y, distance(p, magnify.spot));
    let inside = min(seen - magnify.area.xy, magnify.area.zw - seen);
    return vec4(colour * (1.0 - shade), smoothstep(0.0, FEATHER, min(inside.x, inside.y)));
}

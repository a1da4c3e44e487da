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

// The zoom and the shade die away over this distance from the area's edge. That hides the seam
// without blending, which is slow in software.
const FEATHER: f32 = 5.0;
// The zoom pushes the board's frame out of the area, so the rim darkens to hide where it is cut.
const RIM_DARKNESS: f32 = 0.93;
const RIM_IS_DARKEST_AT_SCALE: f32 = 1.04;

@group(0) @binding(0) var<uniform> magnify: Magnify;
@group(0) @binding(1) var backdrop: texture_2d<f32>;
@group(0) @binding(2) var backdrop_sampler: sampler;

@fragment
fn fragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let seen = uv * magnify.window;
    let inside = min(seen - magnify.area.xy, magnify.area.zw - seen);
    let feather = smoothstep(0.0, FEATHER, min(inside.x, inside.y));
    let p = mix(seen, magnify.focus + (seen - magnify.focus) / magnify.scale, feather);
    let colour = textureSampleLevel(backdrop, backdrop_sampler, p / magnify.window, 0.0).rgb;
    let shade = magnify.darkness * smoothstep(magnify.spot_radii.x, magnify.spot_radii.y, distance(p, magnify.spot));
    let off_rim = smoothstep(vec2(0.25), vec2(1.1), inside / magnify.spot_radii.x);
    let rim = RIM_DARKNESS * smoothstep(1.0, RIM_IS_DARKEST_AT_SCALE, magnify.scale) * (1.0 - off_rim.x * off_rim.y);
    return vec4(colour * mix(1.0, (1.0 - shade) * (1.0 - rim), feather), 1.0);
}

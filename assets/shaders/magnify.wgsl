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
    rim_darkness: f32,
    // The shade dies away over this distance from the area's edge.
    shade_feather: f32,
}

// The zoom dies away over this distance from the area's edge. That hides the seam without blending,
// which is slow in software.
const ZOOM_FEATHER: f32 = 3.0;

@group(0) @binding(0) var<uniform> magnify: Magnify;
@group(0) @binding(1) var backdrop: texture_2d<f32>;
@group(0) @binding(2) var backdrop_sampler: sampler;

@fragment
fn fragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let seen = uv * magnify.window;
    let inside = min(seen - magnify.area.xy, magnify.area.zw - seen);
    let feather = smoothstep(0.0, ZOOM_FEATHER, min(inside.x, inside.y));
    let p = mix(seen, magnify.focus + (seen - magnify.focus) / magnify.scale, feather);
    let colour = textureSampleLevel(backdrop, backdrop_sampler, p / magnify.window, 0.0).rgb;
    let shade = magnify.darkness * smoothstep(magnify.spot_radii.x, magnify.spot_radii.y, distance(p, magnify.spot));
    let off_rim = smoothstep(vec2(0.25), vec2(1.1), inside / magnify.spot_radii.x);
    let rim = magnify.rim_darkness * (1.0 - off_rim.x * off_rim.y);
    let off_edge = smoothstep(vec2(0.0), vec2(magnify.shade_feather), inside);
    return vec4(colour * mix(1.0, (1.0 - shade) * (1.0 - rim), off_edge.x * off_edge.y), 1.0);
}

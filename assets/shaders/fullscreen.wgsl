// One triangle that covers the target. Bevy's own passes import it by these names; see src/app/core_pipeline.rs.
#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4<f32>,
    // From 0 at the target's upper left to 1 at its lower right.
    @location(0) uv: vec2<f32>,
}

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let uv = select(vec2(0.0), vec2(2.0), vec2(corner == 2u, corner == 1u));
    return FullscreenVertexOutput(vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}

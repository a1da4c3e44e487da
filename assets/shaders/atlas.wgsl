// Bakes a piece into each cell of the atlas.
#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput
#import alquerque::atlas_layout::{CELLS_ACROSS, CELL_IN_RADII, CELLS_PER_SIDE, MEN_PER_SIDE}
// src/app/board/shaders.rs prepends an import of the theme's `piece_colour`.

// x is 1 for the finer set.
@group(0) @binding(0) var<uniform> options: vec4<f32>;

@fragment
fn fragment(atlas: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let in_cells = atlas.uv * CELLS_ACROSS;
    let cell = u32(floor(in_cells.y) * CELLS_ACROSS + floor(in_cells.x));
    let p = (fract(in_cells) - 0.5) * vec2(1.0, -1.0) * CELL_IN_RADII;
    let pixel = fwidth(in_cells.x) * CELL_IN_RADII;
    let is_king = cell % CELLS_PER_SIDE >= MEN_PER_SIDE;
    let colour = piece_colour(p, f32(cell / CELLS_PER_SIDE), is_king, options.x > 0.0, f32(cell), pixel);
    // With premultiplied alpha, neighbouring texels blend without a fringe.
    return vec4(saturate(colour.rgb) * colour.a, colour.a);
}

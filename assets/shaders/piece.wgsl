// A piece of radius 1 from the atlas, with its shadow.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import alquerque::common::falloff
#import alquerque::atlas_layout::{CELLS_ACROSS, CELL_IN_RADII, CELLS_PER_SIDE, MEN_PER_SIDE, KING_RADIUS}

struct Piece {
    // Runs from 0 to 1, and a little beyond, while the piece is crowned.
    king: f32,
    lift: f32,
    opacity: f32,
    variant: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> piece: Piece;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var atlas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var atlas_sampler: sampler;

fn sample_atlas(p: vec2<f32>, index: u32, pixel: f32) -> vec4<f32> {
    let cell = f32(piece.variant % 2u * CELLS_PER_SIDE + index) / CELLS_ACROSS;
    let corner = vec2(fract(cell) * CELLS_ACROSS, floor(cell));
    let in_cell = saturate(p * vec2(1.0, -1.0) / CELL_IN_RADII + 0.5);
    // The smallest mip level that is finer than the screen, so that nothing is ever enlarged.
    let texels = pixel * f32(textureDimensions(atlas).x) / (CELLS_ACROSS * CELL_IN_RADII);
    let level = max(floor(log2(texels) - 0.2), 0.0);
    let texel = textureSampleLevel(atlas, atlas_sampler, (corner + in_cell) / CELLS_ACROSS, level);
    return texel * f32(dot(p, p) < 0.25 * CELL_IN_RADII * CELL_IN_RADII);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let p = (mesh.uv - 0.5) * vec2(1.0, -1.0) * (2.7 + 0.2 * piece.king + piece.lift);
    let pixel = abs(dpdx(p.x));
    let grain = piece.variant / 2u;
    var body = vec4(0.0);
    if piece.king < 1.0 {
        body = sample_atlas(p, grain % MEN_PER_SIDE, pixel);
    }
    if piece.king > 0.0 {
        // The king grows on top of the man, and ends by covering him.
        let index = MEN_PER_SIDE + grain % (CELLS_PER_SIDE - MEN_PER_SIDE);
        let king = sample_atlas(p / mix(0.6, 1.0, piece.king), index, pixel) * saturate(2.0 * piece.king);
        body = king + body * (1.0 - king.a);
    }

    // The higher the piece, the farther and softer its shadow.
    let shadow_at = p - vec2(0.08, -0.14) - vec2(0.2, -0.36) * piece.lift;
    let blur = 0.2 + 0.2 * piece.lift;
    let radius = mix(1.0, KING_RADIUS, piece.king) - 0.01 - 0.1 * piece.lift;
    let shade = falloff(-blur, blur, length(shadow_at) - radius) * (0.78 - 0.34 * piece.lift);
    let alpha = mix(shade * piece.opacity, 1.0, body.a);
    return vec4(body.rgb / max(alpha, 0.0001), alpha * piece.opacity);
}

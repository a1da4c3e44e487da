// A piece of radius 1 from the atlas, with its shadow.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import alquerque::common::{falloff, coverage, fold_sector, from_segment, rgb}
#import alquerque::atlas_layout::{CELLS_ACROSS, CELL_IN_RADII, CELLS_PER_SIDE, MEN_PER_SIDE, KING_RADIUS}

struct Piece {
    // The columns of the matrix that undoes the piece's squash, tilt and tumble.
    screen_to_face: vec4<f32>,
    // From the face to the underside.
    edge: vec2<f32>,
    // Runs from 0 to 1, and a little beyond, while the piece is crowned.
    king: f32,
    lift: f32,
    opacity: f32,
    frost: f32,
    // The share of the light that the piece loses.
    shade: f32,
    // A golden rim that keeps a dark piece visible on a dark board.
    glow: f32,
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

// With premultiplied alpha, like the atlas.
fn face(on_screen: vec2<f32>, pixel: f32) -> vec4<f32> {
    let p = mat2x2(piece.screen_to_face.xy, piece.screen_to_face.zw) * on_screen;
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
    return mix(body, vec4(1.0, 0.72, 0.3, 1.0) * body.a, piece.glow * smoothstep(0.55, 0.85, dot(p, p)));
}

// A six-sided block of ice with a snowflake in it, so that a frozen man differs by more than colour.
fn in_ice(body: vec4<f32>, p: vec2<f32>, pixel: f32) -> vec4<f32> {
    let q = fold_sector(p.yx, 6.0);
    let block = dot(q, vec2(0.866, 0.5)) - mix(1.2, 1.1, piece.frost);
    let spoke = length(from_segment(q, vec2(0.0), vec2(0.6, 0.0)));
    let twig = length(from_segment(q, vec2(0.32, 0.0), vec2(0.48, 0.16)));
    let lines = min(min(spoke, twig), abs(block + 0.03));
    var colour = mix(body, vec4(rgb(0x7cc4f0u), 1.0), piece.frost * mix(0.6, 0.07, body.a) * coverage(block, pixel));
    colour = mix(colour, vec4(rgb(0x1a5c9eu), 1.0), piece.frost * coverage(lines - 0.075, pixel));
    return mix(colour, vec4(rgb(0xdcf4ffu), 1.0), piece.frost * coverage(lines - 0.032, pixel));
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let p = (mesh.uv - 0.5) * vec2(1.0, -1.0) * (2.7 + 0.4 * piece.king + 1.3 * piece.lift);
    let pixel = abs(dpdx(p.x));
    var body = face(p, pixel);
    if any(piece.edge != vec2(0.0)) {
        body += face(p - piece.edge, pixel) * vec4(0.4, 0.34, 0.28, 1.0) * (1.0 - body.a);
    }
#ifdef DETAILED
    body = in_ice(body, p, pixel);
#endif

    // The higher the piece, the farther and softer its shadow.
    let shadow_at = p - vec2(0.08, -0.14 - 0.12 * piece.king) - vec2(0.34, -0.6) * piece.lift;
    let blur = 0.2 + 0.14 * piece.lift;
    let radius = mix(1.0, KING_RADIUS, piece.king) - 0.01 - 0.13 * piece.lift;
    let shadow = falloff(-blur, blur, length(shadow_at) - radius) * 0.78 / (1.0 + 0.35 * piece.lift);
    let alpha = mix(shadow * piece.opacity, 1.0, body.a);
    return vec4(body.rgb * (1.0 - piece.shade) / max(alpha, 0.0001), alpha * piece.opacity);
}

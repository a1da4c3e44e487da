// A piece of radius 1, with its shadow.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import alquerque::common::over
#import alquerque::andalus

struct Piece {
    dark: f32,
    king: f32,
    lift: f32,
    opacity: f32,
    seed: f32,
    size: f32,
    theme: u32,
    unused: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> piece: Piece;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let p = (mesh.uv - 0.5) * vec2(1.0, -1.0) * piece.size;
    let pixel = length(dpdx(p));
    // The higher the piece, the farther and softer its shadow.
    let shadow_at = p - vec2(0.07, -0.12) - vec2(0.2, -0.36) * piece.lift;
    let blur = 0.17 + 0.2 * piece.lift;
    let shade = 1.0 - smoothstep(-blur, blur, andalus::piece_edge(shadow_at, piece.king) + 0.08 * piece.lift);
    var colour = vec4(0.0, 0.0, 0.0, shade * (0.72 - 0.22 * piece.lift) * piece.opacity);
    if length(p) < 1.45 {
        let body = andalus::piece(p, piece.dark, piece.king, piece.seed, pixel);
        colour = over(colour, body.rgb, body.a);
    }
    return vec4(colour.rgb, colour.a * piece.opacity);
}

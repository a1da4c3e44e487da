// A piece of radius 1, with its shadow.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import alquerque::common::over
#import alquerque::andalus
#import alquerque::comoros
#import alquerque::plain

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

fn edge(p: vec2<f32>) -> f32 {
    switch piece.theme {
        case 1u: { return comoros::piece_edge(p, piece.king, piece.seed); }
        case 2u: { return plain::piece_edge(p, piece.king); }
        default: { return andalus::piece_edge(p, piece.king); }
    }
}

fn body(p: vec2<f32>, pixel: f32) -> vec4<f32> {
    switch piece.theme {
        case 1u: { return comoros::piece(p, piece.dark, piece.king, piece.seed, pixel); }
        case 2u: { return plain::piece(p, piece.dark, piece.king, pixel); }
        default: { return andalus::piece(p, piece.dark, piece.king, piece.seed, pixel); }
    }
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let p = (mesh.uv - 0.5) * vec2(1.0, -1.0) * piece.size;
    let pixel = length(dpdx(p));
    // The higher the piece, the farther and softer its shadow.
    let shadow_at = p - vec2(0.07, -0.12) - vec2(0.2, -0.36) * piece.lift;
    let blur = 0.17 + 0.2 * piece.lift;
    let shade = 1.0 - smoothstep(-blur, blur, edge(shadow_at) + 0.08 * piece.lift);
    // Plain pieces are flat, and cast a shadow only in the air.
    let depth = select(0.72 - 0.22 * piece.lift, 0.4 * saturate(piece.lift * 3.0), piece.theme == 2u);
    var colour = vec4(0.0, 0.0, 0.0, shade * depth * piece.opacity);
    if length(p) < 1.55 {
        let top = body(p, pixel);
        colour = over(colour, top.rgb, top.a);
    }
    return vec4(colour.rgb, colour.a * piece.opacity);
}

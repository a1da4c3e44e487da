// The board. One unit is the distance between neighbouring points.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import alquerque::common::from_segment
#import alquerque::andalus
#import alquerque::comoros
#import alquerque::plain

struct Board {
    // Both ends of each line.
    lines: array<vec4<f32>, 16>,
    size: f32,
    // In the order of `Theme` in settings.rs.
    theme: u32,
    unused: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> board: Board;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let p = (mesh.uv - 0.5) * vec2(1.0, -1.0) * board.size;
    let pixel = fwidth(p.x);
    var drawn = p;
    if board.theme == 1u {
        drawn += comoros::wobble(p);
    }
    var line = vec2(9.0);
    for (var index = 0; index < 16; index++) {
        let away = from_segment(drawn, board.lines[index].xy, board.lines[index].zw);
        line = select(line, away, dot(away, away) < dot(line, line));
    }
    let point = p - clamp(round(p), vec2(-2.0), vec2(2.0));
    switch board.theme {
        case 1u: { return comoros::board(p, line, point, pixel); }
        case 2u: { return plain::board(p, line, point, pixel); }
        default: { return andalus::board(p, line, point, pixel); }
    }
}

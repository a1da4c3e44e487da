// The inputs of a theme's `scenery_colour`, which scenery.wgsl computes for each pixel.
#define_import_path alquerque::geometry

// A pixel's position `p`, and its distances to the parts of the board. Lengths are in board units.
struct BoardGeometry {
    p: vec2<f32>,
    // `p` in hundreds of pixels, for a ground that keeps its scale on every board.
    ground_position: vec2<f32>,
    // `p` in diagonals of the window.
    window_position: vec2<f32>,
    // `p` with the board running from -1 to 1.
    board_uv: vec2<f32>,
    // The vectors to `p` from the nearest line and from the nearest point.
    line: vec2<f32>,
    point: vec2<f32>,
    // The signed distance from the frame's centre line: with mitred corners, and with round ones.
    mitred_distance: f32,
    dist: f32,
    outward: vec2<f32>,
    // `dist` with every corner smoothed, and `dist` for the frame's shadow.
    smooth_distance: f32,
    shadow_distance: f32,
    // The distance to the frame's nearest corner.
    corner: f32,
    // The middle of the nearest of the tiles that run round the frame.
    tile: vec2<f32>,
    // Whether a coordinate is written on that tile.
    has_coordinate: bool,
    // The size of a pixel.
    pixel: f32,
}

// The signed distance to the frame's outer edge, with its corners blunted.
fn board_edge(geo: BoardGeometry) -> f32 {
    return max(geo.mitred_distance - 0.2, geo.dist - 0.245);
}

// A pixel's position relative to the nearer tray. Lengths are in widths of a tray.
struct TrayGeometry {
    // Along the tray and across it.
    p: vec2<f32>,
    // The signed distances to the tray and to its shadow.
    edge: f32,
    shadow: f32,
    outward: vec2<f32>,
    // The vector from the centre of the nearest dimple, in dimple radii.
    dimple: vec2<f32>,
    dimple_pixel: f32,
    pixel: f32,
    // In board units.
    width: f32,
}

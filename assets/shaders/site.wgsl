// What a theme is told about the place that it is to paint.
#define_import_path alquerque::site

// A place in the window, and what is near it. Lengths are in board units.
struct Site {
    p: vec2<f32>,
    // The same in hundreds of pixels, for a ground that keeps its scale on every board.
    on_ground: vec2<f32>,
    // The same, in diagonals of the window.
    in_window: vec2<f32>,
    // The same, with the board running from -1 to 1.
    part: vec2<f32>,
    // To here, from the nearest line and from the nearest point.
    line: vec2<f32>,
    point: vec2<f32>,
    // How far it is outside the middle of the frame: with mitred corners, and with round ones.
    outside: f32,
    gap: f32,
    outward: vec2<f32>,
    // The same with every corner worn away, and the same for the frame's shadow.
    worn_gap: f32,
    shadow_gap: f32,
    // How far the frame's nearest corner is.
    corner: f32,
    // The middle of the nearest of the tiles that run round the frame.
    tile: vec2<f32>,
    // Whether a coordinate is written on that tile.
    has_label: bool,
    // The size of a pixel.
    pixel: f32,
    // The colour of the journey's stop. Elsewhere it is transparent.
    dye: vec4<f32>,
}

// The outer edge of the frame, with its corners eased.
fn board_edge(site: Site) -> f32 {
    return max(site.outside - 0.2, site.gap - 0.245);
}

// The same place, as seen from the nearer tray. Lengths are in widths of a tray.
struct Tray {
    // Along the tray and across it.
    p: vec2<f32>,
    // How far it is outside the tray, and outside the tray's shadow.
    edge: f32,
    shadow: f32,
    outward: vec2<f32>,
    // From the middle of the nearest dimple, in radii of that.
    dimple: vec2<f32>,
    dimple_pixel: f32,
    pixel: f32,
    // In board units.
    width: f32,
}

// How the atlas is laid out: two rows for each side, which hold six men and two kings.
#define_import_path alquerque::atlas_layout

// These four constants must match those in atlas.rs.
const CELLS_ACROSS: f32 = 4.0;
const CELL_IN_RADII: f32 = 2.5;
const CELLS_PER_SIDE: u32 = 8u;
const MEN_PER_SIDE: u32 = 6u;

// A man's radius is 1.
const KING_RADIUS: f32 = 1.12;

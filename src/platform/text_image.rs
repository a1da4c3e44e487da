//! A picture of some text in the system's fonts, for the scripts that our own fonts lack.

/// White text, or coloured emoji, on a transparent ground. `web/page/system-text.js` has the same
/// proportions.
pub struct TextImage {
    pub width: usize,
    pub height: usize,
    /// Alpha is not premultiplied.
    pub rgba: Vec<u8>,
}

impl TextImage {
    // In ems. The margins are for the marks that reach outside a line.
    pub const HEIGHT: f32 = 2.0;
    pub const BASELINE: f32 = 1.35;
    pub const SIDE_MARGIN: f32 = 0.25;
    /// The largest texture that every WebGL2 device has.
    pub const MAX_WIDTH: usize = 2048;
}

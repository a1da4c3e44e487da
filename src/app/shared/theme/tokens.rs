//! Design tokens: the type sizes, spacing, radii and durations that every theme shares.
//!
//! Lengths are in egui points. A size that only one page needs is a constant in that page's file.

/// The minimum width and height of anything that can be pressed.
pub const TOUCH_TARGET: f32 = 44.0;
/// The space between neighbouring controls.
pub const GAP: f32 = space::M;
/// The height that a row of buttons takes, with its gap.
pub const BUTTON_ROW: f32 = TOUCH_TARGET + GAP;
/// The picture at the start of a row in a list.
pub const LIST_PICTURE: f32 = 48.0;

/// Before the player's text size setting is applied.
pub mod font_size {
    /// Reached only when text would otherwise be cut off, as with a name of the widest letters.
    pub const LAST_RESORT: f32 = 6.0;
    /// Fitted text drops its last paragraph rather than shrink below this.
    pub const MIN_LEGIBLE: f32 = 11.0;
    pub const TINY: f32 = 12.0;
    pub const SMALL: f32 = 13.0;
    pub const NOTE: f32 = 13.5;
    pub const DETAIL: f32 = 14.0;
    /// The label under a button's picture.
    pub const TILE: f32 = 14.5;
    pub const BODY: f32 = 15.0;
    /// Running text on a page.
    pub const PARAGRAPH: f32 = 15.5;
    /// Buttons, captions and values.
    pub const LABEL: f32 = 16.0;
    pub const HEADING_S: f32 = 18.0;
    pub const HEADING_M: f32 = 19.0;
    pub const HEADING_L: f32 = 21.0;
    pub const PANEL_TITLE: f32 = 24.0;
    pub const PAGE_TITLE: f32 = 25.0;
}

/// As a multiple of the font size.
pub mod line_height {
    /// Tighter than the fonts' own lines, which leave room for stacked accents.
    pub const FITTED: f32 = 1.24;
    pub const PARAGRAPH: f32 = 1.36;
    pub const CAPTION: f32 = 1.5;
}

pub mod space {
    pub const XXS: f32 = 2.0;
    pub const XS: f32 = 4.0;
    pub const S: f32 = 6.0;
    pub const M: f32 = 8.0;
    pub const L: f32 = 10.0;
    pub const XL: f32 = 12.0;
    pub const XXL: f32 = 14.0;
}

/// The maximum width of a page's contents, at the normal text size.
pub mod page_width {
    pub const XS: f32 = 380.0;
    pub const S: f32 = 400.0;
    pub const M: f32 = 420.0;
    pub const L: f32 = 480.0;
    pub const XL: f32 = 560.0;
    pub const XXL: f32 = 620.0;
}

pub mod corner_radius {
    pub const BAR: u8 = 3;
    pub const GRAPH: u8 = 6;
    pub const TAG: u8 = 7;
    pub const CONTROL: u8 = 10;
    pub const CARD: u8 = 14;
    /// A page that rises from the bottom edge of a phone.
    pub const SHEET: u8 = 20;
}

pub mod stroke_width {
    pub const BORDER: f32 = 1.0;
    /// The outline of a selected or focused control.
    pub const SELECTED: f32 = 2.0;
}

/// In seconds.
pub mod duration {
    pub const BANNER_FADE: f32 = 0.25;
    /// A screen's or a dialog's way in or out.
    pub const PAGE: f32 = 0.18;
    /// A control gives under a press, and then springs back.
    pub const PRESS: f32 = 0.06;
    pub const SPRING_BACK: f32 = 0.24;
    /// A card's entrance, unless it is a victory's.
    pub const CARD_FADE: f32 = 0.2;
    pub const VICTORY_SLIDE: f32 = 0.35;
    /// From one star or medal on the result card to the next.
    pub const AWARD_INTERVAL: f32 = 0.34;
    pub const AWARD_FALL: f32 = 0.18;
    /// The rebound and the glint that follow the fall.
    pub const AWARD_SETTLE: f32 = 0.4;
    /// From a prize's table to its pieces.
    pub const PRIZE_INTERVAL: f32 = 0.6;
    pub const COUNT_UP: f32 = 0.8;
    /// One hop of the chain that the result card replays.
    pub const DIAGRAM_HOP: f32 = 0.45;
    pub const MAP_PAN: f32 = 0.45;
    pub const DOUBLE_TAP: f64 = 0.4;
    /// Nothing uses a long press, so a slow finger or a slow frame should still make a click.
    pub const MAX_CLICK: f64 = 10.0;
}

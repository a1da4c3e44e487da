//! The arrangements: everything above and below the board, the seats beside it, or everything in a
//! column beside it.
//!
//! Lengths here are in egui points, before the zoom for a large window is applied.

use bevy::prelude::*;

use super::geometry::{Layout, LayoutMode, LayoutShape, NAME_LINE};
use crate::view::Orientation;

const ROW: f32 = 44.0;
const TWO_ROWS: f32 = 96.0;
const GAP: f32 = 4.0;
/// A heading and two lines.
const STATUS: f32 = 68.0;
/// The least that a card needs, which takes the place of the status and the buttons.
const CARD: f32 = 156.0;

#[derive(Clone, Copy)]
pub(super) struct LayoutInput {
    pub window: Vec2,
    pub zoom: f32,
    pub text_scale: f32,
    /// How much the areas of text are enlarged. Less than `text_scale` if the board needs the room.
    pub text_room: f32,
    pub mode: LayoutMode,
    pub orientation: Orientation,
}

#[derive(Clone, Copy)]
enum Region {
    Header,
    FarSeat,
    NearSeat,
    Status,
    Buttons,
    BoardArea,
    Spacer,
}

/// A region, its minimum height, and how much it may grow if there is spare room.
type Band = (Region, f32, f32);

impl LayoutInput {
    pub fn tall(self) -> Layout {
        use Region::{BoardArea, Buttons, FarSeat, Header, NearSeat, Spacer, Status};
        let size = self.size();
        let margin = self.margin();
        let large = self.text_room;
        let seat = self.seat_height();
        let space = (Spacer, GAP, 10.0);
        let tiles = if self.is_tablet() { 170.0 } else { 104.0 } * large.sqrt();
        let is_one_row = self.mode == LayoutMode::FaceToFace && size.x >= 900.0;
        let (above, below): (Vec<Band>, Vec<Band>) = match self.mode {
            LayoutMode::Title => (
                vec![(Header, 50.0, 70.0), (Spacer, 8.0, 8.0)],
                vec![(Status, 120.0 * large, 16.0), (Spacer, 8.0, 8.0), (Buttons, tiles, 60.0)],
            ),
            LayoutMode::Game => (
                vec![(Header, ROW * large, 0.0), (Spacer, 0.0, 30.0), (FarSeat, seat, 10.0), space],
                vec![
                    space,
                    (NearSeat, seat, 10.0),
                    (Status, STATUS * large, 110.0),
                    (Buttons, ROW * large.sqrt(), 8.0),
                ],
            ),
            LayoutMode::FaceToFace if is_one_row => {
                mirrored(vec![space, (Status, 84.0 * large, 16.0)])
            }
            LayoutMode::FaceToFace => mirrored(vec![
                (Spacer, GAP, 30.0),
                (NearSeat, seat, 10.0),
                (Status, 50.0 * large, 60.0),
                (Buttons, ROW, 0.0),
            ]),
            LayoutMode::ShortStudy | LayoutMode::LongStudy => {
                let height = if self.mode == LayoutMode::LongStudy { 280.0 } else { 220.0 };
                (vec![(Header, ROW, 0.0), space], vec![space, (Status, height * large, 60.0)])
            }
        };
        let needed: f32 = above.iter().chain(&below).map(|band| band.1).sum();
        let inset = 2.0 * self.board_inset();
        let spacing = self.spacing_in(size - 2.0 * margin - inset - Vec2::Y * needed);
        let board = self.board_size() * spacing + inset;
        let width = if is_one_row { size.x } else { board.x.max(600.0) }.min(size.x - 2.0 * margin);
        let column = Rect::from_center_size(size / 2.0, Vec2::new(width, size.y - 2.0 * margin));

        let mut layout = self.empty_layout(LayoutShape::Tall, spacing);
        let bands = [above, vec![(BoardArea, board.y, 0.0)], below].concat();
        stack(&mut layout, column, &bands);
        if is_one_row {
            split_strip(&mut layout);
        }
        self.apply_zoom(layout)
    }

    /// A game with both seats in a strip beside the board, which gives a long board their height.
    pub fn tall_with_side_seats(self) -> Layout {
        use Region::{BoardArea, Buttons, Header, Spacer, Status};
        let size = self.size();
        let room = size - 2.0 * self.margin();
        let large = self.text_room;
        let header = ROW * large;
        let buttons = ROW * large.sqrt();
        let card = CARD * self.text_scale.sqrt();
        let (narrowest, widest) = if self.is_tablet() { (150.0, 200.0) } else { (96.0, 130.0) };
        let spacing =
            self.spacing_in(room - Vec2::new(narrowest * large + GAP, header + GAP + card));
        let board = self.board_size() * spacing;
        let strip = (room.x - board.x - GAP).min(widest * large);
        let width = (board.x + 4.0 * GAP + strip).max(600.0).min(room.x);

        let mut layout = self.empty_layout(LayoutShape::Tall, spacing);
        let bands = [
            (Header, header, 0.0),
            (Spacer, GAP / 2.0, 20.0),
            (BoardArea, board.y, 0.0),
            (Spacer, GAP / 2.0, 20.0),
            (Status, card - buttons, 60.0),
            (Buttons, buttons, 8.0),
        ];
        stack(&mut layout, Rect::from_center_size(size / 2.0, Vec2::new(width, room.y)), &bands);
        let Rect { min, max } = layout.board_area;
        let left = max.x - strip;
        let seat = (board.y / 2.0 - GAP).min(210.0 * large);
        layout.far_seat = Rect::new(left, min.y + GAP / 2.0, max.x, min.y + GAP / 2.0 + seat);
        layout.near_seat = Rect::new(left, max.y - seat, max.x, max.y);
        layout.board_area.max.x = left - GAP;
        layout.has_side_seats = true;
        self.apply_zoom(layout)
    }

    pub fn wide(self) -> Layout {
        use Region::{Buttons, FarSeat, Header, NearSeat, Spacer, Status};
        let size = self.size();
        let margin = self.margin();
        let shape = if size.y >= 620.0 { LayoutShape::Wide } else { LayoutShape::Low };
        let gap = margin;
        let large = self.text_room;
        let seat = self.seat_height();
        let space = (Spacer, (margin / 2.0).max(GAP), 0.0);
        let (columns, width) = match self.mode {
            LayoutMode::FaceToFace => {
                (2.0, ((size.x - size.y) / 2.0 - gap).clamp(172.0 * large, 340.0))
            }
            _ => (1.0, (0.33 * size.x).clamp(290.0, 410.0)),
        };
        let under_board = if self.mode == LayoutMode::Title { 120.0 * large } else { 0.0 };
        let taken = Vec2::new(columns * (width + gap), under_board);
        let inset = self.board_inset();
        let spacing = self.spacing_in(size - 2.0 * (margin + inset) - taken);
        let mut board_area = self.board_size() * spacing + 2.0 * inset;
        board_area.x = board_area.x.max(if self.mode == LayoutMode::Title { 300.0 } else { 0.0 });
        // Board and column stay together in the middle, however much room there is.
        let height = (board_area.y + under_board).max(680.0).min(size.y - 2.0 * margin);
        let whole = Rect::from_center_size(size / 2.0, Vec2::new(board_area.x + taken.x, height));
        let column = Rect { min: Vec2::new(whole.max.x - width, whole.min.y), ..whole };

        // In a low window, the status needs the height more than the header and the buttons do.
        let rows = if shape == LayoutShape::Wide { large } else { 1.0 };
        let bands: &[Band] = match self.mode {
            LayoutMode::Title => &[(Header, 70.0, 90.0), space, (Buttons, 152.0, 330.0)],
            LayoutMode::Game => &[
                (Header, ROW * rows, 0.0),
                space,
                (FarSeat, seat, 0.0),
                space,
                (Status, 0.0, size.y),
                space,
                (NearSeat, seat, 0.0),
                space,
                (Buttons, ROW * rows.sqrt(), 0.0),
            ],
            LayoutMode::FaceToFace => &[
                (NearSeat, seat, 0.0),
                (Status, 0.0, 230.0 * large),
                (Buttons, if width < 330.0 { TWO_ROWS } else { ROW }, 0.0),
            ],
            LayoutMode::ShortStudy => &[(Header, ROW, 0.0), space, (Status, 0.0, 360.0 * large)],
            LayoutMode::LongStudy => &[(Header, ROW, 0.0), space, (Status, 0.0, size.y)],
        };
        let mut layout = self.empty_layout(shape, spacing);
        stack(&mut layout, column, bands);
        let middle =
            Vec2::new(column.min.x - gap - board_area.x / 2.0, (size.y - under_board) / 2.0);
        layout.board_area = Rect::from_center_size(middle, board_area);
        if self.mode == LayoutMode::Title {
            let Rect { min, max } = layout.board_area;
            layout.status = Rect::new(min.x, max.y, max.x, max.y + under_board);
        }
        self.apply_zoom(layout)
    }

    fn size(self) -> Vec2 {
        self.window / self.zoom
    }

    fn is_tablet(self) -> bool {
        self.size().min_element() >= 600.0
    }

    fn margin(self) -> f32 {
        let least = if self.mode == LayoutMode::Title { 8.0 } else { 4.0 };
        (self.size().min_element() * 0.045 - 13.0).clamp(least, 20.0).round()
    }

    /// On the title screen the board lies in a card.
    fn board_inset(self) -> f32 {
        if self.mode == LayoutMode::Title { 8.0 + self.margin() / 2.0 } else { 0.0 }
    }

    fn seat_height(self) -> f32 {
        let height = if self.is_tablet() { 70.0 } else { 54.0 };
        (height + NAME_LINE * (self.text_scale - 1.0)).round()
    }

    fn board_size(self) -> Vec2 {
        2.0 * Vec2::from(self.orientation.half_size())
    }

    fn spacing_in(self, area: Vec2) -> f32 {
        (area / self.board_size()).min_element().max(1.0)
    }

    fn empty_layout(self, shape: LayoutShape, spacing: f32) -> Layout {
        let Self { window, zoom, text_scale, mode, orientation, .. } = self;
        Layout {
            window,
            mode,
            shape,
            zoom,
            text_scale,
            header: Rect::default(),
            near_seat: Rect::default(),
            far_seat: Rect::default(),
            status: Rect::default(),
            buttons: Rect::default(),
            board_area: Rect::default(),
            orientation,
            board_centre: Vec2::ZERO,
            spacing,
            has_trays: matches!(mode, LayoutMode::Game | LayoutMode::FaceToFace),
            has_side_seats: false,
            is_mirrored: false,
        }
    }

    /// Converts the layout from egui points to the window's logical pixels.
    fn apply_zoom(self, mut layout: Layout) -> Layout {
        let Layout { header, near_seat, far_seat, status, buttons, board_area, .. } = &mut layout;
        for rect in [header, near_seat, far_seat, status, buttons, board_area] {
            *rect = Rect { min: rect.min.round() * self.zoom, max: rect.max.round() * self.zoom };
        }
        if self.mode == LayoutMode::FaceToFace {
            layout.far_seat = layout.opposite(layout.near_seat);
        }
        layout.spacing *= self.zoom;
        layout.board_centre = layout.board_area.center().round();
        layout
    }
}

/// Returns spacers of the same heights to go above the board, and the bands to go below it.
fn mirrored(below: Vec<Band>) -> (Vec<Band>, Vec<Band>) {
    (below.iter().map(|&(_, least, more)| (Region::Spacer, least, more)).collect(), below)
}

/// Stacks the bands vertically, centred in `column`.
fn stack(layout: &mut Layout, column: Rect, bands: &[Band]) {
    let (least, more) = bands.iter().fold((0.0, 0.0), |sum, band| (sum.0 + band.1, sum.1 + band.2));
    let growth = ((column.height() - least) / f32::max(more, 1.0)).clamp(0.0, 1.0);
    let mut top = column.center().y - (least + growth * more) / 2.0;
    for &(part, least, more) in bands {
        let rect = Rect::new(column.min.x, top, column.max.x, top + least + growth * more);
        top = rect.max.y;
        match part {
            Region::Header => layout.header = rect,
            Region::FarSeat => layout.far_seat = rect,
            Region::NearSeat => layout.near_seat = rect,
            Region::Status => layout.status = rect,
            Region::Buttons => layout.buttons = rect,
            Region::BoardArea => layout.board_area = rect,
            Region::Spacer => {}
        }
    }
}

/// Face to face in a wide window, puts a player's seat, status and buttons side by side.
fn split_strip(layout: &mut Layout) {
    let Rect { min, max } = layout.status;
    let first = min.x + 0.32 * (max.x - min.x);
    let second = max.x - 250.0;
    let middle = min.midpoint(max);
    layout.near_seat = Rect::new(min.x, min.y + 6.0, first, max.y - 6.0);
    layout.status = Rect::new(first, min.y, second, max.y);
    layout.buttons = Rect::new(second, middle.y - ROW / 2.0, max.x, middle.y + ROW / 2.0);
}

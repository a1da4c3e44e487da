//! Shares the window between the board and the panel, which never overlap.

use bevy::prelude::*;

use super::{
    model::Model,
    schedule::{Phase, Screen},
};
use crate::rules::{PIECES_PER_SIDE, Point, Side, board::SIZE};

// Board units: neighbouring points are 1 apart, the centre is the origin, and y runs up.
pub const BOARD_REACH: f32 = 2.84;
pub const PIECE_RADIUS: f32 = 0.335;
pub const TRAY_SIZE: Vec2 = Vec2::new(2.0 * BOARD_REACH, 0.5);
const TRAY_DISTANCE: f32 = BOARD_REACH + 0.1 + TRAY_SIZE.y / 2.0;
const TRAY_PITCH: f32 = 0.465;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The full panel, beside the board.
    Wide,
    /// Only the essentials, beside the board.
    Low,
    /// Only the essentials, below the board.
    Tall,
    /// The panel is the near player's. The far player has its image through the window's centre.
    Facing,
}

/// Lengths are in the window's logical pixels, from its upper left.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    pub form: Form,
    /// How much the menus are enlarged on a large window.
    pub zoom: f32,
    pub panel: Rect,
    pub board_centre: Vec2,
    /// The length of a board unit.
    pub spacing: f32,
    /// Whether the trays lie left and right of the board, rather than above and below.
    pub trays_beside: bool,
    pub has_trays: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(Vec2::new(1280.0, 720.0), Screen::Title, false, 1.0))
        .add_systems(Update, fit_window.in_set(Phase::Derive));
}

fn fit_window(
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    model: Res<Model>,
    mut layout: ResMut<Layout>,
) {
    let (table, settings) = (model.table(), model.settings());
    let is_facing = settings.face_to_face
        && table.study().is_none()
        && table.session().humans() == 2
        && *screen == Screen::Game;
    layout.set_if_neq(Layout::new(window.size(), *screen.get(), is_facing, settings.text_scale()));
}

impl Layout {
    /// Whichever arrangement gives the largest board.
    pub fn new(window: Vec2, screen: Screen, is_facing: bool, text_scale: f32) -> Self {
        // A minimised window has no size.
        let window = window.max(Vec2::splat(120.0));
        let zoom = zoom_for(window);
        let (width, height) = match screen {
            _ if is_facing => (250.0 * zoom, if window.x / zoom > 720.0 { 112.0 } else { 156.0 }),
            Screen::Game => ((window.x * 0.32).clamp(290.0 * zoom.min(1.0), 390.0 * zoom), 200.0),
            Screen::Title => ((window.x * 0.4).clamp(290.0 * zoom.min(1.0), 440.0 * zoom), 365.0),
        };
        let (beside, below) = (Vec2::X * width, Vec2::Y * height * zoom * text_scale.sqrt());
        let [first, rest @ ..] = [(beside, true), (beside, false), (below, false), (below, true)]
            .map(|(panel, trays_beside)| {
                Self::arrange(
                    window,
                    panel,
                    is_facing,
                    (screen == Screen::Game).then_some(trays_beside),
                )
            });
        // Beside the board the panel can hold more, which is worth a slightly smaller board.
        let merit =
            |layout: &Self| layout.spacing * if layout.form == Form::Wide { 1.15 } else { 1.0 };
        rest.into_iter()
            .fold(first, |best, other| if merit(&other) > merit(&best) { other } else { best })
    }

    /// `least_panel` is the room that the panel needs, either across or down.
    fn arrange(
        window: Vec2,
        least_panel: Vec2,
        is_facing: bool,
        trays_beside: Option<bool>,
    ) -> Self {
        let (zoom, margin) = (zoom_for(window), (window.min_element() * 0.045 - 13.0).max(4.0));
        let with_tray = TRAY_DISTANCE + TRAY_SIZE.y / 2.0;
        let units = 2.0
            * match trays_beside {
                None => Vec2::splat(BOARD_REACH),
                Some(true) => Vec2::new(with_tray, BOARD_REACH),
                Some(false) => Vec2::new(BOARD_REACH, with_tray),
            };
        let panels = least_panel * if is_facing { 2.0 } else { 1.0 };
        let spacing = ((window - panels - 2.0 * margin) / units).min_element().max(1.0);
        let board = units * spacing + 2.0 * margin;
        // Board and panel stay together in the middle, however much room there is.
        let spare = (window - panels - board).max(Vec2::ZERO);
        let (form, panel, board_centre) = if least_panel.x > 0.0 {
            let left = if is_facing { (window.x + board.x) / 2.0 } else { spare.x / 2.0 + board.x };
            let panel = Rect::new(left, margin, left + least_panel.x - margin, window.y - margin);
            (
                if window.y >= 620.0 { Form::Wide } else { Form::Low },
                panel,
                Vec2::new(left - board.x / 2.0, window.y / 2.0),
            )
        } else {
            let top = if is_facing { (window.y + board.y) / 2.0 } else { spare.y * 0.4 + board.y };
            let side = ((window.x - board.x.max(620.0 * zoom)) / 2.0).max(0.0) + margin;
            (
                Form::Tall,
                Rect::new(side, top, window.x - side, window.y - margin),
                Vec2::new(window.x / 2.0, top - board.y / 2.0),
            )
        };
        Self {
            window,
            form: if is_facing { Form::Facing } else { form },
            zoom,
            panel,
            board_centre: board_centre.round(),
            spacing,
            trays_beside: trays_beside == Some(true),
            has_trays: trays_beside.is_some(),
        }
    }

    pub fn to_window(&self, on_board: Vec2) -> Vec2 {
        self.board_centre + on_board * Vec2::new(1.0, -1.0) * self.spacing
    }

    pub fn to_board(&self, in_window: Vec2) -> Vec2 {
        (in_window - self.board_centre) * Vec2::new(1.0, -1.0) / self.spacing
    }

    /// The point that a pointer at this place in the window means.
    pub fn point_at(&self, in_window: Vec2, viewpoint: Side) -> Option<Point> {
        let on_board = self.to_board(in_window);
        Point::all().find(|&point| (spot(point, viewpoint) - on_board).abs().max_element() <= 0.5)
    }

    /// The middle of the tray that holds `side`'s lost pieces, and the way along it.
    /// A player's winnings lie on that player's own edge, or to the right.
    pub fn tray(&self, side: Side, viewpoint: Side) -> (Vec2, Vec2) {
        let (outward, along) =
            if self.trays_beside { (Vec2::X, Vec2::Y) } else { (Vec2::NEG_Y, Vec2::X) };
        let sign = if side == viewpoint { -1.0 } else { 1.0 };
        (outward * sign * TRAY_DISTANCE, along * sign)
    }

    pub fn tray_slot(&self, side: Side, slot: usize, viewpoint: Side) -> Vec2 {
        let (middle, along) = self.tray(side, viewpoint);
        middle + along * TRAY_PITCH * (slot as f32 - (PIECES_PER_SIDE - 1) as f32 / 2.0)
    }
}

/// Menus keep their natural size from a phone to a laptop, and grow or shrink in eighths beyond.
fn zoom_for(window: Vec2) -> f32 {
    let fit =
        |short: f32, long: f32| (window.min_element() / short).min(window.max_element() / long);
    (fit(800.0, 1280.0).max(1.0).min(fit(320.0, 480.0)) * 8.0).floor() / 8.0
}

/// Where a point lies, in board units, for someone sitting at `viewpoint`'s edge.
pub fn spot(point: Point, viewpoint: Side) -> Vec2 {
    let from_white =
        Vec2::new(point.column().into(), point.row().into()) - f32::from(SIZE - 1) / 2.0;
    if viewpoint == Side::White { from_white } else { -from_white }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_fits_every_window_and_never_meets_the_panel() {
        let sizes =
            (360..2600).step_by(70).flat_map(|x| (360..1600).step_by(70).map(move |y| (x, y)));
        for (width, height) in sizes.filter(|&(width, height)| width.max(height) >= 640) {
            let layout =
                Layout::new(Vec2::new(width as f32, height as f32), Screen::Game, false, 1.0);
            let tray_ends = Side::BOTH.map(|side| layout.tray(side, Side::White).0 * 1.07);
            let corners =
                [Vec2::splat(BOARD_REACH), Vec2::splat(-BOARD_REACH)].into_iter().chain(tray_ends);
            let board = corners
                .fold(Rect::EMPTY, |rect, corner| rect.union_point(layout.to_window(corner)));
            let window = Rect::from_corners(Vec2::ZERO, layout.window);
            assert_eq!(window.union(board).union(layout.panel), window, "{layout:?}");
            assert!(board.intersect(layout.panel).is_empty(), "{layout:?}");
            assert!(layout.spacing >= 44.0, "{layout:?}");
        }
    }
}

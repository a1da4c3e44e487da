//! Shares the window between the board and the panel, which never overlap.

use bevy::prelude::*;

use super::{
    model::{BoardScene, Model, Staging},
    schedule::{Phase, Screen},
};
use crate::{
    rules::{Board, Point, PointSet, Side},
    view::Orientation,
};

// Board units: neighbours on the square are 1 apart, the centre is the origin, and y runs up.
pub const PIECE_RADIUS: f32 = 0.335;
const TRAY_WIDTH: f32 = 0.5;
const TRAY_GAP: f32 = 0.1;
const TRAY_PITCH: f32 = 0.465;
/// How far off a finger may land, in pixels.
const FINGER: f32 = 28.0;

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
    pub orientation: Orientation,
    pub board_centre: Vec2,
    /// The length of a board unit.
    pub spacing: f32,
    /// Whether the trays lie left and right of the board, rather than above and below.
    pub trays_beside: bool,
    pub has_trays: bool,
}

pub(super) fn plugin(app: &mut App) {
    let (window, board) = (Vec2::new(1280.0, 720.0), Orientation::upright(Board::default()));
    app.insert_resource(Layout::new(window, board, Screen::Title, false, 1.0))
        .add_systems(Update, fit_window.after(Staging).in_set(Phase::Derive));
}

fn fit_window(
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    model: Res<Model>,
    scene: Res<BoardScene>,
    mut layout: ResMut<Layout>,
) {
    let (table, settings) = (model.table(), model.settings());
    let is_facing = settings.face_to_face
        && table.study().is_none()
        && table.session().humans() == 2
        && *screen == Screen::Game;
    let board = Orientation { viewpoint: scene.viewpoint, ..Orientation::upright(scene.board) };
    layout.set_if_neq(Layout::new(
        window.size(),
        board,
        *screen.get(),
        is_facing,
        settings.text_scale(),
    ));
}

impl Layout {
    /// Whichever arrangement gives the largest board, which may be to turn it.
    pub fn new(
        window: Vec2,
        board: Orientation,
        screen: Screen,
        is_facing: bool,
        text_scale: f32,
    ) -> Self {
        // A minimised window has no size.
        let window = window.max(Vec2::splat(120.0));
        let zoom = zoom_for(window);
        let (width, height) = match screen {
            _ if is_facing => (250.0 * zoom, if window.x / zoom > 720.0 { 112.0 } else { 156.0 }),
            Screen::Game => ((window.x * 0.32).clamp(290.0 * zoom.min(1.0), 390.0 * zoom), 200.0),
            Screen::Title => ((window.x * 0.4).clamp(290.0 * zoom.min(1.0), 440.0 * zoom), 365.0),
        };
        let (beside, below) = (Vec2::X * width, Vec2::Y * height * zoom * text_scale.sqrt());
        let ways = [(beside, true), (beside, false), (below, false), (below, true)];
        let arrange = |is_turned, (panel, trays_beside)| {
            let trays_beside = (screen == Screen::Game).then_some(trays_beside);
            Self::arrange(
                window,
                Orientation { is_turned, ..board },
                panel,
                is_facing,
                trays_beside,
            )
        };
        // The board may be somewhat smaller for each of these.
        let merit = |layout: &Self| {
            let gains = [
                // Beside the board the panel can hold more, and a wide window has room for it.
                (layout.form == Form::Wide, if window.x > 1.4 * window.y { 1.6 } else { 1.15 }),
                (!layout.orientation.is_turned, 1.1),
                (layout.tray_pitch() > 0.7 * TRAY_PITCH, 1.3),
            ];
            gains
                .into_iter()
                .fold(layout.spacing, |merit, (has, gain)| if has { merit * gain } else { merit })
        };
        // Face to face, each army stays in front of its player.
        let may_turn = !(is_facing && board.board.has_forward());
        let all =
            [false, may_turn].into_iter().flat_map(|turned| ways.map(|way| arrange(turned, way)));
        all.fold(
            arrange(false, ways[0]),
            |best, it| if merit(&it) > merit(&best) { it } else { best },
        )
    }

    /// `least_panel` is the room that the panel needs, either across or down.
    fn arrange(
        window: Vec2,
        orientation: Orientation,
        least_panel: Vec2,
        is_facing: bool,
        trays_beside: Option<bool>,
    ) -> Self {
        let (zoom, margin) = (zoom_for(window), (window.min_element() * 0.045 - 13.0).max(4.0));
        let trays =
            trays_beside.map_or(Vec2::ZERO, |beside| if beside { Vec2::X } else { Vec2::Y });
        let units = 2.0 * (Vec2::from(orientation.reach()) + trays * (TRAY_GAP + TRAY_WIDTH));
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
            orientation,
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

    /// Where a point lies, in board units.
    pub fn spot(&self, point: Point) -> Vec2 {
        self.orientation.spot(point).into()
    }

    /// The point that a pointer at this place in the window means, given those that make sense.
    pub fn point_at(&self, in_window: Vec2, sensible: PointSet) -> Option<Point> {
        self.orientation.point_meant(
            self.to_board(in_window).into(),
            sensible,
            FINGER / self.spacing,
        )
    }

    /// The middle of the tray that holds `side`'s lost pieces, and the way along it.
    /// A player's winnings lie on that player's own edge, or to the right.
    pub fn tray(&self, side: Side) -> (Vec2, Vec2) {
        let (outward, along) =
            if self.trays_beside { (Vec2::X, Vec2::Y) } else { (Vec2::NEG_Y, Vec2::X) };
        let sign = if side == self.orientation.viewpoint { -1.0 } else { 1.0 };
        let distance = Vec2::from(self.orientation.reach()) + TRAY_GAP + TRAY_WIDTH / 2.0;
        (outward * sign * distance, along * sign)
    }

    /// Its length and its width.
    pub fn tray_size(&self) -> Vec2 {
        Vec2::new(self.tray_pitch() * self.army() + TRAY_GAP, TRAY_WIDTH)
    }

    /// From one slot to the next. A large army lies closer, so that its tray fits beside the board.
    pub fn tray_pitch(&self) -> f32 {
        let edge = 2.0 * self.orientation.reach()[usize::from(self.trays_beside)];
        TRAY_PITCH.min((edge - TRAY_GAP) / self.army())
    }

    pub fn tray_slot(&self, side: Side, slot: usize) -> Vec2 {
        let (middle, along) = self.tray(side);
        middle + along * self.tray_pitch() * (slot as f32 - (self.army() - 1.0) / 2.0)
    }

    fn army(&self) -> f32 {
        self.orientation.board.pieces_per_side() as f32
    }
}

/// Menus keep their natural size from a phone to a laptop, and grow or shrink in eighths beyond.
fn zoom_for(window: Vec2) -> f32 {
    let fit =
        |short: f32, long: f32| (window.min_element() / short).min(window.max_element() / long);
    (fit(800.0, 1280.0).max(1.0).min(fit(320.0, 480.0)) * 8.0).floor() / 8.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(board: Board, width: i32, height: i32) -> Layout {
        let window = Vec2::new(width as f32, height as f32);
        Layout::new(window, Orientation::upright(board), Screen::Game, false, 1.0)
    }

    #[test]
    fn every_board_fits_every_window_and_never_meets_the_panel() {
        let least_spacings = [
            (Board::Square, 44.0),
            (Board::SholoGuti, 35.0),
            (Board::Peralikatuma, 32.0),
            (Board::Awithlaknannai, 31.0),
        ];
        let sizes =
            (360..2600).step_by(70).flat_map(|x| (360..1600).step_by(70).map(move |y| (x, y)));
        for (width, height) in sizes.filter(|&(width, height)| width.max(height) >= 640) {
            for (board, least_spacing) in least_spacings {
                let layout = layout(board, width, height);
                let tray_corners = Side::BOTH.map(|side| {
                    let (middle, along) = layout.tray(side);
                    middle + (along * layout.tray_size().x + middle.normalize() * TRAY_WIDTH) / 2.0
                });
                let reach = Vec2::from(layout.orientation.reach());
                let board = ([reach, -reach].into_iter().chain(tray_corners))
                    .fold(Rect::EMPTY, |rect, corner| rect.union_point(layout.to_window(corner)));
                let window = Rect::from_corners(Vec2::ZERO, layout.window);
                assert_eq!(window.union(board).union(layout.panel), window, "{layout:?}");
                assert!(board.intersect(layout.panel).is_empty(), "{layout:?}");
                assert!(layout.spacing >= least_spacing, "{layout:?}");
            }
        }
    }

    #[test]
    fn face_to_face_the_armies_stay_at_their_players_edges() {
        let board = Orientation::upright(Board::SholoGuti);
        let layout = Layout::new(Vec2::new(1024.0, 768.0), board, Screen::Game, true, 1.0);
        assert_eq!(layout.orientation, board);
    }

    #[test]
    fn long_boards_stand_on_a_phone_and_lie_in_a_wide_window() {
        for board in [Board::SholoGuti, Board::Awithlaknannai] {
            let [width, height] = layout(board, 360, 640).orientation.reach();
            assert!(height > width, "{board:?}");
            let [width, height] = layout(board, 1280, 720).orientation.reach();
            assert!(width > height, "{board:?}");
        }
    }
}

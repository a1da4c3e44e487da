//! Chooses the arrangement that suits the window and the current activity.

use bevy::prelude::*;

use super::{
    arrangement::LayoutInput,
    geometry::{Layout, LayoutMode, LayoutShape},
};
use crate::{
    app::shared::{
        board_view_param::BoardViewParam,
        localization::Localization,
        pages::PageStack,
        scene::{CurrentScene, SceneSystems},
        schedule::AppSystems,
        theme::tokens::TOUCH_TARGET,
    },
    game::activity::Study,
    rules::Board,
    storage::Settings,
    text::bidi::TextDirection,
    view::Orientation,
};

pub(in crate::app::shared) fn plugin(app: &mut App) {
    let window = Vec2::new(1280.0, 720.0);
    let board = Orientation::upright(Board::default());
    app.insert_resource(Layout::new(window, board, LayoutMode::Title, 1.0))
        .add_systems(Update, fit_window.after(SceneSystems).in_set(AppSystems::Derive));
}

fn fit_window(
    window: Single<&Window>,
    pages: Res<PageStack>,
    state: BoardViewParam,
    settings: Res<Settings>,
    scene: Res<CurrentScene>,
    words: Res<Localization>,
    mut layout: ResMut<Layout>,
) {
    let mode = match state.view().study() {
        _ if pages.is_title() => LayoutMode::Title,
        Some(Study::Exercise(_) | Study::Editor(_)) => LayoutMode::ShortStudy,
        Some(_) => LayoutMode::LongStudy,
        None if settings.face_to_face && state.view().session().human_count() == 2 => {
            LayoutMode::FaceToFace
        }
        None => LayoutMode::Game,
    };
    let board = Orientation { viewpoint: scene.viewpoint, ..Orientation::upright(scene.board) };
    let is_mirrored = words.language().direction == TextDirection::Rtl;
    // The board stays put behind a dialog: new seating or a new text size waits until it closes.
    let stays_put = pages.dialog().is_some()
        && !layout.is_added()
        && layout.shows_same(window.size(), board, mode);
    let fitted = if stays_put {
        *layout
    } else {
        Layout::new(window.size(), board, mode, settings.text_scale())
    };
    layout.set_if_neq(Layout { is_mirrored, ..fitted });
}

impl Layout {
    /// Whether this layout is for the same window, board and screen, however the players sit.
    fn shows_same(&self, window: Vec2, board: Orientation, mode: LayoutMode) -> bool {
        let is_game = |mode| matches!(mode, LayoutMode::Game | LayoutMode::FaceToFace);
        self.window == window
            && Orientation { is_rotated: board.is_rotated, ..self.orientation } == board
            && (self.mode == mode || (is_game(self.mode) && is_game(mode)))
    }
    /// Picks the arrangement that gives the largest board, with the board on its side if that
    /// helps.
    pub fn new(window: Vec2, board: Orientation, mode: LayoutMode, text_scale: f32) -> Self {
        // A minimised window has no size.
        let window = window.max(Vec2::splat(120.0));
        let area = |is_turned| LayoutInput {
            window,
            zoom: zoom_for(window),
            text_scale,
            text_room: text_scale,
            mode,
            orientation: Orientation { is_rotated: is_turned, ..board },
        };
        // Each of these advantages is worth a board that is smaller by the given factor.
        let score = |layout: &Self| {
            let is_beside = layout.shape != LayoutShape::Tall;
            let gains = [
                (is_beside && mode != LayoutMode::FaceToFace && window.x > 1.25 * window.y, 1.6),
                // Players who face each other sit at the long edges.
                (!is_beside && mode == LayoutMode::FaceToFace, 1.3),
                // In an upright window, the column is only for a board that leaves it free.
                (!is_beside && mode == LayoutMode::Game && window.y > 1.25 * window.x, 1.15),
                (!layout.has_side_seats, 1.04),
                (!layout.orientation.is_rotated, 1.03),
            ];
            gains
                .into_iter()
                .fold(layout.spacing, |score, (has, gain)| if has { score * gain } else { score })
        };
        // Face to face, each army stays in front of its player.
        let may_turn = !(mode == LayoutMode::FaceToFace && board.board.has_forward());
        let mut arrangements = vec![LayoutInput::tall as Arrangement, LayoutInput::wide];
        if mode == LayoutMode::Game {
            arrangements.push(LayoutInput::tall_with_side_seats);
        }
        let candidates = [false, may_turn].into_iter().flat_map(|is_turned| {
            arrangements.iter().map(move |&arrange| with_room_for_text(area(is_turned), arrange))
        });
        let first = with_room_for_text(area(false), LayoutInput::tall);
        // The title screen's card has a minimum width, which may leave no room for a column.
        (candidates.filter(|it| it.board_area.min.x >= 0.0))
            .fold(first, |best, it| if score(&it) > score(&best) { it } else { best })
    }
}

type Arrangement = fn(LayoutInput) -> Layout;

/// Large text gets all the room that it asks for, unless the board's points would then be closer
/// than a touch target. In that case it gets about half.
fn with_room_for_text(input: LayoutInput, arrange: Arrangement) -> Layout {
    let roomy = arrange(input);
    let tight = arrange(LayoutInput { text_room: input.text_scale.sqrt(), ..input });
    if roomy.spacing >= tight.spacing.min(TOUCH_TARGET * input.zoom) { roomy } else { tight }
}

/// The UI keeps its natural size from a phone to a laptop, and scales in eighths outside that
/// range.
fn zoom_for(window: Vec2) -> f32 {
    let fit =
        |short: f32, long: f32| (window.min_element() / short).min(window.max_element() / long);
    (fit(780.0, 1280.0).max(1.0).min(fit(320.0, 560.0)) * 8.0).floor().max(1.0) / 8.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Side;

    fn layout(board: Board, width: i32, height: i32) -> Layout {
        let window = Vec2::new(width as f32, height as f32);
        Layout::new(window, Orientation::upright(board), LayoutMode::Game, 1.0)
    }

    fn sizes() -> impl Iterator<Item = (i32, i32)> {
        (360..2600)
            .step_by(70)
            .flat_map(|x| (360..1600).step_by(70).map(move |y| (x, y)))
            .filter(|&(width, height)| width.max(height) >= 640)
    }

    const LEAST_SPACINGS: [(Board, f32); 4] = [
        (Board::Square, 44.0),
        (Board::SholoGuti, 34.0),
        (Board::Peralikatuma, 32.0),
        (Board::Awithlaknannai, 31.0),
    ];

    #[test]
    fn every_part_is_in_the_window_and_none_overlap() {
        use LayoutMode::{FaceToFace, Game, LongStudy, ShortStudy, Title};
        let uses =
            [Title, Game, FaceToFace, ShortStudy, LongStudy].map(|it| [(it, 1.0), (it, 1.4)]);
        for (width, height) in sizes() {
            let window = Rect::new(0.0, 0.0, width as f32, height as f32);
            for (board, _) in LEAST_SPACINGS {
                for &(mode, scale) in uses.as_flattened() {
                    let it = Layout::new(window.max, Orientation::upright(board), mode, scale);
                    let board = it.board().inflate(-1.5 * it.zoom);
                    let parts =
                        [board, it.header, it.near_seat, it.far_seat, it.status, it.buttons];
                    for (index, &part) in parts.iter().enumerate() {
                        assert_eq!(window.union(part), window, "{it:?}");
                        let is_apart = |other: &Rect| other.intersect(part).is_empty();
                        assert!(parts[..index].iter().all(is_apart), "{it:?}");
                    }
                    assert!(!it.has_trays || it.card().intersect(board).is_empty(), "{it:?}");
                }
            }
        }
    }

    #[test]
    fn every_board_is_large_enough_to_play_on() {
        for (width, height) in sizes() {
            for (board, least_spacing) in LEAST_SPACINGS {
                let layout = layout(board, width, height);
                assert!(layout.spacing >= least_spacing, "{layout:?}");
            }
        }
    }

    #[test]
    fn on_a_phone_the_long_boards_take_the_seats_height() {
        for (board, spacing) in [(Board::SholoGuti, 44.0), (Board::Awithlaknannai, 39.0)] {
            let layout = layout(board, 360, 640);
            assert!(layout.has_side_seats && layout.spacing >= spacing, "{layout:?}");
            let large = Layout::new(layout.window, Orientation::upright(board), layout.mode, 1.4);
            assert!(large.spacing >= 0.9 * spacing, "{large:?}");
        }
        for board in [Board::Square, Board::Peralikatuma] {
            assert_eq!(layout(board, 360, 640).board().width().round(), 352.0);
        }
    }

    #[test]
    fn on_an_upright_tablet_the_move_list_takes_nothing_from_the_board() {
        for window in [Vec2::new(768.0, 1024.0), Vec2::new(820.0, 1180.0)] {
            for ((board, _), scale) in LEAST_SPACINGS.iter().flat_map(|it| [(*it, 1.0), (*it, 1.4)])
            {
                let it = Layout::new(window, Orientation::upright(board), LayoutMode::Game, scale);
                let has_full_height = it.board().height() >= window.y - 41.0;
                assert!(it.shape == LayoutShape::Tall || has_full_height, "{it:?}");
            }
        }
    }

    #[test]
    fn taken_pieces_lie_at_the_seat_of_whoever_took_them() {
        for (board, mode) in [
            (Board::Peralikatuma, LayoutMode::Game),
            (Board::Peralikatuma, LayoutMode::FaceToFace),
            (Board::SholoGuti, LayoutMode::Game),
        ] {
            let layout =
                Layout::new(Vec2::new(360.0, 640.0), Orientation::upright(board), mode, 1.0);
            for (side, seat) in [(Side::Black, layout.near_seat), (Side::White, layout.far_seat)] {
                for slot in [0, board.pieces_per_side() - 1] {
                    assert!(seat.contains(layout.to_window(layout.tray_slot(side, slot))));
                }
            }
        }
    }

    #[test]
    fn face_to_face_the_armies_stay_at_their_players_edges() {
        let board = Orientation::upright(Board::SholoGuti);
        let layout = Layout::new(Vec2::new(1024.0, 768.0), board, LayoutMode::FaceToFace, 1.0);
        assert_eq!(layout.orientation, board);
    }

    #[test]
    fn long_boards_stand_on_a_phone_and_lie_in_a_wide_window() {
        for board in [Board::SholoGuti, Board::Awithlaknannai] {
            let [width, height] = layout(board, 360, 640).orientation.half_size();
            assert!(height > width, "{board:?}");
            let [width, height] = layout(board, 1280, 720).orientation.half_size();
            assert!(width > height, "{board:?}");
        }
    }
}

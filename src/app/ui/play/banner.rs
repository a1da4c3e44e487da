//! The banner over the board during the deal, with the goal and the game's name. On the journey, it
//! has the opponent's emblem and name instead.

use crate::app::shared::BoardPhase;
use crate::app::ui::prelude::*;
use crate::game::caption::goal;
use crate::journey::Character;

/// The banner has its natural size on a board of this width.
const FULL_SIZE_BOARD: f32 = 420.0;
const MIN_SCALE: f32 = 0.9;
const MAX_SCALE: f32 = 1.4;
const WIDTH: f32 = 310.0;
const HEIGHT: f32 = 112.0;
const PADDING: Vec2 = vec2(16.0, 6.0);
const TITLE_SHARE: f32 = 0.58;
const TITLE_FONT_SIZE: f32 = 42.0;
const TITLE_GAP: f32 = 3.0;
const EMBLEM_RADIUS: f32 = 52.0;

pub fn paint(ui: &mut Ui, state: &UiState) {
    let session = state.session();
    let game = state.session().game();
    let is_dealing = *state.board_phase == BoardPhase::Deal && game.history().is_empty();
    let opacity = ui.animate_bool_with_time(Id::new("banner"), is_dealing, duration::BANNER_FADE);
    if opacity == 0.0 {
        return;
    }
    let board = state.ui_rect(state.layout.board_area);
    let palette = palette(ui);
    let scale = (board.width() / FULL_SIZE_BOARD).clamp(MIN_SCALE, MAX_SCALE);
    let size = vec2((WIDTH * scale).min(board.width() - space::M), HEIGHT * scale);
    let opponent = session.journey_opponent().or(session.caravan_opponent());
    let radius = if opponent.is_some() { EMBLEM_RADIUS * scale } else { 0.0 };
    let rect = Rect::from_center_size(board.center() + vec2(0.0, radius), size);
    let mut ui = ui.new_child(UiBuilder::new().id_salt("banner"));
    ui.set_opacity(opacity);
    paint_card(ui.painter(), rect);
    let (above, below) = rect.shrink2(PADDING).split_top_bottom_at_fraction(TITLE_SHARE);
    let mut name = names::rules(game.start().rules());
    if let Some(opponent) = opponent {
        name = names::of_opponent(opponent, AboutPart::Name);
        let centre = rect.center_top() - vec2(0.0, radius - space::L);
        Medallion::of(Character::Opponent(opponent)).paint(ui.painter(), centre, radius);
    }
    let title = fitted_heading(name, TITLE_FONT_SIZE * scale, palette.accent);
    title.show(&ui, above.with_max_y(above.bottom() - TITLE_GAP), Align2::CENTER_CENTER);
    paint_divider(ui.painter(), above.x_range(), above.bottom());
    let text = fitted_lines(goal(session), font_size::BODY * scale, palette.text);
    text.show(&ui, below.with_min_y(below.top() + space::S), Align2::CENTER_CENTER);
}

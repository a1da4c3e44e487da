//! A player's seat: medallion, name, clock, and the count beside the tray. A click changes the player.

use bevy::math::Rect as WindowRect;

use crate::app::shared::BoardPhase;
use crate::app::ui::{held, play::skirmish, prelude::*};
use crate::caravan::PLAYER;
use crate::game::{labels, remarks};
use crate::journey::Character;

/// A clock turns red when less time than this is left.
const LOW_TIME_MILLIS: u32 = 20_000;
const BUBBLE_OVERHANG: f32 = 1.5;
const NORMAL_TEXT_SCALE: f32 = 1.0;
const MIN_TRAY_FOR_REMARK: f32 = 200.0;
const NAME_SHARE: f32 = 0.58;
/// The rest of the capture count's width is for the lead.
const COUNT_SHARE: f32 = 0.45;

pub fn show(ui: &mut Ui, state: &UiState, side: Side, rect: Rect) {
    let session = state.session();
    // The layout positions the seat's parts, because the board draws the tray among them.
    let zoom = state.layout.zoom;
    let in_window = WindowRect::new(0.0, 0.0, rect.width() * zoom, rect.height() * zoom);
    let places = state.layout.seat_rects(in_window);
    let at = |part: WindowRect| {
        let [min, max] = [part.min, part.max].map(|it| pos2(it.x, it.y) / zoom);
        Rect::from_min_max(min, max).translate(rect.min.to_vec2())
    };
    if is_highlighted(ui, state, side) && !state.is_face_to_face() {
        paint_highlight(ui, rect);
    }
    let square = at(places.medallion);
    let medallion = Medallion::of_seat(session.seat(side), side);
    let radius = square.width() / 2.0;
    let reaction = reaction(state, side).play(ui, Id::new(("emblem", side)));
    medallion.paint_posed(ui.painter(), square.center(), radius, reaction.pose);
    reaction.paint_marks(ui, square.center(), radius);

    let remark = if session.seat(side).is_human() { None } else { remark(state) };
    let [name, tray] = [places.name, places.tray].map(at);
    let is_stacked = state.layout.has_side_seats;
    // A remark covers the tray while the tray is empty, and the name otherwise. In large text or
    // on a short seat it needs both.
    let bubble = if is_stacked {
        name
    } else if text_scale(ui) > NORMAL_TEXT_SCALE || tray.width() < MIN_TRAY_FOR_REMARK {
        tray.with_min_y(name.top())
    } else if state.trays[side.opponent()] > 0 {
        name
    } else {
        tray.expand2(vec2(0.0, BUBBLE_OVERHANG))
    };
    let covers_name = remark.is_some() && bubble.top() < name.center().y;
    if !covers_name {
        if is_stacked {
            name_block(ui, state, side, name);
        } else {
            name_line(ui, state, side, name);
        }
    }
    if let Some(remark) = remark {
        speech_bubble(ui, remark, square.center(), bubble);
    }
    capture_count(ui, state, side, at(places.count));

    let spoken = Msg::Seat { side, who: labels::announced_name(session, side).into() };
    let time = session.clock().map(|clock| Msg::verbatim(clock.display_time(side)));
    let details =
        time.into_iter().chain([Msg::PiecesTaken { count: state.trays[side.opponent()] }]);
    if click_area_with_details(ui, rect, &spoken, details) {
        ui.write_message(Navigate::Open(Page::Players));
    }
}

/// What the computer's emblem does about the turn that the board is showing.
fn reaction(state: &UiState, side: Side) -> Reaction {
    let session = state.session();
    if session.seat(side).level().is_none() {
        return Reaction::Rest;
    }
    if let Some(outcome) = session.game().outcome()
        && !state.is_result_pending()
    {
        let has_lost = outcome.winner() == Some(side.opponent());
        return if has_lost { Reaction::Droop } else { Reaction::Bow };
    }
    let is_to_act = session.side_to_act() == side && !session.is_paused();
    match state.turn.chain_victim {
        _ if is_to_act && !state.is_animating() && !session.is_over() => Reaction::Think,
        Some(victim) if victim == side => Reaction::Start,
        Some(_) if state.turn.has_chain_ended => Reaction::Preen,
        _ => Reaction::Rest,
    }
}

fn name_line(ui: &Ui, state: &UiState, side: Side, mut line: Rect) {
    let colours = palette(ui).on_ground;
    let direction = ReadingDirection::of(ui);
    if let Some(clock) = clock(ui, state, side, font_size::HEADING_L)
        && !state.is_face_to_face()
    {
        line = direction.trim(line, clock.show(ui, line, Align2::RIGHT_CENTER).width() + GAP);
    }
    let name = labels::player_name(state.session(), side);
    let (area, _) = direction.split(line, NAME_SHARE * line.width());
    let heading = fitted_heading(name.clone(), font_size::HEADING_M, colours.text);
    let written = heading.show(ui, area, Align2::LEFT_CENTER);
    let detail = details(ui, state, side, &name).reduce(Msg::beside);
    let detail = fitted_lines(detail, font_size::SMALL, colours.soft);
    detail.show(ui, direction.skip(line, written.width() + GAP), Align2::LEFT_CENTER);
}

/// The clock, the name and the details, one over another in a seat beside the board.
fn name_block(ui: &Ui, state: &UiState, side: Side, mut block: Rect) {
    let colours = palette(ui).on_ground;
    let name = labels::player_name(state.session(), side);
    let mut details = Vec::from_iter(details(ui, state, side, &name));
    if let Some(clock) = clock(ui, state, side, font_size::HEADING_L) {
        block.max.y = clock.show(ui, block, Align2::CENTER_BOTTOM).top();
        // The clock leaves no room for a line each.
        details = Vec::from_iter(details.into_iter().reduce(Msg::beside));
    }
    let (above, _) = block.split_top_bottom_at_fraction(NAME_SHARE);
    let heading = fitted_heading(name.clone(), font_size::HEADING_M, colours.text);
    let written = heading.show(ui, above, Align2::LEFT_TOP);
    let detail = fitted_lines(details, font_size::SMALL, colours.soft);
    detail.show(ui, block.with_min_y(written.bottom()), Align2::LEFT_TOP);
}

/// Whether this side has to act, or has won. The mover stays highlighted while their turn plays.
pub fn is_highlighted(ctx: &Context, state: &UiState, side: Side) -> bool {
    let session = state.session();
    let current = match session.game().outcome() {
        Some(outcome) if session.offer().is_none() => outcome.winner() == Some(side),
        _ => session.side_to_act() == side,
    };
    let held = held::value(ctx, state, &format!("highlight of {side:?}"), current);
    if state.turn.has_reached_finale { current } else { held }
}

pub fn clock(ui: &Ui, state: &UiState, side: Side, size: f32) -> Option<FittedText> {
    let clock = state.session().clock()?;
    let colours = palette(ui).on_ground;
    let colour = match is_highlighted(ui, state, side) {
        _ if clock.millis_left(side) < LOW_TIME_MILLIS => colours.alert,
        true => colours.text,
        false => colours.soft,
    };
    Some(fitted_line(Msg::verbatim(clock.display_time(side)), size, colour))
}

/// The side's colour, unless that is also the name, then the points, score, level or home town.
fn details(ctx: &Context, state: &UiState, side: Side, name: &Msg) -> impl Iterator<Item = Msg> {
    let session = state.session();
    let points = session.match_points(side).map(|points| Msg::Points { points });
    let logged = if side == PLAYER { skirmish::logged(state) } else { None };
    let score = logged.map(|it| Msg::RunScore { score: it.score() as usize });
    let points = points.or(score);
    let points = held::value(ctx, state, &format!("points of {side:?}"), points);
    let rank = match (points, Character::from_seat(session.seat(side))) {
        (Some(points), _) => Some(points),
        (None, Character::Level(level)) => Some(Msg::LevelNumber { level }),
        (None, Character::Even(strength)) => Some(Msg::StrengthNumber { strength }),
        (None, Character::Opponent(it)) => Some(names::of_opponent(it, AboutPart::Place)),
        (None, Character::Person) => None,
    };
    let colour = Some(names::side(side)).filter(|colour| colour != name);
    colour.into_iter().chain(rank)
}

/// The number of pieces that this side has taken, and its lead.
fn capture_count(ui: &Ui, state: &UiState, side: Side, rect: Rect) {
    let scene = &state.scene;
    let colours = palette(ui).on_ground;
    let men = |side| {
        let standing = scene.pieces.iter().filter(|(_, piece)| piece.side() == side).count();
        (standing + scene.taken[side]).saturating_sub(state.trays[side])
    };
    let lead = men(side).saturating_sub(men(side.opponent()));
    // Never mirrored, since "+1" and then "0" would read as ten.
    let (left, right) = rect.split_left_right_at_fraction(COUNT_SHARE);
    let taken = Msg::verbatim(state.trays[side.opponent()]);
    let taken = fitted_line(taken, font_size::LABEL, colours.text);
    taken.show(ui, left, Align2::CENTER_CENTER);
    // A scene starts uneven, and is not decided by the lead.
    let shows_lead = lead > 0 && state.session().info().goal.is_none();
    let lead =
        fitted_lines(shows_lead.then_some(Msg::Lead { lead }), font_size::SMALL, colours.accent);
    lead.show(ui, right, ReadingDirection::of(ui).anchor(Align2::LEFT_CENTER));
}

/// The computer's remark, held back until the turn that prompted it has been animated.
fn remark(state: &UiState) -> Option<Msg> {
    let is_unseen =
        state.is_animating() && !state.is_mid_turn() && *state.board_phase != BoardPhase::Finale;
    let shown = state.session().game().history().len().saturating_sub(is_unseen.into());
    if state.settings.remarks { remarks::opponent_remark(state.session(), shown) } else { None }
}

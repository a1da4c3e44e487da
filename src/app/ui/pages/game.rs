//! The current game: a header, a seat on each side of the board, the status text, and buttons.

use crate::app::ui::play::{banner, card::CardSlot, face_to_face, pay_tag, seat, skirmish, status};
use crate::app::ui::prelude::*;
use crate::app::ui::{backup_offer, game_buttons, held, link_buttons, move_list};
use crate::progress::rewards;
use crate::record::GameKind;
use crate::view::goal_text;

const STATUS_PADDING: Vec2 = vec2(6.0, 3.0);
const GAME_KIND_FONT_SIZE: f32 = 12.5;
const INFO_ICON: f32 = 15.0;
/// Of the card that also holds the move list.
const STATUS_SHARE: f32 = 0.38;
const MAX_STATUS_HEIGHT: f32 = 120.0;

pub fn show(ui: &mut Ui, state: &UiState) {
    banner::paint(ui, state);
    if state.is_face_to_face() {
        return face_to_face::show(ui, state);
    }
    pay_tag::paint(ui, state);
    let layout = &state.layout;
    let near = state.board().viewpoint();
    let [mut top, mut middle, mut bottom] =
        ["header", "middle", "buttons"].map(|name| section(ui, name, ui.max_rect()));
    header(&mut top, state);
    let [far_seat, near_seat] = [layout.far_seat, layout.near_seat].map(|it| state.ui_rect(it));
    let offers_backup = backup_offer::is_shown(ui, state);
    if !offers_backup {
        seat::show(ui, state, near.opponent(), far_seat);
    } else if layout.has_side_seats {
        backup_offer::show_stacked(ui, state, far_seat);
    } else {
        backup_offer::show(ui, state, far_seat);
    }
    if layout.has_side_seats {
        seat::show(ui, state, near, near_seat);
    }
    let buttons = buttons(ui, state);
    let mut near_controls = |ui: &mut Ui| {
        if !layout.has_side_seats {
            seat::show(ui, state, near, near_seat);
        }
        button_row_in(&mut bottom, state.ui_rect(layout.buttons), buttons.clone());
    };
    // In a wide window a card takes the place of the status. Otherwise it also takes that of the
    // buttons, and of a seat below the board.
    let mut slot = CardSlot::begin(ui, state, None, state.ui_rect(layout.card()));
    match slot.card.take() {
        Some(card) => card.show(&mut middle, state, state.ui_rect(layout.card())),
        None if state.is_wide() => {
            status_and_moves(&mut middle, state, state.ui_rect(layout.status))
        }
        None => {
            let rect = state.ui_rect(layout.status).shrink2(STATUS_PADDING);
            let status = status::text(ui, state, None, palette(ui).on_ground);
            status.show(ui, rect, Align2::CENTER_CENTER);
            near_controls(ui);
        }
    }
    slot.end(ui, state);
    if state.is_wide() {
        near_controls(ui);
    }
}

fn header(ui: &mut Ui, state: &UiState) {
    let rect = state.ui_rect(state.layout.header);
    let session = state.session();
    let may_pause = session.can_pause() && !session.is_paused() && session.human_count() > 0;
    // The goal needs the room. The menu leads to the map and the moves too.
    let is_crowded = session.shown_goal().is_some() && !state.is_wide();
    let moves = (!state.is_wide() && !is_crowded).then(game_buttons::moves);
    let is_solo = session.side_against_computer().is_some()
        && session.clock().is_none()
        && session.shown_goal().is_none();
    let icons: Vec<_> = (may_pause.then(game_buttons::pause).into_iter())
        .chain(is_solo.then(|| game_buttons::journey(state)))
        .chain(moves)
        .chain([game_buttons::menu()])
        .map(Button::icon_only)
        .collect();
    let icons = held::buttons(ui, state, "header", icons);
    let width = icons.len() as f32 * (TOUCH_TARGET + GAP) - GAP;
    let direction = ReadingDirection::of(ui);
    let (start, end) = direction.split(rect, rect.width() - width);

    let rules = session.game().start().rules();
    let colour = palette(ui).on_ground.accent;
    let (heading, detail) = held::value(ui, state, "header text", header_text(state));
    let soft = palette(ui).on_ground.soft;
    let area = direction.trim(direction.skip(start, GAP), 2.0 * INFO_ICON + space::XS);
    let written = fitted_heading(heading, font_size::HEADING_L, colour)
        .line(detail, GAME_KIND_FONT_SIZE, soft)
        .show(ui, area, Align2::LEFT_CENTER);
    Icon::Info.paint_sized(ui.painter(), direction.end_of(written, INFO_ICON), INFO_ICON, colour);
    let (title, _) = direction.split(start, GAP + written.width() + 2.0 * INFO_ICON);
    if click_area_with_details(ui, title, &names::rules(rules), [Msg::RulesAndHistory]) {
        ui.write_message(Navigate::Open(Page::Rules(rules)));
    }
    button_row_in(ui, Rect::from_center_size(end.center(), vec2(width, TOUCH_TARGET)), icons);
}

/// The goal and the progress towards it, or else the game's name and what it counts for.
fn header_text(state: &UiState) -> (Msg, Msg) {
    let session = state.session();
    let game = session.game();
    let kind = rewards::describe_kind(session, &state.profile);
    let Some(goal) = session.shown_goal() else {
        return (names::rules(game.start().rules()), kind);
    };
    let progress = goal_text::progress(goal, game, state.shown().turns_shown());
    let is_unusual =
        !matches!(session.kind(), GameKind::Journey | GameKind::Caravan) || session.is_second_try();
    let detail = progress.into_iter().chain(is_unusual.then_some(kind)).reduce(Msg::beside);
    (goal_text::title(goal, game.start()), detail.unwrap_or(Msg::JourneyShort))
}

fn status_and_moves(ui: &mut Ui, state: &UiState, rect: Rect) {
    paint_card(ui.painter(), rect);
    let inner = rect.shrink2(vec2(space::XXL, space::XL));
    // A fixed height keeps the list below from jumping about.
    let height = (STATUS_SHARE * inner.height()).min(MAX_STATUS_HEIGHT * text_scale(ui));
    let (above, rest) = inner.split_top_bottom_at_y(inner.top() + height);
    status::text(ui, state, None, palette(ui).on_card()).show(ui, above, Align2::CENTER_CENTER);
    paint_divider(ui.painter(), inner.x_range(), above.bottom() + GAP);
    let (list, steps) = rest.split_top_bottom_at_y(rest.bottom() - TOUCH_TARGET);
    let list = list.with_min_y(list.top() + 2.0 * GAP);
    move_list::show(&mut ui.new_child(UiBuilder::new().max_rect(list)), state);
    let browse = held::buttons(ui, state, "browse", game_buttons::browse_and_flip(state).collect());
    button_row_in(ui, steps, browse.into_iter().map(Button::flat));
}

fn buttons(ctx: &Context, state: &UiState) -> Vec<Button> {
    let usual = held::buttons(ctx, state, "row", usual_buttons(state));
    match game_buttons::for_prompt(ctx, state) {
        _ if state.board().game.has_unseen_turn() => Vec::new(),
        _ if state.shown().is_browsing() && !state.is_wide() => {
            let [_, previous, next, _] = game_buttons::browse(state);
            vec![previous, next, game_buttons::back_to_game()]
        }
        Some(choices) => choices,
        None => usual,
    }
}

fn usual_buttons(state: &UiState) -> Vec<Button> {
    let session = state.session();
    let redo = state.shown().can_redo().then(|| game_buttons::redo(state).icon_only());
    let history = [game_buttons::undo(state)].into_iter().chain(redo);
    if state.board().game.has_unseen_turn() {
        Vec::new()
    } else if let Some(info) = session.skirmish() {
        skirmish::buttons(state, info)
    } else if session.is_over() {
        history.chain([game_buttons::moves(), game_buttons::new_game(state)]).collect()
    } else if session.guided_turn().is_some() {
        vec![button(Msg::IKnowThisGame).opens(Page::Title)]
    } else if session.human_count() == 0 {
        vec![game_buttons::pause()]
    } else if session.friend().is_some() {
        link_buttons::row(state)
    } else {
        // A scene is short, so starting again is often the best way out.
        let restart = session.info().goal.map(|_| {
            let restart = icon_button(Msg::Restart, Icon::First).enabled(session.is_in_progress());
            restart.on_click(StartGame::Restart)
        });
        restart.into_iter().chain(history).chain(game_buttons::help_buttons(state)).collect()
    }
}

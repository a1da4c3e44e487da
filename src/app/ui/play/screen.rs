//! The play screen: a header, a seat on each side of the board, the status text, and buttons.

use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, Vec2, vec2};

use super::{banner, card::Card, face_to_face, seat, status};
use crate::{
    app::{
        shared::{
            Action, Page,
            layout::LayoutMode,
            theme::tokens::{GAP, TOUCH_TARGET, font_size, space},
        },
        ui::{
            backup_offer, game_buttons, link_buttons, move_list,
            view::View,
            widgets::{
                ActionButton, FittedText, Icon, ReadingDirection, action_row_in,
                click_area_with_details, paint_card, paint_divider, palette, section, text_scale,
            },
        },
    },
    view::{Msg, names},
};

const STATUS_PADDING: Vec2 = vec2(6.0, 3.0);
const GAME_KIND_FONT_SIZE: f32 = 12.5;
const INFO_ICON: f32 = 15.0;
/// Of the card that also holds the move list.
const STATUS_SHARE: f32 = 0.38;
const MAX_STATUS_HEIGHT: f32 = 120.0;

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    banner::paint(ui, view);
    if view.layout.mode == LayoutMode::FaceToFace {
        return face_to_face::show(ui, view);
    }
    let layout = &view.layout;
    let near = view.table().viewpoint();
    let [mut top, mut middle, mut bottom] =
        ["header", "middle", "buttons"].map(|name| section(ui, name, ui.max_rect()));
    let mut actions = vec![header(&mut top, view)];
    let far_seat = view.ui_rect(layout.far_seat);
    actions.push(if view.menus.offers_backup {
        backup_offer::show(ui, view, far_seat)
    } else {
        seat::show(ui, view, near.opponent(), far_seat)
    });
    let card = Card::current(view, None);
    let is_all_card = card.is_some() && !view.is_wide();
    actions.push(match card {
        Some(card) => card.show(&mut middle, view, view.ui_rect(layout.card())),
        None if view.is_wide() => status_and_moves(&mut middle, view, view.ui_rect(layout.status)),
        None => {
            let rect = view.ui_rect(layout.status);
            let colours = palette(ui.ctx()).on_ground;
            status::text(view, None, colours).show(
                ui,
                rect.shrink2(STATUS_PADDING),
                Align2::CENTER_CENTER,
            );
            None
        }
    });
    if !is_all_card {
        actions.push(seat::show(ui, view, near, view.ui_rect(layout.near_seat)));
        actions.push(action_row_in(&mut bottom, view.ui_rect(layout.buttons), buttons(view)));
    }
    actions.into_iter().flatten().next()
}

fn header(ui: &mut Ui, view: &View) -> Option<Action> {
    let rect = view.ui_rect(view.layout.header);
    let session = view.session();
    let may_pause = session.can_pause() && !session.is_paused() && session.human_count() > 0;
    let moves = (!view.is_wide()).then(game_buttons::moves);
    let is_solo = session.side_against_computer().is_some() && session.clock().is_none();
    let icons: Vec<_> = (may_pause.then(game_buttons::pause).into_iter())
        .chain(is_solo.then(|| game_buttons::journey(view)))
        .chain(moves)
        .chain([game_buttons::menu()])
        .map(ActionButton::icon_only)
        .collect();
    let width = icons.len() as f32 * (TOUCH_TARGET + GAP) - GAP;
    let direction = ReadingDirection::of(ui.ctx());
    let (start, end) = direction.split(rect, rect.width() - width);

    let rules = session.game().start().rules();
    let colour = palette(ui.ctx()).on_ground.accent;
    let kind = view.model.describe_kind(session);
    let soft = palette(ui.ctx()).on_ground.soft;
    let name = FittedText::default()
        .heading(names::rules(rules), font_size::HEADING_L, colour)
        .line(kind, GAME_KIND_FONT_SIZE, soft);
    let written = name.show(
        ui,
        direction.trim(direction.skip(start, GAP), 2.0 * INFO_ICON + space::XS),
        Align2::LEFT_CENTER,
    );
    Icon::Info.paint_sized(ui.painter(), direction.end_of(written, INFO_ICON), INFO_ICON, colour);
    let (title, _) = direction.split(start, GAP + written.width() + 2.0 * INFO_ICON);
    let is_clicked =
        click_area_with_details(ui, title, &names::rules(rules), [Msg::RulesAndHistory]);
    is_clicked.then(|| Page::Rules(rules).into()).or(action_row_in(ui, end, icons))
}

fn status_and_moves(ui: &mut Ui, view: &View, rect: Rect) -> Option<Action> {
    paint_card(ui.painter(), rect);
    let inner = rect.shrink2(vec2(space::XXL, space::XL));
    // A fixed height keeps the list below from jumping about.
    let height = (STATUS_SHARE * inner.height()).min(MAX_STATUS_HEIGHT * text_scale(ui.ctx()));
    let (above, rest) = inner.split_top_bottom_at_y(inner.top() + height);
    status::text(view, None, palette(ui.ctx()).on_card()).show(ui, above, Align2::CENTER_CENTER);
    paint_divider(ui.painter(), inner.x_range(), above.bottom() + GAP);
    let (list, steps) = rest.split_top_bottom_at_y(rest.bottom() - TOUCH_TARGET);
    let list = list.with_min_y(list.top() + 2.0 * GAP);
    let list_action = move_list::show(&mut ui.new_child(UiBuilder::new().max_rect(list)), view);
    let flat = |item: ActionButton| ActionButton { button: item.button.flat(), ..item };
    list_action.or(action_row_in(ui, steps, game_buttons::browse_and_flip(view).map(flat)))
}

fn buttons(view: &View) -> Vec<ActionButton> {
    let redo = view.activity().can_redo().then(|| game_buttons::redo(view).icon_only());
    let history = [game_buttons::undo(view)].into_iter().chain(redo);
    match game_buttons::for_prompt(view) {
        _ if view.table().playing().has_unseen_turn() => Vec::new(),
        _ if view.activity().is_browsing() && !view.is_wide() => {
            let [_, previous, next, _] = game_buttons::browse(view);
            vec![previous, next, game_buttons::back_to_game()]
        }
        Some(choices) => choices,
        None if view.session().is_over() => {
            history.chain([game_buttons::moves(), game_buttons::new_game(view)]).collect()
        }
        None if view.session().friend().is_some() => link_buttons::row(view),
        None => history.chain(game_buttons::help_buttons(view)).collect(),
    }
}

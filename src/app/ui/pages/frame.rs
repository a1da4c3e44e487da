//! The sheet and the header that every dialog has, and which body goes in it.

use bevy_egui::egui::{Align2, Color32, CornerRadius, Frame, Id, Key, Modal, Ui, Vec2, vec2};

use super::{
    body, confirm, daily_result, feats, journey, learn, library, map, menu, new_game, players,
    restore, rules, scoreboard, send, settings, share_or_open,
};
use crate::{
    app::{
        shared::{
            Action, Page, Screen,
            layout::LayoutShape,
            theme::tokens::{
                BUTTON_ROW, TOUCH_TARGET, corner_radius, font_size, page_width, space, stroke_width,
            },
        },
        ui::{
            game_buttons, move_list,
            view::View,
            widgets::{
                FittedText, Icon, ReadingDirection, accessibility::set_dialog_title, action_row,
                action_row_in, button, label, paint_divider, palette, preset_cards,
            },
        },
    },
    game::{
        PlayCommand,
        activity::{Edit, Study},
    },
    view::{Msg, names},
};

const MARGIN: i8 = 14;
/// Below this width, a dialog is a sheet from the bottom edge.
const PHONE: f32 = 520.0;
const WINDOW_MARGIN: f32 = space::S;
/// Added to the width of the contents, for the margins and the border.
const FRAME_ALLOWANCE: f32 = 32.0;
const MIN_WIDTH_BESIDE_BOARD: f32 = 310.0;
const BACKDROP_ALPHA: u8 = 150;
/// In a window lower than this, a list takes two columns.
const LOW_WINDOW: f32 = 560.0;
const PUZZLES_WIDTH: f32 = 520.0;
const HEADER_HEIGHT: f32 = TOUCH_TARGET + 7.0;
const TITLE_GAP: f32 = 5.0;
const FRAME_HEIGHT: f32 = 2.0 * TOUCH_TARGET + 50.0;
const MIN_ROWS: f32 = 2.0;
const MAX_ROWS: f32 = 6.0;

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    let (ctx, dialog) = (ui.ctx(), view.menus.dialog()?);
    if let Page::Journey(stop) = dialog {
        return map::show(ctx, view, stop);
    }
    let stops_card = view.menus.stop_on_map().map(|stop| map::paint_behind(ui, view, stop));
    let (window, palette) = (ctx.content_rect(), palette(ctx));
    let (title, widest) = title_and_width(view, dialog, window.height());
    let mut frame = (Frame::new().fill(palette.panel).inner_margin(MARGIN))
        .stroke((stroke_width::BORDER, palette.card_border()))
        .corner_radius(corner_radius::CARD)
        .shadow(ctx.global_style().visuals.popup_shadow);
    let id = Id::new(std::mem::discriminant(dialog));
    let mut area = Modal::default_area(id);
    let width = (window.width() - 2.0 * WINDOW_MARGIN)
        .min(widest * view.settings().text_scale().sqrt() + FRAME_ALLOWANCE);
    let mut room = vec2(width, window.height() - 2.0 * WINDOW_MARGIN);
    if window.width() < PHONE {
        room.x = window.width();
        frame = frame.corner_radius(CornerRadius {
            sw: 0,
            se: 0,
            ..CornerRadius::same(corner_radius::SHEET)
        });
        area = area.anchor(Align2::CENTER_BOTTOM, Vec2::ZERO);
    } else if let Some(card) = stops_card {
        // It takes that card's place, so that the stop stays in view.
        let is_beside = card.left() > window.left() + TOUCH_TARGET;
        let edge = if is_beside { Align2::RIGHT_CENTER } else { Align2::CENTER_BOTTOM };
        area = area.anchor(edge, -WINDOW_MARGIN * edge.to_sign());
    } else if *dialog == Page::Settings && view.layout.shape != LayoutShape::Tall {
        // It keeps to the board's side, so that the board stays in view.
        let board = view.ui_rect(view.layout.board_area);
        room.x = (window.right() - board.right() - 2.0 * WINDOW_MARGIN)
            .clamp(MIN_WIDTH_BESIDE_BOARD, room.x.max(MIN_WIDTH_BESIDE_BOARD));
        let aside = (window.right() - board.right() - WINDOW_MARGIN - room.x).max(WINDOW_MARGIN);
        area = area.anchor(Align2::RIGHT_CENTER, vec2(-aside, 0.0));
    }
    let shade = if matches!(dialog, Page::Settings | Page::Moves) { 0 } else { BACKDROP_ALPHA };
    let modal =
        Modal::new(id).area(area).frame(frame).backdrop_color(Color32::from_black_alpha(shade));
    let inside = room - Vec2::splat(2.0 * f32::from(MARGIN + 1));
    let response = modal.show(ctx, |ui| {
        ui.set_width(inside.x);
        let top = ui.cursor().top();
        let closed = header(ui, view, title);
        body::set_available_height(ui, inside.y - (ui.cursor().top() - top));
        closed.or(contents(ui, view, dialog))
    });
    let closing = match response.backdrop_response.clicked() {
        true => Some(Action::Close),
        false => response.should_close().then_some(Action::Back),
    };
    // In a slow frame the last letter of a name can come with the key that closes the dialog.
    response.inner.into_iter().chain(closing).reduce(Action::and)
}

fn title_and_width(view: &View, dialog: &Page, window_height: f32) -> (Msg, f32) {
    let list = if window_height < LOW_WINDOW { page_width::XXL } else { page_width::XS };
    match dialog {
        Page::Menu => (Msg::Menu, list),
        Page::ThisGame => (Msg::ThisGame, list),
        Page::NewGame(_) => (Msg::NewGame, page_width::XXL),
        Page::Players => (Msg::Players, page_width::XXL),
        Page::Moves => (Msg::Moves, page_width::XS),
        Page::Settings => (Msg::Settings, page_width::XS),
        Page::Keys => (Msg::Keyboard, page_width::XL),
        Page::Scoreboard => (Msg::Match, page_width::XS),
        Page::Journey(_) => (Msg::Journey, page_width::XL),
        Page::Encounter(opponent) => (names::trade_and_place(opponent), page_width::M),
        Page::Feats => (Msg::Feats, page_width::M),
        Page::DailyResult(_) => (Msg::DailyPuzzle, page_width::S),
        Page::Learn => (Msg::Learn, list),
        Page::Lessons => (Msg::Lessons, page_width::XXL),
        Page::Puzzles(_) => (Msg::Puzzles, PUZZLES_WIDTH),
        Page::Rules(_) => (Msg::RulesAndHistory, page_width::XL),
        Page::EditedGame => (Msg::Game, page_width::M),
        Page::Library(_) => (Msg::Library, page_width::L),
        Page::StoredGame(_) => (Msg::StoredGame, page_width::M),
        Page::ShareOrOpen => (Msg::ShareOrOpen, page_width::XS),
        Page::Send => (Msg::SendTheGame, page_width::S),
        Page::ChooseGame(_) => (Msg::WhichGame, page_width::L),
        Page::Restore(_) => (Msg::RestoreBackup, page_width::M),
        Page::Notice(_) => (Msg::PleaseNote, page_width::M),
        Page::Confirm(question) => (confirm::title(view, question), page_width::XS),
    }
}

fn header(ui: &mut Ui, view: &View, title: Msg) -> Option<Action> {
    let (palette, width) = (palette(ui.ctx()), ui.available_width());
    let (_, place) = ui.allocate_space(vec2(width, HEADER_HEIGHT));
    paint_divider(ui.painter(), place.x_range(), place.bottom() - space::XS);
    let place = place.with_max_y(place.top() + TOUCH_TARGET);
    set_dialog_title(ui, &title);
    let title = FittedText::default().heading(title, font_size::PAGE_TITLE, palette.text);
    title.show(
        ui,
        place.with_max_y(place.bottom() - TITLE_GAP).shrink2(vec2(TOUCH_TARGET + space::XS, 0.0)),
        Align2::CENTER_CENTER,
    );
    let (corner, close) = match view.menus.is_nested() {
        true => (Align2::LEFT_TOP, button(Msg::Back).only_icon(Icon::Left)),
        false => (Align2::RIGHT_TOP, button(Msg::Close).only_icon(Icon::Close)),
    };
    let corner = ReadingDirection::of(ui.ctx())
        .anchor(corner)
        .align_size_within_rect(Vec2::splat(TOUCH_TARGET), place);
    let action = action_row_in(ui, corner, [close.flat().on_click(Action::Back)]);
    // The dialog may hide the words that say so, and one player has stopped the other's clock too.
    let is_game_behind = view.screen() == Screen::Game && view.table().study().is_none();
    if is_game_behind
        && view.session().human_count() == 2
        && view.table().playing().is_paused_by_overlay()
    {
        label(ui, &Msg::BothClocksStopped, palette.accent);
    }
    action
}

fn contents(ui: &mut Ui, view: &View, dialog: &Page) -> Option<Action> {
    match dialog {
        Page::Menu => menu::show(ui, view),
        Page::ThisGame => menu::this_game(ui, view),
        Page::NewGame(choices) => new_game::show(ui, view, choices),
        Page::Players => players::show(ui, view),
        Page::Moves => moves(ui, view),
        Page::Settings => settings::show(ui, view),
        Page::Keys => settings::keys(ui),
        // It has a page to itself.
        Page::Journey(_) => None,
        Page::Encounter(opponent) => journey::encounter(ui, view, opponent),
        Page::Feats => feats::show(ui, view),
        Page::DailyResult(day) => daily_result::show(ui, view, *day),
        Page::Learn => learn::show(ui, view),
        Page::Lessons => learn::lessons(ui, view),
        Page::Puzzles(preset) => learn::puzzles(ui, view, *preset),
        Page::Rules(rules) => rules::show(ui, *rules),
        Page::EditedGame => edited_game(ui, view),
        Page::Scoreboard => scoreboard::scoreboard(ui, view),
        Page::Library(tab) => library::show(ui, view, *tab),
        Page::StoredGame(slot) => library::stored(ui, view, slot),
        Page::ShareOrOpen => share_or_open::show(ui, view),
        Page::Send => send::show(ui, view),
        Page::ChooseGame(games) => share_or_open::choose_game(ui, games),
        Page::Restore(backup) => restore::show(ui, view, backup),
        Page::Notice(notices) => notice(ui, notices),
        Page::Confirm(question) => confirm::show(ui, view, question),
    }
}

fn moves(ui: &mut Ui, view: &View) -> Option<Action> {
    // On an upright phone it keeps below the board, where a turn that is chosen is shown at once.
    let below = ui.ctx().content_rect().bottom() - view.ui_rect(view.layout.board_area).bottom();
    let spare =
        if view.layout.shape == LayoutShape::Tall { below - FRAME_HEIGHT } else { f32::MAX };
    let height = (body::available_height(ui, BUTTON_ROW).min(spare) / TOUCH_TARGET)
        .floor()
        .clamp(MIN_ROWS, MAX_ROWS)
        * TOUCH_TARGET;
    let size = vec2(ui.available_width(), height);
    let browsed = ui.allocate_ui(size, |ui| move_list::show(ui, view)).inner;
    browsed.or(action_row(ui, game_buttons::browse_and_flip(view)))
}

fn edited_game(ui: &mut Ui, view: &View) -> Option<Action> {
    let Some(Study::Editor(editor)) = view.table().study() else { return Some(Action::Close) };
    let preset = body::scrolling(ui, 0.0, |ui| preset_cards(ui, editor.rules().nearest_preset()))?;
    Some(Action::Back.and(PlayCommand::Edit(Edit::Rules(preset.rules()))))
}

fn notice(ui: &mut Ui, notices: &[Msg]) -> Option<Action> {
    body::scrolling(ui, BUTTON_ROW, |ui| {
        for notice in notices {
            label(ui, notice, palette(ui.ctx()).text);
        }
    });
    let pressed = action_row(ui, [button(Msg::Ok).primary().on_click(Action::Back)]);
    pressed.or(ui.input(|input| input.key_pressed(Key::Enter)).then_some(Action::Back))
}

//! The sheet and the header that every dialog has, and which body goes in it.

use bevy_egui::egui::{Align2, Color32, CornerRadius, Frame, Id, Key, Modal, Ui, Vec2, vec2};

use super::{
    body, confirm, contest, daily, exchange, feats, journey, learn, library, map, menu, new_game,
    players, restore, rules_page, send, settings,
};
use crate::{
    app::{
        shared::{Action, Dialog, Screen, layout::Form},
        ui::{
            game_buttons, move_list,
            view::View,
            widgets::{
                Flow, Icon, Prose, TARGET, access::tell_dialog, button, game_cards, label, offer,
                offer_within, paint_rule, palette, style::CARD_ROUNDING,
            },
        },
    },
    play::{
        Intent,
        activity::{Edit, Study},
    },
    view::{Msg, names},
};

const MARGIN: i8 = 14;
/// Below this width, a dialog is a sheet from the bottom edge.
const PHONE: f32 = 520.0;

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    let (ctx, dialog) = (ui.ctx(), view.menus.dialog()?);
    if let Dialog::Journey(stop) = dialog {
        return map::show(ctx, view, stop);
    }
    let stops_card = view.menus.stop_on_map().map(|stop| map::paint_behind(ui, view, stop));
    let (window, palette) = (ctx.content_rect(), palette(ctx));
    let (title, widest) = title_and_width(view, dialog, window.height());
    let mut frame = (Frame::new().fill(palette.panel).inner_margin(MARGIN))
        .stroke((1.0, palette.panel.lerp_to_gamma(palette.accent, 0.45)))
        .corner_radius(CARD_ROUNDING)
        .shadow(ctx.global_style().visuals.popup_shadow);
    let id = Id::new(std::mem::discriminant(dialog));
    let mut area = Modal::default_area(id);
    let width = (window.width() - 12.0).min(widest * view.settings().text_scale().sqrt() + 32.0);
    let mut room = vec2(width, window.height() - 12.0);
    if window.width() < PHONE {
        room.x = window.width();
        frame = frame.corner_radius(CornerRadius { sw: 0, se: 0, ..CornerRadius::same(20) });
        area = area.anchor(Align2::CENTER_BOTTOM, Vec2::ZERO);
    } else if let Some(card) = stops_card {
        // It takes that card's place, so that the stop stays in view.
        let is_beside = card.left() > window.left() + TARGET;
        let edge = if is_beside { Align2::RIGHT_CENTER } else { Align2::CENTER_BOTTOM };
        area = area.anchor(edge, -6.0 * edge.to_sign());
    } else if *dialog == Dialog::Settings && view.layout.form != Form::Tall {
        // It keeps to the board's side, so that the board stays in view.
        let board = view.place(view.layout.stage);
        room.x = (window.right() - board.right() - 12.0).clamp(310.0, room.x.max(310.0));
        let aside = (window.right() - board.right() - 6.0 - room.x).max(6.0);
        area = area.anchor(Align2::RIGHT_CENTER, vec2(-aside, 0.0));
    }
    let shade = if matches!(dialog, Dialog::Settings | Dialog::Moves) { 0 } else { 150 };
    let modal =
        Modal::new(id).area(area).frame(frame).backdrop_color(Color32::from_black_alpha(shade));
    let inside = room - Vec2::splat(2.0 * f32::from(MARGIN + 1));
    let response = modal.show(ctx, |ui| {
        ui.set_width(inside.x);
        let top = ui.cursor().top();
        let closed = header(ui, view, title);
        body::set_room(ui, inside.y - (ui.cursor().top() - top));
        closed.or(contents(ui, view, dialog))
    });
    let closing = match response.backdrop_response.clicked() {
        true => Some(Action::Close),
        false => response.should_close().then_some(Action::Back),
    };
    // In a slow frame the last letter of a name can come with the key that closes the dialog.
    response.inner.into_iter().chain(closing).reduce(Action::and)
}

fn title_and_width(view: &View, dialog: &Dialog, window_height: f32) -> (Msg, f32) {
    // In a low window a list takes two columns.
    let list = if window_height < 560.0 { 620.0 } else { 380.0 };
    match dialog {
        Dialog::Menu => (Msg::Menu, list),
        Dialog::ThisGame => (Msg::ThisGame, list),
        Dialog::NewGame(_) => (Msg::NewGame, 620.0),
        Dialog::Players => (Msg::Players, 620.0),
        Dialog::Moves => (Msg::Moves, 380.0),
        Dialog::Settings => (Msg::Settings, 380.0),
        Dialog::Keys => (Msg::Keyboard, 560.0),
        Dialog::Scoreboard => (Msg::Match, 380.0),
        Dialog::Journey(_) => (Msg::Journey, 560.0),
        Dialog::Encounter(opponent) => (names::trade_and_place(opponent), 420.0),
        Dialog::Feats => (Msg::Feats, 420.0),
        Dialog::Daily(_) => (Msg::DailyPuzzle, 400.0),
        Dialog::Learn => (Msg::Learn, list),
        Dialog::Lessons => (Msg::Lessons, 620.0),
        Dialog::Puzzles(_) => (Msg::Puzzles, 520.0),
        Dialog::Rules(_) => (Msg::RulesAndHistory, 560.0),
        Dialog::EditedGame => (Msg::Game, 420.0),
        Dialog::Library(_) => (Msg::Library, 480.0),
        Dialog::Stored(_) => (Msg::StoredGame, 420.0),
        Dialog::Exchange => (Msg::ShareOrOpen, 380.0),
        Dialog::Send => (Msg::SendTheGame, 400.0),
        Dialog::ChooseGame(_) => (Msg::WhichGame, 480.0),
        Dialog::Restore(_) => (Msg::RestoreBackup, 420.0),
        Dialog::Notice(_) => (Msg::PleaseNote, 420.0),
        Dialog::Confirm(question) => (confirm::title(view, question), 380.0),
    }
}

fn header(ui: &mut Ui, view: &View, title: Msg) -> Option<Action> {
    let (palette, width) = (palette(ui.ctx()), ui.available_width());
    let (_, place) = ui.allocate_space(vec2(width, TARGET + 7.0));
    paint_rule(ui.painter(), place.x_range(), place.bottom() - 4.0);
    let place = place.with_max_y(place.top() + TARGET);
    tell_dialog(ui, &title);
    let title = Prose::default().heading(title, 25.0, palette.text);
    title.show(
        ui,
        place.with_max_y(place.bottom() - 5.0).shrink2(vec2(TARGET + 4.0, 0.0)),
        Align2::CENTER_CENTER,
    );
    let (corner, close) = match view.menus.is_nested() {
        true => (Align2::LEFT_TOP, button(Msg::Back).only_icon(Icon::Left)),
        false => (Align2::RIGHT_TOP, button(Msg::Close).only_icon(Icon::Close)),
    };
    let corner =
        Flow::of(ui.ctx()).anchor(corner).align_size_within_rect(Vec2::splat(TARGET), place);
    let action = offer_within(ui, corner, [close.flat().does(Action::Back)]);
    // The dialog may hide the words that say so, and one player has stopped the other's clock too.
    let is_game_behind = view.screen() == Screen::Game && view.table().study().is_none();
    if is_game_behind && view.session().humans() == 2 && view.table().playing().is_held() {
        label(ui, &Msg::BothClocksStopped, palette.accent);
    }
    action
}

fn contents(ui: &mut Ui, view: &View, dialog: &Dialog) -> Option<Action> {
    match dialog {
        Dialog::Menu => menu::show(ui, view),
        Dialog::ThisGame => menu::this_game(ui, view),
        Dialog::NewGame(choices) => new_game::show(ui, view, choices),
        Dialog::Players => players::show(ui, view),
        Dialog::Moves => moves(ui, view),
        Dialog::Settings => settings::show(ui, view),
        Dialog::Keys => settings::keys(ui),
        // It has a page to itself.
        Dialog::Journey(_) => None,
        Dialog::Encounter(opponent) => journey::encounter(ui, view, opponent),
        Dialog::Feats => feats::show(ui, view),
        Dialog::Daily(day) => daily::show(ui, view, *day),
        Dialog::Learn => learn::show(ui, view),
        Dialog::Lessons => learn::lessons(ui, view),
        Dialog::Puzzles(preset) => learn::puzzles(ui, view, *preset),
        Dialog::Rules(rules) => rules_page::show(ui, *rules),
        Dialog::EditedGame => edited_game(ui, view),
        Dialog::Scoreboard => contest::scoreboard(ui, view),
        Dialog::Library(tab) => library::show(ui, view, *tab),
        Dialog::Stored(slot) => library::stored(ui, view, slot),
        Dialog::Exchange => exchange::show(ui, view),
        Dialog::Send => send::show(ui, view),
        Dialog::ChooseGame(games) => exchange::choose_game(ui, games),
        Dialog::Restore(backup) => restore::show(ui, view, backup),
        Dialog::Notice(notices) => notice(ui, notices),
        Dialog::Confirm(question) => confirm::show(ui, view, question),
    }
}

fn moves(ui: &mut Ui, view: &View) -> Option<Action> {
    // On an upright phone it keeps below the board, where a turn that is chosen is shown at once.
    let below = ui.ctx().content_rect().bottom() - view.place(view.layout.stage).bottom();
    let spare = if view.layout.form == Form::Tall { below - 2.0 * TARGET - 50.0 } else { f32::MAX };
    let height = (body::height(ui, 1.0).min(spare) / TARGET).floor().clamp(2.0, 6.0) * TARGET;
    let size = vec2(ui.available_width(), height);
    let browsed = ui.allocate_ui(size, |ui| move_list::show(ui, view)).inner;
    browsed.or(offer(ui, game_buttons::browse_and_flip(view)))
}

fn edited_game(ui: &mut Ui, view: &View) -> Option<Action> {
    let Some(Study::Editor(editor)) = view.table().study() else { return Some(Action::Close) };
    let preset = body::scrolling(ui, 0.0, |ui| game_cards(ui, editor.rules().nearest_preset()))?;
    Some(Action::Back.and(Intent::Edit(Edit::Rules(preset.rules()))))
}

fn notice(ui: &mut Ui, notices: &[Msg]) -> Option<Action> {
    body::scrolling(ui, 1.0, |ui| {
        for notice in notices {
            label(ui, notice, palette(ui.ctx()).text);
        }
    });
    let pressed = offer(ui, [button(Msg::Ok).primary().does(Action::Back)]);
    pressed.or(ui.input(|input| input.key_pressed(Key::Enter)).then_some(Action::Back))
}

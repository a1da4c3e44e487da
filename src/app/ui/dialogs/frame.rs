//! The sheet and the header that every dialog has, and which body goes in it.

use bevy_egui::egui::{Align2, Color32, Context, Id, Label, Modal, RichText, Ui, vec2};

use super::{
    body, confirm, contest, exchange, learn, library, menu, new_game, players, rules_page, settings,
};
use crate::{
    app::{
        shared::{Action, Dialog, Screen},
        ui::{
            move_list,
            view::View,
            widgets::{Icon, button, label, offer, palette, row, say, style},
        },
    },
    view::Msg,
};

const MARGIN: i8 = 16;

pub fn show(ctx: &Context, view: &View) -> Option<Action> {
    let dialog = view.menus.dialog.as_ref()?;
    let window = ctx.content_rect();
    let (title, widest) = title_and_width(dialog, window.height());
    let frame = style::sheet(palette(ctx), MARGIN).shadow(ctx.global_style().visuals.popup_shadow);
    let id = Id::new(std::mem::discriminant(&title));
    let mut modal = Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(150));
    let width = (window.width() - 12.0).min(widest * view.settings().text_scale() + 32.0);
    let mut room = vec2(width, window.height() - 12.0);
    if *dialog == Dialog::Settings {
        // It takes the panel's place, so that the board stays in view.
        let panel = view.panel();
        room = panel.size().max(vec2(290.0, 330.0)).min(room.max(panel.size()));
        let area = Modal::default_area(id).anchor(Align2::RIGHT_BOTTOM, panel.max - window.max);
        modal = modal.area(area).backdrop_color(Color32::TRANSPARENT);
    }
    let inside = room - 2.0 * vec2(1.0, 1.0) * f32::from(MARGIN + 1);
    let response = modal.show(ctx, |ui| {
        ui.set_width(inside.x);
        let top = ui.cursor().top();
        if *dialog == Dialog::Settings {
            ui.set_min_height(inside.y);
        }
        let closed = header(ui, view, &title);
        body::set_room(ui, inside.y - (ui.cursor().top() - top));
        closed.or(contents(ui, view, dialog))
    });
    response.should_close().then_some(Action::Close).or(response.inner)
}

fn title_and_width(dialog: &Dialog, window_height: f32) -> (Msg, f32) {
    match dialog {
        Dialog::Menu => (Msg::Menu, if window_height < 600.0 { 760.0 } else { 380.0 }),
        Dialog::NewGame(_) => (Msg::NewGame, 520.0),
        Dialog::Players => (Msg::Players, 520.0),
        Dialog::Moves => (Msg::Moves, 380.0),
        Dialog::Settings => (Msg::Settings, 380.0),
        Dialog::Keys => (Msg::Keyboard, 560.0),
        Dialog::Scoreboard => (Msg::Match, 380.0),
        Dialog::Learn => (Msg::Learn, 380.0),
        Dialog::Lessons => (Msg::Lessons, 380.0),
        Dialog::Puzzles(_) => (Msg::Puzzles, 420.0),
        Dialog::Rules(_) => (Msg::RulesAndHistory, 560.0),
        Dialog::Library(_) => (Msg::Library, 480.0),
        Dialog::Stored(_) => (Msg::StoredGame, 380.0),
        Dialog::Exchange(_) => (Msg::ShareOrOpen, 380.0),
        Dialog::ChooseGame(_) => (Msg::WhichGame, 480.0),
        Dialog::Notice(_) => (Msg::PleaseNote, 420.0),
        Dialog::Confirm(question) => (confirm::title(question), 380.0),
    }
}

fn header(ui: &mut Ui, view: &View, title: &Msg) -> Option<Action> {
    let mut action = None;
    row(ui, &[1.0, 0.0], |ui, cell| {
        if cell == 0 {
            ui.add_space(3.0);
            ui.add(Label::new(RichText::new(say(ui, title)).heading()).wrap());
        } else {
            action = offer(ui, [button(Msg::Close).only_icon(Icon::Close).does(Action::Close)]);
        }
    });
    // The dialog may hide the panel that says so, and one player has stopped the other's clock too.
    let is_game_behind = view.screen() == Screen::Game && view.table().study().is_none();
    if is_game_behind && view.session().humans() == 2 && view.table().playing().is_held() {
        label(ui, &Msg::BothClocksStopped, palette(ui.ctx()).accent);
    }
    action
}

fn contents(ui: &mut Ui, view: &View, dialog: &Dialog) -> Option<Action> {
    match dialog {
        Dialog::Menu => menu::show(ui, view),
        Dialog::NewGame(choices) => new_game::show(ui, view, choices),
        Dialog::Players => players::show(ui, view),
        Dialog::Moves => moves(ui, view),
        Dialog::Settings => settings::show(ui, view),
        Dialog::Keys => settings::keys(ui),
        Dialog::Learn => learn::show(ui, view),
        Dialog::Lessons => learn::lessons(ui, view),
        Dialog::Puzzles(preset) => learn::puzzles(ui, view, *preset),
        Dialog::Rules(rules) => rules_page::show(ui, *rules),
        Dialog::Scoreboard => contest::scoreboard(ui, view),
        Dialog::Library(tab) => library::show(ui, view, *tab),
        Dialog::Stored(slot) => library::stored(ui, view, slot),
        Dialog::Exchange(copied) => exchange::show(ui, view, *copied),
        Dialog::ChooseGame(games) => exchange::choose_game(ui, games),
        Dialog::Notice(notices) => notice(ui, notices),
        Dialog::Confirm(question) => confirm::show(ui, view, question),
    }
}

fn moves(ui: &mut Ui, view: &View) -> Option<Action> {
    let size = vec2(ui.available_width(), body::height(ui, 0.0).min(360.0));
    Some(Action::Close.and(ui.allocate_ui(size, |ui| move_list::show(ui, view)).inner?))
}

fn notice(ui: &mut Ui, notices: &[Msg]) -> Option<Action> {
    body::scrolling(ui, 1.0, |ui| {
        for notice in notices {
            label(ui, notice, palette(ui.ctx()).text);
        }
    });
    offer(ui, [button(Msg::Ok).primary().does(Action::Close)])
}
